"""What a voter can say of an item, and of a pair in particular."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property

from engine import Label


@dataclass(frozen=True)
class Scale:
    """An item is of one class. An answer names a class, or is broad and leaves several open."""

    classes: tuple[str, ...]
    broad: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    slips: Mapping[str, float] = field(default_factory=dict)  # how much likelier a class is as a wrong answer

    @cached_property
    def covers(self) -> dict[str, tuple[int, ...]]:
        """Every answer, with the places of the classes that it leaves open."""
        named = {**{name: (name,) for name in self.classes}, **self.broad}
        return {answer: tuple(map(self.classes.index, names)) for answer, names in named.items()}

    @cached_property
    def verdicts(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(map(self.verdict, self.classes)))

    def verdict(self, answer: str) -> str:
        """The broad answer that holds this one, if there is one."""
        return self._holders.get(answer, answer)

    @cached_property
    def _holders(self) -> dict[str, str]:
        return {one: name for name, held in self.broad.items() for one in held}

    def exactness(self, answer: str) -> int:
        """-1 for a broad answer, 1 for a class that one holds, and 0 for an answer that every voter has."""
        return (answer in self._holders) - (answer in self.broad)

    def agree(self, one: str, other: str) -> bool:
        """Whether some class makes both answers right."""
        return not set(self.covers[one]).isdisjoint(self.covers[other])


class Verdict(StrEnum):
    """The three answers of Nevěřilová (2014)."""

    TRUE = "true"
    FALSE = "false"
    NONSENSE = "nonsense"


class Detail(StrEnum):
    """Why a sentence is not true."""

    IMPOSSIBLE = "impossible"
    UNKNOWN = "unknown"


# Each class of a pair, with its name in a corpus.
CLASS_NAMES: dict[str, str] = {
    Verdict.TRUE.value: Label.ENTAILMENT.value,
    Detail.IMPOSSIBLE.value: Label.CONTRADICTION.value,
    Detail.UNKNOWN.value: Label.NEUTRAL.value,
    Verdict.NONSENSE.value: Verdict.NONSENSE.value,
}
# The three-way label of an answer, or of an expert's decision. "False" and non-sense have none.
THREE_WAY: dict[str | None, str] = {
    said: name
    for answer, name in CLASS_NAMES.items()
    if answer != Verdict.NONSENSE
    for said in (answer, name)
}
# A three-way label as a vote's `answer` and `detail`.
AS_ANSWER: dict[str, tuple[str, str | None]] = {
    Label.ENTAILMENT: (Verdict.TRUE, None),
    Label.CONTRADICTION: (Verdict.FALSE, Detail.IMPOSSIBLE),
    Label.NEUTRAL: (Verdict.FALSE, Detail.UNKNOWN),
}
PAIR_SCALE = Scale(
    tuple(CLASS_NAMES),
    {Verdict.FALSE.value: tuple(detail.value for detail in Detail)},
    {Verdict.TRUE: 2, Detail.UNKNOWN: 4},
)


def as_stored(answer: str) -> tuple[str, str | None]:
    """An answer on the scale of pairs, as a vote's `answer` and `detail`."""
    verdict = PAIR_SCALE.verdict(answer)
    return verdict, None if verdict == answer else answer
