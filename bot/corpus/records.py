"""The corpus as plain data, an item a record. Every export is written from these.

Absent text is "" and an absent list [], so that each field has one type throughout, as Arrow needs.
"""

import json
from collections.abc import AsyncIterator, Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime
from functools import cache
from operator import itemgetter
from typing import Any

from bot.corpus import pairs, vote_tables
from bot.corpus.aggregation import Labeller, Method, Outcome
from bot.labels import AS_ANSWER, StoppingRule
from bot.labels.nli import LABELS
from bot.labels.splits import UNSETTLED
from bot.store import Session, collected
from bot.store.collected import CorpusStory, ItemGroup, Vote, VotedItem, Window
from bot.store.origins import Origin

Record = dict[str, Any]

_DAY = 86_400
_NO_STORY = CorpusStory("", "", "", "", "", None, "public", False)


@dataclass(frozen=True)
class Selection:
    method: Method = Method.DAWID_SKENE
    window: Window = field(default_factory=Window)
    full: bool = False  # all that is needed to rebuild the corpus, public or not
    rule: StoppingRule = field(default_factory=StoppingRule)
    batch: str | None = None  # its key
    split: str | None = None  # only the stories of this one
    unjudged: bool = False  # also the pairs that have neither a vote nor a label


async def groups(db: Session) -> list[ItemGroup]:
    return [
        ItemGroup(pairs.KIND),
        *(ItemGroup(vote_tables.KIND, name) for name in await collected.sources(db, vote_tables.KIND)),
    ]


async def records(db: Session, selection: Selection | None = None) -> AsyncIterator[Record]:
    """By default, what may be published and has a vote or an imported label."""
    selection = selection or Selection()
    for group in await groups(db):
        async for _, found in labelled(db, group, selection):
            yield found
    if selection.full and not selection.batch:
        columns = await collected.meta_columns(db, everything=True)
        async for language, created, story in collected.lone_stories(db, selection.window.language):
            yield record(
                VotedItem("", language, "{}", "", None, False, None, None, created, story, []),
                None,
                True,
                columns,
            )


async def pair_labeller(db: Session, selection: Selection) -> Labeller:
    """A fit is slow, so a command that reads the pairs several times hands this on."""
    return await Labeller.of(db, ItemGroup(pairs.KIND), selection.method, selection.rule)


async def labelled(
    db: Session, group: ItemGroup, selection: Selection, labeller: Labeller | None = None
) -> AsyncIterator[tuple[VotedItem, Record]]:
    labeller = labeller or await Labeller.of(db, group, selection.method, selection.rule)
    columns = await collected.meta_columns(db, everything=selection.full)
    async for item in collected.items(
        db, group, selection.window, everything=selection.full, batch=selection.batch
    ):
        story = item.story or _NO_STORY
        if selection.split and selection.split != selection.rule.splits.of(story.original or story.key):
            continue
        found = record(item, labeller, selection.full, columns)
        if selection.full or selection.unjudged or found["labelled_by"]:
            yield item, found


