"""What the players together have said of an item. It is shown only after a final vote."""

from collections import Counter

from bot.game.turn import Turn
from bot.labels import PAIR_SCALE
from bot.store import Session, label_cache


async def settled(db: Session, item: int) -> str | None:
    label = await label_cache.get(db, item)
    return label.settled if label else None


async def split(db: Session, item: int) -> Counter[str]:
    sql = "SELECT coalesce(detail, answer), count(*) FROM counted_judgments WHERE item = ? GROUP BY 1"
    return Counter(dict(await db.rows(sql, item)))


def mark(turn: Turn, answer: str) -> str:
    """The emoji of a vote on a pair."""
    return turn.line(f"button-{answer}").split()[0]


def in_marks(turn: Turn, votes: Counter[str]) -> str:
    """A pair's split, such as "✅ 3 · ❌ 2"."""
    marks: Counter[str] = Counter()
    for answer in PAIR_SCALE.covers:
        marks[mark(turn, answer)] += votes[answer]
    return " · ".join(f"{emoji} {count}" for emoji, count in marks.items() if count)
