"""The text files that users name: stories, scripts, the config, exports."""

import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TextIO

from bot.errors import UserError

ENCODING = "utf-8-sig"  # UTF-8, with or without the mark that Windows editors put first
_DOCUMENTS = (".doc", ".docx", ".odt", ".pdf", ".rtf", ".pages")


def decode(data: bytes, source: object) -> str:
    with _readable(source):
        return data.decode(ENCODING)


def refuse_document(path: Path) -> None:
    """RTF would even pass for text, markup and all."""
    if path.suffix.lower() in _DOCUMENTS:
        raise UserError(f"Cannot read {path}: it is a formatted document. Save it as plain text, in UTF-8.")


@contextmanager
def open_text(path: Path) -> Iterator[TextIO]:
    """The file, or standard input for `-`, with any kind of line ends."""
    refuse_document(path)
    with _readable(path):
        try:
            binary = sys.stdin.buffer if str(path) == "-" else path.open("rb")
        except OSError as error:
            raise UserError(f"Cannot read {path}: {error.strerror}.") from error
        with io.TextIOWrapper(binary, ENCODING) as text:
            yield text


@contextmanager
def write_text(path: Path) -> Iterator[TextIO]:
    """The file, or standard output for `-`. An older file is replaced only by a complete new one."""
    if str(path) == "-":
        yield sys.stdout
        return
    target = path.resolve()
    in_place = path.exists() and not path.is_file()  # a device or a pipe
    draft = path if in_place else target.with_name(f".{target.name}.{os.getpid()}.part")
    try:
        with draft.open("w", encoding="utf-8", newline="") as file:
            yield file
        if not in_place:
            draft.replace(target)
    except OSError as error:
        raise UserError(f"Cannot write {path}: {error.strerror}.") from error
    finally:
        if not in_place:
            with suppress(OSError):
                draft.unlink()


@contextmanager
def _readable(source: object) -> Iterator[None]:
    try:
        yield
    except UnicodeDecodeError as error:
        raise UserError(f"Cannot read {source}: it is not UTF-8 text. Save it as UTF-8.") from error
