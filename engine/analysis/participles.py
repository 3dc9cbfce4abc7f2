"""Events that a story tells with no finite verb, as clauses of their own.

Raj left without paying.  →  Raj did not pay.
The teacher punished Ben for cheating.  →  Ben cheated.
I got my bike stolen.  →  My bike was stolen.
Kate was too tired to cook.  →  Kate did not cook.
"""

from collections.abc import Iterator
from typing import NamedTuple

from engine.analysis.anaphora import resolved_within
from engine.analysis.assertion import Site
from engine.analysis.clauses import Clause, cut
from engine.analysis.phrases import Role, mention, role
from engine.analysis.polarity import mark_upward
from engine.analysis.unreal import is_excessive
from engine.function_words import Implicative
from engine.grammar import Grammar
from engine.tree import NOUNS, OF_VERB, Node


class _Event(NamedTuple):
    verb: Node
    subject: Node | None
    construction: str  # for the ranker, which learns how far to trust each
    happened: bool = True
    ongoing: bool = False


def clauses(tree: Node, above: Clause, text: str, grammar: Grammar) -> Iterator[Clause]:
    """`tree` is the clause `above` before it was cut."""
    if not above.asserted or not above.legible or not above.root.has("Tense", "Past"):
        return
    for find in (_gerunds, _seen, _undergone, _too_much, _reduced_relatives):
        for event in find(tree, above.root, grammar):
            if event.subject and (clause := _as_clause(event, event.subject, above, text, grammar)):
                yield clause


def _gerunds(tree: Node, root: Node, grammar: Grammar) -> Iterator[_Event]:
    verbs = grammar.words.verbs
    predicate = next((each for each in tree.all("xcomp") if each.upos == "ADJ"), None)
    governor = predicate.feats.get(OF_VERB, predicate.lemma) if predicate else str(grammar.verb(tree))
    passive = predicate is not None or tree.has("Voice", "Pass")
    for phrase in tree.children:
        verb = phrase.copy_of or phrase
        if not _is_gerund(verb) or verb.deprel not in ("advcl", "xcomp") or verb.child("nsubj", "aux"):
            continue
        mark = verb.child("mark", "case")
        marker = mark.lemma if mark else ""
        signs = verbs.gerund.get(f"{governor} {marker}".strip()) or verbs.gerund.get(marker)
        if not marker and not signs and _is_adjunct(verb, tree, passive, grammar):
            signs = Implicative(affirmed="+")
        sign = signs and (signs.negated if root.negated or not root.upward else signs.affirmed)
        if signs and sign != "?":
            doer = root.child("nsubj" if signs.controller == "nom" or passive else "obj")
            yield _Event(
                verb.without(mark), doer, f"gerund-{marker}", sign == "+", not marker or signs.ongoing
            )


def _is_gerund(verb: Node) -> bool:
    active = verb.has("VerbForm", "Ger") or (verb.has("VerbForm", "Part") and verb.has("Tense", "Pres"))
    return verb.upos == "VERB" and (active or verb.has("Marker", "ing")) and not verb.negated


def _is_adjunct(verb: Node, tree: Node, passive: bool, grammar: Grammar) -> bool:
    """In "broke my wrist playing" it is I who played. In "considered playing" nobody did."""
    verbs, things = grammar.words.verbs, tree.all("obj", "iobj")
    if (
        str(grammar.verb(tree)) in verbs.take_gerund | verbs.doubtful | verbs.infinitive.keys()
        and not passive
    ):
        return False
    earlier = (each for each in tree.without(verb).walk() if 0 <= each.start < verb.start)
    last = max(earlier, key=lambda each: each.start, default=tree)
    if last.upos in NOUNS and (
        last.is_a("animate") or (last.has("Number", "Sing") and not last.child("det"))
    ):
        return False  # "listened to the neighbours cheering", "went whale watching"
    complete = verb.deprel == "advcl" or things or passive
    doer = tree.child("nsubj")
    willing = doer is None or doer.personal or doer.is_a("animate")
    return bool(complete) and willing and not any(each.is_a("animate") or each.personal for each in things)


