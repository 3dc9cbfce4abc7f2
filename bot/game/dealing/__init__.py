"""Where the questions of word pairs and of briefs come from."""
