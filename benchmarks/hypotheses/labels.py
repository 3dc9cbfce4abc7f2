"""Blind labelling: the sheet that a labeller gets, and the labels that come back."""

import random
from collections import defaultdict
from pathlib import Path
from typing import NamedTuple

from benchmarks.hypotheses.sample import HERE, Offer

INSTRUCTIONS = """\
Under each story stand sentences, each after its key. Answer with one line a sentence: KEY TRUTH GRAMMAR.

TRUTH
  true      a typical reader of the story would take it as most likely true
  false     the story rules it out, or makes it unlikely
  unknown   it makes sense, but the story does not tell
  nonsense  it has no sensible meaning
GRAMMAR
  ok        a native speaker could write it, even if it is dull
  bad       a wrong form, agreement, preposition or word order, or a missing obligatory part

The sentences keep the narrator's voice, and speak of the story's people, things and time.
"""


class Verdict(NamedTuple):
    truth: str
    grammar: str

    @property
    def broken(self) -> bool:
        return self.truth == "nonsense" or self.grammar == "bad"


def sheet(offers: list[Offer]) -> str:
    """Shuffled, and with no signature, score or intended label."""
    by_story: dict[str, list[Offer]] = defaultdict(list)
    for offer in random.Random(0).sample(offers, len(offers)):
        by_story[offer.story].append(offer)
    blocks = (
        "\n".join([f"STORY {story}", *(f"{offer.key} {offer.hypothesis.text}" for offer in group)])
        for story, group in by_story.items()
    )
    return "\n\n".join([INSTRUCTIONS, *blocks]) + "\n"


def label_file(language: str) -> Path:
    return HERE / "labels" / f"{language}.txt"


def read(path: Path) -> dict[str, Verdict]:
    lines = path.read_text(encoding="utf-8").splitlines() if path.exists() else []
    rows = (line.split() for line in lines if line and not line.startswith("#"))
    return {key: Verdict(truth, grammar) for key, truth, grammar in rows}
