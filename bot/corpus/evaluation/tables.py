"""A model's scores as tables of text."""

from bot.corpus.evaluation.scores import Figures
from bot.corpus.figures.sheets import Sheet, number

NAMED = 10  # ids; the JSON has all

_LEFT_OUT = {
    "missing": "have no prediction, and are not scored",
    "unknown": "have an id that is not in the corpus, or not one pair's alone",
    "withheld": "may not be sent to the chat model, and are not scored",
}


def headline(found: Figures) -> str:
    kind = "settled or imported" if found["imported_labels"] else "settled"
    lines = [
        f"{found['model']} on {found['pairs']:,} {kind} pairs, {'two' if found['two_way'] else 'three'}-way."
    ]
    for key, said in _LEFT_OUT.items():
        if ids := found[key]:
            more = f" and {len(ids) - NAMED:,} more" * (len(ids) > NAMED)
            lines.append(f"{len(ids):,} {said}: {', '.join(one[:40] for one in ids[:NAMED])}{more}.")
    if count := found["not_scored"]:
        lines.append(f"{count:,} are of pairs that are unsettled, non-sense or outside --split.")
    if count := found["without_three_way_label"]:
        lines.append(f"{count:,} are settled only as not true, and are not scored.")
    return "\n".join(lines)


def sheets(found: Figures) -> list[Sheet]:
    groups, distance = found["groups"], found["distance_from_votes"]
    rows = [
        (title, _percent(found[key]), " to ".join(map(_percent, found[f"{key}_interval"] or ())), "")
        for key, title in (("accuracy", "Accuracy"), ("macro_f1", "Macro F1"))
    ]
    if count := groups["groups"]:
        rows.append(("Minimal groups, all right", _percent(groups["accuracy"]), "", f"{count:,} groups"))
    if count := distance["pairs"]:
        rows.append(("Distance from the votes", f"{distance['jensen_shannon']:.3f}", "", f"{count:,} pairs"))
    confusion = [
        (truth, *map(number, row.values()), _percent(found["f1"][truth]))
        for truth, row in found["confusion"].items()
    ]
    return [
        Sheet("Scores", ("", "Score", "95% interval", "Of"), rows),
        Sheet("A row is a true label, a column an answer", ("", *found["confusion"], "F1"), confusion),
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
