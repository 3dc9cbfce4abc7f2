"""English as people type it on phones, put right."""

import re
from collections.abc import Sequence

from engine.analysis.text import replaced
from engine.analysis.typed.lists import lists_of
from engine.languages.en.morphology import EnglishMorphology
from engine.languages.en.units import BRANDS
from engine.plain.fluency import straightened
from engine.ranking.language_model import LanguageModel, tokenise

# By how much, in log10, the words around must favour a change to a word that is right elsewhere.
APOSTROPHE_MARGIN = 1.0
NAME_MARGIN = 0.5
CONTEXT = 4  # tokens on either side

# An address is one token, and so are "e.g." and "don't".
_TOKEN = re.compile(
    r"(?<!\S)(?:\w+://|www\.|[\w.+-]*@|#)\S+|\b(?:[A-Za-z]\.){2,}|\w+(?:\.(?:com|org|net|txt)\b|(?:['’]\w+)*)|\S"
)
_UNFINISHED = re.compile(r"""([^\W_][)%”’"']?)(\s*)\Z""")


def _set(words: str) -> frozenset[str]:
    return frozenset(words.split())


def _without_apostrophe(words: str) -> dict[str, str]:
    return {word.replace("'", ""): word for word in words.split()}


_CONTRACTIONS = _without_apostrophe(
    """don't doesn't didn't isn't aren't wasn't weren't hasn't haven't hadn't couldn't wouldn't shouldn't
    mustn't needn't shan't ain't i'm i've you're you've you'll you'd he's he'd she's it'll we've they're
    they've they'll they'd that's there's here's what's who's where's could've would've should've o'clock"""
)
_LIKELY_CONTRACTIONS = _without_apostrophe("can't won't")
_POSSIBLE_CONTRACTIONS = _without_apostrophe("it's let's i'll i'd we're we'll we'd he'll she'll she'd")
_INFORMAL_PAIRS = _set(
    """u/you r/are ur/your ya/you yer/your cuz/because coz/because bcuz/because thru/through tho/though
    altho/although til/until nite/night tonite/tonight luv/love wat/what wut/what wuz/was ppl/people
    pls/please plz/please thx/thanks b4/before 2day/today 2nite/tonight 2morrow/tomorrow tmrw/tomorrow
    ofc/obviously obvs/obviously obv/obviously def/definitely tix/tickets tmr/tomorrow tmrow/tomorrow
    sth/something smth/something wknd/weekend bby/baby appt/appointment convo/conversation mornin/morning
    evenin/evening bfast/breakfast probs/probably sry/sorry bcz/because ystd/yesterday
    fav/favorite fave/favorite wk/week wks/weeks msg/message msgs/messages
    abt/about bday/birthday rly/really prolly/probably bf/boyfriend gf/girlfriend
    accidently/accidentally definately/definitely defo/definitely basicly/basically publically/publicly"""
)
_INFORMAL = dict(pair.split("/") for pair in _INFORMAL_PAIRS)
_TITLES = _set("mr mrs ms dr prof")
_ABBREVIATIONS = _TITLES | _set("approx dept etc ft inc jr lb lbs ltd max min mt oz sr st vs")
_BEFORE_NOUNS = _set("a an the my your his our their its every")
_LONG_PLACES = {
    tuple(place.split("_"))
    for place in _set(
        """new_york new_zealand new_jersey new_mexico new_orleans new_delhi los_angeles las_vegas
        san_francisco san_diego hong_kong united_states united_kingdom great_britain south_africa
        south_america north_america south_korea north_korea czech_republic saudi_arabia costa_rica sri_lanka
        baker_street scotland_yard"""
    )
}
_SUBJECTS = _set("i you he she it we they")
_MONTHS = _set("march may august")  # those that are common words too
_OWNERS = lists_of("en").tables["owners"]
_OWNED = _set("head face hand back phone room house place name")  # though each may be a verb
_TYPICAL_NAME = "tom"  # is tried in a doubtful word's place


