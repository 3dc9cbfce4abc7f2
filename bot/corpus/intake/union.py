"""The union of two databases. Every rule here gives the same corpus in any order, and when repeated."""

import sqlite3
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path

from bot.corpus.intake import incoming
from bot.errors import StoreError
from bot.players import personal, withdrawals
from bot.store import batches, schema
from bot.store.session import Row, Session
from bot.store.steps import Step, of, ranges

_SAME_PLAYER = "coalesce((SELECT ours FROM same_workers WHERE theirs = {0}), {0})"
# How to find our row for one that a row of theirs refers to. The game may have deleted it meanwhile.
_OURS = {
    "players": f"(SELECT id FROM main.players WHERE id = {_SAME_PLAYER})",
    "texts": "(SELECT a.id FROM other.texts AS b JOIN main.texts AS a USING (key) WHERE b.id = {0})",
    "items": "(SELECT a.id FROM other.items AS b JOIN main.items AS a USING (key) WHERE b.id = {0})",
} | {name: f"(SELECT id FROM main.{name} WHERE id = {{0}})" for name in ("judgments", "places", "rules")}


def copy(original: Path, target: Path) -> None:
    """A merge upgrades and prunes a copy, so the other database stays as it is."""
    if not original.is_file():
        raise StoreError(f"There is no database at {original}.")
    try:
        with closing(sqlite3.connect(f"{original.absolute().as_uri()}?mode=ro", uri=True)) as connection:
            if connection.execute("PRAGMA application_id").fetchone()[0] != schema.APPLICATION_ID:
                raise StoreError(f"{original} is not a Watsonson database.")
            connection.execute("VACUUM INTO ?", (str(target),))
    except sqlite3.Error as error:
        raise StoreError(f"Cannot read the database {original}: {error}.") from error


async def inspect(db: Session, other: Path) -> dict[str, int]:
    """Refuses what could not be united. Returns how much is new, and how many players it erases here."""
    await db.change("ATTACH ? AS other", str(other))
    if clash := await db.row(
        """SELECT study, version FROM main.terms AS ours JOIN other.terms AS theirs
        USING (study, version, language) WHERE ours.text != theirs.text"""
    ):
        raise StoreError(f"The two databases hold different texts as consent {clash[1]} of {clash[0]}.")
    await _match_workers(db)
    (counts,) = await db.records(
        f"""SELECT (SELECT count(*) FROM other.players AS theirs
            WHERE {_OURS["players"].format("theirs.id")} IS NULL) AS players,
        (SELECT count(*) FROM other.texts WHERE key NOT IN (SELECT key FROM main.texts)) AS stories,
        (SELECT count(*) FROM other.items WHERE key NOT IN (SELECT key FROM main.items)) AS items,
        (SELECT count(*) FROM other.judgments AS theirs WHERE id NOT IN (SELECT id FROM main.judgments)
            AND NOT EXISTS (SELECT 1 FROM main.judgments WHERE item = {_OURS["items"].format("theirs.item")}
                AND player = {_SAME_PLAYER.format("theirs.player")} AND answer = theirs.answer
                AND retracted_at IS NULL)) AS votes,
        (SELECT count(*) FROM main.players WHERE id IN (SELECT player FROM other.tombstones)) AS erased"""
    )
    return counts


async def rival_votes(db: Session, named: bool) -> tuple[list[Row], list[Row]]:
    """As for an import: those of their new voters of one sort, and those of our voters of the other."""

    def votes(side: str, has_names: bool) -> str:
        sort = f"NOT IN (SELECT player FROM {side}.accounts)"
        if has_names:
            sort = f"IN (SELECT player FROM {side}.accounts WHERE frontend = '{incoming.FRONTEND}')"
        return f"""SELECT player, key, answer FROM {side}.judgments CROSS JOIN {side}.items ON items.id = item
            WHERE retracted_at IS NULL AND player IN (SELECT id FROM {side}.players WHERE id {sort})"""

    stored = await db.rows(f"{votes('main', not named)} AND key IN (SELECT key FROM other.items)")
    offered = f"""{votes("other", named)}
        AND +player NOT IN (SELECT id FROM main.players UNION SELECT theirs FROM same_workers)"""
    return stored, await db.rows(offered) if stored else []


async def steps(db: Session) -> list[Step]:
    """They bring in the attached `other`, which has this schema and obeys the same withdrawals."""
    await _match_workers(db)
    return [
        *await _players(db),
        *await _copy(db, "accounts"),
        withdrawals.refresh_bans,
        *await _before_batches(db, "main"),
        *await _texts(db),
        *await _items(db),
        *await _judgments(db),
        *await _batches(db),
        *await _ledger(db),
        *await _rules(db),
        *await _studies(db),
        *await _copy(db, "badges", "DO UPDATE SET at = min(at, excluded.at)"),
        *await _copy(
            db, "questions", f"DO UPDATE SET spoilt = max(spoilt, excluded.spoilt), {_first('skipped_at')}"
        ),
    ]


