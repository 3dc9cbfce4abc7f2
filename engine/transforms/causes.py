"""Why something happened, and as a red herring the cause and the effect exchanged.

My laptop crashed, so I lost my essay.  →  I lost my essay because my laptop crashed.
"""

from collections.abc import Iterator

from engine.results import Label, Phenomenon
from engine.transforms.joining import joined, pair_of
from engine.transforms.step import Context, Step, Trait, transformation, when
from engine.tree import MEANT, Node


@transformation(Phenomenon.CAUSE, Trait.OPENS | Trait.ENDS)
def cause(root: Node, context: Context) -> Iterator[Step]:
    because = context.words.conjunctions.because
    for relation in context.story.relations:
        mine = relation.kind == "cause" and relation.second is context.clause
        if mine and because and (pair := pair_of(relation, context)):
            first, second, doubts = pair
            features = (*doubts, *when(retold=MEANT in first.feats or MEANT in second.feats))
            if new := joined(second, because, first, context):
                yield Step("cause", relation.cue, new, features=features, fact="cause")
            if new := joined(first, because, second, context):
                yield Step("swapped-cause", relation.cue, new, Label.CONTRADICTION, features, "cause")
