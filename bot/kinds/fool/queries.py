"""Attempts, what the other players made of them, and the rounds."""

from typing import NamedTuple

from bot.corpus import pairs
from bot.corpus.pairs import Pair
from bot.store import Session
from bot.store.origins import Origin
from bot.store.texts import TEXT_COLUMNS, Text

KIND = "fool"  # of the item that asks for a sentence, and is its attempts' parent


class Attempt(NamedTuple):
    item: int
    premise: str
    pair: Pair
    created_at: float
    is_paid: bool  # or found to be worth nothing


class FoolRound(NamedTuple):
    number: int = 1
    tuning: str = ""
    defeats: int = 0


async def stories(
    db: Session, player: str, language: str, longest: int, start: float, limit: int, *, frozen: bool
) -> list[Text]:
    """A run of other people's stories, from a place between 0 and 1, and round to the first again."""
    first = int(start * (await db.value("SELECT max(id) FROM texts") or 0))
    origins = (Origin.IMPORT,) * 3 if frozen else (Origin.IMPORT, Origin.OLD_CASE, Origin.PLAYER)
    found: list[Text] = []
    for side in (">=", "<"):
        rows = await db.rows(
            f"""SELECT {TEXT_COLUMNS} FROM public_texts WHERE id {side} ? AND +language = ?
            AND author IS NOT ? AND origin IN (?, ?, ?) AND length(premise) <= ? ORDER BY id LIMIT ?""",
            *(first, language, player, *origins, longest, limit - len(found)),
        )
        found += map(Text._make, rows)
    return found


async def by_author(db: Session, player: str, limit: int) -> list[Attempt]:
    """The latest first."""
    rows = await db.rows(
        f"""SELECT items.id, premise, payload, items.created_at,
            EXISTS (SELECT 1 FROM ledger WHERE item = items.id)
        FROM items JOIN texts ON texts.id = text
        WHERE items.author = ? AND items.origin = '{Origin.FOOL}' AND +kind = '{pairs.KIND}'
        ORDER BY items.id DESC LIMIT ?""",
        *(player, limit),
    )
    return [
        Attempt(item, premise, Pair.model_validate_json(payload), at, bool(paid))
        for item, premise, payload, at, paid in rows
    ]


async def present_round(db: Session, language: str) -> FoolRound:
    sql = "SELECT number, tuning, defeats FROM fool_rounds WHERE language = ? ORDER BY number DESC LIMIT 1"
    return FoolRound(*await db.row(sql, language) or ())


async def start_round(db: Session, language: str, new: FoolRound, now: float) -> None:
    await db.change("INSERT OR REPLACE INTO fool_rounds VALUES (?, ?, ?, ?, ?)", language, *new, now)
