"""Checks a persona that somebody wrote in a folder of their own, before any player meets a fault in it."""

import re
import tomllib
from collections.abc import Iterator
from difflib import get_close_matches
from pathlib import Path
from typing import NamedTuple

from personas.emotion import Emotion
from personas.persona import SHIPPED, Persona

_MARKS = {"true": "✅", "false": "❌", "impossible": "❌", "unknown": "🤷", "nonsense": "🤪"}
_VARIANT = re.compile("-(sober|unscored)$")
_TYPO = 0.85  # how like a line's name an unknown one must be


class Finding(NamedTuple):
    text: str
    is_fault: bool = True


def check(folder: Path) -> list[str]:
    """Raises `ValueError` with every fault. Returns the warnings, of what does not stop the game."""
    try:
        persona = Persona(str(folder))
    except UnicodeDecodeError:
        raise ValueError(f"a file in {folder} is not UTF-8 text; save each as UTF-8") from None
    except (OSError, tomllib.TOMLDecodeError) as error:
        raise ValueError(f"cannot read {folder}: {error}") from None
    found = list(_in_files(persona, folder))
    for language in persona.own_lines:
        if re.fullmatch("[a-z]{2,3}", language):
            found += (
                one._replace(text=f"{folder}, in {language}: {one.text}")
                for one in _in_lines(persona, language)
            )
        else:
            found.append(Finding(f"{folder / language}.ftl must be named after its language, as en.ftl is"))
    if any(one.is_fault for one in found):
        raise ValueError("\n  ".join(one.text for one in found))
    return [one.text for one in found]


def _in_files(persona: Persona, folder: Path) -> Iterator[Finding]:
    if not persona.own_lines:
        yield Finding(f"{folder} has no lines; they go in files such as en.ftl")
    for emotion in Emotion:
        try:
            persona.face(emotion), persona.art(emotion)
        except (KeyError, TypeError):
            yield Finding(f'{folder / "faces.toml"}: write {emotion} = {{ emoji = "…" }}')
    if not persona.has_pictures and any(folder.glob("pictures/*.png")):
        yield Finding(f"{folder / 'pictures'} needs a PNG file for each of {', '.join(Emotion)}")


def _in_lines(persona: Persona, language: str) -> Iterator[Finding]:
    from fluent.syntax import ast, parse

    source, lines = persona.own_lines[language], persona.lines(language)
    shipped = [Persona(name).lines(language) for name in SHIPPED]
    entries, unknown, unsayable = parse(source).body, [], set()
    for junk in (entry.content or "" for entry in entries if isinstance(entry, ast.Junk)):
        unsayable.add(junk.partition("=")[0].strip())
        yield Finding(f"this is not Fluent: {junk.strip()[:80]}")
    for key in (entry.id.name for entry in entries if isinstance(entry, ast.Message)):
        if (usual := _VARIANT.sub("", key)) in shipped[0]:
            values = {name: 1 for one in shipped for name in one.variables(usual)}
            try:
                for way in (*lines.ways(key),) or (None,):
                    lines.format(key, way, values)
            except (ValueError, TypeError, KeyError) as error:
                unsayable.add(key)
                yield Finding(f"the line {key} cannot be said: {error}")
        elif not re.search(rf"{{\s*{re.escape(key)}(?![\w-])", source):  # or another line uses it
            meant = get_close_matches(
                key, [name for name in shipped[0] if f"\n{name} " not in source], 1, _TYPO
            )
            unknown.append(f"{key} (did you mean {meant[0]}?)" if meant else key)
    if unknown:
        yield Finding(f"the game has no such lines, so they are never said: {', '.join(unknown)}", False)
    for answer, mark in _MARKS.items():
        key = f"button-{answer}"
        if unsayable.isdisjoint(lines.reached(key)) and not persona.line(language, key).startswith(
            f"{mark} "
        ):
            yield Finding(f"{key} must begin with {mark} and a space")
    if unsayable.isdisjoint(lines.reached("help")):
        rules = persona.line(language, "help", buttons=4)
        if _MARKS["false"] in rules and _MARKS["unknown"] not in rules:
            yield Finding(
                "help explains ❌ and not 🤷; put { help-not-true } in place of its line on ❌", False
            )
