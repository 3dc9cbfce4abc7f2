"""CSV, TSV and Excel workbooks: finding the header, and the rows under it."""

import csv
import io
import re
import warnings
import zipfile
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import chain, islice
from operator import itemgetter
from typing import NamedTuple

from bot.corpus import cells
from bot.corpus.inputs import aliases
from bot.corpus.inputs.columns import name_columns
from bot.corpus.inputs.file import MOST_BYTES, BadRow, ImportOptions, InputFile, Row, too_large
from bot.errors import UserError

HEADER_WITHIN = 30  # rows that are not blank
# Or the fence around a table that was copied from a chat, or the rule under its header.
_BLANK = re.compile(r"\s*(?:```\w*\s*|:?--[-:\s]{3,})?")

Line = tuple[str, Sequence[str]]  # where it is, and its cells


class Header(NamedTuple):
    known: int  # how many of its headings we know; 0 if there is no header
    place: int = 0


def _header(top: Sequence[Line], options: ImportOptions) -> Header:
    """The row with the most known headings, since a title above it may be one too."""
    best = Header(0)
    for place, (_, row) in enumerate(top):
        ours = {options.column(cell) or options.at_end_of_path(cell) for cell in row if len(cell) < 100}
        if options.positions and not place:  # the numbers have taken the names that its headings would have
            ours |= {aliases.columns().get(aliases.fold(cell)) for cell in row if len(cell) < 100}
        ours.discard(None)
        sound = options.is_header(ours) or bool(options.positions and len(ours) > 1 and not place)
        if sound and len(ours) > best.known:
            best = Header(len(ours), place)
    return best


def _filled(lines: Iterable[Line]) -> Iterator[Line]:
    return (line for line in lines if not _BLANK.fullmatch("".join(line[1])))


def _rows(lines: Iterator[Line], source: InputFile, options: ImportOptions) -> Iterator[Row | BadRow]:
    top = list(islice(lines, HEADER_WITHIN))
    if not top:
        return
    known, place = _header(top, options)
    where, headings = top[place]
    if known:
        columns = name_columns(headings, options, source, where)
        if place:
            source.note(f"Passed over what stands above the header ({where}).")
        rest: Iterable[Line] = chain(top[place + 1 :], lines)
    else:
        rest = (line for line in chain(top, lines) if not _is_comment(line, options))
        columns, headings = (
            _unheaded([line for line in top if not _is_comment(line, options)], source, options),
            [],
        )
    if max(options.positions, default=0) > len(columns):
        raise UserError(f"{source.name} has {len(columns)} columns, so no column {max(options.positions)}.")
    for where, row in rest:
        if any(cell.strip() for cell in row[len(columns) :]):
            cause = "a heading is missing, or a text holds the separator and is not in quotes"
            yield BadRow(where, f"{len(row)} cells under {len(columns)} headings: {cause}")
        elif row != headings:  # files that were joined repeat their header
            yield Row(where, dict(zip(columns, row, strict=False)))


def _is_comment(line: Line, options: ImportOptions) -> bool:
    return bool(options.comment) and line[1][0].startswith(options.comment)


def _unheaded(top: Sequence[Line], source: InputFile, options: ImportOptions) -> list[str]:
    if not top:
        return []
    if not options.without_header(top[0][1]):
        raise UserError(f"{source.name}: {options.no_header(*top[0])}")
    columns = max((options.without_header(row) or [] for _, row in top), key=len)
    source.note(f"No header: from {top[0][0]} on, the columns are {options.spelt(columns)}.")
    return columns


def _split(
    source: InputFile, options: ImportOptions, delimiter: str, *, quotes: bool = True
) -> Iterator[Line]:
    reader = csv.reader(
        source.text(options.language),
        delimiter=delimiter,
        skipinitialspace=True,
        strict=True,
        quoting=csv.QUOTE_MINIMAL if quotes else csv.QUOTE_NONE,
    )
    start = 1
    try:
        for row in reader:
            yield f"line {start}", list(map(cells.unguard, row))
            start = reader.line_num + 1
    except csv.Error as error:
        reason = "a cell is far too long" if "limit" in str(error) else "a quotation mark is out of place"
        raise UserError(f"{source.name}, line {start}: {reason} ({error}).") from error


