"""Sentences in the story's own order, with clitics in second place where the pack lists some."""

from collections.abc import Iterator
from itertools import pairwise

from engine.plain.habits import PlainWords
from engine.plain.morphology import BEFORE, PlainMorphology
from engine.plain.tokens import DOUBTFUL_CAPITAL, is_guessed
from engine.plain.verbs import Verbs, is_auxiliary
from engine.realiser import COMMA, Realiser, UnsayableError, Word
from engine.tree import NOUNS, Node
from engine.words import Features

# Each phrase's words, and whether it is an unstressed word.
Parts = Iterator[tuple[list[Word], bool]]


class PlainRealiser(Realiser):
    def __init__(self, words: PlainWords, morphology: PlainMorphology) -> None:
        super().__init__(words, morphology)
        self.clitics = words.grammar.clitics
        self.verbs = Verbs(words, morphology)

    def clause(self, root: Node) -> list[Word]:
        subject = root.child("nsubj")
        spoken = self.words.silent_subjects or (subject and not subject.silent)
        if not spoken or any(each.silent and each is not subject for each in root.walk()):
            raise UnsayableError  # no pronoun is known for it
        guessed = (
            subject and subject.original and subject.token and is_guessed(subject.token, self.morphology)
        )
        if subject and guessed and not _agreed_in_story(subject, root):
            raise UnsayableError
        parts = list(self._parts(root, self.agreement(subject)))
        words = self._in_story_order(parts) if self.clitics is None else self._second(parts)
        if any(word.token and DOUBTFUL_CAPITAL in word.token.feats for word in words[1:]):
            raise UnsayableError
        return self._as_neighbours(words)

    def _parts(self, verb: Node, agreement: Features) -> Parts:
        """An infinitive's phrases count as the clause's, since its clitics climb."""
        group = self.verbs.write(verb, agreement) if verb.finite else None
        for leads in (True, False):
            for child in (each for each in verb.children if each.leads is leads):
                if is_auxiliary(child):
                    if group and child.token and child.token.id in group.auxiliaries:
                        yield [group.auxiliaries[child.token.id]], True
                elif child.has("VerbForm", "Inf") and not child.child("mark", "conj"):
                    yield from self._parts(child, agreement)
                elif words := self.phrase(child, agreement):
                    weak = child.deprel == "expl" or (child.personal and child.deprel != "nsubj")
                    yield words, weak and not child.children
            if leads:
                yield from (([word], True) for word in (group.new if group else ()))
                yield [group.verb if group else self.inflected(verb, {})], False

    def _second(self, parts: list[tuple[list[Word], bool]]) -> list[Word]:
        order = {form: rank for rank, form in enumerate(self.clitics or ())}
        cluster: dict[str, Word] = {}  # two verbs share one reflexive
        stressed = []
        for words, weak in parts:
            if weak and words[0].text in order:
                cluster.setdefault(words[0].text, words[0])
            elif weak and order and not _tells_tense(words[0]):  # the list may lack it
                return self._in_story_order(parts)
            else:
                stressed.append(words)
        first, *rest = stressed
        if cluster and COMMA in first:
            raise UnsayableError
        clitics = [cluster[form] for form in sorted(cluster, key=order.__getitem__)]
        return [*first, *clitics, *(word for words in rest for word in words)]

    def _in_story_order(self, parts: list[tuple[list[Word], bool]]) -> list[Word]:
        """Where nothing is known of unstressed words, each needs the very words that came before it."""
        said: list[Word] = []
        for words, weak in parts:
            said += words
            if weak and any(not word.token or word.token.id != place for place, word in enumerate(said, 1)):
                raise UnsayableError
        return said

    def head(self, node: Node, feats: Features) -> list[Word]:
        if node.deprel == "expl" or node.lemma.isdecimal():
            return [Word(node.token.form if node.original and node.token else node.lemma, node.token)]
        word = self.inflected(node, feats)
        if (
            node.token
            and node.upos in NOUNS
            and not node.original
            and is_guessed(node.token, self.morphology)
        ):
            bare = node.deprel != "nsubj" and not node.child("case")
            if bare and "Case" in feats:
                raise UnsayableError  # only a guess tells the case of the noun that it replaces
        if node.personal and node.deprel != "nsubj":
            # UD features seldom tell a pronoun's stressed form, or that after a preposition, from the rest.
            preposition = node.child("case")
            governed = preposition is not None and preposition.token is None
            if not node.token or word.text != node.token.form or governed:
                raise UnsayableError
        return [word]

    def _as_neighbours(self, words: list[Word]) -> list[Word]:
        """Some words change with the next one, or are written together with it."""
        said = words[-1:]
        for word, following in reversed(list(pairwise(words))):
            own, next_ = word.token, following.token
            as_told = own and next_ and next_.id == own.id + 1 and following.text == next_.form
            if own and next_ and own.start == next_.start:
                raise UnsayableError  # the parts of a fused word
            if own and next_ and as_told and own.end == next_.start:
                said[-1] = said[-1]._replace(text=word.text + said[-1].text)
            else:
                said.append(word if as_told or following is COMMA else self._before(word, following.text))
        return said[::-1]

    def _before(self, word: Word, following: str) -> Word:
        if word.text.endswith("'"):
            raise UnsayableError
        varying = [each for each in self.morphology.readings(word.text) if BEFORE in each.feats]
        if not varying or (word.token and word.token.upos != varying[0].upos):
            return word
        lemma, upos, feats = varying[0]
        form = self.morphology.inflect(lemma, upos, {**feats, BEFORE: following[0].lower()})
        if form is None:
            raise UnsayableError
        return word._replace(text=form)


def _agreed_in_story(subject: Node, root: Node) -> bool:
    """Whether the story's verb bears the subject's number out. One member of a list has no such witness."""
    listed = subject.token is not None and subject.token.deprel == "conj"
    number = "Plur" if subject.child("conj") else subject.feats.get("Number", "")
    return not listed and ("Number" not in root.feats or root.has("Number", number))


def _tells_tense(word: Word) -> bool:
    return word.token is not None and word.token.feats.get("Tense") in ("Past", "Fut")
