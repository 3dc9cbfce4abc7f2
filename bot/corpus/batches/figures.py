"""How far a part of the corpus has got, and how often people agree with its file's labels."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import replace

from bot.corpus import pairs, records
from bot.corpus.aggregation import Labeller
from bot.corpus.figures.measuring import Figures
from bot.corpus.figures.sheets import Sheet, number, share
from bot.corpus.records import Record, Selection
from bot.errors import UserError
from bot.labels import nli
from bot.store import Session, batches, collected
from bot.store.batches import Batch
from bot.store.collected import ItemGroup
from engine import Label

BATCH = "batch"
NONE = "(none)"
HEADINGS = "Pairs", "With\na vote", "Settled", "Votes", "Agree with\nyour label"
_COUNTS = "pairs", "begun", "settled", "votes", "compared", "agreed", *Label


async def find(db: Session, name: str) -> Batch:
    there, wanted = await batches.standing(db), await batches.named(db, name)
    if wanted not in there:
        names = ", ".join(batch.name for batch in there) or "none"
        raise UserError(f"There is no batch “{name}”. There are: {names}.")
    return wanted


async def check_columns(db: Session, columns: Iterable[str]) -> None:
    known = [BATCH, *await collected.meta_columns(db)]
    if unknown := [column for column in columns if column not in known]:
        raise UserError(f"No pair has the column “{unknown[0]}” for --by. There are: {', '.join(known)}.")


def value_in(record: Record, column: str) -> str:
    return str(record[BATCH] if column == BATCH else (record["meta"] or {}).get(column, "")) or NONE


def _counts(record: Record) -> Counter[str]:
    found = Counter(pairs=1, begun=int(record["vote_count"] > 0), votes=record["vote_count"])
    if record["settled"]:
        found.update(["settled", *filter(None, [record["nli"]])])
        ours, theirs = records.label_of(record), nli.LABELS.get(record["source_label"])
        if theirs:
            found.update(compared=1, agreed=int(ours is not None and nli.agree(ours, theirs)))
    return found


def _figures(counts: Counter[str]) -> Figures:
    return {str(name): counts[name] for name in _COUNTS}


async def of_batches(db: Session, selection: Selection, labeller: Labeller | None = None) -> list[Figures]:
    group, found = ItemGroup(pairs.KIND), []
    labeller = labeller or await records.pair_labeller(db, selection)
    for batch in await batches.standing(db):
        counts = Counter[str]()
        async for item in collected.items(db, group, selection.window, everything=False, batch=batch.key):
            counts.update(_counts(records.record(item, labeller)))
        found.append(
            {name: getattr(batch, name) for name in ("name", "description", "source", "licence", "priority")}
            | {"least_votes": max(batch.votes, selection.rule.least), "paused": bool(batch.paused)}
            | _figures(counts)
            | await batches.sizes(db, batch)
        )
    return found


async def by_columns(
    db: Session, selection: Selection, columns: list[str], labeller: Labeller
) -> dict[str, Figures]:
    """For each column, the figures of each of its values."""
    await check_columns(db, columns)
    counts: dict[str, dict[str, Counter[str]]] = {column: defaultdict(Counter) for column in columns}
    async for _, record in records.labelled(
        db, ItemGroup(pairs.KIND), replace(selection, unjudged=True), labeller
    ):
        for column, values in counts.items():
            values[value_in(record, column)].update(_counts(record))
    return {
        column: {value: _figures(found) for value, found in sorted(values.items())}
        for column, values in counts.items()
    }


def cells(found: Figures) -> tuple[str, ...]:
    agreed = share(found["agreed"], found["compared"]) if found["compared"] else ""
    return *(number(found[name]) for name in ("pairs", "begun", "settled", "votes")), agreed


def listed(found: Iterable[Figures]) -> Sheet:
    rows = [(one["name"], "paused" if one["paused"] else str(one["priority"]), *cells(one)) for one in found]
    return Sheet("Batches", ("", "Priority", *HEADINGS), rows)


def sheet(column: str, values: Mapping[str, Figures]) -> Sheet:
    rows = [
        (value, *cells(found), *(number(found[label]) for label in Label)) for value, found in values.items()
    ]
    return Sheet(f"By {column}", ("", *HEADINGS, "Entail.", "Contra.", "Neutral"), rows)
