"""Votes that come again under other names, as when an export meets the table that it was made from.

An export gives a worker a random id, so only the votes themselves can show that the two are one.
"""

from collections import Counter, defaultdict
from collections.abc import Awaitable, Callable, Collection, Iterable

from bot.corpus.intake import incoming
from bot.errors import UserError
from bot.printing import counted
from bot.store import Session

Vote = tuple[str, str, str]  # the player, the item and the answer
Rivals = Callable[[Session, bool], Awaitable[tuple[list[Vote], list[Vote]]]]


async def refuse(db: Session, file: str, rivals: Rivals = incoming.rival_votes) -> None:
    """If most votes that the named workers cast on shared items are also an export's, voter for voter."""
    for file_has_names in (True, False):
        stored, offered = await rivals(db, file_has_names)
        shared = {item for _, item, _ in stored}
        old, new = _records(stored, shared), _records(offered, shared)
        repeated = _votes(old & new)
        if repeated and 2 * repeated >= _votes(new if file_has_names else old):
            other = "an export" if file_has_names else "a table with the workers' names"
            raise UserError(
                f"{file} repeats {counted(repeated, 'vote')} from {other}, voter for voter, which would "
                "count twice. Nothing was added. If its voters really are other people, give --new-voters."
            )


def _records(votes: Iterable[Vote], items: Collection[str]) -> Counter[frozenset[tuple[str, str]]]:
    """How many voters gave each set of answers."""
    by_player = defaultdict(set)
    for player, item, answer in votes:
        if item in items:
            by_player[player].add((item, answer))
    return Counter(map(frozenset, by_player.values()))


def _votes(records: Counter[frozenset[tuple[str, str]]]) -> int:
    return sum(len(record) * voters for record, voters in records.items())
