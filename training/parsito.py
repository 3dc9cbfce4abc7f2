"""Trains the network of UDPipe's parser, Parsito, in PyTorch, and writes it in Parsito's own format.

UDPipe's trainer takes one move at a time, and would need hours for a pass over the labelled text.
"""

import struct
from array import array
from collections import Counter
from collections.abc import Callable, Iterable
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import cross_entropy, embedding

from training.networks import Vocabulary, fit
from training.transitions import NODES, NOWHERE, UNATTACHED_NODES, moves
from training.treebank import Tree, Word

HIDDEN = 256
BATCH_MOVES = 1024
MOST_WORDS = 25_000
ROOT = Word("<root>", "<root>", "<root>", feats="<root>", deprel="")
RELU = 2

# What Parsito reads of a word, by its name for it, and the size of the vector.
VALUES: dict[str, tuple[Callable[[Word], str], int]] = {
    "form": (lambda word: _key(word.form), 40),
    "lemma": (lambda word: _key(word.lemma), 48),
    "universal_tag_feats": (lambda word: word.upos + word.feats.removeprefix("_"), 40),
    "deprel": (lambda word: word.deprel, 12),
}


class Parsito(nn.Module):
    """Each table has a row for each entry, then one for anything else."""

    def __init__(self, trees: list[Tree], vectors: Any) -> None:
        super().__init__()
        torch.manual_seed(0)
        words = [word for tree in trees for word in (ROOT, *tree)]
        # The commonest first, as Parsito works out the first thousand in advance.
        self.entries = [
            Vocabulary(value for value, n in Counter(map(read, words)).most_common(MOST_WORDS) if n > 1)
            for read, _ in VALUES.values()
        ]
        self.relations = Vocabulary(sorted({word.deprel for word in words} - {""}))
        sizes = [size for _, size in VALUES.values()]
        self.tables = nn.ParameterList(
            _pretrained(entries, vectors, size) if i < 2 else torch.randn(len(entries) + 1, size) / 4
            for i, (entries, size) in enumerate(zip(self.entries, sizes, strict=True))
        )
        # A tag's vector is also the sum of its features' vectors, so that rare tags borrow from common ones.
        parts = Vocabulary()
        tags = {
            word.upos + word.feats.removeprefix("_"): (word.upos, *word.feats.split("|")) for word in words
        }
        rows = [[parts.add(part) for part in tags[tag]] for tag in self.entries[2]]
        self.made_of = torch.zeros(len(rows) + 1, len(parts))
        for tag, row in enumerate(rows):
            self.made_of[tag, row] = 1
        self.parts = nn.Parameter(torch.randn(len(parts), sizes[2]) / 4)
        self.hidden = nn.Linear(len(NODES) * sum(sizes), HIDDEN)
        self.output = nn.Linear(HIDDEN, 2 + 2 * len(self.relations))

    def train_on(self, trees: list[Tree], epochs: int, report: Callable[[], str]) -> None:
        words, views, right = self._examples(trees)
        orders = [torch.split(torch.randperm(len(right)), BATCH_MOVES) for _ in range(epochs)]

        def loss(batch: Tensor) -> Tensor:
            return cross_entropy(self(words, views[batch]).float(), right[batch].long())

        fit(self, orders, loss, 2e-3, report)

    def forward(self, words: Tensor, views: Tensor) -> Tensor:
        ids = words[views]
        ids[:, :UNATTACHED_NODES, -1] = self.entries[-1][""]
        for i in range(2):  # unknown words must be learnt too
            ids[:, :, i].masked_fill_(torch.rand(len(ids), len(NODES)) < 0.03, len(self.entries[i]))
        present = views != NOWHERE
        found = ids[present]
        vectors = torch.cat([embedding(found[:, i], table) for i, table in enumerate(self._tables())], 1)
        inputs = vectors.new_zeros(*views.shape, vectors.shape[1]).index_put((present,), vectors)
        scores: Tensor = self.output(self.hidden(inputs.flatten(1)).relu())
        return scores

    def encoded(self) -> bytes:
        """As `parser_nn::load` in UDPipe's source reads it."""
        pieces = [_text("nn_versioned"), struct.pack("<BBH", 2, True, len(self.relations))]  # one root only
        pieces += map(_text, (*self.relations, "swap", "\n".join(NODES)))
        pieces += [struct.pack("<H", len(VALUES)), *map(_text, VALUES)]
        for entries, table in zip(self.entries, self._tables(), strict=True):
            pieces += [struct.pack("<II", table.shape[1], len(entries)), *map(_text, entries), b"\1"]
            pieces.append(_floats(table))
        pieces.append(bytes([RELU]))
        for layer in (self.hidden, self.output):
            matrix = torch.cat([layer.weight.T, layer.bias[None]])
            pieces += [struct.pack("<II", *matrix.shape), _floats(matrix)]
        return b"".join(pieces)

    def _tables(self) -> list[Tensor]:
        form, lemma, tag, relation = self.tables
        return [form, lemma, tag + self.made_of @ self.parts, relation]

    def _examples(self, trees: Iterable[Tree]) -> tuple[Tensor, Tensor, Tensor]:
        """Each word's entries; the words in view before each move; and the moves."""
        words, views, right = array("i"), array("i"), array("i")
        readers = [(read, entries) for (read, _), entries in zip(VALUES.values(), self.entries, strict=True)]
        for tree in trees:
            first = len(words) // len(VALUES)
            words.extend(
                known.get(read(word), len(known)) for word in (ROOT, *tree) for read, known in readers
            )
            for view, move in moves(tree, self.relations):
                views.extend([node if node == NOWHERE else first + node for node in view])
                right.append(move)
        table, seen, made = (torch.frombuffer(values, dtype=torch.int32) for values in (words, views, right))
        return table.view(-1, len(VALUES)), seen.view(-1, len(NODES)), made


def _key(text: str) -> str:
    """Parsito falls back on lower case, and on a number's first digit."""
    return text[0] if text[0].isdigit() and not any(map(str.isalpha, text)) else text.lower()


def _pretrained(words: Vocabulary, vectors: Any, size: int) -> Tensor:
    """The main axes of the words' vectors."""
    table = np.stack([vectors[word] for word in words])
    table /= np.linalg.norm(table, axis=1, keepdims=True) + 1e-6
    table -= table.mean(0)
    table = table @ np.linalg.svd(table, full_matrices=False).Vh[:size].T
    return torch.cat([torch.from_numpy(table / table.std() / 3), torch.zeros(1, size)])


def _text(text: str) -> bytes:
    data = text.encode()
    return (bytes([len(data)]) if len(data) < 255 else struct.pack("<BI", 255, len(data))) + data


def _floats(values: Tensor) -> bytes:
    """Rounded to steps of at most an eighth of their spread, so that they pack into about a quarter."""
    values = values.detach().float()
    step = 2 ** (values.std() / 8).log2().floor()
    rounded = (values / step).round() * step + 0.0  # the sum turns -0 into 0
    return bytes(rounded.numpy().astype("<f4").tobytes())
