"""The live screen. As in a chat, the latest message is redrawn in place and the earlier ones scroll up."""

import asyncio
import math
import re
import time
from collections.abc import Awaitable
from typing import NamedTuple

from prompt_toolkit import PromptSession, print_formatted_text
from prompt_toolkit.buffer import Buffer
from prompt_toolkit.completion import WordCompleter
from prompt_toolkit.filters import Condition
from prompt_toolkit.formatted_text import FormattedText, StyleAndTextTuples
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.keys import Keys
from prompt_toolkit.shortcuts import CompleteStyle

from bot.frontends.seat import Seat, buttons
from bot.frontends.terminal import card, downloads
from bot.frontends.terminal.piped import QUIT
from bot.game import Button, EventKind, Reply

PROMPT = "Holmer › "
ROWS_BELOW_A_CARD = 3  # a gap, the prompt and the status
IMPATIENT_SECONDS = 0.2
TYPING_SECONDS = 2.0  # the longest pause, once the next card shows, between two keys of one word
_OPENERS = "\"'„“‚‘«»("


class _NumberMeant(NamedTuple):
    """The last digits were no answers, but the number with which a story begins."""

    rest: str


def _continues_a_number(typed: str) -> bool:
    """Anything does ("1st", "2-year-old", "3D", "1/2"), but a /command or a word with a capital."""
    first, second = typed[:1], typed[1:2]
    if first == "/":
        return second.isdigit()
    if first.isupper():
        return bool(second) and not second.islower()
    return bool(first) and not first.isdigit()


def _cannot_begin_a_story(typed: str, endings: str) -> bool:
    """It needs a number before it, however long ago that was typed: " boys", ". May", "st prize"."""
    first_word = re.match(r"\w*", typed.casefold())
    assert first_word
    if not first_word[0]:
        return _continues_a_number(typed) and typed[0] not in _OPENERS
    is_whole = len(first_word[0]) < len(typed)
    return is_whole and any(re.fullmatch(ending.strip(), first_word[0]) for ending in endings.split(","))


async def play_on_screen(seat: Seat, opening: list[Reply]) -> None:
    await _Screen(seat).run(opening)


