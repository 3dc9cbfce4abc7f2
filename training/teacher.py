"""A recurrent tagger and graph parser. It is too slow and too large to ship, so it labels text for UDPipe.

The parser is Dozat and Manning's biaffine one. The tagger chooses among a dictionary's analyses of each word.
"""

import math
import pickle
import random
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from copy import copy
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import cross_entropy, dropout, leaky_relu
from torch.nn.utils.rnn import pad_sequence

from engine.parser import features
from training.networks import Vocabulary, fit, low_precision
from training.treebank import Analysis, Tree, Word

BATCH_WORDS = 400
TAG_PARTS = 512  # room for the features, and pairs of them, that tags are made of
IMPOSSIBLE = -1e4
_PLAIN_PUNCTUATION = str.maketrans("„“”»«–—…", '"""""--.')


class Form(NamedTuple):
    """All that the network knows of a word form before it sees the sentence."""

    analyses: Sequence[Analysis]
    dense: Tensor
    ids: Tensor
    tags: Tensor  # one for each analysis, as are the priors
    priors: Tensor


class Batch(NamedTuple):
    """Sentences of one length, so that nothing is padded but the lists of analyses."""

    dense: Tensor
    ids: Tensor
    tags: Tensor
    priors: Tensor


class Network(nn.Module):
    def __init__(self, dense: int, words: int, relations: int, width: int = 192) -> None:
        super().__init__()
        self.dense = nn.Linear(dense, 256)
        self.words = nn.EmbeddingBag(words, 256, mode="sum")
        nn.init.normal_(self.words.weight, std=0.02)
        self.layers = nn.ModuleList(
            nn.LSTM(size, width, batch_first=True, bidirectional=True) for size in (256, 2 * width, 2 * width)
        )
        self.tagging = nn.Linear(2 * width, 128)
        self.tag_parts = nn.EmbeddingBag(TAG_PARTS, 128, mode="sum", padding_idx=0)
        nn.init.zeros_(self.tag_parts.weight)
        self.prior = nn.Parameter(torch.ones(2) / 2)
        self.root = nn.Parameter(torch.zeros(1, 1, 2 * width))
        self.roles = nn.Linear(2 * width, 4 * 128)
        self.arc = nn.Linear(128, 128)
        nn.init.zeros_(self.arc.weight)
        self.relation = nn.Linear(3 * 128, relations)

    def forward(self, batch: Batch, parts: Tensor, heads: Tensor | None) -> tuple[Tensor, Tensor, Tensor]:
        """Scores of each word's analyses, of its heads, and of its relation to the given or best head."""
        sentences, length, _ = batch.ids.shape
        ids = batch.ids * (torch.rand(batch.ids.shape) > 0.25) if self.training else batch.ids
        state = self.dense(batch.dense) + self.words(ids.flatten(0, 1)).view(sentences, length, -1)
        for depth, layer in enumerate(self.layers):
            below = self._drop(state)
            state = layer(below)[0] + (below if depth else 0)
        state = self._drop(state)
        tags = (self.tagging(state) @ self.tag_parts(parts).T).gather(2, batch.tags).float()
        tags = (tags + (batch.priors * self.prior).sum(-1)).masked_fill(batch.tags == 0, IMPOSSIBLE)

        rooted = torch.cat([self.root.expand(sentences, -1, -1), state], 1)
        child, parent, as_child, as_parent = self._drop(leaky_relu(self.roles(rooted), 0.1)).chunk(4, -1)
        arcs = (self.arc(child[:, 1:]) @ parent.transpose(1, 2)).float()
        arcs = arcs + IMPOSSIBLE * torch.eye(length + 1)[1:]
        chosen = arcs.argmax(-1) if heads is None else heads
        above, word = as_parent[torch.arange(sentences)[:, None], chosen], as_child[:, 1:]
        return tags, arcs, self.relation(torch.cat([word, above, word * above], -1)).float()

    def _drop(self, values: Tensor) -> Tensor:
        """The same units are dropped all along a sentence."""
        return values * dropout(values.new_ones(len(values), 1, values.shape[2]), 0.25, self.training)


