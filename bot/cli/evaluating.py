"""`watsonson evaluate`."""

import os
import sys
from collections.abc import Sequence
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from bot.cli.filters import By, InBatch, Only, need_own_splits, selected
from bot.cli.options import Options
from bot.cli.reading import meanings
from bot.cli.transactions import in_database
from bot.errors import UserError
from bot.printing import json_line, printable

if TYPE_CHECKING:
    from bot.corpus.evaluation.predictions import Prediction
    from bot.corpus.evaluation.references import Reference
    from bot.corpus.figures.measuring import Figures

PAIRS_A_WORKER, MOST_WORKERS = 500, 4  # each loads the pack, which takes seconds and much memory
TOO_GOOD, FEW_PAIRS = 0.98, 20  # no model agrees with a crowd so well, except by chance on fewer pairs


class Split(StrEnum):
    TRAIN = "train"
    DEV = "dev"
    TEST = "test"


def evaluate(
    context: typer.Context,
    file: Annotated[Path | None, typer.Argument(metavar="FILE", help="Each row: id and prediction.")] = None,
    model: Annotated[
        str | None, typer.Option(metavar="NAME", help="recogniser, chat, or an NLI model's name or folder.")
    ] = None,
    lang: Only = None,
    batch: InBatch = None,
    by: By = None,
    split: Annotated[Split | None, typer.Option(help="Only this part of a release.")] = None,
    imported: Annotated[
        bool, typer.Option("--imported", help="Also the pairs that have only an imported label.")
    ] = False,
    as_json: Annotated[bool, typer.Option("--json", help="One JSON object.")] = False,
    column: Annotated[
        list[str] | None,
        typer.Option(metavar="HEADING=NAME", help="NAME is id, label, chances, or meta to pass it over."),
    ] = None,
    label: Annotated[list[str] | None, typer.Option(metavar="THEIRS=OURS", help="As for import.")] = None,
) -> None:
    """Score a file of predictions, or a model, on the settled pairs.

    With neither, it scores the config's judge.
    """
    from bot.cli.figures import print_sheets
    from bot.corpus.batches.figures import check_columns
    from bot.corpus.evaluation import predictions, references, scores, tables
    from bot.corpus.evaluation.headings import CHANCES, Headings
    from bot.corpus.inputs import InputFile, aliases

    options: Options = context.obj
    if file and model:
        raise UserError("Give either FILE or --model.")
    ours = {"id": "id", "label": "label", "prediction": "label", CHANCES: CHANCES, aliases.META: aliases.META}
    meant = meanings("--column", column, ours), meanings("--label", label, aliases.labels())
    # As votes, a file is never taken for a list of stories.
    given = predictions.read(InputFile.open(file), Headings("votes", lang or "", *meant)) if file else None
    said = given.by_id if given else {}
    selection = selected(options, language=lang, batch=batch)
    if split:
        need_own_splits(context)
    if by:
        in_database(context, lambda db: check_columns(db, by), write=False)
    corpus = in_database(
        context, lambda db: references.corpus(db, selection, split, imported=imported), write=False
    )
    if not corpus.references:
        raise UserError(
            f"{options.database} has no settled pair{' that fits' * bool(lang or split or batch)}."
        )

    if file:
        name, answers, withheld = str(file), _by_pair(file, said, corpus.ids), list[str]()
    else:
        name, answers, withheld = ask_judge(options, model, corpus.references)
    ids = [one.id for one in corpus.references]
    scored = {one: answers[one] for one in ids if one in answers}
    if not scored:
        known = [name for name, key in corpus.ids.items() if key == ids[0]]
        raise UserError(
            f"No id in {file} is that of a settled pair. It has “{next(iter(said))[:40]}”, and the corpus "
            f"{' or '.join(f'“{one[:40]}”' for one in known)}. `export` gives the ids."
            if file
            else f"{name} answered no pair; {len(withheld):,} of {len(ids):,} may not be sent to it."
        )
    unknown, unsent = [one for one in said if one not in corpus.ids], set(withheld)
    figures: Figures = {"model": name, "imported_labels": corpus.imported}
    figures |= scores.score(corpus.references, scored, by or ())
    if given and given.may_be_truth and figures["pairs"] >= FEW_PAIRS and figures["accuracy"] >= TOO_GOOD:
        raise UserError(
            f"The column “{given.columns.answers}” of {file} seems to hold the true labels: "
            f"{figures['accuracy']:.0%} are the corpus's. Name the model's with --column 'HEADING=label'."
        )
    figures |= {
        "columns": given and given.columns._asdict(),
        "unreadable": [one for one in scored if scored[one].label == predictions.OTHER],
        "missing": [one for one in ids if one not in scored and one not in unsent],
        "unknown": unknown,
        "withheld": sorted(unsent),
        "not_scored": len(answers.keys() - scored.keys()),
    }
    if as_json:
        print(json_line(figures))
    else:
        print_sheets(tables.headline(figures), tables.sheets(figures))


def _by_pair(file: Path, said: "dict[str, Prediction]", ids: dict[str, str]) -> "dict[str, Prediction]":
    """A pair has two names: its id in exports, and that in the file which brought it."""
    found: dict[str, Prediction] = {}
    for name, answer in said.items():
        if name in ids and found.setdefault(ids[name], answer).label != answer.label:
            raise UserError(f"{file}: the pair “{name[:40]}” has another label under its other id.")
    return found


def ask_judge(
    options: Options, model: str | None, pairs: Sequence["Reference"]
) -> "tuple[str, dict[str, Prediction], list[str]]":
    """The judge's name, its answers by id, and the pairs that may not be sent to it."""
    import asyncio
    from functools import partial

    from bot.cli.progress import progress_bar
    from bot.corpus.evaluation.predictions import Prediction
    from bot.labels import nli
    from bot.models.jobs import WorkerError
    from bot.models.predicting import Predicted, predict
    from bot.models.runner import Runner
    from bot.store import Database

    count = min(len(pairs) // PAIRS_A_WORKER + 1, os.cpu_count() or 1, MOST_WORKERS)

    async def run() -> list[Predicted]:
        found = []
        with options.workers(model, count) as workers, progress_bar() as bar:
            async with (
                Database.open(options.database, create=False) as store,
                Runner.open(store, workers) as runner,
            ):
                for language in sorted({one.language for one in pairs}):
                    own = [one for one in pairs if one.language == language]
                    if runner.models.can_judge(language):
                        await workers.load_judge(language)
                        advance = partial(bar.advance, bar.add_task(language, total=len(own)))
                        found.append(await predict(store, runner, language, own, advance, count))
                    else:
                        print(printable(f"The recogniser has no model for {language}."), file=sys.stderr)
        return found

    try:
        found = asyncio.run(run())
    except WorkerError as error:
        raise UserError(f"The judge stopped: {error.reason}. The same command goes on from here.") from None
    return (
        ", ".join(dict.fromkeys(one.judge for one in found)) or "The recogniser",
        {key: Prediction(nli.likeliest(said), said) for one in found for key, said in one.chances.items()},
        [key for one in found for key in one.withheld],
    )
