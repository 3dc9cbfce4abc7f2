"""Words as the sets of their possible tags, and the errors of agreement that show without a parse."""

import zlib
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import product
from typing import NamedTuple

from engine.languages.cs import tags
from engine.languages.cs.morphology import CACHED_WORDS, CzechMorphology

_GENDERS = {"Y": "MI", "Z": "MIN", "H": "FN", "T": "IF", "X": "MIFN", "-": "MIFN"}
_NUMBERS = {"D": "P", "X": "SP", "-": "SP"}
_CELLS = list(product("MIFN", "SP", "1234567"))
_MODIFIERS = ("AA", "AG", "AU", "PD", "PS", "P8", "P9", "PZ", "PW", "PL", "Cr")
_CLAUSE_BREAKS = {"a", "i", "ale", "nebo", "ani", "že", "když", "než", "jako", "aby", "jak", "protože"}
_SUBJECT_PRONOUNS = {"já": "1", "my": "1", "vy": "2"}


@cache
def cells(gender: str = "X", number: str = "X", case: str = "X") -> int:
    """A set of combinations of gender, number and case, as bits. The arguments are marks of a tag."""
    if gender == "Q":
        return cells("F", "S", case) | cells("N", "P", case)
    genders, numbers = _GENDERS.get(gender, gender), _NUMBERS.get(number, number)
    cases = "1234567" if case in "X-" else case
    return sum(
        1 << bit for bit, (g, n, c) in enumerate(_CELLS) if g in genders and n in numbers and c in cases
    )


_NOMINATIVE, _PLURAL = cells(case="1"), cells(number="P")
_OBLIQUE = ~cells(case="15")


class Profile(NamedTuple):
    """All that a form can be. The numbers are sets of cells."""

    name: str  # the word's token in the model over classes
    roles: frozenset[str]  # of: noun, modifier, preposition, finite, participle, other
    nominal: int  # as a noun, modifier or pronoun
    governs: int  # as a preposition
    subject: int  # what it allows its subject to be, as a verb
    persons: frozenset[str]

    def only(self, *roles: str) -> bool:
        return self.roles.issubset(roles)


class Profiles:
    def __init__(self, morphology: CzechMorphology) -> None:
        self._morphology = morphology
        self.of = lru_cache(CACHED_WORDS)(self._of)

    def _of(self, token: str) -> Profile:
        entries = [
            (lemma, tag)
            for lemma, tag in self._morphology.entries(token)
            if tags.positional(tag)[tags.VARIANT] in tags.STANDARD_VARIANTS
        ]
        found = frozenset(tags.positional(tag) + "*" * lemma[0].isupper() for lemma, tag in entries)
        profile = _profile(found)
        if not found:
            return profile._replace(name="?" + "*" * token[0].isupper() + token[-1].lower())
        if token[0].isdigit():
            return profile._replace(name="0")
        closed = any(tag[0] in "RJZT" or (tag[0] == "P" and tag[:2] not in _MODIFIERS) for tag in found)
        if closed or any(lemma in ("být", "ten") for lemma, _ in entries):
            return profile._replace(name=token.lower())
        return profile


profiles_of = lru_cache(4)(Profiles)  # so that spelling and fluency share what they have looked up


@cache
def _profile(found: frozenset[str]) -> Profile:
    roles, persons, marks = set(), set(), set()
    nominal = governs = subject = 0
    for tag in found:
        own = cells(tag[tags.GENDER], tag[tags.NUMBER], tag[tags.CASE])
        kind = "A" if tag[:2] in ("AA", "AG") else tag[:2]
        marks.add(kind + tag[tags.GENDER : tags.CASE + 1] + tag[tags.PERSON] + tag[15:])
        if tag[0] == "R":
            roles.add("preposition")
            governs |= own
        elif tag[:2] in ("VB", "Vp", "Vs", "AC"):
            roles.add("finite" if tag[:2] == "VB" else "participle")
            subject |= own
            persons |= set(tag[tags.PERSON].replace("-", "123"))
        else:
            roles.add("noun" if tag[0] == "N" else "modifier" if tag[:2] in _MODIFIERS else "other")
            nominal |= own if tag[tags.CASE] != "-" else 0
    name = f"c{zlib.crc32(' '.join(sorted(marks)).encode()):x}"
    return Profile(name, frozenset(roles or ["other"]), nominal, governs, subject, frozenset(persons))


def phrase_errors(words: Sequence[Profile]) -> int:
    """How often a preposition or a modifier is followed by a word that cannot agree with it."""
    errors = expected = 0
    for word in words:
        if expected and word.only("noun", "modifier") and word.nominal and not word.nominal & expected:
            errors += 1
            expected = 0
        elif word.governs and (word.name not in ("se", "místo", "kolem", "díky") or word.only("preposition")):
            expected = word.governs
        elif word.only("modifier") and word.name not in ("to", "toho", "tomu", "tom", "tím"):
            expected = word.nominal & (expected or word.nominal)
        else:
            expected = 0
    return errors


def subject_errors(words: Sequence[Profile]) -> tuple[int, int]:
    """Clauses whose verbs conflict with a sure subject or each other, and with all the possible subjects."""
    sure = likely = 0
    for clause, after_conjunction in _clauses(words):
        verbs = [word for word in clause if word.subject and word.only("finite", "participle")]
        if not verbs:
            continue
        allowed, persons = _NOMINATIVE, set("123")
        for verb in verbs:
            polite = verb.name in ("jste", "nejste")  # "jste přišel"
            allowed &= cells() if polite else verb.subject
            persons &= verb.persons
        subjects = list(_possible_subjects(clause))
        clear = [word for word in subjects if not word.nominal & _OBLIQUE]
        pronouns = {_SUBJECT_PRONOUNS[word.name] for word in clear if word.name in _SUBJECT_PRONOUNS}
        if after_conjunction and allowed & _PLURAL:
            continue  # Petr a Jana přišli
        if not allowed or pronouns - persons or (clear and not any(word.nominal & allowed for word in clear)):
            sure += 1
        elif "3" in persons and not any(word.nominal & allowed for word in subjects):
            # After the verb it is more likely the object of an unspoken subject: "Koupila chléb".
            likely += any(_possible_subjects(clause[: clause.index(verbs[0])]))
    return sure, likely


def _possible_subjects(clause: list[Profile]) -> Iterator[Profile]:
    governed = False
    for word in clause:
        if not governed and word.nominal & _NOMINATIVE and not word.only("modifier") and not word.subject:
            yield word
        governed = (bool(word.governs) and word.name != "se") or (governed and "modifier" in word.roles)


def _clauses(words: Sequence[Profile]) -> Iterator[tuple[list[Profile], bool]]:
    clause: list[Profile] = []
    after_conjunction = False
    for word in words:
        if word.name in _CLAUSE_BREAKS or not (word.name[0].isalnum() or word.name[0] == "?" != word.name):
            yield clause, after_conjunction
            clause, after_conjunction = [], word.name in ("a", "i")
        else:
            clause.append(word)
    yield clause, after_conjunction
