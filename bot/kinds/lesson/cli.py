"""`watsonson rules`: what players have taught, and the operator's powers over it."""

import sys
import time
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from bot.cli.options import Language, Options
from bot.cli.transactions import in_database
from bot.errors import UserError
from bot.files import write_text
from bot.printing import json_line, printable

if TYPE_CHECKING:
    from bot.kinds.lesson.recognition import Classroom
    from bot.kinds.lesson.taught_rules import TaughtRule
    from bot.store import Session
    from engine import Engine

SHORT_ID, SHORTEST_ID = 8, 4
Id = Annotated[str, typer.Argument(metavar="RULE", help="Its id, as `rules` lists it.")]

app = typer.Typer(rich_markup_mode=None)


def register(watsonson: typer.Typer) -> None:
    watsonson.add_typer(app, name="rules")


class Pointing(StrEnum):
    YES = "yes"
    NO = "no"
    CONTRADICTION = "contradiction"
    NEUTRAL = "neutral"


@app.callback(invoke_without_command=True)
def rules(
    context: typer.Context,
    lang: Annotated[str | None, typer.Option(metavar="L", help="Only this language.")] = None,
    everything: Annotated[bool, typer.Option("--all", help="Refused and retired rules too.")] = False,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON Lines.")] = False,
) -> None:
    """List, retire or export the rules that players taught."""
    if context.invoked_subcommand is not None:
        return
    from bot.kinds.lesson import catalogue

    options: Options = context.obj
    language = lang and options.language(lang)
    found = in_database(context, catalogue.entries, write=False)
    found = [one for one in found if one["language"] == (language or one["language"])]
    notes = [_weigh(context, code, found) for code in sorted(catalogue.with_predicates(found))]
    found = [one for one in found if everything or one["standing"] not in catalogue.CLOSED]
    if as_json:
        for entry in found:
            print(json_line(entry))
        return
    for kind, (heading, figures) in _TABLES.items():
        if own := [one for one in found if one["kind"] == kind]:
            print(f"{heading[0]}\nid        lang  author    standing    {heading[1]}")
            for one in own:
                start = f"{one['id'][:SHORT_ID]}  {one['language']:4}  {one['author'][:SHORT_ID]}"
                print(printable(f"{start}  {one['standing']:10}  {figures(one)}"))
            print(*notes * (kind == "predicate"), "", sep="\n")
    if not found:
        print("There is no taught rule to list.")


@app.command()
def formalise(
    context: typer.Context,
    rule: Id,
    expression: Annotated[str, typer.Argument(metavar="EXPRESSION", help="In the rule language.")],
    label: Annotated[Pointing | None, typer.Option(help="By default, the one that its author gave.")] = None,
) -> None:
    """Write a plain-word rule as a predicate. If it passes the exam, its author gets the points."""
    from bot.kinds.lesson import catalogue, material
    from bot.kinds.lesson import taught_rules as stored
    from bot.kinds.lesson.recognition import vocabulary_of
    from engine.recognition.teaching import RuleError, parse

    words = in_database(context, lambda db: _named(db, rule), write=False)
    if words.kind != stored.WORDS or words.accepted_at or words.retired_at or words.author_banned:
        raise UserError(f"{rule} is not a rule in plain words that is waiting.")
    engine = context.obj.engine(words.language)
    room, vocabulary = _classroom(engine), vocabulary_of(engine)
    try:
        parsed = parse(expression, vocabulary)
    except RuleError as error:
        raise UserError(f"Cannot read the expression: {error}.") from None
    new = stored.NewRule(
        words.language,
        stored.PREDICATE,
        words.author,
        str(parsed),
        label or words.label,
        parsed.written(vocabulary),
    )

    async def read(db: "Session") -> Any:
        lists = await material.in_force(db, new.language), await material.retired(db, new.language)
        return await material.exercises(db, new.language), *map(material.predicates, lists)

    exercises, in_force, retired = in_database(context, read, write=False)
    exam = room.examine(exercises, in_force, retired, material.Predicate(new.text, new.label, new.id))
    if not exam.weights:
        raise UserError(
            f"The predicate was refused as {exam.verdict}, so the rule in plain words still waits."
        )
    paid = in_database(context, lambda db: catalogue.formalise(db, words, new, exam, time.time()), write=True)
    print(
        f"Accepted as {new.id[:SHORT_ID]}: it mends {exam.mended} held-out answers and breaks {exam.broken}. "
        f"Its author gets {paid} points."
    )


