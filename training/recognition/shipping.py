"""A pack's recogniser, from pairs that people labelled and pairs that the engine made."""

import json
from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np

from engine import Engine, PackFiles
from engine.recognition import PREDICATES, Example, Model, Reader, learning
from engine.recognition.model import FILE
from training.recognition.remembering import remembering
from training.steps import Folders, replacing

PACK = ("models/parser.udpipe", "models/dictionary.dict", "models/words.klm")
GENERATED, RECOGNISER = "work/generated-pairs.json", f"models/{FILE}"

# The generator derives every pair that it made. Shown that every time, a model would learn no other rule.
_BLIND = PREDICATES | {name: lambda _: 0 for name in PREDICATES if name.startswith("generator-")}
_SEEING = 3  # one pair in so many


def engine_of(language: str, folders: Folders) -> Engine:
    parser, dictionary, words = map(folders.path, PACK)
    return Engine(language, PackFiles(parser, dictionary, words))


def save_examples(examples: Sequence[Example], folders: Folders) -> None:
    with replacing(folders.path(GENERATED)) as path:
        path.write_text(json.dumps(examples, ensure_ascii=False), "utf-8")


def load_examples(path: Path) -> list[Example]:
    return [Example(*row) for row in json.loads(path.read_text("utf-8"))]


def table_of(
    labelled: Sequence[Example], made: Sequence[Example], reader: Reader, common: Mapping[str, float]
) -> tuple[list[Example], learning.Table]:
    seen = [*labelled, *(one for one in made[::_SEEING] if one.premise == one.story)]
    blind = [one for place, one in enumerate(made) if place % _SEEING or one.premise != one.story]
    first, second = learning.tabulate(seen, reader, common), learning.tabulate(blind, reader, common, _BLIND)
    return seen + blind, learning.Table(np.concatenate([first.rows, second.rows]), first.cues + second.cues)


def ship(language: str, labelled: Sequence[Example], trained_on: str, folders: Folders) -> None:
    made = load_examples(folders.path(GENERATED))
    with remembering(engine_of(language, folders), folders.work) as reader:
        common = learning.common_stems([*labelled, *made], reader)
        decisions = learning.decide(*table_of(labelled, made, reader, common))
    trained_on += f" ({len(labelled):,} pairs), and {len(made):,} pairs as the generator means them"
    model = Model(
        language=language, trained_on=trained_on, rules=[*PREDICATES], common=common, decisions=decisions
    )
    with replacing(folders.path(RECOGNISER)) as path:
        path.write_text(model.model_dump_json() + "\n", "utf-8")
