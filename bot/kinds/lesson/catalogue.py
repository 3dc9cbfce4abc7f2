"""The taught rules as the operator sees them."""

from collections.abc import Iterable
from typing import Any

from bot.errors import UserError
from bot.kinds.lesson import predicate_trials, taught_rules, verb_trials
from bot.kinds.lesson.material import Exam
from bot.kinds.lesson.taught_rules import NewRule, TaughtRule
from bot.labels import Verdict
from bot.players import ledger
from bot.players.ledger import Award
from bot.store import Session

CLOSED = ("refused", "rejected", "retired", "formalised")  # standings that want nothing of the operator


async def entries(db: Session) -> list[dict[str, Any]]:
    found, made = [], await taught_rules.pairs_by_rule(db)
    for rule in await taught_rules.everything(db):
        entry: dict[str, Any] = {name: getattr(rule, name) for name in ("id", *NewRule._fields)}
        if rule.kind == taught_rules.VERB:
            hearing = await verb_trials.hear(db, rule, made.get(rule.id, []))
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
    return {
        one["language"]
        for one in listed
        if (one["kind"], one["standing"]) == (taught_rules.PREDICATE, "live")
    }


async def formalise(db: Session, words: TaughtRule, new: NewRule, exam: Exam, now: float) -> int:
    """Returns the points that the author gets."""
    if await taught_rules.get(db, words.id) != words:
        raise UserError("The rule has changed or gone meanwhile, so nothing was saved.")
    await predicate_trials.record(db, new, exam, now)
    await taught_rules.accept(db, words.id, now)
    await ledger.add(db, Award(words.author, predicate_trials.worth(exam), "formalised"), now)
    return predicate_trials.worth(exam)


def _standing(rule: TaughtRule) -> str:
    if rule.retired_at is not None:
        return "retired"
    if rule.kind == taught_rules.PREDICATE and rule.accepted_at is None:
        return "refused"
    if rule.kind == taught_rules.WORDS and rule.accepted_at is not None:
        return "formalised"
    if rule.author_banned:
        return "suspended"
    return "live" if rule.kind == taught_rules.PREDICATE else "waiting"
