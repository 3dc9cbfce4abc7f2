"""To the game, each topic of a forum is a chat of its own, named `CHAT/TOPIC`."""

from typing import NamedTuple, Self


class Address(NamedTuple):
    chat: str
    topic: int | None = None

    @classmethod
    def of(cls, name: str) -> Self:
        chat, _, topic = name.partition("/")
        return cls(chat, int(topic) if topic else None)

    @property
    def name(self) -> str:
        return f"{self.chat}/{self.topic}" if self.topic else self.chat
