"""The `[study]` table of the config: the instrument, and the terms for those who take part."""

import unicodedata
from datetime import UTC, date, datetime, time, timedelta, tzinfo
from pathlib import Path
from typing import Annotated, Self
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from pydantic import Field, PrivateAttr, StringConstraints, ValidationInfo, field_validator, model_validator

from bot.config_table import ConfigTable
from bot.errors import UserError
from bot.files import open_text
from bot.study.instrument import InstrumentSettings

BOT_NAME = r"^@?[A-Za-z][A-Za-z0-9_]{3,31}$"
LARGEST_QUOTA = 1_000_000
LAST_DEADLINE = date(2999, 12, 31)
LONGEST_CONSENT = 30_000  # characters
_ONLY = ""  # stands for the language of a text that names none

_Language = Annotated[str, Field(pattern="^[a-z]{2,3}$")]


class ProlificSettings(ConfigTable):
    places: int = Field(ge=1, le=100_000, strict=True)
    completion_code: str = Field(pattern=r"^[A-Za-z0-9_-]{1,64}$")


class StudySettings(InstrumentSettings):
    contact: Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=300)]
    consent_version: str = Field(pattern=r"^[A-Za-z0-9][A-Za-z0-9_.-]{0,39}$")
    consent: str | dict[_Language, str] | None = None
    consent_file: Path | dict[_Language, Path] | None = None
    guidelines_file: Path | dict[_Language, Path] | None = None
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

    @field_validator("consent_version", mode="before")
    @classmethod
    def _may_be_a_number(cls, version: object) -> object:
        return str(version) if type(version) is int else version

    @field_validator("timezone")
    @classmethod
    def _known_zone(cls, name: str) -> str:
        try:
            _zone(name)
        except (ZoneInfoNotFoundError, ValueError, OSError):
            raise ValueError('there is no such time zone here; one is "Europe/Prague"') from None
        return name

    @model_validator(mode="after")
    def _has_a_consent_text(self, info: ValidationInfo) -> Self:
        if self._texts:  # validated before, and now handed on
            return self
        if bool(self.consent) == bool(self.consent_file):
            raise ValueError("give the consent text in either consent or consent_file")
        given = self.consent or self.consent_file
        for language, source in (given if isinstance(given, dict) else {_ONLY: given}).items():
            text = (
                _read(Path(info.context or "") / source.expanduser()) if isinstance(source, Path) else source
            )
            self._texts[language] = _tidy(text or "")
            if not 0 < len(self._texts[language]) <= LONGEST_CONSENT:
                raise ValueError(f"a consent text needs 1 to {LONGEST_CONSENT} characters")
        files = self.guidelines_file or {}
        for language, file in (files if isinstance(files, dict) else {_ONLY: files}).items():
            text = _tidy(_read(Path(info.context or "") / file.expanduser(), "guidelines_file"))
            if not 0 < len(text) <= LONGEST_CONSENT:
                raise ValueError(f"guidelines need 1 to {LONGEST_CONSENT} characters")
            self._guidelines[language] = text
        return self

    def guidelines(self, default_language: str) -> dict[str, str]:
        return {language or default_language: text for language, text in self._guidelines.items()}

    def texts(self, default_language: str) -> dict[str, str]:
        """The consent text in each language. The study is played in no other."""
        return {language or default_language: text for language, text in self._texts.items()}

    def end_of(self, day: date) -> float:
        return datetime.combine(day + timedelta(days=1), time(), _zone(self.timezone)).timestamp()

    def day_of(self, moment: float) -> date:
        return datetime.fromtimestamp(moment, _zone(self.timezone)).date()

    def last_day(self, deadline: float) -> date:
        return self.day_of(deadline - 1)


def _zone(name: str) -> tzinfo:
    return UTC if name == "UTC" else ZoneInfo(name)  # Windows has no table of zones


def _read(path: Path, key: str = "consent_file") -> str:
    try:
        with open_text(path) as file:
            return file.read(2 * LONGEST_CONSENT)
    except UserError as error:
        raise ValueError(f"{key}: {str(error).rstrip('.')}") from None


def _tidy(text: str) -> str:
    """So that saving the text in another editor makes no new text."""
    return "\n".join(line.rstrip() for line in unicodedata.normalize("NFC", text).splitlines()).strip()
