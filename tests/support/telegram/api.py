"""The Bot API's methods, over chats kept in memory."""

import asyncio
import itertools
import json
import re
from collections import defaultdict
from dataclasses import dataclass, field

from tests.support.telegram.clock import FakeClock
from tests.support.telegram.rules import (
    ApiError,
    FloodControl,
    Json,
    Shown,
    check_keyboard,
    check_menu,
    parse,
    require,
    utf16_length,
)
from tests.support.telegram.updates import UpdateQueue

BOT = {"id": 4242, "is_bot": True, "first_name": "Watsonson", "username": "watsonson_test_bot"}
ANSWER_WITHIN = 15  # seconds; the real deadline is not published
Form = dict[str, str]


@dataclass
class Posted:
    """A message of the bot's, as it stands now."""

    id: int
    chat: int
    shown: Shown
    keyboard: list[list[Json]]
    changed_at: float
    file: str | None = None
    topic: int | None = None

    @property
    def text(self) -> str:
        return self.shown.text

    @property
    def buttons(self) -> list[Json]:
        return [button for row in self.keyboard for button in row]

    def as_json(self) -> Json:
        body = {
            "message_id": self.id,
            "date": int(self.changed_at),
            "chat": chat_json(self.chat),
            "from": BOT,
        } | topic_json(self.topic)
        if self.file is None:
            return body | {"text": self.text}
        return body | {
            "photo": [{"file_id": self.file, "file_unique_id": self.file, "width": 1, "height": 1}]
        }


@dataclass
class Press:
    made_at: float
    data: str
    delivered: bool = False
    answered: bool = False  # a late answer counts: the bot did what it could
    toast: str = ""


@dataclass
class Chat:
    posted: dict[int, Posted] = field(default_factory=dict)
    message_ids: "itertools.count[int]" = field(default_factory=lambda: itertools.count(1))
    blocked: bool = False
    bot_posted_last: bool = False
    topics: set[int] = field(default_factory=set)  # of a forum
    changed: asyncio.Event = field(default_factory=asyncio.Event)  # set by every post and edit


def chat_json(chat: int) -> Json:
    return (
        {"id": chat, "type": "private"} if chat > 0 else {"id": chat, "type": "supergroup", "title": "Yard"}
    )


def topic_json(topic: int | None) -> Json:
    return {"message_thread_id": topic, "is_topic_message": True} if topic else {}


