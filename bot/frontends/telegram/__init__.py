"""The Telegram front end: updates ─▶ inbox ─▶ game ─▶ outbox ─▶ pacer ─▶ Bot API."""

from collections.abc import Awaitable, Callable
from contextlib import AbstractContextManager
from pathlib import Path
from typing import TYPE_CHECKING

from bot.frontends.telegram.settings import TelegramSettings

if TYPE_CHECKING:
    from bot.game import GamePort

__all__ = ["TelegramSettings", "claim"]


def claim(
    settings: TelegramSettings, database: Path
) -> AbstractContextManager[Callable[["GamePort"], Awaitable[None]]]:
    """Checks the token and takes the database for this bot alone, before anything opens or upgrades it.

    Gives the function that runs the bot until SIGTERM or Ctrl-C. Either may raise `UserError`.
    """
    from bot.frontends.telegram import process  # the library takes a while to import

    return process.claim(settings, database)
