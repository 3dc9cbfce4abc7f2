"""Who said what, and which accusations are right."""

from collections.abc import Sequence
from itertools import combinations

from pydantic import BaseModel

from bot.labels import Detail

SUSPECTS = 3
MOST_LIARS = 2  # so that catching one suspect does not clear the others
LETTERS = "ABC"
NOBODY = "-"

# An accusation is the numbers of the accused, as digits.
ACCUSATIONS = (
    *(
        "".join(map(str, accused))
        for size in range(1, MOST_LIARS + 1)
        for accused in combinations(range(SUSPECTS), size)
    ),
    NOBODY,
)


class Statement(BaseModel, defer_build=True):
    suspect: int
    pair: str  # its item's key
    answer: str | None = None  # the writer's; in an old case, other players' votes decide


class Lineup(BaseModel, defer_build=True):
    """The payload of the item that takes the accusation. Everyone who plays it gets the same."""

    suspects: list[str]
    statements: list[Statement]
    title: str = ""
    solution: str = ""
    number: int = 0  # among the daily ones


def accused(accusation: str) -> set[int]:
    return set() if accusation == NOBODY else set(map(int, accusation))


def liars(said: Sequence[tuple[int, str | None]]) -> set[int]:
    """`said` has each statement's suspect and its answer, which is None while it is unsettled."""
    return {suspect for suspect, answer in said if answer == Detail.IMPOSSIBLE}


def is_right(accusation: str, said: Sequence[tuple[int, str | None]]) -> bool:
    """An unsettled statement may be a lie or not, so it never makes an accusation wrong."""
    named, sure = accused(accusation), liars(said)
    possible = sure | {suspect for suspect, answer in said if answer is None}
    return named <= possible and len(named & sure) == min(len(sure), MOST_LIARS)
