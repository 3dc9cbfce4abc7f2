"""Freeing a phrase of its asides and dependent clauses, and refusing one whose parse cannot be right."""

import re

from engine.grammar import Grammar
from engine.tree import FIXED, NOMINALS, NOUNS, Node, fixed, span

PHRASES = frozenset({"nsubj", "obj", "iobj", "obl", "advmod", "xcomp", "expl", "compound", "advcl", "nmod"})
_INSIDE_PHRASE = PHRASES | {"amod", "det", "nummod", "case", "flat", "fixed", "conj", "cc", "mark"}
_AUXILIARIES = 8  # letters. They are no nodes of the tree
_LONGEST_COPY, _LONGEST_COMPLETION, _LONGEST_CLAUSE = 5, 8, 14  # words
_NEXT_WORD = re.compile(r" (\w+)")  # with no comma or stop before it
_ASIDES = frozenset({"punct", "appos", "parataxis", "discourse"})
_NOT_COPIED = frozenset({"PUNCT", "PRON", "X"})
_FUNCTION_WORDS = {
    "CCONJ": ("cc", "advmod", "fixed"),
    "SCONJ": ("mark", "case", "fixed"),
    "ADP": ("case", "fixed", "expl", "mark"),
}


class DoubtError(Exception):
    """The parse of a phrase cannot be right."""


def has_wh_word(node: Node) -> bool:
    return any(each.has("PronType", "Rel") or each.has("PronType", "Int") for each in node.walk())


