"""Puts in the full stops that a typist left out: "boiler broke again I'm wearing two coats".

A logistic regression judges each space, from left to right. `training/en/breaks.py` fits it.
"""

import json
import re
from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache
from pathlib import Path

from engine.analysis.typed.edits import Edit
from engine.analysis.typed.lists import lists_of
from engine.ranking.language_model import LanguageModel, tokenise
from engine.words import Morphology, Reading

WEIGHTS = Path(__file__).parent / "models" / "breaks.json"
SURE = 0.4  # the log odds. A false stop costs more than a missed one
_COMMA = 2.0  # what a comma adds to them
TOKEN = re.compile(r"[\w$£€%]+(?:['.,:/-]\w+)*|\S")
_OPEN_CLASSES = {"NOUN": "n", "PROPN": "p", "ADJ": "a", "ADV": "r", "NUM": "0"}
_FINITE = frozenset("dsf")  # the letters of a class for the past, the third person and an auxiliary
_SUBJECTS = frozenset({"_i", "_we", "_he", "_she", "_they", "_you", "_subject f"})
_ARTICLES = frozenset({"_a", "_the", "_this", "_that"})
_DETERMINERS = _ARTICLES | {"_my", "_our", "_his", "_her"}
_GOING_ON = frozenset({"in", "on", "at", "like", "with", "for", "from", "even", "full", "too"})
_REACH = 12  # words that are read on either side
_AWAITING, _SUPPOSING = (lists_of("en").tables[name] for name in ("awaiting_clause", "supposing"))


class Breaks:
    def __init__(self, morphology: Morphology, word_model: LanguageModel) -> None:
        self._morphology, self._model = morphology, word_model
        self._classes = lru_cache(10_000)(self._classify)

    @cached_property
    def _weights(self) -> dict[str, float]:
        weights: dict[str, float] = json.loads(WEIGHTS.read_bytes())
        return weights

    def missing(self, text: str) -> Iterator[Edit]:
        tokens = list(TOKEN.finditer(text))
        words, start, supposing = [token[0] for token in tokens], 0, False
        for place in range(1, len(words)):
            # A stop after a condition would make a fact of what depends on it.
            supposing = (supposing or words[place - 1].lower() in _SUPPOSING) and words[
                place - 1
            ] not in ".!?"
            if not supposing and self._odds(words, start, place) > SURE:
                start, first = place, tokens[place].start()
                last = tokens[place - 1 - (words[place - 1] == ",")]
                yield Edit(last.end(), first + 1, f". {text[first].upper()}")

    def _odds(self, words: list[str], start: int, place: int) -> float:
        """The log odds of a stop before this word. People who leave stops out also put commas for them."""
        spliced = place > 1 and words[place - 1] == ","
        near = words[max(start, place - _REACH) : place - spliced]
        if not near or not all(map(_is_word, (near[-1], words[place]))):
            return 0
        if _AWAITING.get(words[place]) in ("and", "link", "pronoun" * spliced):
            return 0
        if spliced and not any(map(_verb_in, map(self._classes, _until_mark(near[::-1])))):
            return 0  # "in my dream, I flew"
        features = self.features([*near, *words[place : place + _REACH]], 0, len(near))
        odds = sum(self._weights.get(name, 0) for name in features) + _COMMA * spliced
        torn = odds > SURE and not spliced and self._tears(near, words[place : place + _REACH])
        return 0 if torn else odds

    def _tears(self, before: Sequence[str], after: Sequence[str]) -> bool:
        """Whether a stop would part a verb from its subject or object, or a clause from its last phrase."""
        before = _until_mark(before[::-1])[::-1]
        left, right = (list(map(self._classes, side)) for side in (before, _until_mark(after)))
        ahead = _clause_ahead(right)
        if ahead.endswith("0") and right[0] not in _SUBJECTS:  # "and the squirrels | ate them"
            return _clause_so_far(before, left) == "/and" and not _DETERMINERS.isdisjoint(left[-3:])
        if after[0].lower() in _GOING_ON or ("g" in right[0] and not right[0].startswith("_")):
            return True
        stranded = len(right) < _REACH and after[len(right) - 1] in ("for", "about", "with", "from")
        if (stranded or after[0] == "that") and not _ARTICLES.isdisjoint(left[-3:]):
            return True  # "a job | I did not apply for"
        helped = len(left) > 1 and left[-2] == "_n't f" and not set("ve").isdisjoint(left[-1])
        unfinished = helped or before[-1] in _GOING_ON  # "has not done | the dishes"
        counted = left[-1] == "0" and "m" in right[0]
        return not ahead.startswith("sure") and (unfinished or counted)

    def features(self, words: Sequence[str], start: int, place: int) -> list[str]:
        """Of the space before `place`, where the last stop was put before `start`."""
        before = _until_mark(words[max(start, place - _REACH) : place][::-1])[::-1]
        after = _until_mark(words[place : place + _REACH])
        (w2, w1), (v1, v2) = (map(str.lower, each) for each in (["", *before][-2:], [*after, ""][:2]))
        left, right = (list(map(self._classes, side)) for side in (before, after))
        (a3, a2, a1), (b1, b2, b3) = ["^", "^", *left][-3:], [*right, "$", "$"][:3]
        told, coming = _clause_so_far(before, left), _clause_ahead(right)
        ends, opens, gain = self._fluency(before[-3:], after[:3])
        return [
            *("bias", f"w1={w1}", f"v1={v1}", f"w2w1={w2} {w1}", f"v1v2={v1} {v2}", f"w1v1={w1} {v1}"),
            *(f"a1={a1}", f"b1={b1}", f"a2a1={a2} {a1}", f"b1b2={b1} {b2}", f"a1b1={a1} {b1}"),
            *(f"a3a2a1={a3} {a2} {a1}", f"b1b2b3={b1} {b2} {b3}", f"w1b1={w1} {b1}", f"a1v1={a1} {v1}"),
            *(f"a2a1b1={a2} {a1} {b1}", f"a1b1b2={a1} {b1} {b2}", f"w2={w2}", f"v2={v2}"),
            *(f"told={told}", f"coming={coming}", f"both={told} {coming}", f"told-b1={told} {b1}"),
            *(f"coming-b1={coming} {b1}", f"coming-a1={coming} {a1}", f"ends={ends}", f"opens={opens}"),
            *(f"gain={gain}", f"gain-told={gain // 2} {told}", f"gain-coming={gain // 2} {coming}"),
            *(f"behind={min(len(before), 6)}", f"ahead={min(len(after), 6)}"),
            f"commas={',' in words[max(place - _REACH, 0) : place + _REACH]}",
        ]

    def _fluency(self, before: Sequence[str], after: Sequence[str]) -> tuple[int, int, int]:
        """How likely a stop is here, a sentence with this opening, and both beside no stop at all."""
        left, right = (tokenise(" ".join(side)) for side in (before, after))
        part = self._model.of_part
        ends = part([*left, "."]) - part(left)
        opens = part(right, opening=True) - part(right)
        gain = ends + opens + part(left) + part(right) - part(left + right)
        return round(ends * 2), round(opens * 2), round(gain * 1.5)

    def _classify(self, word: str) -> str:
        """A function word itself, and for any other the parts of speech that it can be."""
        stem, _, clitic = word.partition("'")
        if any(map(str.isdecimal, word)):
            return "0"
        if clitic and (clitic != "s" or self._classify(stem).startswith("_")):
            return "_n't f" if clitic == "t" else "_subject f"
        readings = self._morphology.readings(stem)
        letters = "".join(sorted({_letter(each) for each in readings})) + "'" * bool(clitic)
        if "_" in letters and (word.islower() or word == "I" or not readings[0].lemma.istitle()):
            return f"_{word.lower()}" + " f" * ("f" in letters)
        return letters or ("p" if word.istitle() else "?")


