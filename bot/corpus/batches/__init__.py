"""The researcher's own material after its import: batches, their figures, and corrections."""
