"""A rule built one button at a time. The choices so far are the whole state, and none leads to a dead end."""

from collections.abc import Generator, Sequence
from typing import NamedTuple

from engine.recognition.teaching.compared import Compared
from engine.recognition.teaching.expression import Rule
from engine.recognition.teaching.parser import given, parse
from engine.recognition.teaching.vocabulary import (
    ADDED,
    AND,
    CANONICAL,
    COUNT,
    DROPPED,
    FUNCTIONS,
    NEGATED,
    NOT,
    OR,
    SHARED,
    SIDES,
    Vocabulary,
)

DONE, OTHER_SIDE, IS, IS_NOT = "done", "other-side", "is", "is-not"
MOST_BUILT = 3  # terms; so many always fit in a rule's length
_MOST_WORDS = 6
_NUMBERS = {">": "0123", "=": "0123", "<": "1234"}


class Step(NamedTuple):
    asks: str  # function, side, class, truth, comparison, number or joint; empty when done
    choices: tuple[str, ...]
    draft: str  # the rule so far, in the vocabulary's words
    rule: Rule | None = None  # whenever the draft is a whole rule


def next_step(
    chosen: Sequence[str], vocabulary: Vocabulary = CANONICAL, pair: Compared | None = None
) -> Step:
    """With a pair, its words are offered after the classes. A stale choice is a ValueError.

    `vocabulary.word(choice)` labels a button. Only other-side, is, is-not and done need the caller's words.
    """
    steps = _steps(vocabulary, pair)
    step = next(steps)
    for choice in chosen:
        if choice not in step.choices and not (step.asks == "class" and choice == given(choice[1:-1])):
            raise ValueError(f"{choice!r} is not a choice here")
        step = steps.send(choice)
    return step


def _steps(vocabulary: Vocabulary, pair: Compared | None) -> Generator[Step, str, None]:
    word, draft, stored = vocabulary.word, "", ""
    for terms in range(1, MOST_BUILT + 1):
        shown, canonical = yield from _term(draft, vocabulary, pair)
        draft, stored = draft + shown, stored + canonical
        joint = yield Step("joint", (DONE, AND, OR) if terms < MOST_BUILT else (DONE,), draft, parse(stored))
        if joint == DONE:
            break
        draft, stored = f"{draft} {word(joint)} ", f"{stored} {joint} "
    yield Step("", (), draft, parse(stored))


def _term(draft: str, vocabulary: Vocabulary, pair: Compared | None) -> Generator[Step, str, tuple[str, str]]:
    """Returns the term as it is shown and as it is parsed."""
    parts: list[str] = []

    def ask(asks: str, choices: Sequence[str]) -> Step:
        return Step(asks, tuple(choices), draft + "".join(map(vocabulary.word, parts)))

    function = yield ask("function", [*FUNCTIONS])
    parts.append(function)
    for mark, keywords in zip(("(", ", "), FUNCTIONS[function], strict=False):
        parts.append(mark)
        parts.append(
            (
                yield ask("side", SIDES)
                if keywords == SIDES
                else ask("class", keywords + _offered(function, pair))
            )
        )
    parts.append(")")
    if function == NEGATED:
        if (yield ask("truth", (IS, IS_NOT))) == IS_NOT:
            parts[:0] = NOT, " "
    else:
        mirrored = [SIDES[1 - SIDES.index(part)] if part in SIDES else part for part in parts]
        sign = yield ask("comparison", [*_NUMBERS])
        parts.append(f" {sign} ")
        number = yield ask("number", [*_NUMBERS[sign], *[OTHER_SIDE] * (function == COUNT)])
        parts += mirrored if number == OTHER_SIDE else [number]
    return "".join(map(vocabulary.word, parts)), "".join(parts)


def _offered(function: str, pair: Compared | None) -> tuple[str, ...]:
    if pair is None or function not in (ADDED, DROPPED, SHARED):
        return ()
    side = pair.text if function == DROPPED else pair.hypothesis
    words = (given(word.lemma) for word in side if word.own != (function == SHARED))
    return tuple(dict.fromkeys(filter(None, words)))[:_MOST_WORDS]
