"""Choosing groups so that nothing on the surface tells a label.

A cue is anything that a model could see without understanding: a word of the hypothesis, two close together,
its length, how many of its words the premise lacks. Within a phenomenon, each cue must stand about as often
on true pairs as on untrue ones. Of a story's groups, a tricky one is taken before any other, then the one
that evens the counts most, and none if all would tilt them too far.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from itertools import pairwise

from engine.results import Group, Label

_WORD = re.compile(r"\w+")
_GUESS = "the guess so far"
_SLACK = 3  # pairs, so that the first stories give something
_TILT = 0.06  # of a cue's pairs; a guess by that cue alone is then right half of this more often than chance


class Balance:
    def __init__(self) -> None:
        self._seen: dict[str, Counter[str]] = defaultdict(Counter)
        self._lead: dict[str, Counter[str]] = defaultdict(Counter)  # true pairs less untrue ones
        self._taken: set[str] = set()

    def choose(self, groups: Iterable[Group]) -> list[Group]:
        """At most one group of each phenomenon, from those of one story."""
        options: dict[str, list[Group]] = defaultdict(list)
        for group in groups:
            options[group.phenomenon].append(group)
        # A story that comes twice is used once.
        fresh = (each for each in options.values() if self._taken.isdisjoint(group.id for group in each))
        return [group for group in map(self._best, fresh) if group]

    def _best(self, groups: list[Group]) -> Group | None:
        seen, lead = self._seen[groups[0].phenomenon], self._lead[groups[0].phenomenon]
        best: tuple[tuple[bool, float], Group, set[str], set[str]] | None = None
        for group in groups:
            true, untrue = _cues(group)
            steps = dict.fromkeys(true - untrue, 1) | dict.fromkeys(untrue - true, -1)
            tilt = sum(lead[cue] * step / _limit(seen[cue]) for cue, step in steps.items())
            if tilt:  # many rare cues may together give the label away, so their joint guess is a cue too
                (true if tilt > 0 else untrue).add(_GUESS)
                steps[_GUESS] = 1 if tilt > 0 else -1
            if all(abs(lead[cue] + step) <= _limit(seen[cue]) for cue, step in steps.items()):
                # The rarer way of asking goes first, so that one easy to balance does not take over.
                cost = not group.tricky, tilt + seen[_way(group)] / (seen[""] + 1)
                if best is None or cost < best[0]:
                    best = cost, group, true, untrue
        if best is None:
            return None
        _, group, true, untrue = best
        seen.update([*true, *untrue, "", _way(group)])
        lead.update(true)
        lead.subtract(untrue)
        self._taken.add(group.id)
        return group


def _limit(pairs: int) -> float:
    return _SLACK + _TILT * pairs


def _way(group: Group) -> str:
    return f"{group.pairs[0].hypothesis.signature} {group.pairs[1].edited}"


def _cues(group: Group) -> tuple[set[str], set[str]]:
    """Those of the true pair, and those of the other."""
    true, untrue = sorted(group.pairs, key=lambda pair: pair.hypothesis.intended is not Label.ENTAILMENT)
    return _of_pair(true.premise, true.hypothesis.text), _of_pair(untrue.premise, untrue.hypothesis.text)


def _of_pair(premise: str, hypothesis: str) -> set[str]:
    told, words = set(_WORD.findall(premise.lower())), _WORD.findall(hypothesis.lower())
    new = sum(word not in told for word in words)
    # Both sides may have the same words. But where Tom is always the doer, "by Tom" tells the label.
    runs = map(" + ".join, pairwise(["", *words, ""]))
    skips = map(" + _ + ".join, zip(words, words[2:], strict=False))  # "because I was"
    return {
        *words,
        *runs,
        *skips,
        f"length {len(words)}",
        f"new {new}",
        f"overlap {round(4 * new / len(words))}",
    }
