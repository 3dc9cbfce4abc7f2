"""The floor: a python-telegram-bot program that repeats the game's recorded API calls, and stores nothing.

    python -m benchmarks.speed.bare_bot URL CALLS

CALLS is a JSON file with each chat's calls in order. A move gets those up to the next one with buttons.
"""

import asyncio
import json
import os
import sys
from collections.abc import Iterator
from pathlib import Path

from telegram import Bot, InlineKeyboardButton, InlineKeyboardMarkup, LinkPreviewOptions, Update
from telegram.ext import Application, Defaults, TypeHandler

from bot.frontends.telegram.settings import TOKEN_VARIABLE

AT_ONCE = 2  # updates; the fastest setting on loopback, since the library's pool slows down with its size

Calls = Iterator[tuple[str, dict[str, str]]]


async def repeat(bot: Bot, chat: int, calls: Calls) -> None:
    for method, form in calls:
        rows = json.loads(form.get("reply_markup", "{}")).get("inline_keyboard", [])
        buttons = [[InlineKeyboardButton(**button) for button in row] for row in rows]
        keyboard = InlineKeyboardMarkup(buttons) if buttons else None
        if method == "sendPhoto":
            await bot.send_photo(chat, form["photo"], disable_notification=True)
        elif method == "sendMessage":
            await bot.send_message(chat, form["text"], reply_markup=keyboard)
        else:
            await bot.edit_message_text(form["text"], chat, int(form["message_id"]), reply_markup=keyboard)
        if keyboard:
            return


def main(url: str, file: str) -> None:
    chats = {int(chat): iter(calls) for chat, calls in json.loads(Path(file).read_bytes()).items()}

    async def on_update(update: Update, context: object) -> None:
        assert update.effective_chat
        chat, press = update.effective_chat.id, update.callback_query
        await asyncio.gather(
            *([press.answer("+1")] if press else []), repeat(update.get_bot(), chat, chats[chat])
        )

    application = (
        Application.builder()
        .token(os.environ[TOKEN_VARIABLE])
        .base_url(f"{url}/bot")
        .defaults(Defaults("HTML", link_preview_options=LinkPreviewOptions(is_disabled=True)))
        .concurrent_updates(AT_ONCE)
        .build()
    )
    application.add_handler(TypeHandler(Update, on_update))
    application.run_polling()


if __name__ == "__main__":
    main(*sys.argv[1:3])
