"""A judge's answers to many stored pairs. Each is saved as it comes, so that a stopped run resumes."""

import asyncio
import json
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple, Protocol

from bot.models.chat import permissions
from bot.models.jobs import JudgeSentences, UnusableAnswerError
from bot.models.judges import Chances
from bot.models.nli_model import BATCH
from bot.models.runner import Runner
from bot.store import Database, Session
from bot.store.sql import AMONG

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
    workers: int,
) -> Predicted:
    """Raises `WorkerError`. A chat model gets each pair alone, or the story's others could give it away."""
    judge = (await runner.run(JudgeSentences(language, "", ()))).judge
    chat = runner.models.chat if runner.models.judge_is_remote else None
    found, unusable = Predicted(judge, await store.run(partial(_saved, judge, pairs)), []), 0
    advance(len(found.chances))
    waiting = _by_story([one for one in pairs if one.id not in found.chances], 1 if chat else BATCH)

    async def ask(some: list[StoredPair]) -> None:
        nonlocal unusable
        # Just before it goes, since its author may change their mind during a long run.
        if chat and not await store.run(partial(permissions.allows_pair, chat.host, some[0].id)):
            found.withheld.append(some[0].id)
            return
        job = JudgeSentences(language, some[0].premise, tuple(one.hypothesis for one in some))
        try:
            said = await runner.run(job)
        except UnusableAnswerError:
            if (unusable := unusable + 1) == MOST_UNUSABLE:
                raise
            return
        answers, unusable = dict(zip((one.id for one in some), said.chances, strict=True)), 0
        found.chances.update(answers)
        await store.run(partial(_save, judge, answers), durable=False)

    async def work() -> None:
        try:
            for some in waiting:
                await ask(some)
                advance(len(some))
        finally:
            deque(waiting, 0)  # after a fault no call starts, but those under way are paid for, and are saved

    tasks = [work() for _ in range(chat.parallel if chat else workers + 1)]  # one saves meanwhile
    for error in await asyncio.gather(*tasks, return_exceptions=True):
        if error:
            raise error
    return found


def _by_story(pairs: Sequence[StoredPair], most: int) -> Iterator[list[StoredPair]]:
    """So that a judge reads each story once."""
    premise = attrgetter("premise")
    for _, group in groupby(sorted(pairs, key=premise), premise):
        own = list(group)
        yield from (own[start : start + most] for start in range(0, len(own), most))


async def _saved(judge: str, pairs: Sequence[StoredPair], db: Session) -> dict[str, Chances]:
    sql = (
        f"SELECT key, chances FROM items CROSS JOIN predictions ON item = id WHERE key {AMONG} AND judge = ?2"
    )
    rows = await db.rows(sql, json.dumps([one.id for one in pairs]), judge)
    return {key: json.loads(chances) for key, chances in rows}


async def _save(judge: str, answers: dict[str, Chances], db: Session) -> None:
    await db.change_many(
        "INSERT OR REPLACE INTO predictions SELECT id, ?, ? FROM items WHERE key = ?",
        [(judge, json.dumps(chances), key) for key, chances in answers.items()],
    )
