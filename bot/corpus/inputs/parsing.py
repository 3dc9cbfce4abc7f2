"""From a row of any format to a story, a pair or a vote."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from bot.corpus.inputs import aliases, documents, values
from bot.corpus.inputs.file import BadRow, ImportOptions, InputFile, Row
from bot.corpus.inputs.values import Unfit, text
from bot.errors import UserError
from bot.labels import Detail, Verdict
from engine.results import Label

Fields = Mapping[str, Any]

# A three-way label as an answer in the game, with the player's reason.
AS_ANSWER: dict[str, tuple[str, str | None]] = {
    Label.ENTAILMENT: (Verdict.TRUE, None),
    Label.CONTRADICTION: (Verdict.FALSE, Detail.IMPOSSIBLE),
    Label.NEUTRAL: (Verdict.FALSE, Detail.UNKNOWN),
}
_NO_LABEL = ("", "-", "–", "n/a", "na", "null", "nan", "tie")


class ImportedVote(NamedTuple):
    worker: str
    answer: str  # a verdict; on a bare item, as the file has it
    detail: str | None
    at: float | None
    asked_at: float | None
    by_author: bool
    id: str | None
    stamp: str | None = None
    mode: str | None = None
    guided: bool = False


@dataclass(slots=True)
class Entry:
    """A story has only a premise, and a bare item only an id."""

    where: str
    fields: Fields
    id: str
    premise: str
    hypothesis: str
    language: str
    label: str | None = None  # a verdict or a three-way label; on a bare item, as the file has it
    votes: list[ImportedVote] = field(default_factory=list)


def read(source: InputFile, options: ImportOptions) -> Iterator[Entry | BadRow]:
    """An entry or a refusal a row, in order. A file that is unreadable or ambiguous raises `UserError`."""
    reader = _Reader(source, options)
    for row in documents.rows(source, options):
        try:
            yield row if isinstance(row, BadRow) else reader.entry(row)
        except Unfit as error:
            yield BadRow(row.where, str(error))


class _Reader:
    def __init__(self, source: InputFile, options: ImportOptions) -> None:
        self.source = source
        self.labels = aliases.labels()
        if options.labels:  # the user's own numbering leaves no room for ours
            self.labels = {alias: word for alias, word in self.labels.items() if not alias.isdigit()}
            self.labels |= {aliases.fold(theirs): ours for theirs, ours in options.labels.items()}
        self.own_words = {aliases.fold(theirs) for theirs in options.labels}

    def entry(self, row: Row) -> Entry:
        where, fields = row
        premise, hypothesis = (text(fields.get(name), name) for name in ("premise", "hypothesis"))
        name = values.identifier(fields.get("id"), "id")
        if not premise:
            name = values.identifier(fields.get("item"), "item") or name
        entry = Entry(where, fields, name, premise, hypothesis, language_code(fields.get("language")))
        if not premise and (hypothesis or ("premise" in fields and "story_id" not in fields)):
            raise Unfit("the premise is empty")
        if premise and not hypothesis:
            if "story_id" not in fields and fields.keys() & {"hypothesis", "label", "worker", "votes"}:
                raise Unfit("the hypothesis is empty" if "hypothesis" in fields else "no hypothesis")
            return entry
        if not premise and not name:
            raise Unfit("there is neither a premise nor an item")

        if "worker" in fields:
            entry.votes = [self._vote(entry, fields)]
        else:
            votes = values.listed(fields.get("votes"), "votes")
            entry.votes = [self._vote(entry, _vote_fields(vote)) for vote in votes]
        # An export's label is computed from the votes beside it.
        said = fields.get("source_label")
        if not entry.votes and not text(said, "label"):
            said = text(fields.get("nli"), "label") or fields.get("label")
        entry.label = self._label(entry, said)
        if not (premise or entry.votes or entry.label or "story_id" in fields):
            raise Unfit(f"“{name[:40]}” has neither a premise nor a label")
        return entry

    def _vote(self, entry: Entry, fields: Fields) -> ImportedVote:
        worker = values.identifier(fields.get("worker"), "worker")
        answer = self._label(entry, fields.get("label"))
        if not worker or not answer:
            raise Unfit(f"the vote has no {'label' if worker else 'worker'}")
        detail = values.one_of(fields.get("detail"), "detail", list(Detail))
        if entry.premise and answer in AS_ANSWER:
            answer, detail = AS_ANSWER[answer]
        return ImportedVote(
            worker,
            answer,
            detail,
            values.moment(fields.get("at"), "time"),
            values.moment(fields.get("asked_at"), "time"),
            values.flag(fields.get("by_author"), "by_author"),
            values.own_id(fields.get("vote_id"), "vote_id"),
            text(fields.get("vote_stamp"), "vote_stamp") or None,
            text(fields.get("mode"), "mode") or None,
            values.flag(fields.get("guided"), "guided"),
        )

    def _label(self, entry: Entry, value: object) -> str | None:
        said = text(value, "label")
        folded = aliases.fold(said)
        if said.lower() in _NO_LABEL and folded not in self.own_words:
            return None
        numeric = re.fullmatch(r"-?[\d.]+", folded)
        if not entry.premise and folded not in self.own_words:  # only the whole table tells what it means
            return folded if numeric else said.lower()
        if word := self.labels.get(folded):
            if numeric and folded not in self.own_words:
                self.source.note("Read the label 1 as true and 0 as false.")
            return word
        advice = f"say what it means, as in --label '{said[:40]}=false'"
        if numeric:  # then the file's 0 and 1 are in doubt too
            raise UserError(f"{self.source.name}, {entry.where}: unclear label {said[:40]}; {advice}.")
        raise Unfit(f"unknown label “{said[:40]}”; {advice}")


def _vote_fields(vote: object) -> Fields:
    if not isinstance(vote, dict):
        raise Unfit("a vote must be an object with player and answer")
    return {aliases.columns().get(aliases.fold(key), ""): value for key, value in vote.items()}


def language_code(value: object) -> str:
    said = text(value, "language").lower()
    if said and not re.fullmatch(r"[a-z]{2,3}([-_]\w+)*", said):
        raise Unfit(f"the language “{said[:40]}” is not a code such as cs or en")
    return re.split("[-_]", said)[0]
