"""Find the words behind the attested forms.

Each way of cutting a form into a stem and a pattern's suffix proposes a word. A classifier weighs it:
how usual the pattern is after such a stem, which of its other forms occur and how often, and whether a rival
explains them better. MorfFlex labels a sample of the proposals for training; it is not asked about the rest.
"""

import math
import unicodedata
import zlib
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterator, Mapping
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy import sparse
from sklearn.ensemble import HistGradientBoostingClassifier

from training.cs.patterns import Word
from training.cs.text import Usage

TAILS = range(1, 6)  # how many last letters of a stem the classifier sees
PROPOSALS_A_STEM = 4
LABELLED_SHARE = 2  # one lemma in so many

Floats = NDArray[Any]


class Proposal(NamedTuple):
    word: Word
    probability: float


def is_labelled(lemma: str) -> bool:
    return zlib.crc32(lemma.encode()) % LABELLED_SHARE == 0


class Inducer:
    def __init__(self, taught: list[Word], usage: Mapping[str, Usage], listed: Collection[str]) -> None:
        """`listed` are lemmas that some word list vouches for."""
        self.usage, self.listed = usage, listed
        names = [form for form, use in usage.items() if use.capital] + [
            w.lower() for w in listed if w.istitle()
        ]
        self.stems_of_names = {name[:end] for name in names for end in (None, -1, -2, -3)}
        self.patterns = list(dict.fromkeys(word.pattern for word in taught))
        self.suffixes = [list(dict.fromkeys(suffix for _, suffix in p.cells)) for p in self.patterns]
        number = {pattern: place for place, pattern in enumerate(self.patterns)}
        self.after: dict[str, Counter[int]] = defaultdict(Counter)  # patterns by the tail of the stem
        self.endings = Counter[str]()
        self.shares = [np.full(len(suffixes), 0.01) for suffixes in self.suffixes]
        for stem, pattern, _ in taught:
            place = number[pattern]
            for tail in {stem[-length:] for length in TAILS}:
                self.after[tail][place] += 1
            self.endings.update({pattern.lemma(stem)[-length:] for length in range(1, 10)})
            seen = np.sqrt(
                [usage[stem + s].frequency if stem + s in usage else 0 for s in self.suffixes[place]]
            )
            self.shares[place] += seen / (seen.sum() or 1)
        self.shares = [share / share.sum() for share in self.shares]

    def propose(self) -> list[tuple[str, int]]:
        """For each stem, the few patterns that its attested suffixes and its last letters favour."""
        inventory = {
            suffix: place for place, suffix in enumerate(sorted({s for x in self.suffixes for s in x}))
        }
        weights = np.zeros((len(inventory), len(self.patterns)), np.float32)
        for place, (suffixes, shares) in enumerate(zip(self.suffixes, self.shares, strict=True)):
            weights[[inventory[suffix] for suffix in suffixes], place] = 1 + 2 * shares
        groups: dict[str, dict[str, list[int]]] = defaultdict(lambda: defaultdict(list))
        for form in self.usage:
            for cut in range(max(1, len(form) - 8), len(form) + 1):
                if form[cut:] in inventory:
                    groups[form[:cut][-2:]][form[:cut]].append(inventory[form[cut:]])
        return [one for tail, stems in groups.items() for one in self._best_of_group(tail, stems, weights)]

    def _best_of_group(
        self, tail: str, stems: dict[str, list[int]], weights: Floats
    ) -> Iterator[tuple[str, int]]:
        places = list(self.after.get(tail[-1], ()))
        usual = [self.after[tail][place] + 0.01 * self.after[tail[-1]][place] for place in places]
        starts = np.cumsum([0, *map(len, stems.values())])
        columns = [column for found in stems.values() for column in found]
        attested = sparse.csr_matrix((np.ones(len(columns)), columns, starts), (len(stems), len(weights)))
        evidence = attested @ weights[:, places]
        merit = np.where(evidence > 0, 2 * evidence + np.log(usual), -np.inf)
        of_names = np.array([self.patterns[place].is_name for place in places], bool)
        best = np.argsort(-np.where(of_names, -np.inf, merit), kind="stable")[:, :PROPOSALS_A_STEM].tolist()
        names = np.argsort(-np.where(of_names, merit, -np.inf), kind="stable")[:, :PROPOSALS_A_STEM].tolist()
        column_of = {place: column for column, place in enumerate(places)}
        for stem, row, ranked, as_name in zip(stems, evidence, best, names, strict=True):
            near = self.after.get(stem[-3:], ())
            alike = [*self.after.get(stem[-4:], Counter()).most_common(6), *self.after.get(stem, {}).items()]
            chosen = {column_of[place] for place, _ in alike if row[column_of[place]]}
            for column in ranked + as_name * (stem in self.stems_of_names):
                listed = self.patterns[places[column]].lemma(stem) in self.listed
                if row[column] > (0 if listed else 1 if places[column] in near else 2):
                    chosen.add(column)
            yield from ((stem, places[column]) for column in sorted(chosen))

    def describe(self, proposals: list[tuple[str, int]]) -> Floats:
        """The classifier's view of each proposal, a row each."""
        index = {form: place for place, form in enumerate(self.usage)}
        starts, forms, shares, plain = [0], [], [], []
        for stem, place in proposals:
            for suffix, share in zip(self.suffixes[place], self.shares[place].tolist(), strict=True):
                if (form := index.get(stem + suffix)) is not None:
                    forms.append(form)
                    shares.append(share)
            starts.append(len(forms))
            plain.append(self._of_spelling(stem, place))
        return np.column_stack([np.array(plain, np.float32), *self._of_usage(starts, forms, shares)])

    def _of_spelling(self, stem: str, place: int) -> list[float]:
        pattern = self.patterns[place]
        lemma = pattern.lemma(stem)
        counts = [self.after[stem[-n:]][place] if stem[-n:] in self.after else 0 for n in TAILS]
        rivals = [self.endings[lemma[-n - len(pattern.ending) :]] for n in TAILS]
        related = (stem + pattern.ending, "ne" + lemma, lemma[2:] if stem.startswith(("ne", "vo")) else "")
        return [
            *counts,
            *(count / (total + 0.5) for count, total in zip(counts, rivals, strict=True)),
            *rivals[2:],
            *(self.usage[form].frequency if form in self.usage else 0 for form in related),
            *map(len, (stem, pattern.ending, self.suffixes[place])),
            *(pattern.kind.startswith(kind) for kind in ("A", "V", "NM", "NI", "NF")),
            pattern.is_name,
            lemma in self.listed,
            stem.startswith("ne") + stem.startswith("nej"),
        ]

    def _of_usage(self, starts: list[int], forms: list[int], shares: list[float]) -> Iterator[Floats]:
        frequency, lower, capital, _ = np.array(list(self.usage.values()), np.float32)[forms].T
        sizes, expected = np.diff(starts), np.array(shares, np.float32)

        def total(values: Floats) -> Floats:
            return np.add.reduceat(values, starts[:-1]).astype(np.float32)

        root = np.sqrt(frequency)
        fit = total(np.sqrt(root * expected)) / np.sqrt(total(root))
        yield from (sizes, fit, total(expected), total(frequency), total(lower), total(capital))
        yield total(capital) / (total(capital + lower) + 0.5)
        yield np.maximum.reduceat(frequency, starts[:-1]) / total(frequency)
        yield total(_accent_shares(self.usage)[forms]) / sizes
        for merit in (sizes.astype(np.float32), fit, fit * np.log1p(sizes)):
            own: Floats = np.repeat(np.asarray(merit), sizes)
            best = np.zeros(len(self.usage))
            np.maximum.at(best, forms, own)
            against_rivals = (own / best[forms]).astype(np.float32)
            yield total(against_rivals) / sizes
            yield np.maximum.reduceat(against_rivals, starts[:-1])

    def weigh(self, is_right: Callable[[Word], bool]) -> list[Proposal]:
        proposals = self.propose()
        rows = self.describe(proposals)
        words = [Word(stem, self.patterns[place]) for stem, place in proposals]
        sample = [place for place, word in enumerate(words) if is_labelled(word.lemma)]
        labels = [is_right(words[place]) for place in sample]
        # A mistake in a common word costs more.
        commonness = (self.usage.get(words[place].lemma.lower()) for place in sample)
        importance = [1 + math.log10(1 + use.frequency) if use else 1 for use in commonness]
        model = HistGradientBoostingClassifier(
            max_iter=250, max_leaf_nodes=63, l2_regularization=3, early_stopping=False, random_state=0
        )
        probabilities = model.fit(rows[sample], labels, importance).predict_proba(rows)[:, 1]
        weighed = map(Proposal, words, probabilities.tolist())
        return [one for one in weighed if one.probability > 0.005]


def _accent_shares(usage: Mapping[str, Usage]) -> Floats:
    """Each form's share among those that differ only in accents. A low one marks a typing error."""
    bare = [unicodedata.normalize("NFD", form).encode("ascii", "ignore") for form in usage]
    totals: dict[bytes, float] = defaultdict(float)
    for key, use in zip(bare, usage.values(), strict=True):
        totals[key] += use.frequency
    return np.array(
        [use.frequency / totals[key] for key, use in zip(bare, usage.values(), strict=True)], np.float32
    )
