"""Labelled pairs for the recogniser, from the game or from a file in any import format."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from bot.corpus.inputs import BadRow, Entry, ImportedVote, ImportOptions, InputFile, read
from bot.corpus.records import Selection, records
from bot.errors import UserError
from bot.labels import CLASS_NAMES, StoppingRule, Verdict, majority
from bot.store import Session
from bot.store.collected import Window
from engine.recognition import NO, YES, Example, with_directions
from engine.results import Label

_LABELS: dict[str | None, str] = {Verdict.TRUE: YES, Verdict.FALSE: NO, **{one: one.value for one in Label}}


def pairs_in(source: InputFile, options: ImportOptions) -> list[Entry]:
    """Every row, or an error: a row left out would shift all the answers after it."""
    entries = []
    for entry in read(source, options):
        if isinstance(entry, BadRow):
            raise UserError(f"{source.name}, {entry.where}: {entry.reason}.")
        if not entry.hypothesis:
            raise UserError(f"{source.name}, {entry.where}: expected a premise and a hypothesis.")
        entries.append(entry)
    return entries


def examples_in(source: InputFile, options: ImportOptions) -> list[Example]:
    """Pairs with no label, an unsettled one, a tie or non-sense are left out."""
    entries = pairs_in(source, options)
    exported = [entry for entry in entries if "settled" in entry.fields]
    others = [entry for entry in entries if "settled" not in entry.fields]
    return with_directions([*_settled(exported), *_labelled(others), *_voted(others)])


def _settled(entries: Iterable[Entry]) -> Iterator[Example]:
    """An export says which of its labels can be trusted."""
    for entry in entries:
        settled, nli, label = (
            str(entry.fields.get(name) or "").lower() for name in ("settled", "nli", "label")
        )
        if settled in ("true", "yes", "1") and (found := _LABELS.get(nli or label)):
            yield Example(entry.premise, entry.hypothesis, found)


def _labelled(entries: Iterable[Entry]) -> Iterator[Example]:
    for entry in entries:
        if not (label := _LABELS.get(entry.label)):
            continue
        example = Example(entry.premise, entry.hypothesis, label)
        if backwards := entry.fields.get("?entailment_BA"):  # SICK labels both orders in one row
            other = Label.ENTAILMENT if "entails" in str(backwards) else Label.NEUTRAL
            other = Label.CONTRADICTION if label == Label.CONTRADICTION else other
            yield from with_directions([example, Example(entry.hypothesis, entry.premise, other.value)])
        else:
            yield example


def _voted(entries: Iterable[Entry]) -> Iterator[Example]:
    """A pair's votes may be in one row or in many."""
    votes: dict[tuple[str, str], list[ImportedVote]] = defaultdict(list)
    for entry in entries:
        if entry.label is None:
            votes[entry.premise, entry.hypothesis] += entry.votes
    for pair, cast in votes.items():
        if label := _LABELS.get(majority(vote.answer for vote in cast)):
            reason = CLASS_NAMES.get(majority(vote.detail for vote in cast if vote.detail) or "")
            yield Example(*pair, reason if reason and label == NO else label)


async def examples_of_game(
    db: Session, language: str, rule: StoppingRule, *, imported: bool
) -> list[Example]:
    """The settled pairs and, with `imported`, those that have only their file's label.

    They are among what an export would publish, so that a model holds no word of a private story.
    """
    found = []
    async for record in records(db, Selection(window=Window(language), rule=rule)):
        said = record["source_label"] if imported and record["labelled_by"] == "source" else None
        label = _LABELS.get((record["nli"] or record["label"]) if record["settled"] else said)
        if record["hypothesis"] and label:
            found.append(Example(record["premise"], record["hypothesis"], label))
    return with_directions(found)
