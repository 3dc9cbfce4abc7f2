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
    """Each line that the page shows is printed, in order. Ids and figures vary, and `…` stands for anything."""
    left = iter(_masked(printed))
    for line in _masked(shown):
        pattern = ".*".join(map(re.escape, line.split("…")))
        assert line == "…" or any(re.fullmatch(pattern, one) for one in left), f"{line!r} is not in:\n{printed}"


def _masked(output: str) -> list[str]:
    varying = r"\b[0-9a-f]{8}\b|\b(?:[A-Z]{4}-){2}[A-Z]{4}\b|\d+(?:[,.]\d+)*|─+"
    return [" ".join(re.sub(varying, "#", line).split()) for line in output.splitlines() if line.strip()]


def prose(page: str) -> str:
    return re.sub(r"(?ms)^```.*?^```", "", (ROOT / page).read_text("utf-8"))
