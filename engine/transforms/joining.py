"""Two clauses in one sentence: one after the other, or one on condition of the other.

When Tom had locked up, he left.  →  Tom left after he had locked up.
If Adam finds the money, he will buy a boat.  →  Adam will buy a boat if he finds the money.
"""

from collections.abc import Iterator

from engine.analysis.anaphora import is_anaphor
from engine.analysis.clauses import Clause
from engine.analysis.events import Relation
from engine.analysis.phrases import Role, is_time, role
from engine.analysis.polarity import close
from engine.analysis.valency import may_be_impersonal
from engine.results import Label, Phenomenon
from engine.transforms.anaphora import resolved
from engine.transforms.editing import tidied
from engine.transforms.lexical import standardised
from engine.transforms.set_phrases import meaning
from engine.transforms.step import Context, Step, Trait, transformation, when
from engine.transforms.trim import bare_clause, spare_phrases
from engine.tree import MEANT, NOUNS, Node, fixed

_LONGEST_PAIR = 16  # words


@transformation(Phenomenon.ORDER, Trait.OPENS | Trait.ENDS | Trait.JOINS)
def sequence(root: Node, context: Context) -> Iterator[Step]:
    """Of two completed acts, one after the other: that order, and as a red herring the reverse."""
    words = context.words.conjunctions
    for first, second, step in pairs("order", context) if words.after else ():
        for kind, detail, main, conjunction, sub, label in (
            ("time", "after", second, words.after, first, Label.ENTAILMENT),
            ("time", "before", first, words.before, second, Label.ENTAILMENT),
            ("other-time", "after", first, words.after, second, Label.CONTRADICTION),
            ("other-time", "before", second, words.before, first, Label.CONTRADICTION),
        ):
            if new := joined(main, conjunction, sub, context):
                yield step._replace(kind=kind, detail=detail, root=new, label=label)


def conditional(context: Context) -> Step | None:
    """What holds only on a condition is asserted together with it."""
    clause, words = context.clause, context.words.conjunctions
    below = [each for each in context.sentence if each.parent == clause.root.start and each.link == "advcl"]
    if not clause.conditional or len(below) != 1 or below[0].marker not in words.conditional | words.temporal:
        return None
    [condition] = below
    joint = any(each.parent == condition.root.start and each.link == "conj" for each in context.sentence)
    if (
        joint
        or not condition.sound
        or any(not each.root.has("Mood", "Ind") or each.root.child("ccomp") for each in (clause, condition))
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


def pairs(kind: str, context: Context) -> Iterator[tuple[Node, Node, Step]]:
    """The two sides of each such relation that ends in this clause, and a step that lacks its sentence."""
    for relation in context.story.relations:
        if (
            relation.kind == kind
            and relation.second is context.clause
            and (pair := pair_of(relation, context))
        ):
            first, second, doubts = pair
            signs = when(
                retold=MEANT in first.feats or MEANT in second.feats,
                of_negated=first.negated or second.negated,
                mixed_tenses=first.feats["Tense"] != second.feats["Tense"],
                of_state=not (first.has("Aspect", "Perf") and second.has("Aspect", "Perf")),
            )
            features = (*doubts, *signs, f"told-with-{relation.cue}")
            yield first, second, Step(kind, "", second, features=features, fact=kind, source=relation.text)


def pair_of(
    relation: Relation, context: Context, unnamed: str | None = None
) -> tuple[Node, Node, tuple[str, ...]] | None:
    """The two clauses in short and plain words, and the doubts about the first.

    The referent `unnamed` may be a pronoun in both.
    """
    first, second = (_core(each, context.of(each)) for each in (relation.first, relation.second))
    if not first or not second or first.child("ccomp") or second.child("ccomp"):
        return None
    if any(
        is_anaphor(each) and not each.antecedent and each.referent != unnamed and not may_be_impersonal(each)
        for each in second.children
    ):
        return None  # it would stand before what it points to
    if relation.kind == "order" and _names_again(first, second, context):
        return None
    if first.size() + second.size() > _LONGEST_PAIR:
        first, second = (_shortest(each, context) for each in (first, second))
    return (first, second, relation.first.doubts) if first.size() + second.size() <= _LONGEST_PAIR else None


def _names_again(first: Node, second: Node, context: Context) -> bool:
    """Nobody says "he washed the cherries down after he ate a kilo of cherries"."""
    inner = (node for phrase in first.children for each in phrase.children for node in each.walk())
    nouns = {each.lemma for each in resolved(second, context.grammar).walk() if each.upos == "NOUN"}
    return any(each.lemma in nouns for each in inner)


def _shortest(root: Node, context: Context) -> Node:
    if not root.upward:
        return root
    spare = [
        each
        for each in spare_phrases(root, context)
        if role(each, root, context.grammar) is Role.CIRCUMSTANCE
    ]
    return bare_clause(tidied(root.without(*spare)), context)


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
        mistaken = phrase is subject and other and context.words.silent_subjects
        mistaken = mistaken and doer and doer.feats.get("Number") == phrase.feats.get("Number")
        clear = not mistaken and grammar.realiser.sentence(shorter) is not None
        rivals = (each for each in main.walk() if each.upos in NOUNS and each.referent != phrase.referent)
        if phrase.is_a("animate") and phrase.referent != (doer and doer.referent):
            clear = clear and not any(
                each.is_a("animate") and grammar.may_stand_for(pronoun, each) for each in rivals
            )
        if not clear and phrase is subject and not (other and phrase.is_a("animate")):
            return None
        sub = shorter if clear else sub.swap(phrase, grammar.determined(phrase, definite=True))
    # A conjunction of several words brings its own comma.
    opened = sub.opening_with(
        fixed(conjunction, "mark") if " " in conjunction else Node(conjunction, "SCONJ", "mark")
    )
    return main.closing_with(close(opened)._replace(deprel="advcl"))


def _core(clause: Clause, context: Context) -> Node | None:
    if clause.figurative:
        return meaning(context) if clause.legible else None
    if not clause.sound or not {"lost-context", "lost-clause"}.isdisjoint(clause.doubts):
        return None
    root = clause.root
    found = context.match(root)
    spare = spare_phrases(root, context) if root.upward else []
    idle = [each for each in spare if is_time(each, context.grammar)]
    return tidied(root.without(*(each for each in idle if not (found and found.slot_of(each)))))
