"""Where each word of a sentence stands: under a denial or a doubt, in which role, and in which direction.

The direction is that of natural logic. In a rising position a wider word follows ("bought a carp", so a
fish), in a falling one a narrower ("bought no fish", so no carp), and in a flat one neither ("exactly two").
Unlike the clauses that the generator cuts out, this covers every word, however doubtful the parse.
"""

from collections.abc import Iterator
from typing import NamedTuple

from engine.analysis import assertion
from engine.analysis.assertion import Status
from engine.analysis.text import is_question
from engine.analysis.trees import build
from engine.grammar import Grammar
from engine.parser import MAX_SENTENCE_TOKENS
from engine.tree import NOMINALS, NOUNS, Node
from engine.words import Sentence

RISING, FLAT, FALLING = 1, 0, -1
AGENT, PATIENT, RECIPIENT = "agent", "patient", "recipient"

_ROLES = {"nom": AGENT, "acc": PATIENT, "dat": RECIPIENT}
_PHRASES = ("nsubj", "obj", "iobj", "obl", "advcl")
_APART = ("parataxis", "discourse", "vocative", "appos", "cc", "mark", "punct")
_LONGEST_QUANTITY, _TO_NOUN = 3, 5  # words


class Position(NamedTuple):
    direction: int = RISING
    denied: bool = False
    doubted: bool = False  # under a condition, a wish or a belief
    tense: str = ""  # of its clause
    role: str = ""  # as in an active clause; for another phrase, its preposition or case
    verb: int = 0  # the id of the verb whose phrase it heads

    def denying(self, deny: bool = True) -> "Position":
        return self._replace(direction=-self.direction, denied=not self.denied) if deny else self

    def turned(self, by: int) -> "Position":
        return self._replace(direction=self.direction * by)


def positions(sentence: Sentence, text: str, grammar: Grammar) -> dict[int, Position]:
    """By the ids of the tokens."""
    found: dict[int, Position] = {}
    if 0 < len(sentence) <= MAX_SENTENCE_TOKENS:
        tree = build(sentence, grammar, frozenset(token.lemma for token in sentence))
        sites = assertion.find_sites(tree, text, grammar)
        assertion.decide(sites, Status.OPEN if is_question(sentence) else Status.ASSERTED, [], grammar)
        doubted = {site.node.start for site in sites if site.status in (Status.OPEN, Status.DENIED)}
        found = dict(_Walk(sentence, doubted, grammar).visit(tree, Position()))
        for node in (each for each in tree.walk() if each.upos == "VERB" and each.token):
            assert node.token
            for place, role in _roles(node, grammar):
                found[place] = found[place]._replace(role=role, verb=node.token.id)
    # An auxiliary, which the tree folds into its verb, stands where that does.
    return {
        token.id: found.get(token.id) or found.get(token.head, Position())._replace(role="", verb=0)
        for token in sentence
    }


def _roles(verb: Node, grammar: Grammar) -> Iterator[tuple[int, str]]:
    active = grammar.readings_as_active(verb)[0] if verb.finite else verb
    for phrase in active.all(*_PHRASES):
        # Parsers often hang a verb's phrase on the noun before it.
        hung = [each for each in phrase.all("nmod") if each.child("case") and not phrase.leads]
        for each in (phrase, *hung) if phrase.upos in NOMINALS else ():
            preposition, case = grammar.marking(each)
            if preposition and preposition == grammar.words.prepositions.dative and each.is_a("animate"):
                preposition, case = "", "dat"
            mark = each.child("mark")
            role = preposition or (
                mark.lemma if mark else AGENT if each.deprel == "nsubj" else _ROLES.get(case, case)
            )
            if role == PATIENT and each.deprel != "obj":
                role = case  # a time or a measure
            for member in (each, *each.all("conj")):
                if member.token:
                    yield member.token.id, role


