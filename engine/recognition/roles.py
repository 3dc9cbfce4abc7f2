"""Predicates for a hypothesis that has the text's words, but in each other's places."""

from collections.abc import Iterator
from itertools import combinations

from engine.analysis.positions import AGENT
from engine.recognition.candidates import likeness
from engine.recognition.comparison import Comparison
from engine.recognition.sides import Side

_MODIFIERS = ("amod", "nummod", "nmod:poss")
_AGREEMENT = ("Person", "Number", "Gender")
_MOST_PAIRED = 25
_PARTICIPLE = 0.6  # how alike its lemma is to its verb's


def _told_anyway(pair: Comparison, claimed: int) -> bool:
    """Whether the text has this very dependency, if not at the linked word."""

    def edge(side: Side, place: int) -> tuple[str, ...]:
        word = side.words[place]
        above = word.verb if word.verb >= 0 else word.head
        return word.lemma, side.role(place) or word.deprel, side.words[above].lemma

    lemma, wanted = pair.hypothesis.words[claimed].lemma, edge(pair.hypothesis, claimed)
    return any(
        w.lemma == lemma and edge(pair.text, place) == wanted for place, w in enumerate(pair.text.words)
    )


def _exchanges(pair: Comparison) -> Iterator[bool]:
    """For each two phrases of one verb that have each other's roles: whether the verb allows that."""
    text, hypothesis = pair.text, pair.hypothesis
    cast = [
        (told, claimed)
        for claimed, told in pair.counterparts.items()
        if text.role(told) and hypothesis.role(claimed)
    ]
    for (a, claimed_a), (b, claimed_b) in combinations(cast[:_MOST_PAIRED], 2):
        old, new = (text.role(a), text.role(b)), (hypothesis.role(claimed_b), hypothesis.role(claimed_a))
        told, claimed = text.words[a].verb, hypothesis.words[claimed_a].verb
        if (
            old != new
            or old[0] == old[1]
            or (told, claimed) != (text.words[b].verb, hypothesis.words[claimed_b].verb)
        ):
            continue
        verb = text.words[told].lemma
        # Another verb may be a converse, for which the exchange is right.
        same = AGENT not in old or likeness(verb, hypothesis.words[claimed].lemma) > _PARTICIPLE
        if same and not (_told_anyway(pair, claimed_a) and _told_anyway(pair, claimed_b)):
            partner = text.preposition(b if old[0] == AGENT else a)
            yield AGENT in old and (verb, partner) in pair.lexicon.mutual


def _modifiers_exchanged(pair: Comparison) -> bool:
    """*The black dog and the white cat*, or *the dog ran and the cat slept*, turned round."""
    text, hypothesis, told = pair.text, pair.hypothesis, pair.counterparts
    moves: dict[tuple[object, object], int] = {}
    for claimed, place in told.items():
        word = hypothesis.words[claimed]
        if (
            word.head in told
            and word.deprel in (*_MODIFIERS, "nsubj", "obj")
            and word.deprel == text.words[place].deprel
        ):
            moves[(text.words[place].head, word.deprel), (told[word.head], word.deprel)] = claimed
    return any(
        old != new and (new, old) in moves and not _told_anyway(pair, claimed)
        for (old, new), claimed in moves.items()
    )


def roles_exchanged(pair: Comparison) -> bool:
    return False in _exchanges(pair) or _modifiers_exchanged(pair)


def exchanged_around_mutual_verb(pair: Comparison) -> bool:
    """Whoever meets someone is also met."""
    return any(verb in pair.text.lemmas for verb, _ in pair.lexicon.mutual) and True in _exchanges(pair)


def other_person(pair: Comparison) -> bool:
    """The same pronoun, or the same verb with no spoken subject, in another person, number or gender."""

    def stands_for_someone(side: Side, place: int) -> bool:
        word = side.words[place]
        if word.upos == "PRON":
            return word.feats.get("PronType") == "Prs"
        spoken = any(side.words[child].deprel.startswith("nsubj") for child in side.children[place])
        return word.upos == "VERB" and word.deprel == "root" and not spoken

    for told, claimed in pair.agreed:
        old, new = pair.text.words[told].feats, pair.hypothesis.words[claimed].feats
        shared = (name for name in _AGREEMENT if name in old and name in new)
        differs = any(set(old[name].split(",")).isdisjoint(new[name].split(",")) for name in shared)
        if differs and stands_for_someone(pair.text, told) and stands_for_someone(pair.hypothesis, claimed):
            return True
    return False


RULES = (roles_exchanged, exchanged_around_mutual_verb, other_person)
