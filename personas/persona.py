"""A persona is a folder: `faces.toml`, pictures if it has any, and Fluent files of lines for each language.

They are named `cs.ftl` or, to keep a topic apart, `cs.TOPIC.ftl`. A persona's lines are laid over those in
`common/`, which have no voice of their own: buttons, badges, small print. A folder from elsewhere is laid
over `plain/` too, so it needs only what it changes.
A message with attributes is a situation, and each attribute is one way to say it.
"""

import random
import tomllib
from pathlib import Path

from personas.emotion import Emotion
from personas.lines import Lines

SHIPPED = ("plain", "watsonson")
HOME = Path(__file__).parent
_PLAIN = HOME / "plain"
_FALLBACK = "en"  # spoken in a language that has a pack and no lines


def _naming(language: str) -> str:
    """The lines that name a language, which must not be borrowed from another."""
    from babel import Locale, localedata

    name = Locale(language).display_name if localedata.exists(language) else language
    return f"language-name = {name}\nbutton-switch = {name}\nbutton-stay = {name}\n"


def _languages(folder: Path) -> list[str]:
    return sorted({lines.name.partition(".")[0] for lines in folder.glob("*.ftl")} - {""})


def _read(folder: Path, language: str) -> list[str]:
    return [lines.read_text("utf-8-sig") for lines in sorted(folder.glob(f"{language}.*ftl"))]


class Persona:
    def __init__(self, name: str) -> None:
        """`name` is that of a shipped one, or a folder's absolute path."""
        self._folder, is_own = HOME / name, Path(name).is_absolute()
        self._shipped = _PLAIN if is_own else self._folder
        self._faces = {
            emotion: face
            for folder in dict.fromkeys((self._shipped, self._folder))
            for file in folder.glob("faces.toml")
            for emotion, face in tomllib.loads(file.read_text("utf-8-sig")).items()
        }
        # Read at once, so that what is said is what a study has recorded.
        self.own_lines = {
            language: "\n\n".join(text.strip() for text in _read(self._folder, language))
            for language in (_languages(self._folder) if is_own else ())
        }
        self._loaded: dict[str, Lines] = {}
        self._fixed: dict[tuple[str, str], str] = {}  # lines that never vary, such as buttons
        self.languages = sorted({*self.own_lines, *_languages(self._shipped)})
        self.has_pictures = all(self._picture(emotion).is_file() for emotion in Emotion)

    def face(self, emotion: Emotion) -> str:
        return str(self._faces[emotion]["emoji"])

    def art(self, emotion: Emotion) -> str:
        return str(self._faces[emotion].get("art", "")).rstrip()

    def picture(self, emotion: Emotion) -> bytes:
        return self._picture(emotion).read_bytes()

    def knows(self, language: str, key: str) -> bool:
        return key in self.lines(language)

    def line(
        self,
        language: str,
        key: str,
        rng: random.Random | None = None,
        last_said: dict[str, list[str]] | None = None,
        /,
        **values: str | int,
    ) -> str:
        """One way to say `key`: the first, or with `rng` any that `last_said` does not note as recent."""
        if not values and (fixed := self._fixed.get((language, key))):
            return fixed
        lines, way = self.lines(language), None
        if ways := lines.ways(key):
            last_said = {} if last_said is None else last_said
            recent = last_said.get(key, [])
            fresh = [way for way in ways if way not in recent] or ways
            way = rng.choice(fresh) if rng else fresh[0]
            # Two thirds rest at a time, which leaves enough choice that they never come in a fixed round.
            last_said[key] = [way, *recent][: max(len(ways) * 2 // 3, 1)]
        text = lines.format(key, way, values)
        if not (ways or values):
            self._fixed[language, key] = text
        return text

    def _picture(self, emotion: Emotion) -> Path:
        return self._folder / "pictures" / f"{emotion}.png"

    def _sources(self, language: str) -> list[str]:
        own = self.own_lines.get(language, "")
        return [own, *_read(self._shipped, language), *_read(HOME / "common", language)]

    def lines(self, language: str) -> Lines:
        if language not in self._loaded:
            sources = self._sources(language)
            if not (HOME / "common" / f"{language}.ftl").is_file():
                sources += [_naming(language), *self._sources(_FALLBACK)]
            self._loaded[language] = Lines(language if language in self.languages else _FALLBACK, sources)
        return self._loaded[language]
