"""The Telegram front end: updates ─▶ inbox ─▶ game ─▶ outbox ─▶ pacer ─▶ Bot API."""

from typing import TYPE_CHECKING

from bot.frontends.telegram.settings import TelegramSettings

if TYPE_CHECKING:
    from bot.game import GamePort

__all__ = ["TelegramSettings", "serve"]


async def serve(game: "GamePort", settings: TelegramSettings) -> None:
    """Run the bot until SIGTERM or Ctrl-C. Raises `UserError` when it cannot start or go on."""
    from bot.frontends.telegram import process  # the library takes a while to import

    await process.serve(game, settings)
