"""Chat words, such as "lol", are taken out of the text, and chat's shorthand is written in full."""

import re
from collections.abc import Iterator

from engine.analysis.text import opens_sentence
from engine.analysis.typed.edits import Edit, Rewritten
from engine.analysis.typed.lists import Lists

_MARKS = ",.!?…;:()"
_NEXT_WORD = re.compile(r"[,.!?…;: ]*(\w?)")
_TWO_WORDS_BEFORE, _TWO_WORDS_AFTER = re.compile(r"\w \w+ $"), re.compile(r" (\w+)(?:'\w+)? \w")
_REACH = 40  # characters


def without_chat(text: Rewritten, lists: Lists) -> Rewritten:
    plain = text.edited(_removals(text.text, lists))
    if not any(map(str.isalpha, plain.text)):
        return text
    return plain.edited(
        Edit(*found.span(), found.expand(new))
        for old, new in lists.rewrites
        for found in old.finditer(plain.text)
    )


def _removals(text: str, lists: Lists) -> Iterator[Edit]:
    for start, end, aside in _runs(text, lists):
        before, rest = text[max(0, start - _REACH) : start], _NEXT_WORD.match(text, end)
        assert rest
        if opens_sentence(text, start):
            yield Edit(start, rest.start(1), "")
            yield Edit(*rest.span(1), rest[1].upper())
            continue
        comma_before, comma_after = before.endswith(", "), text[end : end + 1] == ","
        following = _TWO_WORDS_AFTER.match(text, end)
        if (comma_before or comma_after) and rest[1] and text[end] in ", ":
            joins = comma_before and comma_after and not aside  # both are the filler's own
            yield Edit(start - 1 - comma_before, end + comma_after, "" if joins else ",")
        elif aside and following and _TWO_WORDS_BEFORE.search(before):
            linked = {following[1].lower(), before.split()[-1].lower()} & lists.tables["links"].keys()
            yield Edit(start - 1, end, "" if linked else ",")  # people laugh where a clause ends
        else:
            yield Edit(start - before.endswith(" ") - comma_before, end, "")


def _runs(text: str, lists: Lists) -> list[tuple[int, int, bool]]:
    """Each stretch of chat words, and whether it has an aside."""
    found = sorted(
        (*match.span(), pattern is lists.asides, pattern is lists.openers)
        for pattern in (lists.asides, lists.fillers, lists.openers)
        for match in pattern.finditer(text)
        if not (
            match[0].istitle() and len(match[0]) > 2 and not opens_sentence(text, match.start())
        )  # a name
    )
    runs: list[tuple[int, int, bool]] = []
    for start, end, aside, opener in found:
        joined = bool(runs) and not text[runs[-1][1] : start].strip(", ")
        first = runs[-1][0] if joined else start
        apart = text[end : end + 1] in _MARKS and (
            joined or text[max(0, start - 2) : start].strip() in _MARKS
        )
        if aside or (opens_sentence(text, first) if opener else apart):
            runs[len(runs) - joined :] = [
                (first, max(end, runs[-1][1]) if joined else end, aside or (joined and runs[-1][2]))
            ]
    return runs
