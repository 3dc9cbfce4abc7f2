"""Putting a language's pack together from its folder."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from importlib import import_module
from operator import attrgetter
from pathlib import Path
from typing import Any, NamedTuple

from engine.analysis.typed.reader import Reader
from engine.challenge import words as challenge_words
from engine.errors import PackError
from engine.function_words import FunctionWords
from engine.grammar import Grammar
from engine.knowledge import Knowledge
from engine.pack import PackFiles, folder_of, old_cases
from engine.parser import Parser
from engine.ranking import ranker
from engine.ranking.language_model import LanguageModel
from engine.words import Fluency, Knows, Morphology, Spelling


class Parts(NamedTuple):
    """The code that a language brings. Its spelling and fluency get its own morphology and the word model."""

    morphology: Callable[[Path], Morphology]
    grammar: type[Grammar]
    spelling: Callable[[Any, LanguageModel], Spelling]
    fluency: Callable[[Any, LanguageModel], Fluency]
    notes: frozenset[str]  # in the knowledge files, for its grammar alone
    words: type[FunctionWords] = FunctionWords
    knows: Callable[[Any], Knows] = attrgetter("readings")  # given the morphology
    reader: Callable[[Spelling, Any, LanguageModel], Reader] = Reader


class Pack(NamedTuple):
    parser: Parser
    grammar: Grammar
    spelling: Spelling
    reader: Reader
    fluency: Fluency
    word_model: LanguageModel
    ranker: ranker.Ranker
    knows: Knows
    models: dict[str, Path]  # by their job
    written: list[Path]
    challenge: challenge_words.ChallengeWords
    folder: Path


def parts_of(language: str, own: PackFiles | None = None) -> Parts:
    package = "engine.plain" if own and own.folder else f"engine.languages.{language}"
    parts: Parts = import_module(f"{package}.pack").PARTS
    return parts


def model_paths(language: str, own: PackFiles) -> dict[str, Path]:
    models = folder_of(language, own) / "models"
    return {
        "parser": own.parser or models / "parser.udpipe",
        "dictionary": own.dictionary or models / "dictionary.dict",
        "language model": own.language_model or models / "words.klm",
    }


# Telling a text's language needs only some of these, so each loads alone and once.


@cache
def morphology_of(language: str, own: PackFiles) -> Morphology:
    with _as_pack_error():
        return parts_of(language, own).morphology(_model(language, own, "dictionary"))


def knows_of(language: str, own: PackFiles) -> Knows:
    return parts_of(language, own).knows(morphology_of(language, own))


@cache
def word_model_of(language: str, own: PackFiles) -> LanguageModel:
    with _as_pack_error():
        return LanguageModel(_model(language, own, "language model"))


@cache
def spelling_of(language: str, own: PackFiles) -> Spelling:
    return parts_of(language, own).spelling(morphology_of(language, own), word_model_of(language, own))


@cache
def reader_of(language: str, own: PackFiles) -> Reader:
    models = morphology_of(language, own), word_model_of(language, own)
    return parts_of(language, own).reader(spelling_of(language, own), *models)


def load(language: str, own: PackFiles) -> Pack:
    folder, parts, models = folder_of(language, own), parts_of(language, own), model_paths(language, own)
    shipped = sorted((folder / "knowledge").glob("*.txt")) if own.pack_knowledge else []
    knowledge = [*own.knowledge, *shipped]  # the first of equals wins
    function_words = folder / "function_words.toml"
    words = parts.words.load(function_words)
    old_cases(language, own)  # so that a fault in them is named now, with any other
    model, reader = _model(language, own, "parser"), reader_of(language, own)
    with _as_pack_error():
        parser = Parser(model, reader)
    morphology = morphology_of(language, own)
    grammar = parts.grammar(words, Knowledge(knowledge, parts.notes), morphology)
    fluency = parts.fluency(morphology, word_model_of(language, own))
    spelling, knows = spelling_of(language, own), knows_of(language, own)
    weights = folder / "models" / ranker.FILE
    weights = own.ranker or (weights if weights.exists() else ranker.GENERIC)
    scorers = fluency, word_model_of(language, own), ranker.Ranker.load(weights)
    written, hard = [function_words, *knowledge, weights], challenge_words.ChallengeWords()
    if (path := folder / "knowledge" / challenge_words.FILE).exists():
        written, hard = [*written, path], hard.load(path)
    return Pack(parser, grammar, spelling, reader, *scorers, knows, models, written, hard, folder)


def _model(language: str, own: PackFiles, job: str) -> Path:
    path = model_paths(language, own)[job]
    if not path.is_file():
        raise PackError(f"the {job} {path} is not a file")
    return path


@contextmanager
def _as_pack_error() -> Iterator[None]:
    try:
        yield
    except ValueError as error:
        raise PackError(str(error)) from None
