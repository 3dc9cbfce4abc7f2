"""True sentences with "not", so that a player cannot take a negation for the sign of a red herring.

We got outbid on the house.  →  We did not make the highest offer.  But not: We did not offer too little.

Both rest on the pack's rules and on the ranker's trust in them, so they are made for cases alone.
"""

from collections.abc import Sequence
from dataclasses import replace
from hashlib import blake2s
from typing import TYPE_CHECKING

from engine.analysis.anaphora import is_anaphor
from engine.analysis.story import Story
from engine.grammar import Grammar
from engine.ranking.claims import Candidate
from engine.ranking.language_model import tokenise
from engine.realiser import Realised
from engine.results import HARD, Hypothesis, Label, Phenomenon
from engine.transforms.negation import negation
from engine.transforms.step import Context, Trait

if TYPE_CHECKING:
    from engine.loading import Pack

_SURE = 0.93
_LONGEST = 9  # words


def with_denial(
    found: list[Hypothesis], derived: Sequence[Candidate], story: Story, pack: "Pack"
) -> list[Hypothesis]:
    """With one more: an opposite denied. Its group has an inference denied too, if the clause gives one."""
    of_text = {each.chain.text: each for each in derived}
    sure = [each for each in found if each.intended is Label.CONTRADICTION and each.score >= _SURE]
    for opposite in sorted(sure, key=lambda each: not each.on_point):
        plain = pack.challenge.narrowing.extremes.isdisjoint(tokenise(opposite.text))
        said = _denied(of_text[opposite.text], story, pack.grammar) if plain else None
        if not said or said.text in of_text:
            continue
        of_clause = (each for each in sure if each.ancestor == opposite.ancestor)
        untrue = next((each for each in of_clause if _denies_inference(of_text[each.text])), None)
        group = blake2s(repr((said.text, opposite.ancestor)).encode(), digest_size=6).hexdigest()
        kind = f"{HARD}{Phenomenon.NEGATION}"
        true = replace(
            _grouped(opposite, group),
            text=said.text,
            intended=Label.ENTAILMENT,
            signature=(*opposite.signature, f"{kind}:opposite"),
            kind=kind,
            steps=(*opposite.steps, said.text),
            links=said.links,
        )
        return [true, *(_grouped(each, group) if each is untrue else each for each in found)]
    return found


def _grouped(one: Hypothesis, group: str) -> Hypothesis:
    phenomena = tuple(dict.fromkeys((str(Phenomenon.NEGATION), *one.phenomena)))
    return replace(one, facts=(*one.facts, group), phenomena=phenomena, group=group)


def _denied(candidate: Candidate, story: Story, grammar: Grammar) -> Realised | None:
    chain, clause, _ = candidate
    root = chain.root
    if chain.steps[-1].kind != "opposite-verb" or root.negated or root.size() > _LONGEST:
        return None
    if any(map(is_anaphor, root.all("nsubj"))):
        return None
    if root.lemma == clause.root.lemma and root.lemma != grammar.words.copula:
        return None
    step = next(negation.apply(root, Context(clause, story, grammar)), None)
    return step and grammar.realiser.sentence(step.root)


def _denies_inference(candidate: Candidate) -> bool:
    chain, last = candidate.chain, candidate.chain.steps[-1]
    inferred = "of-inference" in last.features and Trait.BACKGROUND not in chain.traits
    return last.name == "negation:added" and inferred
