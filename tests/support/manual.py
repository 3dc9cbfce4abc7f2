"""The manual's examples, as things to run."""

import re

from tests.support.paths import ROOT

PAGES = ["README.md", *sorted(page.relative_to(ROOT).as_posix() for page in (ROOT / "docs").rglob("*.md"))]


def blocks(page: str, language: str) -> list[str]:
    """`language` is a regular expression."""
    return re.findall(rf"(?ms)^```(?:{language})\n(.*?)^```", (ROOT / page).read_text("utf-8"))


def prose(page: str) -> str:
    return re.sub(r"(?ms)^```.*?^```", "", (ROOT / page).read_text("utf-8"))
