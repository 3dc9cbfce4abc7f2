"""Finding a frame's quoted words among a clause's, in any inflection and however they were parsed."""

import re
from collections.abc import Sequence, Set
from functools import lru_cache
from typing import NamedTuple

from engine.grammar import Grammar
from engine.knowledge.frame_parser import OWNER_IN_WORDS
from engine.tree import FIXED, Node
from engine.words import Features, Token

_WORD = re.compile(r"[\w']+")
_REACH = 3  # how far a preposition or an article may stand from the word after it
_LEANING = frozenset({"ADP", "DET"})
_CLAUSES = ((FIXED, "ccomp"), (FIXED, "acl"))  # their words are another verb's
_DIRECT_CASES = frozenset({"Nom", "Gen", "Acc"})  # an object's, in the passive and under negation too


class _Wanted(NamedTuple):
    word: str
    keys: tuple[str, ...]
    counted: bool  # it is written with "a", so any determiner will do, or the plural


class Found(NamedTuple):
    starts: frozenset[int]  # of the words in the story
    owners: dict[str, int]  # where the possessor that fills each `Y's` starts


class Words:
    """A clause's words in their order."""

    def __init__(self, tokens: Sequence[Token], grammar: Grammar) -> None:
        self._tokens, self._grammar = tokens, grammar
        self._places: dict[str, list[int]] = {}
        for place, token in enumerate(tokens):
            for name in (token.form.lower(), _key(token.lemma, token.upos, token.feats)):
                self._places.setdefault(name, []).append(place)

    @classmethod
    def of_tree(cls, root: Node, grammar: Grammar) -> "Words":
        return cls(_tokens(root), grammar)

    @property
    def keys(self) -> Set[str]:
        return self._places.keys() - {""}

    def find(self, quoted: str, taken: frozenset[int] = frozenset()) -> Found | None:
        """The words of one quotation, none of which starts at a place in `taken`."""
        places: list[int] = []
        owners = {}
        for word, keys, counted in _wanted(quoted, self._grammar):  # from the last
            following = places[-1] if places else None
            if owner := OWNER_IN_WORDS.fullmatch(word):
                options = self._possessors()
            elif word == self._grammar.words.own_possessive:
                options = [
                    place for place in self._possessors() if self._tokens[place].upos in ("PRON", "DET")
                ]
            else:
                options = [place for key in keys for place in self._places.get(key, ())]
                options = list(filter(self._is_counted, options)) if counted else options
            free = [each for each in options if each not in places and self._tokens[each].start not in taken]
            place = next((each for each in free if self._stands_right(each, following)), None)
            if place is None:
                return None
            places.append(place)
            if owner:
                owners[owner[1]] = self._tokens[place].start
        return Found(frozenset(self._tokens[place].start for place in places), owners)

    def _possessors(self) -> list[int]:
        return [place for place, each in enumerate(self._tokens) if _is_possessor(each)]

    def _is_counted(self, place: int) -> bool:
        noun, before = self._tokens[place], self._tokens[max(place - _REACH, 0) : place]
        determined = any(each.upos in ("DET", "NUM", FIXED) or _is_possessor(each) for each in before)
        return noun.upos != "VERB" and (determined or noun.feats.get("Number") == "Plur")

    def _stands_right(self, place: int, following: int | None) -> bool:
        token = self._tokens[place]
        if following is None:  # "the sack" is not in "the sack race"
            return token.deprel not in ("det", "compound", "amod")
        leans = token.upos in _LEANING or _is_possessor(token) or not self._grammar.words.silent_subjects
        owned = token.upos == "ADP" and any(
            map(_is_possessor, self._tokens[place + 1 : following])
        )  # "on her foot"
        reach = 1 if self._tokens[following].upos == "ADV" else _REACH  # "at once" is not in "at least once"
        return not leans or (0 < following - place <= reach and not owned)


def last_word_keys(quoted: str, grammar: Grammar) -> tuple[str, ...]:
    """A clause that has the quoted words has one of these among its keys. Empty if any might do."""
    last = _wanted(quoted, grammar)[:1]
    return last[0].keys if last and "'" not in last[0].word else ()


def _is_possessor(token: Token) -> bool:
    return token.deprel == "nmod:poss"


def _key(lemma: str, upos: str, feats: Features) -> str:
    """What a word's forms share if they can stand in one set phrase. A verb among its words has one form."""
    case = feats.get("Case", "Nom")
    kept = {
        "NOUN": (feats.get("Number", ""), "" if case in _DIRECT_CASES else case),
        "ADJ": (feats.get("Degree", "Pos"), feats.get("Polarity", "Pos")),
        "ADP": (),
    }.get(upos)
    return "" if kept is None else " ".join((lemma.lower(), upos, *kept))


@lru_cache(20_000)
def _wanted(quoted: str, grammar: Grammar) -> list[_Wanted]:
    """The last word comes first, so that each is looked for before the one that follows it."""
    wanted = []
    words = _WORD.findall(quoted)
    for before, word in zip(("", *words), words, strict=False):
        counted = before in grammar.words.free_determiners and word is words[-1]
        readings = grammar.morphology.readings(word)
        keys = [_key(*each) for each in readings]
        keys += [_key(each.lemma, each.upos, {"Number": "Plur"}) for each in readings if counted]
        if word not in grammar.words.free_determiners:
            wanted.append(
                _Wanted(word, tuple(dict.fromkeys((*grammar.spellings(word), *filter(None, keys)))), counted)
            )
    return wanted[::-1]


def _tokens(node: Node) -> list[Token]:
    """The words of a tree that a rule may have built, where not all of them are the story's."""
    if node.upos == FIXED:
        own = [Token(0, word, word, FIXED, {}, 0, "", node.start, 0) for word in _WORD.findall(node.lemma)]
    elif node.original and node.token:
        own = [node.token]
    else:
        own = [Token(0, node.lemma, node.lemma, node.upos, node.feats, 0, "", node.start, 0)]
    parts = [each for each in node.children if (each.upos, each.deprel) not in _CLAUSES]
    sides = [
        [each for part in parts if part.leads is side for each in _tokens(part)] for side in (True, False)
    ]
    return [*sides[0], *own, *sides[1]]
