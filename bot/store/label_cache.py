"""The game's cache of the label model and of each item's label."""

import json
from collections.abc import AsyncIterator, Iterable, Mapping, Sequence
from typing import NamedTuple

from bot.store.batches import PRIORITY
from bot.store.items import NEEDS, Needs
from bot.store.judgments import BALLOT
from bot.store.origins import Origin
from bot.store.session import Session
from bot.store.sql import AMONG, BANNED


class Cached(NamedTuple):
    answer: str | None
    votes: int
    open: bool
    place: float
    settled: str | None = None
    firm: bool = False
    dissent: float = 0  # while it is unsettled, the share of its votes that are against the commonest answer


class Voted(NamedTuple):
    id: int
    gold: str | None
    needs: Needs
    cached: Cached | None
    ballots: list[tuple[str, str, str]]


_CACHED = ", ".join(Cached._fields)
_SAVED = f"{_CACHED}, priority, writer"
_ANEW = ", ".join(f"excluded.{name}" for name in _SAVED.split(", "))


async def model(db: Session, kind: str, players: Iterable[str]) -> tuple[str | None, dict[str, str]]:
    """As JSON: the classes' shares, or None before the first fit, and these players' records."""
    rows = await db.rows(
        """SELECT player, record FROM json_each(?2) CROSS JOIN reliabilities ON player = value AND kind = ?1
        UNION ALL SELECT NULL, shares FROM crowds WHERE kind = ?1""",
        *(kind, json.dumps(list(players))),
    )
    records: dict[str | None, str] = dict(rows)
    return records.get(None), {player: record for player, record in records.items() if player}


async def in_blocs(db: Session, kind: str) -> list[tuple[int, str]]:
    """Each member of a bloc, after its number."""
    return await db.rows(
        f"""SELECT json_extract(record, '$[3]') AS bloc, player FROM reliabilities INDEXED BY voters_in_blocs
        WHERE kind = ? AND bloc > 0 AND player NOT IN {BANNED} ORDER BY 1, 2""",
        kind,
    )


async def save_crowd(db: Session, kind: str, shares: Sequence[float], rule: str, arrival: int) -> None:
    await db.change(
        "INSERT OR REPLACE INTO crowds VALUES (?, ?, ?, ?)",
        *(kind, json.dumps(shares), rule, arrival),
    )


async def save_records(db: Session, kind: str, found: Mapping[str, object]) -> None:
    """A player who has been forgotten meanwhile gets none."""
    await db.change_many(
        "INSERT OR REPLACE INTO reliabilities SELECT id, ?, ? FROM players WHERE id = ?",
        [(kind, json.dumps(record), player) for player, record in found.items()],
    )


async def save(db: Session, labels: Mapping[int, Cached]) -> None:
    await db.change_many(
        f"""INSERT INTO labels (item, kind, language, {_SAVED})
        SELECT id, kind, language, ?, ?, ?, ?, ?, ?, ?, {PRIORITY},
            coalesce(author, (SELECT author FROM texts WHERE id = items.text), '')
        FROM items WHERE id = ? AND gold IS NULL
        ON CONFLICT DO UPDATE SET ({_SAVED}) = ({_ANEW}), lent_until = 0""",
        [(*label, item) for item, label in labels.items()],
    )


async def get(db: Session, item: int) -> Cached | None:
    row = await db.row(f"SELECT {_CACHED} FROM labels WHERE item = ?", item)
    return Cached(*row) if row else None


async def labelled(db: Session, items: Iterable[int]) -> list[int]:
    rows = await db.rows(f"SELECT item FROM labels WHERE item {AMONG}", json.dumps(list(items)))
    return [item for (item,) in rows]


async def last_arrival(db: Session) -> int:
    return int(await db.value("SELECT coalesce(max(rowid), 0) FROM judgments"))


async def fitted_through(db: Session, kind: str) -> int:
    return int(await db.value("SELECT arrival FROM crowds WHERE kind = ?", kind) or 0)


async def has_other_rule(db: Session, kind: str, rule: str) -> bool:
    return bool(await db.value("SELECT 1 FROM crowds WHERE kind = ? AND rule != ?", kind, rule))


async def outdate(db: Session) -> None:
    """Every vote then counts as new towards the next refit."""
    await db.change("UPDATE crowds SET arrival = 0")


async def discredit(db: Session) -> None:
    """Makes a refit due, however few votes there are."""
    await db.change("UPDATE crowds SET rule = ''")


async def drop_voted_by(db: Session, player: str) -> None:
    """Before an erasure outside the game, after which nothing would lead a refit to these labels."""
    await db.change("DELETE FROM labels WHERE item IN (SELECT item FROM judgments WHERE player = ?)", player)


async def has_unlabelled(db: Session, kind: str, after: int) -> bool:
    """Whether votes have come that the game did not take: imported or merged ones."""
    return bool(
        await db.value(
            """SELECT 1 FROM counted_items AS items
            WHERE id IN (SELECT item FROM judgments WHERE rowid > ?) AND +kind = ? AND gold IS NULL
            AND coalesce((SELECT votes FROM labels WHERE item = items.id), 0)
                != (SELECT count(*) FROM counted_judgments WHERE item = items.id) LIMIT 1""",
            *(after, kind),
        )
    )


async def ballots(db: Session, kind: str) -> AsyncIterator[Voted]:
    """Each item with votes that count, or with a label from votes that have gone. Practice is no test."""
    rows = db.stream(
        f"""SELECT id, gold, {NEEDS}, {_CACHED}, (
            SELECT json_group_array(json(ballot)) FROM (
                SELECT {BALLOT} AS ballot FROM counted_judgments WHERE item = items.id ORDER BY arrival))
        FROM counted_items AS items LEFT JOIN labels ON labels.item = id
        WHERE items.kind = ? AND origin != '{Origin.PRACTICE}'""",
        kind,
    )
    async for item, gold, due, story, least, *label, array in rows:
        cast = list(map(tuple, json.loads(array)))
        cached = None if label[-1] is None else Cached(*label)
        if cast or (cached and cached.votes):
            yield Voted(item, gold, Needs(due, story, least), cached, cast)
