"""The union of two databases. Every rule here gives the same corpus in any order, and when repeated."""

import sqlite3
from contextlib import closing
from pathlib import Path

from bot.errors import StoreError
from bot.store import incoming, personal, schema
from bot.store.session import Session

_COUNTED = {"players": "players", "stories": "texts", "items": "items", "votes": "judgments"}
# How to find our row for one that a row of theirs refers to.
_OURS = {
    "players": "coalesce((SELECT ours FROM same_workers WHERE theirs = {0}), {0})",
    "texts": "(SELECT a.id FROM other.texts AS b JOIN main.texts AS a USING (key) WHERE b.id = {0})",
    "items": "(SELECT a.id FROM other.items AS b JOIN main.items AS a USING (key) WHERE b.id = {0})",
}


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


async def sizes(db: Session) -> dict[str, int]:
    return {name: await db.value(f"SELECT count(*) FROM main.{table}") for name, table in _COUNTED.items()}


async def unite(db: Session, other: Path) -> None:
    """Brings in `other`, which has this schema and obeys the same withdrawals. Once a connection."""
    await db.change("ATTACH ? AS other", str(other))
    await db.change("CREATE TEMP TABLE same_workers (theirs TEXT PRIMARY KEY, ours TEXT)")
    await db.change(
        """INSERT INTO same_workers SELECT b.player, a.player
        FROM other.accounts AS b JOIN main.accounts AS a USING (frontend, account) WHERE frontend = ?""",
        incoming.FRONTEND,
    )
    await _players(db)
    await _texts(db)
    await _items(db)
    await _judgments(db)
    await _ledger(db)
    await _rules(db)
    await _copy(db, "accounts")
    await _studies(db)
    await _copy(db, "badges", "DO UPDATE SET at = min(at, excluded.at)")
    await _copy(
        db, "questions", f"DO UPDATE SET spoilt = max(spoilt, excluded.spoilt), {_first('skipped_at')}"
    )


async def _copy(
    db: Session, table: str, conflict: str = "DO NOTHING", where: str = "true", /, **instead: str | None
) -> None:
    """Their rows, with our ids for theirs. `instead` gives a column another value, or none."""
    parents: dict[str, str] = dict(
        await db.rows('SELECT "from", "table" FROM pragma_foreign_key_list(?)', table)
    )
    values = {
        name: instead.get(name, _OURS.get(parents.get(name, ""), "{0}").format(f"theirs.{name}"))
        for (name,) in await db.rows("SELECT name FROM pragma_table_info(?)", table)
    }
    kept = {name: value for name, value in values.items() if value}
    await db.change(
        f"""INSERT INTO main.{table} ({", ".join(kept)}) SELECT {", ".join(kept.values())}
        FROM other.{table} AS theirs WHERE {where} ON CONFLICT {conflict}"""
    )


def _first(column: str) -> str:
    return f"{column} = coalesce(min({column}, excluded.{column}), {column}, excluded.{column})"


def _last(column: str) -> str:
    return f"{column} = coalesce(max({column}, excluded.{column}), {column}, excluded.{column})"


def _theirs_if(condition: str, *columns: str) -> str:
    return ", ".join(f"{name} = iif({condition}, excluded.{name}, {name})" for name in columns)


async def _players(db: Session) -> None:
    fresher = "(excluded.last_day, excluded.streak) > (last_day, streak)"
    taken = "alias_key IN (SELECT alias_key FROM main.players)"
    await _copy(
        db,
        "players",
        f"""DO UPDATE SET {_first("created_at")}, {_first("consented_at")},
            {_theirs_if(fresher, "last_day", "streak")}""",
        id=_OURS["players"].format("theirs.id"),
        points=None,  # the ledger's trigger adds them up
        heard=None,
        alias=f"iif({taken}, NULL, alias)",
        alias_key=f"iif({taken}, NULL, alias_key)",
    )


async def _texts(db: Session) -> None:
    """The first telling is the story, and the others are kept for the day when its author is forgotten."""
    author = _OURS["players"].format("theirs.author")
    for side, teller in (("ours", "ours.author"), ("theirs", author)):
        await db.change(
            f"""INSERT INTO main.tellings
            SELECT ours.id, {teller}, {side}.typed, {side}.origin, {side}.licence, {side}.created_at
            FROM other.texts AS theirs JOIN main.texts AS ours USING (key)
            WHERE {teller} IS NOT NULL AND ours.author IS NOT {author} ON CONFLICT DO NOTHING"""
        )
    earlier = """(excluded.created_at, excluded.typed, coalesce(excluded.author, ''))
        < (created_at, typed, coalesce(author, ''))"""
    read_first = f"iif((pack IS NULL) = (excluded.pack IS NULL), {earlier}, pack IS NULL)"
    await _copy(
        db,
        "texts",
        f"""DO UPDATE SET {_theirs_if(earlier, "created_at", "typed", "origin", "author", "licence")},
            {_theirs_if(earlier, "source")},
            {_theirs_if(read_first, "premise", "pack")}, {_last("openings")}""",
        id=None,
    )
    await _copy(db, "tellings")


