"""The game's cache of the label model and of each item's label."""

import json
from collections.abc import AsyncIterator, Iterable, Mapping, Sequence
from typing import NamedTuple

from bot.store.items import DUE_VOTES
from bot.store.origins import Origin
from bot.store.session import Session

Matrix = Sequence[Sequence[float]]


class Cached(NamedTuple):
    answer: str | None
    votes: int
    open: bool
    place: float


class Ballot(NamedTuple):
    player: str
    answer: str
    detail: str | None


class Voted(NamedTuple):
    id: int
    gold: str | None
    fixed_votes: int | None  # by the draw, or by a trial
    cached: Cached | None
    ballots: list[Ballot]


async def crowd(db: Session, kind: str) -> tuple[list[float], Matrix] | None:
    """The shares of the answers and the typical voter's chances; None before the first fit."""
    row = await db.row("SELECT shares, typical FROM crowds WHERE kind = ?", kind)
    return (json.loads(row[0]), json.loads(row[1])) if row else None


async def records(db: Session, kind: str, players: Iterable[str]) -> dict[str, Matrix]:
    rows = await db.rows(
        """SELECT player, record FROM reliabilities
        WHERE kind = ? AND player IN (SELECT value FROM json_each(?))""",
        *(kind, json.dumps(list(players))),
    )
    return {player: json.loads(record) for player, record in rows}


async def save_crowd(db: Session, kind: str, shares: Sequence[float], typical: Matrix, arrival: int) -> None:
    await db.change(
        "INSERT OR REPLACE INTO crowds VALUES (?, ?, ?, ?)",
        *(kind, json.dumps(shares), json.dumps(typical), arrival),
    )


async def save_records(db: Session, kind: str, found: Mapping[str, Matrix]) -> None:
    """A player who has been forgotten meanwhile gets none."""
    await db.change_many(
        "INSERT OR REPLACE INTO reliabilities SELECT id, ?, ? FROM players WHERE id = ?",
        [(kind, json.dumps(record), player) for player, record in found.items()],
    )


async def save(db: Session, labels: Mapping[int, Cached]) -> None:
    await db.change_many(
        """INSERT OR REPLACE INTO labels (item, kind, language, answer, votes, open, place, writer)
        SELECT id, kind, language, ?, ?, ?, ?,
            coalesce(author, (SELECT author FROM texts WHERE id = items.text), '')
        FROM items WHERE id = ? AND gold IS NULL""",
        [(*label, item) for item, label in labels.items()],
    )


async def get(db: Session, item: int) -> Cached | None:
    row = await db.row("SELECT answer, votes, open, place FROM labels WHERE item = ?", item)
    return Cached(*row) if row else None


async def last_arrival(db: Session) -> int:
    return int(await db.value("SELECT coalesce(max(rowid), 0) FROM judgments"))


async def fitted_through(db: Session, kind: str) -> int:
    return int(await db.value("SELECT arrival FROM crowds WHERE kind = ?", kind) or 0)


async def outdate(db: Session) -> None:
    await db.change("UPDATE crowds SET arrival = 0")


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
        f"""SELECT id, gold, {DUE_VOTES}, answer, votes, open, place, (
            SELECT json_group_array(json_array(player, answer, detail))
            FROM counted_judgments WHERE item = items.id)
        FROM counted_items AS items LEFT JOIN labels ON labels.item = id
        WHERE items.kind = ? AND origin != '{Origin.PRACTICE}'""",
        kind,
    )
    async for item, gold, due, *label, array in rows:
        cast = list(map(Ballot._make, json.loads(array)))
        cached = None if label[-1] is None else Cached(*label)
        if cast or (cached and cached.votes):
            yield Voted(item, gold, due, cached, cast)


async def progress(db: Session, kind: str) -> tuple[int, int, int]:
    """How many items have a vote, have a second, and are settled."""
    row = await db.row(
        """SELECT count(*), total(votes > 1), total(NOT open) FROM labels
        WHERE kind = ? AND votes > 0 AND EXISTS (SELECT 1 FROM counted_items WHERE id = item)""",
        kind,
    )
    assert row
    return int(row[0]), int(row[1]), int(row[2])
