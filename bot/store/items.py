"""Questions of every kind, and who has been asked which."""

import json
from collections.abc import Iterable
from typing import NamedTuple

from bot.store.batches import LEAST_VOTES, PAUSED
from bot.store.origins import Origin
from bot.store.session import Session
from bot.store.sql import AMONG, SHARED, TRUSTED


class NewItem(NamedTuple):
    key: str
    kind: str
    language: str
    text: int | None
    payload: str
    origin: str
    author: str | None = None
    parent: int | None = None
    gold: str | None = None


class Item(NamedTuple):
    id: int
    kind: str
    language: str
    payload: str
    premise: str | None
    text: int | None
    origin: str
    author: str | None
    gold: str | None
    narrator: str | None  # the author of its text
    public: bool
    key: str
    due_votes: int | None  # so many, whatever they say
    left_over: bool


class Needs(NamedTuple):
    """What decides how many votes an item gets, besides the votes."""

    due_votes: int | None = None
    story: str | None = None  # its key
    least_votes: int = 0  # by its batch


# Of the row `items`: the open game made it in a way that a study rules out.
LEFT_OVER = f"""(items.stamp IS NULL AND items.gold IS NULL AND (items.origin = '{Origin.TAUGHT}' OR EXISTS (
    SELECT 1 FROM texts WHERE id = items.text
    AND origin IN ('{Origin.OLD_CASE}', '{Origin.PLAYER}', '{Origin.RETOLD}', '{Origin.ON_TRIAL}'))))"""
DUE_VOTES = "coalesce(trial_votes, fixed_votes)"
NEEDS = f"{DUE_VOTES}, (SELECT coalesce(original, key) FROM texts WHERE id = items.text), {LEAST_VOTES}"
ITEM_COLUMNS = f"""items.id, kind, items.language, payload, (SELECT premise FROM texts WHERE id = items.text),
    items.text, items.origin, items.author, gold, (SELECT author FROM texts WHERE id = items.text),
    {SHARED} AND EXISTS (SELECT 1 FROM counted_items AS c WHERE c.id = items.id),
    items.key, {DUE_VOTES}, {LEFT_OVER}"""

# Of the row `items`: the player ?1 wrote neither it nor its parent, has not answered it, cannot have
# seen its votes, and was not asked the other pair of its group. Nor is it withdrawn or paused.
ANSWERABLE = f"""NOT items.withdrawn AND NOT {PAUSED} AND items.author IS NOT ?1 AND {TRUSTED}
AND NOT EXISTS (
    SELECT 1 FROM items AS parent WHERE parent.id = items.parent AND parent.author = ?1
) AND NOT EXISTS (
    SELECT 1 FROM judgments WHERE item = items.id AND player = ?1 AND retracted_at IS NULL
) AND NOT EXISTS (SELECT 1 FROM questions WHERE item = items.id AND player = ?1 AND spoilt)
AND NOT EXISTS (SELECT 1 FROM resting WHERE item = items.id) AND NOT EXISTS (
    SELECT 1 FROM items AS twin CROSS JOIN questions ON questions.item = twin.id AND player = ?1
    WHERE json_extract(twin.payload, '$.group') = json_extract(items.payload, '$.group')
    AND twin.id != items.id)"""


async def add(db: Session, items: Iterable[NewItem], now: float, stamp: str | None = None) -> None:
    """Items that are already there stay as they are."""
    await db.change_many(
        f"""INSERT INTO items ({", ".join(NewItem._fields)}, created_at, stamp)
        VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING""",
        [(*item, now, stamp) for item in items],
    )


async def set_gold(db: Session, items: Iterable[NewItem]) -> None:
    """Brings stored gold questions up to date with these."""
    await db.change_many(
        "UPDATE items SET gold = ?1 WHERE key = ?2 AND gold != ?1", [(item.gold, item.key) for item in items]
    )


async def get(db: Session, item: int) -> Item | None:
    row = await db.row(f"SELECT {ITEM_COLUMNS} FROM items WHERE id = ?", item)
    return Item(*row) if row else None


async def find(db: Session, key: str) -> int | None:
    item: int | None = await db.value("SELECT id FROM items WHERE key = ?", key)
    return item


