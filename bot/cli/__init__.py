"""The `watsonson` command. Each subcommand imports what it needs when it runs, so all start quickly."""

import io
import sys

from typer import TyperException

from bot.cli.app import app
from bot.errors import UserError
from bot.printing import printable


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    try:
        status = app(prog_name="watsonson", standalone_mode=False)
    except TyperException as error:
        status = f"watsonson: {error.format_message()} (see --help)"
        option = getattr(error, "option_name", None)
        if option in ("--config", "--db") and status.startswith("watsonson: No such option"):
            status = f"watsonson: {option} goes before the command, as in `watsonson {option} FILE stats`."
    except (UserError, OSError) as error:
        status = f"watsonson: {error}"
    sys.exit(printable(status) if isinstance(status, str) else status)
