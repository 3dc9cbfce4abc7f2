"""A file's bytes, and what the user has said about them."""

import bz2
import gzip
import io
import lzma
import re
import sys
import zlib
from collections.abc import Callable, Collection, Mapping, Sequence
from contextlib import nullcontext
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any, ClassVar, NamedTuple, Self, TextIO

from bot.corpus.inputs import aliases
from bot.errors import UserError
from bot.files import decode, encoding_of, refuse_document

MOST_BYTES = 1_000_000_000  # unpacked; a full export of a million votes takes a little over half of it
PACKED: dict[str, Callable[..., Any]] = {".xz": lzma.open, ".gz": gzip.open, ".bz2": bz2.open}
_BARE_VOTES = {3: ["item", "worker", "label"], 2: ["item", "label"]}


@dataclass(frozen=True)
class ImportOptions:
    delimiters: ClassVar = "\t;|,"  # the tab is first, so that a table of one column keeps its commas
    comment: ClassVar = ""  # begins a line that a table with no header passes over

    format: str | None = None
    language: str = ""  # chooses the code page of a file that is not Unicode
    columns: Mapping[str, str] = field(default_factory=dict)  # our name for a heading of the file
    labels: Mapping[str, str] = field(default_factory=dict)  # our word for a label of the file

    @cached_property
    def positions(self) -> dict[int, str]:
        """Columns that are named by number, from 1. Where one is 0, the numbers are pandas' headings."""
        numbered = {int(theirs): ours for theirs, ours in self.columns.items() if theirs.isdecimal()}
        return {} if 0 in numbered else numbered

    def column(self, heading: str) -> str | None:
        for theirs, ours in self.columns.items():
            if aliases.fold(theirs) == aliases.fold(heading) and not (theirs.isdecimal() and self.positions):
                return ours
        ours = aliases.columns().get(aliases.fold(heading), "")
        return ours if ours and ours not in self.columns.values() else None

    def at_end_of_path(self, heading: str) -> str | None:
        return aliases.at_end_of_path(heading)

    def is_header(self, ours: Collection[str | None]) -> bool:
        return "premise" in ours or ("label" in ours and ("item" in ours or "id" in ours))

    def without_header(self, cells: Sequence[str]) -> list[str] | None:
        """Our names for the columns of a table with no header, if this can be one of its rows."""
        if self.positions:
            names = [self.positions.get(place, f"?column {place}") for place in range(1, len(cells) + 1)]
            return names if len(cells) >= max(self.positions) else None
        return _BARE_VOTES.get(len(cells)) if self.format == "votes" else None

    def spelt(self, columns: Sequence[str]) -> str:
        return ", ".join(name.lstrip("?") for name in columns)

    def no_header(self, where: str, cells: Sequence[str]) -> str:
        """What to tell the user of a table that cannot be read."""
        numbers = zip(range(1, len(cells) + 1), ("premise", "hypothesis", "label"), strict=False)
        return (
            f"found no header with premise and hypothesis, with story, or with item, worker and label; "
            f"{where} has “{', '.join(cells)[:80]}”. If that is the header, name its columns with "
            "--column 'HEADING=premise'. If there is none, number them, as in "
            f"{' '.join(f'--column {place}={name}' for place, name in numbers)}, or use --format votes for "
            "rows of item, worker and label."
        )


class Row(NamedTuple):
    where: str
    fields: Mapping[str, Any]  # by our names; a column that we do not know is under `?` and its heading


class BadRow(NamedTuple):
    where: str
    reason: str


@dataclass
class InputFile:
    name: str
    suffix: str
    data: bytes
    notes: dict[str, None] = field(default_factory=dict)  # what reading assumed or passed over, in order
    headings: dict[str, None] = field(default_factory=dict)  # those that reading has met
    _encodings: dict[str, str] = field(default_factory=dict)

    @classmethod
    def open(cls, path: Path) -> Self:
        """`-` is standard input."""
        refuse_document(path)
        unpack = PACKED.get(path.suffix.lower())
        data = io.BytesIO()
        try:
            if path.is_file() and path.stat().st_size > MOST_BYTES:
                raise too_large(path)
            with nullcontext(sys.stdin.buffer) if str(path) == "-" else (unpack or open)(path, "rb") as file:
                # In pieces, since `read` asks for as much memory as it is allowed to fill.
                while data.tell() <= MOST_BYTES and (piece := file.read(2**20)):
                    data.write(piece)
        except (OSError, EOFError, lzma.LZMAError, zlib.error) as error:
            raise UserError(f"Cannot read {path}: {getattr(error, 'strerror', None) or error}.") from error
        if data.tell() > MOST_BYTES:
            raise too_large(path)
        return cls(str(path), Path(path.stem if unpack else path).suffix.lower(), data.getvalue())

    @property
    def is_unicode(self) -> bool:
        """As far as it has been read."""
        return all(page != found for page, found in self._encodings.items())

    def note(self, remark: str) -> None:
        self.notes[remark] = None

    def text(self, language: str) -> TextIO:
        """The file from its start, with any kind of line ends."""
        page = aliases.code_page(language)
        if page not in self._encodings:
            encoding = encoding_of(self.data, page)
            whole = decode(self.data, self.name, encoding)
            # An ISO code page has no letter or mark in this range, and a Windows one has many.
            may_be_iso = encoding == page and not re.search(b"[\x80-\x9f]", self.data)
            if "\0" in whole or (may_be_iso and aliases.looks_misread(whole, language)):
                raise UserError(f"Cannot read {self.name}: it is not UTF-8 text. Save it as UTF-8.")
            self._encodings[page] = encoding
        if self._encodings[page] == page:
            self.note(f"Read as {page.replace('cp', 'Windows-')}.")
        return io.TextIOWrapper(io.BytesIO(self.data), self._encodings[page])


def too_large(name: object) -> UserError:
    return UserError(f"{name} holds over {MOST_BYTES // 10**6:,} MB, the most for one file. Split it.")
