"""SQLite, and the tables that all features share. The functions work inside the caller's transaction."""

from bot.store.database import Database
from bot.store.session import Session

__all__ = ["Database", "Session"]
