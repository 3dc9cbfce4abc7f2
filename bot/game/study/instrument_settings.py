"""The keys of `[study]` that fix what players are asked and told."""

from typing import Literal, Self

from pydantic import Field, model_validator

from bot.game.table import Table
from engine.results import Label


class Balance(Table):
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


class InstrumentSettings(Table):
    name: str = Field(pattern=r"^[A-Za-z0-9][A-Za-z0-9_.-]{0,39}$")

    # What makes the open game fun, and may bias votes.
    explanations: bool = False
    agreement_points: bool = False
    leaderboards: bool = False

    stories: Literal["on", "held", "off"] = "held"  # players' own, and their sentences
    target: int | None = Field(default=None, ge=1, le=10**8)  # settled pairs
    balance: Balance = Field(default_factory=Balance)
