"""A browser with no script: it keeps cookies, follows redirects on the site, and posts plain forms."""

import re
from dataclasses import dataclass, field
from html import unescape
from html.parser import HTMLParser
from urllib.parse import urljoin

import aiohttp


@dataclass
class Control:
    action: str
    fields: dict[str, str]
    has_text: bool
    label: str = ""


@dataclass
class Document(HTMLParser):
    url: str
    status: int
    headers: object
    html: str
    controls: list[Control] = field(default_factory=list)
    text: str = ""

    def __post_init__(self):
        super().__init__()
        self._form = self._button = None
        self.feed(self.html)

    def handle_starttag(self, tag, attrs):
        attrs = dict(attrs)
        named = {attrs["name"]: attrs.get("value", "")} if "name" in attrs else {}
        if tag == "form":
            self._form = Control(urljoin(self.url, attrs.get("action", "")), {}, False)
        elif tag == "input":
            self._form.fields |= named
        elif tag == "textarea":
            self._form.has_text = True
        elif tag == "button" and attrs.get("type") != "button":
            self._button = Control(self._form.action, self._form.fields | named, self._form.has_text)
            self.controls.append(self._button)

    def handle_endtag(self, tag):
        if tag == "button":
            self._button = None

    def handle_data(self, data):
        self.text += data
        if self._button:
            self._button.label += data

    def button(self, words):
        """By the start of its label, or by its data."""
        return next(
            (
                one
                for one in self.controls
                if one.label.startswith(words) or one.fields.get("press", "").partition(":")[0] == words
            ),
            None,
        )


class Client:
    def __init__(self, address, **headers):
        self.address, self.page = address, None
        self.session = aiohttp.ClientSession(
            cookie_jar=aiohttp.CookieJar(unsafe=True), headers={"Accept-Language": "en"} | headers
        )

    async def ask(self, method, url, **options):
        url = urljoin(self.address, url)
        async with self.session.request(method, url, allow_redirects=False, **options) as response:
            self.page = Document(url, response.status, response.headers, await response.text())
        location = response.headers.get("Location", "")
        return await self.open(location) if location.startswith("/") else self.page

    async def open(self, url="/"):
        return await self.ask("GET", url)

    async def submit(self, control, **fields):
        return await self.ask("POST", control.action, data=control.fields | fields)

    async def press(self, words):
        assert self.page.button(words), (words, self.page.text)
        return await self.submit(self.page.button(words))

    async def write(self, text):
        return await self.submit(next(one for one in self.page.controls if one.has_text), text=text)

    async def story(self):
        return unescape(re.search(r'class="story"[^>]*>(.*?)</p>', self.page.html)[1])

    async def join(self, url="/", language=None):
        """Through the welcome, and past the practice."""
        await self.open(url)
        while self.page.button("language") or self.page.button("age"):
            await self.submit(self.page.button(language) if language else self.page.controls[0])
        await self.press("agree")
        if self.page.button("stop"):
            await self.press("stop")
        return self
