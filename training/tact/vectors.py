"""Vectors of common words from a multilingual encoder, so that a word in no example still gets a weight."""

import re
from pathlib import Path

import numpy as np
import wordfreq
from numpy.typing import NDArray

from bot.game.hearing import plain

ENCODER = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
COMMON, COMMON_IN_ENGLISH = 60_000, 25_000  # word forms
DIMENSION = 96
BATCH = 128

Vectors = dict[str, NDArray[np.float32]]


def of_common_words(languages: list[str], work: Path) -> Vectors:
    """Of words that are the same without accents, the commoner one counts."""
    ranked: list[tuple[int, tuple[str, NDArray[np.float32]]]] = []
    for language in languages:
        if not (path := work / f"vectors-{language}.npz").exists():
            common = wordfreq.top_n_list(language, COMMON_IN_ENGLISH if language == "en" else COMMON)
            words = [word for word in common if re.fullmatch(r"[^\W\d]+('\w+)?", word)]
            np.savez(path, words=words, vectors=_encode(words))
        with np.load(path) as saved:
            ranked += enumerate(zip(saved["words"], saved["vectors"], strict=True))
    found = {plain(word): vector for _, (word, vector) in sorted(ranked, key=lambda one: -one[0])}
    matrix = np.array(list(found.values()))
    matrix -= matrix.mean(axis=0)
    matrix /= np.linalg.norm(matrix, axis=1).mean()
    principal_axes = np.linalg.eigh(matrix.T @ matrix).eigenvectors[:, -DIMENSION:]
    return dict(zip(found, matrix @ principal_axes, strict=True))


def _encode(words: list[str]) -> NDArray[np.float32]:
    from transformers import AutoModel, AutoTokenizer

    tokenizer, encoder = AutoTokenizer.from_pretrained(ENCODER), AutoModel.from_pretrained(ENCODER)
    encoder.requires_grad_(False)
    means = []
    for start in range(0, len(words), BATCH):
        batch = tokenizer(words[start : start + BATCH], padding=True, return_tensors="pt")
        mask = batch["attention_mask"][..., None]
        means.append(((encoder(**batch).last_hidden_state * mask).sum(1) / mask.sum(1)).numpy())
    return np.concatenate(means)
