"""The live screen. As in a chat, the latest message is redrawn in place and the earlier ones scroll up."""

import asyncio
from collections.abc import Awaitable

from prompt_toolkit import PromptSession, print_formatted_text
from prompt_toolkit.completion import WordCompleter
from prompt_toolkit.filters import Condition
from prompt_toolkit.formatted_text import FormattedText, StyleAndTextTuples
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.shortcuts import CompleteStyle

from bot.frontends.seat import Seat, buttons
from bot.frontends.terminal import card
from bot.frontends.terminal.lines import QUIT
from bot.game import Button, Reply
from bot.printing import printable

PROMPT = "Holmer › "
IMPATIENT_SECONDS = 0.2


async def play_on_screen(seat: Seat) -> None:
    await _Screen(seat).run()


class _Screen:
    def __init__(self, seat: Seat) -> None:
        self._seat = seat
        self._session: PromptSession[str | Button] = PromptSession(
            self._prompt,
            bottom_toolbar=self._status,
            style=card.THEME,
            erase_when_done=True,
            completer=WordCompleter(lambda: [*seat.commands(), QUIT[0]], sentence=True),
            complete_style=CompleteStyle.READLINE_LIKE,
        )

    async def run(self) -> None:
        self._show(await self._seat.sit())
        while (move := await self._next_move()) is not None:
            asked = self._seat.card
            if isinstance(move, str):
                move = self._seat.button(move) or move
            if isinstance(move, Button):
                replies = await self._patiently(self._seat.press(move))
                if not replies[0].replaces and replies[0].parts:
                    self._keep(asked, move.label)
            else:
                self._keep(asked, move)
                replies = await self._patiently(self._seat.write(move))
            self._show(replies)
        self._print(
            [*card.message(self._seat.card, self._columns), ("", f"\n{self._seat.line('goodbye')}\n")]
        )

    async def _next_move(self) -> str | Button | None:
        try:
            move = await self._session.prompt_async(default=self._seat.card.draft, key_bindings=self._keys())
        except (EOFError, KeyboardInterrupt):
            return None
        return None if isinstance(move, str) and move.strip() in QUIT else move

    def _keys(self) -> KeyBindings:
        """One key a button, as long as nothing is typed."""
        bindings = KeyBindings()
        if not self._seat.card.expects_text:
            untouched = Condition(lambda: not self._session.default_buffer.text)
            for button in buttons(self._seat.card):

                def press(event: KeyPressEvent, button: Button = button) -> None:
                    event.app.exit(result=button)

                bindings.add(button.key, filter=untouched)(press)
        return bindings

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
        reply = self._seat.card
        return [*card.message(reply, self._columns), *card.keys(reply, self._columns), ("", f"\n{PROMPT}")]

    def _status(self) -> str:
        reply = self._seat.card
        hint = self._seat.line("terminal-line" if reply.expects_text else "terminal-keys")
        return f" {reply.face} {reply.status}  │  {hint}"

    def _show(self, replies: list[Reply]) -> None:
        for reply in replies:
            if reply.parts and reply is not self._seat.card:
                self._print(card.message(reply, self._columns))

    def _keep(self, asked: Reply, answer: str) -> None:
        said = [("", f"\n{PROMPT}"), ("class:typed", printable(answer)), ("", "\n")]
        self._print([*card.message(asked, self._columns), *said])

    def _print(self, fragments: StyleAndTextTuples) -> None:
        print_formatted_text(FormattedText(fragments), end="", style=card.THEME, output=self._session.output)

    @property
    def _columns(self) -> int:
        return self._session.output.get_size().columns
