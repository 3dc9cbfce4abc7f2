"""A process that holds the engine. It answers pickled requests on standard input until that closes."""

import os
import pickle
import sys
import traceback
from typing import NamedTuple

from engine import Engine, PackError, PackFiles
from engine.results import Outcome


class Load(NamedTuple):
    language: str
    files: PackFiles


class Read(NamedTuple):
    language: str
    text: str
    restore: bool


class Reading(NamedTuple):
    outcome: Outcome
    pack: str  # the version of the pack that read it


class ReadingError(Exception):
    """The engine gave no result: it raised, ran out of time, or its process died."""


def serve() -> None:
    # Answers get a descriptor of their own, so that nothing a library prints can be taken for one.
    answers = os.fdopen(os.dup(sys.stdout.fileno()), "wb")
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())
    engines: dict[str, Engine] = {}
    while True:
        try:
            request: Load | Read = pickle.load(sys.stdin.buffer)
        except EOFError:
            return
        answer: Reading | Exception | None = None
        try:
            if isinstance(request, Load):
                engines[request.language] = Engine(request.language, request.files)
            else:
                engine = engines[request.language]
                answer = Reading(engine.read(request.text, restore=request.restore), engine.version)
        except PackError as error:
            answer = ReadingError(str(error))
        except Exception:
            answer = ReadingError(traceback.format_exc())
        pickle.dump(answer, answers)
        answers.flush()
