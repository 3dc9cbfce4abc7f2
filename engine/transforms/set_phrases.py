"""What a set phrase means, and what follows from it.

Our boss gave Dave the sack.  →  Our boss fired Dave.  Dave lost his job.
"""

from collections.abc import Iterator

from engine.results import Phenomenon
from engine.transforms.rules import applications
from engine.transforms.step import Context, Step, Trait, transformation
from engine.tree import MEANT, Node


@transformation(Phenomenon.IDIOM, Trait.FIGURATIVE | Trait.OF_WORDS)
def set_phrase(root: Node, context: Context) -> Iterator[Step]:
    """The first step that says the same is the meaning, to which the literal rules apply."""
    clause, meant = context.clause, False
    if (found := clause.set_phrase) is None:
        return
    told = found.root
    for rule, step in applications(found, told, context):
        step = step._replace(features=(*step.features, "of-set-phrase"))
        if rule.relation == "same" and not meant:
            meant = True
            aspect = {"Aspect": told.feats["Aspect"]} if "Aspect" in told.feats else {}
            stative = step.root.has("Aspect", "Imp") or step.root.has("Aspect", "Perf")
            root = step.root.with_feats(**{MEANT: "Yes"}, **({} if stative else aspect))
            step = step._replace(kind="set-phrase", root=root)
        yield step


def meaning(context: Context) -> Node | None:
    steps = set_phrase.apply(context.clause.root, context)
    return next((step.root for step in steps if MEANT in step.root.feats), None)
