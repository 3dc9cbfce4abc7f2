"""Red herrings: sentences as fluent as the rest that do not follow.

    opposite-word:  a dark forest  →  a bright forest
    sister-term:    bought a carp  →  bought a pike
    narrower-term:  bought a fish  →  bought a carp
    other-time, other-place

Each is the last step of its chain, since a later one could make it true again.
"""

from collections.abc import Iterator

from engine.analysis.senses import sense_like
from engine.knowledge.entries import Noun
from engine.results import Label, Phenomenon
from engine.transforms.editing import (
    classifiers,
    content_nodes,
    is_replaceable,
    pick,
    with_modifier,
    with_noun,
)
from engine.transforms.lexical import modifier_features, noun_features, plain_modifier
from engine.transforms.places import relocated, relocations
from engine.transforms.step import Context, Step, Trait, transformation, when
from engine.transforms.times import named_times, retimed
from engine.tree import Node


@transformation(Phenomenon.LEXICAL, Trait.LOCAL)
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
        for lemma in sense.antonyms[:1] or pick(rivals, context):
            if node.deprel == "amod" and not context.grammar.may_precede_noun(lemma):
                continue
            features = (*modifier_features(node, head, sense), *when(of_set=not sense.antonyms))
            new, fact = with_modifier(root, node, lemma), "" if head.finite else sense.lemma
            yield Step("opposite-word", f"{sense.lemma}>{lemma}", new, Label.CONTRADICTION, features, fact)


@transformation(Phenomenon.LEXICAL, Trait.LOCAL)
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
        if node.deprel == "advcl":
            continue  # "jumped like a goat" is a figure of speech
        if node.is_a("individual") and context.words.means_having(root.lemma):
            continue  # whoever has a grandmother has a mother too
        if node.is_a("place") and any(map(grammar.possessor, node.children)):
            continue  # it may be a name
        narrower = (
            each
            for each in hyponyms.get(sense.lemma, ())
            if node.upward and sense_like(sense.lemma, each, grammar) is sense
        )
        # One event has one doer, one object and one place, but whoever has or likes a cat may have a dog too.
        found = context.match(root)
        slot = found and found.slot_of(node)
        if slot and slot.lemmas:
            continue  # the verb has this sense only with the words that its frame names
        lasting = root.lemma in context.words.verbs.states or (found and "opaque" in found.frame.flags)
        single = root.upward and (node.deprel != "obj" or not lasting)
        features = (
            *noun_features(node),
            *when(of_set=sense.exclusive_set, plural=node.has("Number", "Plur"), unframed=not slot),
        )
        for kind, options, label in (
            ("sister-term", _sisters(sense, context), Label.CONTRADICTION if single else Label.NEUTRAL),
            ("narrower-term", narrower, Label.NEUTRAL),
        ):
            for other in pick((each for each in options if _differs(each, sense)), context, 2):
                if new := with_noun(root, node, other, grammar, []):
                    yield Step(kind, f"{sense.lemma}>{other.lemma}", new, label, features, sense.lemma)


def _sisters(sense: Noun, context: Context) -> list[Noun]:
    """Nouns that could stand in its place."""
    if sense.exclusive_set:
        return context.knowledge.noun_sets[sense.exclusive_set]
    parent = sense_like(sense.hypernym, sense, context.grammar)
    # A man may be a cook and a father at once, and what a crocodile does is seldom true of a cow.
    if (
        parent is None
        or "overlaps" in sense.flags
        or "vague" in parent.flags
        or sense.semantic_class == "individual"
    ):
        return []
    return [
        each
        for each in context.knowledge.hyponyms[parent.lemma]
        if each.semantic_class == sense.semantic_class
    ]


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


@transformation(Phenomenon.TIME, Trait.LOCAL)
def other_circumstance(root: Node, context: Context) -> Iterator[Step]:
    for phrase, others, lemma in named_times(root, context):
        for cycle in context.words.time.cycles:
            names = list(cycle)
            if lemma in cycle:  # the far side of the cycle, since evening and night overlap
                words = cycle[names[(names.index(lemma) + len(names) // 2) % len(names)]]
                yield Step(
                    "other-time",
                    lemma,
                    retimed(root, phrase, others, words),
                    Label.CONTRADICTION,
                    fact="time",
                )
    for node, place, direction in relocations(root, context):
        peers = (
            each
            for each in context.knowledge.places.values()
            if (each.semantic_class, each.within) == (place.semantic_class, place.within)
            and each is not place
            and not (each.adjective and each.adjective == place.adjective)
        )
        for other in pick(peers, context):
            if moved := relocated(root, node, other, direction, context.grammar):
                yield Step(
                    "other-place",
                    place.name,
                    moved,
                    Label.CONTRADICTION,
                    fact="place",
                    phenomenon=Phenomenon.PLACE,
                )
