"""The figures as one HTML page that needs no script and no other file."""

from collections.abc import Mapping, Sequence
from datetime import UTC, datetime
from typing import NamedTuple

from bot.corpus.figures import paper, sheets
from bot.corpus.figures.measuring import Figures
from bot.corpus.templates import render


class Lead(NamedTuple):
    """What the page says of a study and of the batches."""

    study: str = ""
    forecast: Sequence[str] = ()
    progress: Sequence[sheets.Sheet] = ()
    parts: Sequence[sheets.Sheet] = ()  # cohorts and batches


def page(
    figures: Figures, scope: str, others: Mapping[str, Sequence[sheets.Sheet]], lead: Lead, with_paper: bool
) -> str:
    """`others` are the tables of the other kinds of case, by the kind's name."""
    return render(
        "report.html",
        f=figures,
        sheets=sheets.sheets(figures, with_paper=with_paper),
        others=others,
        lead=lead,
        paper=paper if with_paper else None,
        scope=scope,
        date=datetime.now(UTC).date(),
        growth=_growth(figures["growth"]),
        number=sheets.number,
        share=sheets.share,
    )


def _growth(points: list[Figures]) -> Figures | None:
    """Each line as the steps of a path in a square of 100, and the ends of the axes."""
    if not points:
        return None
    starts = [datetime.fromisoformat(point["from"]) for point in points]
    daily = all(start.hour == 0 for start in starts)
    span = (starts[-1] - starts[0]).total_seconds() + (86400 if daily else 3600)
    places = [100 * (start - starts[0]).total_seconds() / span for start in starts]
    top = points[-1]["votes"]
    paths = {
        name: "M0 100"
        + "".join(
            f"H{x:.2f}V{100 - 100 * point[name] / top:.2f}" for x, point in zip(places, points, strict=True)
        )
        + "H100"
        for name in ("votes", "pairs")
    }
    first, last = (
        f"{start:%Y-%m-%d}" if daily else f"{start:%Y-%m-%d %H:%M}" for start in (starts[0], starts[-1])
    )
    return {"paths": paths, "top": top, "first": first, "last": last}
