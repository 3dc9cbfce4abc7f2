"""The questions and stories that a player could be given. With `frozen`, none that is `LEFT_OVER`."""

import json
import math
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from bot.store import batches
from bot.store.batches import PAUSED, PRIORITY, STORY_PAUSED
from bot.store.items import ANSWERABLE, LEFT_OVER
from bot.store.origins import Origin
from bot.store.session import Session
from bot.store.sql import SHARED
from bot.store.texts import TEXT_COLUMNS, Text

_NEVER_ASKED = f"{ANSWERABLE} AND NOT EXISTS (SELECT 1 FROM questions WHERE item = items.id AND player = ?1)"
# Of the row `t`: a case can be made of it. A text with no items yet is read when it is first opened.
_PLAYABLE = f"""t.origin NOT IN (
    '{Origin.GOLD}', '{Origin.PRACTICE}', '{Origin.BRIEFS}', '{Origin.ON_TRIAL}', '{Origin.MYSTERY}'
) AND (
    EXISTS (SELECT 1 FROM items WHERE text = t.id AND kind = ?3 AND gold IS NULL
        AND NOT items.withdrawn AND NOT {PAUSED})
    OR pack IS NULL AND NOT EXISTS (SELECT 1 FROM items WHERE text = t.id) AND NOT {STORY_PAUSED})"""


async def on_text(
    db: Session, player: str, text: int, kind: str, *, frozen: bool = False
) -> list[tuple[int, bool]]:
    """The text's items that the player has neither answered nor skipped, and whether each wants votes."""
    return await db.rows(
        f"""SELECT id, coalesce(open, 1) FROM counted_items AS items LEFT JOIN labels ON item = id
        WHERE {ANSWERABLE} AND text = ?2 AND items.kind = ?3 AND gold IS NULL AND NOT EXISTS (
            SELECT 1 FROM questions WHERE item = items.id AND player = ?1 AND skipped_at IS NOT NULL)
        AND NOT (?4 AND {LEFT_OVER}) ORDER BY {PRIORITY} DESC, id""",
        *(player, text, kind, frozen),
    )


async def unlabelled(db: Session, text: int, kind: str) -> list[int]:
    rows = await db.rows(
        """SELECT id FROM items WHERE text = ? AND kind = ? AND gold IS NULL
        AND NOT EXISTS (SELECT 1 FROM labels WHERE item = items.id)""",
        *(text, kind),
    )
    return [item for (item,) in rows]


async def writers(db: Session, language: str, kind: str, start: str = "", limit: int = -1) -> list[str]:
    """Those with open items and an id from `start` on, by their neediest. Each costs a search of an index."""
    theirs = "FROM labels WHERE open AND kind = ?1 AND language = ?2 AND writer"
    rows = await db.rows(
        f"""WITH RECURSIVE found(one) AS (
            SELECT min(writer) {theirs} >= ?3
            UNION ALL SELECT (SELECT min(writer) {theirs} > one) FROM found WHERE one IS NOT NULL
            LIMIT ?4)
        SELECT one FROM found WHERE one IS NOT NULL
        ORDER BY (SELECT item {theirs} = one ORDER BY priority DESC, place, item LIMIT 1)""",
        *(kind, language, start, limit),
    )
    return [writer for (writer,) in rows]


async def wanting(
    db: Session,
    player: str,
    language: str,
    now: float,
    kind: str,
    writers: Sequence[str],
    count: int,
    limit: int,
    *,
    besides: Iterable[int] = (),
    frozen: bool = False,
) -> list[list[tuple[int, int]]]:
    """Open items on other people's texts, each with its text: by priority, then need, then age.

    There is a list for each of the first writers who have any for this player, on texts `besides` these,
    until the lists' first texts have `count` items between them.
    """
    theirs = f"""FROM labels
        CROSS JOIN counted_items AS items ON items.id = labels.item
        CROSS JOIN public_texts AS t ON t.id = items.text
        WHERE open AND labels.kind = ?4 AND labels.language = ?2 AND lent_until <= ?3
        AND +items.text NOT IN (SELECT value FROM json_each(?6))
        AND gold IS NULL AND t.author IS NOT ?1 AND t.origin != '{Origin.MYSTERY}'
        AND {_NEVER_ASKED} AND NOT (?5 AND {LEFT_OVER}) AND writer"""
    where = (player, language, now, kind, frozen, json.dumps(list(besides)))
    chosen = await db.rows(
        f"SELECT one.value FROM json_each(?7) AS one WHERE EXISTS (SELECT 1 {theirs} = one.value) LIMIT ?8",
        *(*where, json.dumps(writers), count),
    )
    neediest = f"SELECT items.id, text {theirs} = ?7 ORDER BY priority DESC, place, labels.item LIMIT ?8"
    queues = []
    for (writer,) in chosen:
        queues.append(await db.rows(neediest, *where, writer, limit))
        if sum(text == queue[0][1] for queue in queues for _, text in queue) >= count:
            break
    return queues


