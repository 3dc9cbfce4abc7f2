"""Builds the language packs. Not installed: run `python -m training --help` in a checkout."""
