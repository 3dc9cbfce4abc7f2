"""A rule applied to other stories, so that its author and other players can judge it."""

import random
from collections.abc import Iterable, Iterator
from itertools import chain, count, islice

from engine.knowledge.extra import parsed
from engine.knowledge.frames import Frame, Slot
from engine.pipeline import Engine
from engine.results import TAUGHT, Hypothesis
from engine.teaching.fillers import filler, told
from engine.teaching.notation import written
from engine.teaching.slots import overlap
from engine.tree import Node

_DRAFTS = 10  # of which the language model keeps one
_TRIES_A_STORY = 6
_OPTIONAL_SHARE = 0.4


def applications(
    engine: Engine,
    rule: str,
    sentences: Iterable[str],
    count: int,
    name: str = "trial",
    seed: int = 0,
    step: str = "",
) -> list[tuple[str, Hypothesis]]:
    """Up to `count` stories, each with what the rule makes of it: the given ones first, then fresh ones.

    For a rule that is already known, `step` names the pack's own way to the inference.
    """
    fresh = islice(trial_stories(engine, parsed(rule), seed), _TRIES_A_STORY * count)
    found: dict[str, tuple[str, Hypothesis]] = {}
    for story in chain(sentences, fresh):
        if len(found) >= count:
            break
        made = engine.generate(story, {name: rule})
        fitting = [each for each in made if (step in each.signature if step else each.kind == TAUGHT)]
        if hypothesis := min(fitting, key=lambda each: len(each.signature) if step else 0, default=None):
            found.setdefault(hypothesis.text, (story, hypothesis))
    return list(found.values())


def trial_stories(engine: Engine, frame: Frame, seed: int) -> Iterator[str]:
    """Endless sentences that fit the frame, every third in the present if it can be. One may be empty."""
    rng, pattern, used = random.Random(f"{seed} {written(frame)}"), frame.pattern, set[str]()
    for number in count():
        present = number % 3 == 1 and frame.rules[0].relation != "after"
        verb = pattern.aspects[-1 if present else 0][0]
        tense = "Pres" if present and engine.pack.grammar.aspect(verb) != "Perf" else "Past"
        wanted = [slot for slot in pattern.slots if slot.variable and _is_told(slot, rng)]
        bound = _drawn(engine, wanted, {}, used, rng)
        # People are left to chance. Of the other fillers, the language model knows which suit the verb.
        people = {name: node for name, node in bound.items() if node.is_a("person")}
        others = [_drawn(engine, wanted, people, used, rng) for _ in range(_DRAFTS * (people != bound))]
        drafts = [
            (story, each) for each in (bound, *others) if (story := told(engine, pattern, verb, each, tense))
        ]
        story, bound = max(drafts, key=lambda draft: _aptness(engine, *draft), default=("", {}))
        used = used | {node.lemma for node in bound.values()} if story else set()
        yield story


def _aptness(engine: Engine, story: str, bound: dict[str, Node]) -> float:
    """The story's log probability less its nouns' own, so that a word is not chosen for being common."""
    score = engine.pack.fluency.score
    return score(story) * (len(story.split()) + 2) - sum(score(node.lemma) for node in bound.values())


def _is_told(slot: Slot, rng: random.Random) -> bool:
    is_object = slot.marker in ("acc", "dat") and not slot.preposition
    tangible = bool(slot.classes) and overlap({"thing", "animate"}, slot.classes) == slot.classes
    return not slot.optional or (is_object and tangible and rng.random() < _OPTIONAL_SHARE)


def _drawn(
    engine: Engine, slots: list[Slot], kept: dict[str, Node], used: set[str], rng: random.Random
) -> dict[str, Node]:
    bound = dict(kept)
    for slot in (each for each in slots if each.name not in kept):
        taken = used | {node.lemma for node in bound.values()}
        drawn = (filler(engine, slot, rng) for _ in range(_TRIES_A_STORY))
        if node := next((each for each in drawn if each and each.lemma not in taken), None):
            bound[slot.name] = node
    return bound
