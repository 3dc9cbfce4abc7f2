"""The end of a retention period: identities go, and judgments stay under their random ids."""

from collections.abc import Iterable
from typing import NamedTuple

from bot.players import logins, personal, withdrawals
from bot.players.withdrawals import Kind
from bot.store.origins import Origin
from bot.store.session import Session

GUESSING_SECONDS = 900  # for which a wrong personal code is remembered
_DAY = 86_400
_EXPIRED = "(SELECT id FROM main.expired)"


class Expired(NamedTuple):
    players: list[str]
    places: list[str]


async def set_period(db: Session, study: str, days: int | None) -> None:
    await db.change("INSERT OR REPLACE INTO studies VALUES (?, ?)", study, days)


async def due(db: Session, now: float, whole_study: str | None = None) -> Expired:
    """Whose period is over, or is to end now. One who takes part in two studies waits for both."""
    over = f"coalesce(study = ?2 OR {{}} + {_DAY} * retention_days <= ?1, false)"
    place_is_over = over.format("max(active_at, coalesce(deadline, 0))")
    last_vote = "(SELECT coalesce(max(answered_at), 0) FROM judgments WHERE player = consents.player)"
    places = await db.rows(
        f"SELECT id FROM places LEFT JOIN studies ON name = study WHERE {place_is_over}", now, whole_study
    )
    players = await db.rows(
        f"""SELECT player FROM consents LEFT JOIN studies ON name = study
        WHERE player NOT IN {_EXPIRED} AND player NOT IN (
            SELECT player FROM places LEFT JOIN studies ON name = study
            WHERE player IS NOT NULL AND NOT {place_is_over})
        GROUP BY player HAVING min({over.format(f"max(accepted_at, {last_vote})")})""",
        *(now, whole_study),
    )
    return Expired([player for (player,) in players], [place for (place,) in places])


async def expired(db: Session) -> list[str]:
    return [one for (one,) in await db.rows("SELECT id FROM main.expired")]


async def expire(db: Session, ids: Iterable[str]) -> int:
    """Adds these players and places, and erases what is here of all that have ever expired.

    Returns how many private stories went: they serve nobody once their author cannot open or erase them.
    """
    await withdrawals.take_in(db, [withdrawals.final(Kind.EXPIRED, one) for one in ids])
    await logins.prune(db)
    await personal.empty_inbox(db, await expired(db))
    await db.change(f"DELETE FROM main.places WHERE id IN {_EXPIRED} OR player IN {_EXPIRED}")
    for table in ("accounts", "dialogues", "outbox"):
        await db.change(f"DELETE FROM main.{table} WHERE player IN {_EXPIRED}")
    await db.change(f"UPDATE main.players SET alias = NULL, alias_key = NULL WHERE id IN {_EXPIRED}")
    return await db.change(
        f"""DELETE FROM main.texts WHERE author IN {_EXPIRED}
        AND (origin = '{Origin.RETOLD}'
            OR EXISTS (SELECT 1 FROM main.hidings WHERE key = texts.key AND visibility = 'private'))"""
    )


async def drop_absent(db: Session, now: float, *, everyone: bool) -> None:
    """The accounts of players whom a restore went back on. Their period runs from the restore."""
    await db.change(
        f"""DELETE FROM former_players WHERE player NOT IN (SELECT id FROM players)
        AND (?2 OR noted_at + {_DAY} * (SELECT min(retention_days) FROM studies) <= ?1)""",
        *(now, everyone),
    )


async def dismiss_undecided(db: Session, before: float) -> int:
    """Those who gave a code and never answered the consent, and failed messages of people not kept."""
    gone = await db.change(
        """DELETE FROM players WHERE consented_at IS NULL AND created_at <= ? AND EXISTS (
            SELECT 1 FROM dialogues WHERE player = id AND json_extract(state, '$.code') IS NOT NULL)""",
        before,
    )
    return gone + await db.change(
        """UPDATE inbox SET account = NULL, event = NULL
        WHERE status = 'failed' AND received_at <= ? AND account IS NOT NULL
            AND (frontend, account) NOT IN (SELECT frontend, account FROM accounts)""",
        before,
    )


async def running_study(db: Session, now: float) -> str | None:
    """One with a code that can still be played."""
    study: str | None = await db.value(
        "SELECT study FROM places WHERE votes < quota AND NOT withdrawn AND coalesce(deadline > ?, 1)", now
    )
    return study


async def drop_guesses(db: Session, now: float) -> None:
    await db.change("DELETE FROM guesses WHERE since <= ?", now - GUESSING_SECONDS)
