"""All that Watsonson says and shows, as data, and its loader."""

from personas.emotion import Emotion
from personas.persona import Persona, persona_names
from personas.questions import known_questions

__all__ = ["Emotion", "Persona", "known_questions", "persona_names"]
