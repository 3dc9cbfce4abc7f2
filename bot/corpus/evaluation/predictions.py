"""A file of predictions, in any import format: an id, and a label, or chances, or both."""

import json
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from typing import Any, NamedTuple

from bot.corpus.evaluation.headings import CHANCES, NUMBERED, Headings, Survey
from bot.corpus.inputs import BadRow, InputFile, aliases, documents, values
from bot.corpus.inputs.aliases import fold
from bot.corpus.inputs.file import Row
from bot.corpus.inputs.values import Unfit
from bot.errors import UserError
from bot.labels import Verdict, nli

OTHER = "other"  # an answer that is no label, such as a refusal. It counts as wrong.
MOST_OTHER = 0.05  # of the answers; more are probably a label whose name we do not know
ROUNDING = 0.03  # by which chances may miss a sum of one


class Prediction(NamedTuple):
    label: str
    chances: Mapping[str, float] | None = None


class Columns(NamedTuple):
    answers: str | None  # with None, the likeliest label is the answer
    chances: list[str]
    unread: list[str]


class PredictionFile(NamedTuple):
    by_id: dict[str, Prediction]
    columns: Columns
    may_be_truth: bool  # nothing says that the labels are a model's, and another column might hold those


def read(source: InputFile, options: Headings) -> PredictionFile:
    """A row that cannot be read is an error: left out, it would change the score."""
    with _blaming(source.name):
        survey = Survey((row.fields for row in _rows(source, options)), options)
        column, is_sure = survey.answers()
        chance_columns = survey.chances(column)
        if not (column or chance_columns):
            raise Unfit(survey.why_none())
    rows = []
    for where, fields in _rows(source, options):
        with _blaming(f"{source.name}, {where}"):
            if not (name := values.identifier(fields.get("id", fields.get("item")), "id")):
                raise Unfit("there is no id. If a column holds it, say so with --column 'HEADING=id'")
            said = values.text(values.single(fields.get(column or "")), "label")
            rows.append((where, name, said, _chances(fields, chance_columns, survey, options)))
    labels = _labels(Counter(said for _, _, said, _ in rows if said), source, options)
    found: dict[str, Prediction] = {}
    for where, name, said, chances in rows:
        with _blaming(f"{source.name}, {where}"):
            if not (label := labels.get(said) if column else chances and nli.likeliest(chances)):
                continue  # it is named as missing
            if column and not is_sure and chances and not _is_likeliest(label, chances):
                raise Unfit(
                    f"“{said[:40]}” is not the likeliest by the row's chances. If it is the true label, add "
                    f"--column '{column[1:]}=meta'; if it is the model's, --column '{column[1:]}=label'"
                )
            if found.setdefault(name, Prediction(label, chances)).label != label:
                raise Unfit(f"“{name[:40]}” has another label above")
    if not found:
        raise UserError(f"{source.name} holds no prediction.")
    unread = [one[1:] for one in survey.others if one != column and one not in chance_columns]
    theirs = {ours: heading for heading, ours in options.columns.items()}
    answers, *chances_in = (one and theirs.get(one, one.lstrip("?")) for one in (column, *chance_columns))
    columns = Columns(answers, [*filter(None, chances_in)], unread)
    return PredictionFile(found, columns, bool(column and unread and not is_sure))


@contextmanager
def _blaming(place: str) -> Iterator[None]:
    try:
        yield
    except Unfit as error:
        raise UserError(f"{place}: {error}.") from None


def _rows(source: InputFile, options: Headings) -> Iterator[Row]:
    for row in _by_key(source, options) or documents.rows(source, options):
        if isinstance(row, BadRow):
            raise UserError(f"{source.name}, {row.where}: {row.reason}.")
        fields: dict[str, Any] = {}
        for column, value in row.fields.items():  # an export's objects come whole
            is_nested = isinstance(value, dict) and column[0] == "?"
            fields |= {f"{column}.{key}": own for key, own in value.items()} if is_nested else {column: value}
        yield Row(row.where, fields)


def _by_key(source: InputFile, options: Headings) -> list[Row]:
    """One JSON object, in which each id is a key."""
    with suppress(ValueError, RecursionError):
        whole = json.load(source.text(options.language)) if source.suffix == ".json" else None
        if isinstance(whole, dict) and not options.is_header([*map(options.column, whole)]):
            inner = (own if isinstance(own, dict) else {"prediction": own} for own in whole.values())
            return [
                Row(f"“{key[:40]}”", {options.column(k) or f"?{k}": v for k, v in own.items()} | {"id": key})
                for key, own in zip(whole, inner, strict=True)
            ]
    return []


def _labels(counts: Counter[str], source: InputFile, options: Headings) -> dict[str, str]:
    """What each of the file's answers means."""
    folded = set(map(fold, counts))
    words = {said: options.meaning(fold(said), folded) for said in counts}
    unknown = [said for said, _ in counts.most_common() if not words[said]]
    is_rare = sum(map(counts.__getitem__, unknown)) <= max(1, MOST_OTHER * counts.total())
    if unknown and (not is_rare or len(unknown) == len(counts) or any(map(options.is_label, unknown))):
        said = next(filter(NUMBERED.fullmatch, unknown), unknown[0])[:40]
        raise UserError(
            f"{source.name}: unknown label “{said}”; say what it means, as in --label '{said}=neutral'."
        )
    return {said: _label(word) if word else OTHER for said, word in words.items() if word != aliases.NO_LABEL}


def _label(word: str) -> str:
    return nli.LABELS.get(word, Verdict.NONSENSE.value)


def _chances(
    fields: Mapping[str, Any], columns: Sequence[str], survey: Survey, options: Headings
) -> dict[str, float] | None:
    if len(columns) != 1:
        given = {survey.label_in(column) or "": fields.get(column) for column in columns}
    elif (listed := values.several(fields.get(columns[0]))) is not None:
        given = {str(place): chance for place, chance in enumerate(listed)}
    else:
        given = {fold(key): own for key, own in values.mapping(fields.get(columns[0]), CHANCES).items()}
    chances: dict[str, float] = {}
    for theirs, value in given.items():
        if not (word := options.meaning(theirs, given)):
            raise Unfit(
                f"a chance is of the unknown label “{theirs[:40]}”. Give them as "
                '{"entailment": 0.7, "neutral": 0.2, "contradiction": 0.1}, or say what each means, as in '
                f"--label '{theirs[:40]}=entailment'"
            )
        if (chance := values.number(value, f"chance of {word}")) is not None:
            chances[_label(word)] = chances.get(_label(word), 0) + chance
    if chances and (min(chances.values()) < 0 or abs(sum(chances.values()) - 1) > ROUNDING):
        raise Unfit("the chances must be from 0 to 1, and add up to 1. Logits need a softmax first")
    chances.pop(Verdict.NONSENSE, None)
    total = sum(chances.values())
    return {label: chance / total for label, chance in sorted(chances.items())} if total else None


def _is_likeliest(label: str, chances: Mapping[str, float]) -> bool:
    return chances.get(label, 1) >= max(chances.values())
