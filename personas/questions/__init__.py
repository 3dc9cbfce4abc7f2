"""Questions whose answers are known, a TOML file a language: four to practise on, and hidden gold ones."""

import tomllib
from pathlib import Path
from typing import NamedTuple


class KnownQuestion(NamedTuple):
    origin: str  # practice or gold
    story: str
    sentence: str
    answer: str


def known_questions(language: str) -> list[KnownQuestion]:
    path = Path(__file__).with_name(f"{language}.toml")
    tables = tomllib.loads(path.read_text("utf-8-sig")) if path.is_file() else {}
    return [
        KnownQuestion(origin, table["story"], sentence, answer)
        for origin, stories in tables.items()
        for table in stories
        for answer in ("true", "impossible", "unknown", "false", "nonsense")
        for sentence in table.get(answer, ())
    ]
