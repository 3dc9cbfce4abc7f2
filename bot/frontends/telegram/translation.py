"""Telegram's updates as the game's events."""

import re
from collections.abc import Collection
from functools import partial

from telegram import Chat, Message, MessageEntity, Update, User
from telegram.ext import filters

from bot.frontends.telegram.addresses import Address
from bot.game import Event, EventKind

FRONTEND = "telegram"
ALLOWED_UPDATES = (Update.MESSAGE, Update.EDITED_MESSAGE, Update.CALLBACK_QUERY, Update.MY_CHAT_MEMBER)
DEEP_LINK_PAYLOAD = re.compile(r"[A-Za-z0-9_-]{1,64}")


def to_event(update: Update, me: User, operators: Collection[int] = ()) -> Event | None:
    """None for an update that is no move of a player's."""
    user, chat, message = update.effective_user, update.effective_chat, update.effective_message
    if user is None:
        return None
    topic = message.message_thread_id if message and message.is_topic_message else None
    event = partial(
        Event,
        frontend=FRONTEND,
        chat=Address(str(chat.id if chat else user.id), topic).name,
        player=str(user.id),
        language=user.language_code.partition("-")[0].lower() if user.language_code else None,
        group=chat is not None and chat.type != Chat.PRIVATE,
        operator=user.id in operators,
    )
    # Update ids restart at random after a quiet week and with a new token, so alone they may repeat.
    if press := update.callback_query:
        return event(
            id=f"{update.update_id}-{press.id}",
            kind=EventKind.BUTTON,
            data=press.data or "",
            message=str(press.message.message_id) if press.message else None,
            press=press.id,
        )
    if message is None or filters.StatusUpdate.ALL.check_update(update):
        return None  # a notice, such as a pin
    move = _read(message, me, edited=update.edited_message is not None)
    if move is None:
        return None
    if message.sender_chat:
        # Written in a group's or a channel's name. Telegram gives all such writers one and the same user.
        if move[0] is not EventKind.COMMAND:
            return None
        event = partial(event, player=str(message.sender_chat.id), operator=False)
    sent_at = int((message.edit_date or message.date).timestamp())
    return event(
        id=f"{update.update_id}-{sent_at}", kind=move[0], data=move[1], message=str(message.message_id)
    )


def _read(message: Message, me: User, edited: bool) -> tuple[EventKind, str] | None:
    if message.forward_origin:  # somebody else's words, even if they look like a command
        return (EventKind.FORWARD, "") if message.chat.type == Chat.PRIVATE and not edited else None
    first = message.entities[0] if message.entities else None
    if message.text and first and first.type == MessageEntity.BOT_COMMAND and first.offset == 0:
        word = message.parse_entity(first)
        name, _, addressee = word[1:].lower().partition("@")
        argument = message.text.removeprefix(word).strip()
        if edited:  # it is not run, but it may hold a story, or have replaced one
            return (
                (EventKind.EDIT, f"/{name} {argument}".strip()) if message.chat.type == Chat.PRIVATE else None
            )
        if addressee not in ("", (me.username or "").lower()):
            return None
        if name == "start" and not DEEP_LINK_PAYLOAD.fullmatch(argument):
            argument = ""
        return EventKind.COMMAND, f"{name} {argument}".strip()
    if message.chat.type != Chat.PRIVATE:
        # As an administrator, or with privacy mode off, a bot hears all the talk. That is nobody's story.
        answered = message.reply_to_message
        if answered is None or answered.from_user != me:
            return None
    if message.text is None:
        return None if edited else (EventKind.OTHER, "")
    return EventKind.EDIT if edited else EventKind.TEXT, message.text
