"""The fixture pack: the real models, with small knowledge files and ranker weights that never change.

The game's tests play on it, so that a better lexicon or ranker breaks none of them.
"""

from functools import cache
from pathlib import Path

from engine import LANGUAGES, Engine, PackFiles

HERE = Path(__file__).parent
PACKS = {
    language: PackFiles(
        knowledge=tuple(sorted((HERE / language).glob("*.txt"))),
        pack_knowledge=False,
        ranker=HERE / "ranker.json",
    )
    for language in LANGUAGES
}


_loaded = cache(Engine)


def real_engine(language="cs", files=None):
    """Stands in for `Engine`, and loads a pack once for the whole session."""
    return _loaded(language, files or PackFiles())


def fixture_engine(language="cs", files=None):
    """Stands in for `Engine`: on the fixture pack, unless the test names other files."""
    return real_engine(language, PACKS.get(language) if files in (None, PackFiles()) else files)
