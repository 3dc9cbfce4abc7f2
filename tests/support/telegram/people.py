"""The other side of the fake: what a person can do in a Telegram app."""

import asyncio
import itertools
import re
from collections.abc import Callable
from typing import TypeVar

from tests.support.telegram.api import BOT, BotApi, Posted, Press, chat_json, topic_json
from tests.support.telegram.rules import Json, utf16_length

COMMAND = re.compile(r"(?<!\S)/\w{1,64}(@\w+)?", re.ASCII)
ANONYMOUS_ADMIN = {"id": 1087968824, "is_bot": True, "first_name": "Group", "username": "GroupAnonymousBot"}
T = TypeVar("T")
_press_ids = itertools.count(10**17)


async def until(condition: Callable[[], T | None], timeout: float = 300, every: float = 0.01) -> T:
    async with asyncio.timeout(timeout):
        while not (result := condition()):
            await asyncio.sleep(every)
    return result


class Person:
    def __init__(
        self, api: BotApi, id: int, name: str = "Irena", language: str | None = "cs", group: int | None = None
    ) -> None:
        self.api, self.chat_id = api, group or id
        self.chat = api.chats[self.chat_id]
        self.user = {"id": id, "is_bot": False, "first_name": name}
        if language:
            self.user["language_code"] = language
        self.anonymous = False  # an administrator who writes in the group's name, and presses in their own
        self._topic: int | None = None

    def enter_topic(self, topic: int) -> None:
        self.chat.topics.add(topic)
        self._topic = topic

    @property
    def sees(self) -> list[Posted]:
        return list(self.chat.posted.values())

    def say(self, text: str, reply_to: Posted | None = None) -> Json:
        """Sends a text. In a group, privacy mode decides whether the bot gets it."""
        message = self._message(**_text_fields(text))
        if reply_to:
            message["reply_to_message"] = reply_to.as_json()
        command, to_bot = COMMAND.match(text), f"@{BOT['username']}"
        addressed = command and (command[1] == to_bot if command[1] else self.chat.bot_posted_last)
        if self.chat_id > 0 or reply_to or addressed:
            self.api.updates.add("message", message)
        return message

    def edit(self, message: Json, text: str) -> None:
        edited = message | _text_fields(text) | {"edit_date": int(self.api.clock.now())}
        self.api.updates.add("edited_message", edited)

    def react(self, message: Json) -> None:
        """A first reaction comes as an edit that changes nothing."""
        self.edit(message, message["text"])

    def forward(self, text: str) -> None:
        origin = {"type": "hidden_user", "sender_user_name": "Mycroft", "date": 1}
        self.api.updates.add("message", self._message(**_text_fields(text), forward_origin=origin))

    def send_sticker(self) -> None:
        sticker = {"file_id": "s", "file_unique_id": "s", "type": "regular", "width": 512, "height": 512}
        sticker |= {"is_animated": False, "is_video": False}
        self.api.updates.add("message", self._message(sticker=sticker))

    def press(self, message: Posted, data: str, accessible: bool = True) -> Press:
        """Any data on any message, any number of times: clients send double, stale and foreign presses."""
        name = str(next(_press_ids))
        press = self.api.presses[name] = Press(self.api.clock.now(), data)
        gone = {"message_id": message.id, "date": 0, "chat": chat_json(message.chat)}
        query = {"id": name, "from": self.user, "chat_instance": str(self.chat_id), "data": data}
        self.api.updates.add("callback_query", query | {"message": message.as_json() if accessible else gone})
        return press

    def block(self, blocked: bool = True) -> None:
        self.chat.blocked = blocked
        member, kicked = {"user": BOT, "status": "member"}, {"user": BOT, "status": "kicked", "until_date": 0}
        old, new = (member, kicked) if blocked else (kicked, member)
        self.api.updates.add(
            "my_chat_member", self._envelope() | {"old_chat_member": old, "new_chat_member": new}
        )

    def _envelope(self) -> Json:
        return {"date": int(self.api.clock.now()), "chat": chat_json(self.chat_id), "from": self.user}

    def _message(self, **content: object) -> Json:
        message = self._envelope() | topic_json(self._topic) | content
        if self.anonymous:
            message |= {"from": ANONYMOUS_ADMIN, "sender_chat": message["chat"]}
        return message | {"message_id": next(self.chat.message_ids)}


def _text_fields(text: str) -> Json:
    entities = [
        {"type": "bot_command", "offset": utf16_length(text[: found.start()]), "length": len(found[0])}
        for found in COMMAND.finditer(text)
    ]
    return {"text": text, "entities": entities}
