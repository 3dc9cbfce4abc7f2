"""Lists of lemmas, with no forms: evidence that a word exists, and what kind of name it is."""

import csv
import lzma
import re
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from training import knowledge
from training.cs.analyses import PET_NAMES
from training.cs.text import LETTERS
from training.cs.written_words import written_words

NAMED_ENTITIES = "cs-treebank/ner/cnec2.0-train.txt.xz"
WORD_LISTS = ("data/cs-lex", "data/cs-text", f"data/{NAMED_ENTITIES}")
_BEINGS = ("individual", "kin", "relation", "profession", "animal")
_EITHER = ("animate", "person", "group", "organisation", "toy")


class WordLists(NamedTuple):
    first_names: dict[str, str]  # with their genders: M, F or FM
    places: set[str]
    words: set[str]
    surnames: set[str]
    women: set[str]

    @property
    def names(self) -> set[str]:
        return {*self.first_names, *self.places}


def _text(path: Path) -> str:
    return (lzma.decompress(path.read_bytes()) if path.suffix == ".xz" else path.read_bytes()).decode()


def _rows(path: Path, delimiter: str = "\t") -> list[list[str]]:
    return list(csv.reader(_text(path).splitlines(), delimiter=delimiter, quoting=csv.QUOTE_NONE))[1:]


def read_word_lists(data: Path) -> WordLists:
    lex = data / "cs-lex"
    places = {row[0] for row in _rows(lex / "municipalities.csv.xz", ",")}
    places |= {name for row in _rows(lex / "city-country.tsv") for name in row[:2]}
    words = set(re.findall(r'"lemma": "(\w+)', _text(lex / "pdtvallex.jsonl.xz")))
    words |= {row[0].partition(" ")[0] for row in _rows(lex / "vallex4.5-index.tsv.xz")}
    words |= {row[2] for row in _rows(lex / "wn-wikt-ces.tab.xz")}
    words |= {word for row in _rows(lex / "derinet-pairs.tsv.xz") for word in row[:2]}
    words |= {row[0] for name in ("agent-nouns.tsv", "action-nouns.tsv") for row in _rows(lex / name)}
    words |= set(re.findall(r"\((?:\$\d+=)?(\w+)[-\d]*~[1-9]", _text(data / "cs-text/gold-pdtc-umr.tsv.xz")))
    # The register does not tell sexes, and MorfFlex takes Anna for a man's surname too.
    first_names = {
        name: "F" if gender == "FM" and name.endswith(("a", "e")) else gender[-1]
        for name, gender, _ in _rows(lex / "first-names.tsv")
    }
    first_names |= PET_NAMES
    entities = _text(data / NAMED_ENTITIES)
    women = {row[1] for row in _rows(lex / "derinet-pairs.tsv.xz") if row[2] == "FEMALE"}
    women |= {word.lower() for row in _rows(lex / "male-female-pairs.tsv") for word in row[:2]}
    nouns = chain.from_iterable(knowledge.knowledge_of("cs").nouns.values())
    women |= {noun.lemma for noun in nouns if noun.semantic_class in _BEINGS}
    return WordLists(
        first_names,
        {place for place in places if LETTERS.fullmatch(place.lower())},
        words,
        set(re.findall(r"<ps (\w+)>", entities)) - set(re.findall(r"<pf (\w+)>", entities)),
        women,
    )


def known_words() -> set[tuple[str, str]]:
    """The lemmas that the engine's knowledge files use, each with an expression for its kind."""
    lexicons = knowledge.knowledge_of("cs")
    known = {(verb, "V") for verb in knowledge.verbs("cs")}
    for adjective in chain.from_iterable(lexicons.adjectives.values()):
        known |= {
            (a, "A") for a in (adjective.lemma, *adjective.synonyms, *adjective.antonyms, *adjective.weaker)
        }
    for noun in chain.from_iterable(lexicons.nouns.values()):
        kind = noun.semantic_class
        either = kind in _EITHER and noun.lemma.islower()  # a firm's name is never a man's
        known.add((noun.lemma, "N[MFN]" if kind in _BEINGS else "N" if either else "N[IFN]"))
    for place in lexicons.places.values():
        known |= {(place.name, "N[IFN]G"), (place.adjective, "A")}
    written = {headword.lemma for headword in written_words()}  # pronouns among them
    for slot in knowledge.slots("cs"):
        for lemma in set(slot.name.split("/")) - written:
            known.add((lemma, "A" if slot.marker == "pred" and lemma.endswith(("ý", "í")) else "N"))
    return {
        (lemma, kind)
        for lemma, kind in known
        if LETTERS.fullmatch(lemma[:1].lower() + lemma[1:]) and lemma[1:]
    }


def listed_words() -> set[str]:
    """The lemmas that a slot lists as its only words. Nothing says what part of speech they are."""
    return {lemma for slot in knowledge.slots("cs") for lemma in slot.lemmas if LETTERS.fullmatch(lemma)}
