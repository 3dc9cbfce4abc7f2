"""What players teach: predicates for the recogniser, and verb rules for the generator. See docs/lesson.md."""
