"""The figures as tables of text, for the terminal, the report and the data card."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from bot.corpus.figures import paper
from bot.corpus.figures.measuring import TIE, Figures
from bot.labels import Verdict

SHOWN_PLAYERS = 30
PSEUDONYM = 8  # characters of a player's id that are shown


class Sheet(NamedTuple):
    title: str
    headings: Sequence[str]
    rows: Sequence[Sequence[str]]


def share(part: float, whole: float) -> str:
    return f"{part / whole:.1%}" if whole else "–"


def number(value: float | str | None, form: str = ",.0f") -> str:
    return value if isinstance(value, str) else "" if value is None else format(value, form)


def coefficient(found: Any) -> str:
    if isinstance(found, str):
        return found
    return f"{found['value']:.3f}" + (
        " ({:.2f} to {:.2f})".format(*found["interval"]) if found["interval"] else ""
    )


def sheets(figures: Figures, *, with_paper: bool = False) -> dict[str, Sheet]:
    """`with_paper` keeps the columns of Nevěřilová (2014)."""

    def compared(table: int, sheet: Sheet) -> Sheet:
        if with_paper:
            return sheet._replace(title=f"{sheet.title} (the paper's Table {table})")
        return Sheet(sheet.title, sheet.headings[:-1], [row[:-1] for row in sheet.rows])

    return {
        "dataset": compared(7, _dataset(figures["dataset"])),
        "agreement": _agreement(figures["agreement"], with_paper),
        "by_number_of_votes": compared(9, _by_number_of_votes(figures["by_number_of_votes"])),
        "sources": _sources(figures["sources"]),
        "transformations": compared(8, _transformations(figures["transformations"])),
        "players": _players(figures["players"]),
        **{
            f"{end}_{name}": Sheet(
                f"The {end} {title}",
                ("Step", "Votes", "As meant"),
                [
                    (row["step"], number(row["votes"]), share(row["as_meant"], 1))
                    for row in figures[name][end]
                ],
            )
            for name, title in (("rules", "rules"), ("replacements", "word replacements"))
            for end in ("best", "worst")
        },
        "votes": _votes(figures),
    }


def _dataset(found: Figures) -> Sheet:
    total, theirs = found["pairs"], paper.DATASET
    counts = {
        "pairs": ("Pairs with votes", total),
        "settled": ("Settled", found["settled"]),
        **{label: (f"Three-way {label}", count) for label, count in found["nli"].items() if count},
        **({"decided": ("Decided by an expert", found["decided"])} if found["decided"] else {}),
        **{label: (f"Labelled {label}", count) for label, count in found["labels"].items()},
        TIE: ("Tied", found["labels"][TIE]),
        "single": ("With one vote", found["single"]),
        "multiple": ("With several votes", found["multiple"]),
    }
    rows = [
        (
            title,
            number(count),
            share(count, total),
            share(theirs[key], theirs["pairs"]) if key in theirs else "",
        )
        for key, (title, count) in counts.items()
    ]
    rows.append(("Pairs without votes", number(found["without_votes"]), "", ""))
    rows += [
        (f"  imported as {label}", number(count), "", "")
        for label, count in found["labelled_by_source"].items()
    ]
    return Sheet("The corpus", ("", "Number", "Share", "Paper"), rows)


def _transformations(found: Sequence[Figures]) -> Sheet:
    rows = []
    for row in found:
        theirs = row["paper"]
        rows.append(
            (
                row["name"] + ("*" if row["meant"] == "false" else ""),
                *(number(row[name]) for name in (*Verdict, TIE, "pairs")),
                *(share(row[name], row["pairs"]) for name in (Verdict.TRUE, Verdict.FALSE)),
                share(theirs[Verdict.TRUE], sum(theirs[name] for name in Verdict)) if theirs else "",
            )
        )
    headings = "", "True", "False", "Non-\nsense", "Tied", "Pairs", "% true", "% false", "Paper\n% true"
    return Sheet("Transformations, with * for those meant to be false", headings, rows)


def _sources(found: Sequence[Figures]) -> Sheet:
    rows = [
        (
            *(row["name"], number(row["pairs"]), number(row["settled"])),
            *(number(row["as_meant"], ".1%"), share(row["nonsense"], row["settled"])),
        )
        for row in found
    ]
    return Sheet(
        "Who wrote the sentences", ("", "Pairs", "Settled", "Settled\nas meant", "As non-\nsense"), rows
    )


def _by_number_of_votes(found: Sequence[Figures]) -> Sheet:
    rows = [
        (
            number(row["votes"]),
            number(row["pairs"]),
            coefficient(row["fleiss_kappa"]) if row["votes"] > 1 else "–",
            number(row["paper"], ".2f"),
        )
        for row in found
    ]
    headings = "Votes", "Pairs", "Fleiss' κ (95%)", "Paper"
    return Sheet("Agreement by number of votes", headings, rows)


def _agreement(found: Figures, with_paper: bool) -> Sheet:
    """On the labels that are published and, beside them, on whether a sentence is true."""
    views = [found, *filter(None, [found["true_or_not"]])]
    titles = (
        "Headline: Fleiss' κ, random pairs with a fixed number of votes",
        "Krippendorff's α, the same pairs",
        "Fleiss' κ, all pairs",
        "Krippendorff's α, all pairs",
        "Cohen's κ, the two players who share most pairs",
        "Cohen's κ, pairs with two votes"
        + f" (paper, on its three answers: {paper.COHEN_AT_TWO_VOTES})" * with_paper,
    )
    names = "fleiss_kappa", "krippendorff_alpha", "cohen_kappa", "cohen_kappa_at_two_votes"
    columns = [[*view["fixed_sample"].values(), *(view[name] for name in names)] for view in views]
    rows = [
        (title, *map(coefficient, row), "" if isinstance(row[0], str) else number(row[0]["items"]))
        for title, *row in zip(titles, *columns, strict=True)
    ]
    headings = "", *("The labels (95%)", "True or not (95%)")[: len(views)], "Pairs"
    return Sheet(f"Agreement on the labels {', '.join(found['categories'])}", headings, rows)


def _players(found: Sequence[Figures]) -> Sheet:
    rows = [
        (
            row["player"][:PSEUDONYM] + (f" (bloc {row['bloc']})" if row["bloc"] else ""),
            number(row["votes"]),
            number(row["accuracy"], ".1%"),
            number(row["skill"], ".2f"),
        )
        for row in found[:SHOWN_PLAYERS]
    ]
    title = "Players" if len(rows) == len(found) else f"The {len(rows)} busiest of {len(found):,} players"
    return Sheet(title, ("Player", "Votes", "Estimated accuracy", "Skill"), rows)


def _votes(figures: Figures) -> Sheet:
    pace = figures["votes_an_hour"]
    counts = {
        "Received": figures["votes_received"],
        "Counted here": figures["votes_counted"],
        "Undone": figures["votes_undone"],
        "On gold and practice questions": figures["votes_on_known_questions"],
        "By banned players": figures["votes_of_banned_players"],
        "An hour of play": pace["of_play"],
        "An hour, over the hours with votes": pace["in_hours_with_votes"],
        "In the busiest hour": pace["in_the_busiest_hour"],
    }
    return Sheet("Votes", ("", "Number"), [(title, number(count)) for title, count in counts.items()])
