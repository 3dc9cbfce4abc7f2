"""A folder for each kind of case. `bot/registry.py` says what a folder may hold."""
