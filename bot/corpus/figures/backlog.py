"""How far a study has got: the stories in stock, and the state of their pairs."""

import json
from collections.abc import AsyncIterator
from typing import NamedTuple

from bot.corpus.aggregation import Labeller
from bot.store import rulings
from bot.store.batches import STORY_PAUSED, STORY_PRIORITY
from bot.store.items import LEFT_OVER, NEEDS
from bot.store.judgments import BALLOT
from bot.store.origins import Origin
from bot.store.session import Session
from bot.store.texts import TEXT_COLUMNS, Text


class PairCount(NamedTuple):
    """A number of pairs that are in the same state."""

    language: str
    intended: str | None  # by the generator, or by an imported file
    settled: str | None  # a class, or only a verdict
    ruling: str | None
    open: bool
    votes: int
    pairs: int


_UNREAD = f"""FROM public_texts AS t WHERE origin = '{Origin.IMPORT}' AND pack IS NULL
    AND NOT EXISTS (SELECT 1 FROM items WHERE text = t.id) AND NOT {STORY_PAUSED}"""
_PAIRS = f"""items.kind = 'pair' AND gold IS NULL AND (?1 IS NULL OR items.language = ?1)
    AND EXISTS (SELECT 1 FROM public_texts WHERE id = items.text)
    AND NOT (EXISTS (SELECT 1 FROM studies) AND {LEFT_OVER})"""
_MEANT = "coalesce(json_extract(payload, '$.intended'), json_extract(payload, '$.source_label'))"


async def unread(db: Session, language: str) -> list[Text]:
    """By priority. Within one, batches and sources take turns, each shuffled by the stories' hashes."""
    rows = await db.rows(
        f"""SELECT {TEXT_COLUMNS} {_UNREAD} AND language = ? ORDER BY {STORY_PRIORITY} DESC,
            row_number() OVER (PARTITION BY json_extract(meta, '$.batch'), source ORDER BY key), id""",
        language,
    )
    return list(map(Text._make, rows))


async def unread_by_language(db: Session) -> dict[str, int]:
    return dict(await db.rows(f"SELECT language, count(*) {_UNREAD} GROUP BY 1 ORDER BY 1"))


async def latest_pack(db: Session, study: str, language: str) -> tuple[str, str] | None:
    """The pack and the stamp of the pair that the study generated last."""
    return await db.row(
        """SELECT json_extract(payload, '$.pack'), stamp FROM items
        WHERE kind = 'pair' AND language = ? AND origin = ? AND stamp GLOB ?
        ORDER BY id DESC LIMIT 1""",
        *(language, Origin.ENGINE, f"study={study} *"),
    )


async def standings(db: Session, labeller: Labeller, language: str | None) -> AsyncIterator[PairCount]:
    """Each pair, as an export would label it now."""
    rows = db.stream(
        f"""SELECT language, {_MEANT}, {rulings.DECISION}, {NEEDS},
            (SELECT json_group_array({BALLOT}) FROM counted_judgments WHERE item = items.id)
        FROM counted_items AS items WHERE {_PAIRS}""",
        language,
    )
    async for code, intended, ruling, due, story, least, array in rows:
        belief = labeller.model.belief(cast := json.loads(array))
        status = labeller.rule.at_least(least).status(belief, story, due)
        yield PairCount(code, intended, status.settled, ruling, status.open, len(cast), 1)


async def cached_standings(db: Session, language: str | None) -> AsyncIterator[PairCount]:
    """As the game last labelled them, for a turn, which cannot wait for a fit."""
    rows = db.stream(
        f"""SELECT items.language, {_MEANT}, settled, {rulings.DECISION},
            coalesce(open, 1), coalesce(votes, 0), count(*)
        FROM counted_items AS items LEFT JOIN labels ON labels.item = items.id
        WHERE {_PAIRS} GROUP BY 1, 2, 3, 4, 5, 6""",
        language,
    )
    async for row in rows:
        yield PairCount._make(row)


async def votes_since(db: Session, since: float, language: str | None) -> tuple[int, float | None]:
    """How many votes on the corpus's pairs the game has taken since then, and when the first of them came."""
    row = await db.row(
        f"""SELECT count(*), min(answered_at) FROM counted_judgments CROSS JOIN items ON items.id = item
        WHERE asked_at IS NOT NULL AND answered_at >= ?2 AND {_PAIRS}""",
        *(language, since),
    )
    assert row
    return row[0], row[1]
