"""Two clauses in one sentence: one after the other, or one on condition of the other.

When Tom had locked up, he left.  →  Tom left after he had locked up.
If Adam finds the money, he will buy a boat.  →  Adam will buy a boat if he finds the money.
"""

from collections.abc import Iterator

from engine.analysis.anaphora import is_anaphor
from engine.analysis.clauses import Clause
from engine.analysis.events import Relation
from engine.analysis.phrases import is_time
from engine.analysis.polarity import close
from engine.analysis.valency import may_be_impersonal
from engine.results import Label, Phenomenon
from engine.transforms.anaphora import resolved
from engine.transforms.editing import tidied
from engine.transforms.lexical import standardised
from engine.transforms.set_phrases import meaning
from engine.transforms.step import Context, Step, Trait, transformation
from engine.transforms.trim import spare_phrases
from engine.tree import NOUNS, Node, fixed

_LONGEST_PAIR = 14  # words


@transformation(Phenomenon.ORDER, Trait.OPENS | Trait.ENDS)
def sequence(root: Node, context: Context) -> Iterator[Step]:
    """Of two completed acts, one after the other: that order, and as a red herring the reverse."""
    words = context.words.conjunctions
    for relation in context.story.relations:
        mine = relation.kind == "order" and relation.second is context.clause
        if not mine or not words.after or not (pair := pair_of(relation, context)):
            continue
        first, second, doubts = pair
        for kind, detail, main, conjunction, sub, label in (
            ("time", "after", second, words.after, first, Label.ENTAILMENT),
            ("time", "before", first, words.before, second, Label.ENTAILMENT),
            ("other-time", "after", first, words.after, second, Label.CONTRADICTION),
            ("other-time", "before", second, words.before, first, Label.CONTRADICTION),
        ):
            if new := joined(main, conjunction, sub, context):
                yield Step(kind, detail, new, label, (*doubts, f"told-with-{relation.cue}"), "order")


def conditional(context: Context) -> Step | None:
    """What holds only on a condition is asserted together with it."""
    clause, words = context.clause, context.words.conjunctions
    below = [each for each in context.sentence if each.parent == clause.root.start and each.link == "advcl"]
    if not clause.conditional or len(below) != 1 or below[0].marker not in words.conditional | words.temporal:
        return None
    [condition] = below
    if not condition.sound or any(
        not each.root.has("Mood", "Ind") or each.root.child("ccomp") for each in (clause, condition)
    ):
        return None
    main, sub = (tidied(each.root) for each in (clause, condition))
    whole = joined(main, condition.marker, sub, context)
    return (
        Step(
            "clause",
            "conditional",
            whole,
            features=condition.doubts,
            traits=Trait.MINOR,
            phenomenon=Phenomenon.CONDITION,
        )
        if whole
        else None
    )


def pair_of(relation: Relation, context: Context) -> tuple[Node, Node, tuple[str, ...]] | None:
    """The two clauses in short and plain words, and the doubts about the first."""
    first, second = (_core(each, context.of(each)) for each in (relation.first, relation.second))
    if not first or not second or first.size() + second.size() > _LONGEST_PAIR:
        return None
    return None if first.child("ccomp") or second.child("ccomp") else (first, second, relation.first.doubts)


def joined(main: Node, conjunction: str, sub: Node, context: Context) -> Node | None:
    """Whoever the main clause has named is not named again."""
    grammar = context.grammar
    main = standardised(resolved(main, grammar), context)
    named = {node.referent for node in main.walk() if node.upos in NOUNS}
    sub = standardised(resolved(sub, grammar, named), context)
    subject, doer = sub.child("nsubj"), main.child("nsubj")
    other = subject and doer and subject.referent != doer.referent
    if subject and other and subject.silent and is_anaphor(subject) and not may_be_impersonal(subject):
        return None  # it would be taken for the other subject
    for phrase in sub.children:
        if phrase.upos not in NOUNS or phrase.referent not in named or phrase.deprel == "xcomp":
            continue
        pronoun = grammar.mark(grammar.pronoun_for(phrase), *grammar.marking(phrase)).in_place_of(phrase)
        shorter = sub.swap(phrase, pronoun._replace(antecedent=None, referent=phrase.referent))
        # A silent subject would be taken for the main one, and a doctor may be "he" or "she".
        clear = not (
            phrase is subject and other and context.words.silent_subjects
        ) and grammar.realiser.sentence(shorter)
        if not clear and phrase is subject and not other:
            return None
        sub = shorter if clear else sub.swap(phrase, grammar.determined(phrase, definite=True))
    # A conjunction of several words brings its own comma.
    opened = sub.opening_with(
        fixed(conjunction, "mark") if "," in conjunction else Node(conjunction, "SCONJ", "mark")
    )
    return main.closing_with(close(opened)._replace(deprel="advcl"))


def _core(clause: Clause, context: Context) -> Node | None:
    if clause.figurative:
        return meaning(context) if clause.legible else None
    if not clause.sound:
        return None
    root = clause.root
    found = context.match(root)
    spare = spare_phrases(root, context) if root.upward else []
    idle = [each for each in spare if is_time(each, context.grammar)]
    return tidied(root.without(*(each for each in idle if not (found and found.slot_of(each)))))
