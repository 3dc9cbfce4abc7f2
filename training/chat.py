"""The model-written stories in the style of chat, which the public texts lack."""

import random
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from engine.analysis.typed import units
from engine.analysis.typed.chat import without_chat
from engine.analysis.typed.edits import Rewritten
from engine.analysis.typed.lists import lists_of
from training import treebank
from training.roughening import Habits, roughened
from training.steps import Folders, replacing
from training.treebank import Tree

if TYPE_CHECKING:
    from training.teacher import Teacher

CHAT = "work/chat.conllu"
IN_WORD_MODEL = 3  # times, so that pruning spares their words
CLEAN_COPIES, ROUGH_COPIES = 3, 3
ROUGH_SHARE = 0.25  # of the other labelled text
LEAST_SURENESS = 0.3


def stories(language: str) -> list[str]:
    lines = treebank.lines_of(Path(__file__).parent / language / "written" / "chat.txt")
    return [line for line in lines if line and not line.startswith("#")]


def sentences(language: str, find_units: Callable[[str], Iterable[units.Unit]]) -> Iterator[str]:
    """As the parser meets them: without chat words, and with stand-ins for brands and prices."""
    for story in stories(language):
        text = without_chat(Rewritten.of(story), lists_of(language)).text
        yield from units.masked(text, units.apart(find_units(text))).text.split("\n")


def label(teacher: "Teacher", trees: list[Tree], folders: Folders) -> None:
    labelled = [
        tree for _, tree, sure in teacher.label(trees) if sure > LEAST_SURENESS and treebank.is_tree(tree)
    ]
    print(f"  kept {len(labelled)} of {len(trees)} sentences")
    with replacing(folders.path(CHAT)) as path:
        treebank.write(labelled, path)


def copies(trees: list[Tree], habits: Habits, rng: random.Random) -> list[Tree]:
    """The chat as often as it counts in the lessons, clean and roughened anew each time."""
    rough = (roughened(rng.sample(trees, len(trees)), habits, rng) for _ in range(ROUGH_COPIES))
    return CLEAN_COPIES * trees + [tree for copy in rough for tree in copy]


def partly_roughened(trees: list[Tree], habits: Habits, rng: random.Random) -> list[Tree]:
    cut = round(ROUGH_SHARE * len(trees))
    mixed = [*roughened(trees[:cut], habits, rng), *trees[cut:]]
    rng.shuffle(mixed)
    return mixed
