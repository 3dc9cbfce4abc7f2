"""Erasures that do not come from a player's own move: an ended retention period, and tombstones."""

from typing import NamedTuple

from bot.corpus import pairs
from bot.store import Session, label_cache, merging, retention
from bot.store.retention import Expired
from bot.store.tombstone_file import Erasures, recorded


class Erased(NamedTuple):
    forgotten: int  # players
    expired: Expired

    def __bool__(self) -> bool:
        return bool(self.forgotten or any(self.expired))


async def catch_up(db: Session, known: Erasures, now: float, whole_study: str | None = None) -> Erased:
    """Applies the `known` erasures that this database lacks, and those that are due by `now`."""
    here = await recorded(db)
    news = [(player, at) for player, at in known.forgotten.items() if player not in here.forgotten]
    forgotten = await merging.bury(db, news) if news else 0
    due = await retention.due(db, now, whole_study)
    ids = {*due.players, *due.places, *(known.expired - here.expired)}
    stories = await retention.expire(db, ids) if ids else 0
    if forgotten or stories:
        await pairs.rebuild_tallies(db)
        await label_cache.outdate(db)
    return Erased(forgotten, due)
