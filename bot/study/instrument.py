"""The keys of `[study]` that fix what players are asked and told."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from bot import registry
from bot.config_table import ConfigTable
from bot.game.settings import GameSettings
from engine.results import Label

Language = Annotated[str, Field(pattern="^[a-z]{2,3}$")]
_Target = Annotated[int, Field(ge=1, le=10**8)]


class Balance(ConfigTable):
    """The wanted shares of the labels, in any unit."""

    entailment: float = Field(default=2, ge=0)
    contradiction: float = Field(default=1, ge=0)
    neutral: float = Field(default=1, ge=0)

    @model_validator(mode="after")
    def _not_empty(self) -> Self:
        if not any(weight for _, weight in self):
            raise ValueError("some label must have a share")
        return self

    @property
    def shares(self) -> dict[Label, float]:
        total = sum(weight for _, weight in self)
        return {Label(label): weight / total for label, weight in self}


class InstrumentSettings(ConfigTable):
    name: str = Field(pattern=r"^[A-Za-z0-9][A-Za-z0-9_.-]{0,39}$")

    # What makes the open game fun, and may bias votes.
    points: bool = False  # with badges, ranks and streaks; agreement points and leaderboards bring them
    explanations: bool = False
    agreement_points: bool = False
    leaderboards: bool = False

    stories: Literal["on", "held", "off"] = "held"  # players' own, and their sentences
    target: _Target | dict[Language, _Target] | None = None  # settled pairs
    balance: Balance = Field(default_factory=Balance)

    @property
    def targets(self) -> dict[str | None, int]:
        """By language, or under None for all languages together."""
        if isinstance(self.target, dict):
            return dict(self.target.items())
        return {None: self.target} if self.target else {}

    @property
    def wanted_shares(self) -> dict[Label, float]:
        """The default balance steers the generator, but nobody asked for it, so no target waits for it."""
        return self.balance.shares if "balance" in self.model_fields_set else {}

    def fix(self, game: GameSettings) -> GameSettings:
        """All participants get the same game, so nothing unlocks with rank, and nothing is taught."""
        for name, switch in game.kinds:
            if registry.manifests()[name].teaches and switch in ("on", "only"):
                raise ValueError(f"game.kinds: a study's generator is fixed, so it can have no {name}")
        kinds = game.kinds.model_copy(update={name: "off" for name, switch in game.kinds if switch == "rank"})
        return game.model_copy(update={"kinds": kinds})
