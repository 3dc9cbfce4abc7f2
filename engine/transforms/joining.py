"""Two clauses in one sentence: one after the other, or one on condition of the other.

When Tom had locked up, he left.  →  Tom left after he had locked up.
If Adam finds the money, he will buy a boat.  →  Adam will buy a boat if he finds the money.
"""

from collections.abc import Iterator
from itertools import pairwise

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
from engine.transforms.rules import with_time
from engine.transforms.set_phrases import meaning
from engine.transforms.step import Context, Step, Trait, transformation, when
from engine.transforms.trim import bare_clause, spare_phrases
from engine.tree import MEANT, NOUNS, Node, fixed

_LONGEST_PAIR, _LONGEST_SEQUENCE = 16, 13  # words


@transformation(Phenomenon.ORDER, Trait.OPENS | Trait.ENDS | Trait.JOINS)
def sequence(root: Node, context: Context) -> Iterator[Step]:
    """Of two completed acts, one after the other: that order, and as a red herring the reverse."""
    for first, second, step in pairs("order", context):
        for cue in order_cues(context):
            if new := in_order(first, second, cue, context):
                yield step._replace(kind="time", detail=cue, root=new)
            if new := in_order(second, first, cue, context):
                yield step._replace(kind="other-time", detail=cue, root=new, label=Label.CONTRADICTION)


def order_cues(context: Context) -> tuple[str, ...]:
    words = context.words.conjunctions
    return when(after=words.after, before=words.before, then=words.first_then)


def in_order(earlier: Node, later: Node, cue: str, context: Context) -> Node | None:
    words = context.words.conjunctions
    if cue == "then" and words.first_then:
        first, then = words.first_then
        opened = with_time(earlier, first, context)
        return joined(opened, then, later, context) if _have_one_doer(earlier, later) else None
    if cue == "after":
        return joined(later, words.after, earlier, context)
    return joined(earlier, words.before, later, context)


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
    focus = _focus(condition, context)
    # "Eats fish only if…" does not say that he eats food only then.
    whole = joined(close(main) if focus else main, condition.marker, sub, context, focus)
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


def _focus(condition: Clause, context: Context) -> str:
    """The "only" of "only if", which turns a sufficient condition into a necessary one."""
    tokens = sorted((*context.clause.tokens, *condition.tokens), key=lambda token: token.id)
    for word, following in pairwise(tokens):
        if word.lemma in context.words.scope.focusing and following.lemma == condition.marker:
            return word.lemma
    return ""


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
    longest = _LONGEST_PAIR
    if relation.kind == "order":
        first, second, longest = _undated(first, context), _undated(second, context), _LONGEST_SEQUENCE
        if not _could_be_reversed(relation, first, second, context):
            return None
    if first.size() + second.size() > longest:
        first, second = (_shortest(each, context) for each in (first, second))
    return (first, second, relation.first.doubts) if first.size() + second.size() <= longest else None


def _undated(root: Node, context: Context) -> Node:
    """Without the words and the tense that tell which came first."""
    root = root._replace(feats={name: value for name, value in root.feats.items() if name != "Perfect"})
    return root.without(*(each for each in root.all("advmod") if is_time(each, context.grammar)))


def _have_one_doer(first: Node, second: Node) -> bool:
    return len({each.referent for root in (first, second) for each in root.all("nsubj")}) == 1


def _could_be_reversed(relation: Relation, first: Node, second: Node, context: Context) -> bool:
    """People say which came first only of two acts that each stand alone.

    Nobody says that Tom "locked the door after he closed it", or "ate the cake before he baked it".
    """
    grammar, told = context.grammar, relation.cue in ("then", "after", "before")
    if not told and not _have_one_doer(first, second):
        return False
    if not all(_stands_alone(each, context) for each in (first, second)):
        return False
    # Getting up, or going somewhere, only leads up to what is done next.
    done = first.child("obj") or any(grammar.direction(each) in (None, "from") for each in first.all("obl"))
    if not told and not done:
        return False
    things = [
        {
            name
            for phrase in resolved(root, grammar).children
            for node in phrase.walk()
            if node.upos in NOUNS and (node is not phrase or phrase.deprel != "nsubj")
            for name in (node.lemma, node.referent or node.lemma)
        }
        for root in (first, second)
    ]
    doers = {each.referent for root in (first, second) for each in root.all("nsubj")}
    return things[0].isdisjoint(things[1]) and doers.isdisjoint(things[0] | things[1])


def _stands_alone(root: Node, context: Context) -> bool:
    """Somebody's plain act, with no word that points to the other: "half", "a new one", "there"."""
    words, doer = context.words, root.child("nsubj")
    if MEANT in root.feats or root.has("Voice", "Pass") or root.child("xcomp", "advcl"):
        return False
    if not doer or not (doer.is_a("animate") or (is_anaphor(doer) and not doer.has("Gender", "Neut"))):
        return False
    if root.lemma in words.verbs.ending_life | words.verbs.speech:
        return False
    if any(each.leads and each.upos in NOUNS for each in root.all("obj", "obl")):
        return False
    leaning = words.scope.deictic | words.scope.parts
    named = all(each.upos in NOUNS or each.referent.startswith("1") for each in root.all("obj"))
    return named and not any(node.lemma in leaning or node.deprel == "conj" for node in root.walk())


def _shortest(root: Node, context: Context) -> Node:
    if not root.upward:
        return root
    spare = [
        each
        for each in spare_phrases(root, context)
        if role(each, root, context.grammar) is Role.CIRCUMSTANCE
    ]
    return bare_clause(tidied(root.without(*spare)), context)


def joined(main: Node, conjunction: str, sub: Node, context: Context, focus: str = "") -> Node | None:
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
    words = f"{focus} {conjunction}".lstrip()
    opened = sub.opening_with(fixed(words, "mark") if " " in conjunction else Node(words, "SCONJ", "mark"))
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
