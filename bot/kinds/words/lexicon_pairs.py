"""The pairs of words that the game draws from the engine's knowledge."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain, pairwise, product
from typing import TYPE_CHECKING, NamedTuple
from zlib import crc32

from bot.kinds.words.payloads import Words
from bot.models.jobs import EngineJob
from engine import Engine

if TYPE_CHECKING:
    from engine.knowledge import Knowledge, Pattern

_TANGIBLE = ("animal", "artefact", "substance", "plant", "place")  # no people: chance must insult nobody


class LexiconPairs(NamedTuple):
    """Each is in one fixed order for all players, so that its first pairs gather enough ratings."""

    synonyms: list[Words]
    related: list[Words]
    unrelated: list[Words]


@dataclass(frozen=True)
class ListLexiconPairs(EngineJob):
    def run(self, engine: Engine) -> LexiconPairs:
        return _stock(engine.pack.grammar.knowledge)


def unordered(one: str, other: str) -> Words:
    """As players see them: a lemma's particle stands apart."""
    first, second = sorted(word.replace("_", " ") for word in (one, other))
    return first, second


@lru_cache(8)
def _stock(knowledge: "Knowledge") -> LexiconPairs:
    synonyms = _scattered(_synonyms(knowledge))
    related = _scattered(_related(knowledge), but=synonyms)
    return LexiconPairs(synonyms, related, _scattered(_unrelated(knowledge), but=synonyms + related))


def _synonyms(knowledge: "Knowledge") -> Iterator[Words]:
    for lexicon in (knowledge.nouns, knowledge.adjectives, knowledge.adverbs):
        for lemma, senses in lexicon.items():
            yield from ((lemma, synonym) for sense in senses for synonym in sense.synonyms)
    for frame in dict.fromkeys(chain.from_iterable(knowledge.frames.values())):
        for relation, result, *_ in frame.rules:
            if relation == "same" and _is_bare(frame.pattern) and _is_bare(result):
                for at in (0, -1):  # aspect for aspect
                    for old, new in product(frame.pattern.aspects[at], result.aspects[at][:1]):
                        yield str(old), str(new)


def _is_bare(pattern: "Pattern") -> bool:
    """Without its idiom, its preposition or its denial, a verb means something else."""
    plain = (slot.variable and (slot.optional or not slot.preposition) for slot in pattern.slots)
    return not pattern.negated and all(plain)


def _related(knowledge: "Knowledge") -> Iterator[Words]:
    tangible = _tangible(knowledge)
    for wider, nouns in knowledge.hyponyms.items():
        sisters = [noun.lemma for noun in nouns if noun.lemma in tangible]
        yield from pairwise([wider, *sisters])
    for lemma, senses in knowledge.adjectives.items():
        yield from ((lemma, antonym) for sense in senses for antonym in sense.antonyms[:1])


def _unrelated(knowledge: "Knowledge") -> Iterator[Words]:
    realms = _tangible(knowledge)
    nouns = sorted(realms, key=lambda lemma: crc32(lemma.encode()))
    drawn = zip(nouns[::2], nouns[1::2], strict=False)
    return ((one, other) for one, other in drawn if realms[one] != realms[other])


def _tangible(knowledge: "Knowledge") -> dict[str, str]:
    """Each standard noun whose only sense is a thing or a place, with its wide class."""
    from engine.knowledge import OFF_STYLE, lineage

    return {
        lemma: realm
        for lemma, senses in knowledge.nouns.items()
        if len(senses) == 1 and not senses[0].flags & OFF_STYLE
        for realm in _TANGIBLE
        if realm in lineage(senses[0].semantic_class)
    }


def _scattered(pairs: Iterable[Words], but: Iterable[Words] = ()) -> list[Words]:
    """An order by hash changes little when the knowledge grows."""
    distinct = {unordered(*words) for words in pairs if words[0] != words[1]}.difference(but)
    return sorted(distinct, key=lambda words: (crc32(" ".join(words).encode()), words))
