"""Reading what people type: all that happens to a premise before and while it is parsed."""
