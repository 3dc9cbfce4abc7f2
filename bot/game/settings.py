"""The `[game]` table of the config."""

import logging
import re
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal, Self

from pydantic import Field, SecretStr, ValidationInfo, create_model, field_validator, model_validator

from bot import registry
from bot.config_table import ConfigTable
from bot.labels import StoppingRule
from bot.labels.splits import SplitSizes
from personas import SHIPPED, own
from personas.persona import HOME

Switch = Literal["rank", "on", "off", "only"]

_log = logging.getLogger(__name__)


class _Switches(ConfigTable):
    @model_validator(mode="after")
    def _one_at_most(self) -> Self:
        if sum(switch == "only" for _, switch in self) > 1:
            raise ValueError('two kinds cannot both be the "only" one')
        return self

    @property
    def only(self) -> str:
        return next((name for name, switch in self if switch == "only"), "")

    def switch(self, command: str) -> Switch:
        name = _SWITCH_OF.get(command, command)
        switch: Switch = getattr(self, name, "off")
        return switch if self.only in ("", name) else "off"


_SWITCH_OF = {command: name for name, kind in registry.manifests().items() for command in kind.commands}
if TYPE_CHECKING:
    KindSettings = _Switches
else:  # a key for each folder of `bot/kinds/` that has commands
    KindSettings = create_model(
        "KindSettings", __base__=_Switches, **dict.fromkeys(_SWITCH_OF.values(), (Switch, "rank"))
    )


class Splits(ConfigTable):
    """Percentages of the stories. Training has the rest."""

    train: float = Field(default=SplitSizes().train, ge=0, le=100)
    dev: float = Field(default=SplitSizes().dev, ge=0, le=100)
    test: float = Field(default=SplitSizes().test, ge=0, le=100)

    @model_validator(mode="after")
    def _make_a_hundred(self) -> Self:
        rest = round(100 - self.dev - self.test, 6)
        if rest < 0 or ("train" in self.model_fields_set and self.train != rest):
            raise ValueError("give percentages that add up to 100, as in { train = 70, dev = 10, test = 20 }")
        return self


class GameSettings(ConfigTable):
    language: str = "cs"
    pair_language: str | None = Field(default=None, pattern="^[a-z]{2,3}$")
    persona: str = "watsonson"
    story_limit: int = Field(default=1000, ge=20, le=10_000)
    questions: int = Field(default=6, ge=1, le=20)
    licence: str = Field(default="CC-BY-4.0", min_length=1)
    second_opinions: int = Field(default=8, ge=0, le=20)
    gold: bool = True
    buttons: Literal[3, 4] = 4
    least_votes: int = Field(default=StoppingRule.least, ge=1, le=100)
    most_votes: int = Field(default=StoppingRule.most, ge=1, le=100)
    confidence: float = Field(default=StoppingRule.confidence, ge=0.5, lt=1)
    fixed_share: float = Field(default=StoppingRule.fixed_share, ge=0, le=1)
    fixed_votes: int = Field(default=StoppingRule.fixed_votes, ge=2, le=100)
    test_votes: int = Field(default=StoppingRule.test_votes, ge=0, le=100)
    splits: Splits = Splits()
    experts: tuple[Annotated[str, Field(pattern="^[0-9a-f]{8,32}$")], ...] = ()
    held_words: tuple[Annotated[str, Field(pattern=r"\w")], ...] = ()
    invitation_code: SecretStr | None = None
    evidence_hints: bool = False
    kinds: KindSettings = Field(default_factory=KindSettings)

    @model_validator(mode="before")
    @classmethod
    def _has_no_study(cls, keys: object) -> object:
        if isinstance(keys, dict) and "study" in keys:
            raise ValueError("a study has a table of its own, [study]")
        return keys

    @field_validator("persona")
    @classmethod
    def _known_persona(cls, name: str, info: ValidationInfo) -> str:
        """A folder is looked for beside the shipped ones, and then beside the config."""
        if name in SHIPPED:
            return name
        home = HOME if (HOME / name / "faces.toml").is_file() else Path(info.context or "")
        folder = (home / Path(name).expanduser()).resolve()
        if not (name and folder.is_dir()):
            shipped = ", ".join(SHIPPED)
            raise ValueError(f"there is no persona {name!r}, nor such a folder; this release has {shipped}")
        for warning in own.check(folder):
            _log.warning("%s", warning)
        return str(folder)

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
        return StoppingRule(
            self.least_votes,
            self.most_votes,
            self.confidence,
            self.fixed_share,
            self.fixed_votes,
            self.test_votes,
            splits=SplitSizes(self.splits.dev, self.splits.test),
        )
