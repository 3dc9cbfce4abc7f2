"""Natural logic: a hypothesis follows if each of its edits goes the way that its position allows."""

from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from typing import NamedTuple

from engine.analysis.positions import FALLING, FLAT, RISING
from engine.recognition.lexicon import Lexicon
from engine.recognition.reading import Word, Words
from engine.recognition.relations import Relation
from engine.recognition.verb_links import Use

WIDER, NARROWER = RISING, FALLING  # an edit is safe where it goes with its position
SAME, _UNKNOWN = 2, 3
_MOST_EDITS, _LONGEST = 3, 120  # comparing the words takes the square of their number
_CHANGES = {
    Relation.SYNONYM: SAME,
    Relation.WIDER: WIDER,
    Relation.IMPLIED: WIDER,
    Relation.NARROWER: NARROWER,
    Relation.IMPLYING: NARROWER,
}


class Change(NamedTuple):
    way: int
    direction: int  # of its position

    @property
    def safe(self) -> bool:
        return self.way in (SAME, self.direction)

    @property
    def unsafe(self) -> bool:
        return self.way in (WIDER, NARROWER) and not self.safe


UNTOLD = Change(NARROWER, RISING)  # any claim that the text does not make


def changes(text: Words, hypothesis: Words, lexicon: Lexicon) -> list[Change]:
    """Nothing, unless the two are one sentence with a few edits."""
    told, claimed = _telling(text, lexicon), _telling(hypothesis, lexicon)
    if not told or not claimed or max(len(told), len(claimed)) > 2 * min(len(told), len(claimed)) + 4:
        return []
    if max(len(told), len(claimed)) > _LONGEST:
        return []
    before = [_name(text[place], hypothesis) for place in told]
    after = [_name(hypothesis[place], text) for place in claimed]
    steps = SequenceMatcher(None, before, after, autojunk=False).get_opcodes()
    edits = [(told[a:b], claimed[c:d]) for kind, a, b, c, d in steps if kind != "equal"]
    if len(edits) > _MOST_EDITS or len(edits) == len(steps):
        return []
    return [_change(text, old, hypothesis, new, lexicon) for old, new in edits]


def _name(word: Word, other: Words) -> str:
    """A tagger may give one form two lemmas."""
    twin = next((each for each in other if each.form.casefold() == word.form.casefold()), word)
    return min(word.lemma, twin.lemma)


def _telling(words: Words, lexicon: Lexicon) -> list[int]:
    """The places of all words but punctuation and the determiners that change nothing."""
    idle = lexicon.words.scope.idle
    return [place for place, word in enumerate(words) if word.upos != "PUNCT" and word.lemma not in idle]


def _change(
    text: Words, old: Sequence[int], hypothesis: Words, new: Sequence[int], lexicon: Lexicon
) -> Change:
    gone, put = [text[place] for place in old], [hypothesis[place] for place in new]
    direction = _direction(text, old, lexicon) if old else _direction(hypothesis, new, lexicon)
    if any(is_logical(word, lexicon) for word in (*gone, *put)):
        return Change(_UNKNOWN, direction)
    if not gone or not put:
        words, places = (text, old) if gone else (hypothesis, new)
        edge = [words[place].lemma for place in (places[0], places[-1])]
        adds_choice = not lexicon.words.conjunctions.alternative.isdisjoint(edge)
        if not any(word.content for word in (*gone, *put)) and len(places) < 2:
            return Change(_UNKNOWN, direction)
        return Change(WIDER if bool(gone) != adds_choice else NARROWER, direction)
    return Change(_replacement(gone, put, lexicon), direction)


def _direction(words: Words, places: Sequence[int], lexicon: Lexicon) -> int:
    """That of the word which the stretch modifies, or else its own."""
    top = next((place for place in places if words[place].head not in places), places[0])
    word = words[top]
    modifies = word.head >= 0 and word.deprel.startswith(("amod", "acl", "nmod", "compound", "advmod"))
    own_turn = any(words[place].lemma in lexicon.words.scope.quantities for place in places)
    return words[word.head if modifies or (own_turn and word.head >= 0) else top].position.direction


def is_logical(word: Word, lexicon: Lexicon) -> bool:
    """A word that changes what the rest says."""
    words = lexicon.words
    tied = word.lemma in words.scope.downward or word.lemma in words.conjunctions.conditional
    hedged = lexicon.is_a(word.lemma, "hedge") or word.lemma in words.scope.near_miss | words.scope.hearsay
    return word.negative or tied or hedged or word.lemma in words.scope.lacking


def _replacement(gone: list[Word], put: list[Word], lexicon: Lexicon) -> int:
    old, new = ([word for word in words if word.content] for words in (gone, put))
    if not old or not new:
        return _UNKNOWN
    ways = list(_ways(old, new, lexicon))
    if not ways:
        return _guess(old, new, lexicon)
    # Further words narrow a phrase: "a little boy" is no wider than "a child".
    more = WIDER if len(old) > len(new) else NARROWER if len(new) > len(old) else SAME
    if len(old) == len(new) > len(ways):
        return _UNKNOWN
    found = {*ways, more} - {SAME}
    return _UNKNOWN if len(found) > 1 else next(iter(found), SAME)


def _ways(old: list[Word], new: list[Word], lexicon: Lexicon) -> Iterator[int]:
    for word in new:
        ways = (way_between(each.lemma, word.lemma, lexicon) for each in old)
        if way := next(filter(None, ways), None):
            yield way


def way_between(told: str, claimed: str, lexicon: Lexicon) -> int | None:
    relation, thesaurus = lexicon.relation(told, claimed), lexicon.thesaurus
    uses = [link.use for link in lexicon.verb_links.get((told, claimed), ())]
    if uses and Use() not in uses and told != claimed:
        return _UNKNOWN  # the link needs further words, or another subject
    if relation in _CHANGES or relation is Relation.OPPOSITE:
        return _CHANGES.get(relation, _UNKNOWN)
    if thesaurus.are_synonyms(told, claimed):
        return SAME
    if thesaurus.is_kind_of(claimed, told):
        return NARROWER
    if thesaurus.is_kind_of(told, claimed):
        return WIDER
    return _UNKNOWN if relation else None


def _guess(old: list[Word], new: list[Word], lexicon: Lexicon) -> int:
    """A noun in place of one that has many kinds is likely one of them."""
    first, second = old[-1], new[-1]
    for way, wide, narrow, words in ((NARROWER, first, second, old), (WIDER, second, first, new)):
        nouns = wide.upos in ("NOUN", "PROPN") and narrow.upos in ("NOUN", "PROPN")
        if nouns and len(words) == 1 and lexicon.may_be_kind_of(narrow.lemma, wide.lemma):
            return way
    return _UNKNOWN


def safe_with_falling(found: list[Change]) -> bool:
    """A synonym counts too, as the least of narrowings."""
    return all(each.safe for each in found) and any(each.direction == FALLING for each in found)


def safe_and_rising(found: list[Change]) -> bool:
    return bool(found) and all(each.safe for each in found) and not safe_with_falling(found)


def unsafe_in(direction: int, found: list[Change]) -> bool:
    return any(each.unsafe and each.direction == direction for each in found)


RULES = {
    "narrowed-where-it-follows": safe_with_falling,
    "widened-where-it-follows": safe_and_rising,
    "widened-where-it-fails": lambda found: unsafe_in(FALLING, found),
    "narrowed-where-it-fails": lambda found: unsafe_in(RISING, found),
    "changed-where-both-fail": lambda found: unsafe_in(FLAT, found),
}
