"""An import. Rows gather in temporary tables, which lock nobody out, and then enter in short steps."""

import json
from collections.abc import Iterable, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from bot.corpus.intake import membership, withdrawn
from bot.players import withdrawals
from bot.store import rulings
from bot.store.keys import wording
from bot.store.origins import Origin
from bot.store.session import Row, Session
from bot.store.steps import Step, of, ranges

FRONTEND = "import"  # a worker's name in a file is an account with this front end


class StagedText(NamedTuple):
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
    original: str | None = None
    meta: str | None = None  # only of a story that comes without pairs
    earlier_premises: str | None = None


class StagedItem(NamedTuple):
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
    is_gold: int  # here and below a truth value, as sqlite3 binds a bool slowly
    is_computed: int  # the label came from our own export, so it says nothing new about a known item
    stamp: str | None = None
    fixed_votes: int | None = None


class StagedVote(NamedTuple):
    place: str
    id: str
    item: str
    player: str
    answer: str
    detail: str | None
    asked_at: float | None
    answered_at: float
    is_dated: int
    source: str | None
    stamp: str | None = None
    mode: str | None = None
    guided: int = 0


class StagedPlayer(NamedTuple):
    id: str
    account: str | None
    language: str
    banned: bool


_TABLES: dict[str, Sequence[str]] = {
    "new_texts": (*StagedText._fields, "wording"),
    "new_items": (*StagedItem._fields, "wording"),  # which `withdrawn` fills in, if it must
    "new_votes": StagedVote._fields,
    "new_players": StagedPlayer._fields,
    "new_rulings": ("pair", "answer", "expert", "at"),
}
_STORED_LABEL = "CASE WHEN new.is_gold THEN old.gold ELSE json_extract(old.payload, '$.source_label') END"
# Of the row `new`. An undone vote counts as present, or an old export would bring it back.
# A time at midnight stands for its whole day, which is all that a default export gives.
_UNDONE = """SELECT 1 FROM undone AS old
    WHERE key = +new.item AND old.player = +new.player AND old.answer = new.answer
    AND (NOT is_dated OR old.answered_at - new.answered_at
        BETWEEN -1 AND iif(new.answered_at % 86400 = 0, 86400, 1))"""
_LIVE_ANSWER = """SELECT old.answer FROM items CROSS JOIN judgments AS old ON old.item = items.id
    WHERE key = new.item AND old.player = new.player AND retracted_at IS NULL"""
# The row `new` says what an earlier import left unsaid.
_COMPLETES = f"""texts.key = +new.key AND texts.origin = '{Origin.IMPORT}' AND NOT texts.withdrawn AND (
    texts.licence = 'unknown' AND new.licence != 'unknown' OR texts.source = '' AND new.source != '')"""
_AUTHOR_IS_HERE = "(author IS NULL OR author IN (SELECT id FROM players))"


def story_meta(batch: str, columns: Mapping[str, object]) -> str:
    return json.dumps({"batch": batch, "columns": columns})


async def begin(db: Session) -> dict[str, str]:
    """Returns the player of each worker who was imported before."""
    for table in (*_TABLES, *membership.TABLES):
        await db.change(f"DROP TABLE IF EXISTS temp.{table}")
    for table, columns in _TABLES.items():
        await db.change(f"CREATE TEMP TABLE {table} ({', '.join(columns)})")
    return dict(await db.rows("SELECT account, player FROM accounts WHERE frontend = ?", FRONTEND))


async def gather(
    db: Session,
    texts: Iterable[StagedText],
    items: Iterable[StagedItem],
    votes: Iterable[StagedVote],
    players: Iterable[StagedPlayer],
    decisions: Iterable[tuple[str, str, str, float]] = (),
) -> None:
    told = ((*text, wording(text.premise)) for text in texts)
    for (table, columns), rows in zip(_TABLES.items(), (told, items, votes, players, decisions), strict=True):
        # Columns that are empty throughout are left out, since sqlite3 is slow to bind None.
        cells = zip(columns, zip(*rows, strict=True), strict=False)
        if filled := {name: own for name, own in cells if own.count(None) < len(own)}:
            await db.change_many(
                f"INSERT INTO {table} ({', '.join(filled)}) VALUES ({', '.join('?' * len(filled))})",
                zip(*filled.values(), strict=True),
            )


