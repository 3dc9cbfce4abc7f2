"""Long polling that confirms a batch of updates only when all of it is saved.

The library's Updater hands updates over one at a time, which would cost each a commit of its own. It also
ends its polling and tells nobody when the token is revoked, or when saving fails.
"""

import logging
from collections.abc import Awaitable, Callable, Sequence
from datetime import timedelta

from telegram import Bot, Update
from telegram.error import Conflict, InvalidToken, RetryAfter, TelegramError

from bot.frontends.telegram.pacing import asked_pause
from bot.frontends.telegram.retry import Timer, growing_delays
from bot.frontends.telegram.translation import ALLOWED_UPDATES

log = logging.getLogger(__name__)

LONG_POLL = timedelta(seconds=25)


async def poll(bot: Bot, save: Callable[[Sequence[Update]], Awaitable[None]], clock: Timer) -> None:
    """Until it is cancelled. What was saved but not yet confirmed then comes again, and is recognised."""
    await bot.delete_webhook()
    offset = None
    while True:
        if updates := await _fetch(bot, offset, clock):
            await save(updates)
            offset = updates[-1].update_id + 1


async def _fetch(bot: Bot, offset: int | None, clock: Timer) -> Sequence[Update]:
    delays = growing_delays()
    while True:
        try:
            return await bot.get_updates(offset, timeout=LONG_POLL, allowed_updates=ALLOWED_UPDATES)
        except InvalidToken:
            raise
        except Conflict as error:
            log.error(
                "Another program is taking this bot's updates. Stop it, or revoke the token. (%s)", error
            )
            await clock.sleep(next(delays))
        except TelegramError as error:
            log.warning("Cannot get updates from Telegram, and will try again: %s", error)
            await clock.sleep(asked_pause(error) if isinstance(error, RetryAfter) else next(delays))
