"""Plain text, JSON Lines and RTE XML; and telling which format a file has."""

import io
import json
import re
from collections.abc import Iterator
from itertools import chain, islice
from typing import Any

from bot.corpus.inputs import columns, parquet, tables
from bot.corpus.inputs.columns import name_columns
from bot.corpus.inputs.file import BadRow, ImportOptions, InputFile, Row
from bot.errors import UserError

_BY_SUFFIX = {".csv": "csv", ".tsv": "tsv", ".jsonl": "jsonl", ".json": "jsonl", ".xml": "rte"}
_ARRAY = re.compile(r"\[(?!\s*[\"\d])")  # of records, and not one record's cells
_FENCE = re.compile(r"(?m)^```\w*\s*$")  # around what was copied from a chat
_FILLED = re.compile(r"\S")
_XML_LANGUAGE = "{http://www.w3.org/XML/1998/namespace}lang"


def rows(source: InputFile, options: ImportOptions) -> Iterator[Row | BadRow]:
    yield from _rows(source, options)
    columns.check_named(source, options)


def _rows(source: InputFile, options: ImportOptions) -> Iterator[Row | BadRow]:
    if parquet.fits(source):
        return _objects(parquet.records(source), source, options)
    if source.data.startswith(b"PK\3\4") or options.format == "xlsx":
        return tables.workbook(source, options)
    if source.data.startswith((b"\xd0\xcf\x11\xe0", b"SQLite format 3")):
        raise UserError(f"Cannot import {source.name}. Save an old workbook as .xlsx; `merge` a database.")
    stated = _BY_SUFFIX.get(source.suffix) if options.format in (None, "votes") else options.format
    readers = {"text": _lines, "jsonl": _json_lines, "rte": _rte}
    return readers.get(stated or _guess(source, options), tables.delimited)(source, options)


def _top(source: InputFile, options: ImportOptions) -> str:
    return _FENCE.sub("", source.text(options.language).read(5000)).strip()


def _guess(source: InputFile, options: ImportOptions) -> str:
    top = _top(source, options)
    if top.startswith(("<?xml", "<!", "<entailment")):
        return "rte"
    if top.lstrip("[ \n").startswith("{"):
        return "jsonl"
    tabbed = "\n" in top and all("\t" in line.strip() for line in top.splitlines()[:2])
    is_table = options.format or options.columns or tabbed or tables.layout(source, options)[0].known > 1
    return "csv" if is_table else "text"


def _lines(source: InputFile, options: ImportOptions) -> Iterator[Row]:
    for number, line in enumerate(source.text(options.language), 1):
        if line.strip():
            yield Row(f"line {number}", {"premise": line})


def _json_lines(source: InputFile, options: ImportOptions) -> Iterator[Row | BadRow]:
    values = _json_values(source, options)
    first = list(islice(values, 2))
    if len(first) == 1 and (records := _records_within(first[0][1], options)):
        return _objects(_numbered(records), source, options)
    return _objects(chain(first, values), source, options)


def _records_within(whole: Any, options: ImportOptions) -> list[Any]:
    """A file's one object may hold its records in a list, or hold their columns, as pandas writes it."""
    if not isinstance(whole, dict) or any("." in path for path in options.columns):
        return []
    parts, ours = list(whole.values()), set(map(options.column, whole))
    if ours.isdisjoint(("premise", "id", "item")):
        lists = [part for part in parts if isinstance(part, list) and part and isinstance(part[0], dict)]
        return lists[0] if len(lists) == 1 and any(map(options.column, lists[0][0])) else []
    if all(isinstance(part, dict) and part.keys() == parts[0].keys() for part in parts):
        return [{name: part[row] for name, part in whole.items()} for row in parts[0]]
    if all(isinstance(part, list) and len(part) == len(parts[0]) for part in parts):
        return [dict(zip(whole, row, strict=True)) for row in zip(*parts, strict=True)]
    return []


def _numbered(records: list[Any]) -> Iterator[tuple[str, Any]]:
    return ((f"record {number}", record) for number, record in enumerate(records, 1))


def _objects(
    records: Iterator[tuple[str, Any]], source: InputFile, options: ImportOptions
) -> Iterator[Row | BadRow]:
    known: dict[tuple[str, ...], list[str]] = {}
    for where, record in records:
        if isinstance(record, dict) and options.positions:
            raise UserError(f"The fields of {source.name} have names, so --column takes no number.")
        if isinstance(record, list) and (names := options.without_header(record)):
            yield Row(where, dict(zip(names, record, strict=True)))
        elif isinstance(record, dict):
            record = columns.flattened(record, options)
            if (keys := tuple(record)) not in known:
                known[keys] = name_columns(keys, options, source, where)
            yield Row(where, dict(zip(known[keys], record.values(), strict=True)))
        else:
            yield record if isinstance(record, BadRow) else BadRow(where, "not a JSON object")


def _json_values(source: InputFile, options: ImportOptions) -> Iterator[tuple[str, Any]]:
    text, top = source.text(options.language), _top(source, options)
    if _ARRAY.match(top) or top.partition("\n")[0].strip() == "{":  # values that take several lines
        whole, records, end = _FENCE.sub("", text.read()), [], 0
        try:
            while start := _FILLED.search(whole, end):
                value, end = json.JSONDecoder().raw_decode(whole, start.start())
                records += value if isinstance(value, list) else [value]
        except (ValueError, RecursionError) as error:
            raise UserError(f"{source.name} is not valid JSON: {error}.") from error
        yield from _numbered(records)
        return
    for number, line in enumerate(text, 1):
        where = f"line {number}"
        try:
            line = line.lstrip("\ufeff").strip()  # files that were joined repeat their BOM
            if line and not _FENCE.match(line):
                yield where, json.loads(line)
        except (ValueError, RecursionError) as error:
            yield where, BadRow(where, f"not one JSON object on one line ({getattr(error, 'msg', error)})")


def _rte(source: InputFile, options: ImportOptions) -> Iterator[Row]:
    from defusedxml import DefusedXmlException
    from defusedxml.ElementTree import ParseError, iterparse

    language, number = None, 0
    try:
        # XML states its own encoding.
        for event, node in iterparse(io.BytesIO(source.data.lstrip()), ("start", "end")):
            if _tag(node.tag) != "pair":
                language = language or node.get("lang") or node.get(_XML_LANGUAGE)
            elif event == "end":
                number += 1
                said = {_tag(name): value for name, value in node.items()}
                said |= {_tag(part.tag): "".join(part.itertext()) for part in node}
                said.pop("task", None)  # RTE's kind of application, not an item
                where = f"pair {number}"
                fields = dict(
                    zip(name_columns(list(said), options, source, where), said.values(), strict=True)
                )
                yield Row(where, {"language": language, "hypothesis": ""} | fields)
                node.clear()
    except DefusedXmlException as error:
        raise UserError(f"{source.name} declares XML entities, which are refused. Write them out.") from error
    except (ParseError, ValueError, LookupError) as error:
        raise UserError(
            f"{source.name} is not well-formed XML, or not in the encoding that it declares: {error}."
        ) from error


def _tag(name: str) -> str:
    return name.rpartition("}")[2].lower()
