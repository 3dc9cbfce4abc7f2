"""Where things happen.

    She lives in Ostrava.  →  She lives in Czechia.
    Tom read in the garden.  →  Tom was in the garden.

That one who arrives is then there is a rule of each verb of arriving.
"""

from collections.abc import Iterator

from engine.analysis.phrases import Role, bare, role
from engine.grammar import Grammar
from engine.knowledge.classes import lineage
from engine.knowledge.entries import Place
from engine.knowledge.frames import DIRECTIONS
from engine.results import Phenomenon
from engine.transforms.editing import content_nodes, copular
from engine.transforms.step import Context, Step, Trait, transformation, when
from engine.tree import Node


def place_noun(place: Place, grammar: Grammar) -> Node | None:
    noun = grammar.name(place)
    return (
        noun._replace(entity="place", classes=lineage(place.semantic_class), referent=place.name, sense=None)
        if noun
        else None
    )


def relocations(root: Node, context: Context) -> Iterator[tuple[Node, Place, str]]:
    """Each known place that the clause names as a where, a to or a from, if it names only one."""
    if any(
        node.has("Degree", "Sup") or node.lemma in context.words.scope.quantifiers for node in root.walk()
    ):
        return  # the oldest in Kyoto need not be the oldest in Japan
    named = [(node, head) for node, head in content_nodes(root) if node.entity == "place"]
    found = context.match(root)
    for node, head in named if len(named) == 1 else ():
        slots = [
            each for each in (found.frame.pattern.slots if found else ()) if each.marker not in DIRECTIONS
        ]
        preposition = context.grammar.marking(node)[0]
        if preposition and any(
            each.preposition == preposition and "person" in each.classes for each in slots
        ):
            continue  # "lost to Leeds" is about a team
        place, direction = context.knowledge.places.get(node.referent), context.grammar.direction(node)
        usual = place and direction and _is_usual(node, direction, context.grammar)
        if (
            place
            and direction
            and usual
            and node.upward
            and (head.upos == "VERB" or head.is_a("animate", "building"))
        ):
            yield node, place, direction


def _is_usual(node: Node, direction: str, grammar: Grammar) -> bool:
    """ "In Ostrava" is in Czechia, but "near Ostrava" is not near it."""
    plain = grammar.place(node.without(node.child("case")), direction)
    return plain is not None and grammar.marking(plain)[0] == grammar.marking(node)[0]


def relocated(root: Node, node: Node, place: Place, direction: str, grammar: Grammar) -> Node | None:
    noun = place_noun(place, grammar)
    phrase = grammar.place(noun, direction) if noun else None
    return root.swap(node, phrase.in_place_of(node)._replace(token=node.token)) if phrase else None


@transformation(Phenomenon.PLACE, Trait.LOCAL)
def wider_place(root: Node, context: Context) -> Iterator[Step]:
    for node, place, direction in relocations(root, context):
        wider = context.knowledge.places.get(place.within)
        if wider is None or direction == "from":
            continue
        if new := relocated(root, node, wider, direction, context.grammar):
            at_home = direction == "to" and context.words.home_country in (wider.name, place.name)
            features = (f"class={place.semantic_class}", *when(at_home=at_home))
            yield Step("place", f"{place.name}>{wider.name}", new, features=features, fact="place")


@transformation(Phenomenon.PLACE, Trait.OPENS)
def presence(root: Node, context: Context) -> Iterator[Step]:
    grammar = context.grammar
    subject = root.child("nsubj")
    if (
        not subject
        or not subject.is_a("individual", "animal")
        or not root.upward
        or root.lemma == context.words.copula
    ):
        return
    if root.child("ccomp", "xcomp") or not root.has("Tense", "Past") or not root.stated:
        return
    if any(role(each, root, grammar) is Role.OPERATOR for each in root.children):
        return
    for phrase in root.all("obl"):
        # One can see a cat on a roof without being there, but hardly buy bread in a shop.
        inside = grammar.marking(phrase) == context.words.prepositions.usual.get("where")
        enclosing = (inside and phrase.is_a("building", "room", "town", "country")) or (
            (phrase.is_a("place") or (phrase.is_a("event") and not inside)) and not root.child("obj")
        )
        spot = grammar.direction(phrase) == "where" and not phrase.is_a(
            "weather", "illness", "abstract", "sport"
        )
        there = grammar.place(bare(phrase, grammar), "where") if enclosing and spot else None
        if there and (new := copular(subject, there, root, grammar)):
            yield Step(
                "place", "presence", new, features=when(at_event=not phrase.is_a("place")), fact="place"
            )