async def index(db: Session) -> None:
    await db.change("CREATE INDEX temp.new_items_by_key ON new_items (key)")
    await db.change("CREATE INDEX temp.new_votes_by_voter ON new_votes (item, player)")
    await db.change("CREATE INDEX temp.new_items_by_text ON new_items (text)")
    await db.change("DROP TABLE IF EXISTS temp.undone")
    await db.change(
        """CREATE TEMP TABLE undone AS SELECT key, player, answer, answered_at
        FROM judgments CROSS JOIN items ON items.id = item WHERE retracted_at IS NOT NULL"""
    )
    await db.change("CREATE INDEX temp.undone_by_voter ON undone (key, player)")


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


async def _find_rivals(db: Session) -> None:
    """Only votes on these items can meet another of their voter's, so the rest need no looking up."""
    await of(
        "DROP TABLE IF EXISTS temp.repeats",
        "DROP TABLE IF EXISTS temp.known_items",
        """CREATE TEMP TABLE repeats AS SELECT DISTINCT item FROM new_votes
        GROUP BY item, player HAVING count(*) > 1""",
        """CREATE TEMP TABLE known_items AS SELECT key FROM items
        WHERE key IN (SELECT DISTINCT item FROM new_votes)""",
    )(db)


async def drop_conflicts(db: Session) -> list[tuple[str, str, str, str]]:
    """Takes out each row that contradicts an earlier one or the database.

    Returns its place, what it is, what it says, and what was said before.
    """
    await _find_rivals(db)
    labels = await db.rows(
        f"""SELECT * FROM (SELECT rowid, place, 'label', label, coalesce(
            (SELECT {_STORED_LABEL} FROM items AS old
                WHERE old.key = new.key AND NOT is_computed AND NOT old.withdrawn),
            (SELECT label FROM new_items WHERE key = new.key AND label IS NOT NULL ORDER BY rowid)) AS before
        FROM new_items AS new WHERE label IS NOT NULL) WHERE before != label
        -- A known "false" fits either of its classes.
        AND NOT (min(before, label) = 'false' AND max(before, label) IN ('impossible', 'unknown'))"""
    )
    votes = await db.rows(
        f"""SELECT * FROM (SELECT rowid, place, 'vote', answer, coalesce(({_LIVE_ANSWER}),
            (SELECT answer FROM new_votes WHERE item = new.item AND player = new.player ORDER BY rowid)
        ) AS before FROM new_votes AS new
        WHERE item IN (SELECT * FROM known_items UNION SELECT * FROM repeats)
            AND NOT EXISTS ({_UNDONE})) WHERE before != answer ORDER BY 1"""
    )
    for table, rows in (("new_items", labels), ("new_votes", votes)):
        await db.change_many(f"DELETE FROM {table} WHERE rowid = ?", [row[:1] for row in rows])
    return [row[1:] for row in (*labels, *votes)]


async def rival_votes(db: Session, named: bool) -> tuple[list[Row], list[Row]]:
    """The stored votes and the offered ones that could be the same: each its player, item and answer.

    The offered are those of new voters who are `named` in the file, or else have an export's id. The stored
    are on the same items, by imported voters of the other sort.
    """
    offered = f"""FROM new_votes WHERE +player IN (SELECT id FROM new_players
        WHERE (account IS NOT NULL) = {named} AND id NOT IN (SELECT id FROM players))"""
    others = "NOT IN (SELECT player FROM accounts)"
    if not named:
        others = f"IN (SELECT player FROM accounts WHERE frontend = '{FRONTEND}')"
    stored = await db.rows(
        f"""SELECT player, key, answer FROM items CROSS JOIN judgments ON item = items.id
        WHERE key IN (SELECT item {offered} AND item IN known_items)
        AND retracted_at IS NULL AND +player {others}"""
    )
    return stored, await db.rows(f"SELECT player, item, answer {offered}") if stored else []


