"""The words of a pack's knowledge files, which its dictionary must have."""

from collections.abc import Iterator
from functools import cache

from engine.knowledge import Knowledge
from engine.knowledge.frames import ANY_VERB, Pattern, Slot
from engine.loading import parts_of
from engine.pack import HOME


@cache
def knowledge_of(language: str) -> Knowledge:
    return Knowledge(sorted((HOME / language / "knowledge").glob("*.txt")), parts_of(language).notes)


def verbs(language: str) -> set[str]:
    return {verb.lemma for pattern in _patterns(language) for verb in pattern.verbs if verb != ANY_VERB}


def slots(language: str) -> set[Slot]:
    return {slot for pattern in _patterns(language) for slot in pattern.slots if slot.marker != "words"}


def _patterns(language: str) -> Iterator[Pattern]:
    knowledge = knowledge_of(language)
    for index in (knowledge.frames, knowledge.set_phrases, knowledge.situations):
        for frame in {frame for frames in index.values() for frame in frames}:
            yield from (frame.pattern, *(rule.result for rule in frame.rules))
