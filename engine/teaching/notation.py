"""Frames written out as a knowledge file has them."""

from engine.knowledge.frames import Condition, Frame, Pattern, Slot


def written(frame: Frame) -> str:
    rules = (
        f"  {rule.relation}: {_pattern(rule.result)}{_flags(rule.flags, rule.condition)}"
        for rule in frame.rules
    )
    return "\n".join([_pattern(frame.pattern) + _flags(frame.flags, frame.condition), *rules])


def _flags(flags: frozenset[str], condition: Condition) -> str:
    lists = zip(("if", "unless"), condition, strict=True)
    notes = [*sorted(flags), *(f"{key}={','.join(sorted(words))}" for key, words in lists if words)]
    return f" [{' '.join(notes)}]" if notes else ""


def _pattern(pattern: Pattern) -> str:
    pieces = [_slot(slot) for slot in pattern.slots]
    verb = "/".join("|".join(map(str, spellings)) for spellings in pattern.aspects)
    pieces.insert(pattern.before_verb, "not " * pattern.negated + verb)
    return " ".join(pieces)


def _slot(slot: Slot) -> str:
    if slot.marker == "words":
        return f'"{slot.name}"' + ":nom" * slot.subject + ".pl" * slot.plural
    text = (
        f"{slot.preposition}+" * bool(slot.preposition) + f"{slot.name}:{slot.marker}" + ".pl" * slot.plural
    )
    text += f"<{','.join(sorted(slot.classes))}>" * bool(slot.classes)
    text += f"{{{','.join(sorted(slot.lemmas))}}}" * bool(slot.lemmas)
    return f"({text})" if slot.optional else text
