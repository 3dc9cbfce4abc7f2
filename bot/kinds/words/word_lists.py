"""The lists of word pairs as they stand, with the ratings that count."""

from collections import Counter
from collections.abc import Iterable
from statistics import fmean
from typing import NamedTuple

from bot.errors import UserError
from bot.kinds.words.payloads import KIND, UNKNOWN, WordPair
from bot.store import Session, collected
from bot.store.collected import ItemGroup, Window
from bot.store.keys import tidy
from bot.store.origins import Origin

INFLATED = "Choosing the translation closest to the source's score inflates the correlation with the source."


class Rated(NamedTuple):
    pair: WordPair
    ratings: dict[str, float]  # by player
    unknown: Counter[str]

    @property
    def mean(self) -> float | None:
        return fmean(self.ratings.values()) if self.ratings else None

    @property
    def listed(self) -> float | None:
        return None if self.pair.source_label is None else float(self.pair.source_label)

    @property
    def score(self) -> float | None:
        """The mean of its ratings or, with none, the one that its list gave."""
        return self.mean if self.ratings else self.listed


class WordList(NamedTuple):
    name: str
    language: str
    rows: list[Rated]


async def word_lists(db: Session, window: Window, name: str | None = None) -> list[WordList]:
    found: dict[tuple[str, str], list[tuple[float, Rated]]] = {}
    async for item in collected.items(
        db, ItemGroup(KIND, name and tidy(name).lower()), window, everything=False
    ):
        if item.votes or item.origin != Origin.ENGINE:  # the game deals more pairs than are answered
            pair = WordPair.model_validate_json(item.payload)
            ratings = {vote.player: float(vote.answer) for vote in item.votes if vote.answer not in UNKNOWN}
            unknown = Counter(vote.answer for vote in item.votes if vote.answer in UNKNOWN)
            found.setdefault((pair.source, item.language), []).append(
                (item.created_at, Rated(pair, ratings, unknown))
            )
    return [
        WordList(*key, [row for _, row in sorted(rows, key=lambda dated: dated[0])])
        for key, rows in sorted(found.items())
    ]


async def no_such_list(db: Session, wish: str) -> UserError:
    names = dict.fromkeys(one.name for one in await word_lists(db, Window()))
    return UserError(f"There is no {wish}. The lists of word pairs are: {', '.join(names) or 'none'}.")


def closest(rows: Iterable[Rated]) -> list[Rated]:
    """Of each source pair's translations, the first that is nearest to its score. Other rows all stay."""
    best: dict[object, tuple[float, Rated]] = {}
    for place, row in enumerate(rows):
        original = row.pair.original
        if original is None or original.score is None:
            best[place] = 0, row
            continue
        distance = float("inf") if row.score is None else round(abs(row.score - original.score), 9)
        if original not in best or distance < best[original][0]:
            best[original] = distance, row
    return [row for _, row in best.values()]
