"""Which language packs there are, and what a user may put in them. Nothing here loads a model."""

from dataclasses import dataclass
from pathlib import Path

from engine.data_files import read_text
from engine.errors import PackError

HOME = Path(__file__).parent / "languages"
LANGUAGES = tuple(
    sorted(folder.name for folder in HOME.iterdir() if (folder / "function_words.toml").is_file())
)


@dataclass(frozen=True, slots=True)
class PackFiles:
    """A user's own models, in place of the pack's, and knowledge files beside the pack's.

    `folder` holds a whole pack (see docs/guide/languages.md). It is only data: no code in it is ever run.
    """

    parser: Path | None = None
    dictionary: Path | None = None
    language_model: Path | None = None
    knowledge: tuple[Path, ...] = ()
    folder: Path | None = None
    ranker: Path | None = None
    pack_knowledge: bool = True  # if not, `knowledge` is all that the engine knows


def folder_of(language: str, own: PackFiles) -> Path:
    if own.folder is None and language not in LANGUAGES:
        raise PackError(f"there is no pack for the language {language!r}; there are: {', '.join(LANGUAGES)}")
    if own.folder and not (own.folder / "function_words.toml").is_file():
        raise PackError(f"{own.folder} is not a language pack: it has no function_words.toml")
    return own.folder or HOME / language


def old_cases(language: str, files: PackFiles | None = None) -> list[str]:
    """The stories with which a new database starts. A pack may have none."""
    path = folder_of(language, files or PackFiles()) / "cases.txt"
    lines = map(str.strip, read_text(path, optional=True).splitlines())
    return [line for line in lines if line and not line.startswith("#")]