def record(
    item: VotedItem,
    labeller: Labeller | None,
    full: bool = False,
    columns: Sequence[str] = (),
    known: Outcome | None = None,
) -> Record:
    """`columns` are those of `meta`, which every record has alike. A `known` outcome saves a step."""
    payload, story = json.loads(item.payload), item.story or _NO_STORY
    votes = [_vote(vote, story, full) for vote in item.votes]
    decided_at = item.ruling and item.ruling.at
    if not full:  # the time of day, or the order, would tell whoever saw someone play which player that was
        votes.sort(key=itemgetter("at", "player"))
        decided_at = decided_at and decided_at // _DAY * _DAY
    counted = [vote for vote in item.votes if not vote.banned]
    outcome, labelled_by = Outcome(), ""
    if (counted or item.ruling) and labeller:
        outcome = known or labeller.outcome(
            counted, item.ruling, story.original or story.key, item.least_votes
        )
        labelled_by = "expert" if item.ruling else labeller.method.value
    elif said := payload.get("source_label"):
        outcome, labelled_by = (
            Outcome(AS_ANSWER[said][0] if said in AS_ANSWER and item.story else said),
            "source",
        )
    label, nli, confidence, settled, chances = outcome
    found = {
        "id": item.key if item.story else payload["source_id"],
        "premise": story.premise,
        "hypothesis": payload.get("hypothesis", ""),
        "label": label,
        "nli": nli,
        "confidence": None if confidence is None else round(confidence, 4),
        "settled": settled,
        "chances": chances and {name: round(chance, 6) for name, chance in chances.items()},
        "labelled_by": labelled_by,
        "vote_count": len(counted),
        "votes": votes,
        "fixed_votes": item.fixed_votes or 0,
        "decision": item.ruling.answer if item.ruling else "",
        "decided_by": item.ruling.player if item.ruling else "",
        "decided_at": _time(decided_at, "milliseconds"),
        "language": item.language,
        "licence": story.licence,
        "story_source": story.source,
        "story_id": story.original or story.key,
        "edited": story.original is not None,
        "origin": item.origin,
        "intended": payload.get("intended"),
        "signature": payload.get("signature", []),
        "phenomena": payload.get("phenomena", []),
        **{name: payload.get(name) or "" for name in ("group", "transformation", "pack", "judged")},
        "judged_by": payload.get("judge") or "",  # a column called "judge" is read as a vote's worker
        **{name: payload.get(name) or "" for name in ("source", "source_id", "source_label")},
        "stamp": item.stamp or "",
        "earlier_premises": json.loads(story.earlier_premises or "[]"),
        "hypothesis_licence": payload.get("licence") or "",
        "hypothesis_source": payload.get("provenance") or "",
        **_imported(item, story, payload, columns),
    }
    return found | _private(item, story, payload) if full else found


def label_of(record: Record) -> str | None:
    return LABELS.get(record["nli"] or record["label"])


def split_of(record: Record, rule: StoppingRule) -> str:
    return rule.splits.of(record["story_id"]) if record["settled"] else UNSETTLED


def _imported(item: VotedItem, story: CorpusStory, payload: Record, columns: Sequence[str]) -> Record:
    """A pair that was made here has its story's batch, and any pair its story's columns."""
    of_story: Record = json.loads(story.meta) if story.meta else {"batch": "", "columns": {}}
    meta = of_story["columns"] | {
        name: said for name, said in (payload.get("meta") or {}).items() if said != ""
    }
    cells = {name: meta.get(name, "") for name in columns}
    return {
        "batch": payload.get("batch") or of_story["batch"] * (item.origin != Origin.IMPORT),
        "meta": {
            name: cell if isinstance(cell, str) else json.dumps(cell, ensure_ascii=False)
            for name, cell in cells.items()
        }
        or None,
    }


def _vote(vote: Vote, story: CorpusStory, full: bool) -> Record:
    found = {
        "player": vote.player,
        "answer": vote.answer,
        "detail": vote.detail or "",
        "at": _time(vote.at) if full else _date(vote.at // _DAY),
        "by_author": vote.player == story.author,
        "vote_stamp": vote.stamp or "",
        "mode": vote.mode or "",
        "guided": bool(vote.guided),
    }
    # With a fraction Arrow takes it for text, and so accepts the empty ones too.
    return found | {"asked_at": _time(vote.asked_at, "milliseconds"), "vote_id": vote.id} if full else found


def _private(item: VotedItem, story: CorpusStory, payload: Record) -> Record:
    people = [(vote.player, vote.banned) for vote in item.votes]
    people += [(item.author or "", item.author_banned), (story.author or "", story.author_banned)]
    return {
        "ancestor": payload.get("ancestor") or "",
        "steps": payload.get("steps", []),
        "links": payload.get("links", []),
        "score": payload.get("score"),
        "known_answer": item.gold or "",
        "author": item.author or "",
        "parent": item.parent or "",
        "typed": story.typed,
        "story_origin": story.origin,
        "story_author": story.author or "",
        "visibility": story.visibility,
        "banned": sorted({player for player, banned in people if banned}),
        "created": _time(item.created_at, "microseconds"),
    }


@cache
def _date(day: int) -> str:
    return _time(day * _DAY).partition("T")[0]


def _time(at: float | None, precision: str = "seconds") -> str:
    return "" if at is None else datetime.fromtimestamp(at, UTC).isoformat(timespec=precision)
