"""Hard questions, in groups of two pairs that differ in one thing and in their label."""
