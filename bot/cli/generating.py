"""The engine on the command line: a story a line in, results out as they come."""

import random
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import closing
from functools import partial
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, TypeVar

import typer

from bot.cli.options import Language, Options
from bot.errors import UserError
from bot.files import open_text
from bot.printing import json_line, printable
from engine import LANGUAGES

if TYPE_CHECKING:
    from engine import Analysis, Engine, Group, Tally

LONGEST_STORY = 10_000  # the engine's limit, in characters

Result = TypeVar("Result")
Stories = Annotated[Path, typer.Argument(metavar="FILE", help="One story a line, or - for standard input.")]


def generate(
    context: typer.Context,
    file: Stories,
    lang: Language = None,
    top: Annotated[int | None, typer.Option(min=1, metavar="N", help="Choose N a story.")] = None,
    everything: Annotated[bool, typer.Option("--all", help="Print every candidate, best first.")] = False,
    challenge: Annotated[
        bool, typer.Option("--challenge", help="Print hard pairs, in groups that differ in one thing.")
    ] = False,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON Lines.")] = False,
    jobs: Annotated[
        int, typer.Option(min=1, max=61, metavar="N", help="Use N cores; each loads the pack.")
    ] = 1,
) -> None:
    """Print the hypotheses that the game would ask about."""
    from engine import Balance

    options: Options = context.obj
    if sum(map(bool, (top, everything, challenge))) > 1:
        raise UserError("Give only one of --top, --all and --challenge.")
    language = _language(options, lang, file)
    if challenge:
        balance, found = Balance(), False
        for story, groups in _results(_challenged, options, language, file, jobs):
            for group in balance.choose(groups):
                found = True
                print(_group_text(story, group, as_json), end="", flush=True)
        if not found:
            _warn(str(file), "no story gives a hard question")
        return
    scores = {} if everything else _scores(options.database, language)
    count = None if everything else top or options.settings.game.questions
    work = partial(_generated, scores=scores, count=count, as_json=as_json)
    for where, text, warning in _results(work, options, language, file, jobs):
        if warning:
            _warn(where, warning)
        print(text, end="", flush=True)


def _results(
    work: "Callable[[Engine, tuple[str, str]], Result]",
    options: Options,
    language: str,
    file: Path,
    jobs: int,
) -> Iterator[Result]:
    from concurrent.futures import BrokenExecutor

    from engine import PackError
    from engine.batch import apply_all

    results = apply_all(
        work, language, options.settings.pack_files().get(language), _stories(file, language), jobs
    )
    try:
        with closing(results), _Progress() as progress:
            for result in results:
                progress.clear()
                yield result
                progress.advance()
    except PackError as error:
        raise UserError(str(error)) from error
    except BrokenExecutor:
        raise UserError("A job was killed, perhaps for lack of memory. Try fewer --jobs.") from None


def _challenged(engine: "Engine", line: tuple[str, str]) -> "tuple[str, list[Group]]":
    return line[1], engine.challenge(line[1])


def _group_text(story: str, group: "Group", as_json: bool) -> str:
    if as_json:
        lines = [
            json_line(
                {"story": story, "premise": premise, "edited": edited, "hypothesis": one.text}
                | {"intended": one.intended, "signature": one.signature}
                | {"phenomena": one.phenomena, "group": one.group}
            )
            for premise, one, edited in group.pairs
        ]
    else:
        rows = (
            f"  {one.intended:13} {premise}{' (edited)' * edited}  →  {one.text}"
            for premise, one, edited in group.pairs
        )
        lines = [*map(printable, (group.phenomenon, *rows)), ""]
    return "\n".join(lines) + "\n"


def _generated(
    engine: "Engine", line: tuple[str, str], scores: "dict[str, Tally]", count: int | None, as_json: bool
) -> tuple[str, str, str]:
    """A story's place, its output and any warning. Jobs do all of this, so the parent only has to print."""
    from engine import select

    where, story = line
    outcome = engine.read(story)
    hypotheses = (
        select(outcome.hypotheses, scores, 0, random.Random(0), count) if count else outcome.hypotheses
    )
    if not hypotheses:
        problem = outcome.analysis.problem
        return where, "", f"no story ({problem})" if problem else "no hypotheses"
    if as_json:
        lines = [
            json_line(
                {"story": story, "hypothesis": one.text, "intended": one.intended}
                | {"signature": one.signature, "score": one.score, "phenomena": one.phenomena}
            )
            for one in hypotheses
        ]
    else:
        rows = (
            f"  {one.intended:13} {one.score:.2f}  {one.text}  [{' '.join(one.signature)}]"
            for one in hypotheses
        )
        lines = [*map(printable, (outcome.analysis.premise, *rows)), ""]
    return where, "\n".join(lines) + "\n", ""