async def _items(db: Session) -> None:
    earlier = "(excluded.created_at, excluded.payload) < (created_at, payload)"
    label = "json_extract({}payload, '$.source_label') IS NULL"
    ours, theirs = label.format(""), label.format("excluded.")
    await _copy(
        db,
        "items",
        f"""DO UPDATE SET {_theirs_if(earlier, "created_at", "origin", "author", "stamp")},
            {_first("gold")}, {_first("fixed_votes")}, {_last("trial_votes")},
            {_theirs_if(f"iif(({ours}) = ({theirs}), {earlier}, {ours})", "payload")}""",
        id=None,
        parent=None,
    )
    await db.change(
        f"""UPDATE main.items AS ours SET parent = {_OURS["items"].format("theirs.parent")}
        FROM other.items AS theirs WHERE theirs.key = ours.key AND theirs.parent IS NOT NULL
        AND theirs.created_at = ours.created_at"""
    )


async def _judgments(db: Session) -> None:
    """A retraction wins, and a player's later answer retracts their earlier one."""
    index = await db.value("SELECT sql FROM main.sqlite_master WHERE name = 'one_live_judgment'")
    await db.change("DROP INDEX main.one_live_judgment")
    await _copy(
        db, "judgments", f"DO UPDATE SET {_first('retracted_at')}, {_first('revealed_at')}, {_last('detail')}"
    )
    await db.change(
        """UPDATE main.judgments AS ours SET retracted_at = next FROM (
            SELECT id, lead(answered_at) OVER (PARTITION BY item, player ORDER BY answered_at,
                retracted_at IS NULL, id) AS next FROM main.judgments
        ) AS ordered WHERE ordered.id = ours.id AND next IS NOT NULL AND retracted_at IS NULL"""
    )
    await db.change(index)


async def _rules(db: Session) -> None:
    further = "(excluded.accepted_at IS NOT NULL, excluded.tried_at) > (accepted_at IS NOT NULL, tried_at)"
    await _copy(
        db,
        "rules",
        f"""DO UPDATE SET {", ".join(map(_first, ("taught_at", "accepted_at", "retired_at")))},
            {_last("paid_uses")}, {_theirs_if(further, "tried_at", "verdict", "weights")}""",
    )
    await _copy(db, "rule_forms")


async def _studies(db: Session) -> None:
    """Reminders stay behind with the dialogues: they are a wish made of one bot, perhaps since withdrawn."""
    if clash := await db.row(
        """SELECT study, version FROM main.terms AS ours JOIN other.terms AS theirs
        USING (study, version, language) WHERE ours.text != theirs.text"""
    ):
        raise StoreError(f"The two databases hold different texts as consent {clash[1]} of {clash[0]}.")
    await _copy(db, "terms")
    await _copy(db, "studies", f"DO UPDATE SET {_first('retention_days')}")
    await _copy(db, "consents", f"DO UPDATE SET {_first('accepted_at')}")
    set_later = "(excluded.set_at, excluded.quota) > (set_at, quota)"
    joined_first = "coalesce((excluded.joined_at, excluded.player) < (joined_at, player), player IS NULL)"
    await _copy(
        db,
        "places",
        f"""DO UPDATE SET {_theirs_if(set_later, "quota", "deadline", "set_at")},
            {_theirs_if(joined_first, "player", "joined_at")}, {_first("completed_at")}, {_last("banned")},
            {", ".join(map(_last, ("active_at", "votes", "withdrawn", "of_age", "native_language")))}""",
    )
    await _copy(db, "work", f"DO UPDATE SET {_first('counts')}")
    await db.change(
        """UPDATE main.places SET votes = (SELECT count(*) FROM main.work WHERE place = id AND counts)
        WHERE NOT withdrawn"""
    )
    await personal.keep_only_receipts(db)


async def _ledger(db: Session) -> None:
    """Its rows have no ids. Both sides may have paid for one vote at different times, which counts once."""
    numbered = """SELECT id, player, reason, points > 0 AS gain, coalesce(judgment, at) AS cause,
        row_number() OVER (PARTITION BY player, reason, points > 0, coalesce(judgment, at) ORDER BY id) AS nth
        FROM {}.ledger"""
    await db.change(f"CREATE TEMP TABLE paid AS {numbered.format('main')}")
    await db.change("CREATE INDEX temp.paid_by_cause ON paid (player, cause)")
    await _copy(
        db,
        "ledger",
        "DO NOTHING",
        f"""id IN (SELECT id FROM ({numbered.format("other")}) AS due WHERE NOT EXISTS (
            SELECT 1 FROM paid WHERE (player, cause, reason, gain, nth)
                = (due.player, due.cause, due.reason, due.gain, due.nth)))""",
        id=None,
    )
