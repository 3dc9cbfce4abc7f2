"""A persona is a folder: `faces.toml`, and a Fluent file of lines for each language.

A message with attributes is a situation, and each attribute is one way to say it.
"""

import random
import tomllib
from pathlib import Path
from typing import TYPE_CHECKING

from personas.emotion import Emotion

if TYPE_CHECKING:
    from fluent.runtime import FluentBundle

_HOME = Path(__file__).parent


def persona_names() -> list[str]:
    return sorted(faces.parent.name for faces in _HOME.glob("*/faces.toml"))


class Persona:
    def __init__(self, name: str) -> None:
        self._folder = _HOME / name
        self._faces = tomllib.loads((self._folder / "faces.toml").read_text("utf-8"))
        self._bundles: dict[str, FluentBundle] = {}
        self.languages = sorted(lines.stem for lines in self._folder.glob("*.ftl"))

    def face(self, emotion: Emotion) -> str:
        return str(self._faces[emotion]["emoji"])

    def line(
        self,
        language: str,
        key: str,
        rng: random.Random | None = None,
        last_said: dict[str, str] | None = None,
        /,
        **values: str | int,
    ) -> str:
        """One way to say `key`: the first, or with `rng` any but the one noted in `last_said`."""
        bundle = self._bundle(language)
        message = bundle.get_message(key)
        pattern = message.value
        if pattern is None:
            last_said = {} if last_said is None else last_said
            fresh = [way for way in message.attributes if way != last_said.get(key)] or [*message.attributes]
            last_said[key] = rng.choice(fresh) if rng else fresh[0]
            pattern = message.attributes[last_said[key]]
        text, errors = bundle.format_pattern(pattern, values)
        if errors:
            raise errors[0]
        return str(text)

    def _bundle(self, language: str) -> "FluentBundle":
        if language not in self._bundles:
            from fluent.runtime import FluentBundle, FluentResource  # slow, and most commands need no lines

            bundle = FluentBundle([language], use_isolating=False)
            bundle.add_resource(FluentResource((self._folder / f"{language}.ftl").read_text("utf-8")))
            self._bundles[language] = bundle
        return self._bundles[language]
