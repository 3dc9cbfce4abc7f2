"""What the story says of an event's place, instrument and time, against what a rule takes for granted."""

from functools import lru_cache

from engine.analysis.phrases import is_time
from engine.analysis.valency import Match, may_be_impersonal
from engine.grammar import Grammar
from engine.knowledge.classes import lineage
from engine.knowledge.frames import Rule
from engine.transforms.step import Context
from engine.tree import Node

_MEANS = ("tool", "device")


def is_overruled(rule: Rule, found: Match, context: Context) -> bool:
    """Whoever "cooked in the garden" was in no kitchen, and whoever "cut it with a spoon" used no knife."""
    grammar = context.grammar
    if "animal-as-person" in found.doubts and "vehicle" in own_classes(rule, grammar):
        return True  # ducks that "flew away" took no plane
    if rule.relation == "during" and rule.result.negated and _is_occasional(found, context):
        return True  # whoever "usually takes the bus" may drive on other days
    assumed = own_classes(rule, grammar) if rule.relation == "during" else frozenset()
    if assumed.isdisjoint(("place", *_MEANS)):
        return False
    optional = (phrase for slot, phrase in found.filled if slot.optional and slot.preposition)
    # Parsers hang such a phrase on the object as often as on the verb.
    hung = (each for phrase in found.bound.values() if phrase.deprel == "obj" for each in phrase.all("nmod"))
    for phrase in (*(each for each, _ in found.rest), *optional, *hung):
        placed = grammar.direction(phrase) == "where" and (phrase.upos == "ADV" or phrase.is_a("place"))
        if ("place" in assumed and placed) or (not assumed.isdisjoint(_MEANS) and phrase.is_a(*_MEANS)):
            return True
    return False


def _is_occasional(found: Match, context: Context) -> bool:
    return any(
        "frequency" in context.grammar.adverb_flags(each)
        and context.words.scope.quantities.get(each.lemma) not in ("every", "none")
        for each, _ in found.rest
    )


@lru_cache(20_000)
def own_classes(rule: Rule, grammar: Grammar) -> frozenset[str]:
    """Those of the last word of each phrase that the rule itself brings."""
    classes: set[str] = set()
    for word in (slot.name.split()[-1] for slot in rule.result.slots if not slot.variable):
        readings = grammar.morphology.readings(word)
        for lemma in {each.lemma for each in readings if each.upos == "NOUN"}:
            for sense in grammar.knowledge.nouns.get(lemma, [])[:1]:
                classes.update(lineage(sense.semantic_class))
        if any("where" in line.flags for line in grammar.knowledge.adverbs.get(word, ())):
            classes.add("place")
    return frozenset(classes)


def is_one_of_two_times(context: Context) -> bool:
    """As in "ill on Monday, but fine on Tuesday". Said with no time, it might be about the other."""
    root, place = context.clause.root, context.clause.sentence
    grammar, time = context.grammar, context.words.time
    own = {each.lemma for each in _times(root, grammar) if each.upos != "ADV" or time.names_point(each.lemma)}
    near = (
        each for index in (place - 1, place, place + 1) for each in context.story.sentences.get(index, ())
    )
    for other in (each.root for each in near if each.finite) if own else ():
        theirs = {each.lemma for each in _times(other, grammar)}
        if other.start != root.start and _subject(other) == _subject(root) and theirs - own:
            return True
    return False


def _times(root: Node, grammar: Grammar) -> list[Node]:
    """ "For a week", "all day" and "then" name none."""
    time = grammar.words.time
    vague = time.whole | time.then | time.again | time.not_later
    return [
        each
        for each in root.children
        if (is_time(each, grammar) or (each.deprel == "nsubj" and each.is_a("time")))
        and grammar.marking(each)[0] in ("", *time.at)
        and not any(word.lemma in vague or word.deprel == "nummod" for word in each.walk())
    ]


def _subject(root: Node) -> list[str]:
    """Rain and sunshine have no doer, and are two states of one sky."""
    doers = (each for each in root.all("nsubj") if not each.is_a("place", "weather", "time"))
    return [each.referent for each in doers if not may_be_impersonal(each)]
