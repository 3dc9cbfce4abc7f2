"""A model's scores as tables of text."""

from bot.corpus.figures.measuring import Figures
from bot.corpus.figures.sheets import Sheet, number
from bot.printing import counted

NAMED = 10  # ids or columns; the JSON has all

_REMARKS = {
    "missing": "With no prediction, and not scored",
    "unknown": "With an id that is unknown, withdrawn, or shared by several pairs",
    "withheld": "Not to be sent to the chat model, and not scored",
    "unreadable": "With an answer that is no label, and counted as wrong",
}
_COUNTS = {
    "not_scored": "Unsettled, non-sense or not selected, and not scored",
    "without_three_way_label": "Settled only as not true, and not scored",
}


def headline(found: Figures) -> str:
    kind = "settled or imported" if found["imported_labels"] else "settled"
    pairs = counted(found["pairs"], f"{kind} pair")
    lines = [f"{found['model']} on {pairs}, {'two' if found['two_way'] else 'three'}-way."]
    if columns := found["columns"]:
        answers = f"the column “{columns['answers'][:40]}”" if columns["answers"] else "the likeliest label"
        lines.append(f"Scored: {answers}. Chances: {_some(columns['chances']) or 'none'}.")
        lines += [f"Not read: {_some(columns['unread'])}."] * bool(columns["unread"])
    lines += [
        f"{said} ({len(found[key]):,}): {_some(found[key])}." for key, said in _REMARKS.items() if found[key]
    ]
    lines += [f"{said}: {found[key]:,}." for key, said in _COUNTS.items() if found[key]]
    return "\n".join(lines)


def _some(names: list[str]) -> str:
    more = f" and {len(names) - NAMED:,} more" * (len(names) > NAMED)
    return ", ".join(one[:40] for one in names[:NAMED]) + more


def sheets(found: Figures) -> list[Sheet]:
    groups, distance = found["groups"], found["distance_from_votes"]
    pairs = counted(found["pairs"], "pair")
    rows = [
        (title, _percent(found[key]), " to ".join(map(_percent, found[f"{key}_interval"] or ())), pairs)
        for key, title in (("accuracy", "Accuracy"), ("macro_f1", "Macro F1"))
    ]
    if count := groups["groups"]:
        rows.append(("Minimal groups, all right", _percent(groups["accuracy"]), "", counted(count, "group")))
    if count := distance["pairs"]:
        rows.append(
            ("Distance from the votes", f"{distance['jensen_shannon']:.3f}", "", counted(count, "pair"))
        )
    confusion = [
        (truth, *map(number, row.values()), _percent(found["f1"][truth]))
        for truth, row in found["confusion"].items()
    ]
    answers = next(iter(found["confusion"].values()))
    return [
        Sheet("Scores", ("", "Score", "95% interval", "Measured on"), rows),
        Sheet("A row is a true label, a column an answer", ("", *answers, "F1"), confusion),
        *(
            Sheet(
                f"By {part}",
                ("", "Pairs", "Accuracy"),
                [(name, number(row["pairs"]), _percent(row["accuracy"])) for name, row in parts.items()],
            )
            for part, parts in (
                *((part, found[f"by_{part}"]) for part in ("phenomenon", "source")),
                *found["by"].items(),
            )
            if parts
        ),
    ]


def _percent(share: float | None) -> str:
    return number(share, ".1%")
