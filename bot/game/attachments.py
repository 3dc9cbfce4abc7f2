"""The files that a reply can carry."""

import json
from dataclasses import dataclass
from pathlib import Path

from bot.corpus.records import Selection, records
from bot.game.messages import Attachment
from bot.labels import StoppingRule
from bot.models.jobs import Chore
from bot.players import personal
from bot.printing import json_line
from bot.store import Database, Session


@dataclass(frozen=True)
class MakeFile(Chore):
    """An export fits the label model, and would hold up every player."""

    database: Path
    file: Attachment
    limit: int
    rule: StoppingRule

    async def run(self) -> bytes | None:
        async with Database.open(self.database, create=False) as store, store.snapshot() as db:
            return await _contents(db, self.file, self.limit, self.rule)


async def _contents(db: Session, file: Attachment, limit: int, rule: StoppingRule) -> bytes | None:
    if file.player:
        data = json.dumps(await personal.everything(db, file.player), ensure_ascii=False, indent=1).encode()
        return data if len(data) <= limit else None
    corpus = bytearray()
    async for record in records(db, Selection(rule=rule)):
        corpus += f"{json_line(record)}\n".encode()
        if len(corpus) > limit:
            return None
    return bytes(corpus)
