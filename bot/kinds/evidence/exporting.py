"""MSR files out: one for each annotator of each set, or one with the majority's links."""

import re
from collections.abc import Mapping
from pathlib import Path

from bot.files import write_text
from bot.kinds.evidence import msr
from bot.kinds.evidence.sets import Sets

_NONE = "No pair has word links yet."
_HINTED = f"Marked “{msr.HINTED}”, since the engine's links were offered: {{:,}}."


def by_majority(sets: Sets, out: Path) -> list[str]:
    merged = [msr.majority([*pair.versions.values()]) for pairs in sets.values() for pair in pairs]
    _write(out, dict(enumerate(merged, 1)))
    if not merged:
        return [_NONE]
    return [
        f"Wrote the majority's links in {', '.join(sets)}. For a file an annotator, give --out a folder.",
        *_remark_on_hints(sum(pair.hinted for pair in merged)),
    ]


def by_annotator(sets: Sets, names: Mapping[str, str], folder: Path) -> list[str]:
    """A pair has the same number in all the files of its set."""
    files: dict[str, dict[int, msr.Alignment]] = {}
    for source, pairs in sets.items():
        for number, pair in enumerate(pairs, 1):
            for player, version in pair.versions.items():
                # A capital letter is a pseudonym already. Any other name may be a real one.
                name = names[player] if re.fullmatch("[A-Z]", names.get(player, "")) else player
                files.setdefault(f"{source}_{name}.align.txt", {})[number] = version
    for name, numbered in files.items():
        _write(folder / name, numbered)
    hinted = sum(pair.hinted for numbered in files.values() for pair in numbered.values())
    return [f"Files written to {folder}: {len(files):,}." if files else _NONE, *_remark_on_hints(hinted)]


def _write(path: Path, numbered: Mapping[int, msr.Alignment]) -> None:
    with write_text(path) as file:
        file.writelines(f"{msr.written(number, pair)}\n" for number, pair in numbered.items())


def _remark_on_hints(count: int) -> list[str]:
    return [_HINTED.format(count)] if count else []
