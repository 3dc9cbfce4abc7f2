"""A judge's answers to many stored pairs. Each is saved as it comes, so that a stopped run resumes."""

import asyncio
import json
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple, Protocol

from bot.models.chat import permissions
from bot.models.jobs import JudgeSentences, UnusableAnswerError
from bot.models.judges import Chances
from bot.models.runner import Runner
from bot.store import Database, Session

MOST_UNUSABLE = 10  # answers in a row; after that the fault is the model's, and not the pairs'


class StoredPair(Protocol):
    @property
    def id(self) -> str: ...
    @property
    def premise(self) -> str: ...
    @property
    def hypothesis(self) -> str: ...


class Predicted(NamedTuple):
    judge: str
    chances: dict[str, Chances]  # by the pair's id; one that the judge refused has none
    withheld: list[str]  # the pairs that may not be sent to it


async def predict(
    store: Database,
    runner: Runner,
    language: str,
    pairs: Sequence[StoredPair],
    advance: Callable[[int], None],
) -> Predicted:
    """Raises `WorkerError`. A pair is asked alone, or the others of its story could give its label away."""
    judge = (await runner.run(JudgeSentences(language, "", ()))).judge
    chat = runner.models.chat if runner.models.judge_is_remote else None
    found, unusable = Predicted(judge, await store.run(partial(_saved, judge, pairs)), []), 0
    advance(len(found.chances))

    async def work(waiting: Iterator[StoredPair]) -> None:
        nonlocal unusable
        for pair in waiting:
            # Just before it goes, since its author may change their mind during a long run.
            if chat and not await store.run(partial(permissions.allows_pair, chat.host, pair.id)):
                found.withheld.append(pair.id)
            else:
                try:
                    said = await runner.run(JudgeSentences(language, pair.premise, (pair.hypothesis,)))
                except UnusableAnswerError:
                    if (unusable := unusable + 1) == MOST_UNUSABLE:
                        raise
                else:
                    found.chances[pair.id], unusable = said.chances[0], 0
                    await store.run(partial(_save, judge, pair.id, said.chances[0]), durable=False)
            advance(1)

    # By story, since a judge may remember the last that it read.
    waiting = iter(sorted((one for one in pairs if one.id not in found.chances), key=lambda one: one.premise))

    async def work_or_stop() -> None:
        try:
            await work(waiting)
        finally:
            deque(waiting, 0)  # after a fault no call starts, but those under way are paid for, and are saved

    tasks = [work_or_stop() for _ in range(chat.parallel if chat else 2)]  # one saves while another is judged
    for error in await asyncio.gather(*tasks, return_exceptions=True):
        if error:
            raise error
    return found


async def _saved(judge: str, pairs: Sequence[StoredPair], db: Session) -> dict[str, Chances]:
    rows = await db.rows(
        """SELECT key, chances FROM items CROSS JOIN predictions ON item = id
        WHERE key IN (SELECT value FROM json_each(?)) AND judge = ?""",
        *(json.dumps([one.id for one in pairs]), judge),
    )
    return {key: json.loads(chances) for key, chances in rows}


async def _save(judge: str, key: str, chances: Chances, db: Session) -> None:
    await db.change(
        "INSERT OR REPLACE INTO predictions SELECT id, ?, ? FROM items WHERE key = ?",
        *(judge, json.dumps(chances), key),
    )
