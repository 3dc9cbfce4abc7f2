"""python -m benchmarks.hypotheses {figures,kinds,sheet,nli,corpus} LANGUAGE --data DIR"""

import argparse
import time
from collections.abc import Iterable
from itertools import chain, islice
from pathlib import Path

from benchmarks.hypotheses import figures, nli, sample
from engine import Engine
from training.ranking import labels, stories

HERE = Path(__file__).parent
CORPUS_SENTENCES = 10_000


def show(rows: Iterable[Iterable[str]]) -> None:
    for row in rows:
        print("|", " | ".join(row), "|")


def over_corpus(engine: Engine, data: Path) -> None:
    """Any exception ends the run with its traceback."""
    started = time.process_time()
    cases = [
        sample.case(engine, text) for text in islice(sample.corpus(data, engine.language), CORPUS_SENTENCES)
    ]
    print(f"{CORPUS_SENTENCES:,} sentences, no exception, {time.process_time() - started:.0f} CPU-seconds")
    print("a classifier that sees only the hypothesis:", figures.hypothesis_only(cases))


def main() -> None:
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("task", choices=["figures", "kinds", "sheet", "nli", "corpus"])
    parser.add_argument("language")
    parser.add_argument("--data", type=Path, required=True)
    parser.add_argument("--stories", type=Path, help="another set; its labels.txt lies beside it")
    parser.add_argument(
        "--others", type=int, default=0, help="for a sheet: sentences a story beside those offered"
    )
    arguments = parser.parse_args()
    engine = Engine(arguments.language)
    if arguments.task == "corpus":
        return over_corpus(engine, arguments.data)
    path = arguments.stories or HERE / engine.language / "stories.txt"
    verdicts = labels.read(path.with_name("labels.txt"))
    parts = {
        name: [sample.case(engine, story) for story in part]
        for name, part in stories.read(path, engine.language, arguments.data).items()
    }
    cases = list(chain(*parts.values()))
    if arguments.task == "nli":
        show(nli.figures(cases, verdicts).items())
    elif arguments.task == "kinds":
        show(
            [
                ("kind", "meant as", "agrees", "stilted or broken", "inference"),
                *figures.by_kind(cases, verdicts),
            ]
        )
    elif arguments.task == "figures":
        columns = {name: figures.overall(part, verdicts) for name, part in {"all": cases, **parts}.items()}
        rows = ((name, *(each[name] for each in columns.values())) for name in columns["all"])
        show([("measure", *columns), *rows])
    else:  # twins can be told only within a whole case, so one that lacks a label is labelled afresh
        open_cases = (
            case for case in cases if len(case.judged(verdicts)) < len(case.offered) or arguments.others
        )
        wanted = {
            case.story: [*case.offered, *sample.others(engine, case, arguments.others)] for case in open_cases
        }
        print(labels.sheet({story: [each.text for each in found] for story, found in wanted.items()}), end="")
    return None


if __name__ == "__main__":
    main()