async def find_all(db: Session, keys: Iterable[str]) -> list[int]:
    rows = await db.rows(f"SELECT id FROM items WHERE key {AMONG} ORDER BY id", json.dumps(list(keys)))
    return [item for (item,) in rows]


async def parent(db: Session, item: int) -> int | None:
    found: int | None = await db.value("SELECT parent FROM items WHERE id = ?", item)
    return found


async def by_kind(db: Session, ids: Iterable[int]) -> dict[str, list[int]]:
    rows = await db.rows(
        f"SELECT kind, json_group_array(id) FROM items WHERE id {AMONG} GROUP BY kind", json.dumps(list(ids))
    )
    return {kind: json.loads(array) for kind, array in rows}


async def fix_votes(db: Session, item: int, votes: int) -> None:
    await db.change("UPDATE items SET fixed_votes = ? WHERE id = ?", votes, item)


async def set_trial_votes(db: Session, item: int, votes: int) -> None:
    await db.change("UPDATE items SET trial_votes = ? WHERE id = ?", votes, item)


async def needs(db: Session, ids: Iterable[int]) -> dict[int, Needs]:
    rows = await db.rows(f"SELECT id, {NEEDS} FROM items WHERE id {AMONG}", json.dumps(list(ids)))
    return {item: Needs(*row) for item, *row in rows}


async def is_counted(db: Session, item: int) -> bool:
    return bool(await db.value("SELECT 1 FROM counted_items WHERE id = ?", item))


async def exist(db: Session, kind: str) -> bool:
    return bool(await db.value("SELECT 1 FROM items WHERE kind = ? LIMIT 1", kind))


async def withdraw(db: Session, keys: Iterable[str], since: float) -> bool:
    """Deletes those of the items that are no older than `since`, unless one has been put to a player."""
    these = f"SELECT id FROM items WHERE key {AMONG} AND created_at >= ?2"
    values = json.dumps(list(keys)), since
    if await db.value(f"SELECT 1 FROM questions WHERE item IN ({these})", *values):
        return False
    await db.change(f"DELETE FROM items WHERE id IN ({these})", *values)
    return True


async def unanswered(db: Session, player: str, item: int) -> Item | None:
    """The item, unless it is gone, or not the player's to answer."""
    row = await db.row(f"SELECT {ITEM_COLUMNS} FROM items WHERE {ANSWERABLE} AND id = ?2", player, item)
    return Item(*row) if row else None


async def mark_asked(db: Session, player: str, item: int, now: float) -> None:
    await db.change(
        """INSERT INTO questions (player, item, asked_at) VALUES (?, ?, ?)
        ON CONFLICT (player, item) DO UPDATE SET asked_at = excluded.asked_at""",
        *(player, item, now),
    )


async def mark_skipped(db: Session, player: str, item: int, now: float) -> None:
    await db.change("UPDATE questions SET skipped_at = ? WHERE player = ? AND item = ?", now, player, item)


async def mark_spoilt(db: Session, player: str, item: int, now: float) -> None:
    """Whoever has seen an item's votes or its label can neither vote on it nor take a vote back."""
    await db.change(
        """INSERT INTO questions (player, item, asked_at, spoilt) SELECT ?, id, ?, 1 FROM items WHERE id = ?
        ON CONFLICT DO UPDATE SET spoilt = 1""",
        *(player, now, item),
    )
    await db.change(
        """UPDATE judgments SET revealed_at = ?
        WHERE item = ? AND player = ? AND retracted_at IS NULL AND revealed_at IS NULL""",
        *(now, item, player),
    )


async def mark_shown_to_chat(db: Session, frontend: str, chat: str, item: int, now: float) -> None:
    """The chat's players have seen how others voted, so none of them may vote on it now, or vote again."""
    members = "SELECT player FROM dialogues WHERE frontend = ?1 AND chat = ?2"
    await db.change(
        f"""INSERT INTO questions (player, item, asked_at, spoilt) SELECT player, ?3, ?4, 1 FROM ({members})
        WHERE true ON CONFLICT DO UPDATE SET spoilt = 1""",
        *(frontend, chat, item, now),
    )
