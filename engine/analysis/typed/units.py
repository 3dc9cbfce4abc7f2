"""Prices, names and abbreviations go through the parser as words that it knows, and come back as typed."""

import re
from bisect import bisect_left
from collections.abc import Callable, Iterable, Iterator, Sequence
from types import MappingProxyType
from typing import NamedTuple

from engine.analysis.text import opens_sentence
from engine.analysis.typed.edits import Edit, Rewritten
from engine.words import Features, Morphology, Sentence, Token

_NONE: Features = MappingProxyType({})
_SENTENCE_END = re.compile(
    r"""[.!?…]["')“”’]*( +)(?=["'(„“‘]*(\w))|(?<=[^\W\d_]{2})[.!?]()(?=(\w)[^\W\d_])"""
)
_ADDRESS = re.compile(
    r"(?<![^ (])(?:\w+://\S+|www\.\S+|[\w.+-]*@\w[\w.-]*|#[^\W\d]\w*|[\w-]+\.(?:com|org|net|cz|sk|eu)\b\S*)(?<![.,!?)])"
)
_HYPHENATED = re.compile(r"(?<![\w'-])(?:\w+-)+([^\W\d_]+)(?![\w-])")
_NEXT_WORD = re.compile(r' *"?(\w*)(\.?)')
_OPEN_CLASSES = ("NOUN", "PROPN", "ADJ")


class Unit(NamedTuple):
    """A stretch of text that is one word of the parse.

    With no stand-in it is hidden from the parser, and then hung on the word before or after it.
    """

    start: int
    end: int
    stand_in: str
    lemma: str
    upos: str  # empty for the tagger's choice
    feats: Features = _NONE  # laid over those of the stand-in
    deprel: str = ""  # of a hidden unit
    leads: bool = False  # a hidden unit stands before its head
    closes: bool = False  # its own stop ends the sentence too


def addresses(text: str, stand_in: str) -> Iterator[Unit]:
    for found in _ADDRESS.finditer(text):
        yield Unit(*found.span(), stand_in, found[0], "PROPN", {"NameType": "Com", "Unit": "Address"})


def hyphenated(text: str, stand_in: Callable[[str], str]) -> Iterator[Unit]:
    """Compounds such as "e-mail". The stand-in is chosen by the last part, and an empty one makes no unit."""
    for found in _HYPHENATED.finditer(text) if "-" in text else ():
        if word := stand_in(found[1]):
            yield Unit(*found.span(), word, "" if word == found[1] else found[0], "")


def sentence_follows(text: str, end: int, morphology: Morphology) -> bool:
    """Whether an abbreviation's stop ends the sentence too: a name's capital would say nothing."""
    following = _NEXT_WORD.match(text, end)
    assert following
    word, initial = following[1], len(following[1]) == 1 and following[2]
    if not word:
        return following.end() >= len(text)
    common = any(
        each.upos not in _OPEN_CLASSES
        for each in morphology.readings(word.lower())
        if each.upos != "VERB" or len(word) > 5
    )
    return word[0].isupper() and common and not initial


def apart(units: Iterable[Unit]) -> list[Unit]:
    """In the text's order. Of units that overlap, the earliest is kept, and then the longest."""
    kept: list[Unit] = []
    for unit in sorted(units, key=lambda unit: (unit.start, -unit.end)):
        if not kept or unit.start >= kept[-1].end:
            kept.append(unit)
    return kept


def masked(text: str, units: Sequence[Unit]) -> Rewritten:
    """The text with the stand-ins, and a line for each sentence."""
    plain = Rewritten.of(re.sub(r"\s", " ", text)).edited(
        [_mask(unit, text) for unit in units]
        + [Edit(unit.end, unit.end, ".") for unit in units if unit.closes]
    )
    opening = {unit.start for unit in units if not text[unit.start].islower()}
    opening |= {unit.end + 1 for unit in units if unit.leads and unit.start in opening}
    breaks = []
    for found in _SENTENCE_END.finditer(plain.text):
        gap, letter = (1, 2) if found[2] else (3, 4)
        counted = found[letter].isdecimal() and not plain.text[found.start() - 1].isdecimal()
        if found[letter].isupper() or counted or plain.starts[found.start(letter)] in opening:
            breaks.append(Edit(*found.span(gap), "\n"))
    return plain.edited(breaks)


def _mask(unit: Unit, text: str) -> Edit:
    start, end = unit.start, unit.end
    if not unit.stand_in:  # with its space
        start -= not unit.leads and text[start - 1 : start] == " "
        end += unit.leads and text[end : end + 1] == " "
    word = unit.stand_in[:1].upper() + unit.stand_in[1:] if opens_sentence(text, start) else unit.stand_in
    return Edit(start, end, word)


def unmasked(sentence: Sentence, mask: Rewritten, units: Sequence[Unit], text: str) -> Sentence:
    """The parse of a masked sentence as a parse of the text. `units` are in the text's order."""
    tokens = [Token(*token[:7], mask.starts[token.start], mask.ends[token.end - 1]) for token in sentence]
    first, last = (
        bisect_left(units, at, key=lambda unit: unit.end) for at in (tokens[0].start - 1, tokens[-1].end)
    )
    while first and units[first - 1].leads:  # titles and initials come in rows
        first -= 1
    if not (near := units[first : last + 2]):
        return tuple(tokens)
    shown = {unit.start: unit for unit in near if unit.stand_in}
    for index, token in enumerate(tokens):
        if unit := shown.pop(token.start, None):
            form, upos = text[unit.start : unit.end], unit.upos or token.upos
            lemma = unit.lemma or form.removesuffix(unit.stand_in) + token.lemma
            alike = upos == token.upos or {upos, token.upos} == {"NOUN", "PROPN"}
            feats = {**token.feats, **unit.feats} if alike else unit.feats
            tokens[index] = token._replace(form=form, lemma=lemma, upos=upos, feats=feats)
    hidden = [unit for unit in near if not unit.stand_in]
    return _with_hidden(tokens, hidden, text) if hidden else tuple(tokens)


def _with_hidden(tokens: list[Token], hidden: list[Unit], text: str) -> Sentence:
    """Several in a row hang on the same word: the two initials of a name."""
    added: list[Token] = []
    for leads in (True, False):
        edges = {(t.start if leads else t.end): t.id for t in (tokens[::-1] if leads else tokens)}
        for unit in hidden[::-1] if leads else hidden:
            reach = (unit.end, unit.end + 1) if leads else (unit.start, unit.start - 1)
            if unit.leads == leads and (head := edges.get(reach[0]) or edges.get(reach[1])):
                edges[unit.start if leads else unit.end] = head
                number, form = len(tokens) + len(added) + 1, text[unit.start : unit.end]
                added.append(
                    Token(number, form, unit.lemma, unit.upos, unit.feats, head, unit.deprel, *unit[:2])
                )
    ordered = sorted([*tokens, *added], key=lambda token: token.start)
    numbers = {0: 0} | {token.id: number for number, token in enumerate(ordered, 1)}
    return tuple(token._replace(id=numbers[token.id], head=numbers[token.head]) for token in ordered)
