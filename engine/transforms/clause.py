"""The first step of a chain: a clause on its own. One that the story does not assert is a red herring.

Sam got lost when it grew dark.  →  Sam got lost.
Adam wanted to buy a boat.  →  Adam bought a boat.
"""

from engine.analysis.assertion import Status
from engine.results import Label
from engine.transforms.editing import tidied
from engine.transforms.step import Context, Step
from engine.tree import Node

_DETAILS = {
    "xcomp": "implied",
    "appos": "apposition",
    "acl": "relative",
    "ccomp": "factive",
    "report": "report",
}


def on_its_own(context: Context) -> Step | None:
    clause = context.clause
    root = _unstressed(tidied(clause.root), context)
    if clause.status is Status.ASSERTED:
        detail = _DETAILS.get(clause.link, "")
        return Step("clause", detail, root, 0.95 if detail else 1.0)
    if _is_expected(context):
        return None
    if root.has("Mood", "Cnd"):  # a wish or an aim, told as the fact that it would be
        above = next((each.root for each in context.sentence if each.root.start == clause.parent), None)
        past = above is not None and above.has("Tense", "Past") and not above.has("Mood", "Cnd")
        root = root.with_feats(Tense="Past" if past else "Fut", Mood="Ind")
    if clause.status is Status.DENIED:
        return Step("unasserted", clause.link, root, 0.9, Label.CONTRADICTION)
    return Step("unasserted", clause.link, root, 0.78, Label.NEUTRAL)


def _unstressed(root: Node, context: Context) -> Node:
    """Out of its context, "I" or "you" is spoken only if the language demands it."""
    subject = root.child("nsubj")
    if subject and subject.personal and not subject.children and subject.feats["Person"] != "3":
        return root.swap(subject, context.grammar.pronoun_for(subject).in_place_of(subject))
    return root


def _is_expected(context: Context) -> bool:
    """ "When he has paid, he will leave" asserts neither, yet a reader takes both as true."""
    expected = context.words.conjunctions.expected
    return any(each.marker in expected and each.status is Status.OPEN for each in context.sentence)
