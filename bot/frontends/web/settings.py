"""The `[web]` table of the config."""

import re

from pydantic import Field, field_validator

from bot.config_table import ConfigTable


class WebSettings(ConfigTable):
    host: str = Field(default="127.0.0.1", min_length=1)
    port: int = Field(default=8000, ge=0, le=65535)  # 0 takes any that is free
    url: str | None = None  # where players find the game, if that is a reverse proxy
    players_per_address: int = Field(default=250, ge=1, le=1_000_000)  # the limits on rate grow with it

    @field_validator("url")
    @classmethod
    def _is_an_origin(cls, url: str | None) -> str | None:
        if url is not None and not re.fullmatch(r"https?://[\w.:\[\]-]+/?", url):
            raise ValueError('give a whole site with no path, such as "https://game.example.org"')
        return url and url.rstrip("/").lower()

    @property
    def address(self) -> str:
        """Where a browser finds the game, with no slash at the end."""
        host = "localhost" if self.host in ("0.0.0.0", "::") else self.host
        return self.url or f"http://{f'[{host}]' if ':' in host else host}:{self.port}"
