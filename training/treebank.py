"""Treebanks in memory and in CoNLL-U files."""

import lzma
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from sys import intern
from typing import NamedTuple

from engine.words import Features


class Analysis(NamedTuple):
    """A word's lemma and tags, as the three CoNLL-U columns."""

    lemma: str
    upos: str
    feats: str


@dataclass(slots=True)
class Word:
    form: str
    lemma: str = "_"
    upos: str = "_"
    xpos: str = "_"
    feats: str = "_"
    head: int = 0
    deprel: str = "_"
    space_after: bool = True
    fused: str = ""  # on the first of two words that are written as one: how they are written

    @property
    def analysis(self) -> Analysis:
        return Analysis(self.lemma, self.upos, self.feats)


Tree = list[Word]


def column(feats: Features) -> str:
    return "|".join(f"{name}={feats[name]}" for name in sorted(feats, key=str.lower)) or "_"


def lines_of(path: Path) -> Iterator[str]:
    with (lzma.open if path.suffix == ".xz" else open)(path, "rt", encoding="utf-8") as stream:
        yield from (line.rstrip("\n") for line in stream)


def read(path: Path) -> list[Tree]:
    return list(trees_in(lines_of(path)))


def trees_in(lines: Iterable[str]) -> Iterator[Tree]:
    tree: Tree = []
    fused, joined = "", 0
    for line in lines:
        if not line and tree:
            yield tree
            tree, joined = [], 0
        elif line[:1].isdigit():
            number, form, lemma, upos, xpos, feats, head, deprel, _, misc = map(intern, line.split("\t"))
            if "-" in number:
                fused, joined = form, int(number.partition("-")[2]) * ("SpaceAfter=No" in misc)
            elif "." not in number:
                space = "SpaceAfter=No" not in misc and int(number) != joined
                parent = 0 if head == "_" else int(head)
                tree.append(Word(form, lemma, upos, xpos, feats, parent, deprel, space, fused))
                fused = ""
    if tree:
        yield tree


def conllu(tree: Tree) -> str:
    lines = []
    for i, w in enumerate(tree, 1):
        if w.fused:
            misc = "_" if tree[i].space_after else "SpaceAfter=No"
            lines.append(f"{i}-{i + 1}\t{w.fused}\t_\t_\t_\t_\t_\t_\t_\t{misc}\n")
        misc = "_" if w.space_after or (i > 1 and tree[i - 2].fused) else "SpaceAfter=No"
        lines.append(
            f"{i}\t{w.form}\t{w.lemma}\t{w.upos}\t{w.xpos}\t{w.feats}\t{w.head}\t{w.deprel}\t_\t{misc}\n"
        )
    return "".join(lines) + "\n"


def write(trees: Iterable[Tree], path: Path) -> None:
    with path.open("w", encoding="utf-8") as stream:
        stream.writelines(map(conllu, trees))


def text_of(tree: Tree) -> str:
    pieces = []
    for i, word in enumerate(tree):
        if not word.fused:
            pieces.append(((i and tree[i - 1].fused) or word.form) + " " * word.space_after)
    return "".join(pieces).rstrip()


def is_tree(tree: Tree) -> bool:
    """Whether there is one root, so labelled, and every word leads to it."""
    if [word.head for word in tree if word.deprel == "root" or not word.head] != [0]:
        return False
    reached = [0]
    for parent in reached:
        reached += [number for number, word in enumerate(tree, 1) if word.head == parent]
    return len(reached) > len(tree) and any(word.deprel == "root" for word in tree)
