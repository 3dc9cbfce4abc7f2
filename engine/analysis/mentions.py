"""The nouns that a story has mentioned, and the ways to choose among them for a pronoun."""

from typing import NamedTuple

from engine.analysis.clauses import MAIN_LINKS, Clause
from engine.grammar import Grammar
from engine.tree import NOUNS, Node

GENDERS = ("Masc", "Fem")


class Mention(NamedTuple):
    noun: Node  # a pronoun that was not resolved stands here too: it is a rival, though never an answer
    deprel: str
    clause: Clause
    is_argument: bool = False  # a whole phrase with no preposition


def looks_ahead(clause: Clause, subject: Node) -> bool:
    """A subordinate clause that comes first may speak of the main one's subject, if that is known."""
    known = subject.upos in NOUNS and not subject.has("Definite", "Ind") and not subject.is_a("thing")
    return known and clause.link == "advcl" and subject.start > clause.root.start


def may_tell_weather(root: Node, noun: Node, grammar: Grammar) -> bool:
    """In "opened the window because it was hot" the window is not. Soup may be."""
    ambient = any(each.lemma in grammar.words.ambient for each in root.all("xcomp"))
    return ambient and not noun.is_a("animate", "substance", "device", "water", "room")


def is_sexless(noun: Node) -> bool:
    """Nobody's animal, in a language that gives it no gender: it is "it" where a person may be "she"."""
    owned = any("Poss" in each.feats for each in noun.children)
    return noun.upos == "NOUN" and noun.is_a("animal") and "Gender" not in noun.feats and not owned


def of_known_sex(pronoun: Node, candidates: list[Mention]) -> Node | None:
    """In "a thief took Laura's phone, but she…" only Laura is known to be a she."""
    gender = pronoun.feats.get("Gender", "")
    return sole([each for each in candidates if gender in GENDERS and each.noun.has("Gender", gender)])


def sole(candidates: list[Mention]) -> Node | None:
    return candidates[0].noun if len({each.noun.referent for each in candidates}) == 1 else None


def last_topic(candidates: list[Mention], clause: Clause) -> Node | None:
    """The last main subject, unless an object that fits was named after it."""
    central = [each for each in candidates if each.is_argument]
    if not central or central[-1].deprel != "nsubj":
        return None
    last = central[-1]
    within_reach = last.clause.link in MAIN_LINKS or (
        last.clause.link == "advcl" and last.clause.parent == clause.root.start
    )
    return last.noun if within_reach or sole([each for each in central if each.deprel == "nsubj"]) else None


def nearest_arguments(candidates: list[Mention]) -> list[Mention]:
    """The subjects, objects and people of the last clause that has a candidate."""
    nearest = [each for each in candidates if each.clause.root.start == candidates[-1].clause.root.start]
    return [each for each in nearest if each.is_argument or each.noun.is_a("animate")]
