"""Batches: what each import brought, and what is left of it when some are withdrawn."""

from itertools import count
from typing import NamedTuple

from bot.store.keys import content_key
from bot.store.origins import Origin
from bot.store.session import Session

UNKNOWN_LICENCE = "unknown"


class Batch(NamedTuple):
    key: str
    name: str
    source: str = ""
    licence: str = UNKNOWN_LICENCE
    created_at: float = 0
    priority: int = 0
    votes: int = 0
    description: str = ""
    paused: bool = False
    revision: int = 0


COLUMNS = ", ".join(Batch._fields)
# The ids of the items in the batches whose keys {0} gives.
MEMBERS = f"""SELECT item FROM batch_items WHERE batch IN ({{0}})
    UNION SELECT made.id FROM batch_texts CROSS JOIN items AS made USING (text)
    WHERE batch IN ({{0}}) AND alone AND made.origin != '{Origin.IMPORT}'"""
# The next three are of the row `items`. Few batches set these, so most databases never look them up.
_TERM = """iif(EXISTS (SELECT 1 FROM batches WHERE {0}),
    (SELECT {0} FROM batch_terms WHERE batch_terms.item = items.id), 0)"""
PRIORITY, LEAST_VOTES, PAUSED = map(_TERM.format, ("priority", "votes", "paused"))
# Of the story `t`.
_OF_STORY = "FROM batch_texts CROSS JOIN standing_batches ON key = batch WHERE text = t.id"
STORY_PRIORITY = f"(SELECT coalesce(max(priority), 0) {_OF_STORY})"
STORY_PAUSED = f"(SELECT coalesce(max(paused), 0) {_OF_STORY})"

_GONE = "main.withdrawn_batches"


async def standing(db: Session) -> list[Batch]:
    """In the order in which they are asked."""
    rows = await db.rows(f"SELECT {COLUMNS} FROM standing_batches ORDER BY priority DESC, created_at, name")
    return list(map(Batch._make, rows))


async def have_priorities(db: Session) -> bool:
    return bool(await db.value("SELECT 1 FROM standing_batches WHERE priority"))


async def named(db: Session, name: str) -> Batch:
    """The standing batch of that name, or a new one that is not saved yet."""
    gone = {key for (key,) in await db.rows(f"SELECT key FROM {_GONE}")}
    key = next(key for number in count() if (key := content_key("batch", name, str(number))) not in gone)
    row = await db.row(f"SELECT {COLUMNS} FROM batches WHERE key = ?", key)
    return Batch(*row) if row else Batch(key, name)


async def save(db: Session, batch: Batch) -> None:
    await db.change(f"INSERT OR REPLACE INTO main.batches VALUES ({', '.join('?' * len(batch))})", *batch)


async def members(db: Session, batch: Batch, kind: str) -> list[int]:
    sql = f"SELECT id FROM items WHERE id IN ({MEMBERS.format('?1')}) AND +kind = ?2"
    return [item for (item,) in await db.rows(sql, batch.key, kind)]


async def sizes(db: Session, batch: Batch) -> dict[str, int]:
    """Its stories that have no pairs yet, its other questions than pairs, and its files' votes."""
    (found,) = await db.records(
        """SELECT (SELECT count(*) FROM batch_texts WHERE batch = ?1 AND alone
            AND NOT EXISTS (SELECT 1 FROM items WHERE items.text = batch_texts.text)) AS stories_in_reserve,
        (SELECT count(*) FROM batch_items CROSS JOIN counted_items AS items ON id = item
            WHERE batch = ?1 AND items.gold IS NOT NULL) AS gold,
        (SELECT count(*) FROM batch_items CROSS JOIN counted_items AS items ON id = item
            WHERE batch = ?1 AND items.gold IS NULL AND kind != 'pair') AS other_items,
        (SELECT count(*) FROM batch_votes WHERE batch = ?1) AS imported_votes""",
        batch.key,
    )
    return found


async def reorder(db: Session) -> None:
    """Brings the queues up to date with the batches' priorities."""
    for queue in ("labels", "unstarted"):
        wanted = f"(SELECT priority FROM main.batch_terms WHERE item = {queue}.item)"
        await db.change(
            f"""UPDATE main.{queue} SET priority = {wanted} WHERE (priority
                OR item IN ({MEMBERS.format("SELECT key FROM main.batches WHERE priority")}))
            AND priority != {wanted}"""
        )