async def _match_workers(db: Session) -> None:
    await db.change("CREATE TEMP TABLE same_workers (theirs TEXT PRIMARY KEY, ours TEXT)")
    await db.change(
        """INSERT INTO same_workers SELECT b.player, a.player
        FROM other.accounts AS b JOIN main.accounts AS a USING (frontend, account) WHERE frontend = ?""",
        incoming.FRONTEND,
    )


async def _pieces(db: Session, table: str) -> list[str]:
    """Conditions on the row `theirs`, in the order in which the table is stored."""
    sql = "SELECT sql LIKE '%WITHOUT ROWID' FROM other.sqlite_master WHERE name = ?"
    key = await db.rows("SELECT name FROM pragma_table_info(?) WHERE pk ORDER BY pk", table)
    columns = [name for (name,) in key] if await db.value(sql, table) else ["rowid"]
    return await ranges(db, f"other.{table}", "theirs", *columns)


async def _their_rows(db: Session, table: str, **instead: str | None) -> str:
    """An INSERT from after its table's name to within its WHERE. It puts our ids for theirs.

    `instead` gives a column another value, or none.
    """
    keys = await db.rows('SELECT "from", "table", on_delete FROM pragma_foreign_key_list(?)', table)
    parents = {name: parent for name, parent, _ in keys}
    values = {
        name: instead.get(name, _OURS.get(parents.get(name, ""), "{0}").format(f"theirs.{name}"))
        for (name,) in await db.rows("SELECT name FROM pragma_table_info(?)", table)
    }
    kept = {name: value for name, value in values.items() if value}
    owned = [
        f"(theirs.{name} IS NULL OR {kept[name]} IS NOT NULL)" for name, _, rule in keys if rule == "CASCADE"
    ]
    return f"""({", ".join(kept)}) SELECT {", ".join(kept.values())}
        FROM other.{table} AS theirs WHERE {" AND ".join(owned) or "true"}"""


async def _copy(
    db: Session, table: str, conflict: str = "DO NOTHING", first: Sequence[str] = (), /, **instead: str | None
) -> list[Step]:
    """Each piece comes after the statements `first`, which end within a WHERE on `theirs`."""
    rows = await _their_rows(db, table, **instead)
    return [
        of(
            *(f"{statement} AND {piece}" for statement in first),
            f"INSERT INTO main.{table} {rows} AND {piece} ON CONFLICT {conflict}",
        )
        for piece in await _pieces(db, table)
    ]


def _first(column: str) -> str:
    return f"{column} = coalesce(min({column}, excluded.{column}), {column}, excluded.{column})"


def _last(column: str) -> str:
    return f"{column} = coalesce(max({column}, excluded.{column}), {column}, excluded.{column})"


def _theirs_if(condition: str, *columns: str) -> str:
    return ", ".join(f"{name} = iif({condition}, excluded.{name}, {name})" for name in columns)


async def _players(db: Session) -> list[Step]:
    fresher = "(excluded.last_day, excluded.streak) > (last_day, streak)"
    taken = "alias_key IN (SELECT alias_key FROM main.players)"
    return await _copy(
        db,
        "players",
        f"""DO UPDATE SET {_first("created_at")}, {_first("consented_at")},
            {_theirs_if("trust = 'new' OR excluded.trust = 'given'", "trust")},
            {_theirs_if(fresher, "last_day", "streak")}""",
        id=_SAME_PLAYER.format("theirs.id"),
        points=None,  # the ledger's trigger adds them up
        vote_count=None,  # as do the judgments'
        heard=None,
        alias=f"iif({taken}, NULL, alias)",
        alias_key=f"iif({taken}, NULL, alias_key)",
    )


