"""Putting a language's pack together from its folder."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any, NamedTuple

from engine.errors import PackError
from engine.function_words import FunctionWords
from engine.grammar import Grammar
from engine.knowledge import Knowledge
from engine.pack import HOME, PackFiles
from engine.parser import Parser
from engine.ranking.language_model import LanguageModel
from engine.words import Fluency, Morphology, Spelling


class Parts(NamedTuple):
    """The code that a language brings. Its spelling and fluency get its own morphology and the word model."""

    morphology: Callable[[Path], Morphology]
    grammar: type[Grammar]
    spelling: Callable[[Any, LanguageModel], Spelling]
    fluency: Callable[[Any, LanguageModel], Fluency]
    notes: frozenset[str]  # in the knowledge files, for its grammar alone


class Pack(NamedTuple):
    parser: Parser
    grammar: Grammar
    spelling: Spelling
    fluency: Fluency
    models: dict[str, Path]  # by their job
    written: list[Path]


def parts_of(language: str) -> Parts:
    parts: Parts = import_module(f"engine.languages.{language}.pack").PARTS
    return parts


def model_paths(language: str, own: PackFiles) -> dict[str, Path]:
    models = HOME / language / "models"
    return {
        "parser": own.parser or models / "parser.udpipe",
        "dictionary": own.dictionary or models / "dictionary.dict",
        "language model": own.language_model or models / "words.klm",
    }


# Telling a text's language needs only the first of these, or the first three, so each loads alone and once.


@cache
def morphology_of(language: str, own: PackFiles) -> Morphology:
    with _as_pack_error():
        return parts_of(language).morphology(model_paths(language, own)["dictionary"])


@cache
def word_model_of(language: str, own: PackFiles) -> LanguageModel:
    with _as_pack_error():
        return LanguageModel(model_paths(language, own)["language model"])


@cache
def spelling_of(language: str, own: PackFiles) -> Spelling:
    return parts_of(language).spelling(morphology_of(language, own), word_model_of(language, own))


def load(language: str, own: PackFiles) -> Pack:
    folder, parts, models = HOME / language, parts_of(language), model_paths(language, own)
    knowledge = [*own.knowledge, *sorted((folder / "knowledge").glob("*.txt"))]  # the first of equals wins
    function_words = folder / "function_words.toml"
    with _as_pack_error():
        parser = Parser(models["parser"])
    morphology = morphology_of(language, own)
    grammar = parts.grammar(FunctionWords.load(function_words), Knowledge(knowledge, parts.notes), morphology)
    fluency = parts.fluency(morphology, word_model_of(language, own))
    return Pack(parser, grammar, spelling_of(language, own), fluency, models, [function_words, *knowledge])


@contextmanager
def _as_pack_error() -> Iterator[None]:
    try:
        yield
    except ValueError as error:
        raise PackError(str(error)) from None
