"""The paper's annotation score: what players' votes have taught about a signature."""

from collections.abc import Mapping, Sequence

from engine.results import TAUGHT, Tally

_EXPECTED = 0.8  # the score of a step on which nobody has voted
# A general step is in so many hypotheses that a few careless players could otherwise silence the engine, and
# what is never offered can never recover. So only a replacement or a taught rule sinks below this.
_LOWEST_GENERAL = 0.25
_KIND_PRIOR = 20  # how many votes it takes to outweigh that for a kind of step
_PAIR_PRIOR = 2  # and to outweigh the kind's score for one replacement


def tally_keys(signature: Sequence[str]) -> tuple[str, ...]:
    """The keys under which a vote counts: each step, and each step's kind."""
    return tuple(dict.fromkeys(key for step in signature for key in (step.partition(":")[0], step)))


def annotation_score(step: str, scores: Mapping[str, Tally]) -> float:
    """The mean of +1 a success, -1 a failure and 0 for non-sense, smoothed towards the step's kind."""
    kind = step.partition(":")[0]
    of_kind = max(_smoothed(scores.get(kind), _EXPECTED, _KIND_PRIOR), _LOWEST_GENERAL)
    if step == kind:
        return of_kind
    own = _smoothed(scores.get(step), of_kind, _PAIR_PRIOR)
    return own if ">" in step or kind == TAUGHT else max(own, _LOWEST_GENERAL)


def trust(signature: Sequence[str], scores: Mapping[str, Tally]) -> float:
    """A factor for a hypothesis's score: 1 with no votes, 0 once players have rejected one of its steps."""
    weakest = min(annotation_score(step, scores) for step in signature)
    return max(0.0, weakest / _EXPECTED)


def _smoothed(tally: Tally | None, prior: float, weight: int) -> float:
    if tally is None:
        return prior
    return (tally.successes - tally.failures + prior * weight) / (sum(tally) + weight)
