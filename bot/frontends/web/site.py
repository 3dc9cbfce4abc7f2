"""The game at one address: who is asking, their move, and the page that answers it."""

import secrets
from dataclasses import replace
from typing import Any, NamedTuple, Self

from aiohttp import web
from cachetools import TTLCache

from bot.frontends.web import guard, moves, tokens
from bot.frontends.web.limits import Limits, caller
from bot.frontends.web.moves import START, LinkRequest, Submission
from bot.frontends.web.pages import Page
from bot.frontends.web.rendering import Renderer, hidden_fields
from bot.frontends.web.settings import WebSettings
from bot.game import EventKind, Exchange, GamePort

KEPT_PAGES = 5000
KEPT_SECONDS = 3600
COOKIE_SECONDS = 400 * 86_400  # the longest that browsers allow
LARGEST_FILE = 50_000_000


class Shown(NamedTuple):
    page: Page
    event: str = ""  # that brought it
    toast: str = ""
    draft: str = ""  # a text that was not played


class Shared(NamedTuple):
    """What a study's trial shares with the real site."""

    settings: WebSettings
    limits: Limits
    renderer: Renderer


class Site:
    def __init__(self, game: GamePort, shared: Shared, root: str, cookie: str, prolific_key: str) -> None:
        self._game, self._root, self._cookie, self._prolific_key = game, root, cookie, prolific_key
        self._settings, self._limits, self._renderer = shared
        self._is_trial = root != "/"
        # A page quotes stories that may be erased, so it is never on disk. The game can show it afresh.
        self._shown: TTLCache[str, Shown] = TTLCache(KEPT_PAGES, KEPT_SECONDS)

    @classmethod
    async def open(cls, game: GamePort, shared: Shared, root: str = "/") -> Self:
        # Cookies take no notice of ports, so each database has its own name.
        cookie = f"watsonson-{(await game.secret(f'cookie {root}'))[:8]}"
        return cls(game, shared, root, cookie, await game.secret("prolific"))

    async def show(self, request: web.Request) -> web.Response:
        """It changes nothing, so a mail scanner may fetch any link."""
        token, entry = self._token(request), LinkRequest.of(request.query, self._prolific_key)
        if not (token and (shown := await self._current(token))):
            return await self._welcome(request, tokens.new(), [])
        if entry != LinkRequest():
            admissions = await self._game.admissions(tokens.digest(token))
            if any(map(entry.gave, admissions)):
                return self._redirect(self._root)
            is_anothers = any(map(entry.is_for_other_than, admissions))
            return self._html("entry.html", shown, token, query=_query(request), is_anothers=is_anothers)
        if shown.toast:
            self._shown[tokens.digest(token)] = shown._replace(toast="")
        return self._sign_in(request, self._page(request, token, shown), token)

    async def move(self, request: web.Request) -> web.Response:
        form, token = await guard.form(request), self._token(request)
        move = Submission.posted(form)
        if visitor := tokens.checked(form.get("visitor")):
            if token and await self._current(token):  # a second click, or another tab
                return self._redirect(self._root if token == visitor else self._here(request))
            trail = [] if move.data == START.data else [*moves.read_trail(form.get("trail", "")), move]
            return await self._welcome(request, visitor, trail)
        if token is None:
            return self._redirect(self._root)
        self._check(token, form)
        entry = LinkRequest.of(request.query, self._prolific_key)
        if entry != LinkRequest():
            move = entry.move
        event = move.event(token, form["ticket"], self._renderer.language(request), entry.worker)
        before = self._shown.get(event.player)
        if before and before.event == event.id:
            return self._answer(request, token, before)
        if move.kind is EventKind.TEXT and before and form.get("question") != before.page.question:
            stale = self._game.line("web-moved-on", before.page.card.language)
            kept = self._shown[event.player] = before._replace(toast=stale, draft=move.data)
            return self._answer(request, token, kept)
        if move.kind is EventKind.TEXT or (move.kind is EventKind.COMMAND and " " in move.data):
            self._limits.texts.take(event.player)
        exchange = await self._game.converse(event)
        if not exchange.known:
            self._shown.pop(event.player, None)
            return self._sign_out(request, self._visitors_page(request, exchange, tokens.new(), []))
        if not (shown := await self._keep(token, exchange, event.id)):
            return self._redirect(self._root)
        # A worker is sent on by the answer that completes the study, and may look round afterwards.
        stays = move.kind is EventKind.COMMAND or self._is_trial or (before and before.page.card.link)
        return self._answer(request, token, shown, leave="" if stays else shown.page.card.link)

    async def file(self, request: web.Request) -> web.Response:
        token = self._token(request)
        shown = token and self._shown.get(tokens.digest(token))
        if not (token and shown and shown.page.file):
            return self._redirect(self._root)
        self._limits.files.take(tokens.digest(token))
        if (contents := await self._game.contents(shown.page.file, LARGEST_FILE)) is None:
            raise web.HTTPServiceUnavailable
        headers = {"Content-Disposition": f'attachment; filename="{shown.page.file.name}"'}
        return web.Response(body=contents, content_type="application/json", headers=headers)

    async def make_link(self, request: web.Request) -> web.Response:
        """For another device, or for coming back after signing out."""
        form, token = await guard.form(request), self._token(request)
        if not (token and (shown := await self._current(token))):
            return self._redirect(self._root)
        self._check(token, form)
        link = tokens.digest(token, form["ticket"], "link")  # so a second click gives the same
        await self._game.make_link(tokens.digest(token), tokens.digest(link))
        address = f"{self._address(request)}link/{link}"
        return self._html("link.html", shown, token, link=address, leaving="leaving" in form)

    async def offer_link(self, request: web.Request) -> web.Response:
        if not await self._game.has_link(tokens.digest(request.match_info["link"])):
            raise web.HTTPGone
        token = self._token(request)
        occupied = bool(token and await self._current(token))
        language = self._renderer.language(request)
        page = self._renderer.html("follow.html", language, visitor=tokens.new(), occupied=occupied)
        return web.Response(text=page, content_type="text/html")

    async def follow_link(self, request: web.Request) -> web.Response:
        token = tokens.checked((await guard.form(request)).get("visitor"))
        self._limits.welcomes.take(caller(request))
        link = tokens.digest(request.match_info["link"])
        if not (token and await self._game.follow_link(link, tokens.digest(token))):
            raise web.HTTPGone
        return self._sign_in(request, self._redirect(self._root), token)

    async def sign_out(self, request: web.Request) -> web.Response:
        form = await guard.form(request)
        if token := self._token(request):
            self._check(token, form)
            await self._game.sign_out(tokens.digest(token))
            self._shown.pop(tokens.digest(token), None)
        return self._sign_out(request, self._redirect(self._here(request)))

    def afresh(self, request: web.Request, code: str) -> web.Response:
        """Sends the browser to the welcome, as a visitor with this personal code."""
        return self._sign_out(request, self._redirect(f"{self._root}?start={code}"))

    async def _welcome(self, request: web.Request, token: str, trail: list[Submission]) -> web.Response:
        """Plays a visitor's moves from the start. They are stored only if the last one gives consent."""
        address, language = caller(request), self._renderer.language(request)
        entry = LinkRequest.of(request.query, self._prolific_key)
        self._limits.welcomes.take(address)
        if trail:
            self._limits.accounts.take(address)
        exchange = await self._game.converse(
            entry.move.event(token, "entry", language, entry.worker),
            *(move.event(token, str(number), language) for number, move in enumerate(trail)),
        )
        if not exchange.known:
            if trail:
                self._limits.accounts.give_back(address)
            return self._visitors_page(request, exchange, token, trail)
        if not (shown := await self._keep(token, exchange, "")):
            return self._redirect(self._root)
        return self._sign_in(request, self._answer(request, token, shown), token)

    async def _current(self, token: str) -> Shown | None:
        """None if the token opens no game."""
        return self._shown.get(tokens.digest(token)) or await self._refresh(token)

    async def _refresh(self, token: str, toast: str = "") -> Shown | None:
        exchange = await self._game.converse(START.event(token, secrets.token_hex(8)))
        if not exchange.known:
            self._shown.pop(tokens.digest(token), None)
            return None
        shown = self._shown[tokens.digest(token)] = Shown(Page.of(exchange.replies), toast=toast)
        return shown

    async def _keep(self, token: str, exchange: Exchange, event: str) -> Shown | None:
        """A repeated move brings no reply, and a stale one no card."""
        if not exchange.replies:
            return await self._current(token)
        toast, last = exchange.replies[0].toast, exchange.replies[-1]
        if not (last.parts or last.buttons):
            return await self._refresh(token, toast)
        shown = self._shown[tokens.digest(token)] = Shown(Page.of(exchange.replies), event, toast)
        return shown

    def _answer(self, request: web.Request, token: str, shown: Shown, leave: str = "") -> web.Response:
        """The script takes the page at once. A plain form is sent to it, so that a reload posts nothing."""
        if "X-Script" in request.headers:
            return self._page(request, token, shown, leave)
        return self._redirect(leave or self._root)

    def _page(self, request: web.Request, token: str, shown: Shown, leave: str = "") -> web.Response:
        page = shown.page
        if page.card.link and self._is_trial:  # it shows where a worker would be sent
            shown = shown._replace(page=page.with_note(page.card.link))
        address = self._address(request) if page.invitation or page.share else ""
        return self._html("game.html", shown, token, action=self._root, address=address, leave=leave)

    def _visitors_page(
        self, request: web.Request, exchange: Exchange, token: str, trail: list[Submission]
    ) -> web.Response:
        page = Page.of(exchange.replies)
        trail = trail if page.card.buttons else []  # they were turned away
        if "prolific" in request.query and not page.card.buttons:  # and have no code to type
            page = replace(page, box="")
        fields = {"visitor": token, "trail": moves.write_trail(trail)}
        return self._html(
            "game.html", Shown(page), None, fields, action=self._here(request), address="", leave=""
        )

    def _html(
        self,
        template: str,
        shown: Shown,
        token: str | None,
        fields: dict[str, str] | None = None,
        **values: Any,
    ) -> web.Response:
        page = self._renderer.html(
            template,
            shown.page.card.language or self._game.languages[0],
            **shown._asdict(),
            root=self._root,
            signed_in=token is not None,
            hidden=hidden_fields(ticket=tokens.ticket(token)) if token else hidden_fields(**fields or {}),
            **values,
        )
        return web.Response(text=page, content_type="text/html")

    def _check(self, token: str, form: dict[str, str]) -> None:
        if not tokens.is_ticket(token, form.get("ticket", "")):
            raise web.HTTPForbidden

    def _here(self, request: web.Request) -> str:
        return self._root + _query(request)

    def _address(self, request: web.Request) -> str:
        scheme = "https" if guard.is_secure(request, self._settings) else "http"
        return (self._settings.url or f"{scheme}://{request.host}") + self._root

    def _redirect(self, location: str) -> web.Response:
        return web.Response(status=303, headers={"Location": location})

    def _name(self, request: web.Request) -> str:
        """No other site under the same domain can set a cookie with this prefix."""
        return f"__Host-{self._cookie}" if guard.is_secure(request, self._settings) else self._cookie

    def _token(self, request: web.Request) -> str | None:
        return tokens.checked(request.cookies.get(self._name(request)))

    def _sign_in(self, request: web.Request, response: web.Response, token: str) -> web.Response:
        return self._set_cookie(request, response, token, COOKIE_SECONDS)

    def _sign_out(self, request: web.Request, response: web.Response) -> web.Response:
        return self._set_cookie(request, response, "", 0)

    def _set_cookie(self, request: web.Request, response: web.Response, value: str, age: int) -> web.Response:
        secure = guard.is_secure(request, self._settings)
        response.set_cookie(
            self._name(request), value, max_age=age, secure=secure, httponly=True, samesite="Lax"
        )
        return response


def _query(request: web.Request) -> str:
    query = request.rel_url.raw_query_string
    return query and f"?{query}"


ROUTES = (
    ("GET", "", Site.show),
    ("POST", "", Site.move),
    ("GET", "file", Site.file),
    ("POST", "link", Site.make_link),
    ("GET", "link/{link}", Site.offer_link),
    ("POST", "link/{link}", Site.follow_link),
    ("POST", "sign-out", Site.sign_out),
)
