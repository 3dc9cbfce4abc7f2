"""A pair, read and aligned: all that a predicate may look at."""

from collections.abc import Mapping
from functools import cached_property

from engine.recognition.aligner import align
from engine.recognition.bridging import generated_label
from engine.recognition.candidates import Spellings, likeness
from engine.recognition.context import relation_in_context
from engine.recognition.fragments import Fragments
from engine.recognition.monotonicity import UNTOLD, Change, changes
from engine.recognition.paths import Paths
from engine.recognition.reading import Reader, Word
from engine.recognition.relations import Relation
from engine.recognition.sides import BORNE_OUT, Match, Side, stem
from engine.results import Label


class Comparison:
    def __init__(self, premise: str, hypothesis: str, reader: Reader, common: Mapping[str, float]) -> None:
        """`common` gives the weight, under 1, of each stem and fragment that many texts have."""
        self.lexicon, self._common = reader.lexicon, common
        self._reader, self._wordings = reader, (premise, hypothesis)
        told, claimed = reader.words(premise), reader.words(hypothesis)
        self.links = align(told, claimed, self.lexicon)
        forward = {link.hypothesis: Match(link.text, *link[2:]) for link in self.links}
        backward = {m.place: Match(place, m.relation.converse, m.confidence) for place, m in forward.items()}
        self.text, self.hypothesis = Side(told, backward, self.lexicon), Side(claimed, forward, self.lexicon)
        self._match_the_rest()

    def _match_the_rest(self) -> None:
        """A content word that is left over takes any related one: antonyms seldom get a link."""
        text, hypothesis = self.text, self.hypothesis
        loose = (Relation.POSITION, None)
        for claimed in hypothesis.own[:40]:
            if (match := hypothesis.matches.get(claimed)) and match.relation not in loose:
                continue
            for told in text.own[:200]:
                if (match := text.matches.get(told)) and match.relation not in loose:
                    continue
                first, second = text.words[told].lemma, hypothesis.words[claimed].lemma
                if relation := Relation.LEMMA if first == second else self.lexicon.relation(first, second):
                    hypothesis.matches[claimed] = Match(told, relation, 0)
                    text.matches[told] = Match(claimed, relation.converse, 0)
                    break
        here = {claimed: relation_in_context(claimed, text, hypothesis) for claimed in hypothesis.matches}
        self._lost_link = False
        for claimed, (told, known, confidence) in hypothesis.matches.items():
            self._lost_link |= here[claimed] is Relation.POSITION and known is not Relation.POSITION
            # In a falling position it is the narrower word that follows: no fish, so no salmon.
            falling = text.falling(told) and hypothesis.falling(claimed)
            if (relation := here[claimed].converse if falling else here[claimed]) is not known:
                hypothesis.matches[claimed] = Match(told, relation, confidence)
                text.matches[told] = Match(claimed, relation.converse, confidence)
        self.text, self.hypothesis = (Side(s.words, s.matches, self.lexicon) for s in (text, hypothesis))

    def weight(self, word: Word) -> float:
        return self._common.get(stem(word), 1)

    @cached_property
    def matched(self) -> list[tuple[int, int, Relation]]:
        """Content words and pronouns: the place in the text, the place in the hypothesis, the relation."""
        words = self.hypothesis.words
        return [
            (match.place, claimed, match.relation)
            for claimed, match in sorted(self.hypothesis.matches.items())
            if words[claimed].content or words[claimed].upos == "PRON"
        ]

    @cached_property
    def agreed(self) -> list[tuple[int, int]]:
        return [(told, claimed) for told, claimed, relation in self.matched if relation in BORNE_OUT]

    @cached_property
    def sources(self) -> dict[int, int]:
        """`agreed`, by the place in the hypothesis."""
        return {claimed: told for told, claimed in self.agreed}

    @cached_property
    def counterparts(self) -> dict[int, int]:
        """`sources`, but a word that each side has once is itself wherever it stands."""
        told, claimed = self.text.unique(), self.hypothesis.unique()
        return self.sources | {place: told[lemma] for lemma, place in claimed.items() if lemma in told}

    @cached_property
    def nearest(self) -> list[tuple[float, float]]:
        """For each content word of the hypothesis: its weight, and how nearly the text spells it."""
        spellings = Spellings((self.text.words[place].lemma,) * 2 for place in self.text.content)

        def nearness(lemma: str) -> float:
            if lemma in self.text.lemmas:
                return 1
            lemmas = spellings.near(lemma)
            inside = any(len(min(lemma, t, key=len)) > 4 and (lemma in t or t in lemma) for t in lemmas)
            return max(0.8 * inside, *(likeness(lemma, other) for other in lemmas), 0) ** 2

        words = (self.hypothesis.words[place] for place in self.hypothesis.content)
        return [(self.weight(word), nearness(word.lemma)) for word in words]

    @cached_property
    def changes(self) -> list[Change]:
        found = changes(self.text.words, self.hypothesis.words, self.lexicon)
        near = found or not self.hypothesis.lemmas - self.text.lemmas
        return [*found, UNTOLD] if self._lost_link and near else found

    @cached_property
    def fragments(self) -> Fragments:
        return Fragments(self.text.words, self.hypothesis.words, self._common)

    @cached_property
    def paths(self) -> Paths:
        return Paths(self.text.words, self.hypothesis.words, self.agreed)

    @cached_property
    def generated(self) -> Label | None:
        return generated_label(*self._wordings, self._reader)

    @cached_property
    def cues(self) -> list[str]:
        """The words in which two nearly equal texts differ. Longer differences would name the texts."""
        dropped, added = (
            sorted(side.lemmas - other.lemmas - {word.lemma for word in side.tagged("PUNCT", "PROPN")})
            for side, other in ((self.text, self.hypothesis), (self.hypothesis, self.text))
        )
        if len(dropped) + len(added) > 6:
            return []
        swaps = (
            [f"replaced:{old}>{new}" for old in dropped for new in added] if len(dropped + added) < 5 else []
        )
        return [*(f"dropped:{lemma}" for lemma in dropped), *(f"added:{lemma}" for lemma in added), *swaps]
