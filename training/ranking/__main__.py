"""python -m training.ranking --data DIR: fit every pack's ranker to the labels."""

import argparse
import json
from collections.abc import Iterator
from pathlib import Path

from engine import LANGUAGES, Engine
from engine.pack import HOME
from engine.ranking import ranker
from training.ranking import fitting, labels, stories

HERE = Path(__file__).parent


def examples(language: str, data: Path) -> Iterator[fitting.Example]:
    """The labelled sentences that the engine still gives, with the features that it gives them now."""
    engine, verdicts = Engine(language), labels.read(HERE / language / "labels.txt")
    for story in stories.for_tuning(language, data):
        for chain in engine.chains(story):
            if verdict := verdicts.get(labels.key_of(story, chain.text)):
                sound = verdict.form == "ok" and verdict.truth is chain.label
                targets = ranker.Scores(sound, verdict.interest == "inference", verdict.interest == "copy")
                yield fitting.Example(language, story, chain.features, targets)


def write(path: Path, weights: fitting.Weights) -> None:
    lines = (f"{json.dumps(name, ensure_ascii=False)}: {json.dumps(each)}" for name, each in weights.items())
    path.write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("--data", type=Path, required=True, help="the folder with the real text")
    data = parser.parse_args().data
    found = [each for language in LANGUAGES for each in examples(language, data)]
    own, shared = fitting.fit(found)
    write(ranker.GENERIC, shared)
    for language, areas in fitting.cross_validated(found).items():
        write(HOME / language / "models" / ranker.FILE, own[language])
        count = sum(each.language == language for each in found)
        figures = ", ".join(f"{name} {area:.3f}" for name, area in areas._asdict().items())
        print(f"{language}: {count:,} sentences, {len(own[language]):,} features; AUC: {figures}")


if __name__ == "__main__":
    main()
