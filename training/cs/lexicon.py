"""From weighed proposals to a lexicon: which words to believe, their aspect, and their usual variants."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Mapping

from sklearn.feature_extraction.text import CountVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline

from engine.languages.cs import tags
from engine.languages.cs.vocabulary import strip_accents
from training.cs.analogy import Analogy
from training.cs.induction import Proposal
from training.cs.patterns import Word
from training.cs.text import Usage
from training.cs.word_lists import WordLists
from training.cs.written_words import Cells, Headword, Lexicon, attach

# How probable a word must be if it explains forms that no likelier word does, and if it does not.
LEAST_IF_NEEDED, LEAST_AS_HOMONYM = 0.2, 0.85
_CASE_SHARES = {"1": 28, "2": 22, "3": 4, "4": 20, "5": 1, "6": 10, "7": 7}
_NEVER_SEEN = Usage(0, 0, 0, 0)


def _class_of(tag: str) -> str:
    return tag[0] + tag[tags.GENDER] * (tag[0] == "N")


def believed(
    proposals: list[Proposal], written: Lexicon, usage: Mapping[str, Usage], listed: Collection[str]
) -> list[Word]:
    """The best pattern of each likely word."""
    rivals: dict[tuple[str, str], list[Proposal]] = defaultdict(list)
    for proposal in proposals:
        rivals[proposal.word.lemma, proposal.word.pattern.kind[:2]].append(proposal)
    forms = {form.lower() for cells in written.values() for variants in cells.values() for form in variants}
    explained = forms | {"ne" + form for form in forms}
    words = []
    weights = {key: sum(proposal.probability for proposal in group) for key, group in rivals.items()}
    for lemma, kind in sorted(weights.keys() - _kinds_of(written), key=lambda key: (-weights[key], key)):
        word = max(rivals[lemma, kind], key=lambda proposal: proposal.probability).word
        uses = {form: usage.get(form, _NEVER_SEEN) for _, form in word.forms()}
        fresh = sum(use.frequency for form, use in uses.items() if form not in explained)
        needed = fresh > sum(use.frequency for use in uses.values()) / 3
        capital, lower = sum(use.capital for use in uses.values()), sum(use.lower for use in uses.values())
        if word.pattern.is_name:
            needed = needed or capital > lower
        weight = weights[lemma, kind] * (1 if lemma not in listed else 3 if needed else 1.6)
        # Any foreign word or abbreviation looks like a noun that does not decline.
        likely = weight >= (LEAST_IF_NEEDED if needed and len(uses) > 1 else LEAST_AS_HOMONYM)
        if likely and (word.pattern.is_name or capital < 20 * (lower + 0.5)):
            words.append(word)
            explained.update(uses, ("ne" + form for form in uses if kind in "AV"), _derived_from(lemma, kind))
    return words


def _kinds_of(written: Lexicon) -> set[tuple[str, str]]:
    kinds = set()
    for headword, cells in written.items():
        kinds |= {
            (headword.lemma, _class_of(tag)) for tag in cells if tag[:2] != "AC" or headword.lemma[-1] != "ý"
        }
        kinds |= {(form, "V") for tag, forms in cells.items() if tag[:2] == "Vf" for form in forms}
    return kinds


def vouched_for(
    required: Collection[tuple[str, str]], words: list[Word], written: Lexicon, analogy: Analogy
) -> list[Word]:
    """The words still missing of those known to exist: lemmas, each with an expression for its kind."""
    present: dict[str, list[str]] = defaultdict(list)
    for lemma, kind in _kinds_of(written):
        present[lemma] += [kind + "Y", kind + "G"]
    for word in words:
        # A list may cite a word by another form: říct, sluchátka.
        cited = [
            form for tag, form in word.forms() if tag[:2] == "Vf" or (tag[0] == "N" and tag[3:5] == "P1")
        ]
        for lemma in {word.lemma, *(() if word.pattern.is_name else cited)}:
            present[lemma].append(word.pattern.kind)
    added = []
    for lemma, kinds in sorted(required):
        if not any(re.match(kinds, kind) for kind in present[lemma]) and (
            guess := analogy.guess(lemma, kinds)
        ):
            added.append(guess)
            present[lemma].append(guess.pattern.kind)
    return added


def without_misspellings(words: list[Word], taught: list[Word], usage: Mapping[str, Usage]) -> list[Word]:
    """Drop a word that is only a far commoner one, spelt colloquially or without accents: votevřít, jmeno."""

    def key(word: Word) -> tuple[str, str]:
        return word.pattern.kind, strip_accents(
            re.sub("ej(?=.)|[ýí](?=..)", "é", re.sub("^vo", "o", word.lemma))
        )

    def frequency(word: Word) -> float:
        return sum(usage.get(form, _NEVER_SEEN).frequency for form in {form for _, form in word.forms()})

    commonest: dict[tuple[str, str], float] = defaultdict(float)
    for word in words:
        commonest[key(word)] = max(commonest[key(word)], frequency(word))
    known = {word.lemma for word in taught}
    return [word for word in words if word.lemma in known or 5 * frequency(word) >= commonest[key(word)]]


def _derived_from(lemma: str, kind: str) -> list[str]:
    return [attach(lemma[:-1], "ě")] if kind == "A" else []


def with_aspects(words: list[Word], taught: list[Word]) -> list[Word]:
    """Aspect shows in a verb's prefixes and suffixes, and in the aspect of the verb without its prefix."""
    known = {word.lemma: word.aspect for word in taught if word.pattern.kind == "V"}

    def clues(verb: str) -> Iterator[str]:
        marked = f"<{verb}>"
        yield from (marked[:n] for n in range(3, 8))
        yield from (marked[-n:] for n in range(3, 12))
        yield from (f"{marked[:n]} {marked[-5:]}" for n in range(3, 6))
        cut = next((cut for cut in range(1, 6) if verb[cut:] in known), 0)
        yield f"{verb[:cut]} {known[verb[cut:]]}" if cut else "bare"
        yield f"{known[verb[cut:]] if cut else 'bare'} {verb[-5:]}"

    model = make_pipeline(CountVectorizer(analyzer=clues), LogisticRegression(C=100, max_iter=300))
    verbs = [word.lemma for word in words if word.pattern.kind == "V"]
    aspects = dict(zip(verbs, model.fit(list(known), list(known.values())).predict(verbs), strict=True))
    return [
        word._replace(aspect=str(aspects[word.lemma])) if word.pattern.kind == "V" else word for word in words
    ]