def _seen(tree: Node, root: Node, grammar: Grammar) -> Iterator[_Event]:
    """ "Saw a man leave", where the parser has the man for the subject of an infinitive."""
    signs = grammar.words.verbs.infinitive.get(str(grammar.verb(tree)))
    for verb in tree.all("ccomp") if signs and signs.affirmed == "+" and root.upward else ():
        if verb.has("VerbForm", "Inf") and not verb.child("aux", "mark") and (doer := verb.child("nsubj")):
            yield _Event(verb.without(doer), doer, "seen")


def _undergone(tree: Node, root: Node, grammar: Grammar) -> Iterator[_Event]:
    if tree.lemma in grammar.words.verbs.causative and root.upward:
        for verb in filter(_is_passive, tree.all("xcomp")):
            yield _Event(verb, root.child("obj"), "undergone")


def _is_passive(verb: Node) -> bool:
    return verb.upos == "VERB" and verb.has("VerbForm", "Part") and verb.has("Tense", "Past")


def _too_much(tree: Node, root: Node, grammar: Grammar) -> Iterator[_Event]:
    if tree.lemma != grammar.words.copula or tree.negated or not is_excessive(tree, grammar):
        return
    subject = root.child("nsubj")
    for verb in tree.all("advcl", "xcomp"):
        if not verb.has("VerbForm", "Inf") or not subject:
            continue
        doer, bare = verb.child("nsubj"), verb.without(*verb.all("mark", "nsubj"))
        if not doer and subject.is_a("animate"):
            yield _Event(bare, subject, "too-much", happened=False)
        elif doer and not bare.children and subject.upos in NOUNS:  # "too heavy for me to lift"
            thing = grammar.mark(mention(subject, grammar), "", "acc")
            yield _Event(bare.closing_with(thing), doer, "too-much", happened=False)


def _reduced_relatives(tree: Node, root: Node, grammar: Grammar) -> Iterator[_Event]:
    if tree.lemma in grammar.words.verbs.causative:
        return  # "got a paper cut"
    for noun in tree.all("nsubj", "obj", "obl"):
        host = next((each for each in root.children if each.start == noun.start), None)
        if not host or not host.upward or host.upos not in NOUNS or not host.is_a("animate", "thing"):
            continue
        for verb in noun.all("acl"):
            if _is_passive(verb) and host.is_a("animate") and host.deprel != "nsubj":
                continue  # "the cake my flatmate made"
            if (
                verb.child("obj")
                and host.deprel == "obl"
                and not host.is_a("animate")
                and verb.lemma not in grammar.words.verbs.stative
            ):
                continue  # "fell off the ladder putting up lights"
            told = verb.children and not verb.child("mark", "nsubj", "aux")
            if (
                told
                and (_is_gerund(verb) or _is_passive(verb))
                and verb.lemma not in grammar.words.verbs.naming
            ):
                yield _Event(
                    verb,
                    host.without(*host.all("acl")),
                    "reduced-relative",
                    ongoing=_is_gerund(verb) and not verb.child("ccomp"),
                )


def _as_clause(event: _Event, subject: Node, above: Clause, text: str, grammar: Grammar) -> Clause | None:
    verb, lists = event.verb, grammar.words.verbs
    lasting = verb.lemma in lists.stative | lists.durative
    feats = {
        "VerbForm": "Fin",
        "Mood": "Ind",
        "Tense": "Past",
        "Voice": "Pass" if _is_passive(verb) else "Act",
        "Polarity": "Pos" if event.happened else "Neg",
        "Aspect": "Imp" if lasting or event.ongoing else "Perf",
    } | ({"Progressive": "Yes"} if event.ongoing and verb.lemma not in lists.stative else {})
    # Like the second of two verbs, it comes with no subject.
    site = Site(verb._replace(deprel="conj", feats=feats), None, None)
    clause = cut(site, above.sentence, text, grammar)
    root, gap = clause.root, clause.root.child("nsubj")
    hedged = any(role(each, root, grammar) is Role.OPERATOR for each in root.children)
    if not gap or hedged or verb.child("conj"):
        return None
    subject = grammar.mark(mention(subject, grammar) if subject.upos in NOUNS else subject, "", "nom")
    clause = clause._replace(
        root=mark_upward(root.without(gap).opening_with(subject), grammar),
        doubts=(*clause.doubts, event.construction),
        link="xcomp",
        parent=above.root.start,
    )
    return resolved_within(clause, above, grammar)
