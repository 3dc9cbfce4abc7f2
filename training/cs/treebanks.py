"""The steps that make the training data: FicTree converted to UD, and raw text labelled by the teacher."""

import random
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import pairwise
from pathlib import Path
from sys import intern

from engine.languages.cs.morphology import CzechMorphology
from engine.languages.cs.tags import positional
from engine.languages.cs.units import CzechUnits
from training import chat, treebank
from training.cs.analyses import Analyser, FirstNames, bare
from training.cs.prague_trees import convert
from training.cs.text import lines
from training.parts import TEACHER
from training.scores import score, summary
from training.steps import Folders, replacing, step
from training.treebank import Tree, Word

PRAGUE_TRAIN = "data/cs-treebank/prague-style/fictree-prague-train.conll.xz"
MORFFLEX = "data/cs-lex/czech-morfflex2.0-220710.dict"
DICTIONARY = "models/dictionary.dict"
FIRST_NAMES = "data/cs-lex/first-names.tsv"
# Not the law and the old verse, which are too far from a player's story.
OTHER_TREEBANKS = tuple(
    f"data/cs-treebank/ud/cs_{name}.conllu.xz"
    for name in ("pdtc-ud-train-ft", "cac-ud-dev", "cac-ud-test", "pud-ud-test")
)
# The share of each text that the teacher labels.
SHARES = {
    "tatoeba": 1.0,
    "common-voice": 1.0,
    "pdtc-spoken": 1.0,
    "prose-capek": 1.0,
    "prose-20c": 1.0,
    "wmt-news": 0.7,
    "multi30k": 0.3,
    "pdtc-written": 0.2,
}
LONGEST_SENTENCE = 45
TOKEN = re.compile(r"(\d+[.,]\d+|\w+|\S)(\s*)")


def converted(prague: Path, folders: Folders) -> list[Tree]:
    dictionary, names = CzechMorphology(folders.path(MORFFLEX)), FirstNames(folders.path(FIRST_NAMES))

    def name_type(lemma: str, gender: str) -> str | None:
        alike = [
            stored for stored, tag in dictionary.entries(lemma) if (bare(stored), tag[2]) == (lemma, gender)
        ]
        return names.name_type(alike[0] if alike else lemma, gender)

    return [_spaced(convert(tree, name_type)) for tree in treebank.read(prague)]


@step(needs=(PRAGUE_TRAIN, MORFFLEX, FIRST_NAMES), makes=("work/fictree.conllu", "work/tuning.conllu"))
def fictree(folders: Folders) -> None:
    """Convert FicTree's training set to UD, and set a twentieth of it aside for tuning."""
    trees = converted(folders.path(PRAGUE_TRAIN), folders)
    for name, aside in (("fictree", False), ("tuning", True)):
        with replacing(folders.work / f"{name}.conllu") as path:
            treebank.write((tree for i, tree in enumerate(trees) if (i // 10 % 20 == 0) == aside), path)


@step(needs=("data/cs-text",), makes=("work/vectors.fasttext",))
def vectors(folders: Folders) -> None:
    """Learn word vectors from the text."""
    from training.embeddings import train_vectors

    with replacing(folders.work / "vectors.fasttext") as path:
        train_vectors(lines(folders.data), path)


@step(
    needs=(*fictree.makes, *vectors.makes, *OTHER_TREEBANKS, MORFFLEX, FIRST_NAMES, "data/cs-text"),
    makes=("work/labelled.conllu", TEACHER),
)
def teacher(folders: Folders) -> None:
    """Train the teacher on the treebanks, and let it label the text."""
    from gensim.models import KeyedVectors

    from training.teacher import Teacher

    main, tuning = (treebank.read(folders.path(name)) for name in fictree.makes)
    others = [tree for name in OTHER_TREEBANKS for tree in treebank.read(folders.path(name))]
    dictionary = CzechMorphology(folders.path(MORFFLEX))
    analyse = cache(Analyser(main, dictionary.entries, FirstNames(folders.path(FIRST_NAMES))))
    text = [
        tree for tree in raw_sentences(folders.data, main, SHARES) if all(analyse(word.form) for word in tree)
    ]
    frequencies = Counter(word.form for tree in text + main for word in tree)
    model = Teacher(
        main, others, analyse, KeyedVectors.load(str(folders.path(vectors.makes[0]))), frequencies
    )

    def report() -> str:
        gold, labelled, _ = zip(*model.label(tuning), strict=True)
        return summary(score(gold, labelled))

    model.train(24, report)
    model.save(folders.path(TEACHER))
    with replacing(folders.work / "labelled.conllu") as path:
        labelled = [
            tree for _, tree, sureness in model.label(text) if sureness > 0.3 and treebank.is_tree(tree)
        ]
        random.Random(0).shuffle(labelled)
        treebank.write(labelled, path)


@step(needs=(TEACHER, *fictree.makes, *vectors.makes, MORFFLEX, FIRST_NAMES, DICTIONARY), makes=(chat.CHAT,))
def chat_trees(folders: Folders) -> None:
    """Let the teacher label the written stories."""
    from gensim.models import KeyedVectors

    from training.teacher import Teacher

    main = treebank.read(folders.path(fictree.makes[0]))
    morfflex, own = CzechMorphology(folders.path(MORFFLEX)), CzechMorphology(folders.path(DICTIONARY))

    def entries(form: str) -> list[tuple[str, str]]:
        return morfflex.entries(form) or [(lemma, positional(tag)) for lemma, tag in own.entries(form)]

    analyse = cache(Analyser(main, entries, FirstNames(folders.path(FIRST_NAMES))))
    teacher = Teacher.load(
        folders.path(TEACHER), analyse, KeyedVectors.load(str(folders.path(vectors.makes[0])))
    )
    trees = _cut(chat.sentences("cs", CzechUnits(own).find), main)
    chat.label(teacher, [tree for tree in trees if all(analyse(word.form) for word in tree)], folders)


def raw_sentences(data: Path, main: list[Tree], shares: dict[str, float]) -> Iterator[Tree]:
    """A share of the sentences of each text."""
    rng = random.Random(0)
    return _cut(
        (line for name, share in shares.items() for line in lines(data, [name]) if rng.random() < share), main
    )


def _cut(sentences: Iterable[str], main: list[Tree]) -> Iterator[Tree]:
    """Into words, as the treebank would cut them."""
    fused = {a.fused: (a.form, b.form) for tree in main for a, b in pairwise(tree) if a.fused.islower()}
    fused |= {whole.title(): (first.title(), second) for whole, (first, second) in fused.items()}
    for sentence in sentences:
        tree = []
        for token, space in TOKEN.findall(sentence + " "):
            if token in fused:
                tree.append(Word(fused[token][0], fused=token))
            tree.append(Word(intern(fused[token][1] if token in fused else token), space_after=bool(space)))
        if len(tree) <= LONGEST_SENTENCE:
            yield tree


def _spaced(tree: Tree) -> Tree:
    """The Prague-style files do not say where the spaces were."""
    quoting: bool | None = None  # a sentence may begin inside a quotation
    for before, word, after in zip([Word(":"), *tree], tree, [*tree[1:], None], strict=False):
        if word.form in "\"'":
            quoting = bool(after) and (before.form not in ",.?!" if quoting is None else not quoting)
            (word if quoting else before).space_after = False
        elif word.form in ",.?!:;)":
            before.space_after = False
        elif word.form == "(":
            word.space_after = False
        elif word.form == "-" and after and after.form == "li":
            before.space_after = word.space_after = False
    return tree
