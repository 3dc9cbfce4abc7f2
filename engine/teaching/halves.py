"""Cutting a message into a story and its conclusion. With no commas, there are several ways."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from engine.analysis.text import clean
from engine.pipeline import Engine
from engine.teaching.phrasing import Phrasing
from engine.teaching.refusals import Refusal, TeachingError

MAX_CHARACTERS = 1_000
MAX_STATEMENT_WORDS = 25  # of a general statement, and of a conclusion

_MOST_THEREFORES = 3  # the last ones are tried
_ARROW = re.compile("[-=–—]{1,3} ?>+|[→⇒⟶⟹⇨➔➜➝➞➡👉]")
_SENTENCE_END = re.compile(r"(?<=[.!;]) ")
_EDGES = " ,.;:!-–—\"„“”'"


class Halves(NamedTuple):
    story: str
    conclusion: str
    general: bool = False  # every word was chosen for the rule, and none is a story's ornament


def ways_to_halve(
    engine: Engine, example: str, inference: str | None, phrasing: Phrasing
) -> Iterator[Halves]:
    if len(example) + len(inference or "") > MAX_CHARACTERS:
        raise TeachingError(Refusal.TOO_LONG)

    def restored(text: str) -> str:
        return engine.pack.spelling.restore(cleaned) if (cleaned := clean(text).lstrip(_EDGES)) else ""

    parts = [example, inference] if inference is not None else _ARROW.split(example)
    if len(parts) == 1 and len(lines := example.strip().splitlines()) == 2 and "," not in lines[0][-2:]:
        yield from _story(restored(lines[0]), restored(lines[1]), phrasing)
    if len(parts) == 2:
        yield from _story(restored(parts[0]), restored(parts[1]), phrasing)
    elif len(parts) == 1:
        text = restored(example)
        yield from _at_therefore(text, phrasing)
        yield from _general(text, phrasing, engine)
        *story, last = _SENTENCE_END.split(text)
        yield from _story(" ".join(story), last, phrasing)


def any_of(phrases: Iterable[str]) -> re.Pattern[str]:
    """Whole words, the longest phrase first, with or without commas between them."""
    options = (",? ".join(map(re.escape, each.split())) for each in sorted(phrases, key=len, reverse=True))
    return re.compile(rf"(?<![\w'])(?:{'|'.join(options) or '(?!)'})(?![\w'])", re.IGNORECASE)


def _after(opening: Iterable[str], text: str) -> str:
    found = any_of(opening).match(text)
    return text[found.end() :].lstrip(_EDGES) if found else text


def _story(story: str, conclusion: str, phrasing: Phrasing) -> Iterator[Halves]:
    conclusion = _after(phrasing.therefore, conclusion.strip(_EDGES))
    if len(conclusion.split()) > MAX_STATEMENT_WORDS:
        raise TeachingError(Refusal.TOO_LONG)
    story = _after(phrasing.conditions, story.strip(_EDGES))
    if story and conclusion:
        general = any_of([*phrasing.someone, phrasing.something]).search(story) and "." not in story
        yield Halves(
            " ".join(_named(story.split(), phrasing)) if general else story, conclusion, bool(general)
        )


def _at_therefore(text: str, phrasing: Phrasing) -> Iterator[Halves]:
    for found in reversed(list(any_of(phrasing.therefore).finditer(text))[-_MOST_THEREFORES:]):
        yield from _story(text[: found.start()], text[found.end() :], phrasing)


def _general(text: str, phrasing: Phrasing, engine: Engine) -> Iterator[Halves]:
    found = any_of([*phrasing.whoever, *phrasing.conditions]).match(text)
    if found is None:
        return
    opening, words = found[0].lower().replace(",", ""), text[found.end() :].strip(_EDGES).split()
    if len(words) > MAX_STATEMENT_WORDS:
        raise TeachingError(Refusal.TOO_LONG)
    first = phrasing.whoever.get(opening)
    for cut in _cuts(words, phrasing, engine):
        story = _named([first, *words[:cut]] if first else words[:cut], phrasing)
        rest = _after(phrasing.then, " ".join(words[cut:]))
        word, _, others = rest.partition(" ")
        subject = first if first and first not in phrasing.someone else phrasing.stand_ins[0]
        if word in phrasing.that_one and first in phrasing.someone:
            conclusions = [f"{subject}{phrasing.that_one[word]} {others}"]
        elif word in phrasing.it_forms and first == phrasing.something:
            conclusions = [rest]
        else:  # the subject may have been left out, or be silent
            conclusions = [f"{subject} {rest}", rest] if first or subject in story else [rest]
        for conclusion in conclusions:
            yield Halves(" ".join(story).strip(_EDGES), conclusion, general=True)


def _cuts(words: list[str], phrasing: Phrasing, engine: Engine) -> list[int]:
    """After a comma; or else before a word that opens conclusions, or before a verb."""
    places = range(1, len(words))
    if commas := [place for place in places if words[place - 1].endswith((",", "-", "–"))]:
        return commas

    morphology = engine.pack.grammar.morphology
    verbs = [
        place
        for place in places
        if any(each.upos in ("VERB", "AUX") for each in morphology.readings(words[place]))
    ]
    return list(dict.fromkeys([*(place for place in places if words[place] in phrasing.openings), *verbs]))


def _named(words: list[str], phrasing: Phrasing) -> list[str]:
    """A different name for each "someone". Names that decline go where they cannot be read as one."""
    names = iter(phrasing.stand_ins)
    front: list[str] = []
    middle: list[str] = []
    back: list[str] = []
    for word in (each.strip(_EDGES) for each in words):
        ending = phrasing.someone.get(word.lower())
        name = next(names, None) if ending is not None else None
        if name is None or not phrasing.that_one:
            middle.append(name or word)
        elif ending:
            (middle if middle else back).append(name + ending)
        else:
            front.append(name)
    return front + middle + back
