"""What belongs to the process as a whole: the token, the one-instance lock, signals and the last error."""

import asyncio
import contextlib
import ctypes
import logging
import os
import platform
import re
import signal
from collections.abc import Awaitable, Callable, Iterator
from functools import partial
from pathlib import Path

from filelock import FileLock, Timeout

from bot.errors import UserError
from bot.frontends.telegram.redaction import keep_out_of_logs
from bot.frontends.telegram.service import Service
from bot.frontends.telegram.settings import TOKEN_VARIABLE, TelegramSettings
from bot.game import GamePort

log = logging.getLogger(__name__)

M_MMAP_THRESHOLD = -3  # from glibc's malloc.h


@contextlib.contextmanager
def claim(settings: TelegramSettings, database: Path) -> Iterator[Callable[[GamePort], Awaitable[None]]]:
    token = read_token(settings)
    keep_out_of_logs(token.partition(":")[2])  # the part before the colon is the bot's public id
    if settings.webhook:
        keep_out_of_logs(settings.webhook.secret)
    _start_log(settings.log_level)
    keep_buffers_off_the_heap()
    with only_instance(database):
        yield partial(_serve, settings, token)


async def _serve(settings: TelegramSettings, token: str, game: GamePort) -> None:
    service = Service(game, settings, token)
    for number in (signal.SIGTERM, signal.SIGINT):
        with contextlib.suppress(NotImplementedError):  # on Windows, Ctrl-C cancels the task instead
            asyncio.get_running_loop().add_signal_handler(number, service.stop)
    try:
        await service.run()
    except UserError as error:
        raise error from None  # the library's own errors quote the token
    except Exception:
        log.exception("The bot failed")  # the log is redacted, and the interpreter's traceback is not
        raise UserError("The bot stopped on an unexpected error. See the log above.") from None


def read_token(settings: TelegramSettings) -> str:
    token = (os.environ.get(TOKEN_VARIABLE) or settings.token.get_secret_value()).strip()
    if not token:
        raise UserError(
            f"No Telegram token. Get one from @BotFather; set {TOKEN_VARIABLE} or telegram.token."
        )
    if not re.fullmatch(r"\d+:[\w-]+", token, re.ASCII):
        raise UserError("The Telegram token should be digits, a colon and a key, as @BotFather gave it.")
    return token


@contextlib.contextmanager
def only_instance(database: Path) -> Iterator[None]:
    """Two bots on one outbox would send every reply twice. The system frees the lock when its holder dies."""
    lock = FileLock(f"{database.resolve()}.serve.lock", mode=0o600)
    try:
        database.resolve().parent.mkdir(parents=True, exist_ok=True)
        lock.acquire(blocking=False)
    except Timeout:
        raise UserError(f"Another `watsonson serve` is already using {database}.") from None
    except OSError as error:
        raise UserError(f"Cannot create {lock.lock_file}: {error.strerror}.") from None
    try:
        yield
    finally:
        lock.release()


def keep_buffers_off_the_heap() -> None:
    """asyncio takes 256 kB for each read, and shrinks it to fit. On glibc's heap, that leaves a hole.

    A block so large gets pages of its own only while the threshold is fixed: see mallopt(3).
    """
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).mallopt(M_MMAP_THRESHOLD, 128 * 1024)


def _start_log(level: str) -> None:
    logging.basicConfig(level=level.upper(), format="%(asctime)s %(levelname)s %(message)s")
    if level != "debug":
        logging.getLogger("httpx").setLevel(logging.ERROR)  # a line for every call
        logging.getLogger("telegram").setLevel(logging.ERROR)
