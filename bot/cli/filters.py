"""The options that choose what `export`, `stats` and `report` look at."""

from datetime import UTC, datetime, timedelta
from enum import StrEnum
from typing import TYPE_CHECKING, Annotated

import typer

from bot.cli.transactions import in_snapshot
from bot.errors import UserError

if TYPE_CHECKING:
    from bot.cli.options import Options
    from bot.corpus.records import Selection


class Labels(StrEnum):
    DAWID_SKENE = "dawid-skene"
    MAJORITY = "majority"
    AVERAGE = "average"


Method = Annotated[Labels, typer.Option("--labels", help="How votes become labels.")]
Only = Annotated[str | None, typer.Option("--lang", metavar="L", help="Only this language.")]
InBatch = Annotated[str | None, typer.Option("--batch", metavar="NAME", help="Only this batch.")]
By = Annotated[
    list[str] | None, typer.Option("--by", metavar="COLUMN", help="Also by batch, or by an imported column.")
]
Since = Annotated[
    datetime | None,
    typer.Option(formats=["%Y-%m-%d"], metavar="YYYY-MM-DD", help="Only votes from this day (UTC)."),
]
Until = Annotated[
    datetime | None,
    typer.Option(formats=["%Y-%m-%d"], metavar="YYYY-MM-DD", help="Only votes up to this day's end."),
]


def need_own_splits(context: typer.Context) -> None:
    """Without its config, a study's test pairs would land in the training split."""
    from bot.corpus.exports.credits import study_with_own_splits

    options: Options = context.obj
    if not options.settings.study and (name := in_snapshot(options, study_with_own_splits)):
        raise UserError(f"The study “{name}” chose its own splits. Give its config with --config.")


def selected(
    options: "Options",
    labels: Labels = Labels.DAWID_SKENE,
    language: str | None = None,
    since: datetime | None = None,
    until: datetime | None = None,
    full: bool = False,
    batch: str | None = None,
) -> "Selection":
    from bot.corpus import aggregation
    from bot.corpus.records import Selection
    from bot.store.collected import Window

    window = Window(language and language.lower())
    if since:
        window = window._replace(since=since.replace(tzinfo=UTC).timestamp())
    if until:
        window = window._replace(until=until.replace(tzinfo=UTC).timestamp() + timedelta(1).total_seconds())
    if window.since >= window.until:
        raise UserError("--since is after --until.")
    key = _key_of(options, batch) if batch is not None else None
    return Selection(aggregation.Method(labels), window, full, options.settings.game.stopping_rule, key)


def _key_of(options: "Options", batch: str) -> str:
    from bot.corpus.batches import figures

    return in_snapshot(options, lambda db: figures.find(db, batch)).key
