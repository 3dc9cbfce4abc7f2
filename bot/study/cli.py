"""`watsonson players` in a study: codes, their limits, the sheet for pay, and the end of retention."""

import re
import sys
import time
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from datetime import date, datetime
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, TextIO

import typer

from bot.cli.options import Options, Semicolons
from bot.cli.transactions import in_database
from bot.errors import UserError
from bot.files import write_text
from bot.printing import printable

if TYPE_CHECKING:
    from bot.store import Session
    from bot.study.participants import StudyPlace
    from bot.study.settings import StudySettings

Cohort = Annotated[str | None, typer.Option(metavar="NAME", help="Only this cohort.")]
Quota = Annotated[int | None, typer.Option(metavar="N", min=1, max=1_000_000, help="Answers to give.")]
Deadline = Annotated[
    datetime | None,
    typer.Option(formats=["%Y-%m-%d"], metavar="YYYY-MM-DD", help="The last day, in study.timezone."),
]
Out = Annotated[
    Path,
    typer.Option(metavar="FILE", show_default=False, help="A new CSV file. By default, standard output."),
]
Codes = Annotated[list[str] | None, typer.Argument(metavar="CODE...", help="Personal codes.")]
Everyone = Annotated[bool, typer.Option("--all", help="Every code of the study.")]


def invite(
    context: typer.Context,
    count: Annotated[int, typer.Option(metavar="N", min=1, max=100_000, help="How many codes.")] = 1,
    cohort: Annotated[str, typer.Option(metavar="NAME", help="A name for these people.")] = "",
    quota: Quota = None,
    deadline: Deadline = None,
    bot: Annotated[str | None, typer.Option(metavar="NAME", help="The bot's Telegram username.")] = None,
    out: Out = Path("-"),
    semicolons: Semicolons = False,
) -> None:
    """Make personal codes and links for the study, as CSV.

    The config's [study] gives the defaults.
    """
    from bot.study import codes
    from bot.study.policy import Study
    from bot.study.settings import BOT_NAME

    study, now = _study(context), time.time()
    last_day, bot = deadline.date() if deadline else study.deadline, bot or study.bot
    end = _end_of(study, last_day, now) if last_day else None
    if not (name := codes.cohort(cohort or codes.DEFAULT_COHORT)):
        raise UserError("A cohort's name has up to 40 letters, digits, spaces, dots and hyphens.")
    if bot and not re.fullmatch(BOT_NAME, bot):
        raise UserError("--bot takes the bot's username, such as my_study_bot.")

    settings = context.obj.settings
    policy = Study(settings.game, study, names_database=settings.names_database)

    async def issue(db: "Session") -> "list[StudyPlace]":
        await policy.register(db)
        return await codes.issue(db, study.name, name, count, quota or study.quota, end, now)

    with _private(out) as file:  # opened first, so that a wrong path makes no codes
        places = in_database(context, issue, write=True, create=True)
        link = f"https://t.me/{bot.lstrip('@')}?start={{}}" if bot else ""
        web_link = f"{settings.web.address}/?start={{}}" if settings.web else ""
        link, second = (link, web_link) if bot else (web_link, "")
        rows = (
            {"code": one.code, "link": link.format(one.code), "cohort": name, "quota": one.quota}
            | {"deadline": last_day}
            | ({"web_link": second.format(one.code)} if second else {})
            for one in places
        )
        _write(file, rows, semicolons)
    until = f"until the end of {last_day} ({study.timezone})" if last_day else "with no deadline"
    links = "" if link else " For links, give --bot or study.bot, or add a [web] table."
    said = f"Codes for {name}: {count}, each for {places[0].quota} answers {until}.{links}"
    if not settings.names_database:
        said += f" They are in the default database, {settings.database}."
    print(printable(said), file=sys.stderr)


def extend(
    context: typer.Context,
    codes: Codes = None,
    cohort: Cohort = None,
    everyone: Everyone = False,
    quota: Quota = None,
    deadline: Deadline = None,
    admit: Annotated[bool, typer.Option("--admit", help="Let in those who failed the test.")] = False,
) -> None:
    """Set a new quota or deadline, even while the bot runs."""
    from bot.study import briefing, participants

    study, now = _study(context), time.time()
    _check_whom(codes, cohort, everyone)
    if not (quota or deadline or admit):
        raise UserError("Give a new --quota, a new --deadline, or --admit.")
    end = _end_of(study, deadline.date(), now) if deadline else None

    async def change(db: "Session") -> int:
        places = [place for place in await _places(db, study, cohort, codes) if not place.withdrawn]
        changed = await briefing.admit(db, (place.id for place in places)) if admit else set()
        for place in places:
            limits = quota or place.quota, end or place.deadline
            if limits != (place.quota, place.deadline):
                changed.add(place.id)
            place.quota, place.deadline = limits
        if quota or end:
            await participants.set_limits(db, places, now)
        return len(changed)

    print(f"Codes changed: {in_database(context, change, write=True)}.")


def revoke(
    context: typer.Context, codes: Codes = None, cohort: Cohort = None, everyone: Everyone = False
) -> None:
    """Cancel codes that nobody has used, for good."""
    from bot.players import retention

    study = _study(context)
    _check_whom(codes, cohort, everyone)

    async def cancel(db: "Session") -> str:
        places = await _places(db, study, cohort, codes)
        used = [place.code for place in places if place.is_used]
        if codes and used:
            raise UserError(f"{used[0]} has been used. `players ban` stops a participant.")
        unused = [place.id for place in places if not place.is_used]
        await retention.expire(db, unused)  # so no restore or merge brings them back
        left = f" Used, and left as they are: {len(used)}." if used else ""
        return f"Codes revoked: {len(unused)}.{left}"

    print(in_database(context, cancel, write=True))


