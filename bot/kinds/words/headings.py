"""What people call the columns of a list of word pairs."""

import re
import tomllib
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import ClassVar

from bot.corpus.inputs import ImportOptions
from bot.corpus.inputs.aliases import fold
from engine import HOME

# A table of pairs has these too, so its readers find our header, and `--column` can name them.
FIRST, SECOND, SCORE, WORKER = "premise", "hypothesis", "label", "worker"
RATER = "rater "  # and their heading
LISTED, LIST = "listed_mean", "list"
OF_SOURCE = {FIRST: "source_word_1", SECOND: "source_word_2", SCORE: "source_mean"}
COMPUTED = "lower_ci", "upper_ci", "ratings", "unknown_1", "unknown_2"
MISSING = ("", "-", "–", "?", "na", "n/a", "#n/a", "nan", "null", "none")

_SCORE = re.compile(r"[-+−.,\d]+(e[-+]?\d+)?")
_NAMES = {"first": FIRST, "second": SECOND, "score": SCORE, "rater": WORKER}
_USUAL = {
    "first": "word 1, word A, w1, term 1, first word",
    "second": "word 2, word B, w2, term 2, second word",
    "score": "mean, human mean, mean score, average, score, rating, similarity, relatedness, sim, SimLex999",
    "rater": "rater, annotator, judge, worker, player, participant, subject",
}
_OWN = {fold(name): name for name in (LISTED, LIST, *COMPUTED)}
_PREFIXED = re.compile(r"(source|original|[a-z]{2})[\W_]+(.+)", re.IGNORECASE)
_NAMED = re.compile(r"([^\W\d_]+)(?:[\W_]+(.+)|(\d+))")


@dataclass(frozen=True)
class Headings(ImportOptions):
    translated_from: str = ""  # the language whose code, before a heading, marks the source pair

    def column(self, heading: str) -> str | None:
        heading, prefix = heading.strip(), ""
        chosen = {fold(theirs): ours for theirs, ours in self.columns.items()}
        if own := chosen.get(fold(heading)) or _OWN.get(fold(heading)):
            return own
        if (general := super().column(heading)) in ("language", "licence", WORKER):
            return general
        if prefixed := _PREFIXED.fullmatch(heading):
            prefix, heading = prefixed[1].lower(), prefixed[2]
        name = _aliases().get(fold(heading), "")
        if prefix and prefix in ("source", "original", self.translated_from):
            return OF_SOURCE.get(name)
        if name:
            return None if name in self.columns.values() else name
        return RATER + rater if (rater := _rater(heading)) else None

    def at_end_of_path(self, heading: str) -> None:
        return None


@dataclass(frozen=True)
class Unheaded(ImportOptions):
    """Two words and perhaps a score, as evaluation scripts write them."""

    delimiters: ClassVar = "\t;, "
    comment: ClassVar = "#"

    def column(self, heading: str) -> None:
        return None

    def without_header(self, cells: Sequence[str]) -> list[str] | None:
        if self.positions:
            return super().without_header(cells)
        said = [cell.strip().lower() for cell in cells]
        while len(said) > 2 and not said[-1]:
            said.pop()
        is_score = bool(_SCORE.fullmatch(said[-1]))
        # A score in second place is the end of one with a decimal comma.
        fits = not is_score if len(said) == 2 else len(said) == 3 and (is_score or said[2] in MISSING)
        return [FIRST, SECOND, SCORE] if fits else None

    def spelt(self, columns: Sequence[str]) -> str:
        return "taken as word 1, word 2 and score"

    def no_header(self, where: str, cells: Sequence[str]) -> str:
        return f"{where}: expected a header with word 1 and word 2, or rows of two words and a score."


def _rater(heading: str) -> str:
    """A number alone, or a name or number after a word such as "annotator"."""
    if named := _NAMED.fullmatch(heading):
        return fold(named[2] or named[3]) if _aliases().get(fold(named[1])) == WORKER else ""
    return fold(heading) if fold(heading).isdigit() else ""


@cache
def _aliases() -> dict[str, str]:
    local = [tomllib.loads(path.read_text("utf-8-sig")) for path in HOME.glob("*/word_lists.toml")]
    return {
        fold(alias): name
        for key, name in _NAMES.items()
        for aliases in (_USUAL[key].split(","), *(own.get(key, ()) for own in local))
        for alias in aliases
    }
