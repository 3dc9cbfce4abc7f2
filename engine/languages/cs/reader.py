"""From a Czech premise to what the parser is given."""

import re
from collections.abc import Iterable, Iterator

from engine.analysis.typed.chat import without_chat
from engine.analysis.typed.edits import Edit, Rewritten
from engine.analysis.typed.lists import either, lists_of
from engine.analysis.typed.reader import Reader
from engine.analysis.typed.typos import Typos
from engine.analysis.typed.units import Unit
from engine.languages.cs.agreement import cells, profiles_of
from engine.languages.cs.commas import Commas
from engine.languages.cs.morphology import CzechMorphology
from engine.languages.cs.retagging import retagged
from engine.languages.cs.slovak import is_slovak
from engine.languages.cs.units import CzechUnits
from engine.languages.cs.vocabulary import VOCABULARY, strip_accents
from engine.ranking.language_model import LanguageModel
from engine.words import Sentence, Spelling

ATTESTED_ZIPF = 2.3  # a word that the dictionary lacks, but that is this common, is slang and no slip

_COUNTED = re.compile(r"\b(?:dvě|dva|tři|čtyři|pět|šest|deset|\d+) $")
_SPEAKER = re.compile(
    r"(?:^|(?<=[.,!?] )|(?<= a )|(?<= ale )|(?<=že )|(?<=když ))([Jj]á|[Mm]y)(?=((?: (?!a |ale )\w+){1,10}))"
)
_LIKE = re.compile(r"(?<=\w )(?<!\ba )jak(?=((?: (?!a )\w+){1,4})(?:[,.!]| a ))")
_REMARK = re.compile(r"(?:^|(?<=[,.!?] ))((?:[\w:]+ ){1,14}[a-zá-ž]+), ([a-zá-ž]+(?: \w+){1,4})[.!]+(?: |$)")
# With one of these, it goes on with the clause or takes it back.
_TIED = re.compile(
    r"\b(?:a|i|ani|nebo|ale|atd|apod|ne|jen|až|než|asi|možná|snad|teda|kter\w+|že|\w+t)\b"
    r"|^jako? | prý\b"
)
_COMMENTS = either(lists_of("cs").tables["comments"])
_OPENING = r"(?:^|(?<=[,.!?] )|(?<= a )|(?<=takže ))"
_COMMENT = re.compile(rf"{_OPENING}((?:\w+ ){{2,14}}?\w+)(?: (?:{_COMMENTS}))+(?=[.!]*$)")
_FRAGMENT = re.compile(
    rf"{_OPENING}((?:(?!a )\w+ ){{2,8}}\w+) a (?=(?:já(?! jsme)|dneska|dnes|teď|ráno|pak|najednou) )"
)
_BEFORE_PREDICATE = frozenset(
    {"to", "je", "byl", "byla", "bylo", "byli", "byly", "bude", "fakt", "úplně", "a", "na", "o"}
)
_CONDITIONAL = ("by", "bych", "bychom")


class CzechReader(Reader):
    finds_units = True

    def __init__(self, spelling: Spelling, morphology: CzechMorphology, word_model: LanguageModel) -> None:
        super().__init__(spelling, morphology, word_model)
        self._units, self._commas = CzechUnits(morphology), Commas(morphology, word_model)
        self._typos = Typos(word_model, VOCABULARY.common, strip_accents)
        self._profile = profiles_of(morphology).of

    def rewrite(self, premise: str, hasty: bool = False) -> Rewritten:
        text = without_chat(super().rewrite(premise), lists_of("cs"))
        text = text.edited(self._typos.mend(text.text, self._is_suspect, self.morphology.readings))
        if hasty:
            text = text.edited(self._run_on(text.text))
        text = text.edited(self._commas.missing(text.text))
        text = text.edited(self._verbless(text.text))
        return text.edited(self._auxiliaries(text.text))

    def units(self, text: str) -> Iterable[Unit]:
        return self._units.find(text)

    def retag(self, sentence: Sentence) -> Sentence:
        return retagged(sentence, self.morphology)

    def is_neighbour(self, text: str) -> bool:
        return is_slovak(text, self.morphology)

    def _run_on(self, text: str) -> Iterator[Edit]:
        """A closing comment, and words with no verb before a clause, are sentences of their own."""
        for found in _COMMENT.finditer(text):
            if self._has_verb(found[1]) and found[1].split()[-1] not in _BEFORE_PREDICATE:
                yield Edit(found.end(1), found.end(), "")
        for found in _FRAGMENT.finditer(text):
            if not self._has_verb(found[1]):
                yield Edit(found.end(1), found.end() + 1, f". {text[found.end()].upper()}")

    def _has_verb(self, words: str) -> bool:
        return any(self._profile(word).subject for word in words.lower().split())

    def _verbless(self, text: str) -> Iterator[Edit]:
        """A `jak` with no verb is `jako`. A closing remark with none is set apart, lest it join a list."""
        for found in _LIKE.finditer(text):
            if not any(self._profile(word).subject or self._is_infinitive(word) for word in found[1].split()):
                yield Edit(found.end(), found.end(), "o")
        for found in _REMARK.finditer(text):
            first, *rest = map(self._profile, found[2].split())
            if any(each.subject for each in (first, *rest)) or first.governs or _TIED.search(found[2]):
                continue
            if self._has_verb(found[1]):
                yield Edit(found.start(2) - 2, found.start(2) + 1, f". {found[2][0].upper()}")

    def _is_infinitive(self, word: str) -> bool:
        return any(each.feats.get("VerbForm") == "Inf" for each in self.morphology.readings(word))

    def _auxiliaries(self, text: str) -> Iterator[Edit]:
        """Speech leaves out "jsem" after "já": "já to koupil"."""
        for found in _SPEAKER.finditer(text):
            words = found[2].split()
            forms = [self._profile(word) for word in words]
            wanted = cells(number="S" if found[1].lower() == "já" else "P") & ~cells(gender="N")
            past = any(form.only("participle") and form.subject & wanted for form in forms)
            if past and not any(
                (form.only("finite") and word != "je") or word in _CONDITIONAL
                for form, word in zip(forms, words, strict=True)
            ):
                yield Edit(found.end(1), found.end(1), " jsem" if found[1].lower() == "já" else " jsme")

    def _is_suspect(self, word: re.Match[str]) -> bool:
        """An unknown word, or an adjective where a numeral wants its noun."""
        if not self.morphology.readings(word[0]):
            return VOCABULARY.zipf(word[0].lower()) < ATTESTED_ZIPF
        if not _COUNTED.search(word.string, max(0, word.start() - 8), word.start()):
            return False
        following = [*word.string[word.end() : word.end() + 30].split(), "."][0].rstrip(",.!") or "."
        return self._profile(word[0]).only("modifier") and not self._profile(following).only(
            "noun", "modifier"
        )
