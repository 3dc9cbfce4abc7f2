"""Mending a clause where its shape or its verb's frames show that the parser misplaced a phrase."""

from collections.abc import Iterator
from itertools import pairwise
from unicodedata import normalize

from engine.analysis.phrases import Role
from engine.analysis.valency import Match, match
from engine.grammar import Grammar
from engine.tree import NOUNS, Node, span


def with_lists_joined(root: Node) -> Node:
    """A noun "coordinated" with the verb really continues the phrase before it: "bought bread and milk"."""
    for before, member in pairwise(each for each in root.children if each.deprel != "punct"):
        alike = (
            before.upos in NOUNS
            and member.upos in NOUNS
            and before.feats.get("Case") == member.feats.get("Case")
        )
        plain = all(each.deprel in ("cc", "amod", "det", "nummod") for each in member.children)
        if member.deprel == "conj" and before.deprel != "conj" and alike and plain and member.child("cc"):
            return root.without(member).swap(before, before.closing_with(member))
    return root


def with_one_subject(root: Node) -> Node:
    """Of two subjects, one is really a time, or an apposition to the other."""
    subjects = root.all("nsubj")
    if len(subjects) != 2 or any(each.upos not in NOUNS for each in subjects[1:]):
        return root
    first, second = subjects
    if time := next((each for each in subjects if each.is_a("time")), None):
        return root.swap(time, time._replace(deprel="obl", feats={**time.feats, "Case": "Acc"}))
    between = [each for each in root.children if first.start < each.start < second.start]
    alike = all(first.feats.get(name) == second.feats.get(name) for name in ("Gender", "Number"))
    if (
        alike
        and all(each.deprel == "punct" for each in between)
        and first.is_a("animate")
        and second.is_a("animate")
    ):
        return root.without(second).swap(first, first.closing_with(second._replace(deprel="appos")))
    return root


def without_closing_remark(root: Node) -> Node:
    """A subject that ends a full clause which has another is a remark: "zapomněla jsem klíče matka roku"."""
    *others, last = [each for each in root.children if each.deprel != "punct"] or [root]
    taken = root.feats.get("Person") in ("1", "2") or any(each.deprel == "nsubj" for each in others)
    full = any(each.deprel in ("obj", "xcomp") and not each.leads for each in others)
    if last.deprel == "nsubj" and last.upos == "NOUN" and not last.leads and taken and full:
        return root.swap(last, last._replace(deprel="parataxis"))
    return root


def with_genitives_attached(root: Node, grammar: Grammar) -> Node:
    """A bare genitive straight after a noun is that noun's."""
    for noun, genitive in pairwise(root.children):
        nominal = noun.upos in NOUNS and genitive.upos in NOUNS and genitive.deprel in ("obl", "nmod")
        argument = genitive.token is not None and genitive.token.deprel == "obl:arg"
        bare = grammar.marking(genitive) == ("", "gen") and not genitive.is_a("time")
        if nominal and bare and noun.leads == genitive.leads and not (argument and root.child("expl")):
            return root.without(genitive).swap(noun, noun.closing_with(genitive._replace(deprel="nmod")))
    return root


def with_strays_lifted(root: Node) -> Node:
    """A prepositional phrase that the verb parts from its noun is the verb's: "z toho měl radost"."""
    for noun in root.all("obj", "xcomp"):
        for phrase in noun.all("nmod", "obl"):
            if phrase.child("case") and phrase.start < root.start < noun.start:
                root = root.swap(noun, noun.without(phrase))
                return root.with_phrase(phrase._replace(deprel="obl", leads=True))
    return root


def with_reports_lifted(root: Node, grammar: Grammar) -> Node:
    """In "told me at noon that he was ill" the clause is the verb's, and not the nearest noun's."""
    verbs, conjunctions = grammar.words.verbs, grammar.words.conjunctions
    if root.child("ccomp") or str(grammar.verb(root)) not in verbs.reporting | verbs.factive | verbs.doubtful:
        return root
    phrases = root.all("obl", "iobj")
    for noun in (*phrases, *(each for phrase in phrases for each in phrase.all("nmod"))):
        for clause in noun.all("acl") if not noun.is_a("information", "feeling") else ():
            first = next(each for each in (*clause.children, clause) if each.deprel != "punct")
            if clause.finite and first.lemma in conjunctions.complement and first.deprel != "nsubj":
                clause = clause.swap(first, first._replace(upos="SCONJ", deprel="mark", feats={}))
                rest = noun._replace(
                    children=tuple(each for each in noun.children if each.start != clause.start)
                )
                return root.swap(noun, rest).with_phrase(clause._replace(deprel="ccomp"))
    return root


