"""How much the database holds, in a time that does not grow with it."""

from typing import NamedTuple

from bot.store.session import Session
from bot.store.sql import BANNED


class Totals(NamedTuple):
    players: int
    stories: int  # told by players
    votes: int
    judged: int  # pairs with a vote
    seconded: int  # with a second
    settled: int


async def counted(db: Session) -> Totals:
    """Without the votes of banned players, and the pairs that they wrote or wrote the text of."""
    [row] = await db.rows(
        f"""SELECT players, stories,
            votes - (SELECT total(vote_count) FROM players WHERE banned_at IS NOT NULL),
            judged - theirs.first, seconded - theirs.second, settled - theirs.last
        FROM totals, (
            SELECT total(votes > 0) AS first, total(votes > 1) AS second, count(settled) AS last FROM labels
            WHERE +kind = 'pair' AND item IN (
                SELECT id FROM items WHERE author IN {BANNED} UNION ALL
                SELECT items.id FROM texts CROSS JOIN items ON text = texts.id WHERE texts.author IN {BANNED})
        ) AS theirs"""
    )
    return Totals(*map(int, row))
