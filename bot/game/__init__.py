"""The dialogue manager. It knows no front end."""

from bot.game.messages import Attachment, Button, Event, EventKind, Exchange, Part, Reply, Style
from bot.game.port import GROUP_COMMANDS, GamePort
from personas import Emotion

__all__ = [
    "GROUP_COMMANDS",
    "Attachment",
    "Button",
    "Emotion",
    "Event",
    "EventKind",
    "Exchange",
    "GamePort",
    "Part",
    "Reply",
    "Style",
]
