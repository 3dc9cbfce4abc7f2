"""The first step of a chain: a clause on its own. One that the story does not assert is a red herring.

Sam got lost when it grew dark.  →  Sam got lost.
Adam wanted to buy a boat.  →  Adam bought a boat.
"""

from engine.analysis.assertion import Status
from engine.analysis.clauses import Clause
from engine.analysis.implied import as_fact
from engine.results import Label, Phenomenon
from engine.transforms.anaphora import resolved
from engine.transforms.editing import tidied, unstressed
from engine.transforms.lexical import standard
from engine.transforms.step import Context, Step, Trait

_DETAILS = {
    "xcomp": "implied",
    "appos": "apposition",
    "acl": "relative",
    "ccomp": "factive",
    "report": "report",
    "aim": "aim",
}


def opening(context: Context) -> list[Step]:
    """The clause as it stands, then with its pronouns filled in, then in standard words."""
    first = _on_its_own(context)
    if first is None:
        return []
    steps = [first._replace(phenomenon=_phenomenon(context.clause))]
    if (named := resolved(first.root, context.grammar)) is not first.root:
        steps.append(Step("anaphora", "", named, traits=Trait.MINOR, phenomenon=Phenomenon.REFERENCE))
    while not context.clause.figurative and (step := standard(steps[-1].root, context)):
        steps.append(step)
    return steps


def _phenomenon(clause: Clause) -> Phenomenon | None:
    """What decides whether the clause holds on its own."""
    if clause.link in ("ccomp", "report"):
        return Phenomenon.FACTIVE if clause.link == "ccomp" else Phenomenon.REPORT
    if clause.link == "xcomp":
        return Phenomenon.IMPLICATIVE
    if clause.asserted:
        return None
    return Phenomenon.CONDITION if clause.conditional or clause.link == "advcl" else Phenomenon.MODAL


def _on_its_own(context: Context) -> Step | None:
    clause = context.clause
    root = tidied(clause.root)
    if subject := root.child("nsubj"):
        root = root.swap(subject, unstressed(subject, context.grammar))
    if clause.status is Status.ASSERTED:
        detail = _DETAILS.get(clause.link, "")
        return Step("clause", detail, root, traits=Trait.MINOR)
    above = next((each for each in context.sentence if each.root.start == clause.parent), None)
    if clause.status is not Status.DENIED and not _is_left_open(above, context):
        return None
    if root.has("Mood", "Cnd") or clause.status is Status.DENIED:
        root = as_fact(clause._replace(root=root), above)
    elif clause.link == "advcl" and root.has("Tense", "Pres") and above and above.root.has("Tense", "Fut"):
        root = root.with_feats(Tense="Fut")  # "if it rains" asks whether it will
    if clause.status is Status.DENIED:
        return Step("unasserted", clause.link, root, Label.CONTRADICTION)
    return Step("unasserted", clause.link, root, Label.NEUTRAL)


def _is_left_open(above: Clause | None, context: Context) -> bool:
    """Readers take much for true that a story does not assert: rumours, aims, duties, own beliefs."""
    clause, words = context.clause, context.words
    root = clause.root
    if any(
        each.marker in words.conjunctions.expected and each.status is Status.OPEN for each in context.sentence
    ):
        return False  # "When he has paid, he will leave"
    if root.has("Mood", "Cnd") and any(each.has("VerbForm", "Inf") for each in root.children):
        return False  # "should go" is no "will have to go"
    if clause.link == "root":
        chosen = any(each.marker in words.conjunctions.alternative for each in context.sentence)
        return chosen or (not root.has("Mood", "Cnd") and clause.conditional and root.has("Tense", "Fut"))
    if clause.link == "advcl" and not root.has("Mood", "Cnd"):  # "if I had" says that I had not
        return clause.marker in words.conjunctions.conditional or root.has("Tense", "Fut")
    if above is None or clause.link not in ("xcomp", "ccomp"):
        return False
    contradicted = any(
        each.marker in words.conjunctions.adversative and each.root.start > root.start
        for each in context.sentence
    )
    if clause.link == "ccomp":
        thinker = above.root.child("nsubj")
        return contradicted or not (root.has("Mood", "Cnd") or (thinker and thinker.has("Person", "1")))
    signs = words.verbs.infinitive.get(str(context.grammar.verb(above.root)))
    wish = signs is not None and signs.affirmed == signs.negated == "?"
    return wish and (contradicted or root.has("Tense", "Fut"))
