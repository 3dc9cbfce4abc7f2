"""Two words to be rated from 0 to 10: the item's payload, and its answers."""

from typing import NamedTuple

from pydantic import BaseModel, ConfigDict, computed_field

from bot.store.items import NewItem
from bot.store.keys import content_key

KIND = "words"
GAME_LIST = "game"  # the pairs that the game drew from the engine's knowledge
TOP = 10
UNKNOWN_FIRST, UNKNOWN_SECOND, UNKNOWN_BOTH = UNKNOWN = "unknown-1", "unknown-2", "unknown-both"
SYNONYM_STEPS = ("synonym", "equality")  # the second replaces verbs

Words = tuple[str, str]


class Original(NamedTuple):
    """The pair in another language that this one translates."""

    first: str
    second: str
    score: float | None


class WordPair(BaseModel, defer_build=True):
    """A row of a list. Published lists repeat pairs, and each row has ratings of its own."""

    model_config = ConfigDict(frozen=True)

    first: str
    second: str
    source: str  # the list's name
    licence: str
    original: Original | None = None
    repeat: int = 0  # how many such rows stand before it
    source_label: str | None = None  # the mean that the list gave

    @computed_field  # type: ignore[prop-decorator]
    @property
    def hypothesis(self) -> str:
        """Stored under the name by which a player's data shows any question."""
        return f"{self.first} – {self.second}"

    @property
    def words(self) -> Words:
        return self.first, self.second

    def key(self, language: str) -> str:
        translated = self.original[:2] if self.original else ()
        return content_key(KIND, language, self.source, str(self.repeat), *self.words, *translated)

    def item(self, language: str, origin: str, gold: str | None = None) -> NewItem:
        return NewItem(self.key(language), KIND, language, None, self.model_dump_json(), origin, gold=gold)


def as_answer(rating: float) -> str:
    return f"{abs(rating):.10g}"


def rating_of(answer: str) -> float | None:
    return None if answer in UNKNOWN else float(answer)
