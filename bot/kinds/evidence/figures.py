"""Tables 1 to 3 and κ, counted as Brockett (2007) did. Hinted answers are left out."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from statistics import fmean
from typing import Any

from bot.corpus.figures.coefficients import fleiss
from bot.corpus.figures.sheets import PSEUDONYM, SHOWN_PLAYERS, Sheet, number
from bot.corpus.inputs.values import is_own_id
from bot.kinds.evidence.msr import Alignment
from bot.kinds.evidence.sets import Linked

Figures = dict[str, Any]
Row = tuple[int, int, int, int]  # how many call one link sure, possible or null, and how many lack it


def measure(pairs: Sequence[Linked], names: Mapping[str, str]) -> Figures:
    annotators: dict[str, Counter[str]] = {}
    rows, null_tokens = Counter[Row](), Counter[Row]()
    compared = 0
    for pair in pairs:
        own = {player: version for player, version in pair.versions.items() if not version.hinted}
        for player, version in own.items():
            annotators.setdefault(player, Counter()).update(_counts(version))
        if len(own) > 1:
            compared += 1
            rows.update(_rows([*own.values()]))
            null_tokens[0, 0, len(own), 0] += 1  # the NULL at the head of each hypothesis links to nothing
    papers = Counter[tuple[int, ...]]()
    levels = dict.fromkeys(("all", "most", "none"), 0)
    for row, times in (rows + null_tokens).items():
        papers[row[0], row[1], row[2] + row[3]] += times
        levels["all" if max(row) == sum(row) else "most" if 2 * max(row) > sum(row) else "none"] += times
    counted = [{"annotator": names.get(player, player), **counts} for player, counts in annotators.items()]
    return {
        "pairs": len(pairs),
        "answers": sum(len(pair.versions) for pair in pairs),
        "hinted_answers": sum(version.hinted for pair in pairs for version in pair.versions.values()),
        "agreement": {"pairs": compared, "links": sum(levels.values()), **levels},
        "kappa": _kappa(papers),
        "strict_kappa": _kappa(dict(rows.items())),
        "annotators": sorted(map(_with_fertility, counted), key=_rank),
    }


def _rank(one: Figures) -> tuple[int, str]:
    """The busiest first. Equals go by name, but pseudonyms are random, so they stay as they came."""
    return -one["pairs"], "" if is_own_id(one["annotator"]) else one["annotator"]


def _counts(version: Alignment) -> dict[str, int]:
    tokens = len(version.hypothesis) + 1
    linked = len({word for _, word in version.sure | version.possible})
    counts = {"sure": len(version.sure), "possible": len(version.possible), "null": tokens - linked}
    return {"pairs": 1, **counts, "tokens": tokens, "linked_tokens": linked}


def _with_fertility(one: Figures) -> Figures:
    links = one["sure"] + one["possible"]
    return one | {"fertility": links / one["linked_tokens"] if links else None}


def _rows(versions: Sequence[Alignment]) -> Iterator[Row]:
    """One for each link that anybody made. A word with none has a null link."""
    sure = Counter(cell for one in versions for cell in one.sure)
    possible = Counter(cell for one in versions for cell in one.possible)
    for cell in sure | possible:
        yield sure[cell], possible[cell], 0, len(versions) - sure[cell] - possible[cell]
    linked = Counter(word for one in versions for word in {word for _, word in one.sure | one.possible})
    for word in range(len(versions[0].hypothesis)):
        if linked[word] < len(versions):
            yield 0, 0, len(versions) - linked[word], linked[word]


def _kappa(patterns: Mapping[tuple[int, ...], int]) -> float | str:
    """With no interval, since the links of one pair are not independent."""
    found = fleiss(patterns)
    return found if isinstance(found, str) else found["value"]


def sheets(sets: Mapping[str, Figures]) -> list[Sheet]:
    return [
        Sheet(
            "Evidence",
            ("Set", "Pairs", "Answers", "Of them hinted", "Fleiss' κ", "Strict κ"),
            [
                (
                    name,
                    *(number(found[key]) for key in ("pairs", "answers", "hinted_answers")),
                    *(number(found[key], ".5f") for key in ("kappa", "strict_kappa")),
                )
                for name, found in sets.items()
            ],
        ),
        Sheet(
            "Evidence: agreement on links, null ones too (Brockett's Table 1)",
            ("Set", "Links", "All agree", "%", "Most agree", "%", "No agreement", "%"),
            [
                (name, number(agreed["links"]), *_shares(agreed, ("all", "most", "none"), agreed["links"]))
                for name, found in sets.items()
                if (agreed := found["agreement"])["links"]
            ],
        ),
        Sheet(
            "Evidence: sure, possible and null links (Table 2)",
            ("Set", "Annotator", "Sure", "%", "Possible", "%", "Null", "%", "Total"),
            [(name, *_strengths(one)) for name, found in sets.items() for one in _shown(found)],
        ),
        Sheet(
            "Evidence: linked tokens and their fertility (Table 3)",
            ("Set", "Annotator", "Tokens", "Linked", "%", "Links", "Fertility"),
            [
                (name, *_fertility(one))
                for name, found in sets.items()
                for one in _shown(found) + _mean(found)
            ],
        ),
    ]


def _shown(found: Figures) -> list[Figures]:
    return [
        one | {"annotator": one["annotator"][:PSEUDONYM]} if is_own_id(one["annotator"]) else one
        for one in found["annotators"][:SHOWN_PLAYERS]
    ]


def _mean(found: Figures) -> list[Figures]:
    linking = [one for one in found["annotators"] if one["fertility"]]
    if len(linking) < 2:
        return []
    keys = ("tokens", "linked_tokens", "sure", "possible", "fertility")
    return [{"annotator": "mean", **{key: fmean(one[key] for one in linking) for key in keys}}]


def _strengths(one: Figures) -> list[str]:
    keys = ("sure", "possible", "null")
    total = sum(one[key] for key in keys)
    return [one["annotator"], *_shares(one, keys, total), number(total)]


def _fertility(one: Figures) -> list[str]:
    linked, links = _shares(one, ["linked_tokens"], one["tokens"]), number(one["sure"] + one["possible"])
    return [one["annotator"], number(one["tokens"]), *linked, links, number(one["fertility"], ".2f")]


def _shares(counts: Figures, keys: Sequence[str], total: float) -> list[str]:
    return [cell for key in keys for cell in (number(counts[key]), f"{100 * counts[key] / total:.2f}")]
