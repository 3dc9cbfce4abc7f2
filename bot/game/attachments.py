"""The files that a reply can carry."""

import json

from bot.corpus.records import records
from bot.game.messages import Attachment
from bot.printing import json_line
from bot.store import Session, personal


async def contents(db: Session, file: Attachment, limit: int) -> bytes | None:
    if file.player:
        data = json.dumps(await personal.everything(db, file.player), ensure_ascii=False, indent=1).encode()
        return data if len(data) <= limit else None
    corpus = bytearray()
    async for record in records(db):
        corpus += f"{json_line(record)}\n".encode()
        if len(corpus) > limit:
            return None
    return bytes(corpus)
