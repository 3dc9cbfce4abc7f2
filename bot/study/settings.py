"""The `[study]` table of the config: the instrument, and the terms for those who take part."""

import math
import unicodedata
from collections.abc import Mapping
from datetime import date, datetime, time, timedelta
from pathlib import Path
from typing import Annotated, Self, TypeVar
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from pydantic import Field, PrivateAttr, StringConstraints, ValidationInfo, field_validator, model_validator

from bot.config_table import ConfigTable
from bot.errors import UserError
from bot.files import open_text
from bot.game.settings import GameSettings
from bot.study import exercises
from bot.study.exercises import Exercise
from bot.study.instrument import InstrumentSettings, Language

BOT_NAME = r"^@?[A-Za-z][A-Za-z0-9_]{3,31}$"
LARGEST_QUOTA = 1_000_000
LAST_DEADLINE = date(2999, 12, 31)
LONGEST_CONSENT = 30_000  # characters
_ONLY = ""  # stands for the language of a text that names none

T = TypeVar("T")
_Files = Path | dict[Language, Path] | None


class ProlificSettings(ConfigTable):
    places: int = Field(ge=1, le=100_000, strict=True)
    completion_code: str = Field(pattern=r"^[A-Za-z0-9_-]{1,64}$")


class StudySettings(InstrumentSettings):
    contact: Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=300)]
    consent_version: str = Field(pattern=r"^[A-Za-z0-9][A-Za-z0-9_.-]{0,39}$")
    consent: str | dict[Language, str] | None = None
    consent_file: _Files = None
    guidelines_file: _Files = None
    practice_file: _Files = None
    test_file: _Files = None
    test_pass: float = Field(default=0.8, gt=0, le=1)
    minimum_age: int | None = Field(default=None, ge=1, le=99, strict=True)
    ask_native_language: bool = False
    retention_days: int | None = Field(default=None, ge=1, le=36_500, strict=True)

    # For new codes.
    quota: int = Field(default=200, ge=1, le=LARGEST_QUOTA, strict=True)
    deadline: date | None = Field(default=None, le=LAST_DEADLINE)
    timezone: str = "UTC"
    bot: str | None = Field(default=None, pattern=BOT_NAME)
    prolific: ProlificSettings | None = None

    _texts: dict[str, str] = PrivateAttr(default_factory=dict)
    _guidelines: dict[str, str] = PrivateAttr(default_factory=dict)
    _files: dict[str, dict[str, Path]] = PrivateAttr(default_factory=dict)
    _exercises: dict[str, dict[str, list[Exercise]]] = PrivateAttr(default_factory=dict)

    @field_validator("consent_version", mode="before")
    @classmethod
    def _may_be_a_number(cls, version: object) -> object:
        return str(version) if type(version) is int else version

    @field_validator("timezone")
    @classmethod
    def _known_zone(cls, name: str) -> str:
        try:
            ZoneInfo(name)
        except (ZoneInfoNotFoundError, ValueError, OSError):
            raise ValueError('there is no such time zone here; one is "Europe/Prague"') from None
        return name

    @model_validator(mode="after")
    def _read_files(self, info: ValidationInfo) -> Self:
        if self._texts:  # validated before, and now handed on
            return self
        if bool(self.consent) == bool(self.consent_file):
            raise ValueError("give the consent text in either consent or consent_file")
        typed = {_ONLY: self.consent} if isinstance(self.consent, str) else self.consent
        consent = typed or _read(_paths(self.consent_file, info), "consent_file")
        guidelines = _read(_paths(self.guidelines_file, info), "guidelines_file")
        self._texts = _tidied(consent, "a consent text needs")
        self._guidelines = _tidied(guidelines, "guidelines need")
        self._files = {key: _paths(getattr(self, key), info) for key in ("practice_file", "test_file")}
        return self

    def guidelines(self, default_language: str) -> dict[str, str]:
        return _by_language(self._guidelines, default_language)

    def practice(self, game: GameSettings) -> dict[str, list[Exercise]]:
        return self._exercises_in("practice_file", game)

    def test(self, game: GameSettings) -> dict[str, list[Exercise]]:
        return self._exercises_in("test_file", game)

    def _exercises_in(self, key: str, game: GameSettings) -> dict[str, list[Exercise]]:
        """Not read with the other files, since the game's language tells a spreadsheet's code page."""
        if key not in self._exercises:
            try:
                self._exercises[key] = {
                    language: exercises.read(
                        file, game.pair_language or language, explained=key == "practice_file"
                    )
                    for language, file in _by_language(self._files[key], game.language).items()
                }
            except UserError as error:
                raise ValueError(f"study.{key}: {str(error).rstrip('.')}") from None
        return self._exercises[key]

    def pass_mark(self, questions: int) -> int:
        return math.ceil(round(self.test_pass * questions, 6))

    def texts(self, default_language: str) -> dict[str, str]:
        """The consent text in each language. The study is played in no other."""
        return _by_language(self._texts, default_language)

    def asked_languages(self, game: GameSettings) -> list[str]:
        """Those whose pairs participants get."""
        return [game.pair_language] if game.pair_language else [*self.texts(game.language)]

    @property
    def ends_at(self) -> float | None:
        """The deadline of a new code."""
        return self.end_of(self.deadline) if self.deadline else None

    def is_closed(self, now: float) -> bool:
        return self.ends_at is not None and self.ends_at <= now

    def end_of(self, day: date) -> float:
        return datetime.combine(day + timedelta(days=1), time(), ZoneInfo(self.timezone)).timestamp()

    def day_of(self, moment: float) -> date:
        return datetime.fromtimestamp(moment, ZoneInfo(self.timezone)).date()

    def last_day(self, deadline: float) -> date:
        return self.day_of(deadline - 1)


def _by_language(given: Mapping[str, T], default: str) -> dict[str, T]:
    return {language or default: one for language, one in given.items()}


def _paths(files: _Files, info: ValidationInfo) -> dict[str, Path]:
    named = {_ONLY: files} if isinstance(files, Path) else files or {}
    return {language: Path(info.context or "") / file.expanduser() for language, file in named.items()}


def _read(paths: Mapping[str, Path], key: str) -> dict[str, str]:
    texts = {}
    for language, path in paths.items():
        try:
            with open_text(path) as file:
                texts[language] = file.read(2 * LONGEST_CONSENT)
        except UserError as error:
            raise ValueError(f"{key}: {str(error).rstrip('.')}") from None
    return texts


def _tidied(texts: Mapping[str, str], needs: str) -> dict[str, str]:
    tidied = {language: _tidy(text) for language, text in texts.items()}
    if not all(0 < len(text) <= LONGEST_CONSENT for text in tidied.values()):
        raise ValueError(f"{needs} 1 to {LONGEST_CONSENT} characters")
    return tidied


def _tidy(text: str) -> str:
    """So that saving the text in another editor makes no new text."""
    return "\n".join(line.rstrip() for line in unicodedata.normalize("NFC", text).splitlines()).strip()
