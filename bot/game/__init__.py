"""The dialogue manager. It knows no front end."""

from bot.game.messages import Attachment, Button, Event, EventKind, Part, Reply, Style
from bot.game.port import GamePort
from personas import Emotion

__all__ = ["Attachment", "Button", "Emotion", "Event", "EventKind", "GamePort", "Part", "Reply", "Style"]
