"""How good the offered hypotheses are. docs/evaluation/hypotheses.md has the method and the figures."""
