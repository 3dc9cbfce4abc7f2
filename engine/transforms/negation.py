"""A claim denied, or a denial taken back.

Of the clause or an inference, it is the plainest red herring:
    Adam failed his exam.  →  Adam did not fail his exam.  Adam is not a student.
Of what the story rules out, it is true, so "not" does not give the label away:
    Adam failed his exam.  →  Adam did not get top marks.
"""

from collections.abc import Iterator

from engine.analysis.phrases import Role, role
from engine.results import Label, Phenomenon
from engine.transforms.editing import reseated
from engine.transforms.step import Context, Step, Trait, transformation, when
from engine.tree import FIXED, TIMED, Node


@transformation(Phenomenon.NEGATION, Trait.DENIES)
def negation(root: Node, context: Context) -> Iterator[Step]:
    tied = (
        context.words.scope.need_negation
        | context.words.scope.lacking
        | context.words.conjunctions.alternative
    )
    bound = any(
        node.has("PronType", "Neg")
        or node.has("PronType", "Ind")
        or node.deprel == "nummod"
        or node.lemma in tied
        or (node.upos == FIXED and not context.words.scope.polar.isdisjoint(node.lemma.split()))
        for node in root.walk()
    )
    steady = all(
        role(each, root, context.grammar) is not Role.OPERATOR
        and (each.deprel != "advmod" or context.grammar.direction(each))
        and not (each.upos == FIXED and each.leads and each.deprel != "nsubj")
        for each in root.children
    )
    plain = root.upward and all(
        node.upward for each in root.children if each.deprel not in ("ccomp", "xcomp") for node in each.walk()
    )
    turned = root.has("Voice", "Pass") and not context.clause.root.has("Voice", "Pass")
    if not bound and not turned and steady and TIMED not in root.feats and (root.negated or plain):
        flipped = root.with_feats(Polarity="Pos" if root.negated else "Neg")
        for phrase in root.children:  # "a dog did not bark" is no denial of "a dog barked"
            if phrase.deprel == "nsubj" and phrase.has("Definite", "Ind"):
                flipped = flipped.swap(phrase, context.grammar.determined(phrase, definite=True))
        if new := reseated(flipped, context.grammar):
            detail = "removed" if root.negated else "added"
            yield Step("negation", detail, new, Label.CONTRADICTION, when(of_inference=not root.stated))


@transformation(Phenomenon.NEGATION, Trait.ENDS)
def refutation(root: Node, context: Context) -> Iterator[Step]:
    for step in negation.apply(root, context):
        yield Step("refutation", step.detail, step.root)
