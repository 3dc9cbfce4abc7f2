"""Putting a language's pack together from its folder."""

from collections.abc import Callable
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


def load(language: str, own: PackFiles) -> Pack:
    folder, parts = HOME / language, parts_of(language)
    models = {
        "parser": own.parser or folder / "models" / "parser.udpipe",
        "dictionary": own.dictionary or folder / "models" / "dictionary.dict",
        "language model": own.language_model or folder / "models" / "words.klm",
    }
    knowledge = [*sorted((folder / "knowledge").glob("*.txt")), *own.knowledge]
    function_words = folder / "function_words.toml"
    try:
        morphology = parts.morphology(models["dictionary"])
        word_model = LanguageModel(models["language model"])
        parser = Parser(models["parser"])
    except ValueError as error:
        raise PackError(str(error)) from None
    grammar = parts.grammar(FunctionWords.load(function_words), Knowledge(knowledge, parts.notes), morphology)
    spelling, fluency = parts.spelling(morphology, word_model), parts.fluency(morphology, word_model)
    return Pack(parser, grammar, spelling, fluency, models, [function_words, *knowledge])
