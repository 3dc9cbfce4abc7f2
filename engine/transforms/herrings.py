"""Red herrings: sentences as fluent as the rest that do not follow.

    opposite-word:  a dark forest  →  a bright forest
    sister-term:    bought a carp  →  bought a pike
    narrower-term:  bought a fish  →  bought a carp
    other-number, other-time, other-place, negation

Each is the last step of its chain, since a later one could make it true again.
"""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import TypeVar
from zlib import crc32

from engine.analysis.phrases import Role, role
from engine.knowledge.classes import lineage
from engine.knowledge.entries import Noun
from engine.results import Label
from engine.transforms.editing import (
    classifiers,
    content_nodes,
    is_replaceable,
    reseated,
    sense_like,
    with_modifier,
    with_noun,
)
from engine.transforms.lexical import plain_modifier
from engine.transforms.numbers import counts, numeral_for
from engine.transforms.places import relocated, relocations
from engine.transforms.step import Context, Step
from engine.transforms.times import named_times, retimed
from engine.tree import FIXED, Node

_SURE = 0.87
_COMMONEST = 6  # lexicons are in order of frequency, and a rare word would give the herring away

T = TypeVar("T")


def _pick(options: Iterable[T], context: Context, count: int = 1) -> list[T]:
    """A choice that differs between stories and is always the same for one."""
    common = list(islice(options, _COMMONEST))
    start = crc32(context.clause.text.encode())
    return [common[(start + index) % len(common)] for index in range(min(count, len(common)))]


def opposite_word(root: Node, context: Context) -> Iterator[Step]:
    for node, head in content_nodes(root):
        sense = (
            plain_modifier(node, head, context)
            if node.upward and not node.children and node.deprel != "conj"
            else None
        )
        if (
            sense is None
            or sense.flags & {"keep", "time"}
            or not (head.finite or head.is_a("animate", "thing", "place", "event"))
        ):
            continue
        same = {sense.lemma, *sense.synonyms, *sense.weaker}
        rivals = [
            each for each in context.knowledge.exclusive_sets.get(sense.exclusive_set, ()) if each not in same
        ]
        for lemma in sense.antonyms[:1] or _pick(rivals, context):
            confidence = 0.9 if node.upos == "ADJ" or "manner" in sense.flags else 0.7
            yield Step(
                "opposite-word",
                f"{sense.lemma}>{lemma}",
                with_modifier(root, node, lemma),
                confidence,
                Label.CONTRADICTION,
            )


def other_noun(root: Node, context: Context) -> Iterator[Step]:
    grammar, hyponyms = context.grammar, context.knowledge.hyponyms
    for node, _ in content_nodes(root):
        if node.deprel == "nsubj" and root.lemma == context.words.copula:
            continue  # "the bus was new" makes no sense where there is no bus
        sense = node.sense
        if not sense or not is_replaceable(node, grammar) or classifiers(node, grammar):
            continue
        # A sister is as untold under a negation as outside it, but a narrower term would be true there.
        if not (node.upward or node.deprel == "obj") or node.deprel in ("nmod", "conj") or node.child("conj"):
            continue
        if node.is_a("abstract", "body") or _is_somebodys(node):
            continue
        if node.is_a("individual") and context.words.means_having(root.lemma):
            continue  # whoever has a grandmother has a mother too
        if node.is_a("place") and any(map(grammar.possessor, node.children)):
            continue  # it may be a name
        narrower = (
            each
            for each in hyponyms.get(sense.lemma, ())
            if node.upward and sense_like(sense.lemma, each, grammar) is sense
        )
        sisters, likeness = _sisters(sense, context)
        # One act has one doer and one place, though it may have further objects.
        single = root.upward and root.original and root.has("Aspect", "Perf") and node.has("Number", "Sing")
        excludes = single and sense.exclusive_set and (node.deprel == "nsubj" or grammar.direction(node))
        for kind, options, confidence in (
            ("opposite-word" if excludes else "sister-term", sisters, likeness),
            ("narrower-term", narrower, 0.58 if "vague" in sense.flags or node.is_a("individual") else 0.86),
        ):
            label = Label.CONTRADICTION if kind == "opposite-word" else Label.NEUTRAL
            count = 2 if confidence > _SURE and root.original else 1
            for other in _pick((each for each in options if _differs(each, sense)), context, count):
                if new := with_noun(root, node, other, grammar, []):
                    yield Step(kind, f"{sense.lemma}>{other.lemma}", new, confidence, label)


