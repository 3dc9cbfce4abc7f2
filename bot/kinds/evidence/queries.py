"""The queries of the evidence case."""

import json
from collections.abc import Iterable

from bot.corpus.intake import incoming
from bot.store.items import ITEM_COLUMNS, LEFT_OVER, Item
from bot.store.origins import Origin
from bot.store.session import Session
from bot.store.sql import AMONG


async def sound_pairs(
    db: Session,
    player: str,
    language: str,
    kinds: tuple[str, str],
    start: float,
    limit: int,
    *,
    frozen: bool = False,
) -> list[Item]:
    """Public pairs that make sense and have no item of the second kind yet.

    They are taken in order from the item that `start` draws, and then from the first.
    """
    place = f"{int(start * 16**8):08x}"  # among the keys, which are hashes: a restore leaves gaps in the ids
    first = await db.value("SELECT id FROM items WHERE key >= ? ORDER BY key LIMIT 1", place) or 0
    found: list[Item] = []
    for side in (">=", "<"):
        rows = await db.rows(
            f"""SELECT {ITEM_COLUMNS} FROM counted_items AS items
            WHERE kind = ?3 AND language = ?2 AND id {side} ?5 AND gold IS NULL AND author IS NOT ?1
            AND coalesce((SELECT answer FROM labels WHERE item = items.id),
                json_extract(payload, '$.source_label'), iif(origin = '{Origin.IMPORT}', '', NULL)
            ) != 'nonsense' AND NOT (?7 AND {LEFT_OVER})
            AND EXISTS (SELECT 1 FROM public_texts WHERE id = items.text)
            AND NOT EXISTS (SELECT 1 FROM items AS child WHERE child.parent = items.id AND child.kind = ?4)
            ORDER BY id LIMIT ?6""",
            *(player, language, *kinds, first, limit - len(found), frozen),
        )
        found += map(Item._make, rows)
    return found


async def worth_asking(db: Session, ids: Iterable[int], longest: int) -> list[tuple[int, int]]:
    """Each with its text, in order: those with a short hypothesis that has not turned out to be non-sense."""
    return await db.rows(
        """SELECT items.id, text FROM json_each(?1) AS given CROSS JOIN items ON items.id = given.value
        WHERE length(json_extract(payload, '$.hypothesis')) <= ?2
        AND NOT EXISTS (SELECT 1 FROM labels WHERE item = items.parent AND answer = 'nonsense')
        ORDER BY given.key""",
        *(json.dumps(list(ids)), longest),
    )


async def taken_back(db: Session, player: str, item: int) -> str | None:
    """The answer that the player undid last."""
    answer: str | None = await db.value(
        """SELECT answer FROM judgments WHERE item = ? AND +player = ? AND retracted_at IS NOT NULL
        ORDER BY rowid DESC LIMIT 1""",
        *(item, player),
    )
    return answer


async def story_keys(db: Session, keys: Iterable[str]) -> dict[str, str]:
    """Of the items with these keys."""
    sql = f"SELECT items.key, texts.key FROM items JOIN texts ON texts.id = text WHERE items.key {AMONG}"
    return dict(await db.rows(sql, json.dumps(list(keys))))


async def answers_by(db: Session, player: str, kind: str) -> list[tuple[str, str]]:
    """Each item's key and the answer, undone ones too."""
    return await db.rows(
        """SELECT key, answer FROM judgments CROSS JOIN items ON items.id = item
        WHERE player = ? AND kind = ? ORDER BY judgments.rowid""",
        *(player, kind),
    )


async def imported_accounts(db: Session) -> dict[str, str]:
    """By player."""
    return dict(await db.rows("SELECT player, account FROM accounts WHERE frontend = ?", incoming.FRONTEND))
