"""An n-gram model of any language: a KenLM file, binary or ARPA."""

import locale
import os
import re
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache
from pathlib import Path

import kenlm

_TOKEN = re.compile(r"\w+|\S")
_NUMBER = re.compile(r"\d+")


def split(text: str) -> list[str]:
    return _TOKEN.findall(text)


def tokenise(text: str) -> list[str]:
    """Tokens as the packs' models are trained on them: lower case, punctuation apart, every number a zero."""
    return split(_NUMBER.sub("0", text.lower()))


@contextmanager
def _names_in_utf8() -> Iterator[None]:
    """KenLM hands a path's UTF-8 bytes to `_open`, and Windows reads them in the locale's code page."""
    before = locale.setlocale(locale.LC_CTYPE)
    if sys.platform == "win32":
        locale.setlocale(locale.LC_CTYPE, ".UTF8")
    try:
        yield
    finally:
        locale.setlocale(locale.LC_CTYPE, before)


class LanguageModel:
    def __init__(self, path: Path) -> None:
        config = kenlm.Config()
        config.show_progress = False
        config.arpa_complain = kenlm.ARPALoadComplain.NONE
        config.load_method = kenlm.LoadMethod.LAZY
        try:
            with _names_in_utf8():
                self._model = kenlm.Model(os.fsencode(path), config)
        except (OSError, UnicodeDecodeError) as error:  # KenLM's message quotes the file's own bytes
            raise ValueError(f"{path} cannot be read as a KenLM model") from error
        self.unigram = lru_cache(10_000)(self._unigram)

    def __contains__(self, token: str) -> bool:
        return token in self._model

    def total(self, tokens: Sequence[str]) -> float:
        """The log10 probability of a whole sentence, with its end."""
        return float(self._model.score(" ".join(tokens)))

    def of_part(self, tokens: Sequence[str], opening: bool = False) -> float:
        """The log10 probability of some words of a sentence."""
        return float(self._model.score(" ".join(tokens), bos=opening, eos=False))

    def association(self, first: str, second: str) -> float:
        """How much likelier the second word is after the first than anywhere, in log10."""
        return self.of_part((first, second)) - self.unigram(first) - self.unigram(second)

    def _unigram(self, token: str) -> float:
        """The log10 probability of a token with no context."""
        return self.of_part((token,))

    def score(self, sentence: str) -> float:
        """The mean log10 probability of a token, counting the end of the sentence as one."""
        tokens = tokenise(sentence)
        return self.total(tokens) / (len(tokens) + 1)

    def unseen_pairs(self, tokens: Sequence[str]) -> list[tuple[str, str]]:
        """The neighbours that the model has never seen side by side, though it knows the second word."""
        scores = self._model.full_scores(" ".join(tokens), eos=False)
        pairs = zip(("", *tokens), tokens, strict=False)
        return [
            pair
            for pair, (_, length, unknown) in zip(pairs, scores, strict=False)
            if length < 2 and not unknown
        ]

    def start(self) -> kenlm.State:
        """The state before a sentence's first token, for a search that goes word by word."""
        state = kenlm.State()
        self._model.BeginSentenceWrite(state)
        return state

    def advance(self, state: kenlm.State, token: str) -> tuple[float, kenlm.State]:
        following = kenlm.State()
        return self._model.BaseScore(state, token, following), following
