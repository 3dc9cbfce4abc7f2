"""Frames that come with one call, such as those that players teach. They never join the pack's."""

from collections.abc import Mapping
from functools import lru_cache

from engine.errors import PackError
from engine.knowledge.frame_parser import FrameParser
from engine.knowledge.frames import Frame, Verb
from engine.knowledge.source import take_lines

MAX_CHARACTERS = 5_000

NamedFrames = Mapping[Verb, list[tuple[str, Frame]]]


def by_verb(rules: Mapping[str, str]) -> NamedFrames:
    frames: dict[Verb, list[tuple[str, Frame]]] = {}
    for name in sorted(rules):
        frame = parsed(rules[name], name)
        for verb in frame.pattern.verbs:
            frames.setdefault(verb, []).append((name, frame))
    return frames


@lru_cache(10_000)
def parsed(text: str, name: str = "rule") -> Frame:
    if not name:
        raise PackError("an extra rule needs a name")
    if len(text) > MAX_CHARACTERS:
        raise PackError(f"{name}: an extra rule may have {MAX_CHARACTERS:,} characters at most")
    parser = FrameParser()
    take_lines(text, name, parser.take)
    frames = parser.frames
    if len(frames) != 1:
        raise PackError(f"{name}: expected one frame with its rules, found {len(frames)}")
    return frames[0]