class Unstarted(NamedTuple):
    item: int
    text: int
    priority: int
    openings: int  # of its text
    is_imported: bool


async def unstarted(
    db: Session, player: str, language: str, above: float, limit: int, *, frozen: bool = False
) -> list[Unstarted]:
    """Imported and prepared pairs that are not in the queue yet, by priority, which must be `above` this.

    Within one priority, the stories that the judge disputes most come first.
    """
    rows = await db.rows(
        f"""SELECT items.id, text, priority, openings, items.origin = '{Origin.IMPORT}' FROM unstarted
        CROSS JOIN counted_items AS items ON items.id = unstarted.item
        CROSS JOIN public_texts AS t ON t.id = items.text
        WHERE unstarted.language = ?2 AND priority > ?3 AND gold IS NULL AND t.author IS NOT ?1
        AND {_NEVER_ASKED} AND NOT (?4 AND {LEFT_OVER})
        ORDER BY priority DESC, disputed DESC, unstarted.item LIMIT ?5""",
        *(player, language, above, frozen, limit),
    )
    return list(map(Unstarted._make, rows))


async def reserve(db: Session, language: str, above: float, limit: int) -> list[Text]:
    """If priorities are in use: unopened stories of the first batch `above` this one that has any."""
    for batch in await batches.standing(db) if await batches.have_priorities(db) else ():
        if batch.priority > above and not batch.paused:
            rows = await db.rows(
                f"""SELECT {TEXT_COLUMNS} FROM batch_texts CROSS JOIN public_texts AS t ON t.id = text
                WHERE batch = ? AND alone AND pack IS NULL AND NOT openings AND language = ?
                AND NOT EXISTS (SELECT 1 FROM items WHERE text = t.id) LIMIT ?""",
                *(batch.key, language, limit),
            )
            if rows:
                return list(map(Text._make, rows))
    return []


async def priority(db: Session, item: int) -> int:
    return int(await db.value("SELECT priority FROM labels WHERE item = ?", item))


async def open_items(
    db: Session,
    player: str,
    language: str,
    now: float,
    kind: str,
    limit: int = 1000,
    *,
    blind: bool = False,
    frozen: bool = False,
) -> list[int]:
    """Items that want the player's vote, with votes or without: by priority, nearness to done, and age.

    With `blind`, only those whose text the player neither wrote nor was ever asked about.
    """
    rows = await db.rows(
        f"""SELECT items.id FROM counted_items AS items LEFT JOIN labels ON labels.item = items.id
        WHERE items.kind = ?4 AND items.language = ?2 AND gold IS NULL AND coalesce(open, 1)
        AND coalesce(lent_until, 0) <= ?3 AND {SHARED} AND {_NEVER_ASKED} AND NOT (?7 AND {LEFT_OVER})
        AND NOT (?6 AND EXISTS (
            SELECT 1 FROM texts WHERE id = items.text AND author = ?1 UNION ALL
            SELECT 1 FROM items AS seen CROSS JOIN questions ON questions.item = seen.id
            WHERE seen.text = items.text AND player = ?1))
        ORDER BY {PRIORITY} DESC, coalesce(votes, 0) DESC, items.id LIMIT ?5""",
        *(player, language, now, kind, limit, blind, frozen),
    )
    return [item for (item,) in rows]


async def lend(db: Session, items: Iterable[int], until: float) -> None:
    await db.change_many("UPDATE labels SET lent_until = ? WHERE item = ?", [(until, item) for item in items])


async def rest(db: Session, item: int, until: float) -> None:
    await db.change("INSERT OR REPLACE INTO resting VALUES (?, ?)", item, until)


async def wake(db: Session, now: float) -> None:
    await db.change("DELETE FROM resting WHERE until <= ?", now)


async def is_resting(db: Session, item: int) -> bool:
    return bool(await db.value("SELECT 1 FROM resting WHERE item = ?", item))


async def open_and_resting(db: Session, player: str) -> int:
    """How many items with a vote of the player's want more, and cannot get them for now."""
    count: int = await db.value(
        """SELECT count(*) FROM resting CROSS JOIN labels USING (item) CROSS JOIN judgments USING (item)
        WHERE open AND player = ? AND retracted_at IS NULL""",
        player,
    )
    return count


