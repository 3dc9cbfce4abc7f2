"""The items of the three steps, and what three ratings decide.

A text's summary item has the summaries as its answers. Each becomes a paraphrase item, whose answer becomes
a rating item. Nobody is asked an item that they or its parent's author wrote, so whatever shows a paraphrase
has the paraphraser as its author and the paraphrase item, which is the summariser's, as its parent.
"""

from collections.abc import Sequence
from enum import StrEnum

from pydantic import BaseModel

from bot.corpus import pairs
from bot.corpus.intake import incoming
from bot.kinds.briefs import queries
from bot.store import Session, items, texts
from bot.store.items import NewItem
from bot.store.keys import content_key
from bot.store.origins import Origin
from bot.store.texts import NewText

LONGEST_TEXT = 4000
RATINGS = 3
# Crossings grow with the square of the texts, and players check a share of them. So texts are crossed only
# within a bundle: so many of one language and source, in the order in which they came.
BUNDLE = 50


class Rating(StrEnum):
    PERFECT = "perfect"
    INCOMPLETE = "incomplete"
    NO_GOOD = "no-good"


class RatingOutcome(StrEnum):
    UNRATED = "unrated"
    ACCEPTED = "accepted"
    NEGATIVE = "negative"
    DISPUTED = "disputed"  # the true-or-false game decides


class BundlePlace(BaseModel, defer_build=True):
    """A summary item's payload."""

    source: str
    bundle: int


class Sentence(BaseModel, defer_build=True):
    """A paraphrase item's payload, which is a summary; and a rating item's, which is a paraphrase."""

    hypothesis: str


def outcome(ratings: Sequence[str]) -> RatingOutcome:
    if len(ratings) < RATINGS:
        return RatingOutcome.UNRATED
    if Rating.NO_GOOD not in ratings and Rating.PERFECT in ratings:
        return RatingOutcome.ACCEPTED
    return RatingOutcome.NEGATIVE if set(ratings) == {Rating.NO_GOOD} else RatingOutcome.DISPUTED


def sentence_item(kind: str, text: texts.Text, sentence: str, origin: str) -> NewItem:
    key, payload = content_key(kind, text.key, sentence), Sentence(hypothesis=sentence).model_dump_json()
    return NewItem(key, kind, text.language, text.id, payload, origin)


def pair_item(
    text: texts.Text, hypothesis: str, author: str | None, parent: int | None, similarity: float | None = None
) -> NewItem:
    """An ordinary pair. Only a crossing has a score."""
    pair = pairs.Pair(hypothesis=hypothesis, score=similarity)
    return pair.item(text, Origin.BRIEFS)._replace(author=author, parent=parent)


async def add_texts(db: Session, new: Sequence[NewText], source: str, now: float) -> None:
    """Offers the texts for summing up."""
    sizes = await queries.sizes(db)
    for text in await keep(db, new, now):
        key = content_key(queries.SUMMARY, text.key)
        if await items.find(db, key) is None:
            before = sizes.get((text.language, source), 0)
            place = BundlePlace(source=source, bundle=before // BUNDLE).model_dump_json()
            await items.add(
                db, [NewItem(key, queries.SUMMARY, text.language, text.id, place, Origin.IMPORT)], now
            )
            sizes[text.language, source] = before + 1


async def keep(db: Session, new: Sequence[NewText], now: float) -> list[texts.Text]:
    """Stores the texts with their wording settled, so that no language pack will read them afresh."""
    await texts.add(db, new, now)
    stored = [text for one in new if (text := await texts.find(db, one.key))]
    for text in stored:
        if text.pack is None:
            await texts.mark_read(db, text.id, text.premise, incoming.FRONTEND)
    return stored
