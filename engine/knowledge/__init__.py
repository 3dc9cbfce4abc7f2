"""What the engine knows of words, read from files in the format of docs/reference/knowledge.md."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sized
from pathlib import Path

from engine.errors import PackError
from engine.knowledge.classes import lineage
from engine.knowledge.entries import OFF_STYLE, Modifier, Noun, Place, parse_modifier, parse_noun, parse_place
from engine.knowledge.frame_parser import FrameParser
from engine.knowledge.frames import Frame, Pattern, Verb
from engine.knowledge.source import read_lines

__all__ = ["OFF_STYLE", "Knowledge", "Pattern", "lineage"]


class Knowledge:
    def __init__(self, paths: Iterable[Path], own_flags: frozenset[str] = frozenset()) -> None:
        """`own_flags` are the notes that only this language's grammar reads."""
        self.nouns: dict[str, list[Noun]] = defaultdict(list)
        self.hyponyms: dict[str, list[Noun]] = defaultdict(list)
        self.noun_sets: dict[str, list[Noun]] = defaultdict(list)
        self.act_nouns: dict[Verb, list[Noun]] = defaultdict(list)
        self.adjectives: dict[str, list[Modifier]] = defaultdict(list)
        self.adverbs: dict[str, list[Modifier]] = defaultdict(list)
        self.exclusive_sets: dict[str, list[str]] = defaultdict(list)
        self.places: dict[str, Place] = {}
        self.origins: dict[str, Place] = {}
        self.frames: dict[Verb, list[Frame]] = defaultdict(list)
        self.aspects: dict[Verb, str] = {}  # as the frames' pairs give them; a particle can change the aspect
        self.set_phrases: dict[str, list[Frame]] = defaultdict(list)  # by the lemma of their verb
        self.situations: dict[str, list[Frame]] = defaultdict(list)  # the same; those with no verb under ""
        for path in paths:
            self._read(path, own_flags)

    def summary(self) -> str:
        verbs = {verb.lemma for verb in self.frames}
        lexicons: dict[str, Sized] = {
            "verbs": verbs,
            "set phrases": {frame for frames in self.set_phrases.values() for frame in frames},
            "situations": {frame for frames in self.situations.values() for frame in frames},
            "nouns": self.nouns,
            "adjectives": self.adjectives,
            "adverbs": self.adverbs,
            "places": self.places,
        }
        return ", ".join(f"{len(lexicon):,} {name}" for name, lexicon in lexicons.items())

    def _read(self, path: Path, own_flags: frozenset[str]) -> None:
        verbs, phrases, situations = FrameParser(), FrameParser(loose=True), FrameParser(loose=True)
        readers: dict[str, Callable[[str], None]] = {
            "nouns": lambda line: self._add_noun(parse_noun(line, own_flags)),
            "adjectives": lambda line: self._add_modifier(self.adjectives, parse_modifier(line)),
            "adverbs": lambda line: self._add_modifier(self.adverbs, parse_modifier(line)),
            "places": lambda line: self._add_place(parse_place(line, own_flags)),
            "verbs": verbs.take,
            "phrases": phrases.take,
            "situations": situations.take,
        }
        kind = next((kind for kind in readers if path.name.lower().startswith(kind)), None)
        if kind is None:
            raise PackError(f"{path}: a knowledge file's name begins with one of {', '.join(readers)}")
        read_lines(path, readers[kind])
        for frame in verbs.frames:
            for verb in frame.pattern.verbs:
                self.frames[verb].append(frame)
            if len(pair := frame.pattern.aspects) == 2 and pair[0] != pair[1]:
                self.aspects |= dict.fromkeys(pair[0], "Perf") | dict.fromkeys(pair[1], "Imp")
        for index, parser in ((self.set_phrases, phrases), (self.situations, situations)):
            for frame in parser.frames:
                for key in {verb.lemma for verb in frame.pattern.verbs} or [""]:
                    index[key].append(frame)

    def _add_noun(self, noun: Noun) -> None:
        self.nouns[noun.lemma].append(noun)
        if noun.hypernym and not noun.flags & OFF_STYLE:
            self.hyponyms[noun.hypernym].append(noun)
        if noun.exclusive_set and not noun.flags & OFF_STYLE:
            self.noun_sets[noun.exclusive_set].append(noun)
        if noun.verb:
            self.act_nouns[Verb.parse(noun.verb)].append(noun)

    def _add_modifier(self, lexicon: dict[str, list[Modifier]], modifier: Modifier) -> None:
        lexicon[modifier.lemma].append(modifier)
        if modifier.exclusive_set and not modifier.flags & OFF_STYLE:
            self.exclusive_sets[modifier.exclusive_set].append(modifier.lemma)

    def _add_place(self, place: Place) -> None:
        self.places[place.name] = place
        if place.adjective:
            self.origins.setdefault(place.adjective, place)
