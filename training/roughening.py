"""Sentences as people type them, made from clean ones so that their trees follow from the clean trees."""

import random
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple

from training.treebank import Tree, Word

LONGEST_PART = 16  # words of a sentence that is run together with another
# Shares of the sentences that can be so changed:
RUN_TOGETHER = 0.6
WITHOUT_COMMAS = 0.6
WITHOUT_SUBJECT = 0.3
WITHOUT_STOP = 0.1


class Habits(NamedTuple):
    """How a language's typists join sentences, and how its treebank labels that."""

    relation: str  # of a clause to the one before it, where no conjunction joins them
    links: tuple[
        tuple[Word, ...], ...
    ]  # what may stand between the two; each word depends on the second verb
    speaker: str = ""  # the subject that may be left out, in a language that otherwise needs one


def roughened(trees: Iterable[Tree], habits: Habits, rng: random.Random) -> Iterator[Tree]:
    """Every sentence once, though two may come as one."""
    waiting: Tree | None = None
    for tree in trees:
        if _is_simple_statement(tree) and rng.random() < RUN_TOGETHER:
            if waiting is None:
                waiting = tree
                continue
            tree, waiting = _run_together(waiting, tree, habits, rng), None
        elif _has_speaker(tree, habits) and rng.random() < WITHOUT_SUBJECT / 3:
            tree = without(tree, lambda number, _: number == 1)
            tree[0].form = tree[0].form.capitalize()
        if rng.random() < WITHOUT_COMMAS:
            tree = without(tree, lambda _, word: word.form == ",")
        if rng.random() < WITHOUT_STOP:
            tree = _without_stop(tree)
        yield tree
    if waiting:
        yield waiting


def without(tree: Tree, gone: Callable[[int, Word], bool]) -> Tree:
    """A copy that lacks these words, save any that another depends on."""
    heads = {word.head for word in tree}
    numbers, kept = {0: 0}, list[Word]()
    for number, word in enumerate(tree, 1):
        if number in heads or not word.head or not gone(number, word):
            kept.append(replace(word))
            numbers[number] = len(kept)
        elif kept:
            kept[-1].space_after = True
    for word in kept:
        word.head = numbers[word.head]
    return kept


def _without_stop(tree: Tree) -> Tree:
    return without(tree, lambda number, word: number == len(tree) and word.form == ".")


def _is_simple_statement(tree: Tree) -> bool:
    root = _root(tree)
    verbs = (word for number, word in enumerate(tree, 1) if root in (number, word.head))
    stated = any(
        "Tense=" in word.feats and ("Mood=Ind" in word.feats or "Voice=Act" in word.feats) for word in verbs
    )
    plain = all(word.upos != "PUNCT" or word.form == "," for word in tree[:-1]) and tree[0].upos not in (
        "CCONJ",
        "PUNCT",
    )
    return (
        2 < len(tree) <= LONGEST_PART
        and tree[-1].form == "."
        and tree[-1].head == root
        and stated
        and plain
        and all(word.head != len(tree) for word in tree)
    )


def _run_together(first: Tree, second: Tree, habits: Habits, rng: random.Random) -> Tree:
    link = rng.choice(habits.links)
    shared = (
        _has_speaker(first, habits) and _has_speaker(second, habits) and rng.random() < 2 * WITHOUT_SUBJECT
    )
    second = without(second, lambda number, _: shared and number == 1)
    if second[0].lemma.islower() and second[0].upos != "PROPN":
        second[0] = replace(second[0], form=second[0].form.lower(), fused=second[0].fused.lower())
    joined = [replace(word) for word in first[:-1]]
    joined[-1].space_after = not link or link[0].form != ","
    shift = len(joined) + len(link)
    joined += [replace(word, head=_root(second) + shift) for word in link]
    relation = "conj" if shared or any(word.deprel == "cc" for word in link) else habits.relation
    joined += [
        replace(word, head=word.head + shift)
        if word.head
        else replace(word, head=_root(first), deprel=relation)
        for word in second
    ]
    joined[-1].head = _root(first)
    return joined


def _has_speaker(tree: Tree, habits: Habits) -> bool:
    first = tree[0]
    past = any("Tense=Past" in word.feats and "Fin" in word.feats for word in tree[1:3])
    return (
        first.form == habits.speaker
        and first.head == _root(tree)
        and past
        and not first.fused
        and not tree[1].fused
    )


def _root(tree: Tree) -> int:
    return next(number for number, word in enumerate(tree, 1) if not word.head)
