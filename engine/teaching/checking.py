"""A rule is accepted only if the engine, given it, draws the player's conclusion from the player's story."""

import random
import re
from collections import Counter
from functools import partial

from engine.knowledge.frames import DIRECTIONS, Frame
from engine.pipeline import Engine
from engine.results import TAUGHT, Hypothesis, Label
from engine.teaching import slots
from engine.teaching.fillers import filler, person
from engine.teaching.generalising import is_event
from engine.teaching.notation import written
from engine.teaching.phrasing import Phrasing
from engine.teaching.reading import Example, is_someone, phrases
from engine.teaching.refusals import Refusal, TeachingError
from engine.transforms.editing import new_clause
from engine.tree import Node

_CASTS = 4  # a noun drawn for "something" may be misread, which is no fault of the rule


def reproduced(engine: Engine, example: Example, frame: Frame, phrasing: Phrasing) -> tuple[str, Hypothesis]:
    """The story, and the hypothesis that says its conclusion, be it the rule's or the pack's own."""
    grammar = engine.pack.grammar
    times = grammar.words.time.phrases
    timing = [times.get(key, "") for key in ("before", "after", "no-longer")]
    words = partial(_words, ignored={*phrasing.articles, *phrasing.no_more.words.split(), *timing})
    for seed in range(_CASTS if example.general else 1):
        premise, cast = _instance(engine, example, frame, phrasing, random.Random(seed))
        told = grammar.realiser.sentence(premise)
        story = example.text if premise is example.premise else told.text if told else ""
        conclusion = grammar.realiser.sentence(_conclusion(engine, example, premise, cast, phrasing))
        if not story or not conclusion:
            continue
        wanted, given = words(conclusion.text), words(story)
        if told and wanted == words(told.text) and _is_copy(frame):
            raise TeachingError(Refusal.SAYS_THE_SAME)
        circumstances = given - wanted if frame.rules[0].relation == "near" else Counter()
        found = [
            each
            for each in engine.read(story, restore=False, extra_rules={"check": written(frame)}).hypotheses
            if each.intended is Label.ENTAILMENT and wanted <= words(each.text) <= wanted + circumstances
        ]
        if found:
            return story, min(found, key=lambda each: (len(words(each.text)), each.kind == TAUGHT))
    raise TeachingError(Refusal.INEXPRESSIBLE)


def _is_copy(frame: Frame) -> bool:
    """The same words may still be a rule, if they change places: "meets"."""
    markers = {slot.name: slot.marker for slot in frame.pattern.slots}
    return all(markers.get(slot.name, slot.marker) == slot.marker for slot in frame.rules[0].result.slots)


def _words(sentence: str, ignored: set[str]) -> Counter[str]:
    return Counter(word for word in re.findall(r"\w+", sentence.lower()) if word not in ignored)


def _instance(
    engine: Engine, example: Example, frame: Frame, phrasing: Phrasing, rng: random.Random
) -> tuple[Node, dict[int, Node]]:
    """The premise as a story would tell it, with a name for "you" and a noun for "something"."""
    grammar, premise = engine.pack.grammar, example.premise
    cast: dict[int, Node] = {}
    names = iter(phrasing.men)
    for phrase in phrases(premise):
        slot = slots.variable(phrase, grammar, phrasing)
        noun = None
        if phrase.personal and (example.general or phrase.silent) and is_someone(phrase, general=True):
            noun = person(next(names, ""), "Masc")
        elif phrase.lemma == phrasing.something:
            noun = filler(engine, slots.counterpart(slot, frame.pattern.slots) or slot, rng)
        elif phrase.lemma in phrasing.somewhere.values():
            slot = next(
                (each for each in frame.pattern.slots if each.marker in DIRECTIONS and not each.optional),
                slot,
            )
            noun = filler(engine, slot, rng)
        if noun and (new := _marked(engine, noun, phrase, slot.marker)):
            cast[id(phrase)] = noun
            premise = premise.swap(phrase, new._replace(leads=phrase.deprel == "nsubj"))
    if is_event(premise, grammar) and not premise.has("Tense", "Past"):
        premise = premise.with_feats(Tense="Past")
    return premise, cast


def _marked(engine: Engine, noun: Node, like: Node, marker: str) -> Node | None:
    grammar = engine.pack.grammar
    if marker in DIRECTIONS:
        return grammar.place(noun, marker)
    return (
        noun if marker == "inf" else grammar.mark(noun, *grammar.marking(like))._replace(deprel=like.deprel)
    )


def _conclusion(
    engine: Engine, example: Example, premise: Node, cast: dict[int, Node], phrasing: Phrasing
) -> Node:
    """The player's own clause, about the story's participants and in its tense."""
    grammar, root = engine.pack.grammar, example.conclusion
    for phrase, source in example.links:
        marker = slots.variable(phrase, grammar, phrasing).marker
        new = _marked(engine, cast.get(id(source), source), phrase, marker) or phrase
        root = root.swap(phrase, new._replace(leads=phrase.deprel == "nsubj"))
    like = root if root.has("Tense", "Past") and premise.has("Tense", "Pres") else premise
    feats = new_clause(grammar.verb(root), like, grammar, root.negated).feats
    token = None if "Progressive" in feats else root.token  # only the story's own verb may be "being"
    return root._replace(feats={**feats, "Voice": root.feats["Voice"]}, token=token)
