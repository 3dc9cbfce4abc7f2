"""Predicates on the two trees: negation, polarity, roles and what is asserted."""

from collections.abc import Callable, Iterator

from engine.analysis.positions import AGENT, PATIENT, RECIPIENT
from engine.recognition.comparison import Comparison
from engine.recognition.reading import Word
from engine.recognition.relations import Relation
from engine.recognition.roles import exchanged_around_mutual_verb
from engine.recognition.sides import BORNE_OUT, Side

_OBJECTS = (PATIENT, RECIPIENT)
RULES: list[Callable[[Comparison], float]] = []


def rule(function: Callable[[Comparison], float]) -> Callable[[Comparison], float]:
    RULES.append(function)
    return function


def _words(pair: Comparison) -> Iterator[tuple[Word, Word]]:
    return ((pair.text.words[told], pair.hypothesis.words[claimed]) for told, claimed in pair.agreed)


def _cast(pair: Comparison) -> list[tuple[int, int]]:
    """The links whose roles matter."""
    return [] if exchanged_around_mutual_verb(pair) else pair.agreed


def _flipped(pair: Comparison, told: int, claimed: int) -> bool:
    return (told in pair.text.negated) != (claimed in pair.hypothesis.negated)


def _negation_differs(pair: Comparison) -> bool:
    return bool(pair.text.negated) != bool(pair.hypothesis.negated)


def _edges(pair: Comparison) -> list[bool]:
    """For each dependency of the hypothesis, whether its ends are near each other in the text's tree."""
    told, kept = pair.sources, []
    for place in pair.hypothesis.content:
        head = pair.hypothesis.words[pair.hypothesis.first_conjunct(place)].head
        if place in told and head in told:
            first, second = ([told[end], *pair.text.above(told[end])][:3] for end in (place, head))
            kept.append(second[0] in first or bool(set(first[:2]) & set(second[:2])))
    return kept


@rule
def both_negated(pair: Comparison) -> bool:
    return bool(pair.text.negated and pair.hypothesis.negated)


@rule
def same_word_negated_once(pair: Comparison) -> bool:
    return any(_flipped(pair, *cell) for cell in pair.agreed)


@rule
def main_verb_negated_once(pair: Comparison) -> bool:
    words = pair.hypothesis.words
    return any(
        words[claimed].deprel == "root" and _flipped(pair, told, claimed) for told, claimed in pair.agreed
    )


@rule
def denial_not_told(pair: Comparison) -> bool:
    """The hypothesis negates a word that the text does not, whatever else a long text denies."""
    told = {claimed for told, claimed, _ in pair.matched if told in pair.text.negated}
    return bool(pair.hypothesis.negated) and not pair.hypothesis.negated & told


@rule
def denies_what_is_told(pair: Comparison) -> bool:
    """One side is negated, and the other bears out all that it denies."""
    denying = pair.text if pair.text.negated else pair.hypothesis
    return _negation_differs(pair) and not denying.own


@rule
def opposite_affirmed(pair: Comparison) -> bool:
    return any(how is Relation.OPPOSITE and not _flipped(pair, a, b) for a, b, how in pair.matched)


@rule
def opposite_negated(pair: Comparison) -> bool:
    return any(how is Relation.OPPOSITE and _flipped(pair, a, b) for a, b, how in pair.matched)


@rule
def widened_under_negation(pair: Comparison) -> bool:
    return any(how is Relation.NARROWER and pair.text.falling(told) for told, _, how in pair.matched)


@rule
def nothing_new(pair: Comparison) -> bool:
    return not pair.hypothesis.own and not _negation_differs(pair)


@rule
def nothing_lost(pair: Comparison) -> bool:
    return not pair.text.own and not _negation_differs(pair)


@rule
def roles_swapped(pair: Comparison) -> float:
    roles = [(pair.text.role(told), pair.hypothesis.role(claimed)) for told, claimed in _cast(pair)]
    return sum(any(both[side] == AGENT and both[1 - side] in _OBJECTS for both in roles) for side in (0, 1))


@rule
def swapped_around_same_verb(pair: Comparison) -> bool:
    """A participant changes its role though the verb stays. With a converse verb it would be right to."""
    for told, claimed in _cast(pair):
        roles = pair.text.role(told), pair.hypothesis.role(claimed)
        verb = pair.hypothesis.matches.get(pair.hypothesis.words[claimed].verb)
        same = (
            verb
            and verb.relation in (Relation.SAME, Relation.LEMMA)
            and verb.place == pair.text.words[told].verb
        )
        if same and AGENT in roles and any(role in _OBJECTS for role in roles):
            return True
    return False


