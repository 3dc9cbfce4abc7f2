"""The public entailment sets, each in a training and a test part."""

import lzma
import re
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from bot.corpus.examples import examples_in
from bot.corpus.inputs import ImportOptions, InputFile, aliases, documents
from bot.corpus.inputs.file import Row
from engine import Label
from engine.recognition.labels import NO, YES, Example
from engine.recognition.reading import wording

CTKFACTS = "cs-eval/ctkfacts.jsonl.xz"


class Parts(NamedTuple):
    training: list[Example]
    test: list[Example]


def _examples(path: Path) -> list[Example]:
    return examples_in(InputFile.open(path), ImportOptions())


def rows(path: Path) -> Iterator[Row]:
    return (row for row in documents.rows(InputFile.open(path), ImportOptions()) if isinstance(row, Row))


def sick(data: Path) -> Parts:
    """Five labels. Each pair is followed by its other order. The trial part goes with training."""
    path = data / "papers/sick/SICK.txt.xz"
    parts = Parts([], [])
    examples = iter(_examples(path))
    for _, fields in rows(path):
        part = parts.test if fields["?SemEval_set"].strip() == "TEST" else parts.training
        part += [next(examples), next(examples)]
    tested = {one[:2] for one in parts.test}  # a few pairs stand in both parts, in one order or the other
    return Parts([one for one in parts.training if one[:2] not in tested], parts.test)


def rte(data: Path) -> Parts:
    """RTE-3, with all of RTE-2 as more training."""
    folder = data / "papers/rte"
    older = [
        one for name in ("rte3_dev", "rte2_dev", "rte2_test") for one in _examples(folder / f"{name}.xml.xz")
    ]
    return Parts(older, _examples(folder / "rte3_test.xml.xz"))


def zeller_pado(data: Path) -> Parts:
    folder = data / "papers/zeller-pado"
    return Parts(*(_examples(folder / f"german_social_media_{name}.xml.xz") for name in ("DEVEL", "TEST")))


def ctkfacts(data: Path) -> Parts:
    """Each claim with its first set of evidence. There is no official split: a fifth of the articles test."""
    parts = Parts([], [])
    for _, fields in rows(data / CTKFACTS):
        if evidence := respaced(" ".join(next(iter(fields["?evidence"]), []))):
            article = fields["source"].partition("_")[0]
            part = parts.training if zlib.crc32(article.encode()) % 5 else parts.test
            label = aliases.labels()[aliases.fold(fields["label"])]
            part.append(Example(evidence, fields["hypothesis"], label, article))
    return parts


def respaced(text: str) -> str:
    """The same whether the text was tokenised or not, since in CTKFacts that gives the label away."""
    text = re.sub(r"\s*([^\w\s])\s*", r"\1", re.sub("[\"„“”'`]", " ", text))
    text = re.sub(r"([.,:;!?)%])(?=[^\W\d])|(?<=\D)([.,:;!?)%])(?=\d)", r"\1\2 ", text)
    return " ".join(text.replace("(", " (").split())


def med(data: Path) -> dict[str, list[Example]]:
    """The Monotonicity Entailment Dataset, by direction. A swap differs in one word."""
    parts: dict[str, list[Example]] = {"upward": [], "downward": [], "downward swaps": []}
    with lzma.open(data / "diagnostics/med-half.tsv.xz", "rt", encoding="utf-8") as lines:
        for number, line in enumerate(lines):
            premise, hypothesis, label, genre = line.rstrip("\n").split("\t")
            one = Example(premise, hypothesis, YES if label == Label.ENTAILMENT else NO, story=str(number))
            told, claimed = (set(wording(text).split()) - {"a", "an", "any", "some"} for text in one[:2])
            swap = "lexical" in genre and len(told - claimed) == len(claimed - told) == 1
            for name in ("upward", "downward"):
                parts[name] += [one] * (f"{name}_monotone" in genre)
            parts["downward swaps"] += [one] * (swap and "downward_monotone" in genre)
    return parts