class BotApi:
    """Each public coroutine is the method of the same name."""

    def __init__(self, clock: FakeClock, per_second: int | None) -> None:
        self.clock = clock
        self.updates = UpdateQueue(clock, self._note_delivery)
        self.chats: dict[int, Chat] = defaultdict(Chat)
        self.presses: dict[str, Press] = {}
        self.menus: dict[str, dict[str, str]] = {}
        self.group_menus: dict[str, dict[str, str]] = {}  # where there is none, a group sees `menus`
        self.files: dict[str, bytes] = {}
        self.flood = FloodControl(clock, per_second)

    async def getMe(self, form: Form) -> Json:
        return BOT

    async def getUpdates(self, form: Form) -> list[Json]:
        self._note_allowed(form)
        offset, limit = int(form.get("offset", 0)), int(form.get("limit", 100))
        return await self.updates.poll(offset, limit, float(form.get("timeout", 0)))

    async def setWebhook(self, form: Form) -> bool:
        secret = form.get("secret_token")
        require(secret is None or re.fullmatch(r"[\w-]{1,256}", secret, re.ASCII), "bad secret token")
        self._note_allowed(form)
        if form.get("drop_pending_updates") == "true":
            self.updates.drop()
        self.updates.set_webhook(form.get("url", ""), secret)
        return True

    async def deleteWebhook(self, form: Form) -> bool:
        return await self.setWebhook(form)

    async def setMyCommands(self, form: Form) -> bool:
        commands, language = json.loads(form["commands"]), form.get("language_code", "")
        check_menu(commands, language)
        scope = json.loads(form.get("scope", "{}")).get("type", "default")
        menus = {"default": self.menus, "all_group_chats": self.group_menus}[scope]
        menus[language] = {command["command"]: command["description"] for command in commands}
        return True

    async def sendMessage(self, form: Form) -> Json:
        return self._post(form, _text(form))

    async def sendPhoto(self, form: Form) -> Json:
        return self._post_file(form, "photo")

    async def sendDocument(self, form: Form) -> Json:
        return self._post_file(form, "document")

    async def sendChatAction(self, form: Form) -> bool:
        self._admit(form)
        return True

    async def editMessageText(self, form: Form) -> Json:
        return self._edit(form, _text(form))

    async def editMessageReplyMarkup(self, form: Form) -> Json:
        return self._edit(form, None)

    async def answerCallbackQuery(self, form: Form) -> bool:
        toast = form.get("text", "")
        require(utf16_length(toast) <= 200, "MESSAGE_TOO_LONG")
        too_old = "query is too old and response timeout expired or query ID is invalid"
        require(form["callback_query_id"] in self.presses, too_old)
        press = self.presses[form["callback_query_id"]]
        in_time = not press.answered and self.clock.now() - press.made_at <= ANSWER_WITHIN
        press.answered = True
        require(in_time, too_old)
        press.toast = toast
        return True

    def _post_file(self, form: Form, kind: str) -> Json:
        require(form.get(kind) in self.files, "wrong file identifier/HTTP URL specified")
        caption = parse(form.get("caption", ""), form.get("parse_mode"))
        require(utf16_length(caption.text) <= 1024, "message caption is too long")
        return self._post(form, caption, form[kind])

    def _post(self, form: Form, shown: Shown, file: str | None = None) -> Json:
        keyboard, chat = _keyboard(form), self._admit(form)
        posted = Posted(next(chat.message_ids), int(form["chat_id"]), shown, keyboard, self.clock.now(), file)
        posted.topic = int(form.get("message_thread_id", 0)) or None
        require(posted.topic in (None, *chat.topics), "message thread not found")
        chat.posted[posted.id] = posted
        chat.bot_posted_last = True
        chat.changed.set()
        return posted.as_json()

    def _edit(self, form: Form, shown: Shown | None) -> Json:
        keyboard, chat = _keyboard(form), self._admit(form)
        require(int(form["message_id"]) in chat.posted, "message to edit not found")
        posted = chat.posted[int(form["message_id"])]
        require(shown is None or posted.file is None, "there is no text in the message to edit")
        edited = (shown or posted.shown, keyboard)
        require(edited != (posted.shown, posted.keyboard), "message is not modified: content is the same")
        posted.shown, posted.keyboard = edited
        posted.changed_at = self.clock.now()
        chat.changed.set()
        return posted.as_json()

    def _admit(self, form: Form) -> Chat:
        chat = int(form["chat_id"])
        require(chat in self.chats, "chat not found")
        if self.chats[chat].blocked:
            raise ApiError(403, "Forbidden: bot was blocked by the user")
        self.flood.admit(chat)
        return self.chats[chat]

    def _note_allowed(self, form: Form) -> None:
        if "allowed_updates" in form:  # omitting it keeps the previous setting
            self.updates.allowed = json.loads(form["allowed_updates"])

    def _note_delivery(self, update: Json) -> None:
        if "callback_query" in update:
            self.presses[update["callback_query"]["id"]].delivered = True


def _text(form: Form) -> Shown:
    shown = parse(form.get("text", ""), form.get("parse_mode"))
    require(shown.text.strip(), "message text is empty")
    require(utf16_length(shown.text) <= 4096, "message is too long")
    return shown


def _keyboard(form: Form) -> list[list[Json]]:
    rows: list[list[Json]] = json.loads(form.get("reply_markup", "{}")).get("inline_keyboard", [])
    check_keyboard(rows)
    return rows
