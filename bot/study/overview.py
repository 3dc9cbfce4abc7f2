"""How a study stands: its target, in each language and label, and its cohorts."""

from collections import defaultdict
from datetime import UTC, datetime
from functools import reduce
from operator import add

from bot.corpus.aggregation import Labeller
from bot.corpus.figures import backlog
from bot.corpus.figures.measuring import Figures
from bot.corpus.figures.progress import Progress
from bot.corpus.figures.sheets import Sheet, number, share
from bot.corpus.inputs.languages import advice
from bot.game.settings import GameSettings
from bot.labels import Verdict
from bot.printing import counted
from bot.store import Session
from bot.study import participants
from bot.study.settings import StudySettings
from engine import Label

LAST_DAY = 4_102_358_400  # of the century: a forecast goes no further


async def progress(
    db: Session, labeller: Labeller, game: GameSettings, study: StudySettings | None, now: float
) -> Figures:
    """With a target for each language, `languages` has the same figures for each."""
    asked, shares = (study.asked_languages(game), study.wanted_shares) if study else (None, {})
    unread, parts, wholes = await backlog.unread_by_language(db), {}, []

    def figures(found: Progress, target: int | None, languages: list[str]) -> Figures:
        reserve = sum(unread.get(code, 0) for code in languages if asked is None or code in asked)
        return _figures(found, target, shares, reserve, game.questions, now)

    targets: dict[str | None, int] = study.targets if study else {}
    for language in targets or [None]:
        wholes.append(found := await Progress.of(db, now, labeller, language, asked))
        parts[language] = figures(found, targets.get(language), [language] if language else [*unread])
    if None in parts:
        return parts[None] | {"languages": {}}
    votes = [one["votes_needed"] for one in parts.values()]
    finishes = [one["finish"] for one in parts.values() if not one["reached"]]
    return figures(reduce(add, wholes), sum(targets.values()), [*filter(None, parts)]) | {
        "reached": not finishes,
        "pairs_short": sum(one["pairs_short"] for one in parts.values()),
        "votes_needed": None if None in votes else sum(votes),
        "finish": None if None in finishes else max(finishes, default=None),
        "languages": parts,
    }


def _figures(
    found: Progress, wanted: int | None, shares: dict[Label, float], reserve: int, a_story: int, now: float
) -> Figures:
    target = wanted or found.settled.total() + round(found.waiting.total() * found.assumed_usable)
    lacking = found.lacking(target, shares) if wanted else {}
    goal = found.balanced(target, shares) if wanted else target
    short = max(found.shortfall(goal) - reserve * a_story, 0) if wanted else 0
    finish = None if short else found.finish(goal, now)
    return {
        "target": target,
        "settled": found.settled.total(),
        "reached": 0 < goal <= found.settled.total(),
        "labels": {
            label: {
                "settled": found.settled[label],
                "waiting": found.waiting[label],
                "wanted_share": shares.get(label),
                "short": lacking.get(label, 0),
            }
            for label in Label
        },
        "without_nli": found.settled[Verdict.FALSE],
        "nonsense": found.nonsense,
        "started": found.started,
        "not_started": found.waiting.total() - found.started,
        "not_asked": dict(found.unasked),
        "without_label": found.lost,
        "disputed": found.disputed,
        "stories_in_reserve": reserve,
        "pairs_short": short,
        "votes_a_day": round(found.votes_a_day),
        "votes_needed": found.votes_to(goal),
        "finish": finish and f"{datetime.fromtimestamp(min(finish, LAST_DAY), UTC):%Y-%m-%d}",
    }


def headlines(found: Figures) -> list[str]:
    lines = [f"{code}: {_headline(one)}" for code, one in found["languages"].items()] or [_headline(found)]
    return lines + [
        f"Nobody is asked the {counted(count, 'open pair')} in {code}. {advice(code)}"
        for code, count in found["not_asked"].items()
    ]


def _headline(found: Figures) -> str:
    said = f"{found['settled']:,} of {found['target']:,} pairs are settled."
    if found["nonsense"]:
        said += f" Settled as non-sense, and not counted: {found['nonsense']:,}."
    lacking = [f"{row['short']:,} more {label}" for label, row in found["labels"].items() if row["short"]]
    if lacking and found["settled"] >= found["target"]:
        said += f" The balance is not met: it needs {' and '.join(lacking)}."
    if short := found["pairs_short"]:
        more = counted(short, "more pair")
        return f"{said} The target needs about {more}: import pairs, or stories to `prepare`."
    if found["votes_needed"] is None:
        return f"{said} It is too early for a forecast."
    if not found["votes_needed"]:
        return f"{said} The target is reached." if found["target"] else said
    said += f" About {found['votes_needed']:,} more votes are needed"
    if found["finish"] is None:
        return f"{said}, and none has come in the last week."
    return f"{said}. At {found['votes_a_day']:,} a day, they will be in on {found['finish']}."


def sheets(found: Figures) -> list[Sheet]:
    titles = {
        "started": "Open pairs with a vote",
        "not_started": "Open pairs without a vote",
        "without_label": "Non-sense, or closed unsettled",
        "disputed": "Closed and disputed, for `adjudicate`",
        "stories_in_reserve": "Stories without pairs, for `prepare`",
    }
    labels = [_labels(f"Labels in {code}", one) for code, one in found["languages"].items()]
    rest = Sheet(
        "Other pairs and stories",
        ("", "Number"),
        [(title, number(found[key])) for key, title in titles.items()],
    )
    return [*(labels or [_labels("Labels", found)]), rest]


def _labels(title: str, found: Figures) -> Sheet:
    rows = [
        (
            label,
            *(number(row["settled"]), share(row["settled"], found["settled"])),
            *(number(row["wanted_share"], ".1%"), number(row["waiting"])),
        )
        for label, row in found["labels"].items()
    ]
    if count := found["without_nli"]:
        rows.append(("contradiction or neutral", number(count), share(count, found["settled"]), "", ""))
    return Sheet(title, ("", "Settled", "Share", "Wanted share", "Expected from open pairs"), rows)


async def cohorts(db: Session, study: str) -> Sheet:
    members = defaultdict(list)
    for place in await participants.everyone(db, study):
        members[place.cohort].append(place)
    rows = [
        (
            cohort or "(none)",
            number(len(places)),
            number(sum(one.is_used for one in places)),
            number(sum(one.is_completed for one in places)),
            number(sum(one.votes for one in places)),
            number(sum(one.quota for one in places)),
        )
        for cohort, places in members.items()
    ]
    return Sheet("Cohorts", ("", "Codes", "Joined", "Completed", "Answers", "Quotas in all"), rows)
