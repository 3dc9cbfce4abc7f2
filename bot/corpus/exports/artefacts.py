"""How well a pair's label can be guessed from its hypothesis alone."""

from collections import Counter
from typing import Any, NamedTuple

from bot.corpus.records import Record
from bot.labels import Verdict

MOST_PAIRS = 30_000  # on either side, which bounds time and memory
FEWEST_PAIRS = 10
_TASKS = {"true or false": "label", "three labels": "nli"}


class GuessScore(NamedTuple):
    pairs: int
    accuracy: float
    majority: float


class Guesser:
    def __init__(self) -> None:
        self._training: list[Record] = []
        self._test: list[Record] = []

    def add(self, record: Record, *, is_test: bool) -> None:
        side = self._test if is_test else self._training
        if record["label"] in (Verdict.TRUE, Verdict.FALSE) and len(side) < MOST_PAIRS:
            side.append({name: record[name] for name in ("hypothesis", *_TASKS.values())})

    def scores(self) -> dict[str, GuessScore | None]:
        return {task: self._score(label) for task, label in _TASKS.items()}

    def _score(self, name: str) -> GuessScore | None:
        training, test = ([one for one in side if one[name]] for side in (self._training, self._test))
        if min(len(training), len(test)) < FEWEST_PAIRS or len({one[name] for one in training}) < 2:
            return None
        from sklearn.linear_model import LogisticRegression
        from sklearn.pipeline import make_pipeline

        model = make_pipeline(features(), LogisticRegression(max_iter=1000))
        model.fit([with_length(one["hypothesis"]) for one in training], [one[name] for one in training])
        truth = [one[name] for one in test]
        accuracy = model.score([with_length(one["hypothesis"]) for one in test], truth)
        return GuessScore(len(test), accuracy, max(Counter(truth).values()) / len(test))


def with_length(hypothesis: str) -> str:
    return f"{hypothesis} length{len(hypothesis.split())}"


def features() -> Any:
    from sklearn.feature_extraction.text import TfidfVectorizer
    from sklearn.pipeline import make_union

    return make_union(
        TfidfVectorizer(ngram_range=(1, 2)), TfidfVectorizer(analyzer="char_wb", ngram_range=(2, 4))
    )
