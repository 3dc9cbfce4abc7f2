"""python -m benchmarks.hypotheses.flan {generate,sheet,figures} --data DIR

The engine beside a small language model that is prompted for entailed sentences, on the same English stories.
Each takes one story at a time on one thread, and loading is not timed. `generate` needs torch, transformers
and sentencepiece.
"""

import argparse
import json
import re
import time
from collections.abc import Mapping
from itertools import combinations
from pathlib import Path
from typing import NamedTuple

from benchmarks.hypotheses import labels, sample
from benchmarks.hypotheses.figures import is_entailment, share
from benchmarks.hypotheses.labels import Verdict
from benchmarks.hypotheses.sample import Offer
from engine import Engine, Hypothesis, Label

MODEL = "google/flan-t5-base"
# The best of four wordings on other stories. Those that say "premise" or "true" get verdicts, not sentences.
PROMPT = "{story}\n\nWrite a sentence that is entailed by the text above."
SAMPLING = {"do_sample": True, "num_return_sequences": 4, "temperature": 0.8, "top_p": 0.9, "top_k": 0}
MOST_TOKENS = 96
# Untracked, since the outputs repeat passages that may not be redistributed.
CACHE = sample.HERE.parents[1] / ".training" / "flan.json"
WARM_UP = "My neighbour sold her old car on Monday."
_CONTENT = ("NOUN", "PROPN", "VERB", "ADJ", "ADV")


class Run(NamedTuple):
    """What one system meant as entailments, and what all its work cost."""

    offers: list[Offer]
    seconds: float


def generate(data: Path) -> None:
    import torch
    from transformers import AutoModelForSeq2SeqLM, AutoTokenizer

    torch.set_num_threads(1)
    tokenizer, model = AutoTokenizer.from_pretrained(MODEL), AutoModelForSeq2SeqLM.from_pretrained(MODEL)

    def timed(story: str) -> dict[str, object]:
        torch.manual_seed(0)
        started = time.process_time()
        prompt = tokenizer(PROMPT.format(story=story), return_tensors="pt")
        tokens = model.generate(**prompt, **SAMPLING, max_new_tokens=MOST_TOKENS)
        samples = tokenizer.batch_decode(tokens, skip_special_tokens=True)
        return {"samples": samples, "seconds": time.process_time() - started}

    timed(WARM_UP)
    answers = {story: timed(story) for _, story in _stories(data)}
    CACHE.parent.mkdir(exist_ok=True)
    CACHE.write_text(json.dumps(answers, indent=1), encoding="utf-8")


def theirs(data: Path) -> Run:
    """The model's distinct samples for each story, copies included, as `generate` left them."""
    answers = json.loads(CACHE.read_text(encoding="utf-8")) if CACHE.exists() else {}
    stories = _stories(data)
    if any(story not in answers for _, story in stories):
        raise SystemExit(f"{CACHE} lacks some of the stories: run `generate` first")
    found = [
        Offer(source, story, Hypothesis(text, Label.ENTAILMENT, ("flan",), "flan", story, (), (), (), 0.0))
        for source, story in stories
        for text in dict.fromkeys(answers[story]["samples"])
    ]
    return Run(found, sum(answers[story]["seconds"] for _, story in stories))


def ours(engine: Engine, data: Path) -> Run:
    """Only what the game offers counts, while the time also covers red herrings and all that is dropped."""
    stories = _stories(data)
    engine.generate(WARM_UP)
    started = time.process_time()
    found = [offer for source, story in stories for offer in sample.offers(engine, source, story)]
    return Run([*filter(is_entailment, found)], time.process_time() - started)


def offers(data: Path) -> list[Offer]:
    """The model's sentences that need a label, to go into a blind sheet."""
    return [offer for offer in theirs(data).offers if not is_copy(offer)]


def is_copy(offer: Offer) -> bool:
    """Whether it repeats a sentence of the story, or several in a row, capitals and punctuation aside."""
    ends = [0, *(stop.end() for stop in re.finditer(r"[.!?]", offer.story)), len(offer.story)]
    words = _words(offer.hypothesis.text)
    return bool(words) and any(words == _words(offer.story[a:b]) for a, b in combinations(ends, 2))


def adds_content_word(offer: Offer, engine: Engine) -> bool:
    """Judged from the text alone, so that both systems take the same test. Another form is no new word."""

    def lemmas(word: str) -> set[str]:
        return {word, *(each.lemma.lower() for each in engine.pack.grammar.morphology.readings(word))}

    told = {engine.pack.grammar.words.copula}.union(*map(lemmas, _words(offer.story)))
    return any(
        told.isdisjoint(lemmas(word))
        for sentence in engine.pack.parser.parse(offer.hypothesis.text)
        for token in sentence
        if token.upos in _CONTENT
        for word in _words(token.form)
    )


def figures(run: Run, engine: Engine, known: Mapping[str, Verdict]) -> dict[str, str]:
    own = [offer for offer in run.offers if not is_copy(offer)]
    rows = {"CPU-seconds": f"{run.seconds:.2f}", "copies, counted apart": share(map(is_copy, run.offers))}
    adding = [offer for offer in own if adds_content_word(offer, engine)]
    for name, group in (("all", own), ("with a new content word", adding)):
        verdicts = [known[offer.key] for offer in group if offer.key in known]
        right = [verdict.truth == "true" and not verdict.broken for verdict in verdicts]
        rows |= {
            f"{name}: labelled": share(offer.key in known for offer in group),
            f"{name}: not true, or broken": share(not each for each in right),
            f"{name}: true and sound, a CPU-second": f"{sum(right) / run.seconds:.2f}",
        }
    return rows


def _stories(data: Path) -> list[tuple[str, str]]:
    return [(source, story) for source, texts in sample.stories(data, "en").items() for story in texts]


def _words(text: str) -> list[str]:
    return re.findall(r"\w+", text.lower())


def main() -> None:
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("task", choices=["generate", "sheet", "figures"])
    parser.add_argument("--data", type=Path, required=True)
    arguments = parser.parse_args()
    known = labels.read(labels.label_file("en"))
    if arguments.task == "sheet":
        return print(labels.sheet([each for each in offers(arguments.data) if each.key not in known]), end="")
    if arguments.task == "generate":
        generate(arguments.data)
    engine = Engine("en")
    first, second = (
        figures(run, engine, known) for run in (ours(engine, arguments.data), theirs(arguments.data))
    )
    for row in (("measure", "engine", MODEL), *((name, first[name], second[name]) for name in first)):
        print("|", " | ".join(row), "|")
    return None


if __name__ == "__main__":
    main()
