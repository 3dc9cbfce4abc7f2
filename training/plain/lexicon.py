"""The rows of a dictionary, from the words that a treebank has tagged and the letters of raw text."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from itertools import pairwise, permutations

from engine.parser import features
from engine.plain.dictionary import UNDERSTOOD
from engine.plain.morphology import BEFORE, letter_runs
from engine.ranking.language_model import split
from training.treebank import Analysis, Word, column

_UNUSUAL = re.compile(r"(Typo|Abbr|Foreign)=Yes|Style=")
_LISTABLE = re.compile(r"[^\W\d_][^\s~]{0,60}")
_FEWEST_WITNESSES = 5  # lemmas that show two cells to be spelt alike
_ALIKE = 0.95
_USUAL = 0.8  # of a word's uses before one letter
_WORDS_A_STRAY = 20_000  # so many different words bring in one foreign run of letters

Row = tuple[str, str, str, str, str]  # form, lemma, UPOS, note, features
Cells = dict[Analysis, Counter[str]]


def rows(words: Iterable[Word], text: Iterable[str]) -> Iterator[Row]:
    cells: Cells = defaultdict(Counter)
    for word in words:
        if _LISTABLE.fullmatch(word.form) and _LISTABLE.fullmatch(word.lemma):
            form = word.form.lower() if word.lemma.islower() else word.form
            cells[word.analysis][form.replace("’", "'")] += 1
    variants: dict[str, set[str]] = defaultdict(set)  # of each adposition
    for (lemma, upos, feats), forms in cells.items():
        if upos == "ADP" and not _UNUSUAL.search(feats):
            variants[lemma].update(forms)
    varying = {form for forms in variants.values() if len(forms) > 1 for form in forms}
    vocabulary: set[str] = set()
    following: dict[str, Counter[str]] = defaultdict(Counter)
    for tokens in map(split, text):
        vocabulary.update(token for token in tokens if token.isalpha() and not token[0].isupper())
        for token, after in pairwise(map(str.lower, tokens)):
            if token in varying and after[0].isalpha():
                following[token][after[0]] += 1
    for analysis, forms in (_syncretic(cells) | cells).items():
        lemma, upos, feats = analysis
        for rank, (form, _) in enumerate(forms.most_common(10)):
            if _UNUSUAL.search(feats):
                yield form, lemma, upos, UNDERSTOOD, feats
            elif upos == "ADP" and form in varying:
                case = {name: value for name, value in features(feats).items() if name == "Case"}
                for each in sorted(variants[lemma]):
                    letters = _letters_after(each, variants[lemma], following)
                    yield each, lemma, upos, "0", column(case | {BEFORE: letters})
            else:
                yield form, lemma, upos, str(rank), feats
    runs = Counter(run for word in vocabulary for run in set(letter_runs(word)))
    for run, count in sorted(runs.items()):
        if count > len(vocabulary) // _WORDS_A_STRAY:
            yield run, run, "X", UNDERSTOOD, "_"


def _letters_after(form: str, variants: Iterable[str], following: dict[str, Counter[str]]) -> str:
    """A letter that follows two variants is listed for both, so that neither is chosen."""
    total = sum((following[each] for each in variants), Counter[str]())
    letters = [letter for letter, count in following[form].items() if count > (1 - _USUAL) * total[letter]]
    return ",".join(sorted(letters)) or "#"


def _syncretic(cells: Cells) -> Cells:
    """The cells that a treebank lacks for a lemma, where all other lemmas spell them like one that it has."""
    paradigms: dict[tuple[str, str], dict[str, str]] = defaultdict(dict)
    for (lemma, upos, feats), forms in cells.items():
        if not _UNUSUAL.search(feats):
            paradigms[lemma, upos][feats] = forms.most_common(1)[0][0]
    both, alike = Counter[tuple[str, str, str]](), Counter[tuple[str, str, str]]()
    for (_, upos), paradigm in paradigms.items():
        if len(set(paradigm.values())) > 1:  # an indeclinable word proves nothing
            for one, other in permutations(paradigm, 2):
                both[upos, one, other] += 1
                alike[upos, one, other] += paradigm[one] == paradigm[other]
    twins = defaultdict(list)
    for (upos, one, other), count in alike.items():
        if count >= max(_FEWEST_WITNESSES, _ALIKE * both[upos, one, other]):
            twins[upos, one].append(other)
    filled: Cells = defaultdict(Counter)
    for (lemma, upos), paradigm in paradigms.items():
        for feats, form in paradigm.items():
            for other in twins[upos, feats]:
                filled[Analysis(lemma, upos, other)][form] += 1
    return filled
