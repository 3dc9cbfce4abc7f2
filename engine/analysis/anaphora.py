"""Finding what silent subjects and pronouns stand for. Where two things might be meant, none is chosen."""

from typing import NamedTuple

from engine.analysis.clauses import Clause
from engine.analysis.phrases import is_time, mention
from engine.analysis.valency import match, may_be_impersonal
from engine.grammar import Grammar
from engine.knowledge.classes import lineage
from engine.tree import NOUNS, Node

_SENTENCES_BACK = 2


class _Mention(NamedTuple):
    noun: Node  # what was named; a pronoun that was not resolved stands here too, as a rival
    deprel: str
    clause: Clause


def resolve(clauses: list[Clause], grammar: Grammar) -> list[Clause]:
    """The clauses with an antecedent, classes and a referent on each pronoun that has sure ones."""
    resolver = _Resolver(clauses, grammar)
    return [resolver.take(clause) for clause in clauses]


def is_anaphor(node: Node) -> bool:
    return node.has("Person", "3") and node.upos in ("PRON", "DET") and not node.has("Reflex", "Yes")


class _Resolver:
    def __init__(self, clauses: list[Clause], grammar: Grammar) -> None:
        self.grammar = grammar
        self.by_verb = {clause.root.start: clause for clause in clauses}
        self.mentions: list[_Mention] = []

    def take(self, clause: Clause) -> Clause:
        self.mentions = [
            each for each in self.mentions if clause.sentence - each.clause.sentence <= _SENTENCES_BACK
        ]
        subject = clause.root.child("nsubj")
        assert subject
        clause = clause._replace(root=clause.root.swap(subject, self._subject(subject, clause)))
        self._note(clause, subjects=True)
        root = clause.root
        for node in clause.root.walk():
            if node.upos in ("PRON", "DET") and node.deprel not in ("nsubj", "expl"):
                root = root.swap(node, self._other(node, clause))
        clause = self.by_verb[root.start] = clause._replace(root=root)
        self._note(clause, subjects=False)
        return clause

    def _note(self, clause: Clause, subjects: bool) -> None:
        for phrase in clause.root.children:
            if (phrase.deprel == "nsubj") == subjects and not is_time(phrase, self.grammar):
                for node in phrase.walk():
                    named = node.upos in NOUNS and node.deprel not in ("flat", "xcomp")
                    if named or (
                        is_anaphor(node) and "Poss" not in node.feats and not may_be_impersonal(node)
                    ):
                        self.mentions.append(_Mention(node.antecedent or node, node.deprel, clause))
                    elif possessor := self.grammar.possessor(node):
                        self.mentions.append(_Mention(possessor, "nmod", clause))

    def _subject(self, subject: Node, clause: Clause) -> Node:
        if not subject.personal:
            return subject
        parent = self.by_verb.get(clause.parent) if clause.parent is not None else None
        above = parent.root.child("nsubj") if parent else None
        if not is_anaphor(subject):
            return _speaker(subject)
        if (
            above
            and subject.silent
            and clause.link == "conj"
            and (shared := self._shared(subject, above, clause))
        ):
            return shared
        found = match(clause.root, self.grammar)
        if may_be_impersonal(subject) and not self._needs_subject(
            clause.root, bool(found and found.slot_of(subject))
        ):
            return subject
        candidates = self._candidates(subject, clause)
        # A subordinate clause that comes first may look ahead to its main clause.
        ahead = above and clause.link == "advcl" and above.upos in NOUNS and above.start > clause.root.start
        if ahead and parent and above and self.grammar.may_stand_for(subject, above):
            return self._pointing(subject, _only([*candidates, _Mention(above, "nsubj", parent)]))
        return self._pointing(subject, _only(candidates) or _topic(candidates))

    def _shared(self, subject: Node, above: Node, clause: Clause) -> Node | None:
        """Coordinated verbs share their subject, unless another one came between them."""
        if not self.grammar.may_stand_for(subject, above.antecedent or above):
            return None
        if above.personal and not is_anaphor(above):  # the auxiliary is said once: "přišel jsem a sedl si"
            return (
                _speaker(subject.with_feats(Person=above.feats["Person"]))
                if clause.root.has("Tense", "Past")
                else None
            )
        rival = _topic(self._candidates(subject, clause))
        noun = above.antecedent or above
        if rival and rival.referent != noun.referent and rival.start > above.start and rival.is_a("animate"):
            return subject
        return self._pointing(subject, noun)

    def _needs_subject(self, root: Node, framed: bool) -> bool:
        predicate = root.child("xcomp")
        if root.child("ccomp") or (root.lemma == self.grammar.words.copula and root.has("Gender", "Neut")):
            return framed or bool(predicate and predicate.upos == "ADJ" and len(root.children) == 2)
        return framed or not root.has("Gender", "Neut")

    def _other(self, node: Node, clause: Clause) -> Node:
        subject = clause.root.child("nsubj")
        assert subject
        if node.has("Reflex", "Yes") and "Poss" in node.feats:
            owner = subject.antecedent or subject
            return node._replace(referent=owner.referent, antecedent=owner)
        if node.feats.get("Person") in ("1", "2") and node.upos in ("PRON", "DET"):
            return _speaker(node)
        if not is_anaphor(node):
            return node
        within_subject = any(each is node for each in subject.walk())
        candidates = [
            each
            for each in self._candidates(node, clause)
            if each.noun.referent != subject.referent
            or (not each.noun.referent and each.clause.root.start != clause.root.start)
        ]
        if (
            "Poss" in node.feats
            and not within_subject
            and self.grammar.may_stand_for(node, subject)
            and not candidates
        ):
            return node
        return self._pointing(node, _only(candidates) or _only(_nearest_arguments(candidates)))

    def _candidates(self, pronoun: Node, clause: Clause) -> list[_Mention]:
        fitting = [each for each in self.mentions if self.grammar.may_stand_for(pronoun, each.noun)]
        found = match(clause.root, self.grammar)
        slot = found.slot_of(pronoun) if found else None
        if slot and slot.classes:
            return [each for each in fitting if each.noun.is_a(*slot.classes) or not each.noun.classes]
        animate = [each for each in fitting if each.noun.is_a("animate") or not each.noun.classes]
        agent = pronoun.deprel == "nsubj" and clause.root.lemma != self.grammar.words.copula
        if agent or "Poss" in pronoun.feats or pronoun.has("Case", "Dat"):
            return animate or [each for each in fitting if each.deprel == "nsubj"]
        return [
            each
            for each in fitting
            if each.deprel in ("nsubj", "obj")
            or each in animate
            or each.clause.sentence >= clause.sentence - 1
        ]

    def _pointing(self, pronoun: Node, noun: Node | None) -> Node:
        quantified = self.grammar.words.scope.quantifiers
        if noun is None or noun.upos not in NOUNS or any(each.lemma in quantified for each in noun.walk()):
            return pronoun
        if not self.grammar.is_sound(noun):
            return pronoun
        return pronoun._replace(
            antecedent=mention(noun, self.grammar), classes=noun.classes, referent=noun.referent
        )


def _speaker(pronoun: Node) -> Node:
    number = pronoun.feats.get("Number[psor]" if "Poss" in pronoun.feats else "Number", "")
    return pronoun._replace(classes=lineage("individual"), referent=pronoun.feats["Person"] + number)


def _only(candidates: list[_Mention]) -> Node | None:
    return candidates[0].noun if len({each.noun.referent for each in candidates}) == 1 else None


def _topic(candidates: list[_Mention]) -> Node | None:
    """The last subject, unless something else that fits was named after it."""
    return candidates[-1].noun if candidates and candidates[-1].deprel == "nsubj" else None


def _nearest_arguments(candidates: list[_Mention]) -> list[_Mention]:
    """The subjects and objects of the last clause that has a candidate."""
    if not candidates:
        return []
    nearest = [each for each in candidates if each.clause.root.start == candidates[-1].clause.root.start]
    return [each for each in nearest if each.deprel in ("nsubj", "obj") or each.noun.is_a("animate")]
