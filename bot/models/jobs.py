"""The slow work that a worker process does. All of it must pickle."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import Any

from bot.models.judges import Chances, Judge
from bot.models.loader import Models
from bot.models.sources import Foreign, Rules, Source, StoryReading
from engine import Engine


class WorkerError(Exception):
    """A worker gave no result: the work raised or ran out of time, or the process died."""


@dataclass(frozen=True)
class Job(ABC):
    """Work for a model, which a turn waits for. Equal jobs are done once, so keep it hashable."""

    language: str

    @abstractmethod
    def model(self, models: Models) -> Any:
        """Loading it does not count towards the job's time limit."""

    @abstractmethod
    def run(self, model: Any, /) -> Any: ...


class EngineJob(Job):
    """Work that needs the language pack itself, whatever the source of hypotheses is."""

    def model(self, models: Models) -> Engine:
        return models.engine(self.language)


@dataclass(frozen=True)
class Read(Job):
    text: str
    restore: bool
    identify: bool = False
    rules: Rules = ()

    def model(self, models: Models) -> Source:
        return models.source(self.language)

    def run(self, source: Source) -> StoryReading | Foreign:
        try:
            if self.identify:
                source.check_language(self.text)
        except Foreign as foreign:
            return foreign
        return source.read(self.text, restore=self.restore, rules=self.rules)


@dataclass(frozen=True)
class JudgePair(Job):
    premise: str
    hypothesis: str

    def model(self, models: Models) -> Judge:
        return models.judge(self.language)

    def run(self, judge: Judge) -> Chances:
        return judge.chances(self.premise, self.hypothesis)


class Chore(ABC):
    """Work on the database that needs no model, such as a refit or an export."""

    @abstractmethod
    async def run(self) -> Any: ...
