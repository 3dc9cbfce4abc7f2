"""Reading the notation of frames and rules, which docs/reference/knowledge.md describes."""

import re
from functools import lru_cache

from engine.knowledge.classes import checked
from engine.knowledge.frames import (
    ALWAYS,
    ANY_VERB,
    CASES,
    CLAUSAL,
    DIRECTIONS,
    RELATIONS,
    Condition,
    Frame,
    Pattern,
    Rule,
    Slot,
    Verb,
)
from engine.knowledge.source import MAX_LINE, listed, shared

OWNER_IN_WORDS = re.compile(r"\b([A-Z])'s\b")

_FRAME_FLAGS = frozenset({"passive", "symmetric", "collective", "opaque", "fiction"})
_RULE_FLAGS = frozenset({"when", "where", "past", "present", "future"})
_ONLY_LOOSE = frozenset({"any", "owner"})
_MARKERS = CASES | DIRECTIONS | CLAUSAL | _ONLY_LOOSE | {"pred"}

_PIECE = re.compile(r'"[^"]+"\S*|\[[^\]]*\]|(?:[^\s<{]|<[^>]*>|\{[^}]*\})+|\S')
_SLOT = re.compile(
    r"(?P<open>\()?(?:(?P<preposition>\w+)\+)?(?P<name>[\w/-]+):(?P<marker>[a-z]+)(?P<plural>\.pl)?"
    r"(?:<(?P<classes>[^>]*)>)?(?:\{(?P<lemmas>[^}]*)\})?(?(open)\))"
)
_WORDS = re.compile(r'"(?P<words>[^"]+)"(?P<subject>:nom(?P<plural>\.pl)?)?')
_VERB = re.compile(r"\*|[\w-]+(?:\|[\w-]+)*(?:/[\w-]+(?:\|[\w-]+)*)?")
_CONDITION = re.compile(r"\b(if|unless)=((?:[^\s,]+, ?)*[^\s,]+)")
_LIST_NAME = re.compile(r"@\w+")


class FrameParser:
    """Takes a file's lines in turn. `loose` admits what only set phrases and situations may have."""

    def __init__(self, loose: bool = False) -> None:
        self.frames: list[Frame] = []
        self._loose = loose
        self._lists: dict[str, str] = {}

    def take(self, line: str) -> None:
        if line.startswith("@"):
            name, equals, words = line.partition("=")
            if not equals or not _LIST_NAME.fullmatch(name.strip()):
                raise ValueError("expected a list such as @pets = dog, cat")
            self._lists[name.strip()] = ",".join(listed(self._expanded(words)))
            return
        line = self._expanded(line)
        relation, colon, result = line.strip().partition(": ")
        if not colon and not line[0].isspace():
            self._add_frame(line)
        else:
            self._add_rule(relation, result)

    def _expanded(self, text: str) -> str:
        try:
            text = _LIST_NAME.sub(lambda name: self._lists[name[0]], text) if "@" in text else text
        except KeyError as error:
            raise ValueError(f"the list {error.args[0]} is not defined above") from None
        if len(text) > MAX_LINE:
            raise ValueError(f"with its lists written out, a line may have {MAX_LINE:,} characters at most")
        return text

    def _add_frame(self, line: str) -> None:
        pattern, flags, condition = _parse(line, _FRAME_FLAGS)
        if not self._loose:
            _check_plain(pattern)
        elif pattern.verbs in ((), (ANY_VERB,)) and not any(
            (slot.lemmas or slot.classes or not slot.variable) and not slot.optional for slot in pattern.slots
        ):
            raise ValueError("with no verb of its own, a frame needs a slot that names words or classes")
        self.frames.append(Frame(pattern, flags, condition=condition))

    def _add_rule(self, relation: str, text: str) -> None:
        if relation not in RELATIONS:
            raise ValueError(f"a rule begins with one of {', '.join(sorted(RELATIONS))} and a colon")
        if not self.frames:
            raise ValueError("a rule stands before any frame")
        pattern, flags, condition = _parse(text, _RULE_FLAGS)
        _check_plain(pattern)
        _check_slots(self.frames[-1].pattern, pattern)
        self.frames[-1].rules.append(Rule(relation, pattern, flags, condition))


