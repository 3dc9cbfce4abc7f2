"""The pairs on which a model is scored. They are among those that an export would publish."""

from collections import Counter
from typing import NamedTuple

from bot.corpus import pairs
from bot.corpus.batches.figures import BATCH, value_in
from bot.corpus.records import Record, Selection, label_of, labelled
from bot.labels.nli import LABELS
from bot.store import Session
from bot.store.collected import ItemGroup


class Reference(NamedTuple):
    id: str
    language: str
    premise: str
    hypothesis: str
    label: str
    story: str = ""
    votes: tuple[tuple[str, int], ...] = ()  # how many gave each label; non-sense is left out
    phenomena: tuple[str, ...] = ()
    group: str = ""
    source: str = ""
    columns: tuple[tuple[str, str], ...] = ()  # its batch, and its file's own


class Corpus(NamedTuple):
    references: list[Reference]
    ids: dict[str, str]  # of every labelled pair, by its id and by any that it had in an imported file
    imported: bool  # whether the labels of imported files count


async def corpus(db: Session, selection: Selection, split: str | None, *, imported: bool) -> Corpus:
    """The settled pairs. Those with only their file's label count with `imported`, or if none is settled."""
    settled, brought, ids = [], [], {}
    aliases: dict[str, list[str]] = {}
    async for _, record in labelled(db, ItemGroup(pairs.KIND), selection):
        ids[record["id"]] = record["id"]
        if record["source_id"]:
            aliases.setdefault(record["source_id"], []).append(record["id"])
        if split not in (None, selection.rule.splits.of(record["story_id"])):
            continue
        if record["labelled_by"] == "source" and (label := LABELS.get(record["source_label"])):
            brought.append(_reference(record, label))
        elif record["settled"] and (label := label_of(record)):
            settled.append(_reference(record, label))
    imported = bool(brought) and (imported or not settled)
    ids |= {alias: keys[0] for alias, keys in aliases.items() if len(keys) == 1 and alias not in ids}
    return Corpus(settled + brought if imported else settled, ids, imported)


def _reference(record: Record, label: str) -> Reference:
    given = (vote["detail"] or vote["answer"] for vote in record["votes"] if not vote["guided"])
    votes = Counter(filter(None, map(LABELS.get, given)))
    return Reference(
        *(record["id"], record["language"], record["premise"], record["hypothesis"]),
        label=label,
        story=record["story_id"],
        votes=tuple(votes.items()),
        phenomena=tuple(record["phenomena"]),
        group=record["group"],
        source=record["hypothesis_source"] or pairs.source_of(record["origin"], record["pack"]),
        columns=tuple((name, value_in(record, name)) for name in (*(record["meta"] or ()), BATCH)),
    )
