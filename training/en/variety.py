"""What players type and the text lacks: many first names, titles, and a phone's curly quotation marks."""

import random
from dataclasses import replace
from functools import cache

from training.en.written_words import tagged_words
from training.treebank import Tree, Word

OVERUSED_NAMES = ("Tom", "Mary")
THIRD_PERSONS = ("he", "she", "him")
NAMED_SHARE = 0.25  # of those pronouns, in short sentences
LONGEST = 16
TITLES = ("Mr.", "Mrs.", "Ms.", "Dr.", "dr.", "Prof.", "St.")
DOTTED_SHARE = 0.3


def renamed(trees: list[Tree], rng: random.Random) -> list[Tree]:
    """The sentences, with any first name for Tom and Mary, and for some pronouns."""

    def rename(tree: Tree, word: Word) -> Word:
        pronoun = word.form.lower() in THIRD_PERSONS and len(tree) <= LONGEST and not word.fused
        if word.form not in OVERUSED_NAMES and not (pronoun and rng.random() < NAMED_SHARE):
            return word
        name = rng.choice(_first_names())
        fused = word.fused.replace(word.form, name)
        return replace(word, form=name, lemma=name, upos="PROPN", feats="Number=Sing", fused=fused)

    return [[rename(tree, word) for word in tree] for tree in trees]


def with_inner_stops(tree: Tree, rng: random.Random) -> Tree:
    """An unparsed sentence with titles, prices and times put in, whose stops end no sentence."""
    words = []
    for word in tree:
        if word.upos == "PROPN" and rng.random() < DOTTED_SHARE:
            words.append(Word(rng.choice(TITLES)))
        words.append(word)
        if word.form == "for" and word.space_after and rng.random() < DOTTED_SHARE:
            price = f"{rng.randrange(30)}.{rng.randrange(100):02}"
            words += [Word(rng.choice("$£"), space_after=False), Word(price)][rng.randrange(2) :]
        elif word.form == "at" and word.space_after and rng.random() < DOTTED_SHARE:
            words += [Word(str(rng.randint(1, 12))), Word(rng.choice(("a.m.", "p.m.")))]
    return words


def typographic(tree: Tree) -> Tree:
    curled: Tree = []
    for word in tree:
        opening = not word.space_after and word is not tree[-1] and (not curled or curled[-1].space_after)
        marks = str.maketrans(
            "\"'", "“‘" if opening and len(word.form) == 1 and not (curled and curled[-1].fused) else "”’"
        )
        curled.append(replace(word, form=word.form.translate(marks), fused=word.fused.translate(marks)))
    return curled


@cache
def _first_names() -> list[str]:
    return [name for name, _, _, feats in tagged_words("names.txt") if "Giv" in feats]
