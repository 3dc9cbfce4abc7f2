"""Frames written out as a knowledge file has them, and read back."""

from engine.knowledge.extra import by_verb
from engine.knowledge.frames import Frame, Pattern, Slot


def parsed(text: str) -> Frame:
    return next(iter(by_verb({"rule": text}).values()))[0][1]


def written(frame: Frame) -> str:
    flags = f" [{' '.join(sorted(frame.flags))}]" if frame.flags else ""
    rules = (f"  {rule.relation}: {_pattern(rule.result)}" for rule in frame.rules)
    return "\n".join([_pattern(frame.pattern) + flags, *rules])


def _pattern(pattern: Pattern) -> str:
    pieces = [_slot(slot) for slot in pattern.slots]
    verb = "/".join("|".join(map(str, spellings)) for spellings in pattern.aspects)
    pieces.insert(pattern.before_verb, "not " * pattern.negated + verb)
    return " ".join(pieces)


def _slot(slot: Slot) -> str:
    if slot.marker == "words":
        return f'"{slot.name}"'
    text = (
        f"{slot.preposition}+" * bool(slot.preposition) + f"{slot.name}:{slot.marker}" + ".pl" * slot.plural
    )
    text += f"<{','.join(sorted(slot.classes))}>" * bool(slot.classes)
    return f"({text})" if slot.optional else text