async def seal(db: Session) -> dict[str, tuple[int, int]]:
    """Settles all that depends on the whole file, so that its rows can enter a few at a time.

    Returns how many stories, items and votes were offered, and how many of them are new. So is an item that
    only gains its first label. "completed" counts the known stories that gain a licence or a source.
    """
    votes = await db.value("SELECT count(*) FROM new_votes")
    await withdrawn.credit(db)
    await of(
        """DELETE FROM new_players WHERE id NOT IN (SELECT player FROM new_votes
            UNION SELECT author FROM new_texts WHERE author IS NOT NULL
            UNION SELECT author FROM new_items WHERE author IS NOT NULL)
        AND id NOT IN (SELECT id FROM players)""",
        "UPDATE new_players SET banned = true WHERE id IN (SELECT id FROM new_players WHERE banned)",
        # Only some of a story's rows may name its author.
        """UPDATE new_texts SET author = told_by
        FROM (SELECT key AS story, max(author) AS told_by FROM new_texts GROUP BY key) WHERE key = story""",
        """UPDATE new_items SET parent = NULL, label = iif(is_computed, NULL, label)
        WHERE key IN (SELECT key FROM items)""",
        f"""DELETE FROM new_votes AS new
        WHERE item IN known_items AND (EXISTS ({_LIVE_ANSWER}) OR EXISTS ({_UNDONE}))""",
        """DELETE FROM new_votes WHERE id IN (SELECT id FROM judgments) OR item IN repeats
        AND rowid NOT IN (SELECT min(rowid) FROM new_votes WHERE item IN repeats GROUP BY item, player)""",
    )(db)
    (counts,) = await db.records(
        f"""SELECT (SELECT count(DISTINCT key) FROM new_texts) AS texts,
        (SELECT count(DISTINCT key) FROM new_texts
            WHERE key NOT IN (SELECT key FROM texts WHERE NOT withdrawn)) AS new_texts,
        (SELECT count(*) FROM new_items) AS items,
        (SELECT count(DISTINCT key) FROM new_items AS new LEFT JOIN items AS old USING (key)
            WHERE old.id IS NULL OR old.withdrawn
            OR label IS NOT NULL AND {_STORED_LABEL} IS NULL) AS new_items,
        (SELECT count(*) FROM new_votes) AS new_votes,
        (SELECT count(DISTINCT texts.key) FROM new_texts AS new, texts WHERE {_COMPLETES}) AS completed"""
    )
    return {
        "stories": (counts["texts"], counts["new_texts"]),
        "items": (counts["items"], counts["new_items"]),
        "votes": (votes, counts["new_votes"]),
        "completed": (counts["completed"],) * 2,
    }


async def steps(db: Session, now: float) -> list[Step]:
    """For sealed rows. Each may be repeated, and passes over a row whose story or player has gone since."""

    async def pieces(table: str) -> list[str]:
        return await ranges(db, table, "new", "rowid")

    players, texts, items = [await pieces(f"new_{name}") for name in ("players", "texts", "items")]
    before, after = await membership.steps(db)
    return [
        *before,
        *(partial(_enter_players, piece, now) for piece in players),
        *(partial(_enter_texts, piece, now) for piece in texts),
        *map(_enter_items, items),
        *map(_link_parents, items),
        *map(_enter_votes, await pieces("new_votes")),
        *(partial(_enter_rulings, piece) for piece in await pieces("new_rulings")),
        *after,
        withdrawals.enforce,
    ]


