"""One line of a lexicon: a sense of a noun, an adjective or an adverb, or a place."""

from typing import NamedTuple

from engine.knowledge.classes import checked
from engine.knowledge.source import columns, listed, notes, shared

OFF_STYLE = frozenset({"informal", "dated"})
ADVERB_KINDS = frozenset(
    {"manner", "time", "where", "to", "from", "degree", "frequency", "hedge", "focus", "link"}
)
_NOUN_FLAGS = OFF_STYLE | {"mass", "plural", "usual", "vague", "overlaps"}
_MODIFIER_FLAGS = OFF_STYLE | ADVERB_KINDS | {"keep", "relational"}


class Noun(NamedTuple):
    lemma: str
    semantic_class: str
    hypernym: str
    synonyms: tuple[str, ...]
    flags: frozenset[str]
    cues: frozenset[str]
    verb: str
    exclusive_set: str = ""


class Modifier(NamedTuple):
    lemma: str
    synonyms: tuple[str, ...]
    antonyms: tuple[str, ...]
    weaker: tuple[str, ...]
    flags: frozenset[str]
    of: frozenset[str]  # the classes of noun beside which this line holds; empty for any
    exclusive_set: str


class Place(NamedTuple):
    name: str
    semantic_class: str
    within: str
    adjective: str
    flags: frozenset[str]


def parse_noun(line: str, own_flags: frozenset[str]) -> Noun:
    lemma, semantic_class, hypernym, synonyms, rest = columns(line, 5)
    checked([semantic_class])
    found = notes(rest, _NOUN_FLAGS | own_flags, frozenset({"cues", "verb", "set"}))
    if "," in hypernym:
        raise ValueError("a sense has one hypernym")
    if lemma in (hypernym, *listed(synonyms)):
        raise ValueError(f"{lemma!r} replaces itself")
    cues, verb = shared(*listed(found.pop("cues", ""))), found.pop("verb", "")
    exclusive_set = found.pop("set", "")
    return Noun(lemma, semantic_class, hypernym, listed(synonyms), shared(*found), cues, verb, exclusive_set)


def parse_modifier(line: str) -> Modifier:
    lemma, synonyms, antonyms, weaker, rest = columns(line, 5)
    found = notes(rest, _MODIFIER_FLAGS, frozenset({"of", "set"}))
    of, exclusive_set = checked(listed(found.pop("of", ""))), found.pop("set", "")
    return Modifier(
        lemma, listed(synonyms), listed(antonyms), listed(weaker), shared(*found), of, exclusive_set
    )


def parse_place(line: str, own_flags: frozenset[str]) -> Place:
    name, semantic_class, within, adjective, rest = columns(line, 5)
    checked([semantic_class])
    return Place(name, semantic_class, within, adjective, frozenset(notes(rest, own_flags | {"plural"})))
