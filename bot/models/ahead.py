"""The operator's own models on stories that are prepared ahead of play."""

import asyncio
from collections import Counter
from collections.abc import Sequence
from functools import partial

from bot.models import completing
from bot.models.chat import permissions
from bot.models.jobs import UnusableAnswerError, WorkerError
from bot.models.predicting import MOST_UNUSABLE
from bot.models.runner import Runner
from bot.models.sources import StoryReading
from bot.store import Database
from bot.store.texts import Text


class Ahead:
    """Nobody is waiting, so a story on which a model fails gets no pairs, and is left for the next run.

    But what a chat model has written is paid for, and is kept even if the judge then fails.
    """

    def __init__(self, store: Database, runner: Runner, language: str, held_words: Sequence[str]) -> None:
        self._store, self._runner, self._language, self._held_words = store, runner, language, held_words
        chat = runner.models.chat
        self._writer = chat if chat and chat.writes else None
        self._steers = runner.models.steers(language)
        self._chat = chat if self._writer or (self._steers and runner.models.judge_is_remote) else None
        self._in_a_row = 0
        self.unusable = Counter[str]()  # stories, by the reason
        self.fault = ""  # why it cannot go on

    def batch_size(self, usual: int) -> int:
        """Small for a model, so that little of its work is lost to Ctrl-C, or done past the target."""
        return self._chat.parallel if self._chat else 4 if self._steers else usual

    async def complete(
        self, batch: Sequence[tuple[Text, StoryReading]], count: int
    ) -> list[tuple[Text, StoryReading]]:
        if not (self._chat or self._steers):
            return list(batch)
        readings = await asyncio.gather(*(self._one(story, reading, count) for story, reading in batch))
        return [(story, reading) for (story, _), reading in zip(batch, readings, strict=True) if reading]

    async def _one(self, story: Text, reading: StoryReading, count: int) -> StoryReading | None:
        language, run = self._language, self._runner.run
        if not reading.outcome.analysis.premise:
            return reading
        if self._chat and not await self._store.run(
            partial(permissions.allows_story, self._chat.host, story.id)
        ):
            return None  # it has been withdrawn meanwhile
        try:
            if self._writer:
                reading = await completing.with_chat(reading, language, self._writer, self._held_words, run)
            if self._steers:
                reading = await completing.with_judge(
                    reading, language, self._runner.models.judging, count, run
                )
        except WorkerError as error:
            self._note(error)
            return reading if reading.writer else None
        self._in_a_row = 0
        return reading

    def _note(self, error: WorkerError) -> None:
        if not isinstance(error, UnusableAnswerError):
            self.fault = error.reason
            return
        self.unusable[error.reason] += 1
        self._in_a_row += 1
        if self._in_a_row >= MOST_UNUSABLE:
            self.fault = f"{error.reason} ({MOST_UNUSABLE} times in a row)"
