"""Accounts, points, and all that a player or the operator hides or erases."""
