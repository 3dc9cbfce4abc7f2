"""The Czech models, measured: `python -m benchmarks.pack DATA`.

The parser gets whole paragraphs, and only universal features count. Fused words are matched by position.
"""

import argparse
import subprocess
import sys
import time
from collections.abc import Iterator
from importlib.util import find_spec
from pathlib import Path

from benchmarks import czech_words
from engine.languages.cs.morphology import MODELS, CzechMorphology
from engine.languages.cs.repairs import repair
from engine.parser import Parser
from training import treebank
from training.cs.language_models import EVALUATION
from training.cs.treebanks import converted
from training.scores import MEASURES, as_tree, score
from training.steps import Folders
from training.treebank import Tree, Word

PRAGUE_STYLE = "cs-treebank/prague-style/fictree-prague-dev.conll.xz"
PEER = "cs_core_news_sm"
LOAD = """
import time
from engine import Engine
started = time.process_time()
Engine("cs")
print(time.process_time() - started)
"""

Row = tuple[str, str]


def paragraphs(path: Path) -> list[str]:
    """The raw text of a treebank, as UD publishes it: nothing but a space marks the end of a sentence."""
    found: list[list[str]] = [[]]
    for line in treebank.lines_of(path):
        if line.startswith(("# newpar", "# newdoc")):
            found.append([])
        elif line.startswith("# text = "):
            found[-1].append(line.removeprefix("# text = "))
    return [" ".join(sentences) for sentences in found if sentences]


def scored(name: str, gold: list[Tree], system: list[Tree]) -> Row:
    return name, " ".join(f"{value:8.1f}" for value in score(gold, system).values())


def parsing(data: Path, model: Path) -> Iterator[Row]:
    gold, texts = treebank.read(data / EVALUATION), paragraphs(data / EVALUATION)
    parser, morphology = Parser(model), CzechMorphology()
    started = time.process_time()
    parsed = [(sentence, text) for text in texts for sentence in parser.parse(text)]
    speed = sum(map(len, gold)) / (time.process_time() - started)
    yield "FicTree dev from raw text, F1", " ".join(f"{name:>8}" for name in MEASURES)
    yield scored("the UDPipe model", gold, [as_tree(sentence, text) for sentence, text in parsed])
    yield scored("with the repairs", gold, [as_tree(repair(each, morphology), text) for each, text in parsed])
    if find_spec(PEER):
        yield scored(f"spaCy {PEER}", gold, list(peer_trees(texts)))
        sentences = [treebank.text_of(tree) for tree in gold]
        yield scored("the same, given a sentence at a time", gold, list(peer_trees(sentences)))
    else:
        yield f"spaCy {PEER}", "not installed"
    ours = converted(data / PRAGUE_STYLE, Folders(data, Path(), MODELS))
    yield scored("the converter, on the sentences whose errors were studied", gold[::2], ours[::2])
    yield scored("the converter, on the other half", gold[1::2], ours[1::2])
    yield "words parsed in a second of processor time", f"{speed:.0f}"


def peer_trees(texts: list[str]) -> Iterator[Tree]:
    import spacy

    for document in spacy.load(PEER, disable=["ner"]).pipe(texts):
        for sentence in document.sents:
            yield [
                Word(
                    token.text,
                    token.lemma_,
                    token.pos_,
                    feats=str(token.morph) or "_",
                    head=0 if token.head == token else token.head.i - sentence.start + 1,
                    deprel=token.dep_.lower(),
                )
                for token in sentence
            ]


def footprint() -> Iterator[Row]:
    files = [
        path for path in MODELS.parent.rglob("*") if path.is_file() and path.suffix not in (".py", ".pyc")
    ]
    yield "size of the pack", f"{sum(path.stat().st_size for path in files) / 1e6:.1f} MB"
    seconds = min(float(subprocess.check_output([sys.executable, "-c", LOAD])) for _ in range(3))
    yield "processor time to load it, best of three new processes", f"{seconds:.2f} s"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder of corpora and lexicons")
    parser.add_argument("--model", type=Path, default=MODELS / "parser.udpipe", help="another UDPipe model")
    options = parser.parse_args()
    for rows in (parsing(options.data, options.model), czech_words.rows(options.data), footprint()):
        for measure, value in rows:
            print(f"{measure:72} {value}", flush=True)
        print()


if __name__ == "__main__":
    main()
