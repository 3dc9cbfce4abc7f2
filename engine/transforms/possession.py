"""What a possessive says.

Peter's car  →  Peter owns a car.
Peter's sister  →  Peter has a sister.
Munch's Scream  →  Munch is the author of The Scream.
"""

from collections.abc import Iterator
from typing import Literal

from engine.analysis.phrases import is_name_part, is_quality
from engine.results import Phenomenon
from engine.transforms.editing import content_nodes, reseated
from engine.transforms.patterns import fill
from engine.transforms.step import Context, Step, Trait, transformation, when
from engine.tree import Node

_OWNED = ("vehicle", "building", "device", "valuable", "weapon", "instrument", "furniture")
_HAD = ("kin", "relation", "animal", "artefact", "room")


@transformation(
    Phenomenon.PRESUPPOSITION,
    Trait.OPENS | Trait.OF_WORDS | Trait.PROJECTS | Trait.BACKGROUND | Trait.PASSING,
)
def possession(root: Node, context: Context) -> Iterator[Step]:
    grammar = context.grammar
    for modifier, noun in content_nodes(root):
        owner = grammar.owner(modifier)
        name = (
            _template(noun)
            if owner and (noun.upward or noun.is_a("kin", "relation", "animal", "vehicle"))
            else None
        )
        pattern = context.words.templates.get(name) if name else None
        if owner is None or pattern is None or not owner.is_a("animate") or owner.lemma == noun.lemma:
            continue
        if noun.lemma in context.words.unowned:
            continue
        kept = [each for each in noun.all("amod") if each is not modifier and is_quality(each, noun, grammar)]
        if any(each is not modifier and each not in kept for each in noun.all("amod")) and noun.is_a(
            "animate"
        ):
            continue
        noun = grammar.possessor(noun) or noun  # "my aunt's funeral" speaks of an aunt
        thing = grammar.determined(
            noun._replace(children=(*kept, *noun.all("compound")), upward=True), definite=name == "author"
        )
        lasting = name == "author" or (
            noun.is_a("kin", "relation", "animal")
            and (owner.personal or not noun.is_a("animal"))
            and not _tells_of_death(context)
            and (noun.is_a("animal") or context.words.verbs.parting.isdisjoint(context.story.cues))
        )
        like = root.with_feats(Tense="Pres") if lasting or root.has("Tense", "Fut") else root
        new = fill(
            pattern, pattern.aspects[0][0], {"X": owner, "Y": thing._replace(deprel="dep")}, like, grammar
        )
        if new and (new := reseated(new, grammar)):
            # Everybody has a mother, and nobody is told that "we had a sink".
            plain = noun.lemma in context.words.universal or (
                not noun.is_a("kin", "relation", "animal", "vehicle", "building", "work") and name != "author"
            )
            features = (f"noun={noun.lemma}", *when(of_narrator=owner.personal, lasting=lasting))
            traits = Trait.FILLER if plain else Trait.NONE
            yield Step("possessive", name or "", new, features=features, fact=noun.lemma, traits=traits)


@transformation(Phenomenon.SYNTAX, Trait.MINOR)
def genitive(root: Node, context: Context) -> Iterator[Step]:
    """ "The mayor's daughter" is "the daughter of the mayor", and back."""
    grammar, of = context.grammar, context.words.prepositions.of
    for modifier, noun in content_nodes(root):
        if noun.upos != "NOUN" or noun.entity or noun.child("conj", "flat"):
            continue
        owner = grammar.possessor(modifier)
        if owner and owner.upos == "NOUN" and not noun.child("nmod") and not noun.is_a("abstract"):
            new = grammar.determined(noun.without(modifier), definite=True)
            new = new.closing_with(grammar.mark(owner, *of)._replace(deprel="nmod"))
            yield Step("possessive", "to-genitive", root.swap(noun, new))
        elif modifier.deprel == "nmod" and grammar.marking(modifier) == of and _is_one_person(modifier):
            others = [
                each for each in noun.children if each is not modifier and not each.has("PronType", "Art")
            ]
            possessive = (
                grammar.possessive(modifier)
                if noun.is_a("kin", "relation", "body", "building", "vehicle")
                else None
            )
            if possessive and all(
                each.deprel in ("case", "amod") and "Poss" not in each.feats for each in others
            ):
                children = (*noun.all("case"), possessive._replace(leads=True), *noun.all("amod"))
                yield Step("possessive", "from-genitive", root.swap(noun, noun._replace(children=children)))


def _is_one_person(noun: Node) -> bool:
    return noun.is_a("individual") and not noun.child("nummod")


def _tells_of_death(context: Context) -> bool:
    """An engine that "died" was nobody's uncle."""
    deadly = context.words.verbs.ending_life
    roots = (each.root for each in context.story.clauses)
    of_things = {
        root.lemma
        for root in roots
        for each in root.all("nsubj")
        if each.is_a("device", "vehicle") and not root.child("obj")
    }
    return not deadly.isdisjoint(context.story.lemmas - of_things)


def _template(noun: Node) -> Literal["own", "have", "author"] | None:
    if noun.entity == "work":
        return "author"
    if (
        noun.sense is None or is_name_part(noun) or noun.is_a("work", "document")
    ):  # "Peter's book" may be either
        return None
    return "own" if noun.is_a(*_OWNED) else "have" if noun.is_a(*_HAD) else None
