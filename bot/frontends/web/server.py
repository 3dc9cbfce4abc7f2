"""The routes, and the server's start and end."""

import asyncio
import logging
import os
import sys
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import AsyncExitStack, asynccontextmanager

from aiohttp import web
from aiohttp.typedefs import Handler

from bot.errors import UserError
from bot.frontends.web import guard, trial
from bot.frontends.web.limits import Limits
from bot.frontends.web.moves import PROLIFIC_IDS
from bot.frontends.web.rendering import Renderer
from bot.frontends.web.settings import WebSettings
from bot.frontends.web.site import ROUTES, Shared, Site
from bot.game import GamePort
from bot.players.browsers import FRONTEND

TICK_SECONDS = 300
GRACE_SECONDS = 20  # for the moves in hand after a stop
BACKLOG = 1024  # a lecture hall connects at once
MOST_CONNECTIONS = 10_240  # as many as macOS allows

log = logging.getLogger(__name__)
# aiohttp's messages about broken requests quote them, and name the caller's address.
_unheard = logging.Logger("aiohttp", logging.CRITICAL + 1)


@asynccontextmanager
async def serving(
    game: GamePort, settings: WebSettings, open_trial: trial.OpenTrial | None = None
) -> AsyncIterator[str]:
    """Serves the game inside the block, and gives its address."""
    allow_many_connections()
    shared = Shared(settings, Limits(settings.players_per_address), Renderer(game))
    site = await Site.open(game, shared)

    async def health(_: web.Request) -> web.Response:
        await game.secret("health")  # any read will show that the database answers
        return web.Response(text="ok\n")

    app = web.Application(
        middlewares=[guard.guard(settings, shared.limits, shared.renderer.refusal)],
        client_max_size=guard.LARGEST_FORM,
    )
    app.router.add_get("/healthz", health)
    app.router.add_get(r"/static/{version:\w+}-{name}", shared.renderer.static)
    app.add_routes(_routes("/", lambda: site))
    async with AsyncExitStack() as stack:
        if open_trial:
            trials = trial.Trial(open_trial, shared, await game.secret("trial"))
            stack.push_async_callback(trials.close)
            app.add_routes(_routes(trial.ROOT, trials.site))
            app.add_routes([web.get("/try/{key}", trials.offer), web.post("/try/{key}", trials.begin)])
        runner = web.AppRunner(
            app, access_log=None, logger=_unheard, shutdown_timeout=GRACE_SECONDS, auto_decompress=False
        )
        await runner.setup()
        stack.push_async_callback(runner.cleanup)
        try:
            await web.TCPSite(runner, settings.host, settings.port, backlog=BACKLOG).start()
        except OSError as error:
            cause = os.strerror(error.errno) if error.errno and error.errno > 0 else error.strerror
            raise UserError(f"Cannot listen on {settings.host}:{settings.port}: {cause}.") from None
        stack.callback(asyncio.create_task(_keep_time(game)).cancel)
        yield settings.model_copy(update={"port": runner.addresses[0][1]}).address


def allow_many_connections() -> None:
    """Each open page holds a file descriptor. The usual limit is 1,024, and on macOS 256."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = MOST_CONNECTIONS if hard == resource.RLIM_INFINITY else min(MOST_CONNECTIONS, hard)
        if 0 <= soft < wanted:
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))


async def trial_link(game: GamePort, address: str) -> str:
    return f"{address}/try/{await game.secret('trial')}"


async def prolific_link(game: GamePort, address: str) -> str:
    ids = "".join(f"&{name}={{{{%{name}%}}}}" for name in PROLIFIC_IDS)
    return f"{address}/?prolific={await game.secret('prolific')}{ids}"


def _routes(root: str, site: Callable[[], Site]) -> list[web.RouteDef]:
    def bound(method: Callable[[Site, web.Request], Awaitable[web.Response]]) -> Handler:
        async def handler(request: web.Request) -> web.Response:
            return await method(site(), request)

        return handler

    return [web.route(verb, root + path, bound(method)) for verb, path, method in ROUTES]


async def _keep_time(game: GamePort) -> None:
    while True:
        await asyncio.sleep(TICK_SECONDS)
        try:
            await game.tick(FRONTEND)
        except Exception:  # or nothing would be erased when it falls due, until a restart
            log.exception("The periodic work failed, and will be tried again")
