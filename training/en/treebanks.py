"""The steps that make the training data: the treebank, and raw text labelled by a teacher trained on it."""

import random
import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from pathlib import Path
from sys import intern

from engine.languages.en.morphology import EnglishMorphology
from engine.languages.en.units import EnglishUnits
from engine.parser import features
from training import chat, treebank
from training.en.analyses import Analyser
from training.en.lexicon import FORMS, read_forms
from training.en.text import TEXT, VECTORS, held_out, lines, sentences_in, wording
from training.parts import TEACHER
from training.scores import score, summary
from training.steps import Folders, replacing, step
from training.treebank import Tree, Word, column

TRAIN, DEV = (f"data/en-treebank/en_ewt-ud-{part}.conllu.xz" for part in ("train", "dev"))
LABELLED, DICTIONARY = "work/labelled.conllu", "models/dictionary.dict"
UNUSED_FEATURES = ("Typo", "ExtPos", "Style")  # each would only multiply the tags
# The share of each text that the teacher labels.
SHARES = {"tatoeba": 0.35, "common-voice": 0.6, "novels": 0.6, "simple-wikipedia": 0.17}
LONGEST_SENTENCE = 45
LEAST_SURENESS = 0.25

_TITLE = r"(?:Mr|Mrs|Ms|Dr|St|Mt|Jr|[A-HJ-Z])\."
_CLITIC = r"n't\b|'(?:s|m|d|re|ve|ll)\b"
_TOKEN = re.compile(
    rf"(\b(?:[A-Za-z]\.){{2,}}(?! *$)|\b{_TITLE}(?! *$)|\d+(?:[.,:]\d+)+|o'clock|\b[Cc]an(?=not\b)"
    rf"|(?<=\w)(?:{_CLITIC})|\w+?(?={_CLITIC})|\w+|\.{{2,}}|\S)(\s*)"
)


def gold_trees(path: Path) -> list[Tree]:
    def plain(word: Word) -> Word:
        feats = {name: value for name, value in features(word.feats).items() if name not in UNUSED_FEATURES}
        return replace(word, feats=column(feats), xpos="_")

    return [list(map(plain, tree)) for tree in treebank.read(path)]


def raw_sentences(data: Path, shares: dict[str, float]) -> Iterator[Tree]:
    """Sentences of the text, cut into words as the treebank would cut them."""
    rng, excluded = random.Random(0), held_out(data)
    for source, share in shares.items():
        for line in lines(data, [source]):
            for sentence in sentences_in(line) if rng.random() < share else ():
                tree = _words(sentence)
                if 0 < len(tree) <= LONGEST_SENTENCE and wording(sentence) not in excluded:
                    yield tree


@step(needs=(TRAIN, DEV, FORMS, VECTORS, *TEXT), makes=(LABELLED, TEACHER))
def teacher(folders: Folders) -> None:
    """Train the teacher on the treebank, and let it label the text."""
    from gensim.models import KeyedVectors

    from training.teacher import Teacher

    train, dev = gold_trees(folders.path(TRAIN)), gold_trees(folders.path(DEV))
    analyse = cache(Analyser(read_forms(folders.path(FORMS)), train))
    text = list(raw_sentences(folders.data, SHARES))
    frequencies = Counter(word.form for tree in text + train for word in tree)
    model = Teacher(train, [], analyse, KeyedVectors.load(str(folders.path(VECTORS))), frequencies)

    def report() -> str:
        gold, labelled, _ = zip(*model.label(dev), strict=True)
        return summary(score(gold, labelled))

    model.train(20, report)
    model.save(folders.path(TEACHER))
    labelled = [
        tree for _, tree, sure in model.label(text) if sure > LEAST_SURENESS and treebank.is_tree(tree)
    ]
    random.Random(0).shuffle(labelled)
    with replacing(folders.path(LABELLED)) as path:
        treebank.write(labelled, path)


@step(needs=(TEACHER, TRAIN, FORMS, VECTORS, DICTIONARY), makes=(chat.CHAT,))
def chat_trees(folders: Folders) -> None:
    """Let the teacher label the written stories."""
    from gensim.models import KeyedVectors

    from training.teacher import Teacher

    analyse = cache(Analyser(read_forms(folders.path(FORMS)), gold_trees(folders.path(TRAIN))))
    teacher = Teacher.load(folders.path(TEACHER), analyse, KeyedVectors.load(str(folders.path(VECTORS))))
    units = EnglishUnits(EnglishMorphology(folders.path(DICTIONARY)))
    chat.label(teacher, list(map(_words, chat.sentences("en", units.find))), folders)


def with_treebank_lemmas(trees: list[Tree], gold: list[Tree]) -> list[Tree]:
    """The teacher weighs only tags. Between lemmas with one tag (people, person) the treebank decides."""
    habits: dict[tuple[str, str, str], Counter[str]] = defaultdict(Counter)
    for word in (word for tree in gold for word in tree):
        habits[word.form, word.upos, word.feats][word.lemma] += 1
    common = {(word.lemma, word.upos) for tree in gold for word in tree if word.form.islower()}
    for tree in trees:
        for word in tree:
            if lemmas := habits.get((word.form, word.upos, word.feats)):
                word.lemma = max(lemmas, key=lemmas.__getitem__)
            # An adjective keeps its capital only in a name: the High Court.
            if word.upos == "ADJ" and word.form.istitle() and (word.lemma.lower(), "ADJ") in common:
                named = tree[word.head - 1].upos == "PROPN" and word is not tree[0]
                word.lemma = word.lemma.capitalize() if named else word.lemma.lower()
    return trees


def _words(sentence: str) -> Tree:
    tree: Tree = []
    for token, space in _TOKEN.findall(sentence + " "):
        if tree and not tree[-1].space_after and tree[-1].form[-1].isalnum():
            plural_owner = token == "'" and tree[-1].form.endswith("s")
            if (plural_owner or re.fullmatch(f"{_CLITIC}|not", token)) and not (
                tree[-2:-1] and tree[-2].fused
            ):
                tree[-1].fused, tree[-1].space_after = tree[-1].form + token, True
        tree.append(Word(intern(token), space_after=bool(space)))
    return tree
