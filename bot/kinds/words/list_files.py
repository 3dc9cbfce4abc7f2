"""A list of word pairs from a table: bare, with means, with each rater's scores, or with source pairs."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import islice
from typing import Any

from bot.corpus.inputs import BadRow, ImportOptions, InputFile, tables, values
from bot.corpus.inputs.file import Row
from bot.corpus.inputs.parsing import language_code
from bot.corpus.inputs.values import Unfit
from bot.errors import UserError
from bot.kinds.words.headings import (
    FIRST,
    LIST,
    LISTED,
    MISSING,
    OF_SOURCE,
    RATER,
    SCORE,
    SECOND,
    WORKER,
    Headings,
    Unheaded,
)
from bot.kinds.words.payloads import TOP, Original, Words

MOST_ROWS = 200_000
MOST_RATINGS = 2_000_000
LONGEST_WORD = 60
_PIVOT = "en"  # in a file of two languages, the one that the other translates

Fields = Mapping[str, Any]


@dataclass
class Listed:
    where: str
    words: Words
    mean: float | None = None
    original: Original | None = None
    ratings: dict[str, float] = field(default_factory=dict)  # by the rater's name in the file
    name: str = ""  # of its list; this and the next two only where the file says
    language: str = ""
    licence: str = ""


def has_header(source: InputFile, options: ImportOptions) -> bool:
    with suppress(UserError):
        return _headings(source, options) is not None
    return False


def read_list(source: InputFile, options: ImportOptions, most: int | None = None) -> list[Listed]:
    """In a file with a column of raters, the rows of one pair become one."""
    found: list[Listed] = []
    latest: dict[object, Listed] = {}
    ratings = 0
    for where, fields in islice(_rows(source, options), most):
        try:
            row = _listed(where, fields)
        except Unfit as error:
            raise UserError(f"{source.name}, {where}: {error}.") from None
        if (ratings := ratings + len(row.ratings)) > MOST_RATINGS:
            raise UserError(f"{source.name} has over {MOST_RATINGS:,} ratings, the most for one file.")
        same = row.words, row.original, row.name, row.language
        if WORKER in fields and same in latest and latest[same].ratings.keys().isdisjoint(row.ratings):
            latest[same].ratings |= row.ratings
        else:
            latest[same] = row
            found.append(row)
    if not found:
        raise UserError(f"{source.name} holds no pairs of words.")
    if not ratings and all(row.mean is None for row in found) and any(name[0] == "?" for name in fields):
        source.note("Found no scores. Their column is headed “mean”, and a rater's “rater NAME”.")
    return found


def read_scores(source: InputFile, options: ImportOptions) -> list[tuple[Words, float]]:
    """A model's scores, on any scale. A pair that it could not score is left out."""
    found = []
    for where, fields in _rows(source, options):
        try:
            words, score = _words(fields, FIRST, SECOND), _score(fields)
        except Unfit as error:
            raise UserError(f"{source.name}, {where}: {error}.") from None
        if score is not None:
            found.append((words, score))
    if not found:
        raise UserError(f"{source.name} has no scores. It needs the columns word 1, word 2 and score.")
    return found


def _score(fields: Fields) -> float | None:
    if SCORE in fields:
        said = (_number(fields.get(name), "score") for name in (SCORE, LISTED))
        return next((score for score in said if score is not None), None)
    if ratings := _ratings(fields):
        return sum(ratings.values()) / len(ratings)
    others = [name for name in fields if name.startswith("?") and name != "?"]
    if len(others) > 1:
        raise Unfit(f"both “{others[0][1:]}” and “{others[1][1:]}” could be the score; head one “score”")
    return _number(fields[others[0]], "score") if others else None


def _listed(where: str, fields: Fields) -> Listed:
    row = Listed(where, _words(fields, FIRST, SECOND), language=language_code(fields.get("language")))
    row.licence = values.text(fields.get("licence"), "licence")
    # Our export's mean is computed from the ratings beside it.
    row.mean = _on_scale(fields.get(LISTED if LISTED in fields else SCORE), "score")
    if LISTED in fields:
        row.name = values.text(fields.get(LIST), "list")
    if WORKER not in fields:
        row.ratings = _ratings(fields)
    elif row.mean is not None:
        if not (rater := values.identifier(fields[WORKER], "rater")):
            raise Unfit("the score has no rater")
        row.ratings, row.mean = {rater: row.mean}, None
    if any(values.text(fields.get(name), "source pair") for name in OF_SOURCE.values()):
        first, second, score = OF_SOURCE.values()
        row.original = Original(*_words(fields, first, second), _on_scale(fields.get(score), "source score"))
    return row


def _words(fields: Fields, *columns: str) -> Words:
    first, second = words = [values.text(fields.get(column), "word") for column in columns]
    if not all(words):
        raise Unfit(f"a word of the {'pair' if FIRST in columns else 'source pair'} is missing")
    if len(longest := max(words, key=len)) > LONGEST_WORD:
        raise Unfit(f"“{longest[:30]}…” is no word: it has over {LONGEST_WORD} characters")
    return first, second


def _ratings(fields: Fields) -> dict[str, float]:
    cells = ((name, cell) for name, cell in fields.items() if cell and name.startswith(RATER))
    said = {name.removeprefix(RATER): _on_scale(cell, f"score of {name}") for name, cell in cells}
    return {rater: rating for rater, rating in said.items() if rating is not None}


def _number(cell: object, name: str) -> float | None:
    return None if values.text(cell, name).lower() in MISSING else values.number(cell, name)


def _on_scale(cell: object, name: str) -> float | None:
    number = _number(cell, name)
    if number is not None and not 0 <= number <= TOP:
        raise Unfit(f"the {name}, {number:g}, is not from 0 to {TOP}")
    return number


def _rows(source: InputFile, options: ImportOptions) -> Iterator[Row]:
    headings = _headings(source, options)
    if not _is_workbook(source):
        rows = tables.delimited(source, headings or Unheaded(None, options.language, options.columns))
    elif headings:
        rows = tables.workbook(source, headings)
    else:
        raise UserError(f"{source.name} has no sheet with one column each for word 1 and word 2.")
    for number, row in enumerate(rows, 1):
        if isinstance(row, BadRow):
            raise UserError(f"{source.name}, {row.where}: {row.reason}.")
        if number > (MOST_RATINGS if WORKER in row.fields else MOST_ROWS):
            raise UserError(f"{source.name} has over {number - 1:,} rows, the most for one list. Split it.")
        yield row


def _is_workbook(source: InputFile) -> bool:
    return source.data.startswith(b"PK\3\4")


def _headings(source: InputFile, options: ImportOptions) -> Headings | None:
    probe = replace(source, notes={})
    for language in (_PIVOT, ""):
        headings = Headings(None, options.language, options.columns, translated_from=language)
        if _is_workbook(source):
            with suppress(UserError, StopIteration):
                next(tables.workbook(probe, headings))
                return headings
        elif (header := tables.layout(probe, headings)[0]).known > 1:
            # Under another header it is a row of votes, as by the worker “w1” on the item “2”.
            other = tables.layout(probe, replace(options, format=None))[0]
            if not (other.known > 1 and other.place < header.place):
                return headings
    return None
