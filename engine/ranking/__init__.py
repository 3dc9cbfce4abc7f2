"""From transformations to a varied few: the search over chains, the scores, and the selection."""
