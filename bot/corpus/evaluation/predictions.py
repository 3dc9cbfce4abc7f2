"""A file of predictions, in any import format: an id, a label and, if the model has them, its chances."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from itertools import islice
from typing import Any, NamedTuple

from bot.corpus.inputs import BadRow, ImportOptions, InputFile, aliases, documents, values
from bot.corpus.inputs.file import Row
from bot.corpus.inputs.values import Unfit
from bot.errors import UserError
from bot.labels import Verdict
from bot.labels.nli import LABELS
from engine import Label

_HEADINGS = "prediction", "predicted", "predicted label", "pred"


class Prediction(NamedTuple):
    label: str
    chances: Mapping[str, float] | None = None


def read(source: InputFile, options: ImportOptions) -> dict[str, Prediction]:
    """By id. A row that cannot be read is an error: left out, it would change the score."""
    words = aliases.labels()
    words = {alias: word for alias, word in words.items() if not alias.isdigit()}  # every model has its order
    words |= {aliases.fold(theirs): ours for theirs, ours in options.labels.items()}
    found: dict[str, Prediction] = {}
    for row in _rows(source, options):
        try:
            if isinstance(row, BadRow):
                raise Unfit(row.reason)
            if not (name := values.identifier(row.fields.get("id", row.fields.get("item")), "id")):
                raise Unfit("there is no id")
            prediction = _prediction(row.fields, words)
            if prediction and found.setdefault(name, prediction).label != prediction.label:
                raise Unfit(f"“{name[:40]}” has another label above")
        except Unfit as error:
            raise UserError(f"{source.name}, {row.where}: {error}.") from None
    if not found:
        raise UserError(f"{source.name} holds no prediction. It needs the columns id and label.")
    return found


def _rows(source: InputFile, options: ImportOptions) -> Iterator[Row | BadRow]:
    """Beside a column `prediction`, one called `label` holds the truth."""
    options = replace(options, format=options.format or "votes")  # so never a list of stories
    if "label" not in options.columns.values():
        named = replace(options, columns={**dict.fromkeys(_HEADINGS, "label"), **options.columns})
        with suppress(UserError):
            first = list(islice(documents.rows(source, named), 1))
            if first and isinstance(first[0], Row) and {"id", "label"} <= first[0].fields.keys():
                there = set(map(aliases.fold, source.headings))  # to name a missing column is an error
                found = {heading: "label" for heading in _HEADINGS if aliases.fold(heading) in there}
                return documents.rows(source, replace(options, columns={**found, **options.columns}))
    return documents.rows(source, options)


def _prediction(fields: Mapping[str, Any], words: Mapping[str, str]) -> Prediction | None:
    """None for an empty label, which is then missing."""
    said = values.text(fields.get("nli"), "label") or values.text(fields.get("label"), "label")
    if not said:
        return None
    if not (word := words.get(aliases.fold(said))):
        raise Unfit(f"unknown label “{said[:40]}”; say what it means, as in --label '{said[:40]}=neutral'")
    return Prediction(word if word == Verdict.NONSENSE else LABELS[word], _chances(fields))


def _chances(fields: Mapping[str, Any]) -> dict[str, float] | None:
    """As in an export: an object, or a column for each label."""
    given = fields.get("?chances")
    if not isinstance(given, dict):
        given = {label: fields.get(f"?chance_{label}") for label in Label}
    chances = {label.value: values.number(given.get(label), f"chance of {label}") or 0 for label in Label}
    if not all(0 <= chance <= 1 for chance in chances.values()):
        raise Unfit("a chance must be from 0 to 1")
    total = sum(chances.values())
    return {label: chance / total for label, chance in chances.items()} if total else None
