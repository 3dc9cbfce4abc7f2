"""Ties an import's rows to its batch, so that it can be listed, ordered and undone."""

from functools import partial

from bot.store import batches
from bot.store.batches import UNKNOWN_LICENCE, Batch
from bot.store.origins import Origin
from bot.store.session import Session
from bot.store.steps import Step, of, ranges

TABLES = "new_batch", "prior_texts", "prior_items", "shared_votes"
_KEY = "(SELECT key FROM new_batch)"


async def note(db: Session, batch: Batch, *, is_export: bool) -> None:
    """Before the rows are sealed, while it still shows what was here before them."""
    if is_export:  # an old one brings back nothing that was withdrawn
        gone = "SELECT key FROM texts WHERE withdrawn"
        await of(
            f"DELETE FROM new_items WHERE text IN ({gone}) OR key IN (SELECT key FROM items WHERE withdrawn)",
            "DELETE FROM new_votes WHERE item IN (SELECT key FROM items WHERE withdrawn)",
            """DELETE FROM new_votes
            WHERE item IN (SELECT key FROM items WHERE text IN (SELECT id FROM texts WHERE withdrawn))""",
            f"DELETE FROM new_texts WHERE key IN ({gone})",
        )(db)
    await db.change(f"CREATE TEMP TABLE new_batch ({batches.COLUMNS})")
    await db.change(f"INSERT INTO new_batch VALUES ({', '.join('?' * len(batch))})", *batch)
    await of(
        # The licence of some pairs says nothing of a known story that has others, or is kept for others.
        f"""UPDATE new_texts SET licence = '{UNKNOWN_LICENCE}', source = '' WHERE meta IS NULL AND EXISTS (
            SELECT 1 FROM texts WHERE key = new_texts.key AND NOT withdrawn AND (
                SELECT min(items.key IN (SELECT key FROM new_items)) FROM items
                WHERE items.text = texts.id AND NOT items.withdrawn) IS NOT 1)""",
        """CREATE TEMP TABLE prior_texts AS SELECT key, licence, source, meta FROM texts
        WHERE key IN (SELECT key FROM new_texts)
        AND NOT EXISTS (SELECT 1 FROM batch_texts WHERE text = id)""",
        """CREATE TEMP TABLE prior_items AS SELECT key, payload, gold FROM items
        WHERE key IN (SELECT key FROM new_items)
        AND NOT EXISTS (SELECT 1 FROM batch_items WHERE item = id)""",
        # Votes that another batch has brought already.
        """CREATE TEMP TABLE shared_votes AS SELECT old.id FROM new_votes AS new
        CROSS JOIN items ON key = new.item CROSS JOIN judgments AS old
            ON old.item = items.id AND old.player = new.player AND retracted_at IS NULL
        WHERE new.item IN known_items AND EXISTS (SELECT 1 FROM batch_votes WHERE judgment = old.id)""",
    )(db)


async def side_effects(db: Session) -> dict[str, tuple[int, int]]:
    """What the rows do to pairs that are here already, counted as `incoming.seal` counts."""
    before, said = "json_extract(old.payload, '$.meta')", "json_extract(new.payload, '$.meta')"
    (found,) = await db.records(
        f"""SELECT count(*) FILTER (WHERE NOT withdrawn AND {said} IS NOT NULL AND ({before} IS NULL
                OR json_patch({before}, {said}) != {before} AND id IN (
                    SELECT item FROM batch_items WHERE batch = {_KEY}))) AS updated,
            total(iif(withdrawn AND key NOT IN (
                    SELECT subject FROM withdrawals WHERE kind = 'pair' AND NOT lifted),
                (SELECT count(*) FROM counted_judgments WHERE item = old.id), 0)) AS returned
        FROM new_items AS new CROSS JOIN items AS old USING (key)"""
    )
    return {name: (int(count), int(count)) for name, count in found.items()}


async def steps(db: Session) -> tuple[list[Step], list[Step]]:
    """Those before the rows enter, and those after."""

    async def each(table: str, statement: str) -> list[Step]:
        return [of(statement.replace("PIECE", piece)) for piece in await ranges(db, table, "new", "rowid")]

    before = [
        of("INSERT OR REPLACE INTO batches SELECT * FROM new_batch"),
        *await each(
            "prior_texts",
            """INSERT OR IGNORE INTO batch_texts SELECT '', id, new.licence, new.source, new.meta, false
            FROM prior_texts AS new CROSS JOIN texts USING (key) WHERE PIECE""",
        ),
        *await each(
            "prior_items",
            """INSERT OR IGNORE INTO batch_items SELECT '', id, new.payload, new.gold
            FROM prior_items AS new CROSS JOIN items USING (key) WHERE PIECE""",
        ),
    ]
    after: list[Step] = [
        *(partial(_texts, piece) for piece in await ranges(db, "new_texts", "new", "rowid")),
        *(partial(_items, piece) for piece in await ranges(db, "new_items", "new", "rowid")),
    ]
    for table in ("new_votes", "shared_votes"):
        after += await each(
            table,
            f"""INSERT OR IGNORE INTO batch_votes SELECT id, {_KEY}
            FROM {table} AS new CROSS JOIN judgments USING (id) WHERE PIECE""",
        )
    return before, [*after, batches.reorder]


async def _texts(piece: str, db: Session) -> None:
    """A file changes nothing about a story that a player or a pack gave."""
    theirs = f"""texts.origin IN ('{Origin.IMPORT}', '{Origin.GOLD}')
        OR texts.origin = '{Origin.BRIEFS}' AND texts.author IS NULL
        OR texts.created_at = new.created_at
            AND texts.origin NOT IN ('{Origin.OLD_CASE}', '{Origin.PRACTICE}')"""
    rows = f"FROM new_texts AS new CROSS JOIN texts USING (key) WHERE {piece} AND ({theirs})"
    await db.change(
        f"""INSERT INTO batch_texts
        SELECT {_KEY}, id, new.licence, new.source, new.meta, new.meta IS NOT NULL {rows}
        ON CONFLICT DO UPDATE SET licence = iif(licence = '{UNKNOWN_LICENCE}', excluded.licence, licence),
            source = iif(source = '', excluded.source, source), meta = coalesce(excluded.meta, meta),
            alone = max(alone, excluded.alone)"""
    )
    await batches.settle_texts(db, f"SELECT id {rows} AND texts.created_at != new.created_at")


async def _items(piece: str, db: Session) -> None:
    rows = f"FROM new_items AS new CROSS JOIN items USING (key) WHERE {piece}"
    label = "iif(is_gold OR label IS NULL, new.payload, json_set(new.payload, '$.source_label', label))"
    gained = ", ".join(
        f"'{name}', coalesce(json_extract(payload, '$.{name}'), json_extract(excluded.payload, '$.{name}'))"
        for name in ("source_label", "licence", "provenance")
    )
    await db.change(
        f"""INSERT INTO batch_items SELECT {_KEY}, id, {label}, iif(is_gold, label, NULL) {rows}
        ORDER BY new.rowid ON CONFLICT DO UPDATE SET gold = coalesce(gold, excluded.gold),
        payload = json_patch(payload, json_patch(
            '{{}}', json_object(
                'meta', json_extract(excluded.payload, '$.meta'), {gained})))"""
    )
    await batches.settle_items(db, f"SELECT id {rows} AND items.created_at != new.created_at")
