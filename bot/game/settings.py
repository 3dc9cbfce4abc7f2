"""The `[game]` and `[engine]` tables of the config."""

import re
from typing import Annotated, Self

from pydantic import BaseModel, ConfigDict, Field, SecretStr, field_validator, model_validator

from bot.labels import StoppingRule
from personas import persona_names


class Table(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, hide_input_in_errors=True, allow_inf_nan=False)


class GameSettings(Table):
    language: str = "cs"
    persona: str = "watsonson"
    story_limit: int = Field(default=1000, ge=20, le=10_000)
    questions: int = Field(default=8, ge=1, le=20)
    licence: str = Field(default="CC-BY-4.0", min_length=1)
    second_opinions: int = Field(default=8, ge=0, le=20)
    gold: bool = True
    least_votes: int = Field(default=StoppingRule.least, ge=1, le=100)
    most_votes: int = Field(default=StoppingRule.most, ge=1, le=100)
    confidence: float = Field(default=StoppingRule.confidence, ge=0.5, lt=1)
    held_words: tuple[Annotated[str, Field(pattern=r"\w")], ...] = ()
    invitation_code: SecretStr | None = None

    @field_validator("persona")
    @classmethod
    def _known_persona(cls, name: str) -> str:
        if name not in persona_names():
            raise ValueError(f"there is no persona {name!r}; this release has {', '.join(persona_names())}")
        return name

    @field_validator("invitation_code")
    @classmethod
    def _fits_a_link(cls, code: SecretStr | None) -> SecretStr | None:
        if code is not None and not re.fullmatch(r"[A-Za-z0-9_-]{8,64}", code.get_secret_value()):
            raise ValueError("it needs 8 to 64 letters, digits, _ and -")
        return code

    @model_validator(mode="after")
    def _votes_in_order(self) -> Self:
        if self.least_votes > self.most_votes:
            raise ValueError("least_votes is more than most_votes")
        return self

    @property
    def stopping_rule(self) -> StoppingRule:
        return StoppingRule(self.least_votes, self.most_votes, self.confidence)


class EngineSettings(Table):
    workers: int = Field(default=2, ge=1, le=64)
    time_limit: float = Field(default=20, gt=0, le=3600)
