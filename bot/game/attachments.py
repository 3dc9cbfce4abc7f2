"""The files that a reply can carry."""

import json

from bot.corpus.records import records
from bot.game.messages import Attachment
from bot.game.worker import MakeFile
from bot.printing import json_line
from bot.store import Database, Session, personal


async def make(request: MakeFile) -> bytes | None:
    """Runs in the worker, since an export fits the label model and would hold up every player."""
    async with Database.open(request.database, create=False) as store, store.snapshot() as db:
        return await _contents(db, request.file, request.limit)


async def _contents(db: Session, file: Attachment, limit: int) -> bytes | None:
    if file.player:
        data = json.dumps(await personal.everything(db, file.player), ensure_ascii=False, indent=1).encode()
        return data if len(data) <= limit else None
    corpus = bytearray()
    async for record in records(db):
        corpus += f"{json_line(record)}\n".encode()
        if len(corpus) > limit:
            return None
    return bytes(corpus)
