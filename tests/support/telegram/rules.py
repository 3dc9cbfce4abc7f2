"""What the Bot API refuses: bad markup, sizes, menus and rates."""

import html
import math
import re
from collections import defaultdict, deque
from dataclasses import dataclass, field
from typing import Any

from tests.support.telegram.clock import FakeClock

Json = dict[str, Any]

TAGS = {"b", "i", "u", "s", "a", "code", "pre", "blockquote", "tg-spoiler"}
PIECE = re.compile(r"<(/?)([a-z-]+)(?: [^<>]*)?>|&(?:lt|gt|amp|quot|#\d+|#x[0-9a-f]+);|[^<>&]+|.", re.S)
# An approximation of what Telegram makes tappable by itself, everywhere but in code.
TAPPABLE = re.compile(
    r"[a-z]+://\S+|[\w-]\.[a-z]{2,}\b|(?<!\w)[@#]\w{2,}|(?<![\w/<>])/[a-z0-9_]+|\+\d{7,}", re.IGNORECASE
)


class ApiError(Exception):
    def __init__(self, status: int, description: str, **parameters: int) -> None:
        super().__init__(description)
        self.status, self.description, self.parameters = status, description, parameters


def require(condition: object, complaint: str) -> None:
    if not condition:
        raise ApiError(400, f"Bad Request: {complaint}")


def utf16_length(text: str) -> int:
    return len(text.encode("utf-16-le")) // 2


@dataclass
class Shown:
    """A text as a reader meets it."""

    text: str = ""
    tags: list[str] = field(default_factory=list)
    tappable: list[str] = field(default_factory=list)


def parse(markup: str, parse_mode: str | None) -> Shown:
    if parse_mode is None:
        return Shown(markup, [], TAPPABLE.findall(markup))
    require(parse_mode == "HTML", "unsupported parse_mode")
    shown, outside_code = Shown(), ""
    opened: list[str] = []
    for match in PIECE.finditer(markup):
        piece, closing, tag = match[0], match[1], match[2]
        require(piece not in "<>&", f"can't parse entities: bare {piece} at {match.start()}")
        if not tag:
            shown.text += html.unescape(piece)
            outside_code += " " if {"code", "pre"} & set(opened) else html.unescape(piece)
        elif closing:
            require(opened and opened.pop() == tag, f"can't parse entities: unmatched end tag {tag}")
        else:
            require(tag in TAGS, f"can't parse entities: unsupported start tag {tag}")
            opened.append(tag)
            shown.tags.append(tag)
    require(not opened, "can't parse entities: can't find end tag")
    shown.tappable = TAPPABLE.findall(outside_code)
    return shown


def check_keyboard(rows: list[list[Json]]) -> None:
    for button in (button for row in rows for button in row):
        require(button.get("text"), "can't parse inline keyboard button: no text")
        if "url" not in button:
            require(1 <= len(button.get("callback_data", "").encode()) <= 64, "BUTTON_DATA_INVALID")


def check_menu(commands: list[Json], language: str) -> None:
    require(re.fullmatch("([a-z]{2})?", language), "invalid language code specified")
    require(len(commands) <= 100, "BOT_COMMANDS_TOO_MUCH")
    for command in commands:
        require(re.fullmatch("[a-z0-9_]{1,32}", command["command"]), "BOT_COMMAND_INVALID")
        require(1 <= len(command["description"]) <= 256, "BOT_COMMAND_DESCRIPTION_INVALID")


class FloodControl:
    """The three rates. Edits count too, which the real server may not demand."""

    CHAT_BURST = 5  # Telegram tolerates bursts in a chat and does not say how long; this is a guess

    def __init__(self, clock: FakeClock, per_second: int | None) -> None:
        """Without `per_second`, nothing is limited."""
        self.busiest_second = 0
        self._clock = clock
        self._overall: deque[float] = deque(maxlen=per_second)
        self._groups: dict[int, deque[float]] = defaultdict(lambda: deque(maxlen=20))
        self._chat_busy_until: dict[int, float] = defaultdict(float)
        self._barred_until: dict[int, float] = {}

    def bar(self, chat: int, seconds: float) -> None:
        """A long wait in one chat, as after rapid edits. It says nothing of the other chats."""
        self._barred_until[chat] = self._clock.now() + seconds

    def admit(self, chat: int) -> None:
        if (wait := self._barred_until.get(chat, 0) - self._clock.now()) > 0:
            raise too_many_requests(math.ceil(wait))
        if self._overall.maxlen is None:
            return
        now = self._clock.now()
        windows = [(self._overall, 1)] + ([(self._groups[chat], 60)] if chat < 0 else [])
        waits = [sent[0] + seconds - now for sent, seconds in windows if len(sent) == sent.maxlen]
        wait = max([*waits, self._chat_busy_until[chat] - now - (self.CHAT_BURST - 1)])
        if wait > 0:
            raise too_many_requests(math.ceil(wait))
        self._chat_busy_until[chat] = max(now, self._chat_busy_until[chat]) + 1
        for sent, _ in windows:
            sent.append(now)
        self.busiest_second = max(self.busiest_second, sum(at > now - 1 for at in self._overall))


def too_many_requests(seconds: int) -> ApiError:
    return ApiError(429, f"Too Many Requests: retry after {seconds}", retry_after=seconds)