def _sisters(sense: Noun, context: Context) -> tuple[list[Noun], float]:
    """Nouns that could stand in its place, and how likely that is to make sense."""
    if sense.exclusive_set:
        return context.knowledge.noun_sets[sense.exclusive_set], 0.9
    parent = sense_like(sense.hypernym, sense, context.grammar)
    # A man may be a cook and a father at once, so only like is set against like.
    if parent is None or "overlaps" in sense.flags or sense.semantic_class == "individual":
        return [], 0.0
    sisters = context.knowledge.hyponyms[parent.lemma]
    # What a crocodile does is seldom true of a cow, even in a story.
    remote = "vague" in parent.flags or "individual" in lineage(sense.semantic_class)
    return [each for each in sisters if each.semantic_class == sense.semantic_class], 0.5 if remote else 0.88


def _is_somebodys(noun: Node) -> bool:
    """ "My woman" is a wife, so the plain word's narrower terms do not fit."""
    plain = noun.sense is not None and noun.sense.semantic_class == "individual"
    return plain and any("Poss" in child.feats for child in noun.children)


def _differs(other: Noun, sense: Noun) -> bool:
    same_count = (
        other.flags & {"mass", "plural"} == sense.flags & {"mass", "plural"} or other.hypernym == sense.lemma
    )
    synonymous = not {sense.lemma, *sense.synonyms}.isdisjoint((other.lemma, *other.synonyms))
    return same_count and not synonymous and "overlaps" not in other.flags


def other_circumstance(root: Node, context: Context) -> Iterator[Step]:
    for numeral, _, value in counts(root, context) if root.original else ():
        # Only a higher count is surely false: of six dogs, three barked too.
        step = 1 if value < 20 else 10 if value < 100 else 100
        for higher in _pick([value + step * more for more in (1, 2, 3)], context):
            if new := numeral_for(higher, numeral, context):
                yield Step("other-number", "", root.swap(numeral, new), 0.94, Label.CONTRADICTION)
    for phrase, others, lemma in named_times(root, context):
        for cycle in context.words.time.cycles:
            names = list(cycle)
            if lemma in cycle:  # the far side of the cycle, since evening and night overlap
                words = cycle[names[(names.index(lemma) + len(names) // 2) % len(names)]]
                yield Step(
                    "other-time", lemma, retimed(root, phrase, others, words), 0.93, Label.CONTRADICTION
                )
    for node, place, direction in relocations(root, context):
        peers = (
            each
            for each in context.knowledge.places.values()
            if (each.semantic_class, each.within) == (place.semantic_class, place.within)
            and each is not place
            and not (each.adjective and each.adjective == place.adjective)
        )
        for other in _pick(peers, context):
            if moved := relocated(root, node, other, direction, context.grammar):
                yield Step("other-place", place.name, moved, 0.93, Label.CONTRADICTION)


def negation(root: Node, context: Context) -> Iterator[Step]:
    bound = any(
        node.has("PronType", "Neg")
        or node.has("PronType", "Ind")
        or node.deprel == "nummod"
        or node.lemma in context.words.scope.need_negation
        or node.lemma in context.words.conjunctions.alternative
        for node in root.walk()
    )
    steady = all(
        role(each, root, context.grammar) is not Role.OPERATOR
        and (each.deprel != "advmod" or context.grammar.direction(each))
        and not (each.upos == FIXED and each.leads)
        for each in root.children
    )
    plain = root.upward and all(
        node.upward for each in root.children if each.deprel not in ("ccomp", "xcomp") for node in each.walk()
    )
    if not bound and steady and root.original and (root.negated or plain):
        flipped = root.with_feats(Polarity="Pos" if root.negated else "Neg")
        if new := reseated(flipped, context.grammar):
            # Few true sentences are negated, so few false ones may be.
            yield Step(
                "negation",
                "removed" if root.negated else "added",
                new,
                0.92 if root.negated else 0.68,
                Label.CONTRADICTION,
            )
