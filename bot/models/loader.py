"""Which source and which judge the game has."""

from collections.abc import Mapping

from bot.models.judges import Judge, recogniser_of
from bot.models.nli_model import NliModel
from bot.models.settings import CHAT, RECOGNISER, ChatSettings, JudgeSettings
from bot.models.sources import EngineSource, NoPack, Source
from engine import LANGUAGES, Engine, PackFiles


class Models:
    """Those that the config names. For others, override `load_source` or `load_judge`.

    Each worker gets a pickled copy, which loads a model when a job first needs it.
    """

    def __init__(
        self,
        packs: Mapping[str, PackFiles] | None = None,
        judging: JudgeSettings | None = None,
        chat: ChatSettings | None = None,
    ) -> None:
        self.packs, self.judging, self.chat = packs or {}, judging or JudgeSettings(), chat
        self._engines: dict[str, Engine] = {}
        self._sources: dict[str, Source] = {}
        self._judges: dict[str, Judge] = {}

    def has_pack(self, language: str) -> bool:
        return language in LANGUAGES or language in self.packs

    @property
    def added_languages(self) -> list[str]:
        return [*self.packs, *(self.chat.languages if self.chat else ())]

    @property
    def judge_is_remote(self) -> bool:
        return self.judging.model == CHAT

    def can_judge(self, language: str) -> bool:
        return self.judging.model != RECOGNISER or self.has_recogniser(language)

    def has_recogniser(self, language: str) -> bool:
        own = self.packs.get(language, PackFiles()).folder
        return (own / "models" / "recogniser.json").is_file() if own else language in LANGUAGES

    def steers(self, language: str) -> bool:
        return self.judging.steered_share > 0 and self.can_judge(language)

    def load_source(self, language: str) -> Source:
        return EngineSource(self.engine(language), self.packs) if self.has_pack(language) else NoPack()

    def load_judge(self, language: str) -> Judge:
        """A chat model is not loaded: `Runner` asks it. Where it may not, the recogniser stands in."""
        if self.judging.is_nli_model:
            return next(iter(self._judges.values()), None) or NliModel(self.judging.model)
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
