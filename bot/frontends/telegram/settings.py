"""The `[telegram]` table of the config. Every command reads it, so the Telegram library stays out."""

from typing import Annotated, Literal

from pydantic import Field, SecretStr

from bot.config_table import ConfigTable

TOKEN_VARIABLE = "WATSONSON_TELEGRAM_TOKEN"


class WebhookSettings(ConfigTable):
    # Where Telegram posts updates: the public address of your reverse proxy.
    url: str = Field(pattern=r"^https?://\S+$")
    # Telegram sends this with every update, and any request without it is refused.
    secret: str = Field(pattern=r"^[A-Za-z0-9_-]{16,256}$", repr=False)
    # Where the bot listens for the proxy, in plain HTTP.
    listen: str = "127.0.0.1"
    port: int = Field(default=8080, ge=1, le=65535)


class TelegramSettings(ConfigTable):
    # The token from @BotFather. The variable WATSONSON_TELEGRAM_TOKEN wins over it.
    token: SecretStr = SecretStr("")
    # A self-hosted Bot API server, as http://host:port.
    api_url: str = Field(default="https://api.telegram.org", pattern=r"^https?://\S+$")
    # Messages and edits a second, over all chats. Telegram allows about 30 unless it has raised your limit.
    messages_per_second: float = Field(default=30, gt=0, le=10_000)
    # How much goes to standard error. "debug" includes players' names and stories, but not the token.
    log_level: Literal["debug", "info", "warning", "error"] = "info"
    # The user ids of those who may use /stats, /export, /reports and /ban, in a private chat.
    operators: tuple[Annotated[int, Field(gt=0, strict=True)], ...] = ()
    # Without this table the bot polls, and needs no public address.
    webhook: WebhookSettings | None = None
