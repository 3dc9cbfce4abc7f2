"""What a sentence claims, apart from its wording; and which claims the rest of the story spoils."""

from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple

from engine.analysis.clauses import Clause
from engine.analysis.story import Story
from engine.grammar import Grammar
from engine.ranking.search import Chain
from engine.results import Label
from engine.transforms.step import Trait
from engine.tree import FIXED, NOUNS, Node

_FARTHEST = 40  # clauses that may undo an earlier one; a longer story would cost the square of its length
CONTENT = NOUNS | {"VERB", "ADJ", "ADV", FIXED}


class Claim(NamedTuple):
    subject: str
    words: frozenset[str]
    affirmed: bool

    @property
    def denied(self) -> "Claim":
        return self._replace(affirmed=not self.affirmed)


class Candidate(NamedTuple):
    chain: Chain
    clause: Clause
    claim: Claim


def claim_of(root: Node, grammar: Grammar) -> Claim:
    """Entities stand for their mentions, and "is dry" is "is not wet"."""
    words, affirmed = set(), not root.negated
    subject = root.child("nsubj") if not root.has("Voice", "Pass") else None
    for node in root.walk():
        if node.upos == FIXED:
            words |= set() if node.is_a("time") and not node.token else set(node.lemma.split())
        elif node.deprel == "xcomp" and node.upos == "ADJ":
            lines = grammar.knowledge.adjectives.get(node.lemma, ())
            name = min([node.lemma, *(lines[0].antonyms[:1] if lines else ())])
            words.add(name)
            affirmed ^= name != node.lemma
        elif node is not subject and (
            node.upos in CONTENT or node.personal or node.deprel in ("nummod", "mark")
        ):
            words.add(_name(node))
    return Claim(_name(subject) if subject else "", frozenset(words), affirmed)


def _name(node: Node) -> str:
    """A noun that took another's place keeps that one's referent, but does not name it."""
    replaced = node.upos == "NOUN" and node.token is not None and not node.original
    return node.lemma if replaced else node.referent or node.lemma


def unspoilt(candidates: Sequence[Candidate], story: Story) -> list[Candidate]:
    """Without what a later clause undoes, and without the red herrings that the story bears out."""
    latest: dict[Claim, int] = {}
    for chain, clause, claim in candidates:
        if chain.is_true and Trait.RULED_OUT not in chain.traits:
            latest[claim] = max(latest.get(claim, -1), _position(clause))
    return [
        each
        for each in candidates
        if not _is_undone(each, latest, story)
        and not ((herring := _herring(each)) and _may_be_true(herring, latest, story))
    ]


def _herring(candidate: Candidate) -> Candidate | None:
    """The sentence itself if it is meant as untrue, or the untrue one that it denies."""
    chain, clause, claim = candidate
    if not chain.is_true:
        return candidate
    if Trait.RULED_OUT in chain.traits:
        return Candidate(
            chain._replace(steps=chain.steps[:-1], label=Label.CONTRADICTION), clause, claim.denied
        )
    return None


def _position(clause: Clause) -> int:
    return max(clause.root.start, clause.parent or 0) if not clause.finite else clause.root.start


def _is_undone(candidate: Candidate, latest: dict[Claim, int], story: Story) -> bool:
    """A denial of what was undone is no surer than the claim, so it goes too."""
    chain, clause, claim = candidate
    passing = next((step for step in chain.steps if Trait.PASSING in step.traits), None)
    if passing is None:
        return False
    if latest.get(claim.denied if chain.is_true else claim, -1) >= _position(clause):
        return True
    if Trait.BACKGROUND in chain.traits:
        return False
    following = (each for each in story.clauses if each.asserted and _position(each) > _position(clause))
    later = list(islice(following, _FARTHEST))
    if any(_takes_back(each, clause, story) for each in later):
        return True
    # Whatever is done with a thing later may end the state that it was left in.
    things = {
        each.referent for each in passing.root.children if each.referent and not each.is_a("person", "place")
    }
    touched = (phrase.referent for each in later for phrase in each.root.all("nsubj", "obj"))
    return not passing.root.has("Tense", "Pres") and not things.isdisjoint(touched)


def _takes_back(later: Clause, clause: Clause, story: Story) -> bool:
    """As in "bought a coat, but it shrank" and "married Joe and divorced him"."""
    others = {each.referent for each in clause.root.all("obj", "obl")} - {""}
    if any(
        each.kind == "contrast" and each.first is clause and each.second is later for each in story.relations
    ):
        return any(each.referent in others for each in later.root.all("nsubj", "obj"))
    doers = [[each.referent for each in one.root.all("nsubj")] for one in (clause, later)]
    again = doers[0] == doers[1]
    objects = {each.referent for each in clause.root.all("obj")} - {""}
    return again and any(each.referent in objects for each in later.root.all("obj"))


def _may_be_true(candidate: Candidate, true: dict[Claim, int], story: Story) -> bool:
    chain, clause, claim = candidate
    if chain.root.child("advcl"):
        return False
    if len(chain.steps) > 1 and chain.steps[-1].label is not Label.ENTAILMENT:
        before = {node.lemma for node in chain.steps[-2].root.walk()}
        brought = [node for node in chain.root.walk() if node.upos in CONTENT and node.lemma not in before]
        # Exchanged people are the story's on purpose. Any other of its words may tell this very thing.
        if brought and all(node.lemma in story.lemmas and not node.original for node in brought):
            return True
    if chain.label is not Label.NEUTRAL:
        return claim in true
    # Whoever "punished Tom for lying" punished Tom, but whoever "wanted to punish Tom" need not have.
    part = claim.affirmed and clause.asserted
    return claim.denied in true or any(
        (each.subject, each.affirmed) == (claim.subject, claim.affirmed)
        and (each.words == claim.words or (part and each.words > claim.words))
        for each in true
    )