class _Progress:
    """A count of stories on the last line of standard error, if that is a terminal."""

    def __init__(self) -> None:
        self._done, self._shown = 0, ""
        self._start = time.monotonic()

    def __enter__(self) -> "_Progress":
        return self

    def __exit__(self, *_: object) -> None:
        self.clear()

    def advance(self) -> None:
        self._done += 1
        if sys.stderr.isatty():
            self._shown = f"Stories read: {self._done:,} in {time.monotonic() - self._start:,.0f} s"
            print(self._shown, end="\r", file=sys.stderr, flush=True)

    def clear(self) -> None:
        """Wipe the line, so that output to the same terminal does not mix with it."""
        if self._shown:
            print(" " * len(self._shown), end="\r", file=sys.stderr, flush=True)


def analyse(
    context: typer.Context,
    file: Stories,
    lang: Language = None,
    conllu: Annotated[bool, typer.Option("--conllu", help="Print the parse as CoNLL-U.")] = False,
) -> None:
    """Print each story's clauses and phrases."""
    from engine.conllu import document

    options: Options = context.obj
    engine = options.engine(language := _language(options, lang, file))
    for number, (where, story) in enumerate(_stories(file, language), 1):
        if conllu:
            print(document(engine.conllu(story), number), end="", flush=True)
            continue
        analysis = engine.analyse(story)
        if analysis.problem:
            _warn(where, f"no story ({analysis.problem})")
        _print_analysis(analysis)


def _print_analysis(analysis: "Analysis") -> None:
    """Padded by hand: Rich takes longer to lay out these tables than the engine to fill them."""
    lines = [analysis.premise]
    for number, clause in enumerate(analysis.clauses, 1):
        lines += ["", f"{number}. {clause.text}" + ("" if clause.asserted else "  (not asserted)")]
        rows = [("role", "phrase", "lemma", "classes", "entity", "generalisable")]
        rows += [
            (role, text, lemma, ", ".join(classes), entity or "", "yes" if generalisable else "no")
            for role, text, lemma, classes, entity, generalisable in clause.phrases
        ]
        widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
        lines += ["   " + "  ".join(map(str.ljust, row, widths)).rstrip() for row in rows]
    if analysis.unresolved:
        lines += ["", f"Unresolved: {', '.join(analysis.unresolved)}"]
    print(printable("\n".join(lines)), end="\n\n", flush=True)


def _language(options: Options, wish: str | None, file: Path) -> str:
    """As `import` tells it, but for a pipe, whose first story must not wait for the others."""
    from bot.corpus.inputs import languages

    usual = options.language(wish)
    if wish or not file.is_file() or usual not in LANGUAGES:
        return usual
    told = languages.of_stories(story for _, story in islice(_stories(file, usual), languages.SAMPLE))
    if told == languages.UNKNOWN_LANGUAGE:
        _warn(str(file), f"it does not look like {usual}, but is read so; --lang sets another language")
    elif told and told != usual:
        _warn(str(file), f"took the language to be {told}; --lang sets another")
        return told
    return usual


def _stories(file: Path, language: str) -> Iterator[tuple[str, str]]:
    """Each line that is not blank, after its place in the file."""
    from bot.corpus.inputs.aliases import code_page

    with open_text(file, code_page(language)) as lines:
        for number, line in enumerate(iter(lambda: lines.readline(LONGEST_STORY + 1), ""), 1):
            story = line.rstrip("\n")
            if len(story) > LONGEST_STORY:
                raise UserError(
                    f"{file}:{number}: over {LONGEST_STORY:,} characters. Put one story on a line."
                )
            if "\0" in story:
                raise UserError(f"Cannot read {file}: it is not UTF-8 text. Save it as UTF-8.")
            if story.strip():
                yield f"{file}:{number}", story


def _warn(where: str, message: str) -> None:
    print(f"watsonson: {where}: {message}", file=sys.stderr)


def _scores(database: Path, language: str) -> "dict[str, Tally]":
    if not database.exists():
        return {}
    import asyncio

    from bot.store import Database, tallies

    async def read() -> "dict[str, Tally]":
        async with Database.open(database, create=False) as store, store.snapshot() as db:
            return await tallies.everything(db, language)

    return asyncio.run(read())
