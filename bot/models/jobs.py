"""The slow work that a worker process does. All of it must pickle."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import Any

from bot.models.judges import Chances, Judge, Opinions
from bot.models.loader import Models
from bot.models.nli_model import NliModel
from bot.models.sources import Foreign, Rules, Source, StoryReading
from engine import Engine, Label


class WorkerError(Exception):
    """A worker gave no result: the work raised or ran out of time, or the process died."""

    @property
    def reason(self) -> str:
        """In one line, as it may hold a traceback."""
        return str(self).strip().rpartition("\n")[2].rstrip(".")


class UnusableAnswerError(WorkerError):
    """The chat model has refused this one question, or not kept to the form. It may answer others."""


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


class JudgeJob(Job):
    """Work for the judge. An NLI model has a process of its own, so that no story waits for it."""

    def model(self, models: Models) -> Judge:
        return models.judge(self.language)


@dataclass(frozen=True)
class JudgeSentences(JudgeJob):
    """With no sentences, it gives only the judge's name."""

    story: str
    sentences: tuple[str, ...]

    def run(self, judge: Judge) -> Opinions:
        if isinstance(judge, NliModel):
            found = judge.batch_chances(self.story, self.sentences)
        else:
            found = [judge.chances(self.story, one) for one in self.sentences]
        return Opinions(judge.name, tuple(map(_named, found)))


def _named(chances: Chances) -> Chances:
    return {str(Label.ENTAILMENT if label == "yes" else label): chance for label, chance in chances.items()}


@dataclass(frozen=True)
class Write:
    """Work for the chat model. Its sentences come back screened."""

    language: str
    story: str
    held_words: tuple[str, ...]


class Chore(ABC):
    """Work on the database that needs no model, such as a refit or an export."""

    @abstractmethod
    async def run(self) -> Any: ...
