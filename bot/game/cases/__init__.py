"""A case of any kind: who is asked what, its course, and its summary."""
