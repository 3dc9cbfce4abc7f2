"""The commands that work on the corpus."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.options import Options
from bot.errors import UserError
from bot.files import write_text
from bot.printing import json_line


class Format(StrEnum):
    JSONL = "jsonl"


def export(
    context: typer.Context,
    output_format: Annotated[Format, typer.Option("--format", help="The format.")] = Format.JSONL,
    out: Annotated[Path, typer.Option(metavar="PATH", help="A file, or - for standard output.")] = Path("-"),
) -> None:
    """Write the judged pairs, one a line."""
    import asyncio

    from bot.corpus import pairs
    from bot.store import Database

    options: Options = context.obj

    async def write() -> None:
        async with Database.open(options.database, create=False) as store, store.snapshot() as db:
            if out.exists() and out.samefile(store.path):
                raise UserError(f"{out} is the database itself. Name another file with --out.")
            with write_text(out) as file:
                async for record in pairs.records(db):
                    print(json_line(record), file=file)

    asyncio.run(write())
