"""The config file. `config.example.toml` documents every key."""

import tomllib
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Self

import platformdirs
from pydantic import AfterValidator, Field, ValidationError, ValidationInfo, model_validator
from pydantic_core import ErrorDetails

from bot.config_table import ConfigTable
from bot.corpus.exports.settings import CardSettings
from bot.errors import UserError
from bot.files import open_text
from bot.frontends.telegram.settings import TelegramSettings
from bot.frontends.web.settings import WebSettings
from bot.game.settings import GameSettings
from bot.models.settings import CHAT, ChatSettings, EngineSettings, JudgeSettings
from bot.study.settings import StudySettings
from engine import LANGUAGES, PackFiles

if TYPE_CHECKING:
    from bot.game.policy import Policy

_USUAL_SLIPS = 'Write text in straight quotes ("), a path with / and a date as 2027-03-31.'
_PLAIN_NAME = "use up to 40 English letters, digits, dots, hyphens and underscores, with no spaces"
_PATTERNS = {
    "study.name": _PLAIN_NAME,
    "study.consent_version": _PLAIN_NAME,
    "study.bot": "give the bot's username, such as my_study_bot",
}


def _from_config_folder(path: Path, info: ValidationInfo) -> Path:
    """So that a service finds the same files from any working folder."""
    return Path(info.context or "") / path.expanduser()


def _existing(path: Path) -> Path:
    if not path.exists():
        raise ValueError(f"there is no file {path}")
    return path


ConfigPath = Annotated[Path, AfterValidator(_from_config_folder)]
ModelPath = Annotated[ConfigPath, AfterValidator(_existing)]


class PackSettings(ConfigTable):
    folder: ModelPath | None = None
    parser: ModelPath | None = None
    dictionary: ModelPath | None = None
    language_model: ModelPath | None = None
    knowledge: tuple[ModelPath, ...] = ()


class Settings(ConfigTable):
    database: ConfigPath = Field(
        default_factory=lambda: platformdirs.user_data_path("watsonson", appauthor=False) / "watsonson.db"
    )
    study: StudySettings | None = None
    card: CardSettings = CardSettings()
    game: GameSettings = GameSettings()
    engine: EngineSettings = EngineSettings()
    judge: JudgeSettings = JudgeSettings()
    chat: ChatSettings | None = None
    packs: dict[Annotated[str, Field(pattern="^[a-z]{2,3}$")], PackSettings] = Field(default_factory=dict)
    telegram: TelegramSettings = TelegramSettings()
    web: WebSettings | None = None

    @model_validator(mode="after")
    def _game_suits_the_study(self) -> Self:
        if self.study:
            self.study.fix(self.game)
            self.study.practice(self.game), self.study.test(self.game)
        return self

    @model_validator(mode="after")
    def _languages_have_packs(self) -> Self:
        named = {f"packs.{code}": code for code in self.packs} | {"game.language": self.game.language}
        for key, language in named.items():
            self.check_language(language, key, or_chat=key == "game.language")
        return self

    @model_validator(mode="after")
    def _chat_is_there(self) -> Self:
        if self.judge.model == CHAT and not self.chat:
            raise ValueError('judge.model: "chat" needs the table [chat], with its url and model')
        if self.chat and self.chat.languages and not self.chat.writes:
            raise ValueError('chat.languages: with source = "off", nothing would write in them')
        return self

    @property
    def names_database(self) -> bool:
        return "database" in self.model_fields_set

    @property
    def languages(self) -> list[str]:
        return sorted({*LANGUAGES, *(code for code, pack in self.packs.items() if pack.folder)})

    def check_language(self, language: str, key: str, *, or_chat: bool = False) -> None:
        if language not in self.languages and not (or_chat and self.chat and language in self.chat.languages):
            raise ValueError(
                f"{key}: there is no language pack for {language!r}; there are {', '.join(self.languages)},"
                " and `folder` under [packs.CODE] adds another"
            )

    def policy(self) -> "Policy[Any]":
        if self.study:
            from bot.study.policy import Study

            return Study(self.game, self.study, names_database=self.names_database)
        from bot.game.open_game import OpenGame

        return OpenGame(self.game)

    def pack_files(self) -> dict[str, PackFiles]:
        return {language: PackFiles(**dict(pack)) for language, pack in self.packs.items()}


def load(path: Path | None) -> Settings:
    if path is None:
        return Settings()
    with open_text(path) as file:
        source = file.read()
    try:
        return Settings.model_validate(tomllib.loads(source), context=path.absolute().parent)
    except tomllib.TOMLDecodeError as error:
        raise UserError(f"{path} is not valid TOML: {error}. {_USUAL_SLIPS}") from None
    except ValidationError as error:
        raise UserError(f"{path}: {'; '.join(map(_explain, error.errors()))}.") from None


def _explain(error: ErrorDetails) -> str:
    """Names the key and leaves out the value, which may be a secret."""
    key = ".".join(str(part) for part in error["loc"] if part != "[key]")
    if error["type"] == "extra_forbidden":
        return f"unknown key {key}"
    if error["type"] == "missing":
        return f"{key} is missing"
    if error["type"] == "string_pattern_mismatch" and key in _PATTERNS:
        return f"{key}: {_PATTERNS[key]}"
    if error["type"] == "int_type":
        return f"{key}: write a whole number, without quotes"
    return ": ".join(filter(None, (key, error["msg"].removeprefix("Value error, "))))
