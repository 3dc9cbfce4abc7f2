"""A story as it was typed: making it plain, and noticing when it is no story."""

import re
import unicodedata
from collections.abc import Iterable, Sequence

from engine.results import Problem
from engine.words import Knows, Sentence

MAX_TOKENS = 3_300  # prose has under 2,700 in 10,000 characters
LONGEST_WORD = 1_000  # characters; an address can have hundreds

_TOKEN = re.compile(r"\w+|\S")
_WORD = re.compile(r"[^\W\d_]+")
_DOUBLE_QUOTE, _SINGLE_QUOTE = re.compile("[„“”‟«»]"), re.compile("[‚‘’‛]")
_ODD_APOSTROPHE = re.compile(r"(?<=\w)[`´ʼ′＇ʻ](?=\w)|(?<=s)[`´ʼ′＇](?= )")
_TERMINAL_ESCAPE = re.compile(r"\x1b\[[0-?]*[ -/]*[@-~]")
_EMOTICON = re.compile(r"(?<!\S)[:;]-?[()DP]+(?!\S)")
_SPACE_BEFORE_STOP = re.compile(r" +(?=[.,!?;](?: |$))")
_NO_SPACE_AFTER_COMMA = re.compile(r"(?<=[^\W\d_]{2}),(?=[^\W\d_])")
_PICTURE = re.compile("[\u2190-\u2bff\U0001f000-\U0001faff]")  # emoji, unlike °, № and ℃
_KNOWN_SHARE = 0.5
_SHORTEST_NEWS = 6  # tokens


def clean(text: str) -> str:
    """The text on one line, without emoji, invisible characters or stray spaces."""
    text = _ODD_APOSTROPHE.sub("'", text)
    text = "".join(map(_plain, unicodedata.normalize("NFC", _TERMINAL_ESCAPE.sub("", text))))
    text = " ".join(_EMOTICON.sub("", text).split())
    return _NO_SPACE_AFTER_COMMA.sub(", ", _SPACE_BEFORE_STOP.sub("", text))


def _plain(character: str) -> str:
    category = unicodedata.category(character)
    if category == "Cf" or "\ufe00" <= character <= "\ufe0f" or category == "Me":
        return ""
    picture = category in ("So", "Sk") and _PICTURE.match(character)
    return " " if category[0] in "CZ" or picture else character


def is_hasty(text: str) -> bool:
    """Typed without its first capital or its final stop."""
    return text[:1].islower() or text[-1:].isalnum()


def for_parser(text: str) -> str:
    """The same characters in the same places, with one kind of quotation mark."""
    return _DOUBLE_QUOTE.sub('"', _SINGLE_QUOTE.sub("'", text))


def opens_sentence(text: str, start: int) -> bool:
    return text[max(0, start - 3) : start].strip(' "')[-1:] in ("", ".", "!", "?", "…")


def quotations(text: str) -> list[range]:
    """The stretches in quotation marks. One that is never closed runs to the end."""
    return [range(*found.span()) for found in re.finditer(r'"[^"]*"?', text)]


def common_words(text: str) -> list[str]:
    """The words that a dictionary should know. Names count only where there is nothing else."""
    words = [word for word in _WORD.findall(text) if len(word) > 1]
    return [word for word in words if not word.istitle()] or words


def known_share(text: str, knows: Knows) -> float:
    words = common_words(text)
    return sum(bool(knows(word)) for word in words) / max(len(words), 1)


def is_noise(text: str) -> bool:
    """Whether it has more tokens, or a longer one, than any story. Parsing it would only take time."""
    return len(_TOKEN.findall(text)) > MAX_TOKENS or max(map(len, text.split()), default=0) > LONGEST_WORD


def problem_of_words(text: str, knows: Knows) -> Problem | None:
    if not text:
        return Problem.EMPTY
    if len(text.split()) == 1 and _WORD.search(text):
        return Problem.ONE_WORD
    return Problem.GIBBERISH if known_share(text, knows) < _KNOWN_SHARE else None


def problem_of_sentences(sentences: Sequence[Sentence]) -> Problem | None:
    """An empty sentence is one that was too long to parse."""
    statements = [sentence for sentence in sentences if not is_question(sentence)]
    if not statements:
        return Problem.QUESTION
    has_verb = any(
        token.upos in ("VERB", "AUX") and token.feats.get("VerbForm") != "Inf"
        for sentence in statements
        for token in sentence
    )
    return None if has_verb or not all(statements) else Problem.NO_VERB


def is_question(sentence: Sentence) -> bool:
    return any("?" in token.form for token in sentence[-2:]) and afterthought(sentence) is None


def afterthought(sentence: Sentence) -> range | None:
    """The question that ends a piece of news: "I won a pig, do you want it?". After "??" it may be empty."""
    marks = "".join(token.form for token in sentence[-2:] if token.upos == "PUNCT")
    commas = [index for index, token in enumerate(sentence) if token.form == ","]
    if "?" not in marks or not (commas or len(marks) > 1):
        return None
    cut = commas[-1] if commas else len(sentence) - 1
    news, rest = sentence[:cut], sentence[cut + 1 :]
    asks = any(token.feats.get("PronType", "").startswith("Int") for token in news[:2])
    joined = any(
        token.upos in ("SCONJ", "CCONJ") or token.feats.get("PronType") == "Rel" for token in rest[:1]
    )
    if len(news) < _SHORTEST_NEWS or asks or joined or news[0].upos in ("AUX", "SCONJ"):
        return None
    mine = any(token.feats.get("Person") == "1" for token in news[:3])
    past = any(token.feats.get("Tense") == "Past" for token in news[:4])
    return range(sentence[cut].start, sentence[-1].end) if mine and past else None


def replaced(token: re.Pattern[str], text: str, tokens: Iterable[str]) -> str:
    """The text with new tokens in place of those that the pattern finds, one for one."""
    remaining = iter(tokens)
    return token.sub(lambda _: next(remaining), text)
