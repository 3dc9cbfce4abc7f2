"""All that Watsonson says and shows, as data, and its loader."""

from personas.emotion import Emotion
from personas.persona import SHIPPED, Persona
from personas.questions import known_questions

__all__ = ["SHIPPED", "Emotion", "Persona", "known_questions"]
