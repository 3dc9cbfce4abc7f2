"""Stories that wait for the operator: reported by a player, or held back."""

import json
from collections.abc import Iterable
from typing import Literal, NamedTuple

from bot.players import logins, screening, withdrawals
from bot.players.accounts import Trust
from bot.players.withdrawals import Kind
from bot.store.origins import Origin
from bot.store.session import Session
from bot.store.sql import AMONG, BANNED

Cause = Literal["flagged", "filtered", "untrusted", "unapproved"]


class Waiting(NamedTuple):
    text: int
    typed: str
    premise: str
    author: str | None
    is_held: bool
    is_newcomers: bool

    def cause(self, held_words: Iterable[str]) -> Cause:
        """If no trusted player has reported it."""
        if not self.is_held:
            return "flagged"
        if screening.story_must_be_held(self.typed, self.premise, held_words):
            return "filtered"
        return "untrusted" if self.is_newcomers else "unapproved"


async def add(db: Session, text: int, player: str, item: str, now: float) -> None:
    """A player reports a story once; the operator's answer stands. `item` is the question's key."""
    if key := await db.value(
        f"""SELECT key FROM texts WHERE id = ? AND NOT EXISTS (
            SELECT 1 FROM withdrawals WHERE subject = key AND kind = '{Kind.REPORTED}' AND player = ?)""",
        *(text, player),
    ):
        await withdrawals.add(db, Kind.REPORTED, key, now, player, item)


async def flag(db: Session, text: int) -> None:
    """Puts the story before the operator, once, and leaves it in the game."""
    await withdrawals.add_final(
        db, Kind.FLAGGED, [await db.value("SELECT key FROM texts WHERE id = ?", text)]
    )


async def carry_over(db: Session, old: str, new: str) -> None:
    """The reports of the story with the key `old` now also stand against its new wording."""
    await db.change(
        f"""INSERT INTO withdrawals (id, kind, subject, player, account, at)
        SELECT lower(hex(randomblob(12))), kind, ?2, player, account, at FROM withdrawals
        WHERE subject = ?1 AND kind = '{Kind.REPORTED}' AND lifted = 0 AND ?1 != ?2""",
        *(old, new),
    )


async def open_by(db: Session, player: str) -> int:
    """Those of their account, so that leaving and joining again frees none."""
    return int(
        await db.value(
            f"""SELECT count(*) FROM open_reports JOIN texts ON id = text
            WHERE (account {AMONG} OR player = ?2) AND visibility IN ('public', 'held')""",
            *(json.dumps(await logins.hashes(db, player)), player),
        )
    )


async def waiting(db: Session) -> list[Waiting]:
    rows = await db.rows(
        f"""SELECT id, typed, premise, author, visibility = 'held',
            EXISTS (SELECT 1 FROM players WHERE players.id = t.author AND trust = '{Trust.NEW}')
        FROM texts AS t
        WHERE id IN (
            SELECT id FROM texts WHERE visibility = 'held' UNION ALL SELECT text FROM open_reports UNION ALL
            SELECT texts.id FROM withdrawals CROSS JOIN texts ON key = subject
            WHERE kind = '{Kind.FLAGGED}' AND lifted = 0)
        AND visibility IN ('held', 'public') AND origin != '{Origin.RETOLD}'
        AND NOT EXISTS (SELECT 1 FROM players WHERE players.id = t.author AND banned_at IS NOT NULL)
        ORDER BY id"""
    )
    return list(map(Waiting._make, rows))


async def reporters(db: Session, text: int) -> list[str]:
    """One who was forgotten and has come back is named as they are now, so that they can be banned."""
    rows = await db.rows("SELECT player, account FROM open_reports WHERE text = ? ORDER BY 1", text)
    accounts = {account for player, account in rows if account and not player}
    back = [who for who, one in await logins.all_hashes(db) if one in accounts] if accounts else []
    return list(dict.fromkeys([*(player for player, _ in rows if player), *back]))


async def players_items(db: Session, text: int) -> list[int]:
    """The sentences written by players that were on the screen when the story was reported."""
    rows = await db.rows(
        """SELECT DISTINCT id FROM open_reports JOIN counted_items AS items ON key = item
        WHERE open_reports.text = ? AND author IS NOT NULL""",
        text,
    )
    return [item for (item,) in rows]


async def hindrance(db: Session, text: int) -> str | None:
    """What keeps a story from the public that a release does not lift, in words."""
    said: str | None = await db.value(
        f"""SELECT CASE WHEN visibility = 'private' THEN 'its author keeps it private'
            WHEN author IN {BANNED} THEN 'its author is banned'
            WHEN withdrawn THEN 'its batch is withdrawn'
            WHEN origin = '{Origin.PLAYER}' AND NOT EXISTS (
                SELECT 1 FROM items CROSS JOIN judgments ON item = items.id
                WHERE text = t.id AND retracted_at IS NULL) THEN 'it has no vote yet'
            ELSE 'it repeats or edits a story that is not public' END
        FROM texts AS t WHERE id = ?1 AND NOT EXISTS (SELECT 1 FROM public_texts WHERE id = ?1)""",
        text,
    )
    return said


async def decide(db: Session, text: int, visibility: str, now: float) -> bool:
    """False if there is no such story, or its author keeps it private."""
    key = await db.value("SELECT key FROM texts WHERE id = ? AND visibility != 'private'", text)
    if key is None:
        return False
    await withdrawals.lift(db, key, Kind.HELD, Kind.REPORTED, Kind.FLAGGED, Kind.REMOVED)
    if visibility == Kind.REMOVED:
        await withdrawals.add(db, Kind.REMOVED, key, now)
    return True
