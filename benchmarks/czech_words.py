"""Czech word forms, accents and fluency, measured on a treebank: `python -m benchmarks.czech_words DATA`.

A form is right if it is the text's, or if MorfFlex has the two as variants, which favours MorfFlex's own row.
Each sentence is restored alone, and only its first capital is free. A twin has one word in a form that no
reading reconciles with the tree. Unseen lemmas were neither examples of a pattern nor labelled.
"""

import argparse
import pickle
import random
import re
import time
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import chain, groupby
from operator import itemgetter
from pathlib import Path
from typing import NamedTuple

from engine.languages.cs import tags
from engine.languages.cs.fluency import CzechFluency
from engine.languages.cs.morphology import MODELS, CzechMorphology
from engine.languages.cs.spelling import CzechSpelling
from engine.languages.cs.vocabulary import strip_accents
from engine.ranking.language_model import LanguageModel, split
from training.cs.induction import is_labelled
from training.cs.language_models import EVALUATION
from training.cs.patterns import MORFFLEX
from training.cs.word_lists import known_words
from training.cs.written_words import written_words
from training.treebank import Tree, Word, read, text_of

_PLAIN_TAG = re.compile(r"(NN|A[AG]|V.).{7}[-1]A...-")  # affirmative, not compared, the usual variant


class Forms(NamedTuple):
    right: float  # of the forms given
    abstained: float
    identical: float  # of the forms given: the very form of the text


class Twin(NamedTuple):
    error: str
    real: str
    wrong: str


def features(word: Word) -> dict[str, str]:
    return tags.parse_features(word.feats.strip("_"))


def generated_forms(trees: list[Tree], morphology: CzechMorphology, morfflex: CzechMorphology) -> Forms:
    """A form is right if it is the text's own, or MorfFlex's standard variant of it."""

    def cells(form: str, variants: str, xpos: str) -> set[tuple[str, str]]:
        return {
            (lemma, tag[: tags.VARIANT])
            for lemma, tag in morfflex.entries(form)
            if tag[tags.VARIANT] in variants
            and tag[tags.CASE] in (xpos[tags.CASE], "X")
            and tag[tags.NUMBER] in (xpos[tags.NUMBER], "X", "W")
        }

    words = [
        w for tree in trees for w in tree if w.upos in ("NOUN", "PROPN", "ADJ", "VERB") and w.form.isalpha()
    ]
    given = [(w, form) for w in words if (form := morphology.inflect(w.lemma, w.upos, features(w)))]
    other = [(word, form) for word, form in given if form.lower() != word.form.lower()]
    wrong = sum(
        cells(word.form, "-123456789", word.xpos).isdisjoint(cells(form, tags.STANDARD_VARIANTS, word.xpos))
        for word, form in other
    )
    return Forms(1 - wrong / len(given), 1 - len(given) / len(words), 1 - len(other) / len(given))


def induced_words(work: Path, morfflex: CzechMorphology) -> Iterator[tuple[str, str]]:
    """How far the build generalises, on the lemmas that MorfFlex gave it no example or label for."""
    taught = {word.lemma for word in pickle.loads((work / "proposals.pickle").read_bytes())[0]}
    seen = taught | {headword.lemma for headword in written_words()} | {lemma for lemma, _ in known_words()}
    counts = Counter[str]()
    with (work / "forms.tsv").open(encoding="utf-8") as stream:
        for lemma, entries in groupby((line.split("\t") for line in stream), itemgetter(1)):
            counts.update(["lemmas", "taught" * (lemma in taught)])
            usual = [(form, tag) for form, _, tag, _ in entries if _PLAIN_TAG.match(tag)]
            if usual and lemma.islower() and lemma not in seen and not is_labelled(lemma):
                real = any(reading.lemma == lemma for reading in morfflex.readings(lemma))
                counts.update(["unseen", "real" * real])
                for form, tag in usual if real else ():
                    standard = {
                        t[: tags.ASPECT] for _, t in morfflex.entries(form) if t[-1] in tags.STANDARD_VARIANTS
                    }
                    counts.update(["forms", "right" * (tag[: tags.ASPECT] in standard)])
    yield (
        "lemmas in the dictionary / of them examples of a pattern",
        f"{counts['lemmas']} / {counts['taught']}",
    )
    yield (
        f"unseen lemmas ({counts['unseen']}) that MorfFlex also has",
        f"{counts['real'] / counts['unseen']:.1%}",
    )
    yield "their forms that MorfFlex has under the same tag", f"{counts['right'] / counts['forms']:.1%}"


def words_right(trees: list[Tree], mend: Callable[[str], str], spoil: Callable[[str], str]) -> float:
    """The share of words that come back letter for letter when each sentence is spoilt and then mended."""
    right = total = 0
    for text in map(text_of, trees):
        before, after = ([t for t in split(s) if t.isalpha()] for s in (text, mend(spoil(text))))
        # A heading or a fragment may begin in lower case; giving it a capital is no error.
        before[:1], after[:1] = ([word.capitalize() for word in words[:1]] for words in (before, after))
        right += sum(old == new for old, new in zip(before, after, strict=True))
        total += len(before)
    return right / total


def half_stripped(seed: int = 0) -> Callable[[str], str]:
    rng = random.Random(seed)
    return lambda text: " ".join(strip_accents(word) if rng.random() < 0.5 else word for word in text.split())