def layout(source: InputFile, options: ImportOptions) -> tuple[Header, str]:
    """The best header, and the delimiter that gives it. With no header, the first that fits most rows."""
    found = []
    for delimiter in options.delimiters:
        top: list[Line] = []
        with suppress(UserError):  # another delimiter's quotes
            for line in islice(_filled(_split(source, options, delimiter)), HEADER_WITHIN):
                top.append(line)
        header = _header(top, options)
        fitting = sum(bool(options.without_header(row)) for _, row in top) * (not header.known)
        width = len(top[header.place][1]) if top and not fitting else 0
        found.append(((header.known, fitting, width), header, delimiter))
    _, header, delimiter = max(found, key=itemgetter(0))
    return header, delimiter


def delimited(source: InputFile, options: ImportOptions) -> Iterator[Row | BadRow]:
    _, delimiter = layout(source, options)
    lines = _unjoined(_split(source, options, delimiter), source, delimiter)
    if delimiter == "\t":  # Excel quotes such cells, and most published corpora do not
        try:
            quotes = all(True for _ in lines)
        except UserError:
            quotes = False
        lines = _split(source, options, delimiter, quotes=quotes)
    return _rows((line for line in _filled(lines) if not re.fullmatch("sep=.?", line[1][0])), source, options)


def _unjoined(lines: Iterable[Line], source: InputFile, delimiter: str) -> Iterator[Line]:
    """Two stray quotation marks make one cell of all between them. It then holds whole rows' delimiters."""
    between_cells = re.compile(re.escape(delimiter) + r"(?! )")
    for where, row in lines:
        for place, cell in enumerate(row):
            if (
                "\n" in cell
                and len(between_cells.findall(cell)) >= cell.count("\n") * (len(row) - 1) > 0
                and cell.rpartition("\n")[2].count(delimiter) >= place  # the last row's cells before it
            ):
                raise UserError(
                    f"{source.name}, {where}: a quotation mark opens a cell that swallows the next rows. "
                    "Put that text in quotes, and double the marks inside it."
                )
        yield where, row


def workbook(source: InputFile, options: ImportOptions) -> Iterator[Row | BadRow]:
    """Every visible sheet that has a header."""
    from openpyxl import load_workbook

    try:
        with zipfile.ZipFile(io.BytesIO(source.data)) as archive:
            if sum(part.file_size for part in archive.infolist()) > MOST_BYTES:
                raise too_large(source.name)
        with warnings.catch_warnings(action="ignore"):  # about styles
            book = load_workbook(io.BytesIO(source.data), read_only=True, data_only=True)
        sheets = []
        for sheet in book.worksheets:
            sheet.reset_dimensions()  # some programs state them wrongly
            lines = _filled(_cells(sheet.title, sheet.iter_rows(values_only=True)))
            if top := list(islice(lines, HEADER_WITHIN)):
                usable = sheet.sheet_state == "visible" and _header(top, options).known > 0
                sheets.append((sheet.title, usable, chain(top, lines)))
        chosen = [sheet for sheet in sheets if sheet[1]] or sheets[:1]
        for title, usable, rest in sheets:
            if (title, usable, rest) in chosen:
                yield from _rows(rest, source, options)
            else:
                source.note(f"Passed over the sheet “{title}”, which is hidden or has no header.")
    except UserError:
        raise
    except Exception as error:  # openpyxl lets through whatever its zip and XML parsers raise
        raise UserError(f"Cannot read {source.name}: it is no sound Excel workbook (.xlsx).") from error


def _cells(title: str, rows: Iterable[Sequence[object]]) -> Iterator[Line]:
    for number, row in enumerate(rows, 1):
        yield f"sheet {title}, row {number}", ["" if cell is None else str(cell) for cell in row]
