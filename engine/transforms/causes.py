"""Why something happened, or in spite of what. The red herring exchanges cause and effect.

My laptop crashed, so I lost my essay.  →  I lost my essay because my laptop crashed.
Tom trained hard, but he lost.  →  Tom lost even though he trained hard.
"""

from collections.abc import Iterator

from engine.results import Label, Phenomenon
from engine.transforms.joining import joined, pairs
from engine.transforms.step import Context, Step, Trait, transformation
from engine.tree import Node


@transformation(Phenomenon.CAUSE, Trait.OPENS | Trait.ENDS | Trait.JOINS)
def cause(root: Node, context: Context) -> Iterator[Step]:
    because = context.words.conjunctions.because
    for first, second, step in pairs("cause", context) if because else ():
        if new := joined(second, because, first, context):
            yield step._replace(root=new)
        if new := joined(first, because, second, context):
            yield step._replace(kind="swapped-cause", root=new, label=Label.CONTRADICTION)


@transformation(Phenomenon.CAUSE, Trait.OPENS | Trait.ENDS | Trait.JOINS)
def contrast(root: Node, context: Context) -> Iterator[Step]:
    words = context.words.conjunctions
    for first, second, step in pairs("contrast", context) if words.although else ():
        if new := joined(second, words.although, first, context):
            yield step._replace(root=new)