class Pruner:
    def __init__(self, text: str, grammar: Grammar) -> None:
        self.text, self.grammar = text, grammar

    def phrase(self, node: Node) -> Node:
        pruned = self._pruned(node)
        if not self.grammar.is_sound(pruned) or not self._reads_back(pruned) or self._splits_word(pruned):
            raise DoubtError
        return pruned

    def quoted(self, clause: Node, deprel: str) -> Node:
        """A dependent clause, copied as it stands."""
        assert clause.token
        tokens = [each.token for each in clause.walk() if each.token and each.upos != "PUNCT"]
        start, end = min(token.start for token in tokens), max(token.end for token in tokens)
        optional = (
            self.grammar.words.conjunctions.complement_optional and "," not in self.text[start - 2 : start]
        )
        opened = optional or clause.child("mark") or has_wh_word(clause)
        folded = _AUXILIARIES * sum(each.finite for each in clause.walk())
        torn = len(_letters(self.text[start:end])) > sum(len(token.form) + 1 for token in tokens) + folded
        conjunctions = self.grammar.words.conjunctions
        following = _NEXT_WORD.match(self.text, end)
        joints = conjunctions.additive | conjunctions.adversative | conjunctions.resultative
        torn |= following is not None and following[1] not in joints | self.grammar.words.time.then
        torn |= self.text.count(" ", start, end) >= _LONGEST_CLAUSE  # nobody would read it twice
        torn |= clause.negated and not clause.child("nsubj") and start == clause.start and optional
        if clause.leads or torn or not opened or set(self.text[max(start - 1, 0) : end]) & set('";:()'):
            raise DoubtError
        token = clause.token._replace(start=start, end=end)
        return Node(self.text[start:end], FIXED, deprel, token=token, upward=False)

    def copied(self, phrase: Node) -> Node | None:
        """A short phrase as it stands, for one that cannot be taken apart."""
        tokens = sorted((each.token for each in phrase.walk() if each.token), key=lambda token: token.id)
        whole = tokens[-1].id - tokens[0].id == len(tokens) - 1 and len(tokens) <= _LONGEST_COPY
        plain = all(each.upos not in _NOT_COPIED and not each.finite for each in phrase.walk())
        # The "to" and the "not" of an infinitive are no nodes, and would be lost.
        marked = phrase.has("Marker", "to") or phrase.negated or phrase.child("aux")
        whole &= not (phrase.upos == "VERB" and marked)
        if not phrase.token or not whole or not plain or phrase.upos in _FUNCTION_WORDS:
            return None
        token = phrase.token._replace(start=tokens[0].start, end=tokens[-1].end)
        copy = fixed(self.text[token.start : token.end], leads=phrase.leads)._replace(
            token=token, upward=False
        )
        timely = phrase.is_a("time") and phrase.deprel != "obj"
        return copy._replace(copy_of=phrase, classes=phrase.classes if timely else ())

    def completing(self, phrase: Node) -> Node | None:
        """The "to complain" of "too polite to complain", as it stands."""
        words = [each for each in phrase.walk() if each.token and each.upos != "PUNCT"]
        start, end = span(phrase.without(*phrase.all("punct")))
        text = self.text[start:end]
        whole = (
            all(map(str.isalnum, text.replace("'", "").split())) and len(text.split()) <= _LONGEST_COMPLETION
        )
        plain = not any(each.finite or each.deprel in ("cc", "conj") for each in words)
        if not phrase.token or phrase.leads or not whole or not plain or has_wh_word(phrase):
            return None
        return Node(text, FIXED, "obl", token=phrase.token._replace(start=start, end=end), upward=False)

    def _pruned(self, node: Node) -> Node:
        children: list[Node] = []
        for child in node.children:
            if child.finite and child.deprel in ("ccomp", "csubj"):
                children.append(self.quoted(child, "ccomp"))
            elif child.upos == "VERB" and child.deprel == "acl" and not _can_lose_clause(node):
                bare = child.has("VerbForm", "Inf") and not child.child("mark") and self.completing(child)
                children.append(bare._replace(deprel="nmod") if bare else self.quoted(child, "acl"))
            elif self._is_aside(child, node):
                compares = node.child("advmod") or node.has("Degree", "Cmp")
                if child.deprel == "advcl" and node.upos in ("ADJ", "ADV") and compares:
                    raise DoubtError  # "as quietly" needs its "as possible"
                if child.deprel == "amod" and child.feats.get("Case") != node.feats.get("Case"):
                    raise DoubtError  # it is the verb's: "uznal bankéře vinným z podvodu"
                if child.deprel == "amod" and node.child("nummod") and not node.is_a("animate", "thing"):
                    raise DoubtError  # "two sizes too small"
                if child.deprel == "amod" and node.upos == "DET":
                    raise DoubtError  # "ty staré ze školy"
                if not node.upward and node.upos == "NOUN" and child.deprel in ("amod", "acl"):
                    raise DoubtError  # without it, "no man in a hat" would be "no man"
            elif not _may_depend(child, node) or self._is_opposed(child, node):
                raise DoubtError
            elif _is_bare_nmod(child) and children and children[-1].deprel == "nmod" and not child.leads:
                # A genitive follows its own noun.
                children[-1] = _with_last(children[-1], self._pruned(child))
            else:
                children.append(self._pruned(child))
        return node._replace(children=tuple(children))

    def _is_aside(self, child: Node, head: Node) -> bool:
        if child.finite or child.deprel in _ASIDES:
            return True
        if child.deprel == "advmod":
            return "link" in self.grammar.adverb_flags(child) and not (
                child.leads and head.upos in ("ADJ", "ADV")
            )
        if child.deprel == "advcl":
            return child.upos == "VERB" or head.upos != "VERB"
        reduced_relative = child.deprel in ("amod", "acl") and not child.leads and bool(child.children)
        return reduced_relative and child.upos in ("ADJ", "VERB")

    def _is_opposed(self, child: Node, head: Node) -> bool:
        """ "Not pollen but feathers" is no list."""
        joints = (each.lemma for each in child.all("cc"))
        return head.upos in NOUNS and not self.grammar.words.conjunctions.adversative.isdisjoint(joints)

    def _splits_word(self, phrase: Node) -> bool:
        """ "Was good" is not what "was good-looking" says."""
        start, end = span(phrase)
        edges = self.text[max(start - 2, 0) : start][::-1], self.text[end : end + 2]
        return any(edge[:1] == "-" and edge[1:].isalpha() for edge in edges)

    def _reads_back(self, phrase: Node) -> bool:
        """A phrase that is spelt out differently from the story's own words is torn or disagrees."""
        if phrase.upos == "VERB":
            return all(
                self.grammar.is_sound(each) and self._reads_back(each)
                for each in phrase.children
                if each.upos != FIXED
            )
        if not phrase.children:
            return True
        spelt = self.grammar.realiser.spell(phrase)
        told = self.text[slice(*span(phrase))].split()
        plain = " ".join(word for word in told if word not in self.grammar.words.scope.so_much)
        return spelt is not None and _letters(spelt) in (_letters(" ".join(told)), _letters(plain))


def _can_lose_clause(node: Node) -> bool:
    return node.upos == "PROPN" or (node.upos in NOUNS and node.upward and not node.is_a("abstract"))


def _may_depend(child: Node, head: Node) -> bool:
    if child.deprel not in _FUNCTION_WORDS.get(child.upos, _INSIDE_PHRASE):
        return False
    if head.upos in NOUNS and any(each.deprel == "expl" for each in (child, *child.children)):
        return False  # a particle betrays a verb, or a participle with phrases of its own
    if child.deprel == "conj":
        return child.upos == head.upos or {child.upos, head.upos} <= NOMINALS
    return child.deprel not in ("nsubj", "obj") or head.upos in ("VERB", "ADJ")


def _is_bare_nmod(node: Node) -> bool:
    return node.deprel == "nmod" and not node.child("case")


def _with_last(phrase: Node, dependent: Node) -> Node:
    last = phrase.children[-1] if phrase.children else None
    if last and last.deprel == "nmod" and not last.leads:
        return phrase.swap(last, _with_last(last, dependent))
    return phrase.closing_with(dependent)


def _letters(text: str) -> str:
    return text.replace(",", "").replace(" ", "").lower()
