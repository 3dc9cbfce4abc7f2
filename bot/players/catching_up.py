"""Withdrawals that come from no move here: those of another copy, and an ended retention period."""

from typing import NamedTuple

from bot.players import logins, personal, retention, withdrawals
from bot.players.retention import Expired
from bot.players.tombstone_file import Erasures
from bot.store import Session, corrections, label_cache, recounting, row_ids


class Erased(NamedTuple):
    forgotten: int  # players
    expired: Expired


class Applied(NamedTuple):
    forgotten: int  # players who were here
    news: bool  # some of the records were new here
    recount: bool  # which votes count has changed


async def apply(db: Session, known: Erasures, now: float) -> Applied:
    """Makes the database obey the `known` withdrawals and its own. The caller rebuilds the caches."""
    await logins.take_in(db, known.keys, known.logins, now)
    # While their accounts are still here, so that their bans and reports can outlast them.
    news = await withdrawals.take_in(db, known.records)
    changed = await withdrawals.refresh_bans(db)
    buried = await personal.buried(db)
    for player in buried:
        await label_cache.drop_voted_by(db, player)
        await personal.erase(db, player)
    changed += len(buried) + await retention.expire(db, ()) + await withdrawals.enforce(db)
    return Applied(len(buried), news, bool(changed))


async def recount(db: Session) -> None:
    await recounting.rebuild_tallies(db)
    await label_cache.outdate(db)


async def catch_up(db: Session, known: Erasures, now: float, whole_study: str | None = None) -> Erased:
    """Applies what later states of this database have `known`, and the erasures that are due by `now`."""
    applied = await apply(db, known, now)
    if known.last_id > await row_ids.last(db):
        for statement in row_ids.skipping(known.last_id):
            await db.change(statement)
    if applied.news:
        await personal.empty_outbox(db)
    if await corrections.catch_up(db, known.corrected):
        await recount(db)
        await label_cache.discredit(db)
    elif applied.recount:
        await recount(db)
    return Erased(applied.forgotten, await expire_due(db, now, whole_study))


async def expire_due(db: Session, now: float, whole_study: str | None = None) -> Expired:
    due = await retention.due(db, now, whole_study)
    await retention.drop_absent(db, now, everyone=whole_study is not None)
    if any(due) and await retention.expire(db, [*due.players, *due.places]):
        await recount(db)
    return due
