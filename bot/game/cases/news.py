"""What has come of a player's answers, stories and invitations while they were away."""

from bot.game.cases import moods
from bot.game.kinds import News, all_kinds
from bot.game.turn import Turn
from bot.players import ledger
from bot.players.ledger import Award
from bot.store import Session
from bot.store.items import Item
from bot.store.origins import Origin

# What a player did with somebody's story. Each is a row of no points in their own ledger.
PLAYED, LAUGHED, INVITED = RECEPTION = ("played", "laughed", "invited")
_PAID = ("confirmed", "sentence", "rule-live", "rule-used", "formalised")
MOST_STORIES = 3
EXCERPT = 40  # characters


async def has_done(turn: Turn, deed: str, story: int) -> bool:
    sql = "SELECT 1 FROM ledger WHERE text = ? AND +player = ? AND reason = ?"
    return bool(await turn.db.value(sql, story, turn.player.id, deed))


async def note(turn: Turn, deed: str, story: int) -> None:
    """Once for each player and story."""
    if turn.policy.has("crowds") and not await has_done(turn, deed, story):
        await ledger.add(turn.db, Award(turn.player.id, 0, deed, text=story), turn.now)


async def may_laugh(turn: Turn, item: Item) -> bool:
    """At another player's story, unless it is no laughing matter."""
    return (
        turn.policy.has("crowds")
        and item.narrator not in (None, turn.player.id)
        and moods.of(turn, item.premise or "") not in (moods.Mood.SOBER, moods.Mood.SAD)
        and not await has_done(turn, LAUGHED, item.text or 0)
    )


async def tell(turn: Turn) -> None:
    for line, values in await collect(turn.db, turn.player.id, turn.now):
        turn.note(line, **values)
    turn.player.points = await turn.db.value("SELECT points FROM players WHERE id = ?", turn.player.id)


async def collect(db: Session, player: str, now: float) -> list[News]:
    """Each piece is given once."""
    found = await _reception(db, player)
    for reason in _PAID:
        count, total = await ledger.unheard(db, player, reason)
        if count:
            found.append(News(f"news-{reason}", {"count": count, "points": total}))
    for kind in all_kinds().values():
        found += await kind.news(db, player, now)
    if found:
        await ledger.mark_heard(db, player)
    return found


async def _reception(db: Session, player: str) -> list[News]:
    """In numbers, and never by name. The sentences that try a taught rule are no stories of theirs."""
    rows = await db.rows(
        """SELECT premise, total(reason = ?2), total(reason = ?3), total(reason = ?4)
        FROM texts CROSS JOIN ledger ON text = texts.id
        WHERE author = ?1 AND +origin != ?6 AND +player != ?1 AND +reason IN (?2, ?3, ?4)
        AND +ledger.id > (SELECT heard FROM players WHERE id = ?1)
        GROUP BY texts.id ORDER BY total(reason = ?4) DESC, count(*) DESC LIMIT ?5""",
        *(player, *RECEPTION, MOST_STORIES, Origin.ON_TRIAL),
    )
    found = []
    for premise, played, laughed, invited in rows:
        story = premise if len(premise) <= EXCERPT else f"{premise[:EXCERPT].rpartition(' ')[0]}…"
        if invited:
            found.append(News("news-invited", {"story": story, "count": int(invited)}))
        if played > invited or laughed:
            line = "news-laughed" if laughed else "news-played"
            found.append(
                News(line, {"story": story, "count": int(max(played, laughed)), "laughs": int(laughed)})
            )
    return found
