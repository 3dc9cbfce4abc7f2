"""The `[engine]`, `[judge]` and `[chat]` tables of the config."""

from pathlib import Path
from typing import Annotated, Literal
from urllib.parse import urlsplit

from pydantic import Field, ValidationInfo, field_validator

from bot.config_table import ConfigTable
from bot.errors import UserError
from bot.files import open_text

RECOGNISER, CHAT = "recogniser", "chat"  # any other judge is a Hugging Face model
USUAL_SHARE = 2 / 3
LONGEST_PROMPT = 20_000  # characters


class EngineSettings(ConfigTable):
    workers: int = Field(default=1, ge=1, le=64)
    time_limit: float = Field(default=20, gt=0, le=3600)


class JudgeSettings(ConfigTable):
    model: str = Field(default=RECOGNISER, min_length=1)
    share: float | None = Field(default=None, ge=0, le=1)
    candidates: int = Field(default=24, ge=1, le=200)
    time_limit: float = Field(default=15, gt=0, le=3600)

    @field_validator("model")
    @classmethod
    def _folder_if_there_is_one(cls, model: str, info: ValidationInfo) -> str:
        folder = Path(info.context or "") / Path(model).expanduser()
        return str(folder.absolute()) if model not in (RECOGNISER, CHAT) and folder.is_dir() else model

    @property
    def is_nli_model(self) -> bool:
        return self.model not in (RECOGNISER, CHAT)

    @property
    def steered_share(self) -> float:
        """Unasked, the recogniser steers nothing: it has the engine's knowledge, and so its mistakes."""
        usual = 0 if self.model == RECOGNISER else USUAL_SHARE
        return usual if self.share is None else self.share


class ChatSettings(ConfigTable):
    url: str
    model: str = Field(min_length=1, max_length=200)
    source: Literal["beside", "alone", "off"] = "beside"
    languages: tuple[Annotated[str, Field(pattern="^[a-z]{2,3}$")], ...] = ()
    prompt: str | None = None  # the config names its file
    temperature: float | None = Field(default=None, ge=0, le=2)
    time_limit: float = Field(default=30, gt=0, le=3600)
    calls_a_day: int | None = Field(default=None, ge=0)
    parallel: int = Field(default=4, ge=1, le=64)

    @field_validator("url")
    @classmethod
    def _is_plain_address(cls, url: str) -> str:
        parts = urlsplit(url := url.strip())
        if parts.scheme not in ("http", "https") or not parts.hostname or parts.port == 0:
            raise ValueError("give an address such as http://127.0.0.1:8081/v1")
        if parts.username or parts.password or parts.query or parts.fragment:
            raise ValueError("it may hold no password and no query; put the key in WATSONSON_CHAT_KEY")
        return url.rstrip("/").removesuffix("/chat/completions")

    @field_validator("prompt")
    @classmethod
    def _read(cls, name: str, info: ValidationInfo) -> str:
        path = Path(info.context or "") / Path(name).expanduser()
        try:
            with open_text(path) as file:
                prompt = file.read(LONGEST_PROMPT + 1)
        except UserError as error:
            raise ValueError(str(error).rstrip(".")) from None
        if len(prompt) > LONGEST_PROMPT or not prompt.strip():
            raise ValueError(f"{path} must hold 1 to {LONGEST_PROMPT:,} characters")
        return prompt.strip()

    @property
    def host(self) -> str:
        """Whom players allow to have their stories."""
        return urlsplit(self.url).hostname or ""

    @property
    def writes(self) -> bool:
        return self.source != "off"
