"""An import. Rows gather in temporary tables, which lock nobody out, and then enter in a few statements."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from bot.store import withdrawals
from bot.store.origins import Origin
from bot.store.session import Session

FRONTEND = "import"  # a worker's name in a file is an account with this front end


class Text(NamedTuple):
    key: str
    language: str
    typed: str
    premise: str
    origin: str
    author: str | None
    licence: str
    visibility: str
    created_at: float
    source: str = ""


class Item(NamedTuple):
    place: str
    key: str
    kind: str
    language: str
    text: str | None
    payload: str
    origin: str
    author: str | None
    parent: str | None
    created_at: float
    source: str | None  # the table of a bare item
    label: str | None
    is_gold: bool
    is_computed: bool  # the label came from our own export, so it says nothing new about a known item
    stamp: str | None = None
    fixed_votes: int | None = None


class Vote(NamedTuple):
    place: str
    id: str
    item: str
    player: str
    answer: str
    detail: str | None
    asked_at: float | None
    answered_at: float
    is_dated: bool
    source: str | None
    stamp: str | None = None


class Player(NamedTuple):
    id: str
    account: str | None
    language: str
    banned: bool


_TABLES: dict[str, Sequence[str]] = {
    "new_texts": Text._fields,
    "new_items": Item._fields,
    "new_votes": Vote._fields,
    "new_players": Player._fields,
}
_FORGOTTEN = "(SELECT player FROM tombstones)"
_STORED_LABEL = "CASE WHEN new.is_gold THEN old.gold ELSE json_extract(old.payload, '$.source_label') END"
# Of the row `new`. An undone vote counts as present, or an old export would bring it back.
_UNDONE = """SELECT 1 FROM items CROSS JOIN judgments AS old ON old.item = items.id
    WHERE key = new.item AND +old.player = new.player AND old.answer = new.answer AND retracted_at IS NOT NULL
    AND (NOT is_dated OR old.answered_at - new.answered_at
        BETWEEN -1 AND iif(new.answered_at % 86400 = 0, 86400, 1))"""
_LIVE_ANSWER = """SELECT old.answer FROM items CROSS JOIN judgments AS old ON old.item = items.id
    WHERE key = new.item AND old.player = new.player AND retracted_at IS NULL"""


async def begin(db: Session) -> dict[str, str]:
    """Returns the player of each worker who was imported before."""
    for table, columns in _TABLES.items():
        await db.change(f"DROP TABLE IF EXISTS temp.{table}")
        await db.change(f"CREATE TEMP TABLE {table} ({', '.join(columns)})")
    return dict(await db.rows("SELECT account, player FROM accounts WHERE frontend = ?", FRONTEND))


async def gather(
    db: Session,
    texts: Iterable[Text],
    items: Iterable[Item],
    votes: Iterable[Vote],
    players: Iterable[Player],
) -> None:
    for (table, columns), rows in zip(_TABLES.items(), (texts, items, votes, players), strict=True):
        await db.change_many(f"INSERT INTO {table} VALUES ({', '.join('?' * len(columns))})", rows)


async def index(db: Session) -> None:
    await db.change("CREATE INDEX temp.new_items_by_key ON new_items (key)")
    await db.change("CREATE INDEX temp.new_votes_by_voter ON new_votes (item, player)")


async def point_at_known_items(db: Session, kind: str, keys: Iterable[tuple[str, str]]) -> None:
    """A bare item may be named by the id of a pair here. `keys` has each such id, and its bare key."""
    for name, bare in keys:
        if await db.value("SELECT 1 FROM items WHERE key = ? AND kind = ?", name, kind):
            await db.change("UPDATE new_votes SET item = ?, source = '' WHERE item = ?", name, bare)
            await db.change("UPDATE new_items SET key = ?, source = '' WHERE key = ?", name, bare)


async def bare_labels(db: Session) -> list[tuple[str, str, str]]:
    """Each table's different labels, each with its first place. The table '' stands for pairs."""
    rows = await db.rows(
        """SELECT source, answer, place, min(rowid) FROM new_votes WHERE source IS NOT NULL GROUP BY 1, 2
        UNION ALL SELECT source, label, place, min(rowid) FROM new_items
        WHERE source IS NOT NULL AND label IS NOT NULL GROUP BY 1, 2"""
    )
    return [row[:3] for row in rows]


