"""Which word of the text each word of the hypothesis answers to."""

from functools import cache
from typing import NamedTuple

from engine.pack import HOME
from engine.recognition.candidates import Candidates
from engine.recognition.decision import Decision
from engine.recognition.lexicon import Lexicon
from engine.recognition.reading import Words
from engine.recognition.relations import Relation

WEIGHTS = HOME / "en/models/aligner.json"  # learnt on English, but they name no word, and serve any language
SURE, POSSIBLE = 0.4, 0.1


class Link(NamedTuple):
    text: int  # the words' places, from 0
    hypothesis: int
    relation: Relation
    confidence: float

    @property
    def sure(self) -> bool:
        return self.confidence >= SURE


@cache
def _shipped() -> Decision:
    return Decision.model_validate_json(WEIGHTS.read_bytes())


def align(text: Words, hypothesis: Words, lexicon: Lexicon) -> list[Link]:
    """At most one link a word, in the order of the hypothesis."""
    return choose(Candidates(text, hypothesis, lexicon), _shipped())


def choose(candidates: Candidates, decision: Decision) -> list[Link]:
    chances = decision.chances(candidates.evidence()).tolist()
    offered = [
        Link(*cell, how, p) for (cell, how), p in zip(candidates.relations.items(), chances, strict=True)
    ]
    links: dict[int, Link] = {}
    told: set[int] = set()
    for link in sorted(offered, key=lambda link: -link.confidence):
        if link.confidence >= POSSIBLE and link.hypothesis not in links and link.text not in told:
            links[link.hypothesis] = link
            told.add(link.text)
    return [links[place] for place in sorted(links)]
