"""The export formats. Each writes a record at a time."""

import csv
import io
import json
import re
from collections import Counter
from collections.abc import AsyncIterator, Sequence
from contextlib import suppress
from typing import BinaryIO, TextIO

from bot.corpus import cells
from bot.corpus.records import Record
from bot.errors import UserError
from bot.labels import CLASS_NAMES, Detail, Verdict
from bot.printing import json_line, printable

Records = AsyncIterator[Record]

_LABELS = "label", "nli", "confidence", "labelled_by", "vote_count"
_COUNTS = tuple(f"votes_{answer}" for answer in Verdict)
_ORIGIN = "language", "licence", "story_id", "origin", "intended", "signature", "transformation", "pack"
_SOURCE = "source", "source_id", "source_label", "story_source"
_STUDY = "fixed_votes", "decision", "decided_by", "decided_at", "stamp"
_CLASSES = (
    "settled",
    *(f"chance_{name}" for name in CLASS_NAMES.values()),
    *(f"votes_{one}" for one in Detail),
)
_CHALLENGE = "phenomena", "group", "edited"
_JUDGE = "judged_by", "judged"
_BATCH = "batch", "hypothesis_licence", "hypothesis_source", "earlier_premises"
PAIR_COLUMNS = (
    "id",
    "premise",
    "hypothesis",
    *_LABELS,
    *_COUNTS,
    *_ORIGIN,
    *_SOURCE,
    *_STUDY,
    *_CLASSES,
    *_CHALLENGE,
    *_JUDGE,
    *_BATCH,
)
VOTE_COLUMNS = (
    "item",
    "worker",
    "label",
    "detail",
    "at",
    "by_author",
    "premise",
    "hypothesis",
    *_ORIGIN,
    *_SOURCE,
    *_STUDY,
    "vote_stamp",
    "mode",
    "guided",
    *_CHALLENGE,
    *_JUDGE,
    *_BATCH,
)
_EXCEL_ROWS = 1_048_576
_NOT_XML = re.compile("[\ufffe\uffff]")


async def without_votes(records: Records) -> Records:
    async for record in records:
        del record["votes"]
        yield record


async def json_lines(records: Records, file: TextIO) -> None:
    async for record in records:
        file.write(json_line(record) + "\n")


async def pair_rows(records: Records, meta: Sequence[str]) -> AsyncIterator[list[object]]:
    yield [*PAIR_COLUMNS, *(_plain(f"meta.{name}") for name in meta)]
    async for record in records:
        counts = Counter(f"votes_{vote[part]}" for vote in record["votes"] for part in ("answer", "detail"))
        record |= {f"chance_{name}": (record["chances"] or {}).get(name) for name in CLASS_NAMES.values()}
        yield [_cell(record.get(name, counts[name])) for name in PAIR_COLUMNS] + _meta(record)


async def vote_rows(records: Records, meta: Sequence[str]) -> AsyncIterator[list[object]]:
    yield [*VOTE_COLUMNS, *(_plain(f"meta.{name}") for name in meta)]
    async for record in records:
        for vote in record["votes"]:
            row = record | vote | {"item": record["id"], "worker": vote["player"], "label": vote["answer"]}
            yield [_cell(row[name]) for name in VOTE_COLUMNS] + _meta(record)


def _meta(record: Record) -> list[object]:
    return list(map(_cell, (record["meta"] or {}).values()))


def _cell(value: object) -> object:
    if isinstance(value, list):
        value = json.dumps(value, ensure_ascii=False) if value else ""
    return _plain(value) if isinstance(value, str) else value


def _plain(text: str) -> str:
    return _NOT_XML.sub(" ", printable(text))


async def table(rows: AsyncIterator[list[object]], file: TextIO, delimiter: str) -> None:
    file.write("\ufeff")  # or Excel takes the file for the local code page
    writer = csv.writer(file, delimiter=delimiter)
    async for row in rows:
        writer.writerow(cells.written(cell, delimiter) for cell in row)


async def workbook(rows: AsyncIterator[list[object]], file: BinaryIO) -> None:
    from openpyxl import Workbook
    from openpyxl.cell import WriteOnlyCell

    book = Workbook(write_only=True)
    sheet = book.create_sheet("pairs")
    sheet.freeze_panes = "A2"
    for column in "BC":
        sheet.column_dimensions[column].width = 60
    written = 0
    try:
        async for row in rows:
            if (written := written + 1) > _EXCEL_ROWS:
                raise UserError(f"Excel holds {_EXCEL_ROWS:,} rows at most. Use --format csv or jsonl.")
            typed = [WriteOnlyCell(sheet, value) for value in row]  # type: ignore[arg-type]
            for cell in typed:
                if isinstance(cell.value, str):
                    cell.data_type = "s"  # never a formula
            sheet.append(typed)
    except BaseException:
        with suppress(OSError, StopIteration):  # left open, it would fail again as Python exits
            sheet.close()
        raise
    book.save(packed := io.BytesIO())  # so would its archive
    file.write(packed.getbuffer())


async def rte(records: Records, file: TextIO) -> int:
    """Returns how many records the format has no place for: ties, non-sense and bare items."""
    from xml.sax.saxutils import escape, quoteattr  # it brings urllib with it

    left_out = 0
    file.write('<?xml version="1.0" encoding="UTF-8"?>\n<entailment-corpus>\n')
    async for record in records:
        answer = {Verdict.TRUE: "YES", Verdict.FALSE: "NO"}.get(record["label"])
        if not answer or not record["premise"]:
            left_out += 1
            continue
        said = {"id": record["id"], "entailment": answer, "lang": record["language"]}
        said |= {name: record[name] for name in ("nli", "licence") if record[name]}
        said["settled"] = "YES" if record["settled"] else "NO"
        attributes = " ".join(f"{name}={quoteattr(_plain(value))}" for name, value in said.items())
        premise, hypothesis = (escape(_plain(record[name])) for name in ("premise", "hypothesis"))
        file.write(f"<pair {attributes}>\n<t>{premise}</t>\n<h>{hypothesis}</h>\n</pair>\n")
    file.write("</entailment-corpus>\n")
    return left_out
