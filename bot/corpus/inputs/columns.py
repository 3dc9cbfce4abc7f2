"""Which of a file's columns is which: by its heading, its path in nested JSON, or its position."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from bot.corpus.inputs import aliases
from bot.corpus.inputs.file import ImportOptions, InputFile
from bot.errors import UserError

DEEPEST = 8  # of nested JSON; what lies deeper stays whole


class Several(list[Any]):
    """What a path finds in a list of objects: a value for each of them."""


def name_columns(headings: Sequence[str], options: ImportOptions, source: InputFile, where: str) -> list[str]:
    """Our name for each heading, or `?` and the heading."""
    source.headings |= dict.fromkeys(heading.strip() for heading in headings)
    ours = [options.positions.get(place) or options.column(one) for place, one in enumerate(headings, 1)]
    if "story_id" not in ours:
        taken = {*ours, *options.columns.values()}
        if "label" in ours:  # a nested worker gave some other answer than this
            taken.add("worker")
        ends = (None if own else options.at_end_of_path(one) for own, one in zip(ours, headings, strict=True))
        ours = [own or (None if end in taken else end) for own, end in zip(ours, ends, strict=True)]
    for name in dict.fromkeys(ours):
        rivals = [place for place, own in enumerate(ours) if own == name]
        if name in (None, aliases.META) or len(rivals) == 1:
            continue
        # Our own name wins, but a `label` may be the question, and the `answer` beside it the vote.
        exact = [place for place in rivals if aliases.fold(headings[place]) == aliases.fold(name or "")]
        if name == "label" or (len(exact) != 1 and name != "id"):
            first, second = (headings[place].strip() for place in rivals[:2])
            raise UserError(
                f"{source.name}, {where}: both “{first}” and “{second}” could be the {name}. "
                f"Rename one, or choose with --column '{first}={name}' or --column '{second}={name}'."
            )
        for place in rivals:
            ours[place] = name if place == (exact or rivals)[0] else None
    return [
        f"?{heading.strip()}" if own in (None, aliases.META) else own or ""
        for heading, own in zip(headings, ours, strict=True)
    ]


def check_named(source: InputFile, options: ImportOptions) -> None:
    """Once the whole file is read: each `--column` must have named one of its columns."""
    found = set(map(aliases.fold, source.headings))
    for theirs in options.columns:
        if aliases.fold(theirs) not in found and not (theirs.isdigit() and int(theirs) in options.positions):
            there = ", ".join(filter(None, source.headings))[:300] or "none, since it is plain text"
            raise UserError(f"{source.name} has no column “{theirs}” for --column. It has: {there}.")


def flattened(record: Mapping[str, Any], options: ImportOptions) -> dict[str, Any]:
    """Each value under its path, such as `data.premise`. `--column` may name a list's item, as `pair.0`."""
    if "story_id" in record:  # an export
        return dict(record)
    found = dict(_paths(record))
    for path in options.columns:
        if path not in found and (value := _follow(record, re.findall(r"[^.\[\]/]+", path))) is not None:
            found = {key: own for key, own in found.items() if aliases.fold(key) != aliases.fold(path)}
            found[path] = value
    return found


def _paths(record: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    for key, value in record.items():
        path = f"{prefix}{key}"
        if not isinstance(value, dict | list) or path == "votes" or path.count(".") >= DEEPEST:
            yield path, value
        elif isinstance(value, dict):
            yield from _paths(value, f"{path}.")
        elif value and all(isinstance(one, dict) for one in value):
            parts = [dict(_paths(one, f"{path}.")) for one in value]
            for name in dict.fromkeys(name for part in parts for name in part):
                yield name, Several(part.get(name) for part in parts)
        else:
            yield path, value


def _follow(value: Any, steps: Sequence[str]) -> Any:
    for step in steps:
        if isinstance(value, list) and step.isdecimal() and int(step) < len(value):
            value = value[int(step)]
        else:
            value = value.get(step) if isinstance(value, dict) else None
    return value
