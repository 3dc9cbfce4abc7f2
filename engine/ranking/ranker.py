"""The learnt scorer: three logistic regressions over the same named features, fitted in training/."""

import json
from collections.abc import Iterable, Mapping, Sequence
from math import exp
from pathlib import Path
from typing import NamedTuple

from engine.errors import PackError

FILE = "ranker.json"
GENERIC = Path(__file__).with_name(FILE)  # for a pack that has none of its own


class Scores(NamedTuple):
    """Chances, as a strict blind reader would judge the sentence."""

    sound: float = 0.0  # it reads naturally, and has the label that was meant
    inference: float = 0.0  # judging it takes a step of thought
    copy: float = 0.0  # it only repeats the story's words


class Ranker:
    def __init__(self, weights: Mapping[str, Sequence[float]]) -> None:
        """Each feature's weights, in the order of `Scores`."""
        self._weights = {name: (sound, inference, copy) for name, (sound, inference, copy) in weights.items()}

    @classmethod
    def load(cls, path: Path) -> "Ranker":
        try:
            return cls(json.loads(path.read_bytes()))
        except (OSError, ValueError, TypeError, AttributeError) as error:
            raise PackError(f"{path} cannot be read as a ranker: {error}") from None

    def scores(self, features: Iterable[tuple[str, float]]) -> Scores:
        sound = inference = copy = 0.0
        for name, value in features:
            if weights := self._weights.get(name):
                sound += weights[0] * value
                inference += weights[1] * value
                copy += weights[2] * value
        return Scores(_chance(sound), _chance(inference), _chance(copy))


def _chance(logit: float) -> float:
    return 1 / (1 + exp(min(-logit, 30)))
