"""Narrowing a verb's set phrases or situations, of which "be" has hundreds, to those that may fit."""

from collections import defaultdict
from collections.abc import Iterable, Set
from functools import lru_cache
from typing import Literal

from engine.analysis.fixed_words import last_word_keys
from engine.grammar import Grammar
from engine.knowledge.frames import Frame

Table = Literal["set_phrases", "situations"]


def possible(table: Table, verbs: Iterable[str], words: Set[str], grammar: Grammar) -> list[Frame]:
    """In the files' order. `words` holds a clause's `Words.keys` and the `names_of` its phrases."""
    found: dict[Frame, None] = {}
    for verb in verbs:
        index = _index(table, verb, grammar)
        entries = {entry for word in (*words, "") if word in index for entry in index[word]}
        frames = getattr(grammar.knowledge, table).get(verb, ())
        found |= dict.fromkeys(frames[place] for place in sorted(entries))
    return list(found)


@lru_cache(5_000)
def _index(table: Table, verb: str, grammar: Grammar) -> dict[str, list[int]]:
    index = defaultdict(list)
    for place, frame in enumerate(getattr(grammar.knowledge, table).get(verb, ())):
        for key in _needed(frame, verb, grammar):
            index[key].append(place)
    return dict(index)


def _needed(frame: Frame, verb: str, grammar: Grammar) -> Iterable[str]:
    """Words of which the clause must have one. The empty word is in every clause."""
    for slot in frame.pattern.slots:
        if slot.marker == "words" and (keys := last_word_keys(slot.name, grammar)):
            return keys
        if slot.lemmas and not slot.classes and not slot.optional:
            return slot.lemmas
    return {each.particle for each in frame.pattern.verbs if each.lemma == verb} or [""]
