"""A file's bytes, and what the user has said about them."""

import bz2
import gzip
import io
import lzma
import sys
import zlib
from collections.abc import Callable, Mapping, Sequence
from contextlib import nullcontext
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple, Self, TextIO

from bot.corpus.inputs import aliases
from bot.errors import UserError
from bot.files import refuse_document

MOST_BYTES = 1_000_000_000  # unpacked; a full export of a million votes takes a little over half of it
_PACKED: dict[str, Callable[..., Any]] = {".xz": lzma.open, ".gz": gzip.open, ".bz2": bz2.open}


@dataclass(frozen=True)
class ImportOptions:
    format: str | None = None
    language: str = ""  # chooses the code page of a file that is not Unicode
    columns: Mapping[str, str] = field(default_factory=dict)  # our name for a heading of the file
    labels: Mapping[str, str] = field(default_factory=dict)  # our word for a label of the file

    def column(self, heading: str) -> str | None:
        for theirs, ours in self.columns.items():
            if aliases.fold(theirs) == aliases.fold(heading):
                return ours
        ours = aliases.columns().get(aliases.fold(heading), "")
        return ours if ours and ours not in self.columns.values() else None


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
    _encodings: dict[str, str] = field(default_factory=dict)

    @classmethod
    def open(cls, path: Path) -> Self:
        """`-` is standard input."""
        refuse_document(path)
        unpack = _PACKED.get(path.suffix.lower())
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

    def note(self, remark: str) -> None:
        self.notes[remark] = None

    def text(self, language: str) -> TextIO:
        """The file from its start, with any kind of line ends."""
        page = aliases.code_page(language)
        if page not in self._encodings:
            self._encodings[page] = self._encoding(["utf_8", "utf_16", page])
        encoding = self._encodings[page]
        if encoding == page:
            self.note(f"Read as Windows-{page.removeprefix('cp')}.")
        return io.TextIOWrapper(io.BytesIO(self.data), "utf_8_sig" if encoding == "utf_8" else encoding)

    def _encoding(self, allowed: Sequence[str]) -> str:
        from charset_normalizer import from_bytes

        # The first that fits: the library's own ranking can prefer a code page to sound UTF-8.
        fitting = from_bytes(self.data, cp_isolation=list(allowed), threshold=100, preemptive_behaviour=False)
        match = min(fitting, key=lambda one: allowed.index(one.encoding), default=None)
        if match is None or "\0" in str(match):
            raise UserError(f"Cannot read {self.name}: it is not text in a known encoding. Save it as UTF-8.")
        return match.encoding


def too_large(name: object) -> UserError:
    return UserError(f"{name} holds over {MOST_BYTES // 10**6:,} MB, the most for one file. Split it.")


def name_columns(headings: Sequence[str], options: ImportOptions, source: InputFile, where: str) -> list[str]:
    """Our name for each heading. Of two that mean the same, the one with our own name is taken."""
    ours = [options.column(heading) for heading in headings]
    for name in filter(None, dict.fromkeys(ours)):
        rivals = [place for place, own in enumerate(ours) if own == name]
        exact = [place for place in rivals if aliases.fold(headings[place]) == aliases.fold(name)]
        if len(rivals) > 1 and len(exact) != 1:
            first, second = (headings[place].strip() for place in rivals[:2])
            raise UserError(
                f"{source.name}, {where}: both “{first}” and “{second}” could be the {name}. "
                f"Rename one, or choose with --column '{first}={name}'."
            )
        for place in rivals if len(rivals) > 1 else ():
            ours[place] = name if place in exact else None
    unused = [heading.strip() for heading, own in zip(headings, ours, strict=True) if not own]
    if any(unused) and "story_id" not in ours:  # an export's other columns are computed afresh
        source.note(f"Not read: {', '.join(filter(None, unused))}.")
    return [own or f"?{heading.strip()}" for heading, own in zip(headings, ours, strict=True)]
