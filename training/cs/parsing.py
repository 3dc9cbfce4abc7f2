"""The steps that train the Czech UDPipe model, from the treebank and the text that the teacher labelled."""

import random
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from itertools import chain, groupby
from pathlib import Path

from engine.languages.cs.morphology import CzechMorphology
from engine.languages.cs.tags import positional
from engine.parser import features
from training import chat, parts, treebank, udpipe
from training.cs.analyses import Analyser, FirstNames
from training.cs.renaming import prefer_common_names, renamed
from training.cs.treebanks import DICTIONARY, FIRST_NAMES, OTHER_TREEBANKS, raw_sentences
from training.parts import MODEL, PARSER, TAGGER, TOKENIZER
from training.roughening import Habits
from training.steps import Folders, replacing, save, step
from training.treebank import Analysis, Tree, Word, column

FICTREE, TUNING, LESSONS = "work/fictree.conllu", "work/tuning.conllu", "work/lessons.conllu"
VECTORS = "work/vectors.fasttext"
TAGGER_SENTENCES = 130_000  # the rest of the lessons show the parser how the tagger errs on new text
TITLES = ("dr", "Dr", "MUDr", "JUDr", "PhDr", "Ing", "ing", "Mgr", "prof", "doc", "p", "sv", "např", "tzv")
RAREST_ADJECTIVE = 40  # in 100 million words. Each takes 56 rows of the tagger's dictionary
_COMMA, _AND = Word(",", ",", "PUNCT", deprel="punct"), Word("a", "a", "CCONJ", deprel="cc")
HABITS = Habits("conj", ((), (), (_COMMA,), (_COMMA,), (_AND,)))


@step(needs=(FICTREE, *OTHER_TREEBANKS, "data/cs-text"), makes=(TOKENIZER,))
def tokenizer(folders: Folders) -> None:
    """Train UDPipe's tokenizer, which also finds the ends of sentences."""
    rng = random.Random(0)
    main = treebank.read(folders.path(FICTREE))
    shares = {"tatoeba": 0.4, "prose-capek": 0.03, "prose-20c": 0.03, "wmt-news": 0.06}
    trees = [*raw_sentences(folders.data, main, shares)]
    trees += [tree for name in OTHER_TREEBANKS for tree in treebank.read(folders.path(name))]
    trees += [_typographic(tree) if rng.random() < 0.4 else tree for tree in main]
    # A headline with no stop would teach it to end a sentence before any name.
    trees = [tree for tree in trees if tree[-1].form in '.?!“":)' and not any(" " in w.form for w in tree)]
    trees = [_titled(tree, rng) for tree in trees]
    parts.make_tokenizer(folders, trees, rng, epochs=20)


@step(needs=(FICTREE, "work/labelled.conllu", chat.CHAT, DICTIONARY, FIRST_NAMES), makes=(LESSONS,))
def lessons(folders: Folders) -> None:
    """Mix the treebank with the labelled text and chat, put first names into it, and roughen some."""
    rng = random.Random(0)
    gold, trees = treebank.read(folders.path(FICTREE)), treebank.read(folders.work / "labelled.conllu")
    register, morphology = FirstNames(folders.path(FIRST_NAMES)), CzechMorphology(folders.path(DICTIONARY))
    stories = treebank.read(folders.path(chat.CHAT))
    _prefer_treebank_lemmas(trees + stories, gold)
    prefer_common_names(trees + stories, register, morphology)
    trees += renamed(trees, register, morphology, rng)
    rng.shuffle(trees)
    trees = chat.partly_roughened(trees, HABITS, rng)
    first = gold + chat.partly_roughened([_typographic(tree) for tree in gold], HABITS, rng)
    first += chat.copies(stories, HABITS, rng)
    cut = max(0, TAGGER_SENTENCES - len(first))
    first += trees[:cut]
    rng.shuffle(first)
    with replacing(folders.path(LESSONS)) as path:
        treebank.write(first + trees[cut:], path)


@step(needs=(LESSONS, FICTREE, TUNING, "work/forms.tsv", DICTIONARY, FIRST_NAMES), makes=(TAGGER,))
def tagger(folders: Folders) -> None:
    """Train UDPipe's tagger, with the pack's own dictionary."""
    trees = treebank.read(folders.path(LESSONS))
    templates = Path(__file__).with_name("tagger.templates")
    part = udpipe.train_tagger(trees[:TAGGER_SENTENCES], _dictionary(folders, trees), templates, iterations=4)
    save(part, folders.path(TAGGER))


