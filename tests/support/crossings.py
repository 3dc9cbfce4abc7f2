"""The check for similar topics, run on Zeller and Padó's (2013) data as `benchmarks/briefs.py` describes."""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from bot.corpus.inputs import Entry, ImportOptions, InputFile, read
from bot.kinds.briefs import overlap, topics

Pairs = dict[tuple[str, str], bool]  # by text and hypothesis
Choice = Callable[[str, Sequence[str]], str]  # of a hypothesis's own text, from its true ones


class Result(NamedTuple):
    found: float
    true: float
    asked: float
    crossings: float


def pairs_of(folder: Path, split: str) -> Pairs:
    entries = read(InputFile.open(folder / f"german_social_media_{split}.xml.xz"), ImportOptions())
    return {
        (entry.premise, entry.hypothesis): entry.label in ("true", "entailment")
        for entry in entries
        if isinstance(entry, Entry)
    }


def check(everything: Pairs, scored: Pairs, choose: Choice, draws: int = 1) -> Result:
    """The check sees the whole bundle, as in the game. Only the crossings in `scored` are counted."""
    texts = sorted({text for text, _ in everything})
    true_texts = defaultdict(list)
    for (text, hypothesis), is_true in sorted(everything.items()):
        if is_true:
            true_texts[hypothesis].append(text)
    hypotheses, counts = list(true_texts), Counter[tuple[bool, bool]]()
    for _ in range(draws):
        own = {hypothesis: choose(hypothesis, true_texts[hypothesis]) for hypothesis in hypotheses}
        similar = topics.similar(texts, [(one, texts.index(own[one])) for one in hypotheses])
        asked = {(texts[column], hypotheses[row]) for row, column in similar}
        counts.update(
            (is_true, pair in asked)
            for pair, is_true in scored.items()
            if own.get(pair[1], pair[0]) != pair[0]
        )
    found = counts[True, True]
    totals = found, found + counts[True, False], found + counts[False, True], counts.total()
    return Result(*(total / draws for total in totals))


def most_words(hypothesis: str, texts: Sequence[str]) -> str:
    return max(texts, key=lambda text: overlap.overlap(text, hypothesis))
