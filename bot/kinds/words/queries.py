"""Which pairs of words want a player's rating, and what an imported list finds already there."""

import json
from collections.abc import Iterable

from bot.corpus.intake import incoming
from bot.store import batches
from bot.store.items import ANSWERABLE
from bot.store.origins import Origin
from bot.store.session import Session
from bot.store.sql import AMONG

_OF_KIND = "kind = ?2 AND language = ?3 AND gold IS NULL"
# Of the row `items`. It is read from the votes, since "I do not know the word" is no rating; a pair that
# few can rate is given up after twice as many answers. Loans are ignored: many may rate it at once.
_WANTS_RATING = f"""{ANSWERABLE} AND NOT EXISTS (
    SELECT 1 FROM questions WHERE item = items.id AND player = ?1 AND skipped_at IS NOT NULL
) AND (SELECT total(answer GLOB '[0-9]*') < ?4 AND count(*) < 2 * ?4
    FROM counted_judgments WHERE item = items.id)"""


async def imported(
    db: Session, player: str, kind: str, language: str, raters: int, limit: int
) -> list[tuple[int, str]]:
    """Imported pairs that want the player's rating, each with its payload: by priority, then age."""
    # By the id alone, no sort is needed.
    order = f"{batches.PRIORITY} DESC, id" if await batches.have_priorities(db) else "id"
    return await db.rows(
        f"""SELECT id, payload FROM items WHERE {_OF_KIND} AND origin = '{Origin.IMPORT}'
        AND {_WANTS_RATING} ORDER BY {order} LIMIT ?5""",
        *(player, kind, language, raters, limit),
    )


async def spent(db: Session, player: str, kind: str, language: str, raters: int, source: str) -> set[str]:
    """The keys of a list's pairs that want no rating from the player."""
    rows = await db.rows(
        f"""SELECT key FROM items
        WHERE {_OF_KIND} AND json_extract(payload, '$.source') = ?5 AND NOT ({_WANTS_RATING})""",
        *(player, kind, language, raters, source),
    )
    return {key for (key,) in rows}


async def payloads(db: Session, keys: Iterable[str]) -> dict[str, str]:
    sql = f"SELECT key, payload FROM items WHERE key {AMONG} AND NOT withdrawn"
    return dict(await db.rows(sql, json.dumps(list(keys))))


async def imported_rater(db: Session, keys: Iterable[str], prefix: str) -> str | None:
    """The first account with this prefix that has rated one of the pairs."""
    account: str | None = await db.value(
        f"""SELECT min(account) FROM items CROSS JOIN judgments ON item = items.id
        CROSS JOIN accounts USING (player) WHERE key {AMONG} AND frontend = ?2 AND instr(account, ?3) = 1""",
        *(json.dumps(list(keys)), incoming.FRONTEND, prefix),
    )
    return account
