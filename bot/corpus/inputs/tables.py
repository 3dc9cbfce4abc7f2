"""CSV, TSV and Excel workbooks: finding the header, and the rows under it."""

import csv
import io
import re
import warnings
import zipfile
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import chain, islice
from typing import NamedTuple

from bot.corpus import cells
from bot.corpus.inputs.file import MOST_BYTES, BadRow, ImportOptions, InputFile, Row, name_columns, too_large
from bot.errors import UserError

HEADER_WITHIN = 30  # rows that are not blank
_DELIMITERS = "\t,;|"  # the tab is first, so that a table of one column keeps its commas
_BLANK = re.compile(r"\s*(?:```\w*\s*)?")  # or the fence around a table that was copied from a chat
_BARE = {3: ["item", "worker", "label"], 2: ["item", "label"]}

Line = tuple[str, Sequence[str]]  # where it is, and its cells


class Header(NamedTuple):
    known: int  # how many of its headings we know; 0 if there is no header
    place: int = 0


def _header(top: Sequence[Line], options: ImportOptions) -> Header:
    """The row with the most known headings, since a title above it may be one too."""
    best = Header(0)
    for place, (_, row) in enumerate(top):
        ours = {options.column(cell) for cell in row if len(cell) < 100} - {None}
        sound = "premise" in ours or (ours & {"item", "id"} and "label" in ours)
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
        top = top[place + 1 :]
    elif options.format == "votes" and len(headings) in _BARE:
        columns, headings = _BARE[len(headings)], []
        source.note(f"No header: the columns are taken as {', '.join(columns)}.")
    else:
        raise UserError(
            f"{source.name}: found no header with premise and hypothesis, with story, or with item, worker "
            f"and label; {where} has “{', '.join(headings)[:80]}”. Name your columns with --column "
            "'HEADING=premise', or use --format votes or text for a file with no header."
        )
    for where, row in chain(top, lines):
        if any(cell.strip() for cell in row[len(columns) :]):
            reason = f"{len(row)} cells under {len(columns)} headings; put text with a separator in quotes"
            yield BadRow(where, reason)
        elif row != headings:  # files that were joined repeat their header
            yield Row(where, dict(zip(columns, row, strict=False)))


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
    """The best header, and the delimiter that gives it. With no header, the one that gives most cells."""
    found = []
    for delimiter in _DELIMITERS:
        top: list[Line] = []
        with suppress(UserError):  # another delimiter's quotes
            for line in islice(_filled(_split(source, options, delimiter)), HEADER_WITHIN):
                top.append(line)
        header = _header(top, options)
        found.append((header, len(top[header.place][1]) if top else 0, delimiter))
    header, _, delimiter = max(found, key=lambda one: (one[0].known, one[1]))
    return header, delimiter


def delimited(source: InputFile, options: ImportOptions) -> Iterator[Row | BadRow]:
    _, delimiter = layout(source, options)
    quotes = True
    if delimiter == "\t":  # Excel quotes such cells, and most published corpora do not
        try:
            for _ in _split(source, options, delimiter):
                pass
        except UserError:
            quotes = False
    lines = _filled(_split(source, options, delimiter, quotes=quotes))
    return _rows((line for line in lines if not re.fullmatch("sep=.?", line[1][0])), source, options)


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
