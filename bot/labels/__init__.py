"""Votes to labels. Pure functions: no database, no clock."""

from bot.labels.majority import majority

__all__ = ["majority"]
