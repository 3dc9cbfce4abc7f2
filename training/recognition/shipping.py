"""A pack's recogniser, from pairs that people labelled and pairs that the engine made."""

import json
from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np

from engine import Engine, PackFiles
from engine.recognition import PREDICATES, Example, Model, Reader, learning
from engine.recognition.fitting import fit
from engine.recognition.labels import CONTRADICTS, FOLLOWS
from engine.recognition.model import FILE, Specialist
from training.recognition.generated import spoilt
from training.recognition.remembering import remembering
from training.steps import Folders, replacing

PACK = ("models/parser.udpipe", "models/dictionary.dict", "models/words.klm")
GENERATED, RECOGNISER = "work/generated-pairs.json", f"models/{FILE}"

# The generator derives every pair that it made. Shown that every time, a model would learn no other rule.
_BLIND = PREDICATES | {name: lambda _: 0 for name in PREDICATES if name.startswith("generator-")}
_SEEING = 3  # one pair in so many
# These tell news from stories. Among the engine's pairs they would only tell how a pair was made.
_OF_STYLE = (
    "text-length",
    "sentence-length",
    "share-of-names",
    "hypothesis-has-copula",
    "hypothesis-in-present",
)
_SPECIALIST_WEIGHTS = (1, 0.5, 0.05)  # of news, of its spoilt hypotheses, and of all else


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


def learn(
    news: Sequence[Example], everyday: Sequence[Example], made: Sequence[Example], reader: Reader
) -> Model:
    """Shared words prove far less in news than in a story, so each gets its own weights."""
    assert reader.engine
    spoilt_news = spoilt(reader, news)
    common = learning.common_stems([*news, *everyday, *made], reader)
    examples, table = table_of([*news, *spoilt_news, *everyday], made, reader, common)
    count = len(news) + len(spoilt_news)
    sizes = len(news), len(spoilt_news), len(examples) - count
    weights, special = np.repeat(_SPECIALIST_WEIGHTS, sizes), {}
    for name in (FOLLOWS, CONTRADICTS):
        if any(name in one.answers for one in news):
            places = [place for place, one in enumerate(examples) if name in one.answers]
            answers = [examples[place].answers[name] for place in places]
            special[name] = fit(table.rows[places], answers, weights=weights[places], noisy=True)
    gate = fit(table.rows, [place < count for place in range(len(examples))], trees=60)
    rows = table.rows[count:] * [name not in _OF_STYLE for name in PREDICATES]
    return Model(
        language=reader.engine.language,
        trained_on="",
        rules=[*PREDICATES],
        common=common,
        decisions=learning.decide(examples[count:], learning.Table(rows, table.cues[count:])),
        specialist=Specialist(gate=gate, decisions=special),
    )


def ship(
    language: str, news: Sequence[Example], everyday: Sequence[Example], trained_on: str, folders: Folders
) -> None:
    made = load_examples(folders.path(GENERATED))
    with remembering(engine_of(language, folders), folders.work) as reader:
        model = learn(news, everyday, made, reader)
    trained_on += (
        f" ({len(news) + len(everyday):,} pairs), and {len(made):,} pairs as the generator means them"
    )
    with replacing(folders.path(RECOGNISER)) as path:
        path.write_text(model.model_copy(update={"trained_on": trained_on}).model_dump_json() + "\n", "utf-8")
