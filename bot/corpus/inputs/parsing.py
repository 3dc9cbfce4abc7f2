"""From a row of any format to a story, a pair or a vote."""

import json
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

from bot.corpus.inputs import aliases, documents, values
from bot.corpus.inputs.columns import Several
from bot.corpus.inputs.file import BadRow, ImportOptions, InputFile, Row
from bot.corpus.inputs.values import Unfit, text
from bot.errors import UserError
from bot.labels import AS_ANSWER, Detail, Verdict
from bot.printing import counted

Fields = Mapping[str, Any]

_NO_LABEL = ("", "-", "–", "n/a", "na", "null", "nan", "tie", "hidden", "none")
_LANGUAGE = re.compile(r"(?:([a-z]{2,3})(?:[-_][^\W_]+)*)?")
MOST_META = 50  # columns
_WORDS = "where X is entailment, contradiction, neutral, true, false, nonsense or none"
_REJECTED = "rejected"
# In another file, a column of such a name is the file's own.
_ONLY_IN_EXPORTS = ("batch", "phenomena", "group", "transformation", "intended", "origin", "score", "pack")
_OF_OUR_VOTES = frozenset(("by_author", "vote_id", "vote_stamp", "mode", "guided"))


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
    meta: dict[str, Any] = field(default_factory=dict)  # the columns that we do not know


def read(source: InputFile, options: ImportOptions) -> Iterator[Entry | BadRow]:
    """An entry or a refusal a row, in order. A file that is unreadable or ambiguous raises `UserError`."""
    reader, rejected = _Reader(source, options), 0
    for row in documents.rows(source, options):
        try:
            if isinstance(row, BadRow):
                yield row
            elif "worker" in row.fields and str(row.fields.get("status")).strip().lower() == _REJECTED:
                rejected += 1
            else:
                yield reader.entry(row)
        except Unfit as error:
            yield BadRow(row.where, str(error))
    if rejected:
        source.note(f"Left out {counted(rejected, 'row')} of work that was rejected.")
    for what, names in (("Kept in meta", reader.kept), ("Not read", reader.unread)):
        if names:
            source.note(f"{what}: {', '.join(names)}.")


