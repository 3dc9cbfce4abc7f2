"""One edit in a story's own text, so that all the rest stays as its author wrote it."""

import re

from engine.analysis.text import opens_sentence
from engine.analysis.typed.edits import Edit
from engine.realiser import COMMA, Realiser, UnsayableError, Word
from engine.tree import Node

_WORD = re.compile(r"\w+")


def spliced(text: str, old: Node, new: Node, realiser: Realiser) -> Edit | None:
    """The edit that turns one clause into another. None unless the text has just the words that change."""
    try:
        before, after = realiser.clause(old), realiser.clause(new)
    except UnsayableError:
        return None
    head = _shared(before, after, text)
    tail = _shared(before[head:][::-1], after[head:][::-1], text)
    if not head and tail == len(before):  # the word that opened the sentence may lose its capital
        tail = _shared(before[1:][::-1], after[::-1], text)
    gone, put = before[head : len(before) - tail], after[head : len(after) - tail]
    own = [word.token for word in gone if word.token]
    left, right = before[head - 1].token if head else None, before[-tail].token if tail else None
    if not own and not (left and right):
        return None
    start = left.end if left else min(token.start for token in own)
    end = right.start if right else max(token.end for token in own)
    stretch = text[start:end]
    # Counting words lets "didn't" pass for "did not".
    if (
        start > end
        or len(_WORD.findall(stretch)) != sum(len(_WORD.findall(word.text)) for word in gone)
        or any(not start <= token.start < end for token in own)
        or stretch.count(",") != gone.count(COMMA)
    ):
        return None
    words = " ".join(word.text for word in put).replace(" ,", ",")
    if not left and opens_sentence(text, start):
        words = words[:1].upper() + words[1:]
    return Edit(start, end, " ".join([*[""] * bool(left), *filter(None, [words]), *[""] * bool(right)]))


def reworded(text: str, start: int, end: int, word: str) -> Edit:
    return Edit(start, end, word[0].upper() + word[1:] if text[start].isupper() else word)


def _shared(old: list[Word], new: list[Word], text: str) -> int:
    """How many words both begin with, up to the last that the text has as a whole word."""
    count = 0
    for index, (one, other) in enumerate(zip(old, new, strict=False), 1):
        if one.text != other.text:
            break
        token = one.token
        if token and text[token.start : token.end].lower() == one.text.lower():
            edges = text[max(token.start - 1, 0) : token.start] + text[token.end : token.end + 1]
            count = count if any(each.isalpha() or each == "'" for each in edges) else index
    return count
