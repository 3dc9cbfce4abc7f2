"""Blind labelling: the sheet that a labeller gets, and the labels that come back."""

import hashlib
import random
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import NamedTuple

from engine import Label

INSTRUCTIONS = """\
Under each story stand sentences, each after its key. Read as a strict native speaker. The sentences keep the
narrator's voice, and speak of the story's people, things and time. Answer with one line a sentence:

    KEY TRUTH FORM INTEREST [point] [=KEY]

TRUTH     e  a typical reader of the story takes it as most likely true
          c  the story rules it out, if both speak of the same event
          n  the story does not tell
FORM      o  a person might say it
          s  stilted: grammatical, but nobody would say it ("I had a sister", "A device was taken by a woman")
          b  broken: ungrammatical, or means nothing
INTEREST  c  a copy: the story's words, some deleted or moved
          l  lexical: one obvious word is swapped, or a plain "not" is added or taken away
          i  inference: judging it takes a real step of thought
point     if it touches the point of the story: what its teller would be sorry to see ignored
=KEY      if it tests the same fact in the same way as an earlier sentence of this story ("Dad was glad",
          "Father was glad"): that sentence's key
"""
_TRUTH = {"e": Label.ENTAILMENT, "c": Label.CONTRADICTION, "n": Label.NEUTRAL}
_FORM = {"o": "ok", "s": "stilted", "b": "broken"}
_INTEREST = {"c": "copy", "l": "lexical", "i": "inference"}


class Verdict(NamedTuple):
    truth: Label
    form: str
    interest: str
    on_point: bool
    twin: str  # the key of a near-twin, if any

    def is_fault(self, intended: Label) -> bool:
        return self.form != "ok" or (self.truth is Label.ENTAILMENT) != (intended is Label.ENTAILMENT)


def key_of(story: str, sentence: str) -> str:
    """Labels are filed under a digest, since real text may not be redistributed."""
    return hashlib.sha256(f"{story}\n{sentence}".encode()).hexdigest()[:10]


def sheet(sentences: Mapping[str, Iterable[str]]) -> str:
    """Each story as it was typed, with its sentences shuffled, and no signature, score or intended label."""
    rng, blocks = random.Random(0), [INSTRUCTIONS]
    for story, texts in sentences.items():
        if lines := [f"{key_of(story, text)} {text}" for text in sorted(texts)]:
            blocks.append("\n".join([f"STORY {story}", *rng.sample(lines, len(lines))]))
    return "\n\n".join(blocks) + "\n"


def read(path: Path) -> dict[str, Verdict]:
    lines = path.read_text(encoding="utf-8").splitlines() if path.exists() else []
    verdicts = {}
    for key, truth, form, interest, *notes in (line.split() for line in lines if line and line[0] != "#"):
        twin = next((note[1:] for note in notes if note.startswith("=")), "")
        verdicts[key] = Verdict(_TRUTH[truth], _FORM[form], _INTEREST[interest], "point" in notes, twin)
    return verdicts
