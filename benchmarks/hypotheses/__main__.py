"""python -m benchmarks.hypotheses {figures,kinds,sheet,nli,corpus} LANGUAGE --data DIR"""

import argparse
import time
from collections.abc import Iterable
from itertools import islice
from pathlib import Path

from benchmarks.hypotheses import figures, labels, nli, sample
from engine import Engine

CORPUS_SENTENCES = 10_000


def show(rows: Iterable[Iterable[str]]) -> None:
    for row in rows:
        print("|", " | ".join(row), "|")


def over_corpus(engine: Engine, data: Path) -> None:
    """Any exception ends the run with its traceback."""
    started = time.process_time()
    texts = islice(sample.corpus(data, engine.language), CORPUS_SENTENCES)
    offers = [offer for text in texts for offer in sample.offers(engine, "corpus", text)]
    seconds = time.process_time() - started
    print(f"{CORPUS_SENTENCES:,} sentences with no exception, in {seconds:.0f} CPU-seconds")
    print("a classifier that sees only the hypothesis:", figures.hypothesis_only(offers))


def main() -> None:
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("task", choices=["figures", "kinds", "sheet", "nli", "corpus"])
    parser.add_argument("language")
    parser.add_argument("--data", type=Path, required=True)
    arguments = parser.parse_args()
    engine = Engine(arguments.language)
    if arguments.task == "corpus":
        return over_corpus(engine, arguments.data)
    stories = sample.stories(arguments.data, engine.language)
    offers = [
        offer
        for source, texts in stories.items()
        for text in texts
        for offer in sample.offers(engine, source, text)
    ]
    known = labels.read(labels.label_file(engine.language))
    if arguments.task == "nli":
        return show(nli.figures(offers, known).items())
    if arguments.task == "figures":
        columns = {
            name: figures.overall([each for each in offers if each.source == name], texts, known)
            for name, texts in stories.items()
        }
        columns["both"] = figures.overall(
            offers, [text for texts in stories.values() for text in texts], known
        )
        show(
            [
                ("measure", *columns),
                *((name, *(each[name] for each in columns.values())) for name in columns["both"]),
            ]
        )
        return print("a classifier that sees only the hypothesis:", figures.hypothesis_only(offers))
    offers += sample.top_up(engine, arguments.data, offers)
    if arguments.task == "kinds":
        return show(
            [("kind", "meant as", "right", "non-sense or ungrammatical"), *figures.by_kind(offers, known)]
        )
    return print(labels.sheet([offer for offer in offers if offer.key not in known]), end="")


if __name__ == "__main__":
    main()
