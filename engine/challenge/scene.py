"""What every phenomenon takes and gives."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property
from typing import NamedTuple, TypeVar
from zlib import crc32

from engine.analysis.anaphora import is_anaphor
from engine.analysis.clauses import Clause
from engine.analysis.phrases import Role, is_time, role
from engine.analysis.story import Story
from engine.analysis.typed.edits import Edit
from engine.challenge.splicing import spliced
from engine.challenge.words import ChallengeWords
from engine.grammar import Grammar
from engine.knowledge.frames import Verb
from engine.ranking.language_model import LanguageModel, tokenise
from engine.results import Label
from engine.transforms.anaphora import resolved
from engine.transforms.editing import new_clause, tidied
from engine.transforms.step import Context
from engine.transforms.trim import spare_phrases
from engine.tree import FIXED, NOUNS, Node, span

T = TypeVar("T")

_LONGEST = 12  # words of a clause; a question should be hard for its logic, not its length
_LONGEST_DEED = 10
_HARMLESS = frozenset({"no-frame"})
_COPIED_SAFELY = _HARMLESS | {"odd-particle", "copied-phrase"}
_JOINING = frozenset({"CCONJ", "SCONJ"})


class Side(NamedTuple):
    hypothesis: Node
    label: Label
    edit: Edit | None = None  # of the story


class Contrast(NamedTuple):
    """The first side always has the story itself for its premise."""

    detail: str
    first: Side
    second: Side
    playable: bool = True  # not if only the edit shows the phenomenon, or it reads like an exercise
    tricky: bool = False


def two_claims(
    detail: str, true: Node | None, untrue: Node | None, label: Label, playable: bool = True
) -> Iterator[Contrast]:
    """Two hypotheses for the story."""
    if true and untrue:
        yield Contrast(detail, Side(true, Label.ENTAILMENT), Side(untrue, label), playable)


def two_stories(
    detail: str,
    hypothesis: Node | None,
    label: Label | None,
    edit: Edit | None,
    edited: Label | None,
    playable: bool = True,
) -> Iterator[Contrast]:
    """One hypothesis, which follows from either the story or its edit."""
    if hypothesis and edit and label and edited and [label, edited].count(Label.ENTAILMENT) == 1:
        yield Contrast(detail, Side(hypothesis, label), Side(hypothesis, edited, edit), playable)


def tricky(contrasts: Iterable[Contrast], given: bool = True) -> Iterator[Contrast]:
    """Marks those in which shared words or a negation point to the wrong label. A set takes them first."""
    return (each._replace(tricky=given) for each in contrasts)


class Scene(Context):
    """A clause, with the means to edit it where it stands."""

    def __init__(
        self,
        clause: Clause,
        story: Story,
        grammar: Grammar,
        text: str,
        own: ChallengeWords,
        model: LanguageModel,
        for_play: bool,
    ) -> None:
        """With `for_play`, a phenomenon need not build the contrasts that are not playable."""
        super().__init__(clause, story, grammar)
        self.root, self.text, self.own, self.model = clause.root, text, own, model
        self.verb, self.for_play = grammar.verb(clause.root), for_play
        # Nothing is told later that an edit could leave hanging.
        self.last = clause.sentence == len(story.lengths) - 1
        self.alone = len(story.lengths) == 1 and sum(each.finite for each in story.clauses) == 1

    @cached_property
    def stated(self) -> bool:
        """A plain, asserted, literal clause that lost nothing when it was cut out."""
        return self.is_free and self.is_whole(self.clause)

    @cached_property
    def is_free(self) -> bool:
        """Asserted, and not narrowed by another clause."""
        clause, subject = self.clause, self.root.child("nsubj")
        if not clause.asserted or not clause.plain or self.below("advcl", "acl", "csubj", "result"):
            return False
        following = self.text[span(self.root)[1] :][:20].lstrip(", ").partition(" ")[0]
        if following in self.words.conjunctions.complement and not self.root.child("ccomp"):
            return False  # the parser hung its that-clause elsewhere
        # A subject that is left out of a list of clauses may stand at its end.
        known = not (clause.link == "conj" and subject and subject.silent and not subject.referent)
        return known and clause.link != "acl"

    @cached_property
    def deed(self) -> Node | None:
        """The clause as somebody's finished act, without its when or how, to go inside another sentence."""
        clause, root = self.clause, resolved(self.root, self.grammar)
        if not self.is_intact(clause) or clause.quoted or not is_done(root) or not root.upward:
            return None
        doer = root.child("nsubj")
        if not doer or root.child("xcomp", "ccomp", "advcl") or self.below("ccomp", "acl"):
            return None
        if not (doer.has("Person", "1") or (doer.upos in NOUNS and doer.is_a("animate"))):
            return None
        times = [each for each in root.children if each.upos in NOUNS and is_time(each, self.grammar)]
        if any(each.child("nummod") or not self.is_simple(each) for each in times):
            return None  # what went on for a time is not one act
        spare = [each for each in spare_phrases(root, self) if each.upos == "ADV" or each in times]
        root = tidied(root.without(*spare))
        counts = [each for each in root.walk() if each.deprel == "nummod"]
        plain = self.is_simple(root, but=counts) and not self.leans(root) and not root.child("advmod")
        return root if plain and root.size() <= _LONGEST_DEED else None

    def of(self, clause: Clause) -> "Scene":
        own = clause is self.clause
        return (
            self
            if own
            else Scene(clause, self.story, self.grammar, self.text, self.own, self.model, self.for_play)
        )

    def is_intact(self, clause: Clause) -> bool:
        """Asserted and literal, and safe to repeat in its own words even if its verb's use is not known."""
        copied = "copied-phrase" in clause.doubts and any(
            each.antecedent for each in clause.root.all("obj", "iobj")
        )
        safe = _COPIED_SAFELY.issuperset(clause.doubts) and not copied
        return safe and clause.asserted and clause.finite and not clause.figurative and clause.link != "acl"

    def is_whole(self, clause: Clause, but: Node | None = None) -> bool:
        root = clause.root
        if not clause.finite or clause.figurative or not _HARMLESS.issuperset(clause.doubts):
            return False
        if (
            root.without(root.child("ccomp")).size() > _LONGEST
            or not root.has("Mood", "Ind")
            or root.without(but).child("advcl", "acl")
        ):
            return False
        kept = [range(node.token.start, node.token.end) for node in root.walk() if node.token]
        adverbs = self.knowledge.adverbs
        return all(
            any(token.start in stretch for stretch in kept)
            or token.upos in _JOINING
            or token.lemma == clause.marker
            or token.lemma in self.words.scope.hearsay
            or any(line.flags & {"link", "hedge"} for line in adverbs.get(token.lemma, ()))
            for token in clause.tokens
        )

    def is_simple(self, root: Node, but: Iterable[Node | None] = ()) -> bool:
        """No word but these takes scope, or needs the clause to stay affirmed or negated."""
        scope, spared = self.words.scope, set(map(id, but))
        tied = scope.quantifiers | scope.downward | scope.need_negation | scope.polar | scope.privative
        tied |= scope.together | scope.so_much | self.own.comparison.than
        return not any(
            node.lemma in tied
            or node.deprel in ("nummod", "conj", "ccomp", "acl")
            or node.feats.get("PronType") in ("Neg", "Ind", "Tot", "Int")
            or node.feats.get("Degree") in ("Cmp", "Sup")
            or (node.upos == FIXED and node.deprel != "obl")
            for node in root.walk()
            if id(node) not in spared
        ) and all(
            id(each) in spared or role(each, root, self.grammar) is not Role.OPERATOR
            for each in root.children
        )

    def is_ambiguous(self, clause: Clause) -> bool:
        """Whether a pronoun of it agrees with another noun than the one that it was taken for."""
        shared = clause.link == "conj" and clause.root.child("nsubj")
        pronouns = [
            node
            for node in clause.root.walk()
            if is_anaphor(node) and node.antecedent and not (node is shared and node.silent)
        ]
        present = {node.referent for node in clause.root.walk() if not is_anaphor(node)}
        return any(
            noun.upos in NOUNS
            and noun.deprel not in ("flat", "compound", "xcomp")
            and noun.referent not in (pronoun.referent, *present)
            and self.grammar.may_stand_for(pronoun, noun)
            for pronoun in pronouns
            for place in (clause.sentence - 1, clause.sentence)
            for earlier in self.story.sentences.get(place, ())
            if earlier.root.start < clause.root.start
            for noun in earlier.root.walk()
        )

    def leans(self, root: Node) -> bool:
        """Whether it has a word such as "there" or "that", which means little out of its context."""
        deictic = self.words.scope.deictic
        return any(each.lemma in deictic and each.deprel != "det" for each in root.walk())

    def edit(self, new: Node | None) -> Edit | None:
        """What turns the story's clause into this one."""
        free = self.last and all(
            each.link == "ccomp" for each in self.sentence if each.finite and each is not self.clause
        )
        return spliced(self.text, self.root, new, self.grammar.realiser) if new and free else None

    def with_verb(self, verb: Verb, negated: bool) -> Node:
        new = new_clause(verb, self.root, self.grammar, negated)
        phrases = self.root.without(self.root.child("expl")).children
        return new._replace(children=(*new.children, *phrases), token=self.root.token)

    def shuffled(self, options: Iterable[T]) -> list[T]:
        """An order that differs between stories and is always the same for one."""
        seed = self.clause.text
        keyed = [(crc32(f"{index}{seed}{index}".encode()), each) for index, each in enumerate(options)]
        return [each for _, each in sorted(keyed, key=lambda pair: pair[0])]

    def fit(self, new: Node, old: Node) -> float:
        """How much better the new words suit their neighbours than the old ones did, in log10."""
        return self._fluency(new) - self._fluency(old)

    def _fluency(self, root: Node) -> float:
        said = self.grammar.realiser.sentence(root)
        words = tokenise(said.text) if said else []
        if not words:
            return float("-inf")
        return self.model.total(words) - sum(map(self.model.unigram, words))

    def below(self, *links: str) -> Sequence[Clause]:
        return [each for each in self.sentence if each.parent == self.root.start and each.link in links]


Builder = Callable[[Scene], Iterator[Contrast]]


def is_done(root: Node) -> bool:
    simple = root.has("Mood", "Ind") and root.has("Voice", "Act") and "Perfect" not in root.feats
    return simple and root.has("Tense", "Past") and root.has("Aspect", "Perf") and not root.negated


def negated(root: Node, deny: bool = True) -> Node:
    return root.with_feats(Polarity="Neg" if deny else "Pos")


def flipped(root: Node) -> Node:
    return negated(root, not root.negated)
