"""The figures of docs/evaluation/recognition.md, from the output of `watsonson generate --challenge --json`.

python -m benchmarks.challenge shortcuts FILE
python -m benchmarks.challenge sheet FILE --drawn DRAWN > SHEET
python -m benchmarks.challenge agreement DRAWN --labels LABELS
python -m benchmarks.challenge model DRAWN [--labels LABELS] [--name MODEL]
python -m benchmarks.challenge tune FILE... --data DATA

With `--labels`, pairs that have none are left out, and a model is scored on the sound ones.
The labels of the page are in benchmarks/challenge_labels.
The last two jobs need torch and transformers. `--bfloat16` speeds them up on a processor that has it.
"""

import argparse
import json
import random
from collections import Counter, defaultdict
from collections.abc import Sequence
from pathlib import Path
from statistics import mean
from typing import Any

from benchmarks.hypotheses.nli import MODEL
from bot.corpus.exports.artefacts import Guesser, GuessScore
from engine import Label
from engine.recognition.labels import NO, YES
from engine.results import Phenomenon
from training.ranking import labels as blind
from training.recognition import sets

SMALL = "cross-encoder/nli-MiniLM2-L6-H768"
DRAWN, FEWEST, OF_OTHERS = 30, 10, 60  # pairs of a phenomenon: on a sheet, in a mean, for training
SICK_SAMPLE, BATCH, RATE = 500, 16, 2e-5

Row = dict[str, Any]
Pair = tuple[str, str]


def _rows(files: Sequence[Path]) -> list[Row]:
    rows = [json.loads(line) for file in files for line in file.read_text("utf-8").splitlines()]
    return [{"premise": row["story"]} | row for row in rows]


def _by_phenomenon(rows: Sequence[Row]) -> dict[str, list[Row]]:
    found = defaultdict(list)
    for row in rows:
        found[row["phenomena"][0]].append(row)
    return found


def shortcuts(rows: list[Row]) -> None:
    """The data card's two classifiers, by five folds of whole stories."""
    for name, some in {"all": rows, **_by_phenomenon(rows)}.items():
        stories = sorted({row["story"] for row in some})
        folds = {
            story: place % 5 for place, story in enumerate(random.Random(0).sample(stories, len(stories)))
        }
        scores: list[GuessScore] = []
        for fold in range(5):
            guesser = Guesser()
            for row in some:
                label = "true" if row["intended"] == Label.ENTAILMENT else "false"
                guesser.add(
                    row | {"label": label, "nli": row["intended"]}, is_test=folds[row["story"]] == fold
                )
            scores += filter(None, [guesser.scores()["three labels"]])
        if scores:
            alone = mean(each.accuracy - each.majority for each in scores)
            overlap = mean(each.by_overlap - each.majority for each in scores)
            print(f"{name}: {len(some) // 2} groups; hypothesis {alone:+.1%}, overlap {overlap:+.1%}")


def sheet(rows: list[Row], drawn: Path) -> None:
    """True and untrue in turn. A reader sees both pairs of a group only if the groups are too few."""
    rng, chosen = random.Random(0), []
    for some in _by_phenomenon(rows).values():
        groups = list(zip(some[::2], some[1::2], strict=True))
        rng.shuffle(groups)
        sides = [sorted(group, key=lambda row: row["intended"] == Label.ENTAILMENT) for group in groups]
        chosen += [each[(place + turn) % 2] for turn in (0, 1) for place, each in enumerate(sides)][:DRAWN]
    rng.shuffle(chosen)
    drawn.write_text("".join(json.dumps(row, ensure_ascii=False) + "\n" for row in chosen), "utf-8")
    stories = defaultdict(set)
    for row in chosen:
        stories[row["premise"]].add(row["hypothesis"])
    print(blind.sheet(stories), end="")


def _labelled(rows: list[Row], labels: Path) -> list[tuple[Row, blind.Verdict]]:
    found = blind.read(labels)
    keyed = ((row, blind.key_of(row["premise"], row["hypothesis"])) for row in rows)
    return [(row, found[key]) for row, key in keyed if key in found]


def _sound(rows: list[Row], labels: Path) -> list[Row]:
    """Those that the reader found natural and labelled as intended."""
    read = _labelled(rows, labels)
    return [row for row, verdict in read if verdict.form == "ok" and verdict.truth == row["intended"]]


def agreement(rows: list[Row], labels: Path) -> None:
    for name, some in {"all": rows, **_by_phenomenon(rows)}.items():
        if not (read := [(row["intended"], each) for row, each in _labelled(some, labels)]):
            continue
        two = mean((meant == Label.ENTAILMENT) == (each.truth is Label.ENTAILMENT) for meant, each in read)
        three = mean(meant == each.truth for meant, each in read)
        natural = mean(each.form == "ok" for _, each in read)
        print(f"{name}: {len(read)} pairs; two labels {two:.1%}, three {three:.1%}, natural {natural:.1%}")


