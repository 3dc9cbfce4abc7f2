"""The labelled pairs that lessons draw on, and what a player has seen of them."""

from typing import NamedTuple

from bot.store import rulings
from bot.store.origins import Origin
from bot.store.session import Session


class Labelled(NamedTuple):
    item: int
    author: str | None
    premise: str
    hypothesis: str
    label: str  # an answer or one of the three labels


async def labelled(db: Session, language: str, limit: int, longest: int) -> list[Labelled]:
    """The newest public pairs with an expert's decision, a settled vote or a label from their source.

    Gold and practice questions are never among them.
    """
    rows = await db.rows(
        f"""SELECT items.id, items.author, premise, json_extract(payload, '$.hypothesis') AS hypothesis,
        coalesce({rulings.DECISION}, settled,
            iif(items.origin = '{Origin.IMPORT}', json_extract(payload, '$.source_label'), NULL)) AS label
        FROM counted_items AS items LEFT JOIN labels ON labels.item = items.id
        CROSS JOIN public_texts AS t ON t.id = items.text
        WHERE items.kind = 'pair' AND items.language = ?1 AND gold IS NULL
        AND (settled IS NOT NULL OR items.origin = '{Origin.IMPORT}' OR votes > 1) AND label != 'nonsense'
        AND length(premise) + length(hypothesis) <= ?3
        ORDER BY items.id DESC LIMIT ?2""",
        *(language, limit, longest),
    )
    return list(map(Labelled._make, rows))


async def done(db: Session, player: str, kind: str) -> frozenset[str]:
    """The keys of the items that the player has answered or skipped."""
    rows = await db.rows(
        """SELECT key FROM items CROSS JOIN questions ON item = items.id AND player = ?1
        WHERE kind = ?2 AND (skipped_at IS NOT NULL
            OR EXISTS (SELECT 1 FROM judgments WHERE item = items.id AND player = ?1))""",
        *(player, kind),
    )
    return frozenset(key for (key,) in rows)