def gaps(words: Sequence[str]) -> Iterator[int]:
    """The places of the words that follow another with no mark between them."""
    return (at for at in range(1, len(words)) if _is_word(words[at - 1]) and _is_word(words[at]))


def _is_word(token: str) -> bool:
    return token[0].isalnum() or len(token) > 1


def _until_mark(words: Sequence[str]) -> Sequence[str]:
    return words[: next((at for at, word in enumerate(words) if not _is_word(word)), len(words))]


def _letter(reading: Reading) -> str:
    form, feats = reading.feats.get("VerbForm"), reading.feats
    if reading.upos == "AUX":
        return "_f" if form == "Fin" else "_"
    if reading.upos == "NOUN" and feats.get("Number") == "Plur":
        return "m"
    if reading.upos != "VERB":
        return _OPEN_CLASSES.get(reading.upos, "_")
    if form == "Fin" and feats.get("Tense") == "Past":
        return "d"
    if form == "Fin":
        return "s" if (feats.get("Person"), feats.get("Number")) == ("3", "Sing") else "v"
    return "v" if form == "Inf" else "e" if feats.get("Tense") == "Past" else "g"


def _verb_in(word_class: str) -> str:
    """ "Sure" for a word that can only be a finite verb, "maybe" if it can be a noun too."""
    if word_class.startswith("_"):
        return "sure" * word_class.endswith(" f")
    if _FINITE.isdisjoint(word_class):
        return ""
    return "sure" if "d" in word_class and "n" not in word_class else "maybe"


def _clause_so_far(words: Sequence[str], classes: list[str]) -> str:
    """Whether the last clause has its verb, and whether a word such as "if" or "said" awaits another."""
    verb, awaits = "", ""
    for index, (word, word_class) in enumerate(zip(words, classes, strict=True)):
        if kind := _AWAITING.get(word.lower()):
            verb, awaits = "sure" * (kind == "verb"), "opener" if not index and kind == "link" else kind
        elif word_class in _SUBJECTS and not verb and index > 1 and classes[index - 2] in _ARTICLES:
            awaits = "main"  # "the man I met" still lacks its own verb
        elif found := _verb_in(word_class):
            awaits = "" if found == "sure" and awaits in ("verb", "main" * bool(verb)) else awaits
            verb = max(verb, found)
    return f"{verb}/{awaits}"


def _clause_ahead(classes: list[str]) -> str:
    """How far the next finite verb is, unless a conjunction or a new subject comes first."""
    for distance, word_class in enumerate(classes[:5]):
        if distance and (word_class[1:] in _AWAITING or word_class in _SUBJECTS):
            return "other"
        if found := _verb_in(word_class):
            return f"{found}{distance}"
    return "none"
