"""Putting back the accents that a typist left out."""

import math
from collections.abc import Sequence
from functools import lru_cache
from itertools import product
from typing import NamedTuple

import kenlm

from engine.languages.cs.fluency import classes_of
from engine.languages.cs.morphology import CACHED_WORDS, CzechMorphology
from engine.languages.cs.vocabulary import ACCENTED, PLAIN, Spelt, Vocabulary, strip_accents
from engine.ranking.language_model import LanguageModel, tokenise

BEAM = 6
CLASS_WEIGHT, FREQUENCY_WEIGHT = 0.7, 0.3  # beside the word model's 1
# In log10 of probability:
PROOF_NEEDED = 2.0  # to change a text in which every word exists as typed
NAME_BONUS = 3.0  # for a capitalised name that stays one, where a sentence begins: Sam, not Sám
RARE_NAME_COST = 2.0  # where it is typed with no capital: náma, not Nama
COMMON_ZIPF = 3.4
MOST_GUESSES = 2048  # spellings of an unattested word that are tried in the dictionary

_WITH_ACCENTS = {
    plain: plain + "".join(a for a, p in zip(ACCENTED[:-3], PLAIN, strict=False) if p == plain)
    for plain in PLAIN
}


class _Option(NamedTuple):
    text: str
    token: str
    word_class: str
    score: float


class _Path(NamedTuple):
    score: float
    words: kenlm.State
    classes: kenlm.State
    choices: "tuple[str, _Path] | None"


class Accents:
    def __init__(
        self, morphology: CzechMorphology, word_model: LanguageModel, vocabulary: Vocabulary
    ) -> None:
        self._morphology, self._words, self._vocabulary = morphology, word_model, vocabulary
        self._classes = classes_of(morphology)
        self.spellings = lru_cache(CACHED_WORDS)(self._spellings)

    def restore(self, tokens: Sequence[str], opening: Sequence[bool]) -> list[str]:
        """`opening` tells which tokens begin a sentence, so that their capitals mean nothing."""
        names = {token for token, first in zip(tokens, opening, strict=True) if token.istitle() and not first}
        opening = [first and token not in names for token, first in zip(tokens, opening, strict=True)]
        accented = sum(token != strip_accents(token) for token in tokens)
        # Among accented words, a rare one that the dictionary lacks is more likely right than mistyped.
        twins = [zipf for zipf in map(self._twin_of_unknown, tokens, opening) if zipf]
        lacking = len(twins) if len(twins) >= accented or max(twins, default=0) >= COMMON_ZIPF else 0
        if accented and not lacking:
            return list(tokens)
        # The more words keep their accents, the more it costs to suppose that one has lost them.
        cost = -1.5 * math.log10(lacking / (accented + lacking)) if accented else 0
        options = [self._options(token, first, cost) for token, first in zip(tokens, opening, strict=True)]
        score, best = self._decode(options)
        if not lacking:
            as_typed = [
                [o for o in some if o.text == token] or some
                for token, some in zip(tokens, options, strict=True)
            ]
            if score - self._decode(as_typed)[0] < PROOF_NEEDED:
                return list(tokens)
        return best

    def _twin_of_unknown(self, token: str, opening: bool) -> float:
        """For a word that exists only with more accents, how frequent it is with them; otherwise zero."""
        plain = token.islower() or opening
        if not token.isalpha() or not plain or self._morphology.entries(token):
            return 0
        spellings = {form.lower(): zipf for form, zipf in self.spellings(token.lower())}
        return 0 if token.lower() in spellings else max(spellings.values(), default=0)

    def _spellings(self, word: str) -> list[Spelt]:
        """The forms that have the accents of the word, and perhaps more."""
        found = [
            spelt
            for spelt in self._vocabulary.alike(word)
            if all(
                typed in (full, strip_accents(full))
                for typed, full in zip(word, spelt.form.lower(), strict=True)
            )
        ]
        if all(spelt.form.lower() != word for spelt in found) and self._morphology.entries(word):
            found.append(Spelt(word, 0))
        letters = [_WITH_ACCENTS.get(letter, letter) for letter in word]
        if not found and math.prod(map(len, letters)) <= MOST_GUESSES:
            found = [
                Spelt(form, 0) for form in map("".join, product(*letters)) if self._morphology.entries(form)
            ]
        return found

    def _options(self, token: str, opening: bool, cost: float) -> list[_Option]:
        is_word = token.isalpha() and len(token.lower()) == len(token)
        spellings = self.spellings(token.lower()) if is_word else []
        # An unknown name is not guessed at, nor taken for a common word beside accents.
        if not token.islower():
            spellings = [s for s in spellings if s.zipf and (opening or not cost or s.form.istitle())]
        options = []
        for form, zipf in spellings or [Spelt(token, 0)]:
            text = "".join(
                new.upper() if old.isupper() else new.lower() for old, new in zip(token, form, strict=True)
            )
            text = text if spellings else token
            word = "".join(tokenise(text))
            score = FREQUENCY_WEIGHT * zipf - cost * (text != token)
            if word not in self._words:
                score += 0.5 * (zipf - 1)
            if token.istitle() and self._is_name(text, opening):
                score += NAME_BONUS if text == token or not opening else 0
            if token.islower() and form.istitle() and zipf < COMMON_ZIPF:
                score -= RARE_NAME_COST
            shown = text.title() if form.istitle() else text
            options.append(_Option(text, word, self._classes.profile(shown).name, score))
        return options

    def _is_name(self, word: str, opening: bool) -> bool:
        kinds = [r.feats.get("NameType") for r in self._morphology.readings(word) if r.upos == "PROPN"]
        return "Giv" in kinds if opening else bool(kinds)

    def _after_comma(self, path: _Path) -> _Path:
        of_word, words = self._words.advance(path.words, ",")
        _, classes = self._classes.model.advance(path.classes, self._classes.profile(",").name)
        return _Path(path.score + of_word, words, classes, path.choices)

    def _decode(self, options: list[list[_Option]]) -> tuple[float, list[str]]:
        """Beam search for the likeliest choice of one option a token."""
        classes = self._classes.model
        start = _Path(0, self._words.start(), classes.start(), None)
        beam = [start]
        for some in options:
            longer = []
            for path, option in product(beam, some):
                if (
                    option.token == "že"
                    and path.choices
                    and path.choices[0].isalpha()
                    and len(path.choices[0]) > 1
                ):
                    path = self._after_comma(
                        path
                    )  # who skips accents skips commas, and "ze" would always win
                of_word, words = self._words.advance(path.words, option.token)
                of_class, state = classes.advance(path.classes, option.word_class)
                # Only the fit: the word model has the frequency.
                of_class -= classes.unigram(option.word_class)
                score = path.score + option.score + of_word + CLASS_WEIGHT * of_class
                longer.append(_Path(score, words, state, (option.text, path)))
            longer.sort(key=lambda path: -path.score)
            if some[0].token in ".!?":
                longer = [longer[0]._replace(words=start.words, classes=start.classes)]
            beam = list({(path.words, path.classes): path for path in reversed(longer)}.values())
            beam = sorted(beam, key=lambda path: -path.score)[:BEAM]
        chosen, link = [], beam[0].choices
        while link:
            chosen.append(link[0])
            link = link[1].choices
        return beam[0].score, chosen[::-1]
