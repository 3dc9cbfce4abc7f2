"""Raters who come again under another name, as when an export meets the file that it was made from."""

from collections import defaultdict
from collections.abc import Collection, Sequence

from bot.corpus.word_pairs import KIND
from bot.store import Session, collected, incoming
from bot.store.collected import Group, Window

# So many equal scores, of so many values, are no chance.
FEWEST_RATINGS = 10
FEWEST_VALUES = 3

Rating = tuple[str, str]  # a pair's key and the score


async def twins(db: Session, votes: Sequence[incoming.Vote]) -> dict[str, str]:
    """The stored rater who gave every score of a new one. In a short list, the whole panel must match."""
    offered: dict[str, set[Rating]] = defaultdict(set)
    for vote in votes:
        offered[vote.player].add((vote.item, vote.answer))
    gave: dict[Rating, set[str]] = defaultdict(set)
    keys = {vote.item for vote in votes}
    async for item in collected.items(db, Group(KIND), Window(), everything=True):
        for stored in item.votes if item.key in keys else ():
            gave[item.key, stored.answer].add(stored.player)

    known = set[str]().union(*gave.values())
    new = {rater: ratings for rater, ratings in offered.items() if rater not in known}
    free = known - offered.keys()
    found = {}
    for rater, ratings in new.items():
        if same := free.intersection(*(gave[rating] for rating in ratings)):
            found[rater] = min(same)
            free.remove(found[rater])
    if len(found) == len(new) and _is_telling([rating for rater in found for rating in new[rater]]):
        return found
    return {rater: twin for rater, twin in found.items() if _is_telling(new[rater])}


def _is_telling(ratings: Collection[Rating]) -> bool:
    return len(ratings) >= FEWEST_RATINGS and len({score for _, score in ratings}) >= FEWEST_VALUES
