"""The verb rules: equality, near-equality, converses, preconditions, effects, and their red herrings.

Jane sold Mark a bike.  →  Mark bought a bike from Jane.
Grandpa snored.  →  Grandpa slept.
Sam got lost.  →  Somebody looked for Sam.
"""

from collections.abc import Iterable, Iterator

from engine.analysis.anaphora import is_anaphor
from engine.analysis.phrases import Role
from engine.analysis.polarity import close
from engine.analysis.valency import Match, match_among
from engine.grammar import Grammar
from engine.knowledge.extra import NamedFrames
from engine.knowledge.frames import CLAUSAL, RELATIONS, Rule, Verb
from engine.results import TAUGHT, Label
from engine.transforms.editing import reseated, tidied
from engine.transforms.patterns import fill
from engine.transforms.step import Context, Step
from engine.tree import Node

_ENTAILMENTS = {
    "same": ("equality", 0.95),
    "near": ("near-equality", 0.93),
    "converse": ("converse", 0.94),
    "noun": ("nominal", 0.9),
    "before": ("precondition", 0.9),
    "after": ("effect", 0.92),
    "likely": ("plausible", 0.6),
}
_HERRINGS = {
    "opposite": ("opposite-verb", 0.92, Label.CONTRADICTION),
    "maybe": ("untold-act", 0.88, Label.NEUTRAL),
}
_SAME_EVENT = frozenset({"same", "near", "converse", "noun", "opposite"})
_EARLIER_STATE = 0.55  # after "she shut the door", readers take "the door was open" for a later time
_LONGEST_CARRIED = 3
_TAUGHT_CONFIDENCE = 0.9  # for any relation, since votes will tell


def verb_rules(root: Node, context: Context) -> Iterator[Step]:
    for rule, detail, new, certainty in _applications(context.match(root), root, context, _ENTAILMENTS):
        kind, confidence = _ENTAILMENTS[rule.relation]
        state = new.lemma == context.words.copula and any(each.upos == "ADJ" for each in new.children)
        if rule.relation == "before" and state and root.has("Aspect", "Perf"):
            confidence *= _EARLIER_STATE
        yield Step(kind, detail, new, confidence * certainty)


def verb_herrings(root: Node, context: Context) -> Iterator[Step]:
    for rule, detail, new, certainty in _applications(context.match(root), root, context, _HERRINGS):
        kind, confidence, label = _HERRINGS[rule.relation]
        if not _suits_subject(new, context):
            continue
        if rule.relation == "maybe" and new.has("Tense", "Past"):  # "I was getting lost"
            new = new._replace(
                feats={name: each for name, each in new.feats.items() if name != "Progressive"}
            )
        yield Step(kind, detail, new, confidence * certainty, label)


def _suits_subject(new: Node, context: Context) -> bool:
    """A dog may eat a sausage, but does not pay for it."""
    subject = new.child("nsubj")
    if subject is None or not subject.classes or subject.is_a("person"):
        return True
    found = context.match(new)
    slot = found.slot_of(subject) if found else None
    return slot is not None and (not slot.classes or subject.is_a(*slot.classes))


def taught(root: Node, context: Context, frames: NamedFrames) -> Iterator[Step]:
    """The rules of each extra frame that fits, whichever of the pack's frames fits better."""
    for verb in names_of(root, context.grammar):
        for name, frame in frames.get(verb, ()):
            found = match_among([frame], verb, root, context.grammar)
            for rule, _, new, certainty in _applications(found, root, context, RELATIONS):
                label = _HERRINGS[rule.relation][2] if rule.relation in _HERRINGS else Label.ENTAILMENT
                yield Step(TAUGHT, name, new, _TAUGHT_CONFIDENCE * certainty, label)


def names_of(root: Node, grammar: Grammar) -> Iterable[Verb]:
    """The verb as it stands comes first, since the pack overlooks a particle that it has no frame for."""
    return dict.fromkeys((grammar.verb(root), *grammar.verb_readings(root)))


def _allowed(root: Node) -> set[str]:
    if not root.upward:
        return {"same"}
    relations = {*_ENTAILMENTS, *_HERRINGS}
    if root.has("Aspect", "Imp"):
        relations -= {"after"}
    return relations - {"before", "likely"} if root.has("Tense", "Fut") else relations


