"""Reading the model-written word lists."""

from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

from training.treebank import lines_of

FOLDER = Path(__file__).with_name("written")


class Entry(NamedTuple):
    form: str
    lemma: str
    upos: str
    feats: str
    note: str  # see `EnglishMorphology`


@cache
def sections(name: str) -> dict[str, list[str]]:
    """The words under each `[heading]` of a file."""
    found: dict[str, list[str]] = {}
    for line in lines_of(FOLDER / name):
        if line.startswith("["):
            words = found.setdefault(line.strip("[]"), [])
        elif line and not line.startswith("#"):
            words += line.split()
    return found


def exceptions(heading: str) -> list[str]:
    return sections("exceptions.txt")[heading]


def one_word(entries: Iterable[str]) -> list[str]:
    return sorted(entry for entry in entries if entry.replace("-", "").isalpha())


def tagged_words(name: str) -> Iterator[tuple[str, str, str, str]]:
    """The form, lemma, part of speech and features of each word in a file whose headings are tags."""
    for heading, words in sections(name).items():
        classes, feats = heading.split()
        for upos in classes.split(","):
            for word in words:
                form, _, lemma = word.partition("/")
                yield form, lemma or form, upos, feats


@cache
def irregular_verbs() -> dict[str, list[list[str]]]:
    """Each verb's past forms and its past participles."""
    verbs = {}
    for line in lines_of(FOLDER / "verbs.txt"):
        if not line.startswith("#"):
            principal, _, prefixes = line.partition(":")
            lemma, *parts = principal.split()
            for prefix in ("", *prefixes.split()):
                verbs[prefix + lemma] = [[prefix + form for form in part.split("/")] for part in parts]
    return verbs
