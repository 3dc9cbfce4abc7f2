"""A trained recogniser as JSON. Loading one runs no code."""

from collections.abc import Iterable
from pathlib import Path
from typing import Self

from pydantic import Field, PositiveFloat, ValidationError, model_validator

from engine.errors import PackError
from engine.recognition.decision import Data, Decision
from engine.recognition.labels import DECISIONS, FOLLOWS
from engine.recognition.teaching.layer import Weighed

FILE = "recogniser.json"  # among a pack's models
LARGEST = 50_000_000  # bytes; the shipped ones have about a million


class Specialist(Data):
    """Decisions for a kind of pair that the others would judge badly, such as news."""

    gate: Decision  # whether a pair is of that kind
    decisions: dict[str, Decision]


class Model(Data):
    language: str
    trained_on: str
    rules: list[str]
    common: dict[str, PositiveFloat]  # the weights of the stems that many texts have
    decisions: dict[str, Decision]
    specialist: Specialist | None = None
    taught: list[Weighed] = Field(default_factory=list)

    @model_validator(mode="after")
    def _is_whole(self) -> Self:
        if FOLLOWS not in self.decisions or self.decisions.keys() - DECISIONS:
            raise ValueError(f"the decisions are {', '.join(DECISIONS)}, and the first is needed")
        if not self.rules:
            raise ValueError("there are no rules")
        special = [self.specialist.gate, *self.specialist.decisions.values()] if self.specialist else []
        for decision in (*self.decisions.values(), *special):
            decision.check(len(self.rules))
        return self

    def with_taught(self, rules: Iterable[Weighed]) -> Self:
        """This model with these taught rules in place of its own."""
        return self.model_copy(update={"taught": list(rules)})

    @classmethod
    def load(cls, path: Path) -> Self:
        try:
            with path.open("rb") as file:
                data = file.read(LARGEST + 1)
            if len(data) > LARGEST:
                raise PackError(f"{path} is too large for a recogniser's model: over {LARGEST // 10**6} MB")
            return cls.model_validate_json(data.removeprefix(b"\xef\xbb\xbf"))
        except OSError as error:
            raise PackError(f"cannot read the model {path}: {error.strerror}") from None
        except ValidationError as error:
            first = error.errors()[0]
            where = "".join(f"{part}: " for part in first["loc"])
            raise PackError(f"{path} is not a recogniser's model: {where}{first['msg']}") from None
