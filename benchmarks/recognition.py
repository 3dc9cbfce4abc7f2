"""The figures of docs/evaluation/recognition.md, on the test parts.

python -m benchmarks.recognition --data DATA [--nli] [SET...]
"""

import argparse
import time
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from benchmarks import recognition_nli as nli
from bot.kinds.evidence import msr
from engine import Engine, Label
from engine.recognition import Confusion, Example, Lean, Reader, Recogniser, evaluate, train
from engine.recognition.labels import NO, PATHS, YES, with_directions
from training.recognition import aligning, sets

KEPT = Path(__file__).parent.parent / ".training" / "recognition"


def _show(name: str, confusion: Confusion) -> None:
    truths = Counter(truth for truth, _ in confusion.counts.elements())
    total, f1 = truths.total(), " ".join(f"{one} {confusion.f1(one):.1%}" for one in confusion.labels)
    majority = max(truths.values()) / total
    print(f"{name}: {confusion.accuracy:.1%} of {total:,} (majority {majority:.1%}); F1 {f1}", flush=True)


def _beside_nli(
    name: str, recogniser: Recogniser, test: Sequence[Example], labels: int, lean: Lean = Lean.NEITHER
) -> None:
    sample = nli.sample(test)
    answers, seconds = nli.judged([one[:2] for one in sample], KEPT / f"nli-{name}.json")
    if labels == 2:
        answers = [YES if answer == Label.ENTAILMENT else NO for answer in answers]
    _show(f"  sample, NLI model, {seconds * 1000:.0f} ms a pair", _confusion(sample, answers, labels))
    fresh = Recogniser(Reader(recogniser.reader.engine), recogniser.model)  # it remembers no text
    started = time.process_time()
    ours = evaluate(fresh, sample, labels, lean)
    _show(f"  sample, ours, {(time.process_time() - started) / len(sample) * 1000:.0f} ms a pair", ours)


def _confusion(examples: Sequence[Example], answers: Sequence[str], labels: int) -> Confusion:
    truths = (str(one.label_among(labels)) for one in examples)
    return Confusion(tuple(PATHS[labels]), Counter(zip(truths, answers, strict=True)))


def _five_beside_nli(recogniser: Recogniser, test: Sequence[Example]) -> None:
    there, back = nli.sample(test[::2]), nli.sample(test[1::2])
    answers = [
        *nli.judged([one[:2] for one in there], KEPT / "nli-sick.json")[0],
        *nli.judged([one[:2] for one in back], KEPT / "nli-sick-reversed.json")[0],
    ]
    judged = with_directions([one._replace(label=a) for one, a in zip(there + back, answers, strict=True)])
    _show("  sample, NLI model", _confusion(there + back, [one.label for one in judged], 5))
    _show("  sample, ours", evaluate(recogniser, there + back, 5))


def alignment(data: Path, with_nli: bool) -> None:
    for name, score in msr.scores(aligning.alignments(data, "test"), Reader(Engine("en"))).items():
        print(
            f"MSR test, {name}: precision {score.precision:.1%}, recall {score.recall:.1%}, F1 {score.f1:.1%}"
        )


def sick(data: Path, with_nli: bool) -> None:
    recogniser, test = Recogniser(Reader(Engine("en"))), sets.sick(data).test
    answers = [recogniser.recognise(*one[:2], labels=5).label for one in test]
    three = [str(Example("", "", answer).label_among(3)) for answer in answers[::2]]
    _show("SICK, three labels", _confusion(test[::2], three, 3))
    if with_nli:
        _beside_nli("sick", recogniser, test[::2], 3)
    _show("SICK, five labels, both orders", _confusion(test, answers, 5))
    if with_nli:
        _five_beside_nli(recogniser, test)


def med(data: Path, with_nli: bool) -> None:
    """The odd rows guided the rules, so the even ones are the test. The two recalls are averaged."""
    recogniser = Recogniser(Reader(Engine("en")))
    for name, examples in sets.med(data).items():
        for part, rest in (("tuning", 1), ("test", 0)):
            counts = evaluate(recogniser, (one for one in examples if int(one.story) % 2 == rest), 2).counts
            recalls = [counts[one, one] / (counts[one, YES] + counts[one, NO]) for one in (YES, NO)]
            print(
                f"MED {name}, {part}: {sum(recalls) / 2:.1%} of {counts.total():,}",
                flush=True,
            )


def rte(data: Path, with_nli: bool) -> None:
    recogniser, test = Recogniser(Reader(Engine("en"))), sets.rte(data).test
    _show("RTE-3", evaluate(recogniser, test, 2))
    if with_nli:
        _beside_nli("rte", recogniser, test, 2)


def german(data: Path, with_nli: bool) -> None:
    """Only one pair in eighteen follows, and cross-validation on the training part chose to lean to yes."""
    (training, test), reader = sets.zeller_pado(data), Reader(None)
    recogniser = Recogniser(reader, train(training, reader, "de"))
    _show("Zeller and Padó", evaluate(recogniser, test, 2, Lean.TIGHT))
    if with_nli:
        _beside_nli("zeller-pado", recogniser, test, 2, Lean.TIGHT)


def ctkfacts(data: Path, with_nli: bool) -> None:
    recogniser, test = Recogniser(Reader(Engine("cs"))), sets.ctkfacts(data).test
    _show("CTKFacts", evaluate(recogniser, test, 3))
    if with_nli:
        _beside_nli("ctkfacts", recogniser, test, 3)


def main() -> None:
    known = {each.__name__: each for each in (alignment, sick, med, rte, german, ctkfacts)}
    parser = argparse.ArgumentParser(prog="python -m benchmarks.recognition")
    parser.add_argument("sets", nargs="*", help=f"of {', '.join(known)}; by default all")
    parser.add_argument("--data", type=Path, required=True)
    parser.add_argument("--nli", action="store_true", help="also the NLI model, on a sample of each set")
    options = parser.parse_args()
    if unknown := set(options.sets) - set(known):
        parser.error(f"there is no set {min(unknown)}")
    for name in options.sets or known:
        known[name](options.data, options.nli)


if __name__ == "__main__":
    main()
