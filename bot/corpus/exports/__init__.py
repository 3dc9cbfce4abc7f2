"""Pairs as files, and the release."""
