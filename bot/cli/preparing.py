"""The commands that make a corpus's pairs ahead, and say how far the votes have got."""

import math
import os
import time
from typing import TYPE_CHECKING, Annotated, NamedTuple, cast

import typer

from bot.cli.filters import selected
from bot.cli.options import Options
from bot.errors import UserError
from bot.printing import counted, json_line
from engine import Phenomenon

if TYPE_CHECKING:
    from bot.corpus.aggregation import Labeller
    from bot.corpus.figures.measuring import Figures
    from bot.models.ahead import Ahead
    from bot.models.runner import Runner
    from bot.models.sources import StoryReading
    from bot.store import Database, Session
    from bot.store.texts import Text
    from engine import Engine, Group

MOST_A_STORY = 16
BATCH = 50  # stories saved in one transaction, for which a running game waits


def prepare(
    context: typer.Context,
    jobs: Annotated[
        int | None, typer.Option(metavar="N", min=1, max=256, help="Processes. By default, one a core.")
    ] = None,
    challenge: Annotated[bool, typer.Option("--challenge", help="Make only hard pairs, in groups.")] = False,
    phenomenon: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME", help="Make only the groups of this phenomenon. May be repeated."),
    ] = None,
) -> None:
    """Make the pairs of the imported stories ahead of play.

    In a study, it makes as many as the target needs.
    """
    import asyncio

    from bot.corpus.figures import backlog
    from bot.models.runner import Runner
    from bot.store import Database

    options: Options = context.obj
    known = [each for each in Phenomenon if each.has_groups]
    if unfit := set(phenomenon or ()).difference(known):
        raise UserError(f"There are no groups for {min(unfit)}. There are for: {', '.join(known)}.")
    wanted = frozenset(map(Phenomenon, phenomenon or (known if challenge else ())))

    async def run() -> None:
        async with (
            Database.open(options.database, create=False) as store,
            Runner.open(store, workers) as runner,
        ):
            async with store.snapshot() as db:
                await _need_the_studys_config(options, db)
                await options.settings.policy().check_database(db)
                unread = await backlog.unread_by_language(db)
            options.say_if_default()
            if not unread:
                print("No imported story is waiting for its pairs.")
            playable = [*options.settings.languages, *(() if wanted else workers.models.added_languages)]
            study = options.settings.study
            targets, waiting = study.targets if study else {}, dict(unread)
            for language, count in unread.items():
                if language not in playable:
                    print(f"{language}: {_stories(count)} left unread, since there is no pack.")
                elif targets and not targets.keys() & {None, language}:
                    print(f"{language}: {_stories(count)} left unread, since it has no target.")
                else:
                    if workers.models.steers(language) and not wanted:
                        await workers.load_judge(language)
                    rivals = [language] if language in targets else playable
                    share = count / sum(left for code, left in waiting.items() if code in rivals)
                    await _prepare(
                        options, store, runner, language, share, jobs or os.cpu_count() or 1, wanted
                    )
                    del waiting[language]

    with options.workers() as workers:
        asyncio.run(run())


def _stories(count: int) -> str:
    return counted(count, "story", "stories")


async def _need_the_studys_config(options: Options, db: "Session") -> None:
    """Without it, pairs would be made with no stamp and no balance, and a forecast for no target."""
    from bot.players import retention

    if options.settings.study is None and (name := await retention.running_study(db, time.time())):
        raise UserError(f"{options.database} holds the study “{name}”. Give its config with --config.")


async def _labeller(options: Options, db: "Session") -> "Labeller":
    from bot.corpus.records import pair_labeller

    return await pair_labeller(db, selected(options))


