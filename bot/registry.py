"""Finds the kinds of case. Each folder in `bot/kinds/` is one, and nothing else lists them.

A folder's `__init__.py` holds its `MANIFEST` and imports nothing slow. Its other parts are loaded when
they are first needed, and only `play.py` must be there:

    play.py      KINDS, its subclasses of `bot.game.kinds.CaseKind`
    formats.py   FORMATS, a `bot.corpus.formats.Formats` for `import`, `export` and `stats`
    tallies.py   KIND, `tallied` and the payload's FIELDS that it reads, if its votes teach the ranking
    cli.py       `register`, which adds its commands

The folder of the pairs also has `screening.py`, for the migrations.
"""

from functools import cache
from importlib import import_module
from importlib.util import find_spec
from pkgutil import iter_modules
from types import ModuleType
from typing import NamedTuple

_PACKAGE = "bot.kinds"
PAIRS = "pairs"  # the folder of the game's main kind


class Manifest(NamedTuple):
    """What the config and the command line must know at their start."""

    commands: tuple[str, ...] = ()  # in the chat; the folder's name is their switch in [game.kinds]
    imports: tuple[str, ...] = ()  # its values of `--format`
    exports: tuple[str, ...] = ()
    teaches: bool = False  # it changes the generator, which a study keeps frozen


@cache
def manifests() -> dict[str, Manifest]:
    """By folder: the pairs, and then the others by the alphabet."""
    folders = [found.name for found in iter_modules(import_module(_PACKAGE).__path__)]
    folders.sort(key=lambda folder: folder != PAIRS)
    return {folder: import_module(f"{_PACKAGE}.{folder}").MANIFEST for folder in folders}


@cache
def parts(name: str) -> dict[str, ModuleType]:
    """The module of this name in each folder that has one."""
    paths = {folder: f"{_PACKAGE}.{folder}.{name}" for folder in manifests()}
    return {folder: import_module(path) for folder, path in paths.items() if find_spec(path)}