async def enforce(db: Session) -> int:
    """Undoes what withdrawn batches did, and hides withdrawn pairs. Returns how many rows that changed.

    Votes that people gave here stay, hidden with their pairs. Those from a file go.
    """
    changed = await db.change(
        f"""DELETE FROM main.judgments
        WHERE id IN (SELECT judgment FROM main.batch_votes WHERE batch IN {_GONE})
        AND NOT EXISTS (SELECT 1 FROM main.batch_votes WHERE judgment = id AND batch NOT IN {_GONE})"""
    )
    changed += await settle_texts(
        db,
        f"""SELECT text FROM main.batch_texts WHERE batch IN {_GONE}
        UNION SELECT id FROM main.texts WHERE withdrawn""",
    )
    changed += await settle_items(db, f"SELECT item FROM main.batch_items WHERE batch IN {_GONE}")
    by_itself = "SELECT subject FROM main.withdrawals WHERE kind = 'pair' AND lifted = 0"
    hidden = f"""(key IN ({by_itself}) OR (
        SELECT min(batch IN {_GONE}) FROM main.batch_items WHERE item = items.id) IS 1)"""
    return changed + await db.change(
        f"""UPDATE main.items SET withdrawn = NOT withdrawn WHERE withdrawn != {hidden} AND id IN (
            SELECT item FROM main.batch_items WHERE batch IN {_GONE}
            UNION SELECT id FROM main.items WHERE withdrawn
            UNION SELECT id FROM main.items WHERE key IN ({by_itself}))"""
    )


def _first(table: str, value: str, otherwise: str = "NULL") -> str:
    """Of the row `old`: the earliest word of a standing batch on it."""
    return f"""coalesce((SELECT {value} FROM main.batch_{table}s AS said LEFT JOIN main.batches ON key = batch
        WHERE said.{table} = old.id AND batch NOT IN {_GONE} AND {value} IS NOT NULL
        ORDER BY batches.created_at, batch LIMIT 1), {otherwise})"""


async def _settle(db: Session, table: str, ids: str, values: dict[str, str]) -> int:
    columns, wanted = ", ".join(values), ", ".join(values.values())
    return await db.change(
        f"""UPDATE main.{table} AS old SET ({columns}) = ({wanted})
        WHERE id IN ({ids}) AND ({columns}) IS NOT ({wanted})"""
    )


async def settle_texts(db: Session, ids: str) -> int:
    """Makes the stories that the query `ids` gives what their standing batches say."""
    values = {
        "licence": _first("text", f"nullif(said.licence, '{UNKNOWN_LICENCE}')", f"'{UNKNOWN_LICENCE}'"),
        "source": _first("text", "nullif(said.source, '')", "''"),
        "meta": _first("text", "said.meta"),
        "withdrawn": _first("text", "false", "true"),
    }
    # An edit that the engine made here is in no batch, and goes the way of its story.
    made_here = """SELECT edit.id FROM main.texts AS edit CROSS JOIN main.texts AS story
        WHERE edit.original IS NOT NULL AND story.key = edit.original
        AND NOT EXISTS (SELECT 1 FROM main.batch_texts WHERE text = edit.id)"""
    of_story = {name: f"(SELECT {name} FROM main.texts WHERE key = old.original)" for name in values}
    changed = await _settle(db, "texts", f"SELECT * FROM ({ids}) EXCEPT {made_here}", values)
    return changed + await _settle(db, "texts", made_here, of_story)


async def settle_items(db: Session, ids: str) -> int:
    """The same for items. One that no standing batch has keeps what it had."""
    label, meta = (
        _first("item", f"json_extract(said.payload, '$.{name}')") for name in ("source_label", "meta")
    )
    payload = f"""json_patch({_first("item", "said.payload")},
        json_patch('{{}}', json_object('source_label', {label}, 'meta', json({meta}))))"""
    standing = f"SELECT item FROM main.batch_items WHERE item IN ({ids}) AND batch NOT IN {_GONE}"
    gold = _first("item", "said.gold")
    origin = f"iif(origin = '{Origin.GOLD}' AND {gold} IS NULL, '{Origin.IMPORT}', origin)"
    return await _settle(db, "items", standing, {"payload": payload, "gold": gold, "origin": origin})


async def stock(db: Session) -> dict[str, int]:
    """How much there is that is not withdrawn."""
    (found,) = await db.records(
        """SELECT (SELECT count(*) FROM texts WHERE NOT withdrawn) AS stories,
        (SELECT count(*) FROM counted_items) AS pairs,
        (SELECT count(*) FROM counted_items AS items
            CROSS JOIN counted_judgments ON item = items.id) AS votes"""
    )
    return found
