"""The raw English text, and the steps that learn from it alone."""

import re
from collections.abc import Iterator, Sequence
from itertools import chain
from pathlib import Path

from engine.ranking.language_model import tokenise
from training import chat, treebank
from training.ngrams import train_ngrams
from training.steps import Folders, replacing, step

EVERYDAY = ("tatoeba", "common-voice", "novels")
SOURCES = (*EVERYDAY, "simple-wikipedia")
EVALUATION = tuple(f"en-treebank/en_ewt-ud-{part}.conllu.xz" for part in ("dev", "test"))
TEXT = ("data/en-text", *(f"data/{name}" for name in EVALUATION))
VECTORS = "work/vectors.fasttext"

_SENTENCE_END = re.compile(
    r"""(?<![A-Z]\.)(?<!Mr\.|Dr\.|St\.|Ms\.|Mt\.)(?<!Mrs\.)(?:(?<=[.?!])|(?<=[.?!]")) (?="?[A-Z])"""
)


def lines(data: Path, sources: Sequence[str] = SOURCES) -> Iterator[str]:
    for source in sources:
        yield from treebank.lines_of(data / "en-text" / f"{source}.txt.xz")


def sentences_in(line: str) -> list[str]:
    return _SENTENCE_END.split(line)


def wording(text: str) -> str:
    """A sentence without its capitals and punctuation."""
    return " ".join(filter(str.isalnum, tokenise(text)))


def held_out(data: Path) -> set[str]:
    """The wording of each sentence on which the pack is measured."""
    return {wording(treebank.text_of(tree)) for name in EVALUATION for tree in treebank.read(data / name)}


@step(needs=("data/en-text",), makes=(VECTORS,))
def vectors(folders: Folders) -> None:
    """Learn word vectors from the text."""
    from training.embeddings import train_vectors

    with replacing(folders.path(VECTORS)) as path:
        train_vectors(lines(folders.data), path)


@step(needs=TEXT, makes=("models/words.klm",))
def word_model(folders: Folders) -> None:
    """Count word 4-grams."""
    excluded = held_out(folders.data)
    # Text that is like stories counts twice, so pruning spares its rare pairs of words.
    passages = chain(lines(folders.data, (*EVERYDAY, *SOURCES)), chat.IN_WORD_MODEL * chat.stories("en"))
    sentences = (sentence for line in passages for sentence in sentences_in(line))
    text = (tokenise(sentence) for sentence in sentences if wording(sentence) not in excluded)
    train_ngrams(text, folders.models / "words.klm", prune=(0, 1, 2, 2))
