"""The n-gram models over words and over classes of words."""

import lzma
import re
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import chain
from pathlib import Path

from engine.languages.cs.agreement import Profiles
from engine.languages.cs.morphology import CzechMorphology
from engine.ranking.language_model import split, tokenise
from training import chat
from training.cs.text import EVERYDAY, PUBLIC, lines
from training.ngrams import train_ngrams
from training.steps import Folders, step

EVALUATION = "cs-treebank/ud/cs_fictree-ud-dev.conllu.xz"


def sentences(data: Path, sources: Sequence[str]) -> Iterator[str]:
    """The text and the written stories, less any sentence that the evaluation set also has."""
    with lzma.open(data / EVALUATION, "rt", encoding="utf-8") as stream:
        held_out = {_words(line.partition("=")[2]) for line in stream if line.startswith("# text =")}
    written = [each for story in chat.stories("cs") for each in re.split(r"(?<=[.!?]) (?=[A-ZČŘŠŽÚ])", story)]
    text = chain(lines(data, sources), chat.IN_WORD_MODEL * written)
    return (line for line in text if _words(line) not in held_out)


def _words(sentence: str) -> str:
    return " ".join(filter(str.isalnum, tokenise(sentence)))


@step(needs=("data/cs-text", f"data/{EVALUATION}"), makes=("models/words.klm",))
def word_model(folders: Folders) -> None:
    """Count word 4-grams."""
    # Text that is like stories counts twice, so pruning spares its rare pairs of words.
    text = sentences(folders.data, (*EVERYDAY, *EVERYDAY, *PUBLIC))
    train_ngrams(map(tokenise, text), folders.models / "words.klm", prune=(0, 1, 2, 2))


@step(needs=("data/cs-text", f"data/{EVALUATION}", "models/dictionary.dict"), makes=("models/classes.klm",))
def class_model(folders: Folders) -> None:
    """Count 5-grams of word classes: a word's class is the set of tags that it can have."""
    profile = cache(Profiles(CzechMorphology(folders.models / "dictionary.dict")).of)
    text = sentences(folders.data, (*EVERYDAY, *PUBLIC))
    classes = ([profile(token).name for token in split(sentence)] for sentence in text)
    train_ngrams(classes, folders.models / "classes.klm", prune=(0, 0, 1, 2, 3))