async def relabel(db: Session, source: str, said: str, answer: str, detail: str | None) -> None:
    await db.change(
        "UPDATE new_votes SET answer = ?, detail = coalesce(?, detail) WHERE source = ? AND answer = ?",
        *(answer, detail, source, said),
    )
    await db.change("UPDATE new_items SET label = ? WHERE source = ? AND label = ?", answer, source, said)


async def drop_forgotten(db: Session) -> int:
    """Returns how many stories, items and votes were a forgotten player's, or rested on theirs."""
    stories = f"""SELECT key FROM new_texts GROUP BY key HAVING max(author IN {_FORGOTTEN})
        OR max(author) IS NULL AND max(source) = '' AND key IN erased
            AND key NOT IN (SELECT key FROM texts)"""
    theirs = f"""author IN {_FORGOTTEN} OR text IN ({stories})
        OR author IS NULL AND origin != '{Origin.ENGINE}' AND key IN erased"""
    dropped = await db.change(
        f"""DELETE FROM new_votes
        WHERE player IN {_FORGOTTEN} OR item IN (SELECT key FROM new_items WHERE {theirs})"""
    )
    dropped += await db.change(f"DELETE FROM new_items WHERE {theirs}")
    await db.change(f"DELETE FROM new_players WHERE id IN {_FORGOTTEN}")
    return dropped + await db.change(f"DELETE FROM new_texts WHERE key IN ({stories})")


async def drop_conflicts(db: Session) -> list[tuple[str, str, str, str]]:
    """Takes out each row that contradicts an earlier one or the database.

    Returns its place, what it is, what it says, and what was said before.
    """
    labels = await db.rows(
        f"""SELECT * FROM (SELECT rowid, place, 'label', label, coalesce(
            (SELECT {_STORED_LABEL} FROM items AS old WHERE old.key = new.key AND NOT is_computed),
            (SELECT label FROM new_items WHERE key = new.key AND label IS NOT NULL ORDER BY rowid)) AS before
        FROM new_items AS new WHERE label IS NOT NULL) WHERE before != label"""
    )
    votes = await db.rows(
        f"""SELECT * FROM (SELECT rowid, place, 'vote', answer, coalesce(({_LIVE_ANSWER}),
            (SELECT answer FROM new_votes WHERE item = new.item AND player = new.player ORDER BY rowid)
        ) AS before FROM new_votes AS new WHERE NOT EXISTS ({_UNDONE})) WHERE before != answer"""
    )
    for table, rows in (("new_items", labels), ("new_votes", votes)):
        await db.change_many(f"DELETE FROM {table} WHERE rowid = ?", [row[:1] for row in rows])
    return [row[1:] for row in (*labels, *votes)]