async def _prepare(
    options: Options,
    store: "Database",
    runner: "Runner",
    language: str,
    share: float,
    jobs: int,
    wanted: frozenset[Phenomenon],
) -> None:
    """`share` is the language's part of what the target still needs. With `wanted`, only groups are made."""
    from contextlib import closing
    from functools import partial
    from itertools import islice

    from bot.cli.progress import progress_bar
    from bot.corpus.figures import backlog
    from bot.corpus.figures.progress import Progress
    from bot.models.ahead import Ahead
    from bot.models.sources import NoPack
    from bot.store import texts
    from bot.study.generator import Stocker
    from engine import Balance
    from engine.batch import apply_all

    game, study = options.settings.game, options.settings.study
    targets = study.targets if study else {}
    scope = language if language in targets else None
    async with store.snapshot() as db:
        stories, labeller = await backlog.unread(db, language), await _labeller(options, db)
        asked = [language, *study.asked_languages(game)] if study else None
        stock = await Progress.of(db, time.time(), labeller, scope, asked)
    stocker = Stocker(game, language, study, options.settings.policy().stamp, stock.expected)
    before, goal, read = stocker.have.copy(), math.inf, 0
    if study and targets:
        goal = before.total() + stock.shortfall(stock.balanced(targets[scope], study.wanted_shares)) * share

    files = options.settings.pack_files().get(language)
    work, balance = partial(_read, wanted=wanted), Balance()
    ahead = Ahead(store, runner, language, game.held_words)
    if runner.models.has_pack(language):
        readings = apply_all(work, language, files, (one.premise for one in stories), jobs)
    else:
        readings = (NoPack().read(one.premise, restore=False, rules=()) for one in stories)
    with closing(readings), progress_bar() as bar:
        pending = zip(bar.track(stories, description=language), readings, strict=True)
        size = BATCH if wanted else ahead.batch_size(BATCH)
        while stocker.have.total() < goal and not ahead.fault and (batch := list(islice(pending, size))):
            if not wanted:
                most = game.questions if goal == math.inf else max(game.questions, MOST_A_STORY)
                batch = [*await ahead.complete(cast("list[tuple[Text, StoryReading]]", batch), most)]
            async with store.transaction() as db:
                for story, reading in batch:
                    if (missing := goal - stocker.have.total()) <= 0:
                        break
                    even = math.ceil(missing / (len(stories) - read)) if missing < math.inf else 0
                    if isinstance(reading, _Groups) and not (groups := balance.choose(reading.groups)):
                        continue
                    read += 1
                    if await texts.get(db, story.id) != story:  # the game has read it meanwhile
                        continue
                    if isinstance(reading, _Groups):
                        await stocker.add_groups(db, story, groups, reading.pack, time.time())
                    else:
                        count = max(game.questions, min(even, MOST_A_STORY))
                        await stocker.add(db, story, reading, time.time(), count)
    made, left, missing = stocker.have - before, len(stories) - read, goal - stocker.have.total()
    meant = ", ".join(f"{count:,} {label}" for label, count in made.most_common())
    pairs = counted(made.total(), "pair")
    print(f"{language}: {pairs} from {_stories(read)}" + (f", meant as {meant}" if made else ""))
    _say_what_is_left(ahead, left, missing, only_groups=bool(wanted))


def _say_what_is_left(ahead: "Ahead", left: int, missing: float, *, only_groups: bool) -> None:
    """`left` are stories and `missing` pairs, without end if there is no target."""
    for reason, count in ahead.unusable.most_common():
        print(f"  On {_stories(count)}, {reason}.")
    if ahead.fault:
        raise UserError(f"Stopped with {_stories(left)} left: {ahead.fault}. `prepare` goes on from here.")
    if left and missing <= 0:
        print(f"  That is enough for the target, and leaves {_stories(left)} in reserve.")
    elif left and ahead.unusable:
        print(f"  That leaves {_stories(left)} in reserve.")
    elif left and only_groups:
        print(f"  That leaves in reserve the {_stories(left)} that gave no group.")
    elif 0 < missing < math.inf:
        print(f"  The target needs about {math.ceil(missing):,} more. Import more stories.")


class _Groups(NamedTuple):
    groups: "list[Group]"
    pack: str


def _read(engine: "Engine", story: str, wanted: frozenset[Phenomenon]) -> "StoryReading | _Groups":
    from bot.models.sources import read_story

    if not wanted:
        return read_story(engine, story)
    groups = engine.challenge(story, restore=False)
    return _Groups([each for each in groups if each.phenomenon in wanted], engine.version)


def progress(
    context: typer.Context, as_json: Annotated[bool, typer.Option("--json", help="One JSON object.")] = False
) -> None:
    """Count the settled pairs, and forecast the finish."""
    from bot.cli.figures import print_sheets
    from bot.cli.transactions import in_database
    from bot.study import overview

    options: Options = context.obj

    async def measure(db: "Session") -> "Figures":
        await _need_the_studys_config(options, db)
        settings, labeller = options.settings, await _labeller(options, db)
        return await overview.progress(db, labeller, settings.game, settings.study, time.time())

    figures = in_database(context, measure, write=False)
    if as_json:
        print(json_line(figures))
    else:
        print_sheets("\n".join(overview.headlines(figures)), overview.sheets(figures))
