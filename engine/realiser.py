"""From a tree to a sentence. Within a phrase, the tree's order is kept and words are made to agree."""

from abc import ABC, abstractmethod
from typing import NamedTuple

from engine.function_words import FunctionWords
from engine.tree import AGREEMENT, FIXED, NOMINALS, Node
from engine.words import Features, Morphology, Token

_NOMINAL = ("Case", "Number", "Gender", "Animacy")
_LEXICAL = ("Degree", "Polarity", "Poss", "Gender[psor]", "Number[psor]", "Variant")
_REMEMBERED_PHRASES = 200


class UnsayableError(Exception):
    """The language has no sure form for some word, so the candidate is dropped."""


class Word(NamedTuple):
    text: str
    token: Token | None = None


COMMA = Word(",")


class Realised(NamedTuple):
    text: str
    links: tuple[tuple[int, int, int, int], ...]


class Realiser(ABC):
    def __init__(self, words: FunctionWords, morphology: Morphology) -> None:
        self.words = words
        self.morphology = morphology
        self._said: dict[tuple[object, ...], tuple[Node, list[Word]]] = {}

    def sentence(self, root: Node) -> Realised | None:
        try:
            words = self.clause(root)
        except UnsayableError:
            return None
        text, links = _joined(words)
        return Realised(text[0].upper() + text[1:].rstrip(".") + ".", links)

    def spell(self, phrase: Node) -> str | None:
        """One phrase on its own."""
        try:
            return _joined(self.phrase(phrase, {})).text
        except UnsayableError:
            return None

    @abstractmethod
    def clause(self, root: Node) -> list[Word]:
        """The verb's form, and its phrases in their order."""

    def agreement(self, subject: Node | None) -> Features:
        """What a subject imposes on its verb and predicate."""
        if subject is None:
            return {"Person": "3", "Number": "Sing"}
        feats = {"Person": "3"} | {name: subject.feats[name] for name in AGREEMENT if name in subject.feats}
        return feats | {"Number": "Plur"} if subject.child("conj") else feats

    def constituent(self, node: Node, controller: Features) -> list[Word]:
        """`phrase`, remembered: a transformation leaves most of a clause's phrases as they were."""
        key = id(node), *controller.items()
        if (known := self._said.get(key)) is None:
            if len(self._said) >= _REMEMBERED_PHRASES:
                self._said.clear()
            # The node is kept too, so that its id is not reused.
            known = self._said[key] = node, self.phrase(node, controller)
        return known[1]

    def phrase(self, node: Node, controller: Features) -> list[Word]:
        """`controller` holds what the node's head, or a predicate's subject, may impose on it."""
        if node.silent:
            return []
        if node.upos == FIXED:
            words = [Word(node.lemma, node.token)]
            return [COMMA, *words, COMMA] if node.deprel in ("ccomp", "acl") else words
        if node.finite:
            return self.clause(node)
        own, passed = self.inflection(node, controller)
        before: list[Word] = []
        after: list[Word] = []
        for child in node.children:
            side = before if child.leads else after
            if child.deprel == "conj" and not child.child("cc"):
                side.append(COMMA)
            side += self.phrase(child, self.imposed(node, child, controller, passed))
        return [*before, *self.head(node, own), *after]

    def head(self, node: Node, feats: Features) -> list[Word]:
        return [self.inflected(node, feats)]

    def imposed(self, node: Node, child: Node, controller: Features, passed: Features) -> Features:
        if child.deprel in ("amod", "det", "nummod"):
            return passed
        if child.deprel == "conj" and node.upos == "ADJ":
            return passed
        if node.upos == "VERB":  # an infinitive's predicate agrees with the subject above
            return controller
        title = child.deprel == "nmod" and child.leads and not child.child("case")
        if (
            (title or child.deprel in ("conj", "flat"))
            and child.token
            and node.token
            and "Case" in node.feats
        ):
            shared = (
                child.token.feats.get("Case") == node.token.feats.get("Case")
                or child.deprel == "conj"
                or (child.deprel == "flat" and node.is_a("individual"))
            )
            return {"Case": node.feats["Case"]} if shared else {}
        return {}

    def inflection(self, node: Node, controller: Features) -> tuple[Features, Features]:
        """The features that decide a word's form, and those that its modifiers take."""
        own = {name: node.feats[name] for name in _NOMINAL if name in node.feats}
        if node.deprel in ("amod", "det", "nummod") or (
            node.upos == "ADJ" and node.deprel in ("xcomp", "conj")
        ):
            own |= {name: controller[name] for name in _NOMINAL if name in controller}
        elif node.deprel in ("conj", "flat", "nmod"):
            own |= controller
        elif node.upos not in NOMINALS and node.upos != "ADJ":
            return {}, {}
        return own, own

    def inflected(self, node: Node, feats: Features) -> Word:
        """The story's own form wherever it still fits; otherwise the dictionary's."""
        token = node.token
        if token and token.lemma == node.lemma:
            turned = node.upos in ("ADJ", "ADV") and node.negated != (token.feats.get("Polarity") == "Neg")
            if _fits(token, feats) and not turned:
                return Word(token.form, token)
            if not self._lemma_is_sure(token):
                raise UnsayableError
        elif not feats and "Degree" not in node.feats:
            return Word(node.lemma, token)
        lexical = {name: node.feats[name] for name in _LEXICAL if name in node.feats}
        form = self.morphology.inflect(node.lemma, node.upos, lexical | dict(feats))
        if form is None:
            raise UnsayableError
        if token and token.lemma == node.lemma and token.form[0].isupper():
            form = form[0].upper() + form[1:]
        return Word(form, token)

    def _lemma_is_sure(self, token: Token) -> bool:
        if token.upos in ("VERB", "AUX") or any(
            each.lemma == token.lemma for each in self.morphology.readings(token.form)
        ):
            return True
        return self.morphology.inflect(token.lemma, token.upos, token.feats) == token.form


def _joined(words: list[Word]) -> Realised:
    text, links = "", []
    for word in words:
        if word == COMMA:
            text += "," if text and text[-1] != "," else ""
            continue
        written, token = word
        text = f"{text} {written}" if text else written
        if token:
            links.append((len(text) - len(written), len(text), token.start, token.end))
    return Realised(text.rstrip(","), tuple(links))


def _fits(token: Token, wanted: Features) -> bool:
    has = token.feats
    if "VerbForm" in wanted and (
        has.get("VerbForm") != wanted["VerbForm"]
        or has.get("Polarity", "Pos") != wanted.get("Polarity", "Pos")
        or has.get("Voice", "Act") != wanted.get("Voice", "Act")
    ):
        return False
    for name, value in wanted.items():
        if (own := has.get(name, value)) != value and value not in own.split(","):
            return False
    return True
