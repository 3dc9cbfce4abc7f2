"""Checks a persona that somebody wrote in a folder of their own, before any player meets a fault in it."""

import re
import tomllib
from pathlib import Path

from personas.emotion import Emotion
from personas.persona import Persona, persona_names

_MARKS = {"true": "✅", "false": "❌", "impossible": "❌", "unknown": "🤷", "nonsense": "🤪"}
_VARIANT = re.compile("-(sober|unscored)$")


def check(folder: Path) -> None:
    """Raises `ValueError` with the first fault."""
    try:
        persona = Persona(str(folder))
    except UnicodeDecodeError:
        raise ValueError(f"a file in {folder} is not UTF-8 text; save each as UTF-8") from None
    except (OSError, tomllib.TOMLDecodeError) as error:
        raise ValueError(f"cannot read {folder}: {error}") from None
    if not persona.own_lines:
        raise ValueError(f"{folder} has no lines; they go in files such as en.ftl")
    for emotion in Emotion:
        try:
            persona.face(emotion), persona.art(emotion)
        except (KeyError, TypeError):
            raise ValueError(f'{folder / "faces.toml"}: write {emotion} = {{ emoji = "…" }}') from None
    if not persona.has_pictures and any(folder.glob("pictures/*.png")):
        raise ValueError(f"{folder / 'pictures'} needs a PNG file for each of {', '.join(Emotion)}")
    for language in persona.own_lines:
        _check_lines(persona, folder, language)


def _check_lines(persona: Persona, folder: Path, language: str) -> None:
    from fluent.syntax import ast, parse

    if not re.fullmatch("[a-z]{2,3}", language):
        raise ValueError(f"{folder / language}.ftl must be named after its language, as en.ftl is")
    source, where = persona.own_lines[language], f"{folder}, in {language}"
    shipped = [Persona(name).lines(language) for name in persona_names()]
    for entry in parse(source).body:
        if isinstance(entry, ast.Junk):
            raise ValueError(f"{where}: this is not Fluent: {(entry.content or '').strip()[:80]}")
        if not isinstance(entry, ast.Message):
            continue
        key, usual = entry.id.name, _VARIANT.sub("", entry.id.name)
        if usual not in shipped[0]:
            if not re.search(rf"{{\s*{re.escape(key)}\b", source):
                raise ValueError(f"{where}: the game has no line called {key}")
            continue
        values = {name: 1 for lines in shipped for name in lines.variables(usual)}
        try:
            for way in (*persona.lines(language).ways(key),) or (None,):
                persona.lines(language).format(key, way, values)
        except (ValueError, TypeError) as error:
            raise ValueError(f"{where}: the line {key} cannot be said: {error}") from None
    for answer, mark in _MARKS.items():
        if not persona.line(language, f"button-{answer}").startswith(f"{mark} "):
            raise ValueError(f"{where}: button-{answer} must begin with {mark} and a space")
