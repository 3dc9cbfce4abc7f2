"""The `[game]` and `[engine]` tables of the config."""

from pydantic import BaseModel, ConfigDict, Field, field_validator

from engine import LANGUAGES
from personas import persona_names


class Table(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, hide_input_in_errors=True, allow_inf_nan=False)


def known_language(language: str) -> str:
    if language not in LANGUAGES:
        raise ValueError(
            f"there is no language pack for {language!r}; this release has {', '.join(LANGUAGES)}"
        )
    return language


class GameSettings(Table):
    language: str = "cs"
    persona: str = "watsonson"
    story_limit: int = Field(default=1000, ge=20, le=10_000)
    questions: int = Field(default=8, ge=1, le=20)
    licence: str = Field(default="CC-BY-4.0", min_length=1)

    _known_language = field_validator("language")(known_language)

    @field_validator("persona")
    @classmethod
    def _known_persona(cls, name: str) -> str:
        if name not in persona_names():
            raise ValueError(f"there is no persona {name!r}; this release has {', '.join(persona_names())}")
        return name


class EngineSettings(Table):
    workers: int = Field(default=2, ge=1, le=64)
    time_limit: float = Field(default=20, gt=0, le=3600)
