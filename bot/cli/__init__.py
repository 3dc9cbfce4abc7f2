"""The `watsonson` command. Each subcommand imports what it needs when it runs, so all start quickly."""

import io
import sys


def main() -> None:
    from bot.cli.app import app
    from bot.errors import UserError
    from bot.printing import printable

    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    try:
        app(prog_name="watsonson")
    except UserError as error:
        sys.exit(f"watsonson: {printable(str(error))}")