def twins(trees: list[Tree], morfflex: CzechMorphology, seed: int = 0) -> list[Twin]:
    """For each sentence that allows it, one twin in which one word has a form that cannot stand there."""
    rng, made = random.Random(seed), []
    for tree in trees:
        errors = [
            (error, place, form)
            for place, word in enumerate(tree)
            if word.form.isalpha() and not word.fused
            for error, forms in _wrong_forms(tree, word, morfflex)
            if forms
            for form in [rng.choice(forms)]
        ]
        if errors:
            error, place, form = rng.choice(errors)
            form = form.capitalize() if tree[place].form.istitle() else form
            changed = [*tree[:place], replace(tree[place], form=form), *tree[place + 1 :]]
            made.append(Twin(error, text_of(tree), text_of(changed)))
    return made


def _wrong_forms(tree: Tree, word: Word, morfflex: CzechMorphology) -> Iterator[tuple[str, list[str]]]:
    feats = features(word)
    children = {child.deprel: child for child in tree if child.head and tree[child.head - 1] is word}
    genders = [{"Gender": gender} for gender in ("Masc", "Fem", "Neut")]
    numbers = [{"Number": number} for number in ("Sing", "Plur")]
    cases = [{"Case": case} for case in tags.CASES.values() if case != "Voc"]

    def forms(changes: list[dict[str, str]], kept: tuple[str, ...]) -> list[str]:
        """The changed forms that no reading reconciles with the kept features."""
        found = {morfflex.inflect(word.lemma, word.upos, feats | change) for change in changes}
        return sorted(
            form
            for form in found
            if form
            and form.lower() != word.form.lower()
            and not any(
                all(feats.get(name, "") in r.feats.get(name, feats.get(name, "")) for name in kept)
                for r in morfflex.readings(form)
                if "Style" not in r.feats and (r.upos in ("VERB", "AUX")) == (word.upos == "VERB")
            )
        )

    if word.deprel in ("amod", "det") and "Case" in feats and tree[word.head - 1].upos == "NOUN":
        yield "attribute", forms(genders + numbers + cases, ("Gender", "Number", "Case"))
    elif word.upos == "NOUN" and "case" in children and "Case" in feats:
        governed = {r.feats.get("Case") for r in morfflex.readings(children["case"].form) if r.upos == "ADP"}
        candidates = forms(cases, ("Case",))
        yield (
            "preposition",
            [
                f
                for f in candidates
                if governed and governed.isdisjoint(r.feats.get("Case") for r in morfflex.readings(f))
            ],
        )
    elif word.upos == "NOUN" and word.deprel == "obj" and feats.get("Case") == "Acc":
        yield "object", forms(cases, ("Case",))
    elif word.upos == "VERB" and "nsubj" in children and feats.get("VerbForm") in ("Fin", "Part"):
        subject = children["nsubj"]
        alone = not any(other.deprel == "conj" and tree[other.head - 1] is subject for other in tree)
        if alone and subject.upos in ("NOUN", "PROPN"):
            yield "subject", forms(genders + numbers, ("Gender", "Number"))


def wins(pairs: list[Twin], score: Callable[[str], float]) -> float:
    """How often the real sentence scores higher. A tie is a loss."""
    return sum(score(twin.real) > score(twin.wrong) for twin in pairs) / len(pairs)


def rows(data: Path, treebank: Path | None = None) -> Iterator[tuple[str, str]]:
    """Each measure and its value, by default on FicTree dev."""
    trees = read(treebank or data / EVALUATION)
    ours, morfflex = CzechMorphology(), CzechMorphology(data / MORFFLEX)
    for name, morphology in (("the pack", ours), ("MorfFlex", morfflex)):
        right, abstained, identical = generated_forms(trees, morphology, morfflex)
        yield (
            f"forms right / abstained / identical, {name}",
            f"{right:.1%} / {abstained:.1%} / {identical:.1%}",
        )
    word_model = LanguageModel(MODELS / "words.klm")
    spelling, fluency = CzechSpelling(ours, word_model), CzechFluency(ours, word_model)
    for name, mend, spoil in (
        ("accents stripped, not restored", str, strip_accents),
        ("accents stripped and restored", spelling.restore, strip_accents),
        ("half the words stripped and restored", spelling.restore, half_stripped()),
        ("accents and capitals stripped and restored", spelling.restore, lambda t: strip_accents(t).lower()),
        ("correct text restored", spelling.restore, str),
        ("text standardised", spelling.standardise, str),
    ):
        yield f"words as in the text: {name}", f"{words_right(trees, mend, spoil):.2%}"
    pairs = twins(trees, morfflex)
    for error in ("", *sorted({twin.error for twin in pairs})):
        some = [twin for twin in pairs if error in ("", twin.error)]
        yield (
            f"real beats twin, {error or 'all'} ({len(some)}): the pack / word 4-gram alone",
            f"{wins(some, fluency.score):.1%} / {wins(some, word_model.score):.1%}",
        )
    started = time.process_time()
    wins(pairs, fluency.score)
    yield (
        "time to score a sentence of known words",
        f"{500 * (time.process_time() - started) / len(pairs):.3f} ms",
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder of corpora and lexicons")
    parser.add_argument("--treebank", type=Path, help="a CoNLL-U file to use instead of FicTree dev")
    parser.add_argument("--work", type=Path, help="a build's work folder: measure its induction too")
    options = parser.parse_args()
    induced = induced_words(options.work, CzechMorphology(options.data / MORFFLEX)) if options.work else ()
    for measure, value in chain(rows(options.data, options.treebank), induced):
        print(f"{measure:72} {value}", flush=True)


if __name__ == "__main__":
    main()