class Teacher:
    """Learns the conventions of `main`. The `others` help, as far as their tags fit those conventions."""

    def __init__(
        self,
        main: list[Tree],
        others: list[Tree],
        analyse: Callable[[str], Sequence[Analysis]],
        vectors: Any,
        frequencies: Mapping[str, int],
    ) -> None:
        self._treebanks, self._analyse, self._vectors = (main, others), analyse, vectors
        self._forms: dict[str, Form] = {}
        self._tags, self._parts = Vocabulary([None]), Vocabulary([None])
        self._parts_of_tags = torch.zeros(1, 1, dtype=torch.long)
        self._sure, self._shared = _lemma_counts(frequencies, analyse)
        words = [word for tree in main + others for word in tree]
        cues = Counter(cue for word in words for cue in _cues(word.form, word.lemma))
        self._cues = Vocabulary([None, "other treebank", *(cue for cue, n in cues.items() if n >= 4)])
        self._relations = Vocabulary(sorted({word.deprel for word in words}))
        torch.manual_seed(0)
        self.network = Network(2 * vectors.vector_size + TAG_PARTS, len(self._cues), len(self._relations))

    def save(self, path: Path) -> None:
        """What it has learnt, without the dictionary, the vectors and the treebanks."""
        light = copy(self)
        vars(light).update(_analyse=None, _vectors=None, _treebanks=([], []), _forms={})
        path.write_bytes(pickle.dumps(light))

    @staticmethod
    def load(path: Path, analyse: Callable[[str], Sequence[Analysis]], vectors: Any) -> "Teacher":
        teacher: Teacher = pickle.loads(path.read_bytes())
        teacher._analyse, teacher._vectors = analyse, vectors
        return teacher

    def train(self, epochs: int, report: Callable[[], str]) -> None:
        rng = random.Random(0)
        schedule = [
            [(source, trees) for source in (0, 1) for trees in _batches(self._treebanks[source], rng)]
            for _ in range(epochs)
        ]
        fitting = {id(w): self._fitting(w) for trees in self._treebanks for tree in trees for w in tree}

        def loss(example: tuple[int, list[Tree]]) -> Tensor:
            source, trees = example
            batch = self._batch(trees)
            batch.ids[:, :, -1] = source
            heads = torch.tensor([[word.head for word in tree] for tree in trees])
            tags, arcs, relations = self.network.forward(batch, self._tag_table(), heads)
            words = [word for tree in trees for word in tree]
            fits = pad_sequence([fitting[id(word)] for word in words], True).view_as(tags)
            wanted = torch.tensor([self._relations[word.deprel] for word in words])
            return (
                (tags.logsumexp(-1) - tags.masked_fill(~fits, IMPOSSIBLE).logsumexp(-1)).sum()
                + cross_entropy(arcs.flatten(0, 1), heads.flatten(), reduction="sum")
                + cross_entropy(relations.flatten(0, 1), wanted, reduction="sum")
            ) / BATCH_WORDS

        fit(self.network, schedule, loss, 3e-3, report)

    def label(self, trees: list[Tree]) -> Iterator[tuple[Tree, Tree, float]]:
        """Each sentence, its labelled copy and the probability of its least sure choice, reordered."""
        self.network.eval()
        for group in _batches(trees, random.Random(0), 5 * BATCH_WORDS):
            batch = self._batch(group)
            with torch.no_grad(), low_precision():
                best = [scores.softmax(-1).max(-1) for scores in self.network(batch, self._tag_table(), None)]
            sureness = torch.cat([choice.values for choice in best], 1).amin(1).tolist()
            for tree, sure, *choices in zip(
                group, sureness, *(c.indices.tolist() for c in best), strict=True
            ):
                yield tree, list(map(self._labelled, tree, *choices)), sure

    def _labelled(self, word: Word, analysis: int, head: int, relation: int) -> Word:
        lemma, upos, feats = self._form(word.form).analyses[analysis]
        return replace(
            word, lemma=lemma, upos=upos, feats=feats, head=head, deprel=self._relations.entries[relation]
        )

    def _fitting(self, word: Word) -> Tensor:
        """Which analyses come nearest to the treebank's. `Gender=Fem,Neut` fits two, and either will do."""
        gold = features(word.feats)
        scores = [
            2 * (lemma == word.lemma)
            + 2 * (upos == word.upos)
            + (feats == word.feats) * ("," not in feats)
            - sum(value not in gold.get(name, value) for name, value in features(feats).items())
            for lemma, upos, feats in self._form(word.form).analyses
        ]
        return torch.tensor(scores) == max(scores)

    def _batch(self, trees: list[Tree]) -> Batch:
        forms = [self._form(word.form) for tree in trees for word in tree]
        _, dense, ids, tags, priors = map(list, zip(*forms, strict=True))
        columns = (
            torch.stack(dense).float(),
            torch.stack(ids),
            pad_sequence(tags, True),
            pad_sequence(priors, True),
        )
        return Batch(*(torch.unflatten(values, 0, (len(trees), -1)) for values in columns))

    def _form(self, form: str) -> Form:
        if form not in self._forms:
            analyses = self._analyse(form) or [Analysis(form, "X", "_")]
            counts = np.array([(self._sure[a.lemma], self._shared[a.lemma]) for a in analyses]) + 0.5
            priors = np.log(counts / counts.max(0))
            possible = np.zeros(TAG_PARTS)
            for analysis, weight in zip(analyses, 1 / (1 - priors[:, 1] / 2), strict=True):
                parts = self._parts_of(analysis[1:])
                possible[parts] = np.maximum(possible[parts], weight)
            plain, lemma = form.translate(_PLAIN_PUNCTUATION), analyses[priors[:, 1].argmax()].lemma
            vectors = [8 * self._vectors.get_vector(text.lower(), norm=True) for text in (plain, lemma)]
            self._forms[form] = Form(
                analyses,
                torch.from_numpy(np.nan_to_num(np.concatenate([*vectors, 2 * possible]))).bfloat16(),
                torch.tensor([*(self._cues.get(cue, 0) for cue in _cues(plain, lemma)), 0]),
                torch.tensor([self._tags.add(analysis[1:]) for analysis in analyses]),
                torch.from_numpy(priors).float(),
            )
        return self._forms[form]

    def _parts_of(self, tag: tuple[str, str]) -> list[int]:
        upos, feats = tag[0], features(tag[1])
        agreement = tuple(feats.get(name) for name in ("Case", "Number", "Gender", "Animacy"))
        parts = [upos, agreement, agreement[:2], *feats.items(), (upos, agreement[0])]
        return [self._parts.add(part) % TAG_PARTS for part in parts]

    def _tag_table(self) -> Tensor:
        if len(self._parts_of_tags) < len(self._tags):
            rows = [[0], *map(self._parts_of, self._tags.entries[1:])]
            self._parts_of_tags = pad_sequence([torch.tensor(row) for row in rows], True)
        return self._parts_of_tags


