"""The `[engine]` table of the config."""

from pydantic import Field

from bot.config_table import ConfigTable


class EngineSettings(ConfigTable):
    workers: int = Field(default=1, ge=1, le=64)
    time_limit: float = Field(default=20, gt=0, le=3600)
