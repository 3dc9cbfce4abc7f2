"""A text as one row of words: parsed if its language has a pack, and only split if not."""

import re
from bisect import bisect_right
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from engine.analysis import text as texts
from engine.analysis.positions import Position, positions
from engine.pipeline import MAX_CHARACTERS, Engine
from engine.recognition.lexicon import Lexicon
from engine.results import Hypothesis, Label
from engine.words import Features

UNTAGGED = ""
CONTENT = frozenset({"NOUN", "PROPN", "VERB", "ADJ", "ADV", "NUM", "X", "SYM"})
LONGEST_GENERATED = 160  # characters; the generator costs ten parses, and seldom finds a long text's pair

_UNSPACED = "\u3040-\u30ff\u3400-\u9fff"  # Chinese and Japanese, taken a sign at a time
_MARKS = "\u0300-\u036f\u0591-\u05bd\u064b-\u065f\u0900-\u0963\u0966-\u0dff"  # vowel signs are not in \w
_TOKEN = re.compile(rf"[{_UNSPACED}]|\d+(?:[.,:]\d+)+|(?:[^\W{_UNSPACED}]|[{_MARKS}])+|\S")


class Word(NamedTuple):
    form: str
    lemma: str  # in lower case
    upos: str
    feats: Features
    head: int  # a place in the same row; -1 for none
    deprel: str
    position: Position = Position()
    verb: int = -1  # the place of the verb whose phrase it heads

    @property
    def content(self) -> bool:
        if self.upos == UNTAGGED:  # function words are short in most languages
            return len(self.form) > 3 or self.form >= "\u3040"
        return self.upos in CONTENT

    @property
    def negative(self) -> bool:
        return "Neg" in (self.feats.get("Polarity"), self.feats.get("PronType"))


Words = tuple[Word, ...]


class Made(NamedTuple):
    """One of the generator's hypotheses."""

    text: str
    wording: str
    label: Label
    brings: frozenset[str]  # its new words, if it may settle other hypotheses


class Reader:
    """Remembers the latest texts, since a story comes with many hypotheses."""

    def __init__(self, engine: Engine | None) -> None:
        self.engine = engine
        self.lexicon = Lexicon(engine.pack if engine else None)
        self.words: Callable[[str], Words] = lru_cache(4096)(self._words)
        self.generated: Callable[[str], list[Made]] = lru_cache(1024)(self._generated)

    def tokenised(self, tokens: Sequence[str]) -> Words:
        """Someone else's tokens, each with the analysis of the highest of our words in it."""
        starts = list(accumulate((len(token) + 1 for token in tokens), initial=0))
        spanned = list(self._spanned(texts.for_parser(" ".join(tokens))))
        homes = [bisect_right(starts, start) - 1 for _, start in spanned]
        found = [_untagged(token)._replace(upos="X") for token in tokens]
        for (word, _), home in reversed(list(zip(spanned, homes, strict=True))):
            head = homes[word.head] if word.head >= 0 else -1
            if head != home:
                whole = word.form.casefold() == tokens[home].casefold()
                lemma = word.lemma if whole else tokens[home].casefold()
                found[home] = word._replace(form=tokens[home], lemma=lemma, head=head, verb=-1)
        return tuple(found)

    def _words(self, text: str) -> Words:
        return tuple(word for word, _ in self._spanned(texts.for_parser(texts.clean(text))))

    def _generated(self, text: str) -> list[Made]:
        if self.engine is None or len(text) > LONGEST_GENERATED:
            return []
        hypotheses = self.engine.read(_closed(text.strip()), restore=False).hypotheses
        told = {*wording(text).split(), *self.lexicon.words.scope.idle}
        return [Made(one.text, wording(one.text), one.intended, _words_of(one) - told) for one in hypotheses]

    def _spanned(self, text: str) -> Iterator[tuple[Word, int]]:
        if len(text) > MAX_CHARACTERS:
            raise ValueError(f"a text may have {MAX_CHARACTERS:,} characters, and this has {len(text):,}")
        if self.engine is None:
            yield from ((_untagged(found[0]), found.start()) for found in _TOKEN.finditer(text))
            return
        before = 0
        grammar, closed = self.engine.pack.grammar, _closed(text)
        for sentence in map(grammar.prepare, self.engine.pack.parser.parse(closed)):
            tokens, stands = (
                [one for one in sentence if one.start < len(text)],
                positions(sentence, closed, grammar),
            )
            places = {token.id: place for place, token in enumerate(tokens, before)}
            before += len(tokens)
            for token in tokens:
                typed = text[token.start : token.end]
                form = typed if typed.casefold() == token.form.casefold() else token.form
                lemma, head = token.lemma.casefold(), places.get(token.head, -1)
                position, verb = stands[token.id], places.get(stands[token.id].verb, -1)
                yield (
                    Word(form, lemma, token.upos, dict(token.feats), head, token.deprel, position, verb),
                    token.start,
                )


def wording(text: str) -> str:
    """Without letter case and punctuation."""
    return " ".join(re.findall(r"\w+", texts.clean(text).casefold()))


def _words_of(hypothesis: Hypothesis) -> frozenset[str]:
    """Its forms, and the lemmas that its steps put in. None if it is too weak to build on, or only denies."""
    steps = {step.partition(":")[0] for step in hypothesis.signature}
    if hypothesis.intended is Label.NEUTRAL or steps & {"sister-term", "negation"}:
        return frozenset()
    lemmas = (lemma for step in hypothesis.signature for lemma in step.partition(">")[2].split("_") if lemma)
    return frozenset((*wording(hypothesis.text).split(), *lemmas))


def _closed(text: str) -> str:
    """The parser has learnt from sentences that end in a stop."""
    return f"{text}." if text[-1:].isalnum() else text


def _untagged(form: str) -> Word:
    upos = "NUM" if form[:1].isdigit() else UNTAGGED if form[:1].isalpha() else "PUNCT"
    return Word(form, form.casefold(), upos, {}, -1, "")
