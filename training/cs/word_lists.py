"""Lists of lemmas, with no forms: evidence that a word exists, and what kind of name it is."""

import csv
import lzma
import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import engine.languages.cs
from training.cs.text import LETTERS

NAMED_ENTITIES = "cs-treebank/ner/cnec2.0-train.txt.xz"
WORD_LISTS = ("data/cs-lex", "data/cs-text", f"data/{NAMED_ENTITIES}")
_BEINGS = ("individual", "kin", "relation", "profession", "animal")
_EITHER = ("animate", "person", "group", "organisation", "toy")
KNOWLEDGE = Path(engine.languages.cs.__file__).parent / "knowledge"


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
    entities = _text(data / NAMED_ENTITIES)
    women = {row[1] for row in _rows(lex / "derinet-pairs.tsv.xz") if row[2] == "FEMALE"}
    women |= {word.lower() for row in _rows(lex / "male-female-pairs.tsv") for word in row[:2]}
    women |= {row[0] for row in _knowledge("nouns") if len(row) > 1 and row[1] in _BEINGS}
    return WordLists(
        first_names,
        {place for place in places if LETTERS.fullmatch(place.lower())},
        words,
        set(re.findall(r"<ps (\w+)>", entities)) - set(re.findall(r"<pf (\w+)>", entities)),
        women,
    )


def _knowledge(kind: str) -> Iterator[list[str]]:
    for path in sorted(KNOWLEDGE.glob(f"{kind}*.txt")):
        for line in path.read_text("utf-8").splitlines():
            yield [field.strip() for field in line.partition("#")[0].split("|")]


def known_words() -> set[tuple[str, str]]:
    """The lemmas that the engine's knowledge files use, each with an expression for its kind."""
    columns = {"adjectives": "AAAA", "places": "---A"}
    known = {
        (lemma.strip(), part)
        for kind, parts in columns.items()
        for row in _knowledge(kind)
        for field, part in zip(row, parts, strict=False)
        for lemma in field.split(",")
    }
    known |= {
        (row[0], "N[MFN]" if row[1] in _BEINGS else "N" if row[1] in _EITHER else "N[IFN]")
        for row in _knowledge("nouns")
        if row[1:]
    }
    known |= {(row[0], "N[IFN]G") for row in _knowledge("places")}
    for row in _knowledge("verbs"):
        frame = re.sub(
            r'"[^"]*"|<[^>]*>|\[.*\]|^\w+: |\b[A-Z]:\w+|\bnot\b|\bně(kdo|co):\w+|\.pl', "", "|".join(row)
        )
        for words, slot in re.findall(r"([\w/|+]{3,})(:\w+)?", frame):
            for lemma in re.split("[/|]", words.rpartition("+")[2]):
                lemma = lemma.partition("_")[0]
                adjective = slot == ":pred" and lemma.endswith(("ý", "í"))
                known.add((lemma, "A" if adjective else "N" if slot else "V"))
    return {
        (lemma, part)
        for lemma, part in known
        if part != "-" and LETTERS.fullmatch(lemma.lower()) and lemma[1:]
    }