async def unseen_gold(
    db: Session, player: str, language: str, kind: str, *, practice: bool
) -> list[tuple[int, int]]:
    """The gold or the practice questions that the player has not seen, each with its text."""
    return await db.rows(
        f"""SELECT items.id, text FROM items
        WHERE gold IS NOT NULL AND items.language = ?2 AND kind = ?3
        AND (items.origin = '{Origin.PRACTICE}') = ?4
        AND (text IS NULL OR EXISTS (SELECT 1 FROM public_texts WHERE id = items.text))
        AND {_NEVER_ASKED} ORDER BY items.id""",
        *(player, language, kind, practice),
    )


async def has_gold(db: Session, language: str, kind: str, *, besides: Iterable[int]) -> bool:
    """Whether there is a gold question on any other text than these."""
    return bool(
        await db.value(
            f"""SELECT 1 FROM counted_items WHERE gold IS NOT NULL AND language = ? AND kind = ?
            AND origin != '{Origin.PRACTICE}' AND text NOT IN (SELECT value FROM json_each(?))""",
            *(language, kind, json.dumps(list(besides))),
        )
    )


async def firm(
    db: Session, player: str, texts: Iterable[int], kind: str, *, frozen: bool = False
) -> list[tuple[int, int]]:
    """The firmly settled items on these texts that the player has not seen, each with its text."""
    return await db.rows(
        f"""SELECT id, text FROM counted_items AS items CROSS JOIN labels ON item = id
        WHERE text IN (SELECT value FROM json_each(?2)) AND items.kind = ?3 AND firm AND NOT open
        AND {_NEVER_ASKED} AND NOT (?4 AND {LEFT_OVER}) ORDER BY id""",
        *(player, json.dumps(list(texts)), kind, frozen),
    )


async def rest_other_gold(db: Session, texts: Iterable[int], keys: Iterable[str]) -> None:
    """For good: the gold questions on these texts that have none of these keys. Their votes stay."""
    await db.change(
        """INSERT OR REPLACE INTO resting SELECT id, ?3 FROM items
        WHERE gold IS NOT NULL AND text IN (SELECT value FROM json_each(?1))
        AND key NOT IN (SELECT value FROM json_each(?2))""",
        *(json.dumps(list(texts)), json.dumps(list(keys)), math.inf),
    )


async def unseen(
    db: Session,
    player: str,
    language: str,
    kind: str,
    limit: int,
    *,
    frozen: bool = False,
    unread: bool = True,
) -> list[Text]:
    """The least opened of the texts of which the player has seen no question."""
    rows = await db.rows(
        f"""SELECT openings, {TEXT_COLUMNS} FROM public_texts AS t
        WHERE language = ?2 AND {_PLAYABLE} AND (?6 OR pack IS NOT NULL)
        AND NOT (?5 AND (origin = '{Origin.OLD_CASE}'
            OR (SELECT min({LEFT_OVER}) FROM items WHERE text = t.id AND kind = ?3) IS 1))
        AND NOT EXISTS (
            SELECT 1 FROM items CROSS JOIN questions ON item = items.id WHERE text = t.id AND player = ?1)
        ORDER BY openings, id LIMIT ?4""",
        *(player, language, kind, limit, frozen, unread),
    )
    if frozen and not rows:  # a participant has a quota to meet, so a story that they have met will do
        rows = await db.rows(
            f"""SELECT openings, {TEXT_COLUMNS} FROM public_texts AS t
            WHERE language = ?2 AND {_PLAYABLE} AND EXISTS (
                SELECT 1 FROM counted_items AS items WHERE text = t.id AND kind = ?3 AND gold IS NULL
                AND NOT {LEFT_OVER} AND {_NEVER_ASKED})
            ORDER BY openings, id LIMIT ?4""",
            *(player, language, kind, limit),
        )
    return [Text(*text) for openings, *text in rows if openings == rows[0][0]]


async def own_for_a_group(db: Session, player: str, language: str, kind: str) -> tuple[int, list[int]] | None:
    """The player's latest public story with items that no group of theirs has seen revealed, and those."""
    row = await db.row(
        """SELECT t.id, json_group_array(items.id) FROM public_texts AS t
        CROSS JOIN counted_items AS items ON text = t.id
        WHERE t.author = ?1 AND t.language = ?2 AND kind = ?3 AND gold IS NULL
        AND NOT EXISTS (SELECT 1 FROM questions WHERE item = items.id AND player = ?1 AND spoilt)
        AND NOT EXISTS (SELECT 1 FROM resting WHERE item = items.id)
        GROUP BY t.id ORDER BY t.id DESC LIMIT 1""",
        *(player, language, kind),
    )
    return (row[0], json.loads(row[1])) if row else None
