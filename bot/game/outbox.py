"""Replies that are committed, and wait for their front end to send them."""

from dataclasses import replace

from pydantic import TypeAdapter

from bot.game.messages import Reply
from bot.store import Session, mailbox

_REPLY = TypeAdapter(Reply)


async def post(db: Session, frontend: str, player: str | None, reply: Reply) -> Reply:
    """Returns it with its id."""
    stored = _REPLY.dump_json(reply).decode()
    return replace(reply, id=await mailbox.post(db, frontend, reply.chat, player, stored))


async def unsent(db: Session, frontend: str) -> list[Reply]:
    return [replace(_REPLY.validate_json(reply), id=one) for one, reply in await mailbox.unsent(db, frontend)]
