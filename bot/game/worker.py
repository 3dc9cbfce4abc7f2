"""A process that does the slow work: reading stories, refitting labels and making files.

It answers pickled requests on standard input until that closes.
"""

import asyncio
import os
import pickle
import re
import sys
import traceback
from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from bot.game.messages import Attachment
from bot.labels import StoppingRule
from engine import Engine, PackError, PackFiles, identify
from engine.results import Outcome

_ADDRESS = re.compile(r"(?<!\S)\S*?(?:@|://|\w\.\w\w)\S*")  # in no language


class Load(NamedTuple):
    language: str
    packs: Mapping[str, PackFiles]


class Read(NamedTuple):
    language: str
    text: str
    restore: bool
    identify: bool = False
    rules: tuple[tuple[str, str], ...] = ()  # taught ones, by name


@dataclass(frozen=True)
class Job(ABC):
    """Other work for the engine that a turn waits for. Equal jobs are done once, so keep it hashable."""

    language: str

    @abstractmethod
    def run(self, engine: Engine) -> Any: ...


Request = Read | Job


class Refit(NamedTuple):
    database: Path
    kind: str
    rule: StoppingRule


class MakeFile(NamedTuple):
    database: Path
    file: Attachment
    limit: int


class Reading(NamedTuple):
    outcome: Outcome
    pack: str  # the version of the pack that read it


class ReadingError(Exception):
    """The engine gave no result: it raised, ran out of time, or its process died."""


class Foreign(Exception):
    """The text is in another language: the one named, or with None, one that has no pack."""

    def __init__(self, language: str | None) -> None:
        super().__init__(language)
        self.language = language


def read_story(
    engine: Engine, text: str, restore: bool = False, rules: tuple[tuple[str, str], ...] = ()
) -> Reading:
    return Reading(engine.read(text, restore, dict(rules)), engine.version)


class _Desk:
    def __init__(self) -> None:
        self._engines: dict[str, Engine] = {}
        self._packs: Mapping[str, PackFiles] = {}

    def answer(self, request: Load | Request | Refit | MakeFile) -> object:
        match request:
            case Load(language, packs):
                self._engines[language], self._packs = Engine(language, packs.get(language)), packs
                return None
            case Read(language, text, restore):
                if request.identify and (found := identify(_ADDRESS.sub(" ", text), self._packs)) not in (
                    language,
                    "",
                ):
                    return Foreign(found)
                return read_story(self._engines[language], text, restore, request.rules)
            case Job():
                return request.run(self._engines[request.language])
            case Refit():
                from bot.game.refitting import compute

                return asyncio.run(compute(request))
            case MakeFile():
                from bot.game.attachments import make

                return asyncio.run(make(request))


def serve() -> None:
    # Answers get a descriptor of their own, so that nothing a library prints can be taken for one.
    answers = os.fdopen(os.dup(sys.stdout.fileno()), "wb")
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())
    desk = _Desk()
    while True:
        try:
            request = pickle.load(sys.stdin.buffer)
        except EOFError:
            return
        try:
            answer = desk.answer(request)
        except PackError as error:
            answer = ReadingError(str(error))
        except Exception:
            answer = ReadingError(traceback.format_exc())
        pickle.dump(answer, answers)
        answers.flush()
