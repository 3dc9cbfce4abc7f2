"""An adjective said in other ways.

origin:     a small African nation  ↔  a small nation from Africa
attribute:  into a dark forest  →  The forest was dark.
"""

from collections.abc import Iterator

from engine.analysis.phrases import CONTRASTED, is_name_part, is_quality, mention
from engine.results import Phenomenon
from engine.transforms.editing import content_nodes, copular
from engine.transforms.places import place_noun
from engine.transforms.step import Context, Step, Trait, transformation
from engine.tree import Node


@transformation(Phenomenon.PLACE)
def origin(root: Node, context: Context) -> Iterator[Step]:
    grammar, knowledge = context.grammar, context.knowledge
    for node, noun in content_nodes(root):
        direction = (
            "from"
            if noun.is_a("individual", "group", "drink", "vehicle")
            else "where"
            if noun.is_a("building", "town", "road", "organisation")
            else None
        )
        if direction is None or noun.upos != "NOUN" or noun.child("flat", "conj") or not noun.upward:
            continue
        if node.deprel == "amod" and (place := knowledge.origins.get(node.lemma)):
            name = (
                None
                if is_name_part(node) or node.children or noun.child("nmod")
                else place_noun(place, grammar)
            )
            if name and (phrase := grammar.place(name, direction)):
                new = noun.without(node).closing_with(phrase._replace(deprel="nmod"))
                yield Step("origin", f"{node.lemma}>{place.name}", root.swap(noun, new))
        elif node.deprel == "nmod" and node.entity == "place" and grammar.direction(node) == direction:
            place = knowledge.places.get(node.referent)
            if place and place.adjective and len(node.children) == 1:
                leading = [each for each in noun.children if each.leads]
                trailing = [each for each in noun.children if not each.leads and each is not node]
                new = noun._replace(
                    children=(*leading, Node(place.adjective, "ADJ", "amod", leads=True), *trailing)
                )
                yield Step("origin", f"{place.name}>{place.adjective}", root.swap(noun, new))


@transformation(Phenomenon.SYNTAX, Trait.OPENS | Trait.BACKGROUND)
def attribute(root: Node, context: Context) -> Iterator[Step]:
    grammar = context.grammar
    found = context.match(root)
    for adjective, noun in content_nodes(root):
        if (
            adjective.deprel != "amod"
            or adjective.feats.get("Degree", "Pos") != "Pos"
            or adjective.child("obl")
            or not adjective.upward
            or CONTRASTED in noun.feats  # of two cars, "the car" is neither
        ):
            continue
        particular = noun.upward and noun.deprel != "xcomp" and not noun.child("nummod", "conj", "mark")
        tangible = noun.is_a("animate", "thing", "place", "event") and not noun.is_a(
            "body", "abstract", "relation"
        )
        if not particular or not tangible or not is_quality(adjective, noun, grammar):
            continue
        in_infinitive = any(noun is node for phrase in root.all("xcomp") for node in phrase.walk())
        if in_infinitive or (found and any(noun is each for each in found.idiom)):
            continue
        predicate = adjective._replace(deprel="xcomp", feats={**adjective.feats, "Case": "Nom"})
        like = root.with_feats(Tense="Pres") if root.has("Tense", "Fut") else root
        if new := copular(mention(noun.without(adjective), grammar), predicate, like, grammar):
            yield Step(
                "attribute",
                adjective.lemma,
                new,
                features=(f"class={noun.classes[-1]}",),
                fact=adjective.lemma,
            )