class _Reader:
    def __init__(self, source: InputFile, options: ImportOptions) -> None:
        self.source, self.options = source, options
        self.own_words = {aliases.fold(theirs): ours for theirs, ours in options.labels.items()}
        self._answers: dict[tuple[object, ...], tuple[str, str, str | None]] = {}
        self.kept: dict[str, None] = {}
        self.unread: dict[str, None] = {}

    def _column(self, *names: str) -> Iterator[object]:
        """Some values mean something only beside all the others, for which the file is read once more."""
        for row in documents.rows(replace(self.source, notes={}), self.options):
            if isinstance(row, Row):
                yield from (row.fields.get(name) for name in names)

    @cached_property
    def _all_labels(self) -> set[str]:
        cells = self._column("label", "votes")
        return {aliases.fold(str(one)) for cell in cells for one in values.several(cell) or [cell]}

    @cached_property
    def _order_of_day(self) -> str:
        return values.order_of_day(self._column("at"))

    def entry(self, row: Row) -> Entry:
        where, fields = row
        premise = text(values.single(fields.get("premise")), "premise")
        hypothesis = text(values.single(fields.get("hypothesis")), "hypothesis")
        name = values.identifier(fields.get("id"), "id")
        if not premise:
            name = values.identifier(fields.get("item"), "item") or name
        entry = Entry(where, fields, name, premise, hypothesis, language_code(fields.get("language")))
        if not premise and (hypothesis or ("premise" in fields and "story_id" not in fields)):
            raise Unfit("the premise is empty")
        if premise and not hypothesis:
            if "story_id" not in fields and fields.keys() & {"hypothesis", "label", "worker", "votes"}:
                advice = "no hypothesis; name its column with --column 'HEADING=hypothesis'"
                raise Unfit("the hypothesis is empty" if "hypothesis" in fields else advice)
            entry.meta = self._meta(fields)
            return entry
        if not premise and not name:
            raise Unfit("there is neither a premise nor an item")

        said = self._take_votes(entry)
        if text(fields.get("source_label"), "label"):
            said = fields["source_label"]
        elif not entry.votes:
            said = text(fields.get("nli"), "label") or said
        entry.label = self._label(entry, said)
        entry.meta = self._meta(fields) if premise else {}
        if not premise and "story_id" not in fields:
            self._pass_over(fields)
            if not (entry.votes or entry.label or self.own_words):
                raise Unfit(f"“{name[:40]}” has neither a premise nor a label")
        return entry

    def _take_votes(self, entry: Entry) -> object:
        """One vote, a list of objects, or a list of labels beside one of workers. Returns any other label."""
        fields = entry.fields
        label, workers = fields.get("label"), values.several(fields.get("worker"))
        if "worker" in fields and workers is None:
            if self.own_words.get(aliases.fold(str(label))) != aliases.NO_LABEL:
                entry.votes = [self._vote(entry, fields)]
            return None
        cast = values.several(fields.get("votes"))
        if cast and (isinstance(cast[0], dict) or "{" in str(cast[0])):  # the label is computed from these
            cast = values.from_json(fields["votes"], "votes", list)
            entry.votes = [self._vote(entry, _vote_fields(vote)) for vote in cast]
            return None
        if not cast:
            cast, label = values.several(label), None
            if cast is None or (len(cast) < 2 and not workers):
                return fields.get("label") if cast is None else cast
        if workers is None:
            self.source.note("The votes name no workers, so the first of each list count as one, and so on.")
            workers = [f"place {place}" for place in range(1, len(cast) + 1)]
        if len(workers) != len(cast):
            raise Unfit(f"there are {len(cast)} labels for {len(workers)} workers")
        entry.votes = [
            self._vote(entry, {"worker": worker, "label": said})
            for worker, said in zip(workers, cast, strict=True)
            if self._label(entry, said)
        ]
        return label

    def _meta(self, fields: Fields) -> dict[str, Any]:
        """Beside a worker they may describe that person, so there the user must ask for each."""
        if "story_id" in fields:
            found = values.mapping(fields.get("?meta"), "meta")
            return found | {name[6:]: cell for name, cell in fields.items() if name[:6] == "?meta." and cell}
        found = {}
        for name, cell in fields.items():
            name = f"?{name}" if name in _ONLY_IN_EXPORTS else name
            if name[:1] != "?" or name == "?" or cell is None or cell == "" or cell != cell or cell == []:
                continue
            heading = name[1:].removeprefix("meta.")
            asked = self.options.column(name[1:]) == aliases.META
            if asked or not ("worker" in fields or isinstance(cell, Several)):
                said = text(json.dumps(cell, default=str, ensure_ascii=False), heading)
                found[heading] = text(cell, heading) if isinstance(cell, str) else json.loads(said)
                self.kept[heading] = None
            else:
                self.unread[heading] = None
        if len(self.kept) > MOST_META:
            raise UserError(f"{self.source.name} has over {MOST_META} further columns. Remove some.")
        return found

    def _pass_over(self, fields: Fields) -> None:
        self.unread |= {name[1:]: None for name in fields if name[:1] == "?" and name != "?"}

    def _vote(self, entry: Entry, fields: Fields) -> ImportedVote:
        get = fields.get
        said = get("worker"), get("label"), get("detail"), not entry.premise, "story_id" in entry.fields
        if type(said[0]) is type(said[1]) is str and (said[2] is None or type(said[2]) is str):
            if not (answer := self._answers.get(said)):  # these repeat
                answer = self._answers[said] = self._answer(entry, fields)
        else:
            answer = self._answer(entry, fields)
        at = get("at")
        is_slashed = type(at) is str and values.SLASHED.match(at.strip())
        at = values.moment(at, "time", self._order_of_day if is_slashed else "")
        asked_at = values.moment(get("asked_at"), "time")
        if _OF_OUR_VOTES.isdisjoint(fields):
            return ImportedVote(*answer, at, asked_at, False, None)
        return ImportedVote(
            *(*answer, at, asked_at),
            values.flag(get("by_author"), "by_author"),
            values.own_id(get("vote_id"), "vote_id"),
            text(get("vote_stamp"), "vote_stamp") or None,
            text(get("mode"), "mode") or None,
            values.flag(get("guided"), "guided"),
        )

    def _answer(self, entry: Entry, fields: Fields) -> tuple[str, str, str | None]:
        """A vote's worker, answer and detail."""
        worker = values.identifier(fields.get("worker"), "worker")
        answer = self._label(entry, fields.get("label"))
        if not worker or not answer:
            raise Unfit(f"the vote has no {'label' if worker else 'worker'}")
        detail = values.one_of(fields.get("detail"), "detail", list(Detail))
        if entry.premise and answer in AS_ANSWER:
            answer, detail = AS_ANSWER[answer]
        return worker, str(answer), detail and str(detail)

    def _label(self, entry: Entry, value: object) -> str | None:
        if value is None and "" not in self.own_words:
            return None
        said = text(values.single(value), "label")
        folded = aliases.fold(said)
        if word := self.own_words.get(folded):
            return None if word == aliases.NO_LABEL else word
        if said.lower() in _NO_LABEL and (entry.premise or said.lower() not in ("hidden", "none")):
            return None
        numeric = re.fullmatch(r"-?[\d.]+", folded)
        if not entry.premise:  # only the whole table tells what it means
            return folded if numeric else said.lower()
        if numeric:
            raise UserError(f"{self.source.name}, {entry.where}: {self._unclear_number(folded)}")
        if folded in aliases.DEPEND_ON_THE_SET and "story_id" not in entry.fields:
            word = aliases.in_set(folded, self._all_labels)
            if word not in (None, Verdict.FALSE):
                self.source.note(f"Beside the file's other labels, “{said}” is read as {word}.")
        else:
            word = aliases.labels().get(folded)
        if not word:
            raise Unfit(
                f"unknown label “{said[:40]}”; say what it means with --label '{said[:40]}=X', {_WORDS}"
            )
        return word

    def _unclear_number(self, said: str) -> str:
        numbers = sorted(
            one for one in self._all_labels - {*self.own_words} if re.fullmatch(r"-?[\d.]+", one)
        )
        options = " ".join(f"--label={number}=X" for number in numbers[:6] or [said])
        return (
            f"unclear label {said[:40]}. In GLUE and Hugging Face sets 0 is entailment, and elsewhere 1. "
            f"Say what each number means with {options}, {_WORDS}."
        )


def _vote_fields(vote: object) -> Fields:
    if not isinstance(vote, dict):
        raise Unfit("a vote must be an object with player and answer")
    return dict(zip(_our_names(*vote), vote.values(), strict=True))


@lru_cache(100)
def _our_names(*headings: str) -> list[str]:
    return [aliases.columns().get(aliases.fold(one), "") for one in headings]


def language_code(value: object) -> str:
    said = text(value, "language").lower()
    if not (found := _LANGUAGE.fullmatch(said)):
        raise Unfit(f"the language “{said[:40]}” is not a code such as cs or en")
    return found[1] or ""