class EnglishSpelling:
    """A word that may be right as it stands (mark, its) is changed only for a writer who skips capitals."""

    def __init__(self, morphology: EnglishMorphology, word_model: LanguageModel) -> None:
        self._morphology, self._model = morphology, word_model

    def restore(self, typed: str) -> str:
        text = _UNFINISHED.sub(r"\1.\2", typed)
        words = _TOKEN.findall(text)
        first = next((place for place, word in enumerate(words) if word[0].isalnum()), None)
        if first is None:
            return text
        careless = words[first].islower() and _is_word(words[first])
        for place in range(len(words)):
            words[place] = self._with_apostrophe(words, place, careless)
        restored = [
            word.capitalize()
            if word.islower()
            and _is_word(word)
            and (place == first or self._has_capital(words, place, careless))
            else word
            for place, word in enumerate(words)
        ]
        return BRANDS.capitalised(replaced(_TOKEN, text, restored))

    def standardise(self, text: str) -> str:
        words = _TOKEN.findall(text)
        return replaced(_TOKEN, text, [self._standard(words, place) for place in range(len(words))])

    def _standard(self, words: list[str], place: int) -> str:
        word, before = words[place], _at(words, place - 1)
        opening = before in ("", ".", "!", "?")
        if not (word.islower() or (opening and word.istitle())) or (
            len(word) == 1 and _is_letter(words, place)
        ):
            return word
        lower = word.lower()
        clipped = lower.endswith("in") and not self._morphology.readings(lower)  # walkin
        if (
            clipped
            and word.islower()
            and any(r.upos in ("VERB", "PRON") for r in self._morphology.readings(lower + "g"))
        ):
            return word + "g"
        return _cased_as(word, _INFORMAL[lower]) if lower in _INFORMAL else word

    def _with_apostrophe(self, words: list[str], place: int, careless: bool) -> str:
        word = words[place]
        lower = word.lower()
        if not (word.islower() or word.istitle()) or not word.isalpha():
            return word
        if lower in _CONTRACTIONS:
            return _cased_as(word, _CONTRACTIONS[lower])
        contraction = _LIKELY_CONTRACTIONS.get(lower) or (careless and _POSSIBLE_CONTRACTIONS.get(lower))
        is_noun = _at(words, place - 1) in _BEFORE_NOUNS  # the well, his wont
        if contraction and not is_noun and self._gain(words, place, contraction) > APOSTROPHE_MARGIN:
            return _cased_as(word, contraction)
        if lower == "its" and careless and not self._has_noun_next(words, place):
            return _cased_as(word, "it's")
        owner = self._is_owner(word, _at(words, place + 1), careless) or (
            careless and self._has_thing(words, place)
        )
        return word[:-1] + "'s" if owner else word

    def _has_noun_next(self, words: list[str], place: int) -> bool:
        """ "Its tiny feet" has one, and "its tiny" and "its all on video" have none."""
        for word in words[place + 1 : place + 1 + CONTEXT]:
            kinds = {each.upos for each in self._morphology.readings(word)}
            if not word[0].isalnum() or kinds & {"ADP", "CCONJ", "DET", "PRON"}:
                return word == "-"
            if not kinds or kinds & {"NOUN", "PROPN"} or word == "own":
                break
        return True

    def _has_thing(self, words: list[str], place: int) -> bool:
        """As in "my moms car", but not in "my sisters work"."""
        word, following = words[place], self._morphology.readings(_at(words, place + 1))
        if (
            not word.endswith("s")
            or word[:-1] not in _OWNERS
            or all(each.upos != "NOUN" for each in following)
        ):
            return False
        verbs = [each.feats for each in following if each.upos != "NOUN"]
        if any(each.get("Tense") == "Past" for each in verbs):
            return False
        if (
            _at(words, place + 1) in _OWNED
            or _OWNERS[word[:-1]] == "one"
            or all(each.get("VerbForm") != "Inf" for each in verbs)
        ):
            return True
        return self._gain(words, place, word[:-1] + "'s") > 0

    def _is_owner(self, word: str, following: str, careless: bool) -> bool:
        """As in "annas dog". With a capital it may as well be a surname: Peters, Adams."""
        if not (careless and word.islower() and word.endswith("s") and following.isalpha()):
            return False
        readings = self._morphology.readings
        named = any(r.feats.get("NameType") == "Giv" for r in readings(word[:-1]))
        return (
            named
            and self._morphology.is_surely_capitalised(word[:-1])
            and all(r.lemma.lower() == word[:-1] for r in readings(word))
            and [r.upos for r in readings(following)].count("NOUN") > 0
        )

    def _has_capital(self, words: list[str], place: int, careless: bool) -> bool:
        stem, before = _stem(words[place]), _at(words, place - 1)
        if stem == "i":
            return not _is_letter(words, place)
        title = before if before != "." else _at(words, place - 2)
        return (
            self._follows_stop(words, place, careless)
            or not _LONG_PLACES.isdisjoint({(before, stem), (stem, _stem(_at(words, place + 1)))})
            or (
                careless
                and title in _TITLES
                and stem not in _LIKELY_CONTRACTIONS
                and not any(
                    r.upos == "AUX" or (r.feats.get("Tense") == "Past" and r.lemma != stem)
                    for r in self._morphology.readings(stem)
                )
            )
            or self._is_name(words, place, careless)
        )

    def _follows_stop(self, words: list[str], place: int, careless: bool) -> bool:
        """Not in `"Why?" he asked`, nor after an abbreviation or an ellipsis."""
        stop = place - 1 - (_at(words, place - 1) in ('"', "”", "“") and _at(words, place - 2) == ".")
        mark, last = _at(words, stop), _at(words, stop - 1)
        if mark in ("!", "?"):
            return careless
        if mark == "." and last.isdecimal():
            return careless
        if mark != "." or last in _ABBREVIATIONS or len(last) < 2:
            return False
        return careless or bool(self._morphology.readings(_stem(last)))

    def _is_name(self, words: list[str], place: int, careless: bool) -> bool:
        stem, before = _stem(words[place]), _at(words, place - 1)
        readings = self._morphology.readings(stem)
        names = [reading for reading in readings if reading.lemma[0].isupper()]
        if not names or names[0].lemma.isupper() or stem in _INFORMAL:
            return False
        kind = names[0].feats.get("NameType")
        sure = self._morphology.is_surely_capitalised(stem)
        if sure and len(names) == len(readings):
            return True
        if kind and before in _BEFORE_NOUNS:
            return False
        if sure:
            return careless or kind == "Giv"
        if kind == "Giv" and stem not in _MONTHS:
            return careless and before not in _SUBJECTS and self._suits_a_name(words, place)
        prepositions = ("in", "to", "from") if kind == "Geo" else ("in", "since", "until")
        return careless and (kind == "Geo" or stem in _MONTHS) and before in prepositions

    def _suits_a_name(self, words: list[str], place: int) -> bool:
        stem = _stem(words[place])
        # Less each word's own frequency, what is left is how well it suits its neighbours.
        commoner = self._model.unigram(_TYPICAL_NAME) - self._model.unigram(stem)
        return self._gain(words, place, words[place].replace(stem, _TYPICAL_NAME)) - commoner > NAME_MARGIN

    def _gain(self, words: list[str], place: int, other: str) -> float:
        before, after = words[max(0, place - CONTEXT) : place], words[place + 1 : place + 1 + CONTEXT]
        stops = [at for at, word in enumerate(before, 1) if word in (".", "!", "?")]
        before = before[max(stops, default=0) :]  # the model knows single sentences best
        old, new = (tokenise(straightened(" ".join([*before, w, *after]))) for w in (words[place], other))
        return self._model.total(new) - self._model.total(old)


def _at(words: Sequence[str], place: int) -> str:
    return words[place].lower() if 0 <= place < len(words) else ""


def _stem(word: str) -> str:
    return straightened(word).partition("'")[0]


def _is_word(token: str) -> bool:
    """Not an address, a number or an abbreviation with stops."""
    return straightened(token).replace("'", "").isalpha()


def _is_letter(words: list[str], place: int) -> bool:
    """Whether a letter stands for itself: the letter i, (i), a u-turn."""
    return _at(words, place - 1) in ("letter", "a", "an", "the") or _at(words, place + 1) in (")", "-", "=")


def _cased_as(model: str, word: str) -> str:
    return word.capitalize() if model.istitle() else word
