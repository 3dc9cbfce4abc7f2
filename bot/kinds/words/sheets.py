"""The figures of word pairs as tables of text."""

from typing import Any

from bot.corpus.figures.sheets import PSEUDONYM, Sheet, coefficient, number, share

_MISSING = "–"


def sheets(figures: dict[str, Any]) -> list[Sheet]:
    lists = figures["lists"]
    sizes = [
        (
            _name(one),
            *(number(one[name]) for name in ("pairs", "rated_pairs", "ratings", "unknown")),
            number(len(one["raters"])),
            number(sum(rater["strays"] for rater in one["raters"])),
        )
        for one in lists
    ]
    agreement = [(_name(one), *map(_figure, one["agreement"].values())) for one in lists if one["ratings"]]
    strays = [
        (
            _name(one),
            rater["player"][:PSEUDONYM],
            number(rater["ratings"]),
            _figure(rater["spearman"]),
            number(rater["offset"], "+.2f"),
            number(rater["distance"], ".2f"),
        )
        for one in lists
        for rater in one["raters"]
        if rater["strays"]
    ]
    compared = [(one, found) for one in lists for found in one["correlations"]]
    correlations = [
        (
            f"{_name(one)} with {found['with']}{'*' if found['inflated'] else ''}",
            number(found["pairs"]),
            _MISSING if found["coverage"] is None else share(found["coverage"], 1),
            _figure(found["spearman"]),
            _figure(found["pearson"], found["pearson_interval"]),
        )
        for one, found in compared
    ]
    caution = "; * is inflated by its choice" if any(found["inflated"] for _, found in compared) else ""
    every = [
        Sheet(
            "Word pairs", ("List", "Pairs", "Rated", "Ratings", "Word unknown", "Raters", "Straying"), sizes
        ),
        Sheet(
            "Word pairs: agreement between raters",
            ("List", "ρ, two raters", "ρ, one and the rest", "Krippendorff's α"),
            agreement,
        ),
        Sheet(
            "Word pairs: raters who stray from the mean of the rest",
            ("List", "Rater", "Ratings", "ρ", "Offset", "Distance"),
            strays,
        ),
        Sheet(
            f"Word pairs: correlations{caution}",
            ("", "Pairs", "Coverage", "Spearman", "Pearson (95%)"),
            correlations,
        ),
    ]
    return [sheet for sheet in every if sheet.rows]


def _name(one: dict[str, Any]) -> str:
    return f"{one['name']} ({one['language']})"


def _figure(value: float | None, interval: list[float] | None = None) -> str:
    return _MISSING if value is None else coefficient({"value": value, "interval": interval})
