"""Which source and which judge the game has."""

from collections.abc import Mapping

from bot.models.judges import Judge, recogniser_of
from bot.models.sources import EngineSource, Source
from engine import Engine, PackFiles


class Models:
    """The engine and its recogniser. For others, override `load_source` or `load_judge`.

    Each worker gets a pickled copy, which loads a model when a job first needs it.
    """

    def __init__(self, packs: Mapping[str, PackFiles] | None = None) -> None:
        self.packs = packs or {}
        self._engines: dict[str, Engine] = {}
        self._sources: dict[str, Source] = {}
        self._judges: dict[str, Judge] = {}

    def load_source(self, language: str) -> Source:
        return EngineSource(self.engine(language), self.packs)

    def load_judge(self, language: str) -> Judge:
        return recogniser_of(self.engine(language))

    def engine(self, language: str) -> Engine:
        if language not in self._engines:
            self._engines[language] = Engine(language, self.packs.get(language))
        return self._engines[language]

    def source(self, language: str) -> Source:
        if language not in self._sources:
            self._sources[language] = self.load_source(language)
        return self._sources[language]

    def judge(self, language: str) -> Judge:
        if language not in self._judges:
            self._judges[language] = self.load_judge(language)
        return self._judges[language]
