"""Cutting one clause out of its sentence, as a set of phrases that can stand alone."""

from typing import NamedTuple

from engine.analysis.assertion import Site, Status
from engine.analysis.phrases import Role, mention, role
from engine.analysis.polarity import mark_upward
from engine.analysis.valency import has_frames, match
from engine.grammar import Grammar
from engine.tree import AGREEMENT, FIXED, NOUNS, Node, span

_JOINTS = frozenset({"punct", "cc", "mark", "discourse", "vocative", "conj", "parataxis", "appos"})
_PHRASES = frozenset({"nsubj", "obj", "iobj", "obl", "advmod", "xcomp", "expl", "compound", "advcl", "nmod"})
_INSIDE_PHRASE = _PHRASES | {"amod", "det", "nummod", "case", "flat", "fixed", "conj", "cc", "mark"}
_LOST_PHRASE = 0.75
_LOST_CONTEXT = 0.7
_NO_FRAME = 0.8


class Clause(NamedTuple):
    root: Node
    status: Status
    text: str  # as it stands in the story
    sentence: int
    confidence: float  # that it was cut out right; with 0 it is shown, but nothing is made of it
    link: str = "root"  # its relation to the clause above
    marker: str = ""
    parent: int | None = None  # where the verb of the clause above starts


class _DoubtError(Exception):
    """The parse of a phrase cannot be right."""


def cut(site: Site, sentence: int, text: str, grammar: Grammar) -> Clause:
    root, confidence = _Cutter(site, text, grammar).clause()
    own = [node.token for node in root.walk() if node.token and node.token.start in range(*span(site.node))]
    wording = text[min(token.start for token in own) : max(token.end for token in own)]
    parent = site.parent.node.start if site.parent else None
    return Clause(root, site.status, wording, sentence, confidence, site.node.deprel, site.marker, parent)