class _Model:
    def __init__(self, name: str, bfloat16: bool) -> None:
        import torch
        from transformers import AutoModelForSequenceClassification, AutoTokenizer

        torch.manual_seed(0)
        self.precision = torch.autocast("cpu", torch.bfloat16, enabled=bfloat16)
        self.tokeniser = AutoTokenizer.from_pretrained(name)
        self.network = AutoModelForSequenceClassification.from_pretrained(name, dtype="float32")

    def _encoded(self, pairs: Sequence[Pair]) -> Any:
        return self.tokeniser(
            *map(list, zip(*pairs, strict=True)), padding=True, truncation=True, return_tensors="pt"
        )

    def judge(self, pairs: Sequence[Pair]) -> list[str]:
        import torch

        self.network.eval()
        order = sorted(set(pairs), key=lambda pair: (len("".join(pair)), pair))
        found: dict[Pair, str] = {}
        with torch.no_grad(), self.precision:
            for batch in (order[start : start + BATCH] for start in range(0, len(order), BATCH)):
                answers = self.network(**self._encoded(batch)).logits.argmax(-1).tolist()
                found |= {
                    pair: self.network.config.id2label[one] for pair, one in zip(batch, answers, strict=True)
                }
        return [found[pair] for pair in pairs]

    def learn(self, rows: Sequence[Row]) -> None:
        """One pass, with the embeddings frozen and the rate falling to nothing."""
        import torch

        self.network.train()
        self.network.base_model.embeddings.requires_grad_(False)
        rows = random.Random(0).sample(rows, len(rows))
        batches = [rows[start : start + BATCH] for start in range(0, len(rows), BATCH)]
        optimiser = torch.optim.AdamW(self.network.parameters(), RATE, fused=True)
        schedule = torch.optim.lr_scheduler.LinearLR(optimiser, 1, 0, len(batches))
        for batch in batches:
            labels = torch.tensor([self.network.config.label2id[row["intended"]] for row in batch])
            encoded = self._encoded([(row["premise"], row["hypothesis"]) for row in batch])
            with self.precision:
                loss = self.network(**encoded, labels=labels).loss
            loss.backward()
            optimiser.step()
            schedule.step()
            optimiser.zero_grad()


def model(rows: list[Row], judge: _Model) -> None:
    accuracies = []
    for phenomenon, some in _by_phenomenon(rows).items():
        answers = judge.judge([(row["premise"], row["hypothesis"]) for row in some])
        accuracy = mean(row["intended"] == answer for row, answer in zip(some, answers, strict=True))
        accuracies += [accuracy] * (len(some) >= FEWEST)
        print(f"{phenomenon}: {accuracy:.0%} of {len(some)}", flush=True)
    print(f"mean of those with {FEWEST} pairs or more: {mean(accuracies):.1%}")


def _for_training(rows: list[Row]) -> list[Row]:
    """MED is about narrowing and widening, so those pairs come twice, beside a few of each other kind."""
    found = []
    for name, some in _by_phenomenon(rows).items():
        found += some * 2 if name in (Phenomenon.NEGATION, Phenomenon.EVERY) else some[:OF_OTHERS]
    return found


def tune(rows: list[Row], data: Path, small: _Model) -> None:
    """On the test rows of MED, as the mean of the two recalls, and on a sample of SICK's test part."""
    parts = {name: [one for one in some if not int(one.story) % 2] for name, some in sets.med(data).items()}
    sick = random.Random(0).sample(sets.sick(data).test[::2], SICK_SAMPLE)
    for stage in ("before", f"after {len(rows):,} pairs"):
        if stage != "before":
            small.learn(rows)
        for name in ("upward", "downward"):
            answers = small.judge([one[:2] for one in parts[name]])
            right = [
                (one.label, (one.label == YES) == (said == Label.ENTAILMENT))
                for one, said in zip(parts[name], answers, strict=True)
            ]
            counts = Counter(right)
            recall = mean(
                counts[label, True] / (counts[label, True] + counts[label, False]) for label in (YES, NO)
            )
            print(f"{stage}, MED {name}: {recall:.1%} of {len(right)}", flush=True)
        answers = small.judge([one[:2] for one in sick])
        accuracy = mean(one.label_among(3) == said for one, said in zip(sick, answers, strict=True))
        print(f"{stage}, SICK: {accuracy:.1%}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.challenge")
    parser.add_argument("job", choices=("shortcuts", "sheet", "agreement", "model", "tune"))
    parser.add_argument("files", type=Path, nargs="+")
    parser.add_argument("--name", default=MODEL)
    parser.add_argument("--data", type=Path)
    parser.add_argument("--drawn", type=Path, default=Path("drawn.jsonl"))
    parser.add_argument("--labels", type=Path)
    parser.add_argument("--bfloat16", action="store_true")
    options = parser.parse_args()
    rows = _rows(options.files)
    if options.job == "shortcuts":
        shortcuts(rows)
    elif options.job == "sheet":
        sheet(rows, options.drawn)
    elif options.job == "agreement":
        agreement(rows, options.labels or parser.error("agreement needs --labels"))
    elif options.job == "model":
        model(
            _sound(rows, options.labels) if options.labels else rows, _Model(options.name, options.bfloat16)
        )
    else:
        tune(
            _for_training(rows),
            options.data or parser.error("tune needs --data"),
            _Model(SMALL, options.bfloat16),
        )


if __name__ == "__main__":
    main()
