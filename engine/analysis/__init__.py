"""From a text to its clauses: what each is made of, whom it speaks of, and whether the story asserts it."""
