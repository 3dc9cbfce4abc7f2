"""Every way in which the treebank might tag a word: what the tagger and its teacher choose from."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from itertools import product

from engine.languages.en.morphology import SHARED_NAME
from engine.parser import features
from training.en.written_words import Entry
from training.treebank import Analysis, Tree, column

NOT_IN_TREEBANK = ("Gender", "NameType")  # of a name
RAREST_SHARE = 0.004  # an analysis rarer than this among a word's uses is a slip of the pen
_SINGULAR, _PLURAL = "Number=Sing", "Number=Plur"


class Analyser:
    def __init__(self, entries: Iterable[Entry], trees: Iterable[Tree]) -> None:
        self.listed: dict[str, dict[Analysis, None]] = defaultdict(dict)
        entries = list(entries)
        for entry in entries:
            self.listed[entry.form] |= dict.fromkeys(_spelt_out(entry))
            if "'" in entry.form:
                self.listed[entry.form.replace("'", "’")] |= dict.fromkeys(_spelt_out(entry))
        for entry in entries:
            if entry.form.islower():
                if names := dict.fromkeys(_as_name(entry)):
                    self.listed[entry.form.capitalize()] |= names
            elif SHARED_NAME not in entry.note:
                self.listed[entry.form.lower()] |= dict.fromkeys(_spelt_out(entry))
        uses: dict[str, Counter[Analysis]] = defaultdict(Counter)
        for word in (word for tree in trees for word in tree):
            uses[word.form][word.analysis] += 1
        # Words seen once are left out, so that the teacher meets unknown words as it learns.
        self._seen = {
            form: [analysis for analysis, n in counts.items() if n > RAREST_SHARE * counts.total()]
            for form, counts in uses.items()
            if counts.total() > 1
        }

    def __call__(self, form: str) -> list[Analysis]:
        spellings = dict.fromkeys((form, form[0] + form[1:].lower(), form.lower()))
        found = [a for each in spellings for a in (*self._seen.get(each, ()), *self.listed.get(each, ()))]
        return list(dict.fromkeys(found or _guesses(form)))

    def rows(self) -> Iterator[tuple[str, Analysis]]:
        """The tagger's dictionary. UDPipe adds the words of its lessons, and tries lower case itself."""
        return ((form, analysis) for form, analyses in self.listed.items() for analysis in analyses)


def _spelt_out(entry: Entry) -> Iterator[Analysis]:
    """One analysis for each choice of the values that an entry leaves open."""
    feats = dict(features(entry.feats))
    if entry.upos == "PROPN":
        feats = {name: value for name, value in feats.items() if name not in NOT_IN_TREEBANK}
    for values in product(*(value.split(",") for value in feats.values())):
        chosen = dict(zip(feats, values, strict=True))
        if entry.upos in ("VERB", "AUX") and (chosen.get("Person"), chosen.get("Number")) == ("2", "Plur"):
            continue  # the treebank nearly always takes "you" as singular
        yield Analysis(entry.lemma, entry.upos, column(chosen))
    if (entry.upos, entry.feats) == ("VERB", "Tense=Past|VerbForm=Part"):
        yield Analysis(entry.lemma, entry.upos, entry.feats + "|Voice=Pass")


def _as_name(entry: Entry) -> Iterator[Analysis]:
    """With a capital, any noun or adjective may be a name or part of one: Baker, the High Court."""
    if entry.upos == "NOUN":
        yield Analysis(entry.lemma.capitalize(), "PROPN", entry.feats)
    if entry.upos == "ADJ" and entry.feats == "Degree=Pos":
        yield Analysis(entry.lemma.capitalize(), "ADJ", entry.feats)
    if entry.upos in ("ADJ", "NOUN") or entry.feats == "VerbForm=Inf":
        yield Analysis(entry.form.capitalize(), "PROPN", _SINGULAR)


def _guesses(form: str) -> Iterator[Analysis]:
    lower = form.lower()
    if not any(map(str.isalnum, form)):
        yield from (Analysis(form, upos, "_") for upos in ("PUNCT", "SYM"))
    elif not any(map(str.isalpha, form)):
        yield from (Analysis(form, "NUM", f"NumForm=Digit|NumType={kind}") for kind in ("Card", "Frac"))
    else:
        yield from (Analysis(form, "PROPN", _SINGULAR), Analysis(lower, "NOUN", _SINGULAR))
        yield from (Analysis(lower, upos, "_") for upos in ("X", "INTJ", "ADV"))
        yield from (Analysis(lower, "ADJ", "Degree=Pos"), Analysis(lower, "VERB", "VerbForm=Inf"))
        if len(lower) <= len("ing"):  # an ending alone would leave no lemma
            return
        if lower.endswith("s"):
            yield from (Analysis(form[:-1], "PROPN", _PLURAL), Analysis(lower[:-1], "NOUN", _PLURAL))
        if lower.endswith("ing"):
            yield Analysis(lower[:-3], "VERB", "Tense=Pres|VerbForm=Part")
        if lower.endswith("ed"):
            yield Analysis(lower[:-2], "VERB", "Tense=Past|VerbForm=Part|Voice=Pass")
            yield Analysis(lower[:-2], "VERB", "Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin")