async def _texts(db: Session) -> list[Step]:
    """The first telling is the story, and the others are kept for the day when its author is forgotten."""
    author = _OURS["players"].format("theirs.author")
    tellings = [
        f"""INSERT OR IGNORE INTO main.tellings
        SELECT ours.id, {teller}, {side}.typed, {side}.origin, {side}.licence, {side}.created_at
        FROM other.texts AS theirs CROSS JOIN main.texts AS ours USING (key)
        WHERE {teller} IS NOT NULL AND ours.author IS NOT {author}"""
        for side, teller in (("ours", "ours.author"), ("theirs", author))
    ]
    earlier = """(excluded.created_at, excluded.typed, coalesce(excluded.author, ''))
        < (created_at, typed, coalesce(author, ''))"""
    read_first = f"iif((pack IS NULL) = (excluded.pack IS NULL), {earlier}, pack IS NULL)"
    # Whether theirs was mended more often. Null if neither was.
    times = "coalesce(json_array_length({0}earlier_premises), 0), {0}premise"
    mended = f"""iif(coalesce(earlier_premises, excluded.earlier_premises) IS NULL, NULL,
        ({times.format("excluded.")}) > ({times.format("")}))"""
    texts = await _copy(
        db,
        "texts",
        f"""DO UPDATE SET {_theirs_if(earlier, "created_at", "origin", "author", "licence")},
            {_theirs_if(f"coalesce({mended}, {earlier})", "typed")}, {_theirs_if(mended, "earlier_premises")},
            {_theirs_if(earlier, "source", "meta")},
            {_theirs_if(f"coalesce({mended}, {read_first})", "premise")},
            {_theirs_if(read_first, "pack")}, {_last("openings")}""",
        tellings,
        id=None,
    )
    return [*texts, *await _copy(db, "tellings")]


async def _items(db: Session) -> list[Step]:
    earlier = "(excluded.created_at, excluded.payload) < (created_at, payload)"
    label = "json_extract({}payload, '$.source_label') IS NULL"
    ours, theirs = label.format(""), label.format("excluded.")
    items = await _copy(
        db,
        "items",
        f"""DO UPDATE SET {_theirs_if(earlier, "created_at", "origin", "author", "stamp")},
            {_first("gold")}, {_first("fixed_votes")}, {_last("trial_votes")},
            {_theirs_if(f"iif(({ours}) = ({theirs}), {earlier}, {ours})", "payload")}""",
        id=None,
        parent=None,
    )
    parents = f"""UPDATE main.items AS ours SET parent = {_OURS["items"].format("theirs.parent")}
        FROM other.items AS theirs WHERE +theirs.key = ours.key AND +theirs.parent IS NOT NULL
        AND theirs.created_at = ours.created_at"""
    return [*items, *(of(f"{parents} AND {piece}") for piece in await _pieces(db, "items"))]


async def _judgments(db: Session) -> list[Step]:
    """A retraction wins, and a player's later answer retracts their earlier one.

    The two sides' votes meet in a table of their own, since ours allows only one live answer at a time.
    """
    await db.change("CREATE TEMP TABLE votes AS SELECT * FROM main.judgments WHERE false")
    await db.change("CREATE UNIQUE INDEX temp.votes_by_id ON votes (id)")
    rows = await _their_rows(db, "judgments")
    same = f"""ON CONFLICT (id) DO UPDATE
        SET {_first("retracted_at")}, {_first("revealed_at")}, {_last("detail")}"""
    return [
        of(
            "DELETE FROM temp.votes",
            f"INSERT INTO temp.votes {rows} AND {piece}",
            f"""INSERT INTO temp.votes SELECT * FROM main.judgments
            WHERE item IN (SELECT item FROM temp.votes)
            AND (+item, +player) IN (SELECT item, player FROM temp.votes) {same}""",
            """UPDATE temp.votes SET retracted_at = next FROM (
                SELECT id, lead(answered_at) OVER (PARTITION BY item, player ORDER BY answered_at,
                    retracted_at IS NULL, id) AS next FROM temp.votes
            ) AS ordered WHERE ordered.id = votes.id AND next IS NOT NULL AND retracted_at IS NULL""",
            """UPDATE main.judgments AS ours SET retracted_at = votes.retracted_at FROM temp.votes
            WHERE ours.id = +votes.id AND votes.retracted_at IS NOT NULL""",
            f"INSERT INTO main.judgments SELECT * FROM temp.votes WHERE true ORDER BY rowid {same}",
        )
        for piece in await _pieces(db, "judgments")
    ]


async def _before_batches(db: Session, side: str) -> list[Step]:
    """What this side had without a batch stays, when the other side's batch of it is withdrawn."""
    own, rest, rest_side = ("ours", "theirs", "other") if side == "main" else ("theirs", "ours", "main")
    said = {"text": "{0}.licence, {0}.source, {0}.meta, false", "item": "{0}.payload, {0}.gold"}
    # A row that an interrupted run of this merge has copied is not our own.
    is_own = "ours.created_at != theirs.created_at" if side == "main" else "true"
    return [
        of(
            f"""INSERT OR IGNORE INTO main.batch_{row}s SELECT '', ours.id, {values.format(own)}
            FROM other.{row}s AS theirs CROSS JOIN main.{row}s AS ours USING (key) WHERE {piece} AND {is_own}
            AND NOT EXISTS (SELECT 1 FROM {side}.batch_{row}s WHERE {row} = {own}.id)
            AND EXISTS (SELECT 1 FROM {rest_side}.batch_{row}s WHERE {row} = {rest}.id)"""
        )
        for row, values in said.items()
        for piece in await _pieces(db, f"{row}s")
    ]