def with_run_ons(root: Node) -> Node:
    """A later clause with its own subject, and no word to make it depend on this one, stands beside it."""
    for clause in root.all("advcl"):
        words = [each for each in clause.children if each.deprel != "punct"]
        plain = all(
            "PronType" not in each.feats or each.has("PronType", "Prs") for each in words if each.leads
        )
        opens = bool(words) and words[0].deprel == "nsubj" and words[0].leads and not clause.child("mark")
        if clause.finite and clause.has("Mood", "Ind") and not clause.leads and plain and opens:
            root = root.swap(clause, clause._replace(deprel="parataxis"))
    return root


def fitted_to_frame(root: Node, grammar: Grammar) -> tuple[Node, Match | None]:
    best = match(root, grammar)
    for mended in (
        *_lifted(root),
        *_object_as_subject(root, best, grammar),
        *_genitive_as_object(root, grammar),
        *_dative_as_object(root, grammar),
    ):
        found = match(mended, grammar)
        if found and (_fit(found) > _fit(best) or _has_two_goals(mended, root, grammar)):
            return mended, found
    return _origin_lowered(root, best, grammar), best


def _fit(found: Match | None) -> tuple[bool, int]:
    return (found.whole, len(found.filled)) if found else (False, 0)


def _lifted(root: Node) -> Iterator[Node]:
    for phrase in root.children:
        last = phrase.children[-1] if phrase.children else None
        if last and phrase.is_a("event") and not last.is_a("animate", "thing", "place"):
            continue  # "spoke of the fight with corruption"
        if last and last.deprel == "nmod" and last.child("case") and not phrase.leads:
            yield root.swap(phrase, phrase.without(last)).with_phrase(last._replace(deprel="obl"))


def _has_two_goals(mended: Node, root: Node, grammar: Grammar) -> bool:
    """In "for a walk to the forest" both phrases say where to."""
    goals = [[each for each in tree.children if grammar.direction(each) == "to"] for tree in (mended, root)]
    return len(goals[0]) > len(goals[1]) > 0 and goals[0][0].is_a("event")


def _object_as_subject(root: Node, best: Match | None, grammar: Grammar) -> Iterator[Node]:
    """An object that no frame wants, and that is spelt like a subject, is the subject that seemed to be
    silent.
    """
    silent, phrase = root.child("nsubj"), root.child("obj")
    named = phrase and (phrase.upos in NOUNS or phrase.lemma in grammar.words.relatives)
    if silent and silent.silent and phrase and named and not (best and best.slot_of(phrase)):
        subject = grammar.mark(phrase, "", "nom")
        mended = root.without(silent).swap(phrase, subject)
        if grammar.realiser.spell(subject) == grammar.realiser.spell(phrase) and grammar.agrees(mended):
            yield mended


def _genitive_as_object(root: Node, grammar: Grammar) -> Iterator[Node]:
    """In "chytil v rybníce kapra" the genitive is spelt like the object that the verb lacks."""
    for phrase in root.all("obl") if not root.child("obj") else ():
        last = phrase.children[-1] if phrase.children else None
        if last and last.deprel == "nmod" and grammar.marking(last) == ("", "gen"):
            thing = grammar.mark(last, "", "acc")
            if grammar.realiser.spell(thing) == grammar.realiser.spell(last):
                yield root.swap(phrase, phrase.without(last)).with_phrase(thing._replace(deprel="obj"))


def _dative_as_object(root: Node, grammar: Grammar) -> Iterator[Node]:
    """Only an accent tells Czech "jí" from "ji", and neither people nor the speller always get it right."""
    for phrase in root.children if not root.child("obj") else ():
        if phrase.personal and grammar.marking(phrase) == ("", "dat"):
            thing = grammar.mark(phrase, "", "acc")._replace(deprel="obj")
            dative, accusative = (
                normalize("NFD", grammar.realiser.spell(each) or "") for each in (phrase, thing)
            )
            if accusative and dative != accusative and dative.startswith(accusative):
                yield root.swap(phrase, thing)


def _origin_lowered(root: Node, best: Match | None, grammar: Grammar) -> Node:
    """ "Met a doctor from Poland": a place that the verb has no use for tells where the person is from."""
    loose = [phrase for phrase, kind in best.rest if kind is Role.LOOSE] if best else []
    for person, place in pairwise(each for each in root.children if each.token):
        origin = (
            place.entity == "place"
            and grammar.direction(place) == "from"
            and any(place is each for each in loose)
        )
        if origin and person.is_a("individual") and span(person)[1] + 1 == span(place)[0]:
            return root.without(place).swap(person, person.closing_with(place._replace(deprel="nmod")))
    return root
