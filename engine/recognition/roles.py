"""Predicates for a hypothesis that has the text's words, but in each other's places."""

from collections.abc import Iterator
from itertools import combinations

from engine.recognition.candidates import Cell, likeness
from engine.recognition.comparison import Comparison, Side
from engine.recognition.verbless import NOMINAL

_PHRASES = ("nsubj", "obj", "iobj", "obl", "advcl")
_BOUND = ("nsubj", "obj", "amod", "nummod", "nmod:poss")
_AGREEMENT = ("Person", "Number", "Gender")
_MOST_PAIRED = 25


def _clause(side: Side, place: int) -> int:
    """The word that a noun is a phrase of, or -1. A predicate such as *under the bed* is its own."""
    word = side.words[place]
    if word.deprel == "nmod" and (head := word.head) >= 0 and _is_predicate(side, head):
        return head
    if _is_predicate(side, place) and word.deprel != "advcl":
        return place if side.preposition(place) else -1
    if word.deprel == "nmod" and word.head >= 0:  # parsers often hang a verb's phrase on the noun before it
        noun = side.words[word.head]
        if noun.deprel == "obj" or (
            noun.deprel == "nsubj" and noun.head < word.head and "Case" in word.feats
        ):
            return noun.head
    return word.head if word.deprel.startswith(_PHRASES) else -1


def _is_predicate(side: Side, place: int) -> bool:
    return any(side.words[child].deprel == "cop" for child in side.children[place])


def _is_subject(side: Side, place: int) -> bool:
    return side.words[place].deprel.startswith("nsubj")


def _is_passive(side: Side, verb: int) -> bool:
    marked = any(side.words[child].deprel.endswith(":pass") for child in side.children[verb])
    return marked or side.words[verb].feats.get("Voice") == "Pass"


def _told_anyway(pair: Comparison, claimed: int) -> bool:
    """Whether the text has this very dependency, if not at the linked word."""

    def edge(side: Side, place: int) -> tuple[str, ...]:
        word = side.words[place]
        return word.lemma, word.deprel, side.words[word.head].lemma, side.preposition(place)

    lemma, wanted = pair.hypothesis.words[claimed].lemma, edge(pair.hypothesis, claimed)
    return any(
        w.lemma == lemma and edge(pair.text, place) == wanted for place, w in enumerate(pair.text.words)
    )


def _noun_pairs(pair: Comparison) -> Iterator[tuple[Cell, Cell]]:
    words = pair.hypothesis.words
    nouns = [(told, claimed) for claimed, told in pair.counterparts.items() if words[claimed].upos in NOMINAL]
    return combinations(nouns[:_MOST_PAIRED], 2)


def _subject_exchanges(pair: Comparison) -> Iterator[bool]:
    """For each clause whose subject has changed places with another phrase: whether its verb allows that."""
    text, hypothesis = pair.text, pair.hypothesis
    for both in _noun_pairs(pair):
        (a, claimed_a), (b, claimed_b) = both if _is_subject(text, both[0][0]) else both[::-1]
        old, new = _clause(text, a), _clause(hypothesis, claimed_a)
        together = min(old, new) >= 0 and (old, new) == (_clause(text, b), _clause(hypothesis, claimed_b))
        if not together or not _is_subject(text, a) or _is_subject(text, b):
            continue
        if (old, new) == (b, claimed_a):
            same = text.preposition(b) == hypothesis.preposition(claimed_a)
        else:  # another verb may be a converse, for which the exchange is right
            same = text.words[old].lemma == hypothesis.words[new].lemma
        subjects = _is_subject(hypothesis, claimed_a), _is_subject(hypothesis, claimed_b)
        if _is_passive(text, old) == _is_passive(hypothesis, new):
            exchanged = subjects == (False, True) and not _told_anyway(pair, claimed_b)
        else:  # the other voice needs the other subject
            exchanged = subjects == (True, False) and (
                (text.words[b].deprel == "obj") != (hypothesis.words[claimed_b].deprel == "obj")
            )
            same = likeness(text.words[old].lemma, hypothesis.words[new].lemma) > 0.6  # a participle
        if same and exchanged:
            yield (text.words[old].lemma, text.preposition(b)) in pair.lexicon.mutual


def _others_exchanged(pair: Comparison) -> bool:
    """*From Paris to London*, or *the black dog and the white cat*, turned round."""
    text, hypothesis = pair.text, pair.hypothesis
    told = pair.counterparts
    moves: dict[tuple[object, object], int] = {}
    for claimed, place in told.items():
        word = hypothesis.words[claimed]
        if (old := text.preposition(place)) and (new := hypothesis.preposition(claimed)):
            moves[old, new] = claimed
        if word.head in told and word.deprel in _BOUND and word.deprel == text.words[place].deprel:
            moves[(text.words[place].head, word.deprel), (told[word.head], word.deprel)] = claimed
    return any(
        old != new and (new, old) in moves and not _told_anyway(pair, claimed)
        for (old, new), claimed in moves.items()
    )


def roles_exchanged(pair: Comparison) -> bool:
    return False in _subject_exchanges(pair) or _others_exchanged(pair)


def exchanged_around_mutual_verb(pair: Comparison) -> bool:
    """Whoever meets someone is also met."""
    return any(verb in pair.text.lemmas for verb, _ in pair.lexicon.mutual) and True in _subject_exchanges(
        pair
    )


def other_person(pair: Comparison) -> bool:
    """The same pronoun, or the same verb with no spoken subject, in another person, number or gender."""

    def stands_for_someone(side: Side, place: int) -> bool:
        word = side.words[place]
        if word.upos == "PRON":
            return word.feats.get("PronType") == "Prs"
        spoken = any(_is_subject(side, child) for child in side.children[place])
        return word.upos == "VERB" and word.deprel == "root" and not spoken

    for told, claimed in pair.agreed:
        old, new = pair.text.words[told].feats, pair.hypothesis.words[claimed].feats
        shared = (name for name in _AGREEMENT if name in old and name in new)
        differs = any(set(old[name].split(",")).isdisjoint(new[name].split(",")) for name in shared)
        if differs and stands_for_someone(pair.text, told) and stands_for_someone(pair.hypothesis, claimed):
            return True
    return False


RULES = (roles_exchanged, exchanged_around_mutual_verb, other_person)