@step(needs=(LESSONS, TUNING, TAGGER, VECTORS), makes=(PARSER,))
def parser(folders: Folders) -> None:
    """Train UDPipe's parser, on the tags that the tagger really gives."""
    trees = parts.retagged(folders, treebank.read(folders.path(LESSONS)))
    parts.make_parser(folders, trees, treebank.read(folders.path(TUNING)), folders.path(VECTORS), epochs=3)


@step(needs=(TOKENIZER, TAGGER, PARSER), makes=(MODEL,))
def udpipe_model(folders: Folders) -> None:
    """Join the tokenizer, the tagger and the parser."""
    parts.make_model(folders)


def _prefer_treebank_lemmas(trees: list[Tree], gold: list[Tree]) -> None:
    """Between lemmas with the same tags, such as šat and šaty, the teacher goes by frequency alone."""
    lemmas: dict[tuple[str, str, str], set[str]] = defaultdict(set)
    for word in chain.from_iterable(gold):
        lemmas[word.form.lower(), word.upos, word.feats].add(word.lemma)
    for word in chain.from_iterable(trees):
        if (
            word.upos == "NOUN"
            and len(seen := lemmas.get((word.form.lower(), "NOUN", word.feats), set())) == 1
        ):
            [word.lemma] = seen


def _titled(tree: Tree, rng: random.Random) -> Tree:
    """Now and then a title before a name. The text has too few to show that their stops end no sentence."""
    titled: Tree = []
    for word in tree:
        if word.form.istitle() and rng.random() < (0.25 if word.upos == "PROPN" else 0.02):
            title = rng.choice(TITLES)
            titled += [Word(title if titled else title[0].upper() + title[1:], space_after=False), Word(".")]
        titled.append(replace(word, head=0))
    return titled


def _typographic(tree: Tree) -> Tree:
    """The sentence with the quotation marks and dashes of print. FicTree has only a keyboard's."""
    printed: Tree = []
    for word in tree:
        opening = not word.space_after and word is not tree[-1] and (not printed or printed[-1].space_after)
        form = {'"': "„" if opening else "“", "-": "–" if word.space_after else "-"}.get(word.form)
        printed.append(replace(word, form=form, lemma=form) if form else word)
    return printed


def _dictionary(folders: Folders, trees: list[Tree]) -> Iterator[tuple[str, Analysis]]:
    """The pack's word forms in FicTree's terms. Paradigms stay whole, which is what lets them be packed."""
    morphology = CzechMorphology(folders.path(DICTIONARY))
    analyser = Analyser(
        treebank.read(folders.path(FICTREE)),
        lambda form: [(lemma, positional(tag)) for lemma, tag in morphology.entries(form)],
        FirstNames(folders.path(FIRST_NAMES)),
    )
    names = {word.analysis for tree in trees for word in tree if "NameType" in word.feats}
    name_types = {
        (a.lemma, features(a.feats).get("Gender")): features(a.feats)["NameType"] for a in sorted(names)
    }
    rows = (line.split("\t") for line in treebank.lines_of(folders.work / "forms.tsv"))
    for lemma, group in groupby(rows, key=lambda row: row[1]):
        for form, tag in _worth_keeping(list(group)):
            for analysis in analyser.admitted(form, [(lemma, tag)]):
                feats = features(analysis.feats)
                if name_type := name_types.get((lemma, feats.get("Gender"))):
                    analysis = analysis._replace(feats=column({**feats, "NameType": name_type}))
                yield form, analysis


def _worth_keeping(rows: list[list[str]]) -> list[tuple[str, str]]:
    """A word's forms, less the degrees, negations and participles that hardly anyone uses."""
    frequencies: dict[str, dict[str, int]] = {}
    for form, _, tag, frequency in rows:
        frequencies.setdefault(tag[:2] + tag[9:11], {})[form] = int(frequency)
    rare = {
        part
        for part, forms in frequencies.items()
        if (part[0] == "A" or part[1] == "s") and sum(forms.values()) < RAREST_ADJECTIVE
    }
    return [(form, tag) for form, _, tag, _ in rows if tag[:2] + tag[9:11] not in rare]
