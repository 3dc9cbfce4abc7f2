"""Which columns of a file hold a model's answers. People often save them beside the true labels."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from bot.corpus.inputs import ImportOptions, aliases, values
from bot.corpus.inputs.aliases import fold
from bot.corpus.inputs.values import Unfit
from bot.labels import Verdict

CHANCES = "chances"
NUMBERED = re.compile(r"(?:label|class)?(-?\d)")  # a folded label whose meaning depends on the model
_PREDICTED = re.compile(r"y?pred(s|ict|icted|ictions?)?(labels?|class)?|yhat|guess|outputs?")
_TRUE = {"gold", "true", "truth", "ytrue", "reference", "target", "expected", "actual"}
_CHANCE = re.compile(r"chances?|p|prob(s|a|ability|abilities)?|scores?")
_HOLDS_CHANCES = re.compile(r"chances|prob(s|a|abilities)")
_ONLY_IN_EXPORTS = {"nli", "storyid", "labelledby", "settled"}


@dataclass(frozen=True)
class Headings(ImportOptions):
    """Only ids, and what `--column` names, get our names. The rest is told apart once all is read."""

    def column(self, heading: str) -> str | None:
        ours = super().column(heading)
        if ours in ("id", "item") or (ours and fold(heading) in map(fold, self.columns)):
            return ours
        return f"?{heading.strip()}" if ours or _is_predicted(heading) else None

    def at_end_of_path(self, heading: str) -> None:
        return None

    def is_header(self, ours: Collection[str | None]) -> bool:
        return "id" in ours or "item" in ours

    def without_header(self, cells: Sequence[str]) -> list[str] | None:
        if self.positions:
            return super().without_header(cells)
        filled = [cell for cell in cells if cell.strip()]
        if len(filled) != 2 or not any(map(self.is_label, filled)):
            return None
        names = iter(("id", "label") if self.is_label(filled[1]) else ("label", "id"))
        return [next(names) if cell.strip() else "?" for cell in cells]

    def no_header(self, where: str, cells: Sequence[str]) -> str:
        return (
            f"found no column id; {where} has “{', '.join(cells)[:80]}”. Give each row its pair's id, as "
            f"`export` does. If a column holds the ids, name it, as in --column '{cells[0][:40]}=id'. "
            "With no header, number them, as in --column 1=id --column 2=label."
        )

    @cached_property
    def words(self) -> dict[str, str]:
        """Our word for each folded label. Every model numbers them in its own order."""
        usual = {alias: word for alias, word in aliases.labels().items() if not alias.isdigit()}
        return usual | {fold(theirs): ours for theirs, ours in self.labels.items()}

    def meaning(self, said: str, others: Collection[str]) -> str | None:
        """Of a folded label, among the others of its column."""
        if said in aliases.DEPEND_ON_THE_SET and said not in map(fold, self.labels):
            return aliases.in_set(said, others)
        return self.words.get(said)

    def is_label(self, value: object) -> bool:
        said = "" if isinstance(value, list | dict) else str(value)
        return len(said) < 100 and (fold(said) in self.words or bool(NUMBERED.fullmatch(fold(said))))


class Survey:
    """What a file's columns hold. They are named as in a `Row`."""

    def __init__(self, rows: Iterable[Mapping[str, Any]], options: Headings) -> None:
        self._options, self._filled, self._labels = options, Counter[str](), Counter[str]()
        for row in rows:
            for column, value in row.items():
                self._filled[column] += (value := values.single(value)) not in (None, "")
                self._labels[column] += value is not None and options.is_label(value)
        aside = {fold(theirs) for theirs, ours in options.columns.items() if ours == aliases.META}
        self.others = [
            column
            for column in self._filled
            if column[0] == "?" and fold(column) and aside.isdisjoint(map(fold, (column, *column.split("."))))
        ]
        self._is_export = any(fold(one) in _ONLY_IN_EXPORTS for one in self.others)

    def answers(self) -> tuple[str | None, bool]:
        """The column of the model's labels, and whether its name or the user says that they are a model's."""
        if "label" in self._filled:
            return "label", True
        own = [one for one in self.others if not self._is_truth(one) and one not in self._chance_columns]
        labelled = [one for one in own if 2 * self._labels[one] > self._filled[one]]
        named = [*filter(_is_predicted, labelled)] or [one for one in own if _PREDICTED.fullmatch(fold(one))]
        found = named or [one for one in own if one in labelled or _ours(one) == "label"]
        if len(found) > 1:
            first, second = (one[1:41] for one in found[:2])
            raise Unfit(
                f"both “{first}” and “{second}” could hold the model's answers. "
                f"Choose with --column '{first}=label' or --column '{second}=label'"
            )
        return next(iter(found), None), bool(named)

    def chances(self, answers: str | None) -> list[str]:
        """One column with all of the model's chances, or a column for each label; or none."""
        if CHANCES in self._filled:
            return [CHANCES]
        has_truth = self._is_export or any(_ours(one) == "label" for one in self.others if one != answers)
        found = [
            group
            for group in self._chance_groups
            if not (has_truth and any(Verdict.NONSENSE in _parts(one) for one in group))  # an export's own
        ]
        if len(found) > 1:
            first, second = (group[0][1:41] for group in found[:2])
            raise Unfit(
                f"both “{first}” and “{second}” could hold the model's chances. Remove one set, or pass "
                "over its columns with --column 'HEADING=meta'"
            )
        return next(iter(found), [])

    def why_none(self) -> str:
        if truth := [one[1:] for one in self.others if self._is_truth(one) and _could_be_label(one)]:
            return (
                f"it has only true labels ({', '.join(truth)}). Put the model's in a column prediction. If "
                f"they are in one of those, name it, as in --column '{truth[0]}=label'"
            )
        return "it holds no prediction. It needs the columns id and prediction"

    def label_in(self, column: str) -> str | None:
        """The label whose chance the column holds, folded: `p_neutral`, `chances.neutral` or `neutral`."""
        parts = _parts(column)
        rest = "".join(one for one in parts if not (_CHANCE.fullmatch(one) or _PREDICTED.fullmatch(one)))
        return rest if rest in self._options.words else None

    @cached_property
    def _chance_groups(self) -> list[list[str]]:
        groups: dict[str, list[str]] = defaultdict(list)
        for column in self.others:
            if label := self.label_in(column):
                groups[fold(column).replace(label, "", 1)].append(column)
        whole = [one for one in self.others if self._filled[one] and _HOLDS_CHANCES.fullmatch(fold(one))]
        return [*filter(self._has_several_labels, groups.values()), *([one] for one in whole)]

    def _has_several_labels(self, columns: Sequence[str]) -> bool:
        return len({self._options.words[self.label_in(one) or ""] for one in columns}) > 1

    @cached_property
    def _chance_columns(self) -> set[str]:
        return {column for group in self._chance_groups for column in group}

    def _is_truth(self, column: str) -> bool:
        """Or something else that the corpus says of a pair."""
        if self._is_export and (_ours(column.partition(".")[0]) or fold(column) == "confidence"):
            return _ours(column) != "label" or fold(column) == "label" or bool(_TRUE & {*_parts(column)})
        return bool(_TRUE & {*_parts(column)}) or _ours(column) in ("source_label", "intended", "judged")


def _ours(column: str) -> str | None:
    return aliases.columns().get(fold(column))


def _could_be_label(column: str) -> bool:
    return _ours(column) in ("label", "nli") or bool(_TRUE & {*_parts(column)})


def _parts(column: str) -> list[str]:
    return [fold(one) for one in re.findall(r"[^\W_]+", re.sub("(?<=[a-z])(?=[A-Z])", " ", column))]


def _is_predicted(column: str) -> bool:
    return any(map(_PREDICTED.fullmatch, _parts(column)))