class _Screen:
    def __init__(self, seat: Seat) -> None:
        self._seat = seat
        self._digits: list[Button] = []  # the latest pressed by a digit's key, each soon after the last
        self._paused = False  # after the last of them
        self._waiting_since = math.inf  # for the first key on this card
        self._typed = ""
        self._above = 0  # lines of this turn's other messages that are in sight above the card
        self._leaving = False
        self._scrolled: tuple[Reply, int] | None = None  # a tall card, and how many lines of it are printed
        self._session: PromptSession[str | Button | _NumberMeant] = PromptSession(
            self._prompt,
            bottom_toolbar=self._status,
            style=card.THEME,
            erase_when_done=True,
            completer=WordCompleter(lambda: [*seat.commands(), QUIT[0]], sentence=True),
            complete_style=CompleteStyle.READLINE_LIKE,
        )
        self._session.default_buffer.on_text_insert += self._watch

    async def run(self, opening: list[Reply]) -> None:
        await self._show(opening)
        while (move := await self._next_move()) is not None:
            asked = self._seat.card
            if isinstance(move, _NumberMeant):
                await self._take_back(move.rest)
                continue
            if isinstance(move, str):
                self._digits = []
                move = self._seat.button(move) or move
            if isinstance(move, Button):
                replies = await self._patiently(self._seat.press(move))
                if not replies[0].replaces and replies[0].parts:
                    self._keep(asked, move.label)
            else:
                self._keep(asked, move)
                replies = await self._patiently(self._seat.write(move))
            await self._show(replies)
        self._print([*self._unprinted(self._seat.card), [], [("", self._seat.line("goodbye"))]])

    async def _next_move(self) -> str | Button | _NumberMeant | None:
        await self._scroll()
        if self._leaving:
            return None
        start, self._typed = self._typed or self._seat.card.draft, ""
        self._waiting_since = time.monotonic()
        try:
            move = await self._session.prompt_async(default=start, key_bindings=self._keys())
        except (EOFError, KeyboardInterrupt):
            return None
        return None if isinstance(move, str) and move.strip() in QUIT else move

    def _keys(self) -> KeyBindings:
        """One key a button, as long as nothing is typed."""
        bindings = KeyBindings()
        untouched = Condition(lambda: not self._session.default_buffer.text)
        bindings.add("enter", filter=untouched)(lambda _: None)  # habit adds it to a key that needs none
        if not self._seat.card.expects_text:
            for button in buttons(self._seat.card):

                def press(event: KeyPressEvent, button: Button = button) -> None:
                    self._digits = [*self._recent_digits(), button] if button.key.isdigit() else []
                    event.app.exit(result=button)

                bindings.add(button.key, filter=untouched)(press)
        return bindings

    def _recent_digits(self) -> list[Button]:
        return self._digits if time.monotonic() - self._waiting_since < TYPING_SECONDS else []

    def _watch(self, line: Buffer) -> None:
        """Votes are instant, so "3 boys" has cast one by the time of its space."""
        if self._waiting_since < math.inf:  # the first thing typed since the key
            self._paused, self._waiting_since = not self._recent_digits(), math.inf
        if not self._digits:
            return
        rest = line.text.lstrip("0123456789")
        if self._paused:  # a vote, and then a story without its capital, is the likelier
            if _cannot_begin_a_story(rest, self._seat.line("heard-number-ending")):
                self._session.app.exit(result=_NumberMeant(line.text))
        elif _continues_a_number(rest):
            self._session.app.exit(result=_NumberMeant(line.text))
        elif len(rest) > 1:
            self._digits = []

    async def _take_back(self, rest: str) -> None:
        digits, self._digits = self._digits, []
        for button in reversed(digits):
            await self._seat.move(EventKind.SLIP, button.data)
        self._typed = "".join(button.key for button in digits) + rest

    async def _patiently(self, turn: Awaitable[list[Reply]]) -> list[Reply]:
        """Says that Watsonson is thinking, if the turn takes long enough to notice."""
        output = self._session.output

        def show(text: str) -> None:
            output.write_raw("\r")
            output.erase_end_of_line()
            output.write(text)
            output.flush()

        notice = asyncio.get_running_loop().call_later(IMPATIENT_SECONDS, show, self._seat.line("thinking"))
        try:
            return await turn
        finally:
            notice.cancel()
            show("")

    def _prompt(self) -> StyleAndTextTuples:
        return [
            *card.joined([*self._card()[self._printed(self._seat.card) :][-self._room :], []]),
            ("", PROMPT),
        ]

    def _card(self, *, portrait: bool = True) -> list[card.Line]:
        """With the portrait, unless it would then be too tall."""
        reply, columns = self._seat.card, self._columns
        lines = card.message(reply, columns, portrait=portrait) + card.keys(reply, columns, portrait=portrait)
        return self._card(portrait=False) if portrait and len(lines) + self._above > self._room else lines

    async def _scroll(self) -> None:
        """A prompt cannot scroll, so a tall card's top is printed and read first."""
        reply, top = self._seat.card, self._card()[: -self._room]
        if top and not (self._scrolled and self._scrolled[0] is reply):
            whole = card.message(reply, self._columns)
            top = whole[: max(len(top), min(len(whole), self._room))]
            self._scrolled = reply, len(top)
            await self._page(top, 0)
            await self._pause()

    def _unprinted(self, reply: Reply) -> list[card.Line]:
        return card.message(reply, self._columns)[self._printed(reply) :]

    def _printed(self, reply: Reply) -> int:
        return self._scrolled[1] if self._scrolled and self._scrolled[0] is reply else 0

    def _status(self) -> str:
        reply = self._seat.card
        hint = "terminal-keys" if reply.buttons and not reply.expects_text else "terminal-line"
        return card.status(reply, self._seat.line(hint), self._columns)

    async def _show(self, replies: list[Reply]) -> None:
        """It waits for a key before anything that would push unread lines off the top."""
        unread = 0
        for reply in replies:
            if reply.parts and reply is not self._seat.card:
                unread = await self._page(card.message(reply, self._columns), unread)
            if saved := await downloads.save(self._seat, reply):
                self._print([[("", f"   {saved}")]])
        if unread and unread + len(self._card(portrait=False)) > self._room:
            await self._pause()
            unread = 0
        self._above = unread

    async def _page(self, lines: list[card.Line], unread: int) -> int:
        """Returns how many lines are on the screen since the last key."""
        for start in range(0, len(lines), self._room):
            page = lines[start : start + self._room]
            if unread and unread + len(page) > self._room:
                await self._pause()
                unread = 0
            self._print(page)
            unread += len(page)
        return unread

    async def _pause(self) -> None:
        """Any key goes on. One that begins a story or a command stays on the line."""
        bindings = KeyBindings()

        @bindings.add("enter")
        @bindings.add(Keys.Any)
        def go_on(event: KeyPressEvent) -> None:
            if event.data.isalpha() or event.data == "/":
                self._typed += event.data
            event.app.exit(result="")

        if not (self._typed or self._leaving):
            hint = FormattedText([("class:note", f"   {self._seat.line('terminal-more')}")])
            try:
                await PromptSession[str](
                    hint, key_bindings=bindings, style=card.THEME, erase_when_done=True
                ).prompt_async()
            except (EOFError, KeyboardInterrupt):
                self._leaving = True

    def _keep(self, asked: Reply, answer: str) -> None:
        self._print([*self._unprinted(asked), *card.echo(PROMPT, answer, self._columns)])

    def _print(self, lines: list[card.Line]) -> None:
        text = FormattedText(card.joined(lines))
        print_formatted_text(text, end="", style=card.THEME, output=self._session.output)

    @property
    def _room(self) -> int:
        return max(self._session.output.get_size().rows - ROWS_BELOW_A_CARD, 1)

    @property
    def _columns(self) -> int:
        return self._session.output.get_size().columns