async def _batches(db: Session) -> list[Step]:
    terms = "revision", "paused", "priority", "votes", "description"
    later = f"({', '.join(f'excluded.{name}' for name in terms)}) > ({', '.join(terms)})"
    earlier = "(excluded.created_at, excluded.name) < (created_at, name)"
    return [
        *await _copy(
            db,
            "batches",
            f"""DO UPDATE SET {_theirs_if(later, *terms)},
            {_theirs_if(earlier, "created_at", "name", "source", "licence")}""",
        ),
        *await _before_batches(db, "other"),
        *await _copy(db, "batch_texts"),
        *await _copy(db, "batch_items"),
        *await _copy(db, "batch_votes"),
        *await _copy(
            db,
            "gold_corrections",
            """DO UPDATE SET answer = excluded.answer, revision = excluded.revision
            WHERE (excluded.revision, excluded.answer) > (revision, answer)""",
        ),
        batches.reorder,
    ]


async def _rules(db: Session) -> list[Step]:
    further = "(excluded.accepted_at IS NOT NULL, excluded.tried_at) > (accepted_at IS NOT NULL, tried_at)"
    rules = await _copy(
        db,
        "rules",
        f"""DO UPDATE SET {", ".join(map(_first, ("taught_at", "accepted_at", "retired_at")))},
            {_last("paid_uses")}, {_theirs_if(further, "tried_at", "verdict", "weights")}""",
    )
    return [*rules, *await _copy(db, "rule_forms")]


async def _studies(db: Session) -> list[Step]:
    """Reminders stay behind with the dialogues: they are a wish made of one bot, perhaps since withdrawn."""
    set_later = "(excluded.set_at, excluded.quota) > (set_at, quota)"
    further = "(excluded.answered, excluded.correct, excluded.language) > (answered, correct, language)"
    joined_first = "coalesce((excluded.joined_at, excluded.player) < (joined_at, player), player IS NULL)"
    return [
        *await _copy(db, "terms"),
        *await _copy(db, "studies", f"DO UPDATE SET {_first('retention_days')}"),
        *await _copy(db, "consents", f"DO UPDATE SET {_first('accepted_at')}"),
        *await _copy(
            db,
            "places",
            f"""DO UPDATE SET {_theirs_if(set_later, "quota", "deadline", "set_at")},
            {_theirs_if(joined_first, "player", "joined_at")}, {_first("completed_at")}, {_last("banned")},
            {", ".join(map(_last, ("active_at", "votes", "withdrawn", "of_age", "native_language")))}""",
        ),
        *await _copy(
            db,
            "briefings",
            f"""DO UPDATE SET {_last("passed")},
            {_theirs_if(further, "answered", "correct", "language")}""",
        ),
        *await _copy(db, "work", f"DO UPDATE SET {_first('counts')}"),
        of(
            """UPDATE main.places SET votes = (SELECT count(*) FROM main.work WHERE place = id AND counts)
            WHERE NOT withdrawn"""
        ),
        personal.keep_only_receipts,
    ]


async def _ledger(db: Session) -> list[Step]:
    """Its rows have no ids. Both sides may have paid for one vote at different times, which counts once.

    So their nth row for a cause comes in unless we have n. A step has all of a player's rows.
    """
    numbered = """SELECT id, player, reason, points > 0 AS gain, coalesce(judgment, at) AS cause,
        row_number() OVER (PARTITION BY player, reason, points > 0, coalesce(judgment, at) ORDER BY id) AS nth
        FROM {}.ledger AS theirs WHERE {}"""
    await db.change(f"CREATE TEMP TABLE paid AS {numbered.format('main', 'false')}")
    await db.change("CREATE INDEX temp.paid_by_cause ON paid (player, cause)")
    rows = await _their_rows(db, "ledger", id=None)
    theirs = "player IN (SELECT player FROM other.ledger AS theirs WHERE {})"
    return [
        of(
            "DELETE FROM temp.paid",
            f"INSERT INTO temp.paid {numbered.format('main', theirs.format(piece))}",
            f"""INSERT INTO main.ledger {rows} AND id IN (
                SELECT id FROM ({numbered.format("other", piece)}) AS due WHERE NOT EXISTS (
                    SELECT 1 FROM paid WHERE (player, cause, reason, gain, nth)
                        = (due.player, due.cause, due.reason, due.gain, due.nth)))""",
        )
        for piece in await ranges(db, "other.ledger", "theirs", "player")
    ]