def _cues(form: str, lemma: str) -> list[str]:
    lower = form.lower()
    return [f"form {lower}", f"lemma {lemma}", f"end {lower[-2:]}", f"capital {form != lower}"]


def _lemma_counts(
    frequencies: Mapping[str, int], analyse: Callable[[str], Sequence[Analysis]]
) -> tuple[dict[str, float], dict[str, float]]:
    """How often a lemma occurs for sure, and how often with its share of the forms that others have too."""
    sure: dict[str, float] = defaultdict(float)
    shared: dict[str, float] = defaultdict(float)
    lemmas = {form: {analysis.lemma for analysis in analyse(form)} for form in frequencies}
    for form, rivals in lemmas.items():
        for lemma in rivals:
            sure[lemma] += frequencies[form] * (len(rivals) == 1)
    for form, rivals in lemmas.items():
        total = math.fsum(sure[lemma] + 1 for lemma in rivals)
        for lemma in rivals:
            shared[lemma] += frequencies[form] * (sure[lemma] + 1) / total
    return sure, shared


def _batches(trees: list[Tree], rng: random.Random, words: int = BATCH_WORDS) -> Iterator[list[Tree]]:
    by_length = defaultdict(list)
    for tree in rng.sample(trees, len(trees)):
        by_length[len(tree)].append(tree)
    for length, group in by_length.items():
        count = math.ceil(len(group) * length / words)
        yield from (group[start::count] for start in range(min(count, len(group))))