def _filled_otherwise(pair: Comparison, role: str) -> bool:
    agreed = set(_cast(pair))
    for told, claimed in agreed:
        these, those = pair.text.filling(told, role), pair.hypothesis.filling(claimed, role)
        if any(pair.text.words[place].upos == "PRON" for place in these):  # it may stand for anything
            continue
        if these and those and not any((first, second) in agreed for first in these for second in those):
            return True
    return False


@rule
def other_agent(pair: Comparison) -> bool:
    return _filled_otherwise(pair, AGENT)


@rule
def other_patient(pair: Comparison) -> bool:
    return _filled_otherwise(pair, PATIENT)


@rule
def other_name_in_same_place(pair: Comparison) -> bool:
    tags = ((pair.text.words[a].upos, pair.hypothesis.words[b].upos, how) for a, b, how in pair.matched)
    return any(first == second == "PROPN" and how not in BORNE_OUT for first, second, how in tags)


@rule
def main_verb_tied_to_its_phrases(pair: Comparison) -> float:
    """The share of the main verb's phrases that stand under its counterpart in the text."""
    told, words, matches = pair.sources, pair.hypothesis.words, pair.hypothesis.matches
    tied = [
        place in told and head in matches and matches[head].place in pair.text.above(told[place])
        for place in pair.hypothesis.content
        if (head := words[place].head) >= 0 and words[head].deprel == "root"
    ]
    return sum(tied) / max(len(tied), 1)


@rule
def dependencies_kept(pair: Comparison) -> float:
    return sum(_edges(pair)) / max(len(pair.hypothesis.content) - 1, 1)


@rule
def dependencies_broken(pair: Comparison) -> float:
    return min(_edges(pair).count(False), 4)


@rule
def other_preposition(pair: Comparison) -> bool:
    markings = (
        (pair.text.preposition(told), pair.hypothesis.preposition(claimed)) for told, claimed in pair.agreed
    )
    return any(first and second and first != second for first, second in markings)


@rule
def other_number(pair: Comparison) -> bool:
    return all(
        any(side.words[place].upos == "NUM" for place in side.own) for side in (pair.text, pair.hypothesis)
    )


@rule
def other_count_of_same_thing(pair: Comparison) -> bool:
    def counts(side: Side, noun: int) -> set[int]:
        return {child for child in side.children[noun] if side.words[child].upos == "NUM"}

    own = set(pair.hypothesis.own)
    return any(
        counts(pair.text, told) and counts(pair.hypothesis, claimed) & own for told, claimed in pair.agreed
    )


@rule
def singular_made_plural(pair: Comparison) -> bool:
    nouns = ((a.feats.get("Number"), b.feats.get("Number")) for a, b in _words(pair) if a.upos == "NOUN")
    return ("Sing", "Plur") in nouns


@rule
def other_tense(pair: Comparison) -> bool:
    tenses = (
        {a.feats.get("Tense"), b.feats.get("Tense")} for a, b in _words(pair) if a.upos == b.upos == "VERB"
    )
    return any(len(both - {None}) > 1 for both in tenses)


@rule
def indefinite_subject(pair: Comparison) -> bool:
    """Of two sentences about *a man*, both may be true."""
    words = pair.hypothesis.words
    return any(word.feats.get("Definite") == "Ind" and words[word.head].deprel == "nsubj" for word in words)


@rule
def doubt_dropped(pair: Comparison) -> float:
    """The share of the matched words that the text only supposes, and the hypothesis asserts."""
    lost = [pair.text.doubted(told) and not pair.hypothesis.doubted(claimed) for told, claimed in pair.agreed]
    return sum(lost) / max(len(lost), 1)


@rule
def doubt_added(pair: Comparison) -> bool:
    return any(
        pair.hypothesis.doubted(claimed) and not pair.text.doubted(told) for told, claimed in pair.agreed
    )


@rule
def taken_from_a_dependent_clause(pair: Comparison) -> bool:
    return any(b.deprel == "root" and a.deprel in ("ccomp", "xcomp", "advcl") for a, b in _words(pair))
