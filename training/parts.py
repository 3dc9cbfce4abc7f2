"""What the builds share that make a UDPipe model part by part."""

import random
from pathlib import Path

from training import udpipe
from training.scores import score, summary
from training.steps import Folders, save
from training.treebank import Tree

TOKENIZER, TAGGER, PARSER = (f"work/{name}.part" for name in ("tokenizer", "tagger", "parser"))
MODEL, TEACHER = "models/parser.udpipe", "work/teacher.pickle"
HURRIED_SHARE = 0.03  # of sentences, typed with no space after their stop


def make_tokenizer(folders: Folders, trees: list[Tree], rng: random.Random, epochs: int) -> None:
    for tree in trees:
        tree[-1].space_after = tree[-1].form not in ".?!" or rng.random() > HURRIED_SHARE
    rng.shuffle(trees)
    save(udpipe.train_tokenizer(trees, epochs), folders.path(TOKENIZER))


def retagged(folders: Folders, trees: list[Tree]) -> list[Tree]:
    """Copies with the tags that the trained tagger really gives."""
    tagger = udpipe.load(udpipe.join(tagger=folders.path(TAGGER).read_bytes()))
    return udpipe.annotated(tagger, trees, tag=True, parse=False)


def make_parser(folders: Folders, trees: list[Tree], tuning: list[Tree], vectors: Path, epochs: int) -> None:
    """Its scores on the tuning trees are reported as it learns."""
    from gensim.models import KeyedVectors

    from training.parsito import Parsito

    tagged = retagged(folders, tuning)
    network = Parsito(trees, KeyedVectors.load(str(vectors)))

    def report() -> str:
        model = udpipe.load(udpipe.join(parser=udpipe.pack_parser(network.encoded())))
        return summary(score(tuning, udpipe.annotated(model, tagged, tag=False, parse=True)))

    network.train_on(trees, epochs, report)
    save(udpipe.pack_parser(network.encoded()), folders.path(PARSER))


def make_model(folders: Folders, tagger: str = TAGGER) -> None:
    parts = (folders.path(name).read_bytes() for name in (TOKENIZER, tagger, PARSER))
    save(udpipe.join(*parts), folders.path(MODEL))