async def enter(db: Session, now: float) -> dict[str, tuple[int, int]]:
    """Returns how many stories, items and votes were offered, and how many of them were new.

    "completed" counts the known stories that gained a licence or a source.
    """
    await db.change(
        """INSERT INTO players (id, language, created_at, banned_at)
        SELECT id, language, ?1, iif(max(banned), ?1, NULL) FROM new_players AS new
        WHERE id IN (SELECT player FROM new_votes UNION SELECT author FROM new_texts
            UNION SELECT author FROM new_items)
        GROUP BY id ON CONFLICT DO NOTHING""",
        now,
    )
    await db.change(
        """INSERT INTO accounts SELECT ?, account, id FROM new_players JOIN players USING (id)
        WHERE account IS NOT NULL ON CONFLICT DO NOTHING""",
        FRONTEND,
    )
    completed = await _complete_texts(db)
    added = {
        "stories": await _enter_texts(db),
        "items": await _enter_items(db),
        "votes": await db.change(
            f"""INSERT INTO judgments
                (id, item, player, answer, detail, asked_at, answered_at, revealed_at, stamp)
            SELECT new.id, items.id, player, answer, detail, asked_at, answered_at, answered_at, new.stamp
            FROM new_votes AS new CROSS JOIN items ON key = item
            WHERE NOT EXISTS ({_UNDONE}) ORDER BY new.rowid ON CONFLICT DO NOTHING"""
        ),
    }
    withdrawn = await db.rows(
        """SELECT visibility, key, author FROM new_texts WHERE visibility != 'public'
        UNION SELECT 'banned', id, NULL FROM new_players WHERE banned"""
    )
    await withdrawals.adopt(db, withdrawn, now)
    offered = {
        "stories": await db.value("SELECT count(DISTINCT key) FROM new_texts"),
        "items": await db.value("SELECT count(*) FROM new_items"),
        "votes": await db.value("SELECT count(*) FROM new_votes"),
    }
    return {name: (offered[name], added[name]) for name in added} | {"completed": (completed, completed)}


async def _complete_texts(db: Session) -> int:
    """Fills in what an earlier import left unsaid."""
    return await db.change(
        """UPDATE texts SET licence = iif(texts.licence = 'unknown', new.licence, texts.licence),
            source = iif(texts.source = '', new.source, texts.source)
        FROM new_texts AS new WHERE new.key = texts.key AND texts.origin = ? AND (
            texts.licence = 'unknown' AND new.licence != 'unknown' OR texts.source = '' AND new.source != ''
        )""",
        Origin.IMPORT,
    )


async def _enter_texts(db: Session) -> int:
    columns = ", ".join(Text._fields)
    # Only some of a story's rows may name its author.
    return await db.change(
        f"""INSERT INTO texts ({columns})
        SELECT {columns.replace("author", "told_by")}
        FROM (SELECT min(rowid) AS first, max(author) AS told_by FROM new_texts GROUP BY key)
        CROSS JOIN new_texts ON new_texts.rowid = first WHERE true ORDER BY first ON CONFLICT DO NOTHING"""
    )


async def _enter_items(db: Session) -> int:
    """An item that only gains its first label counts as new."""
    label = """UPDATE items AS old SET {} FROM new_items AS new WHERE old.key = new.key AND label IS NOT NULL
        AND {} AND (old.id > ?1 OR NOT is_computed) RETURNING id > ?1"""
    last = await db.value("SELECT coalesce(max(id), 0) FROM items")
    added = await db.change(
        """INSERT INTO items
            (key, kind, language, text, payload, origin, author, created_at, stamp, fixed_votes)
        SELECT key, kind, language, (SELECT id FROM texts WHERE key = new.text), payload, origin, author,
            created_at, stamp, fixed_votes
        FROM new_items AS new WHERE NOT EXISTS (SELECT 1 FROM items WHERE key = new.key)
        ORDER BY rowid ON CONFLICT DO NOTHING"""
    )
    for change, condition in (
        ("gold = label", "is_gold"),
        ("payload = json_set(old.payload, '$.source_label', label)", "NOT is_gold"),
    ):
        rows = db.stream(label.format(change, f"{condition} AND {_STORED_LABEL} IS NULL"), last)
        added += sum([not is_new async for (is_new,) in rows])
    await db.change(
        """UPDATE items AS old SET parent = (SELECT id FROM items WHERE key = new.parent)
        FROM new_items AS new WHERE old.key = new.key AND new.parent IS NOT NULL AND old.id > ?""",
        last,
    )
    # A story's premise is settled once it has pairs: no pack may read it afresh.
    await db.change(
        "UPDATE texts SET pack = ? WHERE pack IS NULL AND key IN (SELECT text FROM new_items)", FRONTEND
    )
    return added
