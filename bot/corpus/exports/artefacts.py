"""How well a pair's label can be guessed from its hypothesis alone, or from its overlap with the story."""

import re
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
    by_overlap: float
    majority: float


class Guesser:
    def __init__(self) -> None:
        self._training: list[Record] = []
        self._test: list[Record] = []
        self._features: dict[tuple[int, int], tuple[Any, Any]] = {}

    def add(self, record: Record, *, is_test: bool) -> None:
        self._features.clear()
        side = self._test if is_test else self._training
        if record["label"] in (Verdict.TRUE, Verdict.FALSE) and len(side) < MOST_PAIRS:
            side.append(
                {name: record[name] for name in ("hypothesis", *_TASKS.values())}
                | {"overlap": overlap(record["premise"], record["hypothesis"])}
            )

    def scores(self) -> dict[str, GuessScore | None]:
        return {task: self._score(label) for task, label in _TASKS.items()}

    def _score(self, name: str) -> GuessScore | None:
        training, test = ([one for one in side if one[name]] for side in (self._training, self._test))
        if min(len(training), len(test)) < FEWEST_PAIRS or len({one[name] for one in training}) < 2:
            return None
        from sklearn.linear_model import LogisticRegression
        from sklearn.tree import DecisionTreeClassifier

        if (sizes := (len(training), len(test))) not in self._features:  # both tasks mostly have all pairs
            seen, unseen = ([with_length(one["hypothesis"]) for one in side] for side in (training, test))
            vectors = features()
            self._features[sizes] = vectors.fit_transform(seen), vectors.transform(unseen)
        truth, (seen, unseen) = [one[name] for one in test], self._features[sizes]
        model = LogisticRegression(max_iter=1000).fit(seen, [one[name] for one in training])
        accuracy = model.score(unseen, truth)
        tree = DecisionTreeClassifier(max_depth=3, random_state=0)
        tree.fit([one["overlap"] for one in training], [one[name] for one in training])
        by_overlap = tree.score([one["overlap"] for one in test], truth)
        return GuessScore(len(test), accuracy, by_overlap, max(Counter(truth).values()) / len(test))


def overlap(premise: str, hypothesis: str) -> tuple[float, int]:
    """The share of the hypothesis's words that the premise has, and how many it lacks."""
    told, words = set(re.findall(r"\w+", premise.lower())), re.findall(r"\w+", hypothesis.lower())
    new = sum(word not in told for word in words)
    return 1 - new / max(len(words), 1), new


def with_length(hypothesis: str) -> str:
    return f"{hypothesis} length{len(hypothesis.split())}"


def features() -> Any:
    from sklearn.feature_extraction.text import TfidfVectorizer
    from sklearn.pipeline import make_union

    return make_union(
        TfidfVectorizer(ngram_range=(1, 2)), TfidfVectorizer(analyzer="char_wb", ngram_range=(2, 4))
    )
