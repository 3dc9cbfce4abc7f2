"""Links between the words of a text and a hypothesis: the item's payload, an answer, and agreement."""

import re
import unicodedata
from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple, Self

from pydantic import BaseModel, ConfigDict

from bot.corpus.pairs import Pair
from bot.printing import printable
from bot.store.keys import content_key

KIND = "evidence"
VOTES = 3
LONGEST_HYPOTHESIS = 300  # characters, of one that is put to players
AGREES_FROM = 0.5

Cell = tuple[int, int]  # a token of the text and one of the hypothesis, from 0
Cells = frozenset[Cell]
Span = tuple[int, int]

_NEIGHBOURS = ((1, 1), (0, 1), (1, 0), (0, 0))  # how many tokens before and after must be equal too


class TokenisedPair(BaseModel, defer_build=True):
    """Its tokens are frozen, since answers count them."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    source: str  # the set that it belongs to
    hypothesis: str
    told: tuple[str, ...]
    claimed: tuple[str, ...]
    repeat: int = 0  # a published set may hold a pair twice, with other links
    derived: tuple[Cell, ...] = ()  # the generator's own links

    @classmethod
    def of_pair(cls, language: str, premise: str, pair: Pair) -> Self:
        told, claimed = spans(premise), spans(pair.hypothesis)
        derived = {
            (source, word)
            for link in pair.links
            for word in _within(claimed, *link[:2])
            for source in _within(told, *link[2:])
        }
        return cls(
            source=f"game-{language}",
            hypothesis=pair.hypothesis,
            told=tuple(premise[start:end] for start, end in told),
            claimed=tuple(pair.hypothesis[start:end] for start, end in claimed),
            derived=tuple(sorted(derived)),
        )

    @property
    def key(self) -> str:
        shape = f"{len(self.told)} {len(self.claimed)} {self.repeat}"
        return content_key(KIND, self.source, " ".join(self.told), " ".join(self.claimed), shape)


class Links(NamedTuple):
    """One answer. It is stored as `0-0 3p1 | 0-0 | hinted`: its links, those offered, and its mark."""

    sure: Cells = frozenset()
    possible: Cells = frozenset()
    offered: Cells = frozenset()  # what came linked
    hinted: bool = False  # the engine had a say in that

    @classmethod
    def parse(cls, answer: str) -> Self:
        own, offered, mark, *_ = [*answer.split("|"), "", ""]
        return cls(_cells(own, "-"), _cells(own, "p"), _cells(offered, "-"), "hinted" in mark)

    def __str__(self) -> str:
        own = [*_written(self.sure, "-"), *_written(self.possible, "p")]
        return " ".join([*own, "|", *_written(self.offered, "-"), "|", *["hinted"] * self.hinted])

    @property
    def cells(self) -> Cells:
        return self.sure | self.possible

    def agrees(self, others: Sequence["Links"]) -> bool | None:
        """One minus Och and Ney's error rate, on nothing but the changes to what this player was offered.

        A change is needed if most others are sure of it, and allowed if any made it.
        """
        mine = self.cells ^ self.offered
        allowed = {cell for other in others for cell in other.cells ^ self.offered}
        needed = most([(other.sure - self.offered) | (self.offered - other.cells) for other in others])
        if not (allowed and (mine or needed)):
            return None
        return len(mine & needed) + len(mine & allowed) >= AGREES_FROM * (len(mine) + len(needed))


def most(votes: Sequence[Collection[Cell]]) -> Cells:
    counts = Counter(cell for cells in votes for cell in cells)
    return frozenset(cell for cell, count in counts.items() if 2 * count > len(votes))


def identical(told: Sequence[str], claimed: Sequence[str], *, by_neighbours: bool = True) -> Cells:
    """Each token links to the first of its equals that is still free: in like company, if there is one."""
    text, hypothesis = ([token.casefold() for token in ("", *side, "")] for side in (told, claimed))
    found: dict[int, int] = {}
    for before, after in _NEIGHBOURS if by_neighbours else _NEIGHBOURS[-1:]:
        taken = set(found.values())
        free: dict[tuple[str, ...], list[int]] = {}
        for at in range(len(told), 0, -1):
            if at not in taken:
                free.setdefault(tuple(text[at - before : at + after + 1]), []).append(at)
        for at in range(1, len(claimed) + 1):
            if at not in found and (equals := free.get(tuple(hypothesis[at - before : at + after + 1]))):
                found[at] = equals.pop()
    return frozenset((source - 1, word - 1) for word, source in found.items())


def is_word(token: str) -> bool:
    return not all(map(_is_punctuation, token))


def spans(text: str) -> list[Span]:
    """What stands between spaces, with the punctuation at either end set apart."""
    found: list[Span] = []
    for chunk in re.finditer(r"[^\s\ufeff]+", printable(text)):
        inner = [at for at in range(*chunk.span()) if not _is_punctuation(text[at])]
        start, end = (inner[0], inner[-1] + 1) if inner else (chunk.end(), chunk.end())
        found += [(at, at + 1) for at in range(chunk.start(), start)]
        found += [(start, end)] if inner else []
        found += [(at, at + 1) for at in range(end, chunk.end())]
    return found


def _is_punctuation(sign: str) -> bool:
    return sign == "`" or (unicodedata.category(sign).startswith("P") and sign not in "%‰&§@#")


def _within(tokens: Sequence[Span], start: int, end: int) -> list[int]:
    return [place for place, token in enumerate(tokens) if token[0] < end and start < token[1]]


def _cells(written: str, sign: str) -> Cells:
    return frozenset((int(source), int(word)) for source, word in re.findall(rf"(\d+){sign}(\d+)", written))


def _written(cells: Iterable[Cell], sign: str) -> list[str]:
    return [f"{source}{sign}{word}" for source, word in sorted(cells)]
