"""Sets of stories in three parts: tidy ones, ones typed as on a phone, and real text.

A set's file has a `[part]` line before each part. Real text may not be redistributed, so its lines only
point into the data folder: `stories 12` is a line of `stories.jsonl`, and `novels 120 121` a run of lines.
"""

import json
import lzma
from functools import cache
from pathlib import Path

HERE = Path(__file__).parent


def for_tuning(language: str, data: Path) -> list[str]:
    """The sets in this folder, and the chat stories that the parser learns from."""
    sets = (read(path, language, data) for path in sorted((HERE / language).glob("stories-*.txt")))
    chat = (HERE.parent / language / "written" / "chat.txt").read_text(encoding="utf-8").splitlines()
    stories = [story for parts in sets for part in parts.values() for story in part]
    return list(dict.fromkeys([*stories, *(line for line in chat if line and not line.startswith("#"))]))


def read(path: Path, language: str, data: Path) -> dict[str, list[str]]:
    parts: dict[str, list[str]] = {}
    part = ""
    for line in path.read_text(encoding="utf-8").splitlines():
        if line.startswith("["):
            part = line.strip("[]")
        elif line and not line.startswith("#"):
            parts.setdefault(part, []).append(_passage(line, language, data) if part == "real" else line)
    return parts


def _passage(reference: str, language: str, data: Path) -> str:
    name, *numbers = reference.split()
    lines = _lines(name, language, data)
    return " ".join(lines[int(numbers[0]) - 1 : int(numbers[-1])])


@cache
def _lines(name: str, language: str, data: Path) -> list[str]:
    if name == "stories":
        rows = (data / f"{language}-stories" / "stories.jsonl").read_text(encoding="utf-8").splitlines()
        return [json.loads(row)["text"] for row in rows]
    return lzma.decompress((data / f"{language}-text" / f"{name}.txt.xz").read_bytes()).decode().split("\n")
