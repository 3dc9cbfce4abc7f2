"""The corpus in numbers: agreement, progress, and the report."""
