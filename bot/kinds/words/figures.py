"""Agreement within each list of word pairs, and its correlation with other scores."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from bot.corpus.formats import ExportOptions
from bot.corpus.inputs import ImportOptions, InputFile
from bot.kinds.words import measures
from bot.kinds.words.list_files import read_scores
from bot.kinds.words.payloads import Words
from bot.kinds.words.word_lists import Rated, WordList, closest, no_such_list, word_lists
from bot.store import Session
from bot.store.collected import Window

Figures = dict[str, Any]
Scores = Sequence[tuple[Words, float]]


class Other(NamedTuple):
    name: str
    scores: Scores
    by_source: Scores = ()  # the same, under the pairs that they translate
    language: str = ""  # of a list in the database


async def measure(db: Session, options: ExportOptions) -> Figures | None:
    lists = await word_lists(db, options.window, options.source)
    if not lists:
        if options.source and await word_lists(db, Window()):
            raise await no_such_list(db, f"list “{options.source}” that fits")
        return None
    others = [other for name in options.compare for other in await _others(db, name, lists[0].language)]
    return {"lists": [_of_list(one, others) for one in lists]}


async def _others(db: Session, name: str, language: str) -> list[Other]:
    if lists := await word_lists(db, Window(), name):
        return [Other(one.name, _own(one.rows), _by_source(one.rows), one.language) for one in lists]
    if name != "-" and not Path(name).exists():
        raise await no_such_list(db, f"list or file “{name}”")
    return [Other(name, read_scores(InputFile.open(Path(name)), ImportOptions(language=language)))]


def _of_list(words: WordList, others: Iterable[Other]) -> Figures:
    table = [row.ratings for row in words.rows]
    raters = measures.raters(table)
    scored = sum(row.score is not None for row in words.rows)
    return {
        "name": words.name,
        "language": words.language,
        "pairs": len(table),
        "rated_pairs": sum(map(bool, table)),
        "ratings": sum(map(len, table)),
        "unknown": sum(row.unknown.total() for row in words.rows),
        "agreement": {
            "pairwise_spearman": measures.pairwise_spearman(table, [rater["player"] for rater in raters]),
            "spearman_with_the_rest": measures.mean_of(rater["spearman"] for rater in raters),
            "krippendorff_alpha": measures.alpha(table),
        },
        "raters": raters,
        "correlations": [
            {"with": name, "inflated": inflated, **measures.correlation(points)}
            | {"coverage": len(points) / (whole or scored) if scored else None}
            for name, points, whole, inflated in _comparisons(words, others)
        ],
    }


def _comparisons(
    words: WordList, others: Iterable[Other]
) -> Iterator[tuple[str, measures.Points, int, bool]]:
    """Each name with its points, how many there could be if not all, and whether it is inflated."""
    rows = words.rows
    if every := _with_source(rows):
        yield "source", every, 0, False
        if len(chosen := _with_source(kept := closest(rows))) < len(every):
            yield "source, closest", chosen, len(_own(kept)), True
    if listed := [(row.mean, row.listed) for row in rows if row.mean is not None and row.listed is not None]:
        yield "listed means", listed, 0, False
    own, by_source = _own(rows), _by_source(rows)
    for other in others:
        if (other.name, other.language) != (words.name, words.language):
            ways = (own, other.scores), (by_source, other.scores), (own, other.by_source)
            yield other.name, max((_matched(*way) for way in ways), key=len), 0, False


def _with_source(rows: Iterable[Rated]) -> measures.Points:
    return [
        (row.score, original.score)
        for row in rows
        if row.score is not None and (original := row.pair.original) and original.score is not None
    ]


def _own(rows: Iterable[Rated]) -> Scores:
    return [(row.pair.words, row.score) for row in rows if row.score is not None]


def _by_source(rows: Iterable[Rated]) -> Scores:
    return [(row.pair.original[:2], row.score) for row in rows if row.pair.original and row.score is not None]


def _matched(ours: Scores, theirs: Scores) -> measures.Points:
    """By their words, in the same order or else reversed. A repeated pair meets its repeat."""
    index: dict[Words, list[float]] = {}
    for words, score in theirs:
        index.setdefault(_folded(words), []).append(score)
    seen: Counter[Words] = Counter()
    points = []
    for words, score in ours:
        first, second = key = _folded(words)
        if found := index.get(key) or index.get((second, first)):
            points.append((score, found[min(seen[key], len(found) - 1)]))
            seen[key] += 1
    return points


def _folded(words: Words) -> Words:
    first, second = (word.casefold().replace("_", " ") for word in words)  # models join a phrase's words
    return first, second
