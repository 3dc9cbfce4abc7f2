"""How a story, the player's own or an old one, becomes a case of pairs."""
