"""A folder to publish: train, dev and test, the unsettled pairs, and a data card."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from contextlib import ExitStack
from datetime import UTC, datetime
from importlib import metadata
from pathlib import Path
from types import MappingProxyType
from typing import Any, NamedTuple

from bot import drafts
from bot.corpus import pairs, records
from bot.corpus.exports import credits, licences
from bot.corpus.exports.artefacts import Guesser
from bot.corpus.exports.settings import CardSettings
from bot.corpus.figures import sheets
from bot.corpus.figures.measuring import Survey
from bot.corpus.records import Selection, label_of, pair_labeller
from bot.corpus.templates import render
from bot.errors import UserError
from bot.files import writable
from bot.labels import nli
from bot.labels.splits import SPLITS, UNSETTLED
from bot.printing import json_line, printable
from bot.store import Session, batches, collected
from bot.store.collected import ItemGroup
from bot.store.origins import Origin

HARD = "hard"  # a part of the test split
FILES = (*SPLITS, HARD, UNSETTLED)
_STEERED = Origin.ENGINE, Origin.TAUGHT, Origin.CHAT


class Judged(NamedTuple):
    """A judge's labels for the test pairs, by id."""

    judge: str = ""
    labels: Mapping[str, str] = MappingProxyType({})


def check_folder(folder: Path) -> None:
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise UserError(f"{folder} is there already, and a release replaces nothing. Name a new folder.")


async def write(
    db: Session,
    database: Path,
    folder: Path,
    selection: Selection,
    judged: Judged,
    said: CardSettings,
    *,
    votes: bool,
) -> Counter[str]:
    """Returns the number of pairs in each file. The folder appears only when it is whole."""
    check_folder(folder)
    folder = folder.resolve()
    folder.parent.mkdir(parents=True, exist_ok=True)
    with writable(folder), drafts.scratch(database, folder.parent) as scratch:
        draft = scratch / "release"
        draft.mkdir()
        guesser, survey = Guesser(), Survey(await pair_labeller(db, selection))
        counts = await _write_splits(db, draft, selection, judged, votes, guesser, survey)
        if not counts["split"]:
            raise UserError("No pair has a vote yet, so there is nothing to release.")
        found = survey.figures()
        found |= await collected.totals(db, selection.window)
        card = render(
            "card.md",
            counts=counts,
            said=said,
            materials=await credits.materials(db, counts["vote_stamp"]),
            participants=await credits.participants(db, {player for _, player in counts["voter"]}),
            corrections=await credits.corrections(db),
            doubted=sum(survey.model.voter(one["player"]).is_doubted for one in found["players"]),
            columns=await collected.meta_columns(db),
            described={batch.name: batch.description for batch in await batches.standing(db)},
            splits=[split for split in SPLITS if counts["split"][split]],
            votes=votes,
            judge=judged.judge,
            rule=selection.rule,
            two_way=found["two_way"],
            label_only=found["dataset"]["settled_without_nli"],
            licence=licences.on_the_hub({*counts["licence"], *filter(None, counts["hypothesis_licence"])}),
            artefacts=guesser.scores(),
            consents=_voters_by_consent(counts["voter"]),
            agreement=found["agreement"],
            method=selection.method.value,
            players=len(found["players"]),
            sheets=sheets.sheets(found),
            date=datetime.now(UTC).date(),
            version=metadata.version("watsonson"),
            cell=_markdown,
            printable=printable,
        )
        (draft / "README.md").write_text(card, "utf-8")
        if folder.exists():
            folder.rmdir()
        draft.rename(folder)
    return counts["split"] + Counter({HARD: counts["is_hard"][True]})


async def _write_splits(
    db: Session,
    folder: Path,
    selection: Selection,
    judged: Judged,
    votes: bool,
    guesser: Guesser,
    survey: Survey,
) -> dict[str, Counter[Any]]:
    counts: dict[str, Counter[Any]] = defaultdict(Counter)
    with ExitStack() as stack:
        files = {
            split: stack.enter_context((folder / f"{split}.jsonl").open("w", encoding="utf-8", newline=""))
            for split in FILES
        }
        columns = await collected.meta_columns(db)
        async for item in collected.items(
            db, ItemGroup(pairs.KIND), selection.window, everything=False, batch=selection.batch
        ):
            assert item.story
            outcome = survey.add(item)
            if not (item.votes or item.ruling):  # nobody here has judged it
                continue
            record = records.record(item, survey.labeller, columns=columns, known=outcome)
            split = records.split_of(record, selection.rule)
            counts["split"][split] += 1
            counts[split].update((record["label"], record["nli"]))
            for name in ("language", "licence", "origin", "labelled_by", "pack", "stamp", "intended"):
                counts[name][record[name]] += 1
            counts["hypothesis_licence"][record["hypothesis_licence"]] += 1
            counts["batch"][record["batch"], record["hypothesis_source"], record["hypothesis_licence"]] += 1
            counts["vote_stamp"].update(vote["vote_stamp"] for vote in record["votes"])
            counts["voter"].update((vote["vote_stamp"], vote["player"]) for vote in record["votes"])
            counts["mended"].update([record["story_id"]] if record["earlier_premises"] else ())
            counts["phenomenon"].update(record["phenomena"])
            counts["grouped"].update(record["phenomena"] if record["group"] else ())
            counts["story_origin"][item.story.origin] += 1
            counts["source"][record["story_source"], record["licence"]] += 1
            if record["judged_by"] and record["intended"] and record["origin"] in _STEERED:
                counts["judge"][record["judged_by"]] += 1
                counts["disputed"][record["judged_by"]] += not nli.agree(record["judged"], record["intended"])
            if record["origin"] == Origin.CHAT:
                counts["writer"][record["pack"]] += 1
            elif record["intended"] or record["origin"] == Origin.ENGINE:
                counts["generated"][record["language"]] += 1
            if record["settled"]:
                guesser.add(record, is_test=split != "train")
            if not votes:
                del record["votes"]
            files[split].write(json_line(record) + "\n")
            if (
                split == "test"
                and (answer := judged.labels.get(record["id"]))
                and (label := label_of(record))
            ):
                counts["is_hard"][is_hard := not nli.agree(answer, label)] += 1
                if is_hard:
                    files[HARD].write(json_line(record) + "\n")
    return counts


def _voters_by_consent(voters: Iterable[tuple[str, str]]) -> list[tuple[str, str, int]]:
    """From the votes' own stamps, so that nobody counts who is not in the release."""
    found: dict[tuple[str, str], set[str]] = defaultdict(set)
    for stamp, player in voters:
        said = credits.parts_of(stamp)
        found[said.get("study", ""), said.get("consent", "")].add(player)
    return [(*key, len(players)) for key, players in sorted(found.items())]


def _markdown(text: object) -> str:
    """Imported names stay text."""
    return re.sub(r"[\\`*_\[\]<>|&#!~]", r"\\\g<0>", printable(str(text)).replace("\n", " "))