class _Walk:
    def __init__(self, sentence: Sentence, doubted: set[int], grammar: Grammar) -> None:
        self.grammar, self.scope, self.doubted = grammar, grammar.words.scope, doubted
        self.quantities = _quantities(sentence, grammar)

    def visit(
        self, node: Node, outer: Position, under_denial: bool = False
    ) -> Iterator[tuple[int, Position]]:
        """`under_denial` tells that the clause above has counted the "no" of this phrase."""
        if node.finite:
            outer = outer._replace(doubted=node.start in self.doubted, tense=node.feats.get("Tense", ""))
        outer = self._opened(node, outer)
        if node.upos == "VERB" or node.child("nsubj"):
            yield from self._clause(node, outer)
            return
        kind = self._quantity(node)
        own = outer.denying(not under_denial and (kind == "none" or self._is_negated(node)))
        if kind == "every" or (kind == "few" and not under_denial):
            own = own.turned(FALLING)
        elif kind in ("exactly", "most") or any(self._is_extreme(each) for each in node.all("amod")):
            own = own.turned(FLAT)
        if node.token:
            yield node.token.id, own
        for child in node.children:
            # "Most of the men" has one quantity.
            shares = child.deprel == "nmod" and node.upos not in NOUNS and self._quantity(child)
            apart = child.deprel in ("appos", "parataxis") or (child.deprel == "conj" and child.finite)
            yield from self.visit(
                child,
                outer if apart or shares else own,
                (under_denial and bool(shares)) or child.deprel in ("det", "advmod"),
            )

    def _clause(self, verb: Node, outer: Position) -> Iterator[tuple[int, Position]]:
        phrases = [
            each
            for each in verb.children
            if each.deprel in ("nsubj", "obj", "iobj", "obl", "xcomp", "advmod", "aux")
            and each.upos != "VERB"
            and not self._is_privative(each)
        ]
        kinds = {id(each): self._quantity(each) for each in phrases}
        # Several negative words in one clause agree with each other, and deny once.
        denied = (
            verb.negated
            or "none" in kinds.values()
            or any(each.deprel == "aux" and each.negated for each in verb.children)
        )
        inner = outer.denying(denied)
        if not denied and "few" in kinds.values():
            inner = inner.turned(FALLING)
        subject = verb.child("nsubj")
        if subject and kinds.get(id(subject)) == "exactly":
            inner = inner.turned(FLAT)
        if verb.token:
            yield verb.token.id, inner
        for child in verb.children:
            kind = kinds.get(id(child))
            if child is subject and kind not in ("none", "few") and (child.leads or not verb.negated):
                yield from self.visit(child, outer)
            elif child.deprel == "conj" and (child.finite or child.child("nsubj")):
                # A second verb has the first one's subject, but not its "not".
                shared = not child.child("nsubj") and kinds.get(id(subject)) in ("none", "few", "exactly")
                yield from self.visit(child, inner if shared and not child.negated else outer)
            elif child.deprel in _APART or (child.deprel == "advcl" and child.finite):
                yield from self.visit(child, outer)
            else:
                yield from self.visit(
                    child, self._governed(child, verb, outer, inner), kind in ("none", "few")
                )

    def _governed(self, child: Node, verb: Node, outer: Position, inner: Position) -> Position:
        """What a verb such as "refuse", "want", "know" or "lack" does to its complement."""
        verbs, name = self.grammar.words.verbs, str(self.grammar.verb(verb))
        signs = verbs.infinitive.get(name)
        if signs and child.deprel in ("xcomp", "csubj") and child.upos == "VERB":
            sign = signs.negated if inner.denied != outer.denied else signs.affirmed
            return inner.denying(signs.affirmed == "-")._replace(doubted=inner.doubted or sign == "?")
        if child.deprel == "ccomp" and name in verbs.factive:
            return inner._replace(denied=outer.denied)
        return (
            inner.turned(FALLING)
            if name in verbs.denying and child.deprel in ("obj", "xcomp", "ccomp")
            else inner
        )

    def _opened(self, node: Node, outer: Position) -> Position:
        """What a conjunction or a preposition does to its own clause or phrase."""
        if self._is_privative(node):
            return outer.denying()
        conditional = self.grammar.words.conjunctions.conditional
        supposed = node.deprel != "ccomp" and any(each.lemma in conditional for each in node.all("mark"))
        return outer.turned(FALLING) if supposed else outer

    def _is_privative(self, node: Node) -> bool:
        return any(
            each.lemma in self.scope.lacking | self.scope.excepting for each in node.all("case", "mark")
        )

    def _is_negated(self, node: Node) -> bool:
        """ "Unhappy" as a treebank may read it, or "not happy"."""
        return (node.negated and node.deprel != "aux") or any(each.negated for each in node.all("aux"))

    def _is_extreme(self, adjective: Node) -> bool:
        return adjective.has("Degree", "Sup") and adjective.lemma in self.grammar.knowledge.adjectives

    def _quantity(self, phrase: Node) -> str:
        if phrase.token and phrase.token.id in self.quantities:
            return self.quantities[phrase.token.id]
        for word in phrase.all("det", "advmod") if phrase.upos != "VERB" else ():
            if word.token and word.token.id in self.quantities:
                return self.quantities[word.token.id]
        part = phrase.child("nmod") if phrase.upos not in NOUNS else None
        return self._quantity(part) if part else ""


def _quantities(sentence: Sentence, grammar: Grammar) -> dict[int, str]:
    """The kind of each noun's quantity. Words are taken in their order, as parsers scatter "at most"."""
    kinds, found, place = grammar.words.scope.quantities, {}, 0
    while place < len(sentence):
        size, kind = 1, ""
        for count in range(1, _LONGEST_QUANTITY + 1):
            words = sentence[place : place + count]
            for spelt in (
                " ".join(each.form.lower() for each in words),
                " ".join(each.lemma for each in words),
            ):
                size, kind = (len(words), kinds[spelt]) if spelt in kinds else (size, kind)
        last, place = sentence[place + size - 1], place + size
        if (
            kind
            and size == 1
            and last.upos in ("PRON", "ADV", "NOUN")
            and kind in ("none", "few", "every")
            and last.deprel != "det"
        ):
            found[last.id] = kind  # "nobody", "never"
        elif kind:
            following = sentence[place : place + _TO_NOUN]
            counted = kind != "exactly" or any(each.upos == "NUM" for each in following[:1])
            noun = next(
                (
                    each
                    for each in following
                    if each.upos in (*NOUNS, "PUNCT", "VERB", "AUX", "PRON")
                    and each.deprel not in ("compound", "nmod:poss", "amod")
                ),
                None,
            )
            if noun and noun.upos in (*NOUNS, "PRON") and counted:
                found[noun.id] = kind
    return found
