"""How right the labels are: on real votes, and against simulated cheats."""
