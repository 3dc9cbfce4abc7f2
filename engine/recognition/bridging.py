"""Judging a hypothesis by one that the generator makes from the text.

"Tom bought a car" gives "Tom paid for the car", so "Tom paid" follows and "Tom paid nothing" contradicts.
It rules out "Tom stole the car", and so "Tom stole the red car" too.
"""

from collections.abc import Iterator

from engine.analysis.positions import AGENT
from engine.recognition.candidates import children_of
from engine.recognition.lexicon import Lexicon
from engine.recognition.monotonicity import SAME, WIDER, is_logical, way_between
from engine.recognition.reading import Reader, Word, Words, wording
from engine.recognition.relations import Relation
from engine.results import Label

_MOST_TRIED, _LONGEST = 4, 20  # sentences, each of which costs a parse; words of a hypothesis
_OPTIONAL = ("obj", "iobj", "obl", "nmod", "amod", "advmod", "det", "compound", "nummod")


def generated_label(premise: str, hypothesis: str, reader: Reader, steps: int = 2) -> Label | None:
    """What the generator means by this hypothesis, or by one that settles it within so many `steps`."""
    made, wanted = reader.generated(premise), wording(hypothesis)
    if exact := next((one for one in made if one.wording == wanted), None):
        return exact.label
    lexicon, words = reader.lexicon, reader.words(hypothesis)
    if not made or len(words) > _LONGEST or not (claim := _Claim.of(words, lexicon)):
        return None
    told = {word.lemma for word in reader.words(premise)}
    added = [word for word in words if word.content and word.lemma not in told]
    # The very word counts twice, and a related one once.
    new = [{word.form.casefold(), word.lemma} for word in added] + [lexicon.related(w.lemma) for w in added]
    shared = {one: sum(not one.brings.isdisjoint(each) for each in new) for one in made}
    nearest = sorted(filter(shared.get, made), key=shared.__getitem__, reverse=True)[:_MOST_TRIED]
    further = None
    for one in nearest:
        if not (known := _Claim.of(reader.words(one.text), lexicon)) or known.form != claim.form:
            continue
        holds = (one.label is Label.ENTAILMENT) != known.denied
        if (truth := known.tells(claim, holds)) is not None:
            return Label.ENTAILMENT if truth != claim.denied else Label.CONTRADICTION
        if holds and not known.denied and known.verb not in told and known.leads_to(claim):
            further = further or one
    label = generated_label(further.text, hypothesis, reader, steps - 1) if further and steps > 1 else None
    return None if label is Label.NEUTRAL else label


class _Claim:
    """One sentence as a tree with its negation taken off. Words are named by their places."""

    def __init__(self, words: Words, root: int, lexicon: Lexicon) -> None:
        self._words, self._root, self._lexicon = words, root, lexicon
        self._children = children_of(words)
        self.verb, self.denied = words[root].lemma, words[root].position.denied
        spoken = any(word.deprel.startswith("nsubj") for word in words)
        persons = {word.feats.get("Person") for word in words if word.upos in ("VERB", "AUX") and not spoken}
        # A Czech verb may stand for its subject.
        self.form = words[root].position.tense, persons & {"1", "2"}

    @classmethod
    def of(cls, words: Words, lexicon: Lexicon) -> "_Claim | None":
        """None for several sentences, and where taking off the main negation would leave another."""
        roots = [place for place, word in enumerate(words) if word.head < 0]
        if len(roots) != 1:
            return None
        main = words[roots[0]].position
        if main.doubted or (not main.denied and any(word.position.denied for word in words)):
            return None
        somebody = any(word.position.role == AGENT and word.feats.get("PronType") == "Ind" for word in words)
        return None if main.denied and somebody else cls(words, roots[0], lexicon)

    def tells(self, other: "_Claim", holds: bool) -> bool | None:
        """Whether the other holds, given whether this one does."""
        if not holds:
            return False if other._covers(other._root, self, self._root) else None
        if self._lexicon.relation(self.verb, other.verb) is Relation.OPPOSITE:
            return False if self._has_phrases(self._root, other, other._root) else None
        return self._covers(self._root, other, other._root) or None

    def leads_to(self, other: "_Claim") -> bool:
        return (self.verb, other.verb) in self._lexicon.verb_links

    def _covers(self, place: int, other: "_Claim", there: int) -> bool:
        """Whether the other phrase is this one with wider words, or with some left out."""
        word, claimed = self._words[place], other._words[there]
        way = SAME if word.lemma == claimed.lemma else way_between(word.lemma, claimed.lemma, self._lexicon)
        # A verb's wider word may need other phrases: whoever pays for a car spends money, not the car.
        may_widen = word.upos != "VERB" and word.position.role != AGENT and not self._is_quantified(place)
        return (way == SAME or (way == WIDER and may_widen)) and self._has_phrases(place, other, there)

    def _has_phrases(self, place: int, other: "_Claim", there: int) -> bool:
        left = list(self._below(place))
        for child in other._below(there):
            fitting = (one for one in left if self._job(one) == other._job(child))
            found = next((one for one in fitting if self._covers(one, other, child)), None)
            if found is None:
                return False
            left.remove(found)
        return not (left and self._is_quantified(place)) and all(map(self._is_optional, left))

    def _job(self, place: int) -> str:
        word = self._words[place]
        return word.position.role or word.deprel.partition(":")[0]

    def _below(self, place: int) -> Iterator[int]:
        return (child for child in self._children[place] if not self._is_idle(self._words[child]))

    def _is_idle(self, word: Word) -> bool:
        """Tense, negation and a role's preposition are compared apart. *Never* says more than *not*."""
        scope = self._lexicon.words.scope
        if word.upos == "PUNCT" or word.lemma in scope.idle or (word.upos == "AUX" and "Tense" in word.feats):
            return True
        if word.deprel == "case":
            return bool(self._words[word.head].position.role)
        return word.negative and not word.content and word.upos != "AUX"

    def _is_quantified(self, place: int) -> bool:
        scope = self._lexicon.words.scope
        return any(self._words[child].lemma in scope.quantifiers for child in self._below(place))

    def _is_optional(self, place: int) -> bool:
        word = self._words[place]
        movable = word.deprel.startswith(_OPTIONAL) and word.deprel != "compound:prt"
        return movable and not any(map(self._binds, self._phrase(place)))

    def _binds(self, word: Word) -> bool:
        """Leaving it out would change what the rest says."""
        lexicon = self._lexicon
        compares = word.feats.get("Degree") in ("Cmp", "Sup") or word.lemma in lexicon.words.scope.quantities
        reflexive = "Reflex" in word.feats and "Poss" not in word.feats
        return compares or reflexive or is_logical(word, lexicon) or lexicon.is_a(word.lemma, "keep")

    def _phrase(self, place: int) -> Iterator[Word]:
        yield self._words[place]
        for child in self._children[place]:
            yield from self._phrase(child)
