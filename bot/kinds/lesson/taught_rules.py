"""The rules that players teach, and the pairs that verb rules have made."""

import json
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from bot.players import withdrawals
from bot.store.keys import content_key
from bot.store.origins import Origin
from bot.store.session import Session
from bot.store.sql import AMONG
from engine.results import TAUGHT

PREDICATE, WORDS, VERB = "predicate", "words", "verb"


class NewRule(NamedTuple):
    language: str
    kind: str
    author: str
    text: str
    label: str = ""
    wording: str = ""

    @property
    def id(self) -> str:
        return content_key(*self[:5])


class TaughtRule(NamedTuple):
    id: str
    language: str
    kind: str
    author: str
    text: str
    label: str
    wording: str
    verdict: str
    weights: str | None
    paid_uses: int
    taught_at: float
    tried_at: float
    accepted_at: float | None
    retired_at: float | None
    author_banned: bool

    @property
    def in_force(self) -> bool:
        return self.accepted_at is not None and self.retired_at is None and not self.author_banned


_SELECT = f"""SELECT {", ".join(TaughtRule._fields[:-1])},
    (SELECT banned_at IS NOT NULL FROM players WHERE players.id = author) FROM rules"""
_ITS_PAIRS = "author = ?1 AND +kind = 'pair' AND origin = ?2 AND instr(payload, ?3)"


async def _where(db: Session, condition: str, *values: object) -> list[TaughtRule]:
    rows = await db.rows(f"{_SELECT} WHERE {condition} ORDER BY taught_at, id", *values)
    return list(map(TaughtRule._make, rows))


async def add(db: Session, rule: NewRule, now: float, verdict: str = "", forms: Iterable[str] = ()) -> None:
    """A rule that its author has tried before gets the new verdict."""
    await db.change(
        f"""INSERT INTO rules (id, {", ".join(NewRule._fields)}, verdict, taught_at, tried_at)
        VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?9, ?9)
        ON CONFLICT DO UPDATE SET verdict = excluded.verdict, tried_at = excluded.tried_at""",
        *(rule.id, *rule, verdict, now),
    )
    await db.change_many("INSERT OR IGNORE INTO rule_forms VALUES (?, ?)", [(one, rule.id) for one in forms])


async def get(db: Session, rule: str) -> TaughtRule | None:
    return next(iter(await _where(db, "id = ?", rule)), None)


async def named(db: Session, start: str) -> list[TaughtRule]:
    return await _where(db, "substr(id, 1, length(?1)) = lower(?1)", start)


async def everything(db: Session) -> list[TaughtRule]:
    return await _where(db, "true")


async def by_author(db: Session, author: str, kind: str) -> list[TaughtRule]:
    return await _where(db, "author = ? AND +kind = ?", author, kind)


async def with_text(db: Session, rule: NewRule) -> list[TaughtRule]:
    return await _where(db, "language = ? AND kind = ? AND text = ?", rule.language, rule.kind, rule.text)


async def ever_accepted(db: Session, language: str, kind: str) -> list[TaughtRule]:
    return await _where(db, "language = ? AND kind = ? AND accepted_at IS NOT NULL", language, kind)


async def set_off_by(db: Session, language: str, words: Iterable[str]) -> list[TaughtRule]:
    """The verb rules, once confirmed, of which one of the words is a form."""
    condition = f"id IN (SELECT rule FROM rule_forms WHERE form {AMONG}) AND +language = ?"
    return await _where(db, f"{condition} AND accepted_at IS NOT NULL", json.dumps(list(words)), language)


async def accept(db: Session, rule: str, now: float) -> None:
    await db.change("UPDATE rules SET accepted_at = ? WHERE id = ?", now, rule)


async def save_weights(db: Session, weights: Mapping[str, Mapping[str, float]]) -> None:
    await db.change_many(
        "UPDATE rules SET weights = ? WHERE id = ?",
        [(json.dumps(own), rule) for rule, own in weights.items()],
    )


async def count_paid_use(db: Session, rule: str) -> None:
    await db.change("UPDATE rules SET paid_uses = paid_uses + 1 WHERE id = ?", rule)


async def retire(db: Session, rule: TaughtRule, now: float) -> None:
    """Its trial stories leave the game and the corpus, and so do its other pairs that have no vote."""
    await db.change("UPDATE rules SET retired_at = coalesce(retired_at, ?) WHERE id = ?", now, rule.id)
    for (story,) in await db.rows(
        f"SELECT key FROM texts WHERE id IN (SELECT text FROM items WHERE {_ITS_PAIRS})",
        *(rule.author, Origin.ON_TRIAL, _step(rule)),
    ):
        await withdrawals.add(db, withdrawals.Kind.REMOVED, story, now)
    await db.change(
        f"""DELETE FROM items WHERE {_ITS_PAIRS}
        AND NOT EXISTS (SELECT 1 FROM judgments WHERE item = items.id)""",
        *(rule.author, Origin.TAUGHT, _step(rule)),
    )


async def pairs_by_rule(db: Session) -> dict[str, list[int]]:
    """By its id, in one pass. A search for one rule's pairs reads all that its author's rules made."""
    rows = await db.rows(
        """SELECT substr(step.value, length(?1) + 1), json_group_array(items.id)
        FROM items, json_each(payload, '$.signature') AS step
        WHERE author IS NOT NULL AND +kind = 'pair' AND instr(step.value, ?1) = 1 GROUP BY 1""",
        f"{TAUGHT}:",
    )
    return {rule: json.loads(ids) for rule, ids in rows}


async def pairs_of(
    db: Session, rule: TaughtRule, origin: str, limit: int, among: Sequence[int] | None = None
) -> dict[int, bool]:
    """The newest pairs that it made, and whether each one's story is public."""
    narrowed = "?5 IS NULL AND " if among is None else "id IN (SELECT value FROM json_each(?5)) AND +"
    rows = await db.rows(
        f"""SELECT id, EXISTS (SELECT 1 FROM public_texts WHERE id = items.text) FROM items
        WHERE {narrowed}{_ITS_PAIRS} ORDER BY id DESC LIMIT ?4""",
        *(rule.author, origin, _step(rule), limit, None if among is None else json.dumps(among)),
    )
    return dict(rows)


async def seasoned(db: Session, players: Iterable[str], answers: int, denials: int) -> set[str]:
    """Those of the players who have judged so many pairs, and called so many of them other than true."""
    judged = """SELECT 1 FROM judgments CROSS JOIN items ON items.id = item
        WHERE player = value AND retracted_at IS NULL AND kind = 'pair'"""
    rows = await db.rows(
        f"""SELECT value FROM json_each(?) WHERE EXISTS ({judged} LIMIT 1 OFFSET ?)
        AND EXISTS ({judged} AND answer != 'true' LIMIT 1 OFFSET ?)""",
        *(json.dumps(list(players)), answers - 1, denials - 1),
    )
    return {player for (player,) in rows}


def _step(rule: TaughtRule) -> str:
    return f'"{TAUGHT}:{rule.id}"'