def link(
    context: typer.Context, who: Annotated[str, typer.Argument(help="A personal code or a Prolific ID.")]
) -> None:
    """Make a private link for a participant who has lost the way to their game in a browser."""
    from bot.frontends.web import tokens
    from bot.frontends.web.settings import WebSettings
    from bot.players import browsers
    from bot.study.codes import read

    options: Options = context.obj
    study, secret = _study(context), tokens.new()

    async def give(db: "Session") -> None:
        for place in await _places(db, study, None):
            if place.player and (place.code == read(who) or place.prolific_pid == who.strip()):
                return await browsers.give_link(db, place.player, tokens.digest(secret))
        raise UserError(f"No participant of the study {study.name} has the code or Prolific ID {who!r}.")

    in_database(context, give, write=True)
    print(f"{(options.settings.web or WebSettings()).address}/link/{secret}")


def export(
    context: typer.Context,
    cohort: Cohort = None,
    answers: Annotated[bool, typer.Option("--answers", help="Add the personal questions' answers.")] = False,
    out: Out = Path("-"),
    semicolons: Semicolons = False,
) -> None:
    """Write each code's work as CSV, for pay or credit."""
    from bot.study import payroll

    study, policy, now = _study(context), context.obj.settings.policy(), time.time()

    async def read(db: "Session") -> list[dict[str, object]]:
        return [await payroll.row(db, policy, one, now, answers) for one in await _places(db, study, cohort)]

    rows = in_database(context, read, write=False)
    with _private(out) as file:
        _write(file, rows, semicolons)


def anonymise(
    context: typer.Context,
    everyone: Annotated[bool, typer.Option("--all", help="Everyone in the study, due or not.")] = False,
    yes: Annotated[bool, typer.Option("--yes", help="Erase. Without it, only count.")] = False,
) -> None:
    """Erase the identities whose retention period is over.

    Their codes go too, and their votes stay.
    """
    import asyncio

    from bot.corpus.intake import journal
    from bot.players import catching_up, retention, tombstone_file
    from bot.store import Database

    options: Options = context.obj
    whole_study, now = _study(context).name if everyone else None, time.time()

    async def run() -> retention.Expired:
        await journal.finish(options.database)
        async with Database.open(options.database, create=False) as store:
            async with store.transaction() as db:
                await options.settings.policy().note_retention(db)
                if not yes:
                    return await retention.due(db, now, whole_study)
                erased = await catching_up.catch_up(db, tombstone_file.kept(store.path), now, whole_study)
            await tombstone_file.update(store)
            await store.scrub()
            return erased.expired

    people, places = map(len, asyncio.run(run()))
    if not (people or places):
        print("Nobody is due.")
    elif yes:
        print(f"Identities erased: {people}. Codes erased: {places}. Backups still hold them.")
    else:
        print(f"Identities due: {people}. Codes due: {places}. Run `players export` first, then add --yes.")


def _study(context: typer.Context) -> "StudySettings":
    options: Options = context.obj
    if options.settings.study is None:
        raise UserError("This is for a study. Name a config with a [study] table, by --config.")
    return options.settings.study


def _end_of(study: "StudySettings", day: date, now: float) -> float:
    from bot.study.settings import LAST_DEADLINE

    if not study.day_of(now) <= day <= LAST_DEADLINE:
        raise UserError(f"The deadline {day} has passed, or is too far off. Give another --deadline.")
    return study.end_of(day)


def _check_whom(codes: list[str] | None, cohort: str | None, everyone: bool) -> None:
    if bool(codes) + bool(cohort) + everyone != 1:
        raise UserError("Say whom: either personal codes, or --cohort, or --all.")


async def _places(
    db: "Session", study: "StudySettings", cohort: str | None, codes: list[str] | None = None
) -> "list[StudyPlace]":
    from bot.store.keys import tidy
    from bot.study import participants
    from bot.study.codes import read

    places = await participants.everyone(db, study.name, cohort and tidy(cohort))
    if not places:
        where = f" in the cohort {cohort!r}" if cohort else ""
        raise UserError(f"The study {study.name} has no codes{where}. `players invite` makes them.")
    if not codes:
        return places
    known = {place.code: place for place in places}
    if wrong := [code for code in codes if read(code) not in known]:
        raise UserError(f"{wrong[0]!r} is no code of the study {study.name}.")
    return [known[code] for code in {read(code) or "" for code in codes}]


@contextmanager
def _private(out: Path) -> Iterator[TextIO]:
    """A new CSV file is for its owner's eyes only. An older one may be all that is left of its codes."""
    if str(out) != "-" and out.is_file():
        raise UserError(f"{out} is there already, and may hold earlier codes. Name a new file.")
    with write_text(out, private=True) as file:
        if str(out) != "-":
            file.write("\ufeff")  # or Excel takes the file for the local code page
        yield file


def _write(file: TextIO, rows: Iterable[Mapping[str, object]], semicolons: bool) -> None:
    import csv

    from bot.corpus import cells

    delimiter = ";" if semicolons else ","
    writer = csv.writer(file, delimiter=delimiter, lineterminator="\n")
    for number, row in enumerate(rows):
        if number == 0:
            writer.writerow(row)
        plain = (printable(cell) if isinstance(cell, str) else cell for cell in row.values())
        writer.writerow(cells.written(cell, delimiter) for cell in plain)
