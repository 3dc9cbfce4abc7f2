"""The cache of how votes went for each transformation and word pair."""

import json
from collections.abc import Iterable, Mapping

from bot.store.session import Session
from engine.results import Tally


async def add(db: Session, language: str, changes: Mapping[str, Tally]) -> None:
    await db.change_many(
        """INSERT INTO tallies VALUES (?, ?, ?, ?, ?) ON CONFLICT (language, key) DO UPDATE SET
        successes = successes + excluded.successes,
        failures = failures + excluded.failures,
        nonsense = nonsense + excluded.nonsense""",
        [(language, key, *change) for key, change in changes.items()],
    )


async def get(db: Session, language: str, keys: Iterable[str]) -> dict[str, Tally]:
    rows = await db.rows(
        """SELECT key, successes, failures, nonsense FROM tallies
        WHERE language = ? AND key IN (SELECT value FROM json_each(?))""",
        *(language, json.dumps(list(keys), ensure_ascii=False)),
    )
    return {key: Tally(*counts) for key, *counts in rows}


async def everything(db: Session, language: str) -> dict[str, Tally]:
    rows = await db.rows(
        "SELECT key, successes, failures, nonsense FROM tallies WHERE language = ?", language
    )
    return {key: Tally(*counts) for key, *counts in rows}


async def most_judged(db: Session, language: str, kinds: Iterable[str]) -> list[str]:
    """The steps of these kinds whose hypotheses were judged true or false, the most often judged first."""
    rows = await db.rows(
        """SELECT tallies.key FROM json_each(?) AS kind CROSS JOIN tallies
        WHERE language = ? AND tallies.key > kind.value || ':' AND tallies.key < kind.value || ';'
        AND successes + failures > 0 ORDER BY successes + failures DESC, tallies.key""",
        *(json.dumps(list(kinds)), language),
    )
    return [key for (key,) in rows]


async def languages(db: Session) -> list[str]:
    return [language for (language,) in await db.rows("SELECT DISTINCT language FROM tallies")]


async def drop_empty(db: Session) -> None:
    await db.change("DELETE FROM tallies WHERE (successes, failures, nonsense) = (0, 0, 0)")


async def clear(db: Session) -> None:
    await db.change("DELETE FROM tallies")
