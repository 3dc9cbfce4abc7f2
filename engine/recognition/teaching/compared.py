"""A compared pair as plain values: what a taught rule may look at, and what a lesson shows."""

from collections.abc import Callable
from typing import NamedTuple

from engine.recognition.comparison import Comparison
from engine.recognition.predicates import KINDS
from engine.recognition.reading import Word
from engine.recognition.relations import Relation
from engine.recognition.sides import BORNE_OUT, Side

CLASSES: dict[str, Callable[[Side, Word], object]] = {
    **KINDS,
    "pronouns": lambda side, word: word.upos == "PRON",
    "prepositions": lambda side, word: word.upos == "ADP",
    "conjunctions": lambda side, word: word.upos in ("CCONJ", "SCONJ"),
    "quantifiers": lambda side, word: word.lemma in side.lexicon.words.scope.quantifiers,
    "negations": lambda side, word: word.negative,
}
LINKS = {
    "synonyms": (Relation.SYNONYM,),
    "wider": (Relation.WIDER, Relation.IMPLIED),
    "narrower": (Relation.NARROWER, Relation.IMPLYING),
    "opposites": (Relation.OPPOSITE,),
    "sisters": (Relation.SISTER,),
}
_LINK_OF = {relation: name for name, relations in LINKS.items() for relation in relations}


class Seen(NamedTuple):
    """A word. Its part of speech and relation are those of Universal Dependencies, and empty with no pack."""

    form: str
    lemma: str
    upos: str
    deprel: str
    head: str  # the form of the word that it depends on
    classes: tuple[str, ...]  # of `CLASSES`
    own: bool  # the other side does not bear it out


class Related(NamedTuple):
    told: str  # the two lemmas
    claimed: str
    kind: str  # of `LINKS`: what the hypothesis's word is to the text's


class Compared(NamedTuple):
    """It holds no model, so it can be pickled, and kept for as long as the pack and the model stay."""

    text: tuple[Seen, ...]  # without punctuation
    hypothesis: tuple[Seen, ...]
    links: tuple[Related, ...]
    negated: tuple[bool, bool]  # the text, the hypothesis
    values: dict[str, float]  # of the shipped predicates
    scores: dict[str, float]  # each decision's log-odds, before any taught rule


def compared(pair: Comparison, values: dict[str, float], scores: dict[str, float]) -> Compared:
    text, hypothesis = pair.text, pair.hypothesis
    links = []
    for told, claimed, relation in pair.matched:
        if text.falling(told) and hypothesis.falling(claimed):
            relation = relation.converse  # as the dictionary has it: to a player, a fish is always wider
        if relation in _LINK_OF:
            links.append(Related(text.words[told].lemma, hypothesis.words[claimed].lemma, _LINK_OF[relation]))
    negated = bool(text.negated), bool(hypothesis.negated)
    return Compared(_seen(text, hypothesis), _seen(hypothesis, text), tuple(links), negated, values, scores)


def _seen(side: Side, other: Side) -> tuple[Seen, ...]:
    content, own = set(side.content), set(side.own)

    def is_own(place: int, word: Word) -> bool:
        if place in content:
            return place in own
        match = side.matches.get(place)
        return word.lemma not in other.lemmas and not (match and match.relation in BORNE_OUT)

    return tuple(
        Seen(
            word.form,
            word.lemma,
            word.upos,
            word.deprel,
            side.words[word.head].form if word.head >= 0 else "",
            tuple(name for name, has in CLASSES.items() if has(side, word)),
            is_own(place, word),
        )
        for place, word in enumerate(side.words)
        if word.upos != "PUNCT"
    )
