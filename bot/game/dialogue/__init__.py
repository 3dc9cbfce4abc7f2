"""What a message or a button means, and the card that answers it."""
