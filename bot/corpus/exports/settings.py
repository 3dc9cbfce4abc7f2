"""The `[card]` table of the config: what only the researcher can say of a release."""

from pydantic import Field

from bot.config_table import ConfigTable


class CardSettings(ConfigTable):
    title: str = Field(default="", max_length=200)
    authors: tuple[str, ...] = ()
    citation: str = ""
    pay: str = ""
