"""The hard questions that the game may ask about a story as it was told."""

from collections.abc import Iterable
from dataclasses import replace

from engine.results import Group, Hypothesis


def with_hard(found: Iterable[Hypothesis], groups: Iterable[Group]) -> list[Hypothesis]:
    """One group for each phenomenon of a clause. A sentence that is there already keeps its derivation."""
    by_text = {each.text: each for each in found}
    asked: set[tuple[str, ...]] = set()
    # With two hypotheses to choose from, the question is as often true as not.
    for group in sorted(groups, key=lambda each: each.pairs[1].edited):
        members = [pair.hypothesis for pair in group.pairs if not pair.edited]
        twins = [by_text.get(each.text, each) for each in members]
        agreed = all(
            one.intended is twin.intended and (one is twin or not twin.group)
            for one, twin in zip(members, twins, strict=True)
        )
        if agreed and members[0].facts not in asked:
            asked.add(members[0].facts)
            for one, twin in zip(members, twins, strict=True):
                phenomena, facts = (
                    tuple(dict.fromkeys(both))
                    for both in ((*one.phenomena, *twin.phenomena), (*twin.facts, *one.facts))
                )
                by_text[one.text] = replace(twin, group=group.id, phenomena=phenomena, facts=facts)
    return sorted(by_text.values(), key=lambda each: (-each.score * each.interest, -each.score, each.text))