def entry(word: Word, usage: Mapping[str, Usage], lists: WordLists) -> tuple[Headword, Cells]:
    cells: Cells = defaultdict(list)
    shares = Counter[str]()
    for tag, form in word.forms():
        cells[tag].append(form)
        shares[form] += _share(tag)

    def evidence(tag: str, form: str) -> float:
        use = usage.get(form, _NEVER_SEEN)
        if tag.startswith("NNM") and tag[tags.NUMBER : tags.CASE + 1] in ("S3", "S5", "S6"):
            return word.pattern.is_name and form.endswith("ovi")  # "Petru" is a form of Petra too
        if tag[0] == "N" and tag[tags.NUMBER : tags.CASE + 1] == "S6":
            return use.locative  # "hradu" is mostly the genitive
        if tag.startswith("VB") and form.endswith(("uji", "ují")):
            return math.inf  # "děkuju" is standard, but spoken
        return use.frequency * _share(tag) / shares[form] - 2

    for tag, forms in cells.items():
        if len(forms) > 1:
            default = forms[0]
            forms.sort(key=lambda form: -max(evidence(tag, form), 0) * (1.3 if form == default else 1))
    spelt = {tag[:12] + word.aspect + "--": [*map(word.pattern.spell, forms)] for tag, forms in cells.items()}
    return Headword(word.lemma, _name_type(word, lists)), spelt


def _share(tag: str) -> int:
    return _CASE_SHARES.get(tag[tags.CASE], 10) * (1 if tag[tags.NUMBER] == "P" else 3)


def _name_type(word: Word, lists: WordLists) -> str:
    if not word.pattern.is_name:
        return ""
    _, gender, kind = word.pattern.kind  # type: ignore[str-unpack]
    if kind != "Y":
        return "NameType=Nat" if kind == "E" else "NameType=Geo"
    surname = word.lemma.endswith(("á", "ý")) or word.lemma in lists.surnames
    if gender in lists.first_names.get(word.lemma, "") or (gender == "F" and not surname):
        return "NameType=Giv"
    return "NameType=Sur" if surname else "NameType=Giv,Sur"
