"""The engine's front door: text → premise → parse → clauses → hypotheses."""

import zlib
from collections.abc import Mapping
from dataclasses import replace
from functools import cached_property
from types import MappingProxyType
from typing import TYPE_CHECKING

from engine.analysis import text as texts
from engine.analysis.typed.edits import Rewritten
from engine.pack import PackFiles
from engine.results import Analysis, Group, Hypothesis, Outcome, Problem

if TYPE_CHECKING:
    from engine.analysis.story import Story
    from engine.ranking.search import Chain

MAX_CHARACTERS = 10_000
_NO_RULES: Mapping[str, str] = MappingProxyType({})


class Engine:
    """One language's models and knowledge. The same text always gives the same result."""

    def __init__(self, language: str = "cs", files: PackFiles | None = None) -> None:
        self.language = language
        # Heavy modules are imported late, so that `import engine` is cheap for programs that only need its
        # types.
        from engine.loading import load

        self.pack = load(language, files or PackFiles())

    @cached_property
    def version(self) -> str:
        """Changes whenever the knowledge or a model does."""
        checksum = 0
        for path in (*self.pack.written, *self.pack.models.values()):
            with path.open("rb") as file:  # a user's model may have gigabytes, and its start tells it apart
                checksum = zlib.crc32(file.read(1 << 20) + str(path.stat().st_size).encode(), checksum)
        return f"{self.language}-{checksum:08x}"

    def describe(self) -> dict[str, str]:
        return {
            "version": self.version,
            **{job: str(path) for job, path in self.pack.models.items()},
            "knowledge": self.pack.grammar.knowledge.summary(),
        }

    def read(self, text: str, restore: bool = True, extra_rules: Mapping[str, str] = _NO_RULES) -> Outcome:
        """With `restore` off, the text is taken to have the accents and capitals that its author wants.

        `extra_rules` maps a name to a verb frame with its rules, as a knowledge file would have them.
        """
        from engine.challenge.offering import with_hard
        from engine.knowledge.extra import by_verb
        from engine.ranking.candidates import hypotheses

        extra = by_verb(extra_rules)
        analysis, story, parsed = self._analyse(text, restore)
        found = hypotheses(story, parsed.text, self.pack, extra) if story else []
        if found and parsed.text != texts.for_parser(analysis.premise):
            found = _relinked(found, parsed)
        hard = self._groups(story, analysis.premise, parsed, for_play=True) if story else []
        return Outcome(analysis, tuple(with_hard(found, hard)))

    def analyse(self, text: str) -> Analysis:
        return self._analyse(text, restore=True)[0]

    def generate(self, text: str, extra_rules: Mapping[str, str] = _NO_RULES) -> list[Hypothesis]:
        """All hypotheses, best first. `select` chooses those that a player would see."""
        return list(self.read(text, extra_rules=extra_rules).hypotheses)

    def challenge(self, text: str, restore: bool = True) -> list[Group]:
        """Every group of hard pairs. A `Balance` chooses among those of many stories."""
        analysis, story, parsed = self._analyse(text, restore)
        return self._groups(story, analysis.premise, parsed, for_play=False) if story else []

    def _groups(self, story: "Story", premise: str, parsed: Rewritten, for_play: bool) -> list[Group]:
        from engine.challenge.groups import groups

        if parsed.text == texts.for_parser(premise):
            return list(groups(story, parsed.text, premise, self.pack, for_play))
        return [
            group._replace(
                pairs=tuple(
                    pair._replace(premise=premise, hypothesis=_relinked([pair.hypothesis], parsed)[0])
                    for pair in group.pairs
                )
            )
            for group in groups(story, parsed.text, None, self.pack, for_play)
        ]

    def chains(self, text: str) -> "list[Chain]":
        """The derivation of each hypothesis, with the features on which the ranker is trained."""
        from engine.ranking.candidates import candidates

        _, story, parsed = self._analyse(text, restore=True)
        return [each.chain for each in candidates(story, parsed.text, self.pack, {})] if story else []

    def conllu(self, text: str) -> str:
        cleaned = _cleaned(text)
        return (
            "" if texts.is_noise(cleaned) else self.pack.parser.conllu(self._restored(cleaned), thrifty=True)
        )

    def _restored(self, cleaned: str) -> str:
        return cleaned and self.pack.spelling.restore(cleaned)

    def _analyse(self, text: str, restore: bool) -> "tuple[Analysis, Story | None, Rewritten]":
        from engine.analysis import story as stories
        from engine.analysis import view

        grammar, cleaned = self.pack.grammar, _cleaned(text)
        if texts.is_noise(cleaned):
            return Analysis(cleaned, Problem.GIBBERISH, (), ()), None, Rewritten.of("")
        premise = self._restored(cleaned) if restore else cleaned
        parsed = self.pack.reader.rewrite(premise, texts.is_hasty(cleaned))
        problem = texts.problem_of_words(parsed.text, self.pack.knows)
        sentences = [] if problem else self.pack.parser.parse(parsed.text, thrifty=True)
        sentences = [each and grammar.prepare(each) for each in sentences]
        if problem := problem or texts.problem_of_sentences(sentences):
            return Analysis(premise, problem, (), ()), None, parsed
        story = stories.analyse(sentences, parsed.text, grammar)
        clauses = tuple(
            view.clause_view(clause, grammar)
            for clause in story.clauses
            if clause.link not in ("report", "aim")
        )
        return Analysis(premise, None, clauses, view.unresolved(story)), story, parsed


def _cleaned(text: str) -> str:
    if len(text) > MAX_CHARACTERS:
        raise ValueError(
            f"a story may have {MAX_CHARACTERS:,} characters at most, and this has {len(text):,}"
        )
    return texts.clean(text)


def _relinked(found: list[Hypothesis], parsed: Rewritten) -> list[Hypothesis]:
    """Links into the parsed text, moved to the premise. A word that was put in has none."""

    def moved(each: Hypothesis) -> Hypothesis:
        links = ((*link[:2], *parsed.source(*link[2:])) for link in each.links)
        return replace(each, links=tuple(link for link in links if link[2] < link[3]))

    return list(map(moved, found))
