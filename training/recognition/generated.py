"""Pairs that the engine makes from corpus sentences. Their labels are what it means, not judgments."""

import random
from collections.abc import Iterable, Iterator
from itertools import pairwise

from engine import Engine, Hypothesis, Label, select
from engine.knowledge.classes import lineage
from engine.recognition.labels import Example
from engine.words import Token

_PARAPHRASES = {"order", "voice", "synonym", "converse", "equality"}
_LOSSES = {"trim", "hypernym"}
_RARE = {"swapped-roles", "unasserted", "other-number", "other-time", "other-place"}  # all are taken
_A_SENTENCE = 5


def generated(engine: Engine, lines: Iterable[str], count: int) -> list[Example]:
    """From `count` seeded sentences of everyday length."""
    rng = random.Random(0)
    plain = sorted(
        {line.strip() for line in lines if 5 <= len(line.split()) <= 14 and line.strip()[-1] == "."}
    )
    sentences = rng.sample(plain, count)
    examples: list[Example] = []
    names: dict[str, str] = {}
    for number, (sentence, other) in enumerate(pairwise(sentences)):
        candidates = [
            one for one in engine.read(sentence, restore=False).hypotheses if one.kind != "plausible"
        ]
        chosen = select(candidates, {}, number % 4, rng, _A_SENTENCE)
        chosen += [one for one in candidates if one.kind in _RARE and one not in chosen]
        examples += _renamed(engine, sentence, names)
        for hypothesis in chosen:
            if number % 3:
                examples += _examples(sentence, hypothesis)
            else:  # a story tells more than any one hypothesis takes up
                story = " ".join(rng.sample([sentence, other], 2))
                label = "forward" if hypothesis.intended is Label.ENTAILMENT else hypothesis.intended.value
                examples.append(Example(story, hypothesis.text, label, sentence))
        if number % 4 == 0:
            examples.append(Example(sentence, other, "independent", sentence))
        if number % 12 == 0:
            examples.append(Example(sentence, sentence, "both", sentence))
    return examples + list(_reversals(engine, rng.sample(plain, min(len(plain), 8 * count))))


def _reversals(engine: Engine, sentences: Iterable[str]) -> Iterator[Example]:
    """Few sentences have roles to swap, so they are sought among many. The same words must not suffice."""
    nouns = engine.pack.grammar.knowledge.nouns

    def acts(token: Token) -> bool:
        classes = (lineage(sense.semantic_class) for sense in nouns.get(token.lemma, ()))
        return token.upos == "PROPN" or any("animate" in each for each in classes)

    for sentence in sentences:
        roles = {
            token.deprel for tokens in engine.pack.parser.parse(sentence) for token in tokens if acts(token)
        }
        if roles >= {"nsubj", "obj"}:
            for one in engine.read(sentence, restore=False).hypotheses:
                if one.kind in ("swapped-roles", "voice") and len(one.signature) < 3:
                    yield Example(sentence, one.text, one.intended.value, sentence)


def _renamed(engine: Engine, sentence: str, names: dict[str, str]) -> Iterator[Example]:
    """The sentence about someone else. `names` holds the last name that was met in each form."""
    for token in (token for tokens in engine.pack.parser.parse(sentence) for token in tokens):
        if token.upos == "PROPN":
            form = str(sorted(token.feats.items()))
            if (other := names.get(form, token.form)) not in sentence:
                yield Example(
                    sentence, sentence[: token.start] + other + sentence[token.end :], "no", sentence
                )
            names[form] = token.form


def _examples(sentence: str, hypothesis: Hypothesis) -> Iterator[Example]:
    """Where the steps tell whether anything was lost, the pair has a label in its other order too."""
    steps = {step.partition(":")[0] for step in hypothesis.signature} - {"clause"}
    labels = [hypothesis.intended.value]
    if hypothesis.intended is Label.NEUTRAL:
        labels = ["reverse" if steps == {"narrower-term"} else "independent"]
    elif steps and steps <= _PARAPHRASES:
        labels = ["both", "both"]
    elif steps and steps <= _PARAPHRASES | _LOSSES:
        labels = ["forward", "reverse"]
    elif steps == {"negation"}:
        labels *= 2
    orders = (sentence, hypothesis.text), (hypothesis.text, sentence)
    return (Example(*order, label, sentence) for order, label in zip(orders, labels, strict=False))
