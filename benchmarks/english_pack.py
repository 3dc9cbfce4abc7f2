"""The English models, measured: `python -m benchmarks.english_pack DATA`.

Unlike in CoNLL 2018, the later pieces of a wrongly split word must also match their empty lemma. The repairs
cost lemmas because they leave the treebank's conventions: "leaking" in "a leaking tap" is an adjective.
"""

import argparse
import json
import random
import re
import time
from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path

from engine import Engine
from engine.grammar import Grammar
from engine.languages.en import lemmas
from engine.languages.en.morphology import MODELS, EnglishMorphology
from engine.languages.en.repairs import repair
from engine.languages.en.spelling import EnglishSpelling
from engine.parser import Parser, features
from engine.plain.fluency import PlainFluency
from engine.ranking.language_model import LanguageModel
from engine.words import Fluency, Morphology, Sentence, Spelling, Token
from training import treebank, udpipe
from training.scores import as_tree, score, summary
from training.treebank import Tree, Word, column, text_of

Rows = Iterator[tuple[str, str]]
Mend = Callable[[Sentence], Sentence]
PARAGRAPH = 10  # sentences given to the tokenizer at once


def parsing(trees: list[Tree], grammar: Grammar) -> Rows:
    model = udpipe.load((MODELS / "parser.udpipe").read_bytes())
    bare = [[Word(word.form, fused=word.fused) for word in tree] for tree in trees]
    tagged = udpipe.annotated(model, bare, tag=True, parse=True)
    parser, started = Parser(MODELS / "parser.udpipe"), time.process_time()
    texts = [" ".join(map(text_of, trees[at : at + PARAGRAPH])) for at in range(0, len(trees), PARAGRAPH)]
    parsed = [as_tree(sentence, text) for text in texts for sentence in parser.parse(text)]
    yield "words a second", f"{sum(map(len, trees)) / (time.process_time() - started):.0f}"
    stages: dict[str, Mend] = {
        "the model alone": lambda sentence: sentence,
        "lemmas mended": lambda sentence: lemmas.mended(sentence, grammar.morphology),
        "all repairs": lambda sentence: repair(sentence, grammar.morphology, grammar.knowledge.nouns),
    }
    for name, system in (("gold tokens", tagged), ("raw text", parsed)):
        for stage, mend in stages.items():
            yield f"{name}, {stage}", summary(score(trees, [_mended(tree, mend) for tree in system]))


def _mended(tree: Tree, mend: Mend) -> Tree:
    sentence = tuple(
        Token(number, w.form, w.lemma, w.upos, features(w.feats), w.head, w.deprel, 0, 0)
        for number, w in enumerate(tree, 1)
    )
    return [
        replace(word, lemma=t.lemma, upos=t.upos, feats=column(t.feats), head=t.head, deprel=t.deprel)
        for word, t in zip(tree, mend(sentence), strict=True)
    ]


def forms(trees: list[Tree], morphology: Morphology) -> Rows:
    """Each word made again from its lemma and features, save the misspelt, clipped and contracted."""
    words = [
        word
        for tree in trees
        for before, word in zip([Word(""), *tree], tree, strict=False)
        if word.upos in ("NOUN", "VERB", "AUX", "ADJ", "PRON")
        and word.form.isalpha()
        and not (word.fused or before.fused or re.search("Typo|Abbr|Style|Foreign", word.feats))
    ]
    given = [
        (w.form, form) for w in words if (form := morphology.inflect(w.lemma, w.upos, features(w.feats)))
    ]
    yield f"words given a form ({len(words)})", f"{len(given) / len(words):.1%}"
    yield "forms as in the text", f"{sum(a.lower() == b.lower() for a, b in given) / len(given):.2%}"


def restoring(stories: list[str], spelling: Spelling) -> Rows:
    def words_right(texts: list[str]) -> str:
        pairs = [zip(a.split(), b.split(), strict=True) for a, b in zip(stories, texts, strict=True)]
        same = [a.strip(".") == b.strip(".") for pair in pairs for a, b in pair]
        return f"{sum(same) / len(same):.2%}"

    typed = [re.sub(r"(?<=\w)'(?=\w)", "", story.lower()) for story in stories]
    yield "words right, without capitals and apostrophes", words_right(typed)
    yield "words right, restored", words_right([*map(spelling.restore, typed)])
    untouched = sum(spelling.standardise(spelling.restore(story)) == story for story in stories)
    yield "stories left as they were", f"{untouched} of {len(stories)}"


def twins(trees: list[Tree], morphology: Morphology) -> Iterator[tuple[str, str, str]]:
    """A kind of error, a sentence, and the sentence with one such error."""
    rng = random.Random(0)
    for tree in trees:
        errors: dict[str, list[tuple[int, str]]] = {}
        for place, word in enumerate(tree):
            if word.form.isalpha() and word.form.islower() and not (word.fused or tree[place - 1].fused):
                for error, form in _wrong_forms(word, morphology):
                    if form and form != word.form:
                        errors.setdefault(error, []).append((place, form))
        for error, choices in errors.items():
            place, form = rng.choice(choices)
            changed = [*tree[:place], replace(tree[place], form=form), *tree[place + 1 :]]
            yield error, text_of(tree), text_of(changed)


def _wrong_forms(word: Word, morphology: Morphology) -> Iterator[tuple[str, str | None]]:
    feats = features(word.feats)
    if word.form in ("a", "an") and word.upos == "DET":
        yield "a or an", "an" if word.form == "a" else "a"
    elif "Person" in feats and "Tense" in feats:
        third = (feats["Person"], feats.get("Number")) == ("3", "Sing")
        other = {"Person": "3", "Number": "Plur" if third else "Sing"}
        yield "agreement", morphology.inflect(word.lemma, word.upos, {**feats, **other})
    elif feats.get("VerbForm") == "Inf":
        yield "past for infinitive", morphology.inflect(word.lemma, word.upos, {"Tense": "Past"})
    elif feats.get("Case") in ("Nom", "Acc") and "Reflex" not in feats:
        case = "Acc" if feats["Case"] == "Nom" else "Nom"
        yield "pronoun case", morphology.inflect(word.lemma, word.upos, {"Case": case})


def ranking(trees: list[Tree], morphology: Morphology, fluency: Fluency) -> Rows:
    wins: dict[str, list[bool]] = {}
    for error, real, wrong in twins(trees, morphology):
        wins.setdefault(error, []).append(fluency.score(real) > fluency.score(wrong))
    for error, results in sorted(wins.items()):
        yield f"real beats twin: {error} ({len(results)})", f"{sum(results) / len(results):.1%}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder of corpora and lexicons")
    parser.add_argument("--part", choices=("dev", "test"), default="test", help="of the treebank")
    options = parser.parse_args()
    trees = treebank.read(options.data / "en-treebank" / f"en_ewt-ud-{options.part}.conllu.xz")
    stories = [
        json.loads(line)["text"] for line in treebank.lines_of(options.data / "en-stories/stories.jsonl")
    ]
    morphology, word_model = EnglishMorphology(), LanguageModel(MODELS / "words.klm")
    for rows in (
        forms(trees, morphology),
        restoring(stories, EnglishSpelling(morphology, word_model)),
        ranking(trees, morphology, PlainFluency(morphology, word_model)),
        parsing(trees, Engine("en").pack.grammar),
    ):
        for measure, value in rows:
            print(f"{measure:48} {value}", flush=True)


if __name__ == "__main__":
    main()
