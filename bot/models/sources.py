"""A source of hypotheses: a story in, and the sentences that might follow from it out."""

import re
from collections.abc import Mapping
from typing import NamedTuple, Protocol

from bot.labels import nli
from bot.store.origins import Origin
from engine import Engine, PackFiles, clean, identify
from engine.results import Analysis, ClauseView, Hypothesis, Outcome, Problem

_ADDRESS = re.compile(r"(?<!\S)\S*?(?:@|://|\w\.\w\w)\S*")  # in no language
_SENTENCE = re.compile(r"\w[^.!?…。！？।؟]*")

Rules = tuple[tuple[str, str], ...]  # taught ones, by name


class StoryReading(NamedTuple):
    outcome: Outcome
    pack: str  # the version of the pack or model that read it
    origin: str = Origin.ENGINE  # of the pairs that are made from it
    writer: str = ""  # the chat model, if it has added sentences
    judge: str = ""  # if one steers
    answers: tuple[tuple[Hypothesis, str], ...] = ()  # the judge's
    share: float = 0  # of the pairs, that go to the sentences which it disputes

    @property
    def disputed(self) -> list[Hypothesis]:
        return [one for one, answer in self.answers if not nli.agree(answer, one.intended)]

    def author_of(self, hypothesis: Hypothesis) -> tuple[str, str]:
        """The origin of its pair, and the pack or model that wrote it."""
        return (Origin.CHAT, self.writer) if hypothesis.kind == Origin.CHAT else (self.origin, self.pack)

    def places(self, count: int) -> int:
        """For disputed sentences, among so many pairs."""
        return int(round(self.share * count, 1))


class Foreign(Exception):
    """The text is in another language: the one named, or with None, one that has no pack."""

    def __init__(self, language: str | None) -> None:
        super().__init__(language)
        self.language = language


class Source(Protocol):
    """It serves one language, in a worker process, and may block."""

    def read(self, story: str, *, restore: bool, rules: Rules) -> StoryReading:
        """With `restore`, it may mend the story's accents and capitals."""

    def check_language(self, story: str) -> None:
        """Raises `Foreign` if it can tell that the story is in another language."""


class EngineSource:
    def __init__(self, engine: Engine, packs: Mapping[str, PackFiles]) -> None:
        self._engine, self._packs = engine, packs

    def read(self, story: str, *, restore: bool, rules: Rules) -> StoryReading:
        return read_story(self._engine, story, restore, rules)

    def check_language(self, story: str) -> None:
        found = identify(_ADDRESS.sub(" ", story), self._packs)
        if found not in (self._engine.language, ""):
            raise Foreign(found)


class NoPack:
    """For a language in which only a chat model writes. It takes a story as it stands."""

    def read(self, story: str, *, restore: bool, rules: Rules) -> StoryReading:
        premise = clean(story)
        clauses = tuple(ClauseView(one, True, ()) for one in _SENTENCE.findall(premise))
        problem = None if any(map(str.isalpha, premise)) else Problem.GIBBERISH
        return StoryReading(Outcome(Analysis(premise, problem, clauses, ()), ()), "none")

    def check_language(self, story: str) -> None:
        return


def read_story(engine: Engine, text: str, restore: bool = False, rules: Rules = ()) -> StoryReading:
    return StoryReading(engine.read(text, restore, dict(rules)), engine.version)
