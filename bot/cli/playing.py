"""The commands that run the game, one for each front end."""

import gc
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, nullcontext, suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from bot.cli.options import Language, Options
from bot.errors import UserError

if TYPE_CHECKING:
    from bot.frontends.web.settings import WebSettings
    from bot.game.manager import Game
    from bot.models.workers import WorkerPool


def play(
    context: typer.Context,
    lang: Language = None,
    player: Annotated[str, typer.Option(metavar="NAME", help="Whose points and place to use.")] = "holmer",
    participant: Annotated[
        bool, typer.Option("--participant", help="With no operator's powers, so a study asks for a code.")
    ] = False,
) -> None:
    """Play in the terminal."""
    from bot.frontends import terminal

    options: Options = context.obj
    options.language(lang, or_chat=True)
    if participant and options.config is None:  # they would play the open game, unasked and unpaid
        raise UserError(
            "--participant needs the study's config: `watsonson --config FILE play --participant`."
        )
    with suppress(KeyboardInterrupt):
        _run_game(options, lambda game: terminal.play(game, player, lang, operator=not participant))


def adjudicate(
    context: typer.Context,
    lang: Language = None,
    player: Annotated[str, typer.Option(metavar="NAME", help="Who decides.")] = "operator",
    revoke: Annotated[
        str | None, typer.Option(metavar="PAIR", help="Take back the decision on the pair with this id.")
    ] = None,
) -> None:
    """Decide disputed pairs, with their votes in view."""
    from bot.frontends import terminal

    options: Options = context.obj
    language = options.language(lang, or_chat=True)

    async def take_back(game: "Game") -> None:
        from bot.corpus.batches import corrections
        from bot.game.kinds import kind_of
        from bot.game.voting import labelling
        from bot.store import rulings

        async with game.store.transaction() as db:
            pair = await corrections.find(db, revoke or "")
            if not (reopened := await rulings.revoke(db, pair.key, time.time())):
                raise UserError(f"The pair {revoke} has no decision.")
            await labelling.update(db, kind_of(rulings.KIND), options.settings.game.stopping_rule, reopened)
        print("The decision is taken back, and the pair has the label of its votes again.")

    async def decide(game: "Game") -> None:
        from bot.corpus import pairs
        from bot.store import rulings

        await game.relabel(pairs.KIND)
        async with game.store.snapshot() as db:
            is_any = await rulings.disputed(db, "", language, 1)
        if is_any:
            await terminal.play(game, player, language, "adjudicate")
        else:  # and no game starts, in which a decision's key would cast a vote
            print(game.line("none-adjudicate", language))

    if not options.database.is_file():
        raise UserError(f"There is no database at {options.database}. --config or --db names another.")
    with suppress(KeyboardInterrupt):
        _run_game(options, take_back if revoke else decide)


def serve(context: typer.Context) -> None:
    """Run the Telegram bot.

    With a [web] table in the config, the game is served to browsers too.
    """
    from bot.frontends import telegram

    options: Options = context.obj
    with telegram.claim(options.settings.telegram, options.database) as run:
        _run_game(options, run, options.settings.web)


def web(
    context: typer.Context,
    host: Annotated[
        str | None, typer.Option(metavar="H", help="Where to listen. By default, loopback.")
    ] = None,
    port: Annotated[int | None, typer.Option(metavar="P", min=0, max=65535, help="By default, 8000.")] = None,
) -> None:
    """Serve the game to browsers."""
    import asyncio
    import signal

    from bot.frontends.web.settings import WebSettings

    async def wait_for_stop(_: "Game") -> None:
        stop = asyncio.Event()
        for number in (signal.SIGTERM, signal.SIGINT):
            with suppress(NotImplementedError):  # on Windows, Ctrl-C cancels the task instead
                asyncio.get_running_loop().add_signal_handler(number, stop.set)
        await stop.wait()

    options: Options = context.obj
    given = {name: value for name, value in (("host", host or None), ("port", port)) if value is not None}
    with suppress(KeyboardInterrupt):
        _run_game(options, wait_for_stop, (options.settings.web or WebSettings()).model_copy(update=given))


def replay(
    context: typer.Context,
    scripts: Annotated[list[Path], typer.Argument(metavar="SCRIPT...", help="Script files, or - for stdin.")],
) -> None:
    """Play scripted dialogues and check their expectations.

    A script has one step a line, and # starts a comment. A move begins with a player's name:

    \b
      is-new [LANGUAGE]      starts before the welcome, with this language in their app
      is-operator            gives them the operator's commands
      says TEXT              sends a message or a /command
      edits TEXT             edits their last message
      presses BUTTON         presses a button, named by its number, emoji or label
      keeps-pressing BUTTON  presses it until it is no longer offered
      sends-sticker          sends something with no text
      follows-invitation     opens the latest invitation that anyone was given
      enters-group           moves them to the script's group chat
      leaves-group           moves them back
      remembers              notes the story and the hypothesis that are shown

    So does an expectation, which is about the replies to that player's last move:

    \b
      sees TEXT              they contain the text, in a button or a file too
      does-not-see TEXT      they do not
      sees-the-same          they show the remembered story and hypothesis
      meets EMOTION          they end with this face, such as happy or thinking-hard

    A directive has no name:

    \b
      seed N                 sets the random seed; the default is 0
      wait 90s               moves the clock on, by s, m, h or d, and delivers reminders
      pace N                 sets the seconds that each move takes; the default is 5
      restart                closes the game and opens it again
    """
    import asyncio
    import random
    from tempfile import TemporaryDirectory

    from bot.frontends.replay import Clock, load, run
    from bot.game.manager import Game

    options: Options = context.obj
    loaded = [load(path) for path in scripts]
    with options.workers() as workers, TemporaryDirectory() as scratch:
        for number, script in enumerate(loaded):
            # Scripted votes reach a real corpus only when --db asks for it.
            database = options.database if options.db else Path(scratch, f"{number}.db")
            clock, rng = Clock(), random.Random(script.seed)
            open_game = partial(Game.open, database, options.settings.policy(), workers, clock=clock, rng=rng)
            print(f"== {script.path}\n")
            asyncio.run(run(script, open_game, clock))


@asynccontextmanager
async def _on_the_web(
    options: Options, settings: "WebSettings", game: "Game", workers: "WorkerPool"
) -> AsyncIterator[None]:
    from bot.frontends.web import server
    from bot.study import trial

    study = options.settings.study
    open_trial = (
        partial(trial.opened, options.database, options.settings.game, study, workers) if study else None
    )
    async with server.serving(game, settings, open_trial) as address:
        lines = [f"The game is at {address}/"]
        if study:
            lines.append(f"A trial, which stores no vote: {await server.trial_link(game, address)}")
        if study and study.prolific:
            lines.append(f"The study's link for Prolific: {await server.prolific_link(game, address)}")
        print("\n".join(lines), flush=True)
        yield


def _run_game(
    options: Options, frontend: Callable[["Game"], Awaitable[None]], web: "WebSettings | None" = None
) -> None:
    import asyncio

    for customised in options.settings.packs:
        options.engine(customised)  # a fault in the user's own files is for them to see now, not for a player

    async def run() -> None:
        from bot.game.manager import Game

        with options.workers() as workers:
            await workers.load_judge(options.settings.game.language)
            async with (
                Game.open(options.database, options.settings.policy(), workers) as game,
                _on_the_web(options, web, game, workers) if web else nullcontext(),
            ):
                gc.freeze()
                gc.enable()
                await frontend(game)

    gc.disable()  # the start makes many objects and no garbage
    try:
        asyncio.run(run())
    finally:
        gc.enable()
