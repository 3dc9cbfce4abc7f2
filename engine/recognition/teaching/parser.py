"""From what a player typed to a rule, by recursive descent.

rule     = all {"or" all}
all      = test {"and" test}
test     = "not" test | "(" rule ")" | quantity [sign quantity]
quantity = number | predicate | function "(" argument ["," argument] ")"
"""

import re
import unicodedata
from collections.abc import Callable, Collection
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from engine.recognition.predicates import PREDICATES
from engine.recognition.teaching.expression import Constant, Quantity, Rule, comparing, joined
from engine.recognition.teaching.vocabulary import AND, CANONICAL, FUNCTIONS, NOT, OR, SIDES, Vocabulary

LONGEST, DEEPEST, MOST_TERMS, LONGEST_WORD = 300, 5, 6, 24

_QUOTES = "\"'`„“”‚‘’«»‹›"
_SPELLINGS = {"≥": ">=", "=>": ">=", "≤": "<=", "=<": "<=", "≠": "!=", "<>": "!=", "==": "="}
_SPELLINGS |= {"&": AND, "&&": AND, "|": OR, "||": OR, "!": NOT, ";": ","}
_DASHES = str.maketrans("‐‑–—−", "-----")
_TOKEN = re.compile(
    rf"""(?P<quoted>[{_QUOTES}][^{_QUOTES}]*(?:(?<=\w)['’](?=\w)[^{_QUOTES}]*)*[{_QUOTES}])
    | (?P<number>-?[0-9]{{1,6}}(?:[.,][0-9]{{1,2}})?(?![0-9])(?:\s*%)?)
    | (?P<word>\w+(?:-\w+)*)
    | (?P<sign>[<>=!]\s*=|=\s*[<>]|<>|[<>=≥≤≠])
    | (?P<mark>&&|\|\||[^\s\u200b-\u200f\u2060\ufeff\ufe0f])""",
    re.VERBOSE,
)
_GIVEN = re.compile(r"\w+(?:['.,:-]\w+)*")


class Fault(StrEnum):
    """What is wrong with a rule. The values never change, so each can key a translated message."""

    EMPTY = "empty"
    TOO_LONG = "too-long"
    TOO_DEEP = "too-deep"
    TOO_MANY_TERMS = "too-many-terms"
    UNKNOWN_WORD = "unknown-word"  # shraed(verbs)
    UNEXPECTED = "unexpected"  # added(synonyms)
    UNFINISHED = "unfinished"  # added(names
    OPEN_QUOTE = "open-quote"  # added("no
    NOT_ONE_WORD = "not-one-word"  # added("no one")
    CONSTANT = "constant"  # added(names) >= 0


class RuleError(ValueError):
    def __init__(self, code: Fault, position: int = 0, word: str = "", suggestion: str = "") -> None:
        """`position` counts from 0. `suggestion` is to replace `word`, or to come next if that is empty."""
        super().__init__(code, position, word, suggestion)
        self.code, self.position, self.word, self.suggestion = code, position, word, suggestion

    def __str__(self) -> str:
        word = f" {self.word!r}" if self.word else ""
        hint = f"; try {self.suggestion}" if self.suggestion else ""
        return f"{self.code.replace('-', ' ')}{word} at character {self.position + 1} of the rule{hint}"


class _Token(NamedTuple):
    kind: str
    meaning: str  # a keyword or a sign in its canonical spelling; empty for an unknown word
    typed: str
    position: int


@lru_cache(1024)
def parse(text: str, vocabulary: Vocabulary = CANONICAL) -> Rule:
    """Any text gives a rule or a `RuleError`. `str(rule)` is the form to store."""
    if len(text) > 3 * LONGEST or len(text := unicodedata.normalize("NFC", text)) > LONGEST:
        raise RuleError(Fault.TOO_LONG, LONGEST)
    rule = _Parser(text, vocabulary).whole()
    if len(str(rule)) > LONGEST:  # what is stored must parse again
        raise RuleError(Fault.TOO_LONG, len(text))
    return rule


def given(word: str) -> str | None:
    """A word as an argument, in its quotes, if it is one word."""
    word = unicodedata.normalize("NFC", word.strip().casefold()).replace("’", "'")
    return f'"{word}"' if len(word) <= LONGEST_WORD and _GIVEN.fullmatch(word) else None


