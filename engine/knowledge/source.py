"""Reading a knowledge file a line at a time, so that every mistake can name its place."""

import unicodedata
from collections.abc import Callable
from functools import lru_cache
from pathlib import Path

from engine.data_files import read_text
from engine.errors import PackError

MAX_LINE = 2_000


def read_lines(path: Path, take: Callable[[str], None]) -> None:
    """Give `take` each line that says something. It raises ValueError for a bad one."""
    take_lines(read_text(path), str(path), take)


def take_lines(text: str, origin: str, take: Callable[[str], None]) -> None:
    for number, line in enumerate(unicodedata.normalize("NFC", text).split("\n"), 1):
        if line := line.partition("#")[0].rstrip():
            try:
                if len(line) > MAX_LINE:
                    raise ValueError(f"a line may have {MAX_LINE:,} characters at most")
                take(line)
            except ValueError as error:
                raise PackError(f"{origin}:{number}: {error}") from None


def columns(line: str, count: int) -> list[str]:
    """The `|`-separated fields of a line; those left off at the end are empty."""
    fields = [" ".join(field.split()) for field in line.split("|")]
    if len(fields) > count:
        raise ValueError(f"{len(fields)} fields, but there are only {count} columns")
    if not fields[0]:
        raise ValueError("the first field is empty")
    return fields + [""] * (count - len(fields))


def listed(field: str) -> tuple[str, ...]:
    return tuple(item for part in field.split(",") if (item := part.strip()))


@lru_cache(2_000)
def shared(*words: str) -> frozenset[str]:
    """One set for the thousands of entries that have these words. Even an empty one takes 200 bytes."""
    return frozenset(words)


def notes(field: str, flags: frozenset[str], keys: frozenset[str] = frozenset()) -> dict[str, str]:
    """`na cues=a,b` as a mapping, in which a flag has an empty value."""
    found = {}
    for note in field.replace(", ", ",").split():
        key, has_value, value = note.partition("=")
        if key not in (keys if has_value else flags):
            raise ValueError(f"unknown note {note!r}; known are {', '.join(sorted(flags | keys))}")
        found[key] = value
    return found
