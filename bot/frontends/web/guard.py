"""What every request passes through: its origin, its size and rate, the headers, and errors as pages."""

import logging
from collections.abc import Callable
from urllib.parse import parse_qsl

from aiohttp import web
from aiohttp.typedefs import Handler, Middleware

from bot.errors import StoreError
from bot.frontends.web.limits import Limits, caller
from bot.frontends.web.settings import WebSettings

LARGEST_FORM = 128 * 1024  # bytes; the longest story fits, whatever its letters
MOST_FIELDS = 16
HEADERS = {
    # A form's redirect counts as its action, and a study on Prolific ends with one.
    "Content-Security-Policy": "default-src 'none'; style-src 'self'; script-src 'self'; img-src 'self'; "
    "connect-src 'self'; form-action 'self' https://app.prolific.com; "
    "base-uri 'none'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",  # a link may hold a code
    "Cross-Origin-Opener-Policy": "same-origin",
}

log = logging.getLogger(__name__)


def guard(settings: WebSettings, limits: Limits, explain: Callable[[web.Request, int], str]) -> Middleware:
    """`explain` gives the page for a status."""

    @web.middleware
    async def guarded(request: web.Request, handler: Handler) -> web.StreamResponse:
        def refusal(status: int, **headers: str) -> web.Response:
            page = explain(request, status)
            return web.Response(status=status, text=page, content_type="text/html", headers=headers)

        try:
            limits.requests.take(caller(request))
            if request.method == "POST" and _is_forged(request, settings):
                raise web.HTTPForbidden
            response = await handler(request)
        except web.HTTPError as error:
            kept = {name: error.headers[name] for name in ("Retry-After", "Allow") if name in error.headers}
            response = refusal(error.status, **kept)
        except ConnectionError:  # while the form was on its way
            response = refusal(400)
        except StoreError as error:
            log.error("%s", error)
            response = refusal(503)
        except Exception:
            log.exception("Could not answer a request")  # aiohttp's own message would name the address
            response = refusal(500)
        response.headers.update(HEADERS)
        response.headers.setdefault("Cache-Control", "no-store")  # so Back shows nothing after signing out
        if is_secure(request, settings):
            response.headers["Strict-Transport-Security"] = "max-age=31536000"
        return response

    return guarded


async def form(request: web.Request) -> dict[str, str]:
    if (request.content_length or 0) > LARGEST_FORM:
        raise web.HTTPRequestEntityTooLarge(LARGEST_FORM, request.content_length or 0)
    if request.body_exists and request.content_type != "application/x-www-form-urlencoded":
        raise web.HTTPUnsupportedMediaType
    try:
        return dict(parse_qsl((await request.read()).decode(), True, max_num_fields=MOST_FIELDS))
    except (ValueError, web.RequestPayloadError):
        raise web.HTTPBadRequest from None


def is_secure(request: web.Request, settings: WebSettings) -> bool:
    return (settings.url or "").startswith("https:") or request.headers.get("X-Forwarded-Proto") == "https"


def _is_forged(request: web.Request, settings: WebSettings) -> bool:
    """By what the browser says of the page that posts. A player's form also carries a ticket."""
    if site := request.headers.get("Sec-Fetch-Site"):
        return site not in ("same-origin", "none")
    origin = request.headers.get("Origin")
    return origin not in (None, settings.url, f"http://{request.host}", f"https://{request.host}")
