"""Two clauses at once: what one says of somebody goes into the other.

Rex is an Alsatian. Rex bit the postman.  →  An Alsatian bit the postman.
The car was red. Peter sold the car.  →  Peter sold a red car.
"""

from collections.abc import Iterator

from engine.analysis.phrases import is_quality
from engine.results import Phenomenon
from engine.transforms.step import Context, Step, transformation
from engine.tree import Node


@transformation(Phenomenon.REFERENCE)
def bridge(root: Node, context: Context) -> Iterator[Step]:
    grammar = context.grammar
    if not root.upward or context.clause.link == "appos":
        return
    present = {node.lemma for node in root.walk()}
    for phrase in root.children:
        if not phrase.referent or phrase.personal or phrase.child("conj") or phrase.deprel == "xcomp":
            continue
        kind = context.story.kinds.get(phrase.referent)
        same_gender = kind and kind.feats.get("Gender") == phrase.feats.get("Gender")
        if kind and kind.lemma not in present and (same_gender or not root.child("ccomp")):
            new = grammar.mark(kind, *grammar.marking(phrase)).in_place_of(phrase)
            yield Step("bridge", "kind", root.swap(phrase, new), fact="bridge")
        if phrase.upos == "NOUN" and phrase.upward and not phrase.child("amod", "compound", "nummod"):
            for adjective in _qualities(phrase, context):
                if adjective.lemma not in present:
                    leading = [each for each in phrase.children if each.leads]
                    children = (
                        *leading,
                        adjective._replace(deprel="amod", leads=True),
                        *phrase.children[len(leading) :],
                    )
                    yield Step(
                        "bridge",
                        "quality",
                        root.swap(phrase, phrase._replace(children=children)),
                        fact="bridge",
                    )


def _qualities(noun: Node, context: Context) -> Iterator[Node]:
    """What other clauses say that a thing is like. People's states pass too quickly to be carried over."""
    for clause in context.story.descriptions.get(noun.referent, ()) if not noun.is_a("animate") else ():
        [predicate, *_] = clause.root.all("xcomp")
        plain = (
            predicate.upos == "ADJ"
            and len(clause.root.children) == 2
            and not predicate.has("Variant", "Short")
        )
        if plain and is_quality(predicate, noun, context.grammar):
            yield predicate._replace(children=())
