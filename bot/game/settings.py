"""The `[game]` and `[engine]` tables of the config."""

import re
from functools import cached_property
from typing import Annotated, Literal, Self, get_args

from pydantic import Field, SecretStr, ValidationInfo, field_validator, model_validator

from bot.game.study.settings import StudySettings
from bot.game.table import Table
from bot.labels import StoppingRule
from personas import persona_names

Feature = Literal["explanations", "agreement_points", "leaderboards"]
Switch = Literal["rank", "on", "off", "only"]


class KindSettings(Table):
    """Each kind of case by its command."""

    words: Switch = "rank"
    evidence: Switch = "rank"
    briefs: Switch = "rank"
    lesson: Switch = "rank"

    @model_validator(mode="after")
    def _one_at_most(self) -> Self:
        if sum(switch == "only" for _, switch in self) > 1:
            raise ValueError('two kinds cannot both be the "only" one')
        return self

    @property
    def only(self) -> str:
        return next((command for command, switch in self if switch == "only"), "")

    def switch(self, command: str) -> Switch:
        command = "lesson" if command == "teach" else command  # one switch for both ways to teach
        switch: Switch = getattr(self, command, "off")
        return switch if self.only in ("", command) else "off"


class GameSettings(Table):
    language: str = "cs"
    persona: str = "watsonson"
    story_limit: int = Field(default=1000, ge=20, le=10_000)
    questions: int = Field(default=6, ge=1, le=20)
    licence: str = Field(default="CC-BY-4.0", min_length=1)
    second_opinions: int = Field(default=8, ge=0, le=20)
    gold: bool = True
    least_votes: int = Field(default=StoppingRule.least, ge=1, le=100)
    most_votes: int = Field(default=StoppingRule.most, ge=1, le=100)
    confidence: float = Field(default=StoppingRule.confidence, ge=0.5, lt=1)
    fixed_share: float = Field(default=StoppingRule.fixed_share, ge=0, le=1)
    fixed_votes: int = Field(default=StoppingRule.fixed_votes, ge=2, le=100)
    experts: tuple[Annotated[str, Field(pattern="^[0-9a-f]{8,32}$")], ...] = ()
    held_words: tuple[Annotated[str, Field(pattern=r"\w")], ...] = ()
    invitation_code: SecretStr | None = None
    evidence_hints: bool = False
    study: StudySettings | None = Field(default=None, exclude=True)  # the config's [study], handed on
    kinds: KindSettings = Field(default_factory=KindSettings, validate_default=True)

    @field_validator("kinds")
    @classmethod
    def _fixed_in_a_study(cls, kinds: KindSettings, info: ValidationInfo) -> KindSettings:
        """All participants get the same game, and nobody teaches the generator."""
        if info.data.get("study") is None:
            return kinds
        if kinds.lesson in ("on", "only"):
            raise ValueError("a study's generator is fixed, so it can have no lesson")
        return kinds.model_copy(update={command: "off" for command, switch in kinds if switch == "rank"})

    @field_validator("study", mode="before")
    @classmethod
    def _not_from_the_file(cls, study: object) -> object:
        if isinstance(study, dict):
            raise ValueError("a study has a table of its own, [study]")
        return study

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

    def has(self, feature: Feature) -> bool:
        """The open game has them all, and a study those that it switches on."""
        return self.study is None or getattr(self.study, feature)

    @property
    def own_stories(self) -> Literal["on", "held", "off"]:
        return self.study.stories if self.study else "on"

    @cached_property
    def stamp(self) -> str | None:
        """What a study writes on each item and vote. A generated pair names its pack besides."""
        if self.study is None:
            return None
        from importlib import metadata

        said = {
            "study": self.study.name,
            "watsonson": metadata.version("watsonson"),
            "consent": self.study.consent_version,
            "persona": self.persona,
            "votes": f"{self.least_votes}-{self.most_votes}@{self.confidence}",
            "on": ",".join(feature for feature in get_args(Feature) if self.has(feature)),
        }
        return " ".join(f"{name}={value}" for name, value in said.items() if value)

    @property
    def stopping_rule(self) -> StoppingRule:
        return StoppingRule(
            self.least_votes, self.most_votes, self.confidence, self.fixed_share, self.fixed_votes
        )


class EngineSettings(Table):
    workers: int = Field(default=1, ge=1, le=64)
    time_limit: float = Field(default=20, gt=0, le=3600)