@app.command()
def retire(context: typer.Context, rule: Id) -> None:
    """Take a rule of any kind out of use, for good. Nobody can teach it again."""
    from bot.kinds.lesson import taught_rules as stored

    async def change(db: "Session") -> str:
        found = await _named(db, rule)
        await stored.retire(db, found, time.time())
        return (
            f"{'Retired' if found.retired_at is None else 'Retired already'}: {found.wording or found.text}"
        )

    print(printable(in_database(context, change, write=True)))


@app.command()
def export(
    context: typer.Context,
    lang: Language = None,
    out: Annotated[Path, typer.Option(metavar="FILE", help="By default, standard output.")] = Path("-"),
) -> None:
    """Write the live verb rules as a knowledge file."""
    from bot.kinds.lesson import catalogue
    from engine.teaching import knowledge_file

    options: Options = context.obj
    language = options.language(lang)
    options.check_output(out)
    live = [
        one["text"]
        for one in in_database(context, catalogue.entries, write=False)
        if (one["language"], one["kind"], one["standing"]) == (language, "verb", "live")
    ]
    if not live:
        raise UserError(f"No verb rule is live in the language {language}.")
    with write_text(out) as stream:
        stream.write(knowledge_file(options.engine(language), live))
    print(f"Verb rules exported: {len(live)}.", file=sys.stderr)


async def _named(db: "Session", name: str) -> "TaughtRule":
    from bot.kinds.lesson import taught_rules as stored

    found = await stored.named(db, name) if len(name) >= SHORTEST_ID else []
    if len(found) != 1:
        problem = "More than one rule matches" if found else "No rule matches"
        raise UserError(f"{problem} {name!r}. Give an id as `watsonson rules` lists it.")
    return found[0]


def _classroom(engine: "Engine") -> "Classroom":
    from bot.cli.recognising import plain_errors
    from bot.kinds.lesson.recognition import Classroom

    with plain_errors():
        return Classroom.of(engine)


def _weigh(context: typer.Context, language: str, entries: list[dict[str, Any]]) -> str:
    """Adds the figures of a fresh fit to the live predicates' entries, and sums them up."""
    from bot.kinds.lesson import material
    from bot.kinds.lesson.recognition import records

    async def read(db: "Session") -> Any:
        in_force = material.predicates(await material.in_force(db, language))
        return await material.exercises(db, language), in_force

    exercises, in_force = in_database(context, read, write=False)
    lesson = _classroom(context.obj.engine(language)).lesson(exercises, in_force)
    figures = {
        rule.id: {"weight": round(weighed.weight, 3), "fired": record.fired, "held": record.held}
        for rule, weighed, record in zip(
            in_force, lesson.weighed, records(lesson, in_force, exercises), strict=True
        )
    }
    for entry in entries:
        entry |= figures.get(entry["id"], {})
    pairs, bare, taught = lesson.held_out()
    booked = sum(one.item is None for one in exercises)
    return (
        f"{language}: of {pairs:,} held-out pairs, {bare:,} are right untaught and {taught:,} taught."
        + f" Of all {len(exercises):,} pairs, {booked} are the textbook's." * bool(booked)
    )


def _predicate(one: dict[str, Any]) -> str:
    weighed = f"{one['weight']:+6.2f}  {one['held']:>4}/{one['fired']:<4}" if "weight" in one else " " * 17
    return f"{one['label']:13}  {weighed}  {one['text']}"


def _verb(one: dict[str, Any]) -> str:
    confirmed, uses = f"{one['confirmed']}/{one['sentences']}", f"{one['true_in_use']}/{one['votes_in_use']}"
    return f"{confirmed:5}  {uses:>6}  {one['wording']}"


_TABLES = {
    "predicate": (("Predicates", "expected       weight    holds    rule"), _predicate),
    "words": (
        ("Rules in plain words", "expected       rule"),
        lambda one: f"{one['label']:13}  {one['text']}",
    ),
    "verb": (("Verb rules", "trial  in use  rule"), _verb),
}
