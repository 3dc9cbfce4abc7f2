"""The `watsonson` command. Each subcommand imports what it needs when it runs, so all start quickly."""

import gc
import io
import os
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from typer import TyperException

from bot.errors import UserError
from bot.printing import printable


def main() -> None:
    from bot.cli.app import app  # which imports every command, and they this package

    os.environ.setdefault("PYTHONSAFEPATH", "1")  # so that workers import nothing from the current folder
    gc.set_threshold(20_000)  # with the usual 700, a tenth of a large import or export goes on collecting
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    try:
        with _orderly_end():
            status = app(prog_name="watsonson", standalone_mode=False)
            sys.stdout.flush()
    except TyperException as error:
        status = f"watsonson: {error.format_message()} (see --help)"
        option = getattr(error, "option_name", None)
        if option in ("--config", "--db") and status.startswith("watsonson: No such option"):
            status = f"watsonson: {option} goes before the command, as in `watsonson {option} FILE stats`."
    except BrokenPipeError:
        status = 1
    except MemoryError:
        status = "watsonson: There is not enough memory for this."
    except (UserError, OSError) as error:
        status = f"watsonson: {error}"
    sys.exit(printable(status) if isinstance(status, str) else status)


@contextmanager
def _orderly_end() -> Iterator[None]:
    """SIGTERM and SIGHUP unwind like Ctrl-C, so unfinished files go. Unwritable output is given up."""
    before = {}
    with suppress(ValueError):  # only the main thread gets signals
        for one in signal.Signals:
            if one.name in ("SIGTERM", "SIGHUP") and signal.getsignal(one) != signal.SIG_IGN:  # as by nohup
                before[one] = signal.signal(one, lambda number, _: sys.exit(128 + number))
    try:
        yield
    finally:
        for one, handler in before.items():
            signal.signal(one, handler)
        try:
            sys.stdout.flush()
        except OSError:  # Python would try again as it exits, and complain
            with suppress(OSError):
                os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
