"""Puts in the commas between Czech clauses that a typist left out."""

import re
from collections.abc import Iterator

from engine.analysis.text import opens_sentence
from engine.analysis.typed.edits import Edit
from engine.languages.cs.agreement import Profile, profiles_of
from engine.languages.cs.fluency import classes_of
from engine.languages.cs.morphology import CzechMorphology
from engine.ranking.language_model import LanguageModel, tokenise

CLASS_WEIGHT = 0.7  # beside the word model's 1
CONTEXT = 3  # words on either side
LONGEST_GAP = 12  # words between two verbs

_TOKEN = re.compile(r"\d+(?:[:.,]\d+)*|\w+(?:-\w+)*|\S")
_SURE = re.compile(
    r"že|protože|když|takže|jenže|avšak|pokud|jestli|jestliže|zda|ačkoliv?|přestože|zatímco|jakmile|dokud|jelikož|aniž|zato"
    r"|(?:a|kdy)by(?:ch|chom|s|ste)?|kter(?:ý|á|é|ou|ého|ému|ém|ým|ých|ými)|kteří|což|ale"
)
# These open a clause only between two verbs.
_LIKELY = frozenset(
    {"tak", "kde", "kam", "kdy", "co", "kdo", "jak", "proč", "kolik", "než", "až", "odkud", "proto"}
)
_JOINING = frozenset({"a", "i", "nebo", "ani", "či"})
_BEFORE_CONJUNCTION = _JOINING | {
    "ale",
    "jako",
    "jen",
    "jenom",
    "až",
    "zrovna",
    "právě",
    "hned",
    "teprve",
    "než",
    "hlavně",
    "prý",
}
_AUXILIARIES = frozenset({"jsem", "jsi", "jsme", "jste", "by", "bych", "bys", "bychom", "byste"})
_NEARLY_ALWAYS_VERBS = frozenset({"mám", "má", "tvrdí", "musí", "ví", "spí", "bydlí", "dal", "stál", "jel"})
_NOT_FINITE = re.compile(r"(?:[eěá]n|[iuy]t)[aoiy]?$|^rád[aoiy]?$|^sám$|^sam[aoiy]$")  # passives and the like
_CLITICS = _AUXILIARIES | {"se", "si", "mi", "ti", "mu", "ho", "mě", "tě", "ji", "jí", "jim", "nám", "nás"}


class Commas:
    def __init__(self, morphology: CzechMorphology, word_model: LanguageModel) -> None:
        self._words, self._classes = word_model, classes_of(morphology)
        self._profile = profiles_of(morphology).of

    def missing(self, text: str) -> Iterator[Edit]:
        tokens = list(_TOKEN.finditer(text))
        words = [token[0] for token in tokens]
        profiles = [
            self._profile(word.lower() if opens_sentence(text, token.start()) else word)
            for word, token in zip(words, tokens, strict=True)
        ]
        verb: int | None = None  # the last one, if nothing has closed its clause
        has_verb = False  # since the last comma
        for place, word in enumerate(words):
            gap = None
            if not word[0].isalnum():
                verb, has_verb = None, False
            elif word in _JOINING:
                verb = None
            elif _SURE.fullmatch(word):
                gap = self._before_conjunction(words, profiles, place, has_verb)
                verb = None
            elif _is_verb(word, profiles[place]):
                if (
                    verb is not None
                    and place - verb <= LONGEST_GAP
                    and not self._are_one_verb(words, verb, place)
                ):
                    gap = self._between(words, profiles, verb, place)
                verb = place
            has_verb |= _may_be_verb(word, profiles[place])
            if gap:
                yield Edit(tokens[gap - 1].end(), tokens[gap - 1].end(), ",")

    def _before_conjunction(
        self, words: list[str], profiles: list[Profile], place: int, has_verb: bool
    ) -> int | None:
        word, following = words[place], words[place + 1 : place + 2]
        if word == "ale":  # "on ale nepřišel", "bylo to ale drahé"
            rest = range(place + 1, min(place + LONGEST_GAP, len(words)))
            end = next(
                (at for at in rest if not words[at][0].isalnum() or _SURE.fullmatch(words[at])), rest.stop
            )
            if not has_verb or not any(_may_be_verb(words[at], profiles[at]) for at in range(place + 1, end)):
                return None
        if word.startswith("aby") and place and words[place - 1].lower() in ("místo", "namísto"):
            return place - 1 if has_verb and words[place - 2][0].isalnum() else None
        relative = word.startswith(("kte", "což"))
        if (
            place
            and words[place - 1] in ("i", "jako", "až", "zrovna", "hned")
            and word.startswith(("kdy", "že"))
        ) or (
            relative
            and place
            and profiles[place - 1].governs
            and (words[place - 1] != "se" or word[-1] in "mui")
        ):
            place -= 1
        before = words[place - 1].lower() if place else "."
        closed = not before[0].isalnum() or before in _BEFORE_CONJUNCTION or _SURE.fullmatch(before)
        return None if closed or not "".join(following)[:1].isalnum() else place

    def _are_one_verb(self, words: list[str], first: int, second: int) -> bool:
        """As in "byl by přišel"."""
        return words[first].lower() in ("byl", "byla", "bylo", "byli", "byly") and any(
            word.startswith("by") for word in words[max(0, first - 3) : second] if word in _AUXILIARIES
        )

    def _between(self, words: list[str], profiles: list[Profile], first: int, second: int) -> int | None:
        """Two verbs with nothing to join them: where the second one's clause begins."""
        if " co nej" in " ".join(words[first:second]):
            return None  # "co nejdřív to půjde" is an adverb
        gaps = [
            gap
            for gap in range(first + 1, second + 1)
            if words[gap] not in _CLITICS
            and not (profiles[gap - 1].governs and profiles[gap - 1].only("preposition"))
        ]
        # An auxiliary comes second in its clause, so a late one belongs to the second verb.
        late = next((at for at in range(first + 2, second) if words[at] in _AUXILIARIES), second + 1)
        gaps = [gap for gap in gaps if gap < late]
        opened = [gap for gap in gaps if words[gap] in _LIKELY and gap < second]
        return max(gaps, key=lambda gap: self._gain(words, gap) + 1.5 * (gap in opened), default=None)

    def _gain(self, words: list[str], gap: int) -> float:
        """How much likelier the words are if a clause ends here, taking it for a comma or a new sentence."""
        before, after = words[max(0, gap - CONTEXT) : gap], words[gap : gap + CONTEXT]
        return max(self._score([*before, ",", *after]), self._score([*before, "a", *after])) - self._score(
            before + after
        )

    def _score(self, words: list[str]) -> float:
        classes = [self._classes.profile(word).name for word in words]
        return self._words.total(tokenise(" ".join(words))) + CLASS_WEIGHT * self._classes.model.total(
            classes
        )


def _may_be_verb(word: str, profile: Profile) -> bool:
    return bool(profile.subject) and not _NOT_FINITE.search(word)


def _is_verb(word: str, profile: Profile) -> bool:
    """Only a word that can hardly be anything else. "Je" is also "them"."""
    sure = profile.only("finite", "participle") or word.lower() in _NEARLY_ALWAYS_VERBS
    return sure and _may_be_verb(word, profile) and word.lower() not in _AUXILIARIES
