"""Which language packs there are, and what a user may put in them. Nothing here loads a model."""

from dataclasses import dataclass
from pathlib import Path

HOME = Path(__file__).parent / "languages"
LANGUAGES = tuple(
    sorted(folder.name for folder in HOME.iterdir() if (folder / "function_words.toml").is_file())
)


@dataclass(frozen=True, slots=True)
class PackFiles:
    """A user's own models, in place of the pack's, and knowledge files beside the pack's."""

    parser: Path | None = None
    dictionary: Path | None = None
    language_model: Path | None = None
    knowledge: tuple[Path, ...] = ()


def old_cases(language: str) -> list[str]:
    """The stories with which a new database starts."""
    lines = (HOME / language / "cases.txt").read_text(encoding="utf-8").splitlines()
    return [line for line in lines if line and not line.startswith("#")]
