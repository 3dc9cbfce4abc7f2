"""The text files that users name: stories, scripts, the config, exports."""

import io
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TextIO, cast

from bot.errors import UserError

_UNICODE = ("utf-8", "utf-8-sig", "utf-16")
_DOCUMENTS = (".doc", ".docx", ".odt", ".pdf", ".rtf", ".pages")
_SAMPLE = 2**22  # bytes of a stream from which its encoding is told


def encoding_of(data: bytes, code_page: str = "") -> str:
    """UTF-8, UTF-16 with its mark, or the Windows code page in which the user's Excel would save."""
    if data.isascii():  # most commands then need not load the library
        return "utf-8"
    import chardet

    allowed = [*_UNICODE, code_page] if code_page else _UNICODE
    found = chardet.detect(
        data, max_bytes=len(data), include_encodings=allowed, no_match_encoding="utf-8", compat_names=False
    )
    return found["encoding"] or "utf-8"


def decode(data: bytes, source: object, encoding: str = "") -> str:
    with _readable(source):
        return data.decode(encoding or encoding_of(data))


def refuse_document(path: Path) -> None:
    """RTF would even pass for text, markup and all."""
    if path.suffix.lower() in _DOCUMENTS:
        raise UserError(f"Cannot read {path}: it is a formatted document. Save it as plain text, in UTF-8.")


@contextmanager
def open_text(path: Path, code_page: str = "") -> Iterator[TextIO]:
    """The file, or standard input for `-`, with any kind of line ends."""
    refuse_document(path)
    with _readable(path):
        try:
            binary = sys.stdin.buffer if str(path) == "-" else path.open("rb", _SAMPLE)
        except OSError as error:
            raise UserError(f"Cannot read {path}: {error.strerror}.") from error
        start = cast(io.BufferedReader, binary).peek()
        with io.TextIOWrapper(binary, encoding_of(start, code_page)) as text:
            yield text


@contextmanager
def write_text(path: Path, database: Path | None = None, *, private: bool = False) -> Iterator[TextIO]:
    """The file, or standard output for `-`. An older file is replaced only by a complete new one.

    The new one is no more readable than the old, and a `private` one only by its owner. `database` is
    where the text comes from: its erasures reach what a killed process has left.
    """
    with writable("the output" if str(path) == "-" else path):
        if str(path) == "-":
            yield sys.stdout
            sys.stdout.flush()
        elif path.exists() and not path.is_file():  # a device or a pipe
            with path.open("w", encoding="utf-8", newline="") as file:
                yield file
        else:
            with _draft(path.resolve(), database, private) as file:
                yield file


@contextmanager
def writable(name: object) -> Iterator[None]:
    try:
        yield
    except BrokenPipeError:
        raise  # the reader has had enough, which is no fault
    except OSError as error:
        raise UserError(f"Cannot write {name}: {error.strerror}.") from error


@contextmanager
def _draft(target: Path, database: Path | None, private: bool) -> Iterator[TextIO]:
    from bot import drafts

    with drafts.scratch(database, target.parent) as folder:
        draft = folder / "draft"
        with draft.open("w", encoding="utf-8", newline="") as file:
            yield file
        if private:
            draft.chmod(0o600)
        elif target.exists():
            draft.chmod(target.stat().st_mode)
        drafts.put_in_place(draft, target)


@contextmanager
def _readable(source: object) -> Iterator[None]:
    try:
        yield
    except UnicodeDecodeError as error:
        raise UserError(f"Cannot read {source}: it is not UTF-8 text. Save it as UTF-8.") from error
