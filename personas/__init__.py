"""All that Watsonson says and shows, as data, and its loader."""

from personas.emotion import Emotion
from personas.persona import Persona, persona_names

__all__ = ["Emotion", "Persona", "persona_names"]