def parse_pattern(text: str) -> Pattern:
    pattern, _, _ = _parse(text, _FRAME_FLAGS)
    _check_plain(pattern)
    return pattern


def _parse(text: str, known_flags: frozenset[str]) -> tuple[Pattern, frozenset[str], Condition]:
    slots: list[Slot] = []
    verbs: list[tuple[str, int]] = []
    brackets = ""
    pieces = _PIECE.findall(text)
    for piece in pieces:
        if piece[0] == "[" and piece[-1] == "]":
            brackets += f" {piece[1:-1]}"
        elif not _VERB.fullmatch(piece):
            slots.append(_parse_slot(piece))
        elif piece != "not":
            verbs.append((piece, len(slots)))
    if len(verbs) > 1:
        found = ", ".join(verb for verb, _ in verbs)
        raise ValueError(f"expected one verb, found {found}; fixed words go in quotes")
    variables = [slot.name for slot in slots if slot.variable]
    if len(variables) != len(set(variables)):
        raise ValueError("a slot's letter is used twice")
    verb, position = verbs[0] if verbs else ("", 0)
    pattern = Pattern(_parse_aspects(verb), tuple(slots), position, "not" in pieces)
    return pattern, *_parse_flags(brackets, known_flags)


@lru_cache(5_000)
def _parse_flags(text: str, known: frozenset[str]) -> tuple[frozenset[str], Condition]:
    words = {key: frozenset(listed(value.lower())) for key, value in _CONDITION.findall(text)}
    flags = shared(*_CONDITION.sub("", text).replace(",", " ").split())
    if unknown := flags - known:
        raise ValueError(f"unknown flag {min(unknown)!r}; known here are {', '.join(sorted(known))}")
    return flags, Condition(words.get("if", shared()), words.get("unless", shared())) if words else ALWAYS


@lru_cache(20_000)
def _parse_aspects(piece: str) -> tuple[tuple[Verb, ...], ...]:
    return tuple(tuple(map(Verb.parse, aspect.split("|"))) for aspect in piece.split("/") if aspect)


@lru_cache(20_000)
def _parse_slot(piece: str) -> Slot:
    if match := _WORDS.fullmatch(piece):
        return Slot(match["words"], "words", plural=bool(match["plural"]), subject=bool(match["subject"]))
    match = _SLOT.fullmatch(piece)
    if not match or match["marker"] not in _MARKERS:
        raise ValueError(f"cannot read {piece!r} as a slot")
    return Slot(
        match["name"],
        match["marker"],
        match["preposition"] or "",
        checked(listed(match["classes"] or "")),
        bool(match["open"]),
        bool(match["plural"]),
        shared(*listed((match["lemmas"] or "").lower())),
    )


def _check_plain(pattern: Pattern) -> None:
    if not pattern.aspects or ANY_VERB in pattern.aspects[0]:
        raise ValueError("expected one verb, found none")
    for slot in pattern.slots:
        if slot.marker in _ONLY_LOOSE:
            raise ValueError(f"`{slot.marker}` stands only in the first line of a set phrase or a situation")


def _check_slots(frame: Pattern, result: Pattern) -> None:
    markers = {slot.name: slot.marker for slot in frame.slots if slot.variable}
    markers |= dict.fromkeys(_owners(frame), "owner")
    if unknown := [name for name in _owners(result) if name not in markers]:
        raise ValueError(f"the frame has no slot {unknown[0]}")
    for slot in result.slots:
        if not slot.variable:
            continue
        if slot.name not in markers:
            raise ValueError(f"the frame has no slot {slot.name}")
        if slot.marker != markers[slot.name] and CLAUSAL & {slot.marker, markers[slot.name]}:
            raise ValueError(f"slot {slot.name} cannot turn from {markers[slot.name]} into {slot.marker}")


def _owners(pattern: Pattern) -> list[str]:
    return [name for slot in pattern.slots if "'" in slot.name for name in OWNER_IN_WORDS.findall(slot.name)]
