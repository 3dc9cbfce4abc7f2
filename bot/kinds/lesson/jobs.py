"""What a turn of the lesson asks of a worker. Only there is the recogniser imported."""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from bot.game.turn import Turn
from bot.kinds.lesson import material
from bot.kinds.lesson.material import Exam, Exercise, Predicate, Record
from bot.kinds.lesson.pages import LessonPage
from bot.models.jobs import EngineJob, WorkerError
from bot.store import Database
from engine import Engine, PackError

if TYPE_CHECKING:
    from bot.kinds.lesson.recognition import Classroom

SLICE_SECONDS = 2.0  # of comparing pairs, after which other players' stories get the worker
MOST_SLICES = 100


class RuleText(NamedTuple):
    """A rule, whole or as far as it is built, or else what is wrong with it."""

    written: str = ""  # in the player's language
    rule: str = ""  # canonical, once it is whole
    asks: str = ""
    options: tuple[tuple[str, str], ...] = ()  # each with its word
    fault: str = ""
    word: str = ""
    suggestion: str = ""


@dataclass(frozen=True)
class Parse(EngineJob):
    typed: str

    def run(self, engine: Engine) -> RuleText:
        from bot.kinds.lesson.recognition import vocabulary_of
        from engine.recognition.teaching import RuleError, parse

        vocabulary = vocabulary_of(engine)
        try:
            rule = parse(self.typed, vocabulary)
        except RuleError as error:
            return RuleText(fault=error.code.value, word=error.word, suggestion=error.suggestion)
        return RuleText(rule.written(vocabulary), str(rule))


@dataclass(frozen=True)
class Build(EngineJob):
    pair: tuple[str, str]
    chosen: tuple[str, ...]

    def run(self, engine: Engine) -> RuleText:
        from bot.kinds.lesson.recognition import Classroom, vocabulary_of
        from engine.recognition.teaching import next_step

        vocabulary = vocabulary_of(engine)
        step = next_step(self.chosen, vocabulary, Classroom.of(engine).compare(*self.pair))
        options = tuple((choice, vocabulary.word(choice)) for choice in step.choices)
        return RuleText(step.draft, str(step.rule or ""), step.asks, options)


class Course(NamedTuple):
    exercises: Sequence[Exercise]
    rules: Sequence[Predicate]


@dataclass(frozen=True)
class Task(ABC):
    @abstractmethod
    def do(self, engine: Engine, room: "Classroom", on: Course) -> Any: ...


@dataclass(frozen=True)
class LessonJob(EngineJob):
    """A task on the labelled pairs. It gives None while some are still to be compared.

    The worker reads them itself, since all other players wait while a turn reads.
    """

    database: Path
    book: tuple[Exercise, ...]
    rules: tuple[Predicate, ...]
    task: Task
    slice: int = 0

    def run(self, engine: Engine) -> Any:
        from bot.kinds.lesson.recognition import Classroom

        try:
            room = Classroom.of(engine)
        except PackError:  # a pack need not have a recogniser
            if isinstance(self.task, Prepare):
                return {}, {}
            raise
        course = Course(asyncio.run(self._exercises()), self.rules)
        return self.task.do(engine, room, course) if room.is_ready(course.exercises, SLICE_SECONDS) else None

    async def _exercises(self) -> Sequence[Exercise]:
        async with Database.open(self.database, create=False) as store, store.snapshot() as db:
            return await material.exercises(db, self.language, self.book)


@dataclass(frozen=True)
class Prepare(Task):
    player: str
    done: frozenset[str]
    count: int

    def do(
        self, engine: Engine, room: "Classroom", on: Course
    ) -> tuple[dict[str, tuple[LessonPage, int | None]], dict[str, dict[str, float]]]:
        from bot.kinds.lesson.recognition import pages, weights_of

        lesson = room.lesson(on.exercises, on.rules)
        askable = [one for one in on.exercises if one.author != self.player]
        return pages(engine, lesson, on.rules, askable, self.done, self.count), weights_of(lesson, on.rules)


@dataclass(frozen=True)
class Review(Task):
    def do(self, engine: Engine, room: "Classroom", on: Course) -> list[Record]:
        from bot.kinds.lesson.recognition import records

        return records(room.lesson(on.exercises, on.rules), on.rules, on.exercises)


class Tried(NamedTuple):
    pairs: int
    fired: int
    held: int
    fires_here: bool
    duplicate: bool  # it repeats a rule in force


@dataclass(frozen=True)
class Try(Task):
    rule: Predicate
    pair: tuple[str, str]

    def do(self, engine: Engine, room: "Classroom", on: Course) -> Tried:
        from engine.recognition.teaching import Taught, parse

        lesson, (rule, label, _) = room.lesson(on.exercises, on.rules), self.rule
        fires_here = parse(rule).fires(room.compare(*self.pair))
        return Tried(*lesson.trial(Taught(rule, label)), fires_here, bool(lesson.duplicate(rule)))


@dataclass(frozen=True)
class Examine(Task):
    rule: Predicate
    retired: tuple[Predicate, ...]

    def do(self, engine: Engine, room: "Classroom", on: Course) -> Exam:
        return room.examine(on.exercises, on.rules, self.retired, self.rule)


async def study(turn: Turn, task: Task) -> Any:
    """The rules are read afresh at each replay, so of two players with one rule only the first is paid."""
    rules = material.predicates(await material.in_force(turn.db, turn.language))
    database = await turn.db.value("SELECT file FROM pragma_database_list WHERE name = 'main'")
    job = LessonJob(turn.language, Path(database), material.book(turn.language), rules, task)
    for number in range(MOST_SLICES):
        if (result := turn.consult(replace(job, slice=number))) is not None:
            return result
    raise WorkerError("the lesson's pairs could not be compared in time")
