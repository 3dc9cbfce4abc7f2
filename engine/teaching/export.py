"""Taught rules as a knowledge file.

In a file, one frame wins each clause, and a user's wins a tie. So each frame is written with the rules of
those that it would displace: the pack's frame for the same sense, and the other taught ones.
"""

from collections.abc import Iterable, Iterator
from itertools import islice

from engine.analysis.valency import Match, match, match_among
from engine.knowledge.extra import parsed
from engine.knowledge.frames import Frame, Rule, Slot
from engine.pipeline import Engine
from engine.teaching.notation import written
from engine.teaching.reading import clauses
from engine.teaching.slots import counterpart
from engine.teaching.trials import trial_stories

_HEADER = """\
# Verb rules that players taught. Save this as verbs-taught.txt, and name it in the config.
# A frame here can displace one of the pack's, so it repeats that frame's rules beside its own."""
_TRIALS = 6


def knowledge_file(engine: Engine, rules: Iterable[str]) -> str:
    frames = [parsed(text) for text in sorted(set(rules))]
    entries = dict.fromkeys(written(_with_displaced(engine, frame, frames)) for frame in frames)
    return "\n\n".join([_HEADER, *entries]) + "\n"


def _with_displaced(engine: Engine, frame: Frame, taught: list[Frame]) -> Frame:
    """A frame that fits most trial stories is taken to have the same sense."""
    grammar, verbs = engine.pack.grammar, frame.pattern.verbs
    rivals = [other for other in taught if not set(verbs).isdisjoint(other.pattern.verbs)]
    fitting: list[dict[Frame, dict[str, Slot]]] = []
    for story in islice(trial_stories(engine, frame, seed=0), _TRIALS):
        for root in clauses(engine, story)[0][:1]:
            verb = grammar.verb(root)
            if own := match_among([frame], verb, root, grammar):
                alone = (match_among([each], verb, root, grammar) for each in rivals)
                found = filter(None, (*alone, match(root, grammar)))
                fitting.append({each.frame: _renaming(each, own) for each in found if each.whole})
    displaced = {
        other: renaming
        for other, renaming in (fitting[0] if fitting else {}).items()
        if sum(other in each for each in fitting) * 2 > len(fitting)
    }
    rules = [rule for other, renaming in displaced.items() for rule in _translated(other, renaming)]
    flags = frozenset().union(*(other.flags for other in displaced))
    return Frame(frame.pattern, flags, list(dict.fromkeys(rules + frame.rules)))


def _renaming(theirs: Match, ours: Match) -> dict[str, Slot]:
    """Our slot for each of their variables."""
    by_phrase = {slot.name: ours.slot_of(phrase) for slot, phrase in theirs.filled}
    return {
        slot.name: own
        for slot in theirs.frame.pattern.slots
        if slot.variable and (own := by_phrase.get(slot.name) or counterpart(slot, ours.frame.pattern.slots))
    }


def _translated(frame: Frame, renaming: dict[str, Slot]) -> Iterator[Rule]:
    markings = {slot.name: (slot.preposition, slot.marker) for slot in frame.pattern.slots}

    def translated(slot: Slot) -> Slot | None:
        own = renaming.get(slot.name) if slot.variable else slot
        if own and own.marker == "words" and slot.variable:  # fixed words cannot change their case
            return (
                own
                if markings[slot.name] == (slot.preposition, slot.marker) and slot.marker != "nom"
                else None
            )
        return own and slot._replace(name=own.name, plural=own.plural)

    for rule in frame.rules:
        result = rule.result
        slots = [translated(slot) for slot in result.slots]
        if all(new or old.optional for new, old in zip(slots, result.slots, strict=True)):
            before = sum(map(bool, slots[: result.before_verb]))
            yield rule._replace(result=result._replace(slots=tuple(filter(None, slots)), before_verb=before))
