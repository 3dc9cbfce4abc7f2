"""Example → halves → clauses → frame → check. The first way to read a message that works wins."""

import re
from dataclasses import dataclass

from engine.analysis.text import common_words
from engine.pipeline import Engine
from engine.results import TAUGHT
from engine.teaching.checking import reproduced
from engine.teaching.describing import forms_of, reading_of, words_of
from engine.teaching.generalising import generalise
from engine.teaching.halves import Halves, ways_to_halve
from engine.teaching.notation import written
from engine.teaching.phrasing import Phrasing, phrasing_of
from engine.teaching.reading import Example, examples
from engine.teaching.refusals import AlreadyKnown, Refusal, TeachingError

_CONTRACTION = re.compile(r"\w+['’]\w+")
_FINAL = (Refusal.SAYS_THE_SAME, Refusal.ALREADY_KNOWN)  # the example was understood


@dataclass(frozen=True, slots=True)
class Induced:
    text: str  # a frame with one rule, as a knowledge file has it; equal rules have equal text
    reading: str  # the rule in plain words
    words: tuple[str, ...]  # all that it can put into a sentence or look for in one
    forms: tuple[str, ...]  # a story with none of these cannot set it off
    story: str  # the example as the engine reproduced it
    inference: str


def induce(engine: Engine, example: str, inference: str | None = None) -> Induced:
    """The rule behind a general statement, or behind a story and its inference. Raises `TeachingError`."""
    phrasing = phrasing_of(engine.pack.folder)
    refusals = [TeachingError(Refusal.NOT_A_RULE)]
    story = None  # once a cut gives two sentences, any other cut could only give a distorted rule
    for halves in ways_to_halve(engine, example, inference, phrasing):
        if story not in (None, halves.story):
            continue
        try:
            readings = examples(engine, halves, phrasing)
        except TeachingError as refusal:
            refusals += [refusal, *_unknown_words(engine, halves)]
            continue
        story = halves.story
        for reading in readings:
            try:
                return _induced(engine, reading, phrasing)
            except TeachingError as refusal:
                if refusal.reason in _FINAL:
                    raise
                refusals.append(refusal)
    raise max(refusals, key=lambda each: list(Refusal).index(each.reason))


def _unknown_words(engine: Engine, halves: Halves) -> list[TeachingError]:
    """A word that no dictionary has is the likeliest reason why the halves could not be read."""
    chosen = f"{halves.story} {halves.conclusion}" if halves.general else halves.conclusion
    words = common_words(_CONTRACTION.sub("", chosen))
    unknown = (word for word in words if word.islower() and not engine.pack.knows(word))
    return [TeachingError(Refusal.UNKNOWN_WORD, word) for word in unknown]


def _induced(engine: Engine, example: Example, phrasing: Phrasing) -> Induced:
    grammar = engine.pack.grammar
    frame = generalise(example, grammar, phrasing)
    words = words_of(frame, grammar)
    story, hypothesis = reproduced(engine, example, frame, phrasing)
    reading = reading_of(engine, frame, phrasing)
    if hypothesis.kind != TAUGHT:
        steps = (step for step in hypothesis.signature if step.partition(":")[0] == hypothesis.kind)
        raise AlreadyKnown(reading, written(frame), next(steps, hypothesis.signature[-1]))
    return Induced(written(frame), reading, words, forms_of(frame, grammar), story, hypothesis.text)