class _Parser:
    def __init__(self, text: str, vocabulary: Vocabulary) -> None:
        self._vocabulary, self._terms = vocabulary, 0
        tokens = [self._token(found) for found in _TOKEN.finditer(text.translate(_DASHES))]
        if tokens and tokens[-1].typed == ".":  # phones add it
            tokens.pop()
        if not tokens:
            raise RuleError(Fault.EMPTY)
        self._left = [_Token("end", "", "", len(text)), *reversed(tokens)]

    def whole(self) -> Rule:
        rule = self._rule(0)
        if self._next.kind != "end":
            raise self._misfit((AND, OR))
        return rule

    def _token(self, found: re.Match[str]) -> _Token:
        kind, typed = str(found.lastgroup), found[0]
        if typed in _QUOTES:
            raise RuleError(Fault.OPEN_QUOTE, found.start(), typed)
        joint = "".join(typed.split())
        meaning = self._vocabulary.keyword(typed) or "" if kind == "word" else _SPELLINGS.get(joint, joint)
        return _Token(kind, meaning, typed, found.start())

    @property
    def _next(self) -> _Token:
        return self._left[-1]

    def _took(self, meaning: str) -> bool:
        return self._next.meaning == meaning and bool(self._left.pop())

    def _need(self, mark: str, or_else: Collection[str] = ()) -> None:
        if not self._took(mark):
            raise self._misfit(or_else, mark if self._next.kind == "end" else "")

    def _misfit(self, keywords: Collection[str], otherwise: str = "") -> RuleError:
        kind, meaning, typed, position = self._next
        code = Fault.UNFINISHED if kind == "end" else Fault.UNEXPECTED if meaning else Fault.UNKNOWN_WORD
        return RuleError(code, position, typed, self._vocabulary.nearest(typed, keywords) or otherwise)

    def _series(self, joint: str, part: Callable[[int], Rule], depth: int) -> Rule:
        parts = [part(depth)]
        while self._took(joint):
            parts.append(part(depth))
        return joined(joint, parts)

    def _rule(self, depth: int) -> Rule:
        return self._series(OR, self._all, depth)

    def _all(self, depth: int) -> Rule:
        return self._series(AND, self._test, depth)

    def _test(self, depth: int) -> Rule:
        first = self._next
        if depth > DEEPEST:
            raise RuleError(Fault.TOO_DEEP, first.position, first.typed)
        if self._took(NOT):
            return self._test(depth + 1).negation()
        if self._took("("):
            rule = self._rule(depth + 1)
            self._need(")", (AND, OR))
            return rule
        self._terms += 1
        if self._terms > MOST_TERMS:
            raise RuleError(Fault.TOO_MANY_TERMS, first.position, first.typed)
        left = self._quantity()
        sign, right = (self._left.pop().meaning, self._quantity()) if self._next.kind == "sign" else (">", 0)
        try:
            return comparing(left, sign, right)
        except Constant:
            raise RuleError(Fault.CONSTANT, first.position, first.typed) from None

    def _quantity(self) -> Quantity | float:
        kind, meaning, *_ = self._next
        if kind != "number" and meaning not in FUNCTIONS and meaning not in PREDICATES:
            raise self._misfit((NOT, *FUNCTIONS, *PREDICATES))
        self._left.pop()
        if kind == "number":
            number = float(meaning.rstrip("%").replace(",", ".")) / (100 if "%" in meaning else 1)
            return round(number, 2) + 0.0  # there is no minus zero
        if meaning in PREDICATES:
            return Quantity(meaning)
        arguments = []
        for mark, keywords in zip("(,", FUNCTIONS[meaning], strict=False):
            self._need(mark)
            arguments.append(self._argument(keywords))
        self._need(")")
        return Quantity(meaning, tuple(arguments))

    def _argument(self, keywords: tuple[str, ...]) -> str:
        kind, meaning, typed, position = self._next
        if kind == "quoted" and keywords != SIDES:
            if not (meaning := given(typed[1:-1]) or ""):
                raise RuleError(Fault.NOT_ONE_WORD, position, typed)
        elif meaning not in keywords:
            raise self._misfit(keywords, (keywords != SIDES and not meaning and given(typed)) or "")
        self._left.pop()
        return meaning
