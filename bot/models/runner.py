"""Takes each job to where its model is: a worker process, or the chat model's address."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from functools import partial
from typing import TYPE_CHECKING, Any, Self

from bot.models.chat import permissions, writing
from bot.models.jobs import Job, JudgeJob, JudgeSentences, WorkerError, Write
from bot.models.workers import WorkerPool
from bot.store import Database

if TYPE_CHECKING:
    from bot.models.chat.client import ChatClient


class Runner:
    """The chat model is awaited and holds no worker, so a slow one delays only those who have asked it."""

    def __init__(self, workers: WorkerPool, client: "ChatClient | None") -> None:
        self.models = workers.models
        self._workers, self._client = workers, client
        self._judging: asyncio.Task[Any] | None = None

    @classmethod
    @asynccontextmanager
    async def open(
        cls, store: Database, workers: WorkerPool, clock: Callable[[], float] = time.time
    ) -> AsyncIterator[Self]:
        if not (chat := workers.models.chat):
            yield cls(workers, None)
            return
        from bot.models.chat.client import ChatClient  # slow to import

        client = ChatClient(
            chat, lambda: store.run(partial(permissions.count_call, clock(), chat.calls_a_day))
        )
        try:
            yield cls(workers, client)
        finally:
            await client.close()

    async def run(self, job: Job | Write) -> Any:
        """Raises `WorkerError`. The caller sees to it that the words may be sent."""
        chat, client = self.models.chat, self._client
        if isinstance(job, Write):
            assert chat and client
            answer = await writing.write(client, chat, job.language, job.story)
            return writing.hypotheses(answer, job.story, writing.name(chat), job.held_words)
        if isinstance(job, JudgeSentences) and self.models.judge_is_remote:
            from bot.models.chat import judging

            assert chat and client
            return await judging.judge(client, chat, job.story, job.sentences)
        return await self._workers.run(job)

    async def run_in_play(self, job: Job | Write) -> Any:
        """A player waits only so long for an NLI model."""
        if not (isinstance(job, JudgeJob) and self.models.judging.is_nli_model):
            return await self.run(job)
        work = self._steer(job) if isinstance(job, JudgeSentences) else self.run(job)
        try:
            return await asyncio.wait_for(work, seconds := self.models.judging.time_limit)
        except TimeoutError:
            raise WorkerError(f"the judge needed more than {seconds:g} s") from None

    async def _steer(self, job: JudgeSentences) -> Any:
        """A case can do without the judge, so it never waits behind another player's story."""
        if self._judging and not self._judging.done():
            raise WorkerError("the judge is busy with another story")
        self._judging = task = asyncio.create_task(self.run(job))
        task.add_done_callback(lambda _: task.cancelled() or task.exception())  # even if nobody waits
        return await asyncio.shield(task)
