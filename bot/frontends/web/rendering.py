"""Templates, their words in each language, and the files that a page loads."""

import re
from functools import cache, partial
from importlib import resources
from typing import Any

from aiohttp import web
from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup, escape

from bot.frontends.web import tokens
from bot.game import Emotion, GamePort

# The other commands lie behind the first, or have a button where they apply.
_MENU = ("more", "new", "progress", "me", "top", "alias", "language", "help", "mydata", "forget")
_NAMED = ("mydata", "forget", "progress")  # in the consent, and at the end of a study
_COMMANDS = re.compile(r"/\w+(?: /\w+)*")
_REASONS = {403: "forged", 404: "missing", 410: "link-used", 413: "too-long", 422: "no-ids", 429: "too-fast"}
_STATIC = {"style.css": "text/css", "script.js": "text/javascript", "icon.svg": "image/svg+xml"}
_TEMPLATES = Environment(
    loader=PackageLoader(__package__),
    autoescape=True,
    undefined=StrictUndefined,
    auto_reload=False,
    trim_blocks=True,
    lstrip_blocks=True,
)


class _Lines(dict[str, Markup]):
    """What the pages say in one language. Each line is escaped once, when it is first needed."""

    def __init__(self, game: GamePort, language: str) -> None:
        self._game, self._language = game, language
        labels = {name: words for name, words in game.menu(language) if name in _MENU}
        labels["mydata"] = game.line("web-download", language)
        button = Markup('<button name="command" value="{}">{}</button>')
        self.menu = Markup().join(button.format(*item) for item in labels.items())
        self._names = {f"/{name}": f"<b>☰ {escape(labels[name])}</b>" for name in _NAMED if name in labels}

    def __missing__(self, key: str) -> Markup:
        self[key] = escape(self._game.line(key, self._language))
        return self[key]

    def name_items(self, text: str) -> Markup:
        """A /command means little in a browser. A list of them is left as it is."""
        return Markup(_COMMANDS.sub(lambda found: self._names.get(found[0], found[0]), str(escape(text))))


def hidden_fields(**fields: str) -> Markup:
    inputs = (
        f'<input type="hidden" name="{name}" value="{escape(value)}">' for name, value in fields.items()
    )
    return Markup("".join(inputs))


class Renderer:
    def __init__(self, game: GamePort) -> None:
        self._languages = game.languages
        folder = resources.files(__package__) / "static"
        files = {name: ((folder / name).read_bytes(), kind) for name, kind in _STATIC.items()}
        if game.has_pictures:
            files |= {f"{emotion}.png": (game.picture(emotion), "image/png") for emotion in Emotion}
        # A file's address changes with it, so a browser may keep it for good.
        paths = {name: f"/static/{tokens.digest(body.hex())[:8]}-{name}" for name, (body, _) in files.items()}
        self._files = files
        self._look = {"static": paths, "has_pictures": game.has_pictures}
        self._lines = cache(partial(_Lines, game))

    def html(self, template: str, language: str, **values: Any) -> str:
        values |= {"language": language, "lines": self._lines(language), **self._look}
        return _TEMPLATES.get_template(template).render(values)

    def refusal(self, request: web.Request, status: int) -> str:
        reason = _REASONS.get(status, "unreadable" if status < 500 else "fault")
        return self.html("refusal.html", self.language(request), reason=f"web-{reason}")

    def language(self, request: web.Request) -> str:
        """Browsers list their wishes in order."""
        wishes = re.findall(r"(?:^|,) *([a-z]+)", request.headers.get("Accept-Language", "").lower())
        return next((wish for wish in wishes if wish in self._languages), self._languages[0])

    async def static(self, request: web.Request) -> web.Response:
        """Under any version, so a page that was opened before an upgrade still gets its pictures."""
        if not (found := self._files.get(request.match_info["name"])):
            raise web.HTTPNotFound
        headers = {"Cache-Control": "public, max-age=31536000, immutable"}
        return web.Response(body=found[0], content_type=found[1], headers=headers)
