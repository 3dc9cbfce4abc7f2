"""Sources of hypotheses, judges of pairs, and the worker processes that run them."""
