"""English spelling rules. Where they leave a choice, the attested frequencies make it."""

import re
from collections.abc import Collection, Iterable
from functools import cache

import wordfreq

from training.en.written_words import exceptions, irregular_verbs

RARE = 1e-6  # below this frequency, a noun may well have a plural that nobody happened to write
VARIANT_SHARE = 0.1  # of the usual spelling's frequency
_SHORT_VOWEL = re.compile(r"(^|[^aeiou]|qu)[aeiou][^aeiouwxyh]$")
_CONSONANT_Y = re.compile(r"([^aeiou]|qu)y$")


def frequency(word: str) -> float:
    return _frequencies().get(word.lower(), 0)


def plurals(noun: str, listed: Collection[str] = ()) -> list[str]:
    """The usual plural first, and none for a mass noun. `listed` are WordNet's irregular forms."""
    if noun in _written_plurals():
        return _written_plurals()[noun]
    if noun.endswith(("ics", "ese")):
        return []
    candidates = [*_with_s(noun), *sorted(listed)]
    if noun.endswith("man"):
        candidates.insert(0, noun[:-2] + "en")
    elif noun.endswith("sis"):
        candidates.insert(0, noun[:-2] + "es")
    forms = _attested(candidates)
    abstract = noun.endswith(("ness", "ism", "ity", "ing", "s"))
    return forms if frequency(forms[0]) or (frequency(noun) < RARE and not abstract) else []


def third_person(verb: str) -> list[str]:
    if verb == "have":
        return ["has"]
    return [verb + "es"] if verb in irregular_verbs() and verb.endswith("o") else _attested(_with_s(verb))[:1]


def past_forms(verb: str, listed: Collection[str] = ()) -> list[list[str]]:
    """The past tense, then the past participle."""
    return irregular_verbs().get(verb) or 2 * [[stem + "ed" for stem in _stems(verb, listed)]]


def ing_forms(verb: str, listed: Collection[str] = ()) -> list[str]:
    if verb.endswith(("ee", "oe", "ye", "y")) or verb in exceptions("keeps e before ing"):
        return [verb + "ing"]
    if verb.endswith("ie"):
        return [verb[:-2] + "ying"]
    return [stem + "ing" for stem in _stems(verb, listed)]


def degrees(adjective: str) -> tuple[str, str] | None:
    """The comparative and superlative, if the adjective is short enough to have them and both are in use."""
    short = _syllables(adjective) == 1 or adjective.endswith(("y", "le", "ow", "er"))
    if not short or adjective in exceptions("no degrees"):
        return None
    stem = _stems(adjective, ())[0]
    in_use = min(frequency(stem + "er"), frequency(stem + "est")) > frequency(adjective) / 5000
    return (stem + "er", stem + "est") if in_use else None


@cache
def _frequencies() -> dict[str, float]:
    return dict(wordfreq.get_frequency_dict("en"))


@cache
def _written_plurals() -> dict[str, list[str]]:
    written = {noun: forms for noun, *forms in (word.split("/") for word in exceptions("plural"))}
    written |= {noun: [noun] for noun in exceptions("same in the plural")}
    return written | {noun: [] for noun in exceptions("no plural")}


def _with_s(word: str) -> list[str]:
    if _CONSONANT_Y.search(word):
        return [word[:-1] + "ies"] if word.islower() else [word + "s"]
    if word.endswith("ch"):
        return [word + "es", word + "s"]  # stomachs
    if word.endswith(("s", "x", "z", "sh")):
        return [word + "zes"] if re.search("(qu|[^aeiou])[ie]z$", word) else [word + "es"]
    return [word + "s", word + "es"] if re.search("[^aeiou]o$", word) else [word + "s"]


def _stems(word: str, listed: Collection[str]) -> list[str]:
    """The word as it is spelt before an ending that starts with a vowel."""
    if word.endswith("e"):
        return [word[:-1]]
    if _CONSONANT_Y.search(word):
        return [word[:-1] + "i"]
    doubled = word + ("k" if word.endswith("c") else word[-1])
    if not _SHORT_VOWEL.search(word):
        return _attested([word, doubled], ("ed", "ing")) if word.endswith(("ial", "uel")) else [word]
    if _syllables(word) == 1:
        return [doubled]
    # Doubling follows the stress, which the spelling does not show: visited, admitted.
    order = [doubled, word] if {doubled + "ed", doubled + "ing"} & set(listed) else [word, doubled]
    return _attested(order, ("ed", "ing"))


def _attested(candidates: Iterable[str], endings: Collection[str] = ("",)) -> list[str]:
    """The commonest spelling (in a tie, the first) and its serious rivals."""
    use = {word: sum(frequency(word + ending) for ending in endings) for word in candidates}
    best, *others = sorted(use, key=lambda word: -use[word])
    return [best, *(word for word in others if use[word] > VARIANT_SHARE * use[best])]


def _syllables(word: str) -> int:
    return len(re.findall("[aeiou]+|(?<![aeiou])y(?![aeiou])", word.removesuffix("e"))) or 1
