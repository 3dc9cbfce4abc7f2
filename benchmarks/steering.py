"""What a judge changes in the sentences that a newcomer is offered. Needs the extra nli.

python -m benchmarks.steering cases FOLDER cs=STORIES.txt en=STORIES.txt   # writes a sheet a language
python -m benchmarks.steering figures FOLDER LABELS.txt ...                # once they are labelled blind
"""

import asyncio
import json
import random
import resource
import sys
import time
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np

from benchmarks.hypotheses.nli import MODEL
from bot.labels import nli
from bot.models import completing
from bot.models.jobs import Job, Write
from bot.models.nli_model import BATCH, NliModel
from bot.models.settings import JudgeSettings
from bot.models.sources import read_story
from engine import Engine, Label, select
from training.ranking import labels

QUESTIONS = 6
Case = dict[str, Any]


async def _case(engine: Engine, judge: NliModel, story: str) -> Case:
    async def run(job: Job | Write) -> Any:
        assert isinstance(job, Job)
        return job.run(judge)

    plain = read_story(engine, story, restore=True)
    started = time.process_time()
    steered = await completing.with_judge(plain, engine.language, JudgeSettings(model=MODEL), QUESTIONS, run)
    case: Case = {"language": engine.language, "story": story, "seconds": time.process_time() - started}
    offered = {}
    for name, reading in (("without", plain), ("with", steered)):
        first = reading.disputed, reading.places(QUESTIONS)
        offered[name] = select(reading.outcome.hypotheses, {}, 0, random.Random(story), QUESTIONS, *first)
    answers = {one.text: answer for one, answer in steered.answers}
    unread = [one.text for one in offered["without"] if one.text not in answers]
    chances = judge.batch_chances(plain.outcome.analysis.premise, unread)
    answers |= zip(unread, map(nli.likeliest, chances), strict=True)
    for name, chosen in offered.items():
        case[name] = [(one.text, one.intended, answers[one.text]) for one in chosen]
    return case | {"read": len(steered.answers)}


def cases(folder: Path, *files: str) -> None:
    judge = NliModel(MODEL)
    judge.batch_chances("It rains. " * 10, ["It is wet."] * BATCH)
    print(f"{judge.name}: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1000:,.0f} MB at most")
    folder.mkdir(parents=True, exist_ok=True)
    for language, path in (file.split("=", 1) for file in files):
        engine, lines = Engine(language), Path(path).read_text("utf-8").splitlines()
        found = [asyncio.run(_case(engine, judge, one)) for one in lines if one and not one.startswith("[")]
        seconds, read = (sum(case[key] for case in found) / len(found) for key in ("seconds", "read"))
        print(f"{language}: {seconds:.1f} processor seconds a story, for {read:.1f} sentences")
        (folder / f"cases-{language}.json").write_text(json.dumps(found), "utf-8")
        offered = {case["story"]: {text for text, *_ in case["with"] + case["without"]} for case in found}
        (folder / f"sheet-{language}.txt").write_text(labels.sheet(offered), "utf-8")


def _counts(case: Case, side: str, verdicts: Mapping[str, labels.Verdict]) -> Iterator[dict[str, bool]]:
    for text, intended, answer in case[side]:
        verdict = verdicts[labels.key_of(case["story"], text)]
        is_sound = not verdict.is_fault(Label(intended))
        yield {
            "sound, and the judge is wrong": is_sound and answer != verdict.truth,
            "the same, on true or not": is_sound and nli.two_way(answer) != nli.two_way(verdict.truth),
            "intended label wrong": intended != verdict.truth,
            "intended label wrong on true or not": nli.two_way(intended) != nli.two_way(verdict.truth),
            "stilted or broken": verdict.form != "ok",
            "an inference": verdict.interest == "inference",
        }


def _disputed_share(case: Case) -> float:
    return sum(not nli.agree(*both) for _, *both in case["with"]) / max(len(case["with"]), 1)


def _compare(title: str, own: Sequence[Case], verdicts: Mapping[str, labels.Verdict]) -> None:
    """The ratio's 95% interval is bootstrapped over stories."""
    rows = [[[*_counts(case, side, verdicts)] for side in ("without", "with")] for case in own]
    sizes = np.array([[len(side) for side in row] for row in rows])
    draws = np.random.default_rng(0).integers(len(own), size=(2000, len(own)))
    print(f"{title}: {len(own)} stories; pairs without and with the judge: {sizes.sum(0)}")
    for name in next(pair for row in rows for pair in row[0]):
        hits = np.array([[sum(pair[name] for pair in side) for side in row] for row in rows])
        (before, after), drawn = hits.sum(0) / sizes.sum(0), hits[draws].sum(1) / sizes[draws].sum(1)
        low, high = np.quantile(drawn[:, 1] / np.maximum(drawn[:, 0], 1e-9), [0.025, 0.975])
        print(f"  {name}: {before:.1%} to {after:.1%}, {after / before:.2f} times ({low:.2f} to {high:.2f})")


def figures(folder: Path, *answers: str) -> None:
    found = [case for file in sorted(folder.glob("cases-*.json")) for case in json.loads(file.read_bytes())]
    verdicts = {key: verdict for file in answers for key, verdict in labels.read(Path(file)).items()}
    halved = []
    for language in dict.fromkeys(case["language"] for case in found):
        _compare(language, own := [case for case in found if case["language"] == language], verdicts)
        # Prepared stories are begun in this order. With no judge, any half is like the whole.
        own.sort(key=_disputed_share, reverse=True)
        halved += [*own[: len(own) // 2], *(case | {"with": []} for case in own[len(own) // 2 :])]
    _compare("all", found, verdicts)
    _compare("with votes for only half of the prepared stories", halved, verdicts)


if __name__ == "__main__":
    (cases if sys.argv[1] == "cases" else figures)(Path(sys.argv[2]), *sys.argv[3:])
