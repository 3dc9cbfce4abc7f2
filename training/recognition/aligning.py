"""The aligner's weights, from the development part of Brockett's alignments."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from bot.corpus.inputs import InputFile
from bot.kinds.evidence import msr
from engine.recognition.candidates import Candidates
from engine.recognition.decision import Decision
from engine.recognition.fitting import fit
from engine.recognition.reading import Reader

FOLDER = "papers/msr-rte2006"


def alignments(data: Path, part: str) -> list[msr.Alignment]:
    files = (data / FOLDER / f"RTE2_{part}_{annotator}.align.txt.xz" for annotator in "ABC")
    return msr.by_majority([msr.read(InputFile.open(file)) for file in files])


def candidates(pair: msr.Alignment, reader: Reader) -> Candidates:
    return Candidates(reader.tokenised(pair.text), reader.tokenised(pair.hypothesis), reader.lexicon)


def fit_aligner(pairs: Sequence[tuple[Candidates, msr.Alignment]]) -> Decision:
    rows = np.concatenate([offered.evidence() for offered, _ in pairs])
    return fit(rows, [cell in gold.sure for offered, gold in pairs for cell in offered.relations], trees=120)
