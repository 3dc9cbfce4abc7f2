"""Mended stories and corrected gold answers, as records that a restored backup can catch up with.

A mend names only the words that it put in, so the records hold no story.
"""

import json
from collections.abc import Iterable
from difflib import SequenceMatcher
from functools import lru_cache
from typing import NamedTuple

from bot.store.keys import content_key
from bot.store.session import Row, Session

GOLD, MENDED = "gold", "mended"
STORED = f"""SELECT '{GOLD}', key, revision, answer, NULL
    FROM main.gold_corrections JOIN main.items ON id = item
    UNION ALL SELECT '{MENDED}', key, NULL, premise, earlier_premises FROM main.texts
    WHERE earlier_premises IS NOT NULL"""


class Correction(NamedTuple):
    kind: str
    key: str
    revision: int
    said: str  # the answer; or, as JSON, the new wording's hash and its changes to the first


def of_rows(rows: Iterable[Row]) -> frozenset[Correction]:
    """From those of `STORED`."""
    found = []
    for kind, key, revision, said, earlier in rows:
        if kind == GOLD:
            found.append(Correction(kind, key, revision, said))
        else:
            wordings: list[str] = json.loads(earlier)
            first, *later = [*wordings, said]
            found += [
                Correction(kind, key, place, _changes(first, one)) for place, one in enumerate(later, 1)
            ]
    return frozenset(found)


async def recorded(db: Session) -> frozenset[Correction]:
    return of_rows(await db.rows(STORED))


async def due(db: Session, known: frozenset[Correction]) -> list[Correction]:
    """Those that this database has the pair or the story for, and has not had."""
    found = []
    for one in {one[:3]: one for one in sorted(known)}.values():
        had = await db.value(
            "SELECT coalesce(revision, 0) FROM items LEFT JOIN gold_corrections ON item = id WHERE key = ?"
            if one.kind == GOLD
            else "SELECT coalesce(json_array_length(earlier_premises), 0) FROM texts WHERE key = ?",
            one.key,
        )
        if had is not None and had < one.revision:
            found.append(one)
    return found


async def catch_up(db: Session, known: frozenset[Correction]) -> bool:
    """Returns whether a gold answer has changed, so that the caller must count the votes again."""
    news = await due(db, known)
    for kind, key, revision, said in news:
        if kind == GOLD:
            await set_gold(db, key, said, revision)
        elif len(told := await wordings(db, key)) <= revision and (premise := _changed(told[0], said)):
            await set_wording(db, key, premise)
    return any(one.kind == GOLD for one in news)


async def set_gold(db: Session, item: str, answer: str, revision: int = 1) -> None:
    await db.change(
        """INSERT INTO gold_corrections SELECT id, ?, ? FROM items WHERE key = ?
        ON CONFLICT DO UPDATE SET answer = excluded.answer,
            revision = max(revision + 1, excluded.revision)""",
        *(answer, revision, item),
    )


async def wordings(db: Session, story: str) -> list[str]:
    """From the first to the present one."""
    earlier, premise = await db.row("SELECT earlier_premises, premise FROM texts WHERE key = ?", story) or ()
    return [*json.loads(earlier or "[]"), premise]


async def set_wording(db: Session, story: str, premise: str) -> None:
    await db.change(
        "UPDATE texts SET premise = ?1, typed = ?1, earlier_premises = ?2 WHERE key = ?3",
        *(premise, json.dumps(await wordings(db, story), ensure_ascii=False), story),
    )
    items = "SELECT id FROM items WHERE text = (SELECT id FROM texts WHERE key = ?)"
    # The engine's links are places in the old wording.
    await db.change(
        f"UPDATE items SET payload = json_replace(payload, '$.links', json('[]')) WHERE id IN ({items})",
        story,
    )
    await db.change(f"DELETE FROM predictions WHERE item IN ({items})", story)


@lru_cache(1000)
def _changes(first: str, later: str) -> str:
    old, new = first.split(" "), later.split(" ")
    steps = SequenceMatcher(None, old, new, autojunk=False).get_opcodes()
    changes = [(start, end, new[since:until]) for tag, start, end, since, until in steps if tag != "equal"]
    return json.dumps([content_key(later), changes])


def _changed(first: str, said: str) -> str | None:
    """None if the record does not fit this story, or is damaged."""
    words = first.split(" ")
    try:
        check, changes = json.loads(said)
        for start, end, new in reversed(changes):
            words[start:end] = new
        return " ".join(words) if content_key(" ".join(words)) == check else None
    except (ValueError, TypeError):
        return None
