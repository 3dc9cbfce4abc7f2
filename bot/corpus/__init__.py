"""The corpus: what each kind of item holds, and its way out of the database."""
