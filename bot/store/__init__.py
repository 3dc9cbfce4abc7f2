"""SQLite, and the only SQL in the project. Each module's functions work inside the caller's transaction."""

from bot.store.database import Database
from bot.store.session import Session

__all__ = ["Database", "Session"]
