"""Scoring a model on the corpus: the pairs with their labels, a file of predictions, and the figures."""