class _Cutter:
    def __init__(self, site: Site, text: str, grammar: Grammar) -> None:
        self.site, self.text, self.grammar = site, text, grammar
        self.root = mark_upward(site.node, grammar)
        self.confidence = 1.0

    def clause(self) -> tuple[Node, float]:
        phrases = []
        for child in self.root.children:
            try:
                if phrase := self._phrase(child):
                    phrases.append(phrase)
            except _DoubtError:
                spare = self.root.upward and role(child, self.root, self.grammar) is not Role.ARGUMENT
                self.confidence *= _LOST_PHRASE if spare else 0.0
        root = self._with_subject(self.root._replace(children=tuple(phrases), deprel="root"))
        root = self._with_relative_filled(self._fitted_to_frame(root))
        return root, self.confidence if self.grammar.is_sound(root) else 0.0

    def _phrase(self, child: Node) -> Node | None:
        if child.finite and child.deprel in ("ccomp", "csubj"):
            return self._quoted(child, "ccomp")
        if child.finite or child.deprel in _JOINTS or self._is_dropped(child):
            if child.deprel == "advcl" and not self.root.upward:
                self.confidence *= _LOST_CONTEXT
            return None
        if child.deprel not in _PHRASES:
            raise _DoubtError
        phrase = self._pruned(child)
        if not self.grammar.is_sound(phrase) or not self._reads_back(phrase):
            raise _DoubtError
        return phrase._replace(deprel="obl") if phrase.deprel == "nmod" else phrase

    def _is_dropped(self, child: Node) -> bool:
        """Words that only tie the clause to its sentence, and the hedge of an unasserted one."""
        flags = self.grammar.adverb_flags(child)
        if child.deprel == "advcl" or (child.deprel == "xcomp" and child.upos == "ADJ"):
            return child.upos == "VERB" or any(each.deprel == "punct" for each in child.children)
        asks = (
            child.upos == "ADV" and child.has("PronType", "Rel") and self.site.node.deprel in ("acl", "advcl")
        )
        announces = child.upos == "ADV" and any(each.finite for each in child.children)
        return (
            "link" in flags
            or asks
            or announces
            or ("hedge" in flags and self.site.status is not Status.ASSERTED)
        )

    def _quoted(self, node: Node, deprel: str) -> Node:
        """A dependent clause, copied as it stands."""
        tokens = [each.token for each in node.walk() if each.token and each.upos != "PUNCT"]
        start, end = min(token.start for token in tokens), max(token.end for token in tokens)
        words = self.text[start:end]
        if node.leads or set(words) & set('";:()') or not (node.child("mark") or _has_wh_word(node)):
            raise _DoubtError
        assert node.token
        return Node(words, FIXED, deprel, token=node.token._replace(start=start, end=end), upward=False)

    def _pruned(self, node: Node) -> Node:
        """A phrase without its commas, asides and dependent clauses."""
        children = []
        for child in node.children:
            if child.finite and child.deprel in ("ccomp", "csubj"):
                children.append(self._quoted(child, "ccomp"))
            elif child.finite and child.deprel == "acl" and not self._can_lose_clause(node):
                children.append(self._quoted(child, "acl"))
            elif self._is_aside(child, node):
                if not node.upward and node.upos == "NOUN" and child.deprel in ("amod", "acl"):
                    raise _DoubtError
            elif child.deprel in _INSIDE_PHRASE:
                children.append(self._pruned(child))
            else:
                raise _DoubtError
        return node._replace(children=tuple(children))

    def _can_lose_clause(self, node: Node) -> bool:
        return node.upos == "PROPN" or (node.upos in NOUNS and node.upward and not node.is_a("abstract"))

    def _is_aside(self, child: Node, head: Node) -> bool:
        if child.finite or child.deprel in ("punct", "appos", "parataxis", "discourse"):
            return True
        if child.deprel == "advmod":
            return "link" in self.grammar.adverb_flags(child)
        trailing = child.deprel in ("amod", "acl") and not child.leads and bool(child.children)
        return (trailing and child.upos == "ADJ") or (child.deprel == "advcl" and head.upos != "VERB")

    def _reads_back(self, phrase: Node) -> bool:
        """A phrase that is spelt out differently from the story's own words is torn or disagrees."""
        if phrase.upos == "VERB":
            return all(map(self._reads_back, phrase.children))
        if not phrase.children:
            return True
        spelt = self.grammar.realiser.spell(phrase)
        return spelt is not None and _letters(spelt) == _letters(self.text[slice(*span(phrase))])

    def _with_subject(self, root: Node) -> Node:
        shown = {name: root.feats[name] for name in AGREEMENT if name in root.feats}
        subject = root.child("nsubj")
        if subject is None:
            return root.opening_with(Node("", "PRON", "nsubj", {"Person": "3", "Case": "Nom"} | shown))
        if subject.upos != "NOUN" and not subject.child("conj", "nummod"):  # the verb knows its gender best
            gender = {name: shown[name] for name in ("Gender", "Animacy") if name in shown}
            if subject.personal or (
                subject.upos == "PROPN" and not self.grammar.morphology.readings(subject.lemma)
            ):
                return root.swap(subject, subject.with_feats(**gender))
        return root

    def _fitted_to_frame(self, root: Node) -> Node:
        """Give the verb a phrase that it needs from a noun, and doubt a clause that still lacks one."""
        if root.has("Voice", "Pass") or root.lemma == self.grammar.words.copula:
            return root
        if not has_frames(root, self.grammar):
            self.confidence *= _NO_FRAME
            return root
        best = match(root, self.grammar)
        for phrase in root.children:
            last = phrase.children[-1] if phrase.children else None
            if last and last.deprel == "nmod" and last.child("case") and not phrase.leads:
                lifted = last._replace(deprel="obl")
                mended = root.swap(phrase, phrase.without(last)).with_phrase(lifted._replace(leads=False))
                found = match(mended, self.grammar)
                # In "for a walk to the forest" both phrases say where to.
                twin = (
                    phrase.is_a("event")
                    and self.grammar.direction(phrase) == self.grammar.direction(last) == "to"
                )
                if found and (twin or len(found.filled) > len(best.filled if best else ())):
                    return mended
        self.confidence *= 0.45 if best is None else 1.0 if best.whole else _NO_FRAME
        return root

    def _with_relative_filled(self, root: Node) -> Node:
        host = self.site.host
        for phrase in root.children:
            if phrase.lemma in self.grammar.words.relatives and host and self.site.node.deprel == "acl":
                if host.upos not in NOUNS or not self.grammar.may_stand_for(phrase, host):
                    break
                noun = mention(self._host(host), self.grammar)._replace(upward=phrase.upward)
                noun = self.grammar.mark(noun, *self.grammar.marking(phrase))._replace(deprel=phrase.deprel)
                root = root.without(phrase)
                return root.opening_with(noun) if phrase.deprel == "nsubj" else root.closing_with(noun)
        if _has_wh_word(root):
            self.confidence = 0.0
        return root

    def _host(self, host: Node) -> Node:
        try:
            return self._pruned(host.without(*(child for child in host.children if child.finite)))
        except _DoubtError:
            self.confidence = 0.0
            return host._replace(children=())


def _has_wh_word(node: Node) -> bool:
    return any(each.has("PronType", "Rel") or each.has("PronType", "Int") for each in node.walk())


def _letters(text: str) -> str:
    return text.replace(",", "").replace(" ", "").lower()
