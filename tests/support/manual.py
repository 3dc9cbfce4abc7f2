"""The manual's examples, as things to run."""

import re

from tests.support.paths import ROOT

PAGES = ["README.md", *sorted(page.relative_to(ROOT).as_posix() for page in (ROOT / "docs").rglob("*.md"))]


def blocks(page: str, language: str) -> list[str]:
    """`language` is a regular expression."""
    return re.findall(rf"(?ms)^```(?:{language})\n(.*?)^```", (ROOT / page).read_text("utf-8"))


def commands(page: str) -> list[tuple[str, str]]:
    """The lines of the `sh` and `console` blocks, in order, each with the output that the page shows."""
    found = []
    for block in blocks(page, "sh|console"):
        prompt = r"\$ " if block.startswith("$ ") else ""
        found += re.findall(rf"(?m)^{prompt}(.+)\n((?:(?!{prompt}).*\n)*)", block)
    return found


def check_output(printed: str, shown: str) -> None:
    """Ids, figures and line breaks may differ, and `…` stands for anything."""
    pattern = ".*".join(re.escape(piece.strip()) for piece in _masked(shown or "…").split("…"))
    assert re.fullmatch(pattern, _masked(printed)), f"The page shows:\n{shown}\nIt printed:\n{printed}"


def _masked(output: str) -> str:
    varying = r"\b[0-9a-f]{8}\b|\b(?:[A-Z0-9]{4}-){2}[A-Z0-9]{4}\b|\d+(?:[,.]\d+)*|─+"
    return " ".join(re.sub(varying, "#", output).split())


def prose(page: str) -> str:
    return re.sub(r"(?ms)^```.*?^```", "", (ROOT / page).read_text("utf-8"))
