"""The measures of the CoNLL 2018 shared task, for a system that also has to find the words and sentences."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from engine.parser import features
from engine.words import Sentence
from training.treebank import Tree, Word, column

MEASURES = ("words", "UPOS", "features", "lemmas", "UAS", "LAS")
UNIVERSAL_FEATURES = frozenset(
    "PronType NumType Poss Reflex Foreign Abbr Gender Animacy Number Case Definite Degree VerbForm Mood "  # noqa: SIM905
    "Tense Aspect Voice Evident Polarity Person Polite".split()
)

Place = tuple[int, int, int]  # a token's span in the text without its spaces, and which word of the token


class Placed(NamedTuple):
    word: Word
    head: Place | None


def score(gold: Sequence[Tree], system: Sequence[Tree]) -> dict[str, float]:
    """F1 in per cent. As in the shared task, LAS ignores subtypes, and features are the universal ones."""
    expected, found = dict(_placed(gold)), dict(_placed(system))
    right = Counter[str]()
    for place in expected.keys() & found.keys():
        (a, head), (b, found_head) = expected[place], found[place]
        right["words"] += 1
        right["UPOS"] += a.upos == b.upos
        right["features"] += _universal(a.feats) == _universal(b.feats)
        right["lemmas"] += a.lemma == b.lemma
        right["UAS"] += head == found_head
        right["LAS"] += head == found_head and a.deprel.partition(":")[0] == b.deprel.partition(":")[0]
    return {name: 200 * right[name] / (len(expected) + len(found)) for name in MEASURES}


def as_tree(sentence: Sentence, text: str) -> Tree:
    """A sentence that the engine has parsed from `text`, ready to be scored."""
    tree = [Word(t.form, t.lemma, t.upos, "_", column(t.feats), t.head, t.deprel) for t in sentence]
    for word, token, following in zip(tree, sentence, sentence[1:], strict=False):
        if token.start == following.start:
            word.fused = text[token.start : token.end]
    return tree


def summary(scores: dict[str, float]) -> str:
    return ", ".join(f"{name} {value:.1f}" for name, value in scores.items())


def _universal(feats: str) -> set[tuple[str, str]]:
    return {pair for pair in features(feats).items() if pair[0] in UNIVERSAL_FEATURES}


def _placed(trees: Sequence[Tree]) -> Iterator[tuple[Place, Placed]]:
    end = 0
    for tree in trees:
        places: list[Place] = []
        for before, word in zip([None, *tree], tree, strict=False):
            if before and before.fused:
                places.append((*places[-1][:2], 1))
            else:
                start, end = end, end + len("".join((word.fused or word.form).split()))
                places.append((start, end, 0))
        for place, word in zip(places, tree, strict=True):
            yield place, Placed(word, places[word.head - 1] if word.head else None)
