"""The lists as a table in the manner of WordSim353-cs: a pair a row, and a column a rater."""

from collections.abc import AsyncIterator, Sequence
from pathlib import Path

from bot.corpus.exports import writers
from bot.corpus.formats import ExportOptions
from bot.files import write_text
from bot.kinds.words import measures
from bot.kinds.words.headings import COMPUTED, LIST, LISTED, OF_SOURCE
from bot.kinds.words.payloads import UNKNOWN_BOTH, UNKNOWN_FIRST, UNKNOWN_SECOND
from bot.kinds.words.word_lists import INFLATED, WordList, closest, no_such_list, word_lists
from bot.printing import printable
from bot.store import Session

_COLUMNS = "word_1", "word_2", "mean", *COMPUTED, LISTED, *OF_SOURCE.values(), LIST, "language", "licence"
_PLACES = 6


async def export(db: Session, out: Path, options: ExportOptions) -> list[str]:
    lists = await word_lists(db, options.window, options.source)
    if options.source and not lists:
        raise await no_such_list(db, f"list “{options.source}” that fits")
    remarks = [] if lists else ["There are no word pairs."]
    if options.closest:
        every = [row for one in lists for row in one.rows]
        lists = [one._replace(rows=closest(one.rows)) for one in lists]
        remarks.append(f"Kept {sum(len(one.rows) for one in lists):,} of {len(every):,} pairs. {INFLATED}")
        if bare := sum(row.pair.original is None or row.pair.original.score is None for row in every):
            remarks.append(f"Kept with no choice, since they have no source score: {bare:,}")
    with write_text(out, options.database) as file:
        await writers.table(_table(lists), file, ";" if options.semicolons else ",")
    return remarks


async def _table(lists: Sequence[WordList]) -> AsyncIterator[list[object]]:
    players = dict.fromkeys(player for one in lists for row in one.rows for player in sorted(row.ratings))
    yield [*_COLUMNS, *(f"rater_{player}" for player in players)]
    for name, language, rows in lists:
        for row in rows:
            figures = row.mean, *(measures.interval(row.ratings.values()) or (None, None))
            cells = (
                *row.pair.words,
                *(figure and round(figure, _PLACES) for figure in figures),
                len(row.ratings),
                *(
                    row.unknown[which] + row.unknown[UNKNOWN_BOTH]
                    for which in (UNKNOWN_FIRST, UNKNOWN_SECOND)
                ),
                row.listed,
                *(row.pair.original or (None, None, None)),
                *(name, language, row.pair.licence),
                *map(row.ratings.get, players),
            )
            yield list(map(_cell, cells))


def _cell(value: object) -> object:
    if isinstance(value, float) and value.is_integer():
        return int(value)
    return printable(value) if isinstance(value, str) else value
