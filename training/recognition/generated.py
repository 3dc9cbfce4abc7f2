"""Pairs that the engine makes from corpus sentences. Their labels are what it means, not judgments."""

import random
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice, pairwise

from engine import Engine, Hypothesis, Label, select
from engine.knowledge.classes import lineage
from engine.recognition import PREDICATES, Comparison, Example, Reader
from engine.recognition.labels import FOLLOWS
from engine.words import Token
from training.recognition.exchanging import exchanges, regendered
from training.recognition.monotone import monotone

_PARAPHRASES = {"order", "voice", "synonym", "converse", "equality"}
_LOSSES = {"trim", "hypernym"}
_RARE = {"swapped-roles", "unasserted", "other-number", "other-time", "other-place"}  # all are taken
_A_SENTENCE = 5


def generated(engine: Engine, lines: Iterable[str], count: int) -> list[Example]:
    """From `count` seeded sentences of everyday length."""
    rng = random.Random(0)
    plain = sorted(
        {line.strip() for line in lines if 3 <= len(line.split()) <= 14 and line.strip()[-1] == "."}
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
                story = _story(sentence, sentences, rng)
                label = "forward" if hypothesis.intended is Label.ENTAILMENT else hypothesis.intended.value
                examples.append(Example(story, hypothesis.text, label, sentence))
        if number % 4 == 0:
            examples.append(Example(sentence, other, "independent", sentence))
        if number % 12 == 0:
            examples.append(Example(sentence, sentence, "both", sentence))
    examples += _reversals(engine, rng.sample(plain, min(len(plain), 8 * count)))
    examples += monotone(engine.pack, rng.sample(plain, min(len(plain), 8 * count)), count // 3, rng)
    return examples + list(_exchanges(engine, rng.sample(plain, 2 * count), rng))


def spoilt(reader: Reader, labelled: Iterable[Example]) -> list[Example]:
    """Hypotheses that follow, denied or turned round. Sets of news have too few of either to learn from."""
    assert reader.engine
    found = []
    for number, one in enumerate(one for one in labelled if one.answers[FOLLOWS]):
        turned = (new for new, follows in exchanges(one.hypothesis, reader) if not follows)
        found += [one._replace(hypothesis=new, label="no") for new in islice(turned, 1)]
        if number % 4 == 0:
            made = reader.engine.read(one.hypothesis, restore=False).hypotheses
            denials = (each.text for each in made if each.kind == "negation")
            found += [one._replace(hypothesis=new, label="contradiction") for new in islice(denials, 1)]
    # Where no rule can see the change, the pair would only teach that high overlap is not to be trusted.
    signs = [PREDICATES[name] for name in ("roles-exchanged", "denial-not-told")]
    return [one for one in found if any(sign(Comparison(*one[:2], reader, {})) for sign in signs)]


def _story(sentence: str, others: Sequence[str], rng: random.Random) -> str:
    told = [sentence, *rng.sample(others, rng.choice([1, 1, 2, 3, 5]))]
    return " ".join(rng.sample(told, len(told)))


def _exchanges(engine: Engine, sentences: Sequence[str], rng: random.Random) -> Iterator[Example]:
    """Alone, in a story, or reworded further, so that the exchange is all that these pairs have in common."""
    reader = Reader(engine)
    for number, sentence in enumerate(sentences):
        premise = sentence if number % 3 else _story(sentence, sentences, rng)
        for new, follows in islice(exchanges(sentence, reader), 1):
            if number % 2:
                made = engine.read(new, restore=False).hypotheses
                steps = ((one.text, {step.partition(":")[0] for step in one.signature}) for one in made)
                new = next(
                    (text for text, kinds in steps if kinds - {"clause"} in ({"voice"}, {"hypernym"})), new
                )
            yield Example(premise, new, "entailment" if follows else "no", sentence)
        if number % 4 == 0:
            yield from (
                Example(premise, new, "no", sentence) for new in islice(regendered(sentence, reader), 1)
            )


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
