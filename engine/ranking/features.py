"""What the ranker sees of a chain: its steps, its clause, its sentence's shape, and the language model."""

from collections.abc import Iterator
from heapq import nlargest
from itertools import pairwise

from engine.analysis.anaphora import HERO, UNKNOWN, is_anaphor
from engine.analysis.story import Story
from engine.analysis.valency import may_be_impersonal
from engine.knowledge.entries import OFF_STYLE
from engine.ranking.language_model import LanguageModel, tokenise
from engine.ranking.search import Chain
from engine.transforms.step import Context, Step, Trait
from engine.tree import FIXED, Node
from engine.words import Fluency

_CONTENT = frozenset({"NOUN", "VERB", "ADJ", "ADV"})

Feature = tuple[str, float]


class Outline:
    """What the features of every clause need of the whole story."""

    def __init__(self, story: Story, text: str) -> None:
        tokens = tokenise(text)
        self.words, self.pairs = set(tokens), set(pairwise(tokens))
        self.last_verbs = nlargest(4, (each.root.start for each in story.clauses))


class Features:
    """For the chains of one clause. Values are scaled to lie mostly between -1 and 1."""

    def __init__(self, context: Context, fluency: Fluency, model: LanguageModel, outline: Outline) -> None:
        self._context, self._fluency, self._model, self._outline = context, fluency, model, outline
        self._told = fluency.score(context.clause.text)
        self._of_clause = list(self._clause())

    def of(self, chain: Chain) -> tuple[Feature, ...]:
        # What spoils a copy of the clause may not touch a sentence that only takes a name from it.
        way = "new" if chain.fact or not chain.root.original else "kept"
        tokens = tokenise(chain.text)
        shape = [(name, 1.0) for name in self._shape(chain.root)]
        sentence, kind = [*self._sentence(chain.text, tokens), *shape], _major(chain)[-1].kind
        return (
            ("bias", 1.0),
            *((name, 1.0) for name in _steps(chain)),
            *((f"word={each}", 1.0) for each in tokens[:-1] if each not in self._outline.words),
            *self._of_clause,
            *sentence,
            *((f"{way}&{name}", value) for name, value in (*self._of_clause, *sentence)),
            *((f"{kind}&{name}", value) for name, value in sentence),
        )

    def _clause(self) -> Iterator[Feature]:
        clause, story = self._context.clause, self._context.story
        yield from ((f"doubt={name}", 1.0) for name in clause.doubts)
        yield f"link={clause.link}", 1.0
        yield f"marker={clause.marker}", 1.0
        yield f"tense={clause.root.feats.get('Tense')}-{clause.root.feats.get('Aspect')}", 1.0
        yield "sentence-length", min(story.lengths[clause.sentence], 60) / 20 - 1
        yield "story-length", min(sum(story.lengths), 120) / 40 - 1
        yield "later-clauses", sum(start > clause.root.start for start in self._outline.last_verbs) / 2
        yield "lost-words", min(max(len(clause.tokens) - clause.root.size() - 1, 0), 6) / 3

    def _sentence(self, text: str, tokens: list[str]) -> Iterator[Feature]:
        fluency = self._fluency.score(text)
        yield "fluency", max(fluency + 2.5, -2)
        yield "fluency-gain", max(min(fluency - self._told, 2), -2)
        yield f"words={min(len(tokens) - 1, 3) if len(tokens) < 5 else 'more'}", 1.0
        yield "words", min(len(tokens), 20) / 6 - 1
        new = sum(token not in self._outline.words for token in tokens[:-1])
        yield f"new-words={min(new, 3)}", 1.0
        yield "new-share", new / len(tokens)
        # A join that neither the story nor the model's text has is often a wrong one.
        unseen = [each for each in self._model.unseen_pairs(tokens) if each not in self._outline.pairs]
        yield "unseen-pairs", min(len(unseen), 4) / 2

    def _shape(self, root: Node) -> set[str]:
        grammar, scope = self._context.grammar, self._context.words.scope
        signs = {"negated"} if root.negated else set()
        if root.lemma == grammar.words.copula and all(each.leads or each.personal for each in root.children):
            signs.add("bare-copula")
        if root.has("Voice", "Pass"):
            signs.add("passive")
        if all(each.deprel in ("nsubj", "expl") or each.personal for each in root.children):
            signs.add("bare-verb")
        for node in root.walk():
            if _leans_on_story(node):
                signs.add(
                    "unknown-subject"
                    if node.silent
                    else "loose-pronoun"
                    if node.antecedent
                    else "unknown-pronoun"
                )
            elif node.referent.startswith(HERO):
                signs.add("unnamed-person")
            elif node.lemma in scope.deictic:
                signs.add("deictic-subject" if node.deprel == "nsubj" else "deictic")
            elif node.lemma == grammar.words.someone:
                signs.add("somebody")
            elif node.upos == FIXED:
                signs |= {"copied-clause"} if node.deprel in ("ccomp", "acl") else set()
            elif node.deprel == "nmod" and node.token and node.child("case"):  # it may really be the verb's
                signs.add("phrase-on-noun")
            elif node.sense and node.sense.flags & OFF_STYLE:
                signs.add("informal-word")
            elif node.upos in _CONTENT and node.original and node.token:
                if not grammar.morphology.readings(node.token.form):
                    signs.add("unknown-word")
                elif node.upos == "NOUN" and not node.classes:
                    signs.add("unlisted-noun")
                elif node.upos == "ADV" or node.has("VerbForm", "Inf"):
                    signs.add("adverb" if node.upos == "ADV" else "infinitive")
            elif node.upos == "PROPN" and not node.entity:
                signs.add("unknown-name")
        return signs


def _major(chain: Chain) -> list[Step]:
    return [step for step in chain.steps if Trait.MINOR not in step.traits] or [chain.steps[-1]]


def _steps(chain: Chain) -> Iterator[str]:
    major = _major(chain)
    yield f"label={chain.label}"
    yield f"last={major[-1].kind}/{chain.label}"
    yield f"major-steps={min(len(major), 3)}"
    for step in chain.steps:
        yield f"step={step.kind}"
        if step.detail:
            yield f"step={step.name}"
        if result := step.detail.partition(">")[2]:
            yield f"gives={result}"
            yield f"gives={result}/{chain.label}"
            yield f"gives={step.kind}:{result.removeprefix('not_').partition('_')[0]}"
        for name in step.features:
            yield name
            yield f"{step.kind}/{name}"


def _leans_on_story(node: Node) -> bool:
    """A pronoun, unless the hypothesis itself names what it stands for."""
    if not is_anaphor(node) or may_be_impersonal(node):
        return False
    return node.referent in ("", UNKNOWN) or (node.antecedent is not None and "Poss" not in node.feats)
