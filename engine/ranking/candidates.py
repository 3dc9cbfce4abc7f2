"""From the chains of a story's clauses to its hypotheses, each with its scores and facts."""

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

from engine.analysis.story import Story
from engine.knowledge.extra import NamedFrames
from engine.ranking.claims import Candidate, claim_of, unspoilt
from engine.ranking.features import Features, Outline
from engine.ranking.language_model import tokenise
from engine.ranking.search import Chain, Search, beam_for
from engine.results import Hypothesis, Label, Phenomenon
from engine.transforms.frames import taught, verbs_of
from engine.transforms.step import Context, Trait

if TYPE_CHECKING:
    from engine.loading import Pack

# What a question is worth, by the thought that it takes.
_INFERENCE, _WORD_SWAP, _COPY = 1.0, 0.3, 0.05
_BACKGROUND = 0.6  # a factor, where it would fit any story with such a person or thing in it
_STEM, _SHORTEST_WORD = 5, 4  # letters


def hypotheses(story: Story, text: str, pack: "Pack", extra: NamedFrames) -> list[Hypothesis]:
    """All that can be said of a story, best first. Extra frames only add to it."""
    words, places = tokenise(text), {id(clause): index for index, clause in enumerate(story.clauses)}
    said = (
        _hypothesis(each, places[id(each.clause)], story, words)
        for each in candidates(story, text, pack, extra)
    )
    return sorted(said, key=lambda each: (-each.score * each.interest, -each.score, each.text))


def candidates(story: Story, text: str, pack: "Pack", extra: NamedFrames) -> list[Candidate]:
    """One chain for each sentence."""
    grammar, outline, beam = pack.grammar, Outline(story, text), beam_for(story)
    own: list[Candidate] = []
    added: list[Candidate] = []
    for clause in story.clauses:
        context = Context(clause, story, grammar)
        features = Features(context, pack.fluency, pack.word_model, outline)

        def scored(chain: Chain, features: Features = features) -> Chain:
            seen = features.of(chain)
            return chain._replace(features=seen, scores=pack.ranker.scores(seen))

        own += _candidates(Search(context, scored).chains(beam), context)
        if any(verb in extra for verb in verbs_of(clause.root, grammar)):
            added += _candidates(Search(context, scored).with_rules(taught(extra)), context)
    kept = _best(unspoilt(own, story))
    if added:  # they may be spoilt by the pack's sentences, but spoil none
        names = {id(each.chain) for each in added}
        new = _best(each for each in unspoilt([*own, *added], story) if id(each.chain) in names)
        # What the pack only guesses at, an extra rule may know.
        sure = {text: each for text, each in kept.items() if each.chain.label is not Label.NEUTRAL}
        kept = kept | new | sure
    return list(kept.values())


def _candidates(chains: Iterable[Chain], context: Context) -> Iterator[Candidate]:
    return (Candidate(chain, context.clause, claim_of(chain.root, context.grammar)) for chain in chains)


def _best(found: Iterable[Candidate]) -> dict[str, Candidate]:
    best: dict[str, Candidate] = {}
    for each in found:
        rival = best.get(each.chain.text)
        if rival is None or _precedence(each.chain) > _precedence(rival.chain):
            best[each.chain.text] = each
    return best


def _precedence(chain: Chain) -> tuple[bool, bool, float]:
    return chain.is_true, chain.label is Label.CONTRADICTION, chain.scores.sound


def _hypothesis(candidate: Candidate, place: int, story: Story, words: list[str]) -> Hypothesis:
    chain, clause, claim = candidate
    _, inference, copy = chain.scores
    interest = inference * _INFERENCE + (1 - inference) * (copy * _COPY + (1 - copy) * _WORD_SWAP)
    tokens, background = tokenise(chain.text), Trait.BACKGROUND in chain.traits
    interest *= 0 if _is_whole_story(tokens, words) else _BACKGROUND if background else 1
    # Each member of a list is a fact of its own.
    member = not chain.fact and Trait.RESHAPES in chain.traits and chain.root.original
    claimed = " ".join(sorted(claim.words))
    facts = (f"{place}:{claimed if member else chain.fact}", f"{claim.subject} {claimed}".rstrip())
    return Hypothesis(
        text=chain.text,
        intended=chain.label,
        signature=tuple(step.name for step in chain.steps),
        kind=_kind(chain),
        ancestor=chain.steps[-1].source or clause.text,
        steps=tuple(sentence.text for sentence in chain.sentences),
        links=chain.sentences[-1].links,
        score=round(max(chain.scores.sound, 1e-4), 4),
        interest=round(interest, 4),
        facts=(*facts, *(f"{place}+{stem}" for stem in _brought(chain, words))),
        on_point=clause.root.start in story.point and not background,
        filler=Trait.FILLER in chain.traits,
        phenomena=_phenomena(chain),
    )


def _brought(chain: Chain, told: list[str]) -> list[str]:
    """The stems that a rule put in. "Used an oven" and "turned the oven on" ask the same."""
    own = (
        each
        for each in chain.root.children
        if not each.token and each.deprel != "nsubj" and not each.is_a("time")
    )
    last = (each.lemma.split()[-1] for each in own if each.lemma)
    return [word[:_STEM] for word in last if len(word) >= _SHORTEST_WORD and word not in told]


def _is_whole_story(tokens: list[str], told: list[str]) -> bool:
    if len(told) > 2 * len(tokens):  # a long story is not sorted for each of its hypotheses
        return False
    sentence, story = (sorted(word for word in words if word != ",") for words in (tokens, told))
    return sentence == story


def _phenomena(chain: Chain) -> tuple[str, ...]:
    """Nearly every chain cuts a clause out or shortens it, so syntax is named only where it is all."""
    named = (step.phenomenon for step in chain.steps if step.phenomenon not in (None, Phenomenon.SYNTAX))
    return tuple(dict.fromkeys(map(str, named))) or (str(Phenomenon.SYNTAX),)


def _kind(chain: Chain) -> str:
    """The step that made it a red herring, or else the last one that matters."""
    if not chain.is_true:
        return next(step.kind for step in chain.steps if step.label is not Label.ENTAILMENT)
    return ([step for step in chain.steps if Trait.MINOR not in step.traits] or chain.steps)[-1].kind