async def _enter_players(piece: str, now: float, db: Session) -> None:
    await db.change(
        f"""INSERT INTO players (id, language, created_at)
        SELECT id, language, ? FROM new_players AS new WHERE {piece} ON CONFLICT DO NOTHING""",
        now,
    )
    await db.change(
        f"""INSERT INTO accounts SELECT ?, account, id FROM new_players AS new
        WHERE {piece} AND account IS NOT NULL ON CONFLICT DO NOTHING""",
        FRONTEND,
    )
    if banned := await db.rows(f"SELECT 'banned', id, NULL FROM new_players AS new WHERE {piece} AND banned"):
        await withdrawals.adopt(db, banned, now)


async def _enter_texts(piece: str, now: float, db: Session) -> None:
    columns = ", ".join(_TABLES["new_texts"])
    await of(
        f"""INSERT INTO texts ({columns}) SELECT {columns} FROM new_texts WHERE rowid IN (
            SELECT min(rowid) FROM new_texts AS new WHERE {piece} GROUP BY key
        ) AND key NOT IN (SELECT key FROM texts) AND {_AUTHOR_IS_HERE} ORDER BY rowid""",
        f"""UPDATE texts SET licence = iif(texts.licence = 'unknown', new.licence, texts.licence),
            source = iif(texts.source = '', new.source, texts.source)
        FROM new_texts AS new WHERE {piece} AND {_COMPLETES}""",
        # A story's premise is settled once it has pairs: no pack may read it afresh.
        f"""UPDATE texts SET pack = '{FRONTEND}'
        WHERE pack IS NULL AND key IN (SELECT key FROM new_texts AS new WHERE {piece})
        AND EXISTS (SELECT 1 FROM new_items WHERE text = +texts.key)""",
    )(db)
    if hidden := await db.rows(
        f"""SELECT DISTINCT visibility, key, author FROM new_texts AS new
        WHERE {piece} AND visibility != 'public'"""
    ):
        await withdrawals.adopt(db, hidden, now)


def _enter_items(piece: str) -> Step:
    label = f"""FROM new_items AS new
        WHERE {piece} AND old.key = +new.key AND label IS NOT NULL AND {_STORED_LABEL} IS NULL"""
    return of(
        f"""INSERT INTO items
            (key, kind, language, text, payload, origin, author, created_at, stamp, fixed_votes)
        SELECT key, kind, language, (SELECT id FROM texts WHERE key = new.text) AS story, payload, origin,
            author, created_at, stamp, fixed_votes
        FROM new_items AS new WHERE {piece} AND NOT EXISTS (SELECT 1 FROM items WHERE key = new.key)
            AND (text IS NULL OR story IS NOT NULL) AND {_AUTHOR_IS_HERE}
        ORDER BY rowid ON CONFLICT DO NOTHING""",
        f"UPDATE items AS old SET gold = label {label} AND is_gold",
        f"""UPDATE items AS old SET payload = json_set(old.payload, '$.source_label', label)
        {label} AND NOT is_gold""",
    )


def _link_parents(piece: str) -> Step:
    return of(
        f"""UPDATE items AS old SET parent = (SELECT id FROM items WHERE key = new.parent)
        FROM new_items AS new WHERE {piece} AND old.key = +new.key AND new.parent IS NOT NULL"""
    )


def _enter_votes(piece: str) -> Step:
    return of(
        f"""INSERT INTO judgments
            (id, item, player, answer, detail, asked_at, answered_at, revealed_at, stamp, mode, guided)
        SELECT new.id, items.id, player, answer, detail, asked_at, answered_at, answered_at, new.stamp,
            mode, guided
        FROM new_votes AS new CROSS JOIN items ON key = item CROSS JOIN players ON players.id = player
        WHERE {piece} ORDER BY new.rowid ON CONFLICT DO NOTHING"""
    )


async def _enter_rulings(piece: str, db: Session) -> None:
    for ruling in await db.rows(f"SELECT * FROM new_rulings AS new WHERE {piece}"):
        await rulings.restore(db, *ruling)
