"""What a lesson rests on: the labelled pairs, and the predicates in force. The command line uses it too."""

from collections.abc import Iterable
from typing import NamedTuple

from bot.kinds.lesson import queries, taught_rules
from bot.kinds.lesson.taught_rules import TaughtRule
from bot.labels import CLASS_NAMES, Verdict
from bot.store import Session
from engine.results import Label
from personas.questions import textbook

MOST_PAIRS = 1000
TEXTBOOK_BELOW = 500  # labelled pairs of the game's own
LONGEST = 700  # characters of a pair, which has to fit on a phone
LABELS = ("yes", "no", Label.CONTRADICTION.value, Label.NEUTRAL.value)
_MEANINGS = {
    Verdict.TRUE: "yes",
    Label.ENTAILMENT: "yes",
    Verdict.FALSE: "no",
    **{one: one for one in LABELS},
}


class Exercise(NamedTuple):
    premise: str
    hypothesis: str
    label: str  # of `LABELS`
    item: int | None = None  # the textbook's have none
    author: str | None = None


class Predicate(NamedTuple):
    rule: str
    label: str
    id: str = ""


class Record(NamedTuple):
    """How a predicate does on the teaching pairs."""

    pairs: int
    fired: int
    held: int
    errors: list[Exercise]  # that remain where it fires


class Exam(NamedTuple):
    verdict: str
    mended: int = 0  # held-out answers
    broken: int = 0
    righted: frozenset[tuple[str, str]] = frozenset()  # teaching pairs
    weights: tuple[tuple[str, dict[str, float]], ...] = ()  # by id: of this rule and those in force


def book(language: str) -> tuple[Exercise, ...]:
    return tuple(Exercise(*row) for row in textbook(language))


async def exercises(
    db: Session, language: str, spare: Iterable[Exercise] | None = None
) -> tuple[Exercise, ...]:
    """The game's own pairs and, while those are few, the `spare` ones: by default, the textbook's."""
    found = [
        Exercise(one.premise, one.hypothesis, str(label), one.item, one.author)
        for one in await queries.labelled(db, language, MOST_PAIRS, LONGEST)
        if (label := _MEANINGS.get(CLASS_NAMES.get(one.label, one.label)))
    ]
    if len(found) < TEXTBOOK_BELOW:
        own = {one[:2] for one in found}
        found += [one for one in (book(language) if spare is None else spare) if one[:2] not in own]
    return tuple(found)


async def in_force(db: Session, language: str) -> list[TaughtRule]:
    """A merge, or the end of a ban, can bring a rule a second time. The first stands."""
    found: dict[str, TaughtRule] = {}
    for rule in await taught_rules.ever_accepted(db, language, taught_rules.PREDICATE):
        if rule.in_force:
            found.setdefault(rule.text, rule)
    return list(found.values())


async def retired(db: Session, language: str) -> list[TaughtRule]:
    accepted = await taught_rules.ever_accepted(db, language, taught_rules.PREDICATE)
    return [rule for rule in accepted if rule.retired_at is not None]


def predicates(stored: Iterable[TaughtRule]) -> tuple[Predicate, ...]:
    return tuple(Predicate(rule.text, rule.label, rule.id) for rule in stored)
