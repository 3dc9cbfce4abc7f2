"""The taught rules as the operator sees them."""

from collections.abc import Iterable
from typing import Any

from bot.errors import UserError
from bot.kinds.lesson import predicates, rules, verbs
from bot.kinds.lesson.rules import NewRule, Rule
from bot.kinds.lesson.syllabus import Exam
from bot.labels import Verdict
from bot.players import ledger
from bot.players.ledger import Award
from bot.store import Session

CLOSED = ("refused", "rejected", "retired", "formalised")  # standings that want nothing of the operator


async def entries(db: Session) -> list[dict[str, Any]]:
    found = []
    for rule in await rules.everything(db):
        entry: dict[str, Any] = {name: getattr(rule, name) for name in ("id", *NewRule._fields)}
        if rule.kind == rules.VERB:
            hearing = await verbs.hear(db, rule)
            entry |= {
                "standing": hearing.standing.value,
                "sentences": len(hearing.trial),
                "confirmed": hearing.confirmed,
                "votes_in_use": len(hearing.uses),
                "true_in_use": sum(vote.answer == Verdict.TRUE for vote in hearing.uses),
            }
        else:
            entry |= {"standing": _standing(rule), "verdict": rule.verdict}
        found.append(entry)
    return found


def with_predicates(listed: Iterable[dict[str, Any]]) -> set[str]:
    """The languages in which a predicate is live."""
    return {one["language"] for one in listed if (one["kind"], one["standing"]) == (rules.PREDICATE, "live")}


async def formalise(db: Session, words: Rule, new: NewRule, exam: Exam, now: float) -> int:
    """Returns the points that the author gets."""
    if await rules.get(db, words.id) != words:
        raise UserError("The rule has changed or gone meanwhile, so nothing was saved.")
    await predicates.record(db, new, exam, now)
    await rules.accept(db, words.id, now)
    await ledger.add(db, Award(words.author, predicates.worth(exam), "formalised"), now)
    return predicates.worth(exam)


def _standing(rule: Rule) -> str:
    if rule.retired_at is not None:
        return "retired"
    if rule.kind == rules.PREDICATE and rule.accepted_at is None:
        return "refused"
    if rule.kind == rules.WORDS and rule.accepted_at is not None:
        return "formalised"
    if rule.author_banned:
        return "suspended"
    return "live" if rule.kind == rules.PREDICATE else "waiting"
