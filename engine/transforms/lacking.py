"""Whoever does a thing without something does not have it.

Tom left without an umbrella.  →  Tom did not have an umbrella.
"""

from collections.abc import Iterator

from engine.results import Phenomenon
from engine.transforms.editing import reseated
from engine.transforms.patterns import fill
from engine.transforms.step import Context, Step, Trait, transformation, when
from engine.tree import Node


@transformation(Phenomenon.NEGATION, Trait.OPENS)
def lacking(root: Node, context: Context) -> Iterator[Step]:
    grammar, having = context.grammar, context.words.templates.get("have")
    people = [each for each in root.all("nsubj", "obj") if each.is_a("individual")]
    if not having or not people or root.negated or root.child("xcomp"):
        return
    for phrase in (each for each in root.walk() if each.upos == "NOUN" and each.is_a("artefact", "money")):
        if grammar.marking(phrase)[0] in context.words.scope.lacking:
            # In "caught me without a ticket" it is the object who has none.
            bound = {"X": people[-1] if len(people) == 1 else root.all("obj")[0], "Y": phrase}
            new = fill(having._replace(negated=True), having.aspects[0][0], bound, root, grammar)
            if new and (new := reseated(new, grammar)):
                yield Step(
                    "possessive", "lacking", new, features=when(of_object=len(people) > 1), fact=phrase.lemma
                )