def _applications(
    found: Match | None, root: Node, context: Context, wanted: Iterable[str]
) -> Iterator[tuple[Rule, str, Node, float]]:
    if not found or not found.whole or not root.original:
        return
    if any(phrase.has("Reflex", "Yes") for phrase in found.bound.values()):
        return  # "caught myself" is another verb than "caught"
    relations = _allowed(root).intersection(wanted)
    for rule in found.frame.rules:
        verb = _verb(rule, found, root, context) if rule.relation in relations else None
        if verb and (new := _apply(rule, verb, found, root, context)):
            own = [slot.name for slot in rule.result.slots if not slot.variable]
            result = "_".join(["not"] * rule.result.negated + [str(verb), *own]).replace(" ", "_")
            yield rule, f"{found.verb}>{result}", new, found.certainty


def _verb(rule: Rule, found: Match, root: Node, context: Context) -> Verb | None:
    """The rule's verb in the story's aspect. An unfinished act gives no finished one."""
    aspects = rule.result.aspects
    ongoing = root.has("Aspect", "Imp") or root.has("Tense", "Pres")
    verb = aspects[-1 if ongoing else 0][0]
    finishes = ongoing and context.grammar.aspect(verb) == "Perf"
    if (
        finishes
        and rule.relation != "before"
        and (len(found.frame.pattern.aspects) > 1 or not root.has("Tense", "Past"))
    ):
        return None
    return verb


def _apply(rule: Rule, verb: Verb, found: Match, root: Node, context: Context) -> Node | None:
    grammar, bound = context.grammar, found.bound
    used = {slot.name for slot in rule.result.slots}
    rest = [phrase for phrase, _ in found.rest]
    exact = not root.upward or any(kind is Role.OPERATOR for _, kind in found.rest)
    if exact and (
        rule.relation != "same"
        or not used.issuperset(bound)
        or any(each.child("amod", "det") for each in found.idiom)
    ):
        return None
    if rule.relation in ("after", "likely", "maybe") and not context.words.means_having(verb.lemma):
        # What the act brought in is known by now: "bought a puppy, and kept the puppy".
        bound = {
            name: grammar.determined(each, definite=True) if each.has("Definite", "Ind") else each
            for name, each in bound.items()
        }
    like = root
    if root.has("Tense", "Pres") and grammar.aspect(verb) == "Perf":
        like = root.with_feats(Tense="Past")
    new = fill(rule.result, verb, bound, like, grammar)
    if new is None:
        return None
    subject, old_subject = new.child("nsubj"), root.child("nsubj")
    moved = not (
        subject
        and old_subject
        and subject.referent == old_subject.referent
        and subject.lemma == old_subject.lemma
    )
    # A dependent clause may hide a silent subject that is the old one.
    if moved and any(slot.marker in CLAUSAL and slot.name in bound for slot in rule.result.slots):
        return None
    if moved and context.words.reflexive_possessive and any(map(_is_of_unknown_owner, new.walk())):
        return None  # if the owner is the new subject, it takes another word
    if rule.result.negated != root.negated and any(
        node.has("PronType", "Neg") or node.has("PronType", "Ind") or not node.upward
        for phrase in bound.values()
        for node in phrase.walk()
    ):
        return None
    if root.negated:
        new = new.with_feats(Polarity="Pos" if new.negated else "Neg")
    carried = rest if exact else _carried(rule, found, new, context)
    for phrase in carried:
        new = _with_circumstance(new, phrase)
    result = reseated(tidied(new), grammar) if moved else reseated(new, grammar) or new
    if result and "opaque" in found.frame.flags:
        result = result._replace(
            children=tuple(each if each.deprel == "nsubj" else close(each) for each in result.children)
        )
    return result


def _is_of_unknown_owner(node: Node) -> bool:
    return is_anaphor(node) and "Poss" in node.feats and not node.antecedent


def _carried(rule: Rule, found: Match, new: Node, context: Context) -> list[Node]:
    """One short time or place stays when the rule tells of the same event, and has none of its own."""
    if (
        rule.relation not in _SAME_EVENT
        or rule.result.negated
        or new.child("ccomp")
        or new.lemma == context.words.copula
    ):
        return []
    if any(context.grammar.direction(each) for each in new.children) or len(new.children) > 3:
        return []
    return [
        phrase
        for phrase, kind in found.rest
        if kind is Role.CIRCUMSTANCE
        and phrase.upos == "NOUN"
        and phrase.size() <= _LONGEST_CARRIED
        and (context.words.time.names_point(phrase.lemma) or context.grammar.direction(phrase) == "where")
    ][:1]


def _with_circumstance(root: Node, phrase: Node) -> Node:
    if not phrase.leads and not root.child("ccomp"):
        return root.closing_with(phrase)
    index = sum(child.leads for child in root.children)
    return root._replace(
        children=(*root.children[:index], phrase._replace(leads=True), *root.children[index:])
    )
