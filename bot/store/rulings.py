"""Experts' decisions. A disputed pair gets one child item, and the decision is a judgment on that."""

from bot.store.keys import content_key, vote_id
from bot.store.origins import Origin
from bot.store.session import Row, Session

KIND = "ruling"

# Of the row `items`: the decisions on it that count.
DECISIONS = f"""FROM items AS ruling CROSS JOIN counted_judgments ON item = ruling.id
    WHERE ruling.parent = items.id AND ruling.kind = '{KIND}'"""
DECISION = f"(SELECT answer {DECISIONS} ORDER BY answered_at DESC, player)"
_DISPUTED = f"""FROM labels INDEXED BY disputed_labels
    CROSS JOIN counted_items AS items ON items.id = labels.item
    WHERE labels.kind = 'pair' AND votes > 1 AND settled IS NULL AND (NOT open OR dissent > 0.34)
    AND NOT EXISTS (SELECT 1 {DECISIONS}) AND EXISTS (SELECT 1 FROM public_texts WHERE id = items.text)"""
_SKIPPED_AT = """(SELECT skipped_at FROM items AS ruling CROSS JOIN questions ON item = ruling.id
    WHERE ruling.parent = items.id AND player = ?1)"""


async def disputed(db: Session, expert: str, language: str, limit: int) -> list[str]:
    """The keys of undecided pairs: closed ones first, the most divided first, and skipped ones last."""
    found: list[Row] = []
    for which in ("IS NULL ORDER BY", f"NOT NULL ORDER BY {_SKIPPED_AT},"):
        found += await db.rows(
            f"""SELECT key {_DISPUTED} AND labels.language = ?2 AND items.author IS NOT ?1
            AND {_SKIPPED_AT} {which} open, dissent DESC, labels.item LIMIT ?3""",
            *(expert, language, limit - len(found)),
        )
    return [key for (key,) in found]


async def count_disputed(db: Session, up_to: int) -> int:
    """Those that have stopped getting votes."""
    return int(await db.value(f"SELECT count(*) FROM (SELECT 1 {_DISPUTED} AND open = 0 LIMIT ?)", up_to))


async def open_file(db: Session, pair: str, now: float, stamp: str | None = None) -> int | None:
    """The item that takes the decision on the pair with this key. It goes with the sentence's author."""
    key = content_key(KIND, pair)
    await db.change(
        """INSERT INTO items (key, kind, language, text, payload, origin, author, parent, created_at, stamp)
        SELECT ?, ?, language, text,
            json_object('pair', key, 'hypothesis', json_extract(payload, '$.hypothesis')),
            ?, author, id, ?, ?
        FROM items WHERE key = ? ON CONFLICT DO NOTHING""",
        *(key, KIND, Origin.DISPUTE, now, stamp, pair),
    )
    item: int | None = await db.value("SELECT id FROM items WHERE key = ?", key)
    return item


async def restore(db: Session, pair: str, answer: str, expert: str, at: float) -> None:
    """A decision from an export, unless its expert is forgotten or the pair has had one here."""
    if await db.value("SELECT 1 FROM tombstones WHERE player = ?", expert):
        return
    item = await open_file(db, pair, at)
    await db.change(
        """INSERT INTO players (id, language, created_at) SELECT ?, language, ? FROM items WHERE id = ?
        ON CONFLICT DO NOTHING""",
        *(expert, at, item),
    )
    await db.change(
        """INSERT INTO judgments (id, item, player, answer, answered_at, revealed_at)
        SELECT ?1, id, ?2, ?3, ?4, ?4 FROM items
        WHERE id = ?5 AND NOT EXISTS (SELECT 1 FROM judgments WHERE item = ?5)""",
        *(vote_id(), expert, answer, at, item),
    )


async def revoke(db: Session, pair: str, now: float) -> list[int]:
    """Returns the item that had the decision, if there was one. The caller labels it afresh."""
    rows = await db.rows(
        """UPDATE judgments SET retracted_at = ?
        WHERE retracted_at IS NULL AND item = (SELECT id FROM items WHERE key = ?) RETURNING item""",
        *(now, content_key(KIND, pair)),
    )
    return [item for (item,) in rows]
