"""How good the offered hypotheses are. docs/hypotheses.md has the method and the figures."""
