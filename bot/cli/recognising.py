"""The recogniser on the command line."""

import json
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from bot.cli import reading
from bot.cli.choices import InFormat
from bot.cli.options import Options
from bot.cli.transactions import in_database, in_snapshot
from bot.errors import UserError
from bot.files import write_text
from bot.printing import counted, json_line, printable

if TYPE_CHECKING:
    from bot.corpus.inputs import ImportOptions, InputFile
    from bot.kinds.lesson.taught_rules import TaughtRule
    from bot.store import Session
    from engine.recognition import Confusion, Example, Model, Prediction, Reader, Recogniser


class LabelSet(StrEnum):
    TWO = "2"
    THREE = "3"
    FIVE = "5"


class Leaning(StrEnum):
    TIGHT = "tight"
    NEITHER = "neither"
    RELAXED = "relaxed"


AnyLanguage = Annotated[
    str | None, typer.Option("--lang", metavar="L", help="With or without a pack. By default, as it looks.")
]
OnePair = Annotated[
    tuple[str, str] | None, typer.Option("--pair", metavar="TEXT HYPOTHESIS", help="One pair, and no file.")
]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON Lines.")]


def recognise(
    context: typer.Context,
    file: Annotated[Path | None, typer.Argument(metavar="FILE", help="Pairs in any import format.")] = None,
    pair: OnePair = None,
    lang: AnyLanguage = None,
    labels: Annotated[LabelSet | None, typer.Option(help="How many. By default 3, if the model can.")] = None,
    lean: Annotated[
        Leaning, typer.Option(help="Close calls: tight is yes, relaxed is no.")
    ] = Leaning.NEITHER,
    model: Annotated[Path | None, typer.Option(metavar="FILE", help="Your own, from --train.")] = None,
    train: Annotated[
        Path | None, typer.Option(metavar="MODEL", help="Learn from FILE, or from the game, and save.")
    ] = None,
    evaluate: Annotated[bool, typer.Option("--evaluate", help="Score it on FILE, or on the game.")] = False,
    folds: Annotated[
        int | None, typer.Option(min=2, max=20, metavar="N", help="Cross-validate in N parts, by story.")
    ] = None,
    taught: Annotated[bool, typer.Option(help="Add the predicates that the game's accounts taught.")] = True,
    teacher: Annotated[
        str | None, typer.Option(metavar="PLAYER", help="Only this player's, weighed afresh.")
    ] = None,
    as_json: AsJson = False,
    file_format: Annotated[InFormat | None, typer.Option("--format", help="As for import.")] = None,
    column: Annotated[list[str] | None, typer.Option(metavar="HEADING=NAME", help="As for import.")] = None,
    label: Annotated[list[str] | None, typer.Option(metavar="THEIRS=OURS", help="As for import.")] = None,
) -> None:
    """Say whether each hypothesis follows from its text.

    It also trains and evaluates a recogniser.
    """
    from bot.corpus.inputs import InputFile
    from engine import recognition

    options: Options = context.obj
    learning = bool(train or folds)
    if (file and pair) or (pair and (learning or evaluate)) or not (file or pair or learning or evaluate):
        raise UserError("Give either FILE or --pair. --train, --evaluate and --folds take FILE or the game.")
    if model and learning:
        raise UserError("--train and --folds make their own models, so they take no --model.")
    if train and evaluate and not folds:
        raise UserError("A model cannot be scored on its own training pairs. Use --folds 5 with --train.")
    # Their weights were fitted to the game's labels, so those cannot score them.
    taught = taught and not (model or folds or (evaluate and not file))
    if teacher and not taught:
        raise UserError(
            "--teacher goes with FILE, --pair or --train, and not with --model, --folds or --no-taught."
        )
    with plain_errors():
        own = recognition.Model.load(model) if model else None
        source = InputFile.open(file) if file else None
        import_options = reading.import_options(file_format, any_language(options, lang), column, label)
        language = told_language(lang or (own.language if own else None), source, pair, import_options)
        language = any_language(options, language)
        if own and own.language != language:
            raise UserError(f"{model} is a model for {own.language}, not for {language}.")
        import_options, leaning = replace(import_options, language=language), recognition.Lean(lean)
        rules = _taught_rules(context, language, teacher) if taught else []
        if learning or evaluate:
            examples = _examples(options, source, import_options, imported=learning)
            count = int(labels or (3 if all(one.label_among(3) for one in examples) else 2))
            if not any(one.label_among(count) for one in examples):
                raise UserError(f"These labels are too coarse for --labels {count}.")
        if learning:
            reader = reader_of(options, language)
            if folds:
                _report(recognition.cross_validate(examples, reader, folds, count, leaning), as_json)
            if train:
                _train(options, examples, reader, language, file, train, rules)
            return
        pairs = [] if evaluate else _pairs(source, pair, import_options)
        recogniser = recognition.Recogniser(reader_of(options, language), own)
        if rules:
            recogniser = recognition.Recogniser(
                recogniser.reader, _taught(context, recogniser, rules, teacher)
            )
        count = int(labels or min(count if evaluate else 3, max(recogniser.label_sets)))
        if evaluate:
            _report(recognition.evaluate(recogniser, examples, count, leaning), as_json)
        for name, premise, hypothesis in pairs:
            _print_answer(
                name, premise, hypothesis, recogniser.recognise(premise, hypothesis, count, leaning), as_json
            )


@contextmanager
def plain_errors() -> Iterator[None]:
    from engine import PackError

    try:
        yield
    except (PackError, ValueError) as error:
        raise UserError(f"{str(error)[:1].upper()}{str(error)[1:]}.") from error


def any_language(options: Options, wish: str | None) -> str:
    return reading.language_option(wish) or options.language(None)


def told_language(
    wish: str | None, source: "InputFile | None", pair: tuple[str, str] | None, options: "ImportOptions"
) -> str:
    """As `import` tells it. One pair is too little to show that it is in a language with no pack."""
    from bot.corpus.inputs import languages

    if wish:
        return wish
    if source:
        told = languages.of_file(source, options, stated=True)
    else:
        told = pair and languages.of_stories([pair[0]]).replace(languages.UNKNOWN_LANGUAGE, "")
    if told and told != options.language:
        print(f"Took the language to be {told}; --lang sets another.", file=sys.stderr)
    return told or options.language


def reader_of(options: Options, language: str) -> "Reader":
    from engine import LANGUAGES
    from engine.recognition import Reader

    if language in LANGUAGES or language in options.settings.pack_files():
        return Reader(options.engine(language))
    print(printable(f"There is no pack for {language}, so only spellings are compared."), file=sys.stderr)
    return Reader(None)


def one_pair(pair: tuple[str, str]) -> tuple[str, str]:
    from bot.corpus.inputs.values import text

    premise, hypothesis = text(pair[0], "text"), text(pair[1], "hypothesis")
    if not (premise and hypothesis):
        raise UserError("--pair needs a text and a hypothesis, and one is empty.")
    return premise, hypothesis


def _pairs(
    file: "InputFile | None", pair: tuple[str, str] | None, import_options: "ImportOptions"
) -> list[tuple[str, str, str]]:
    from bot.corpus.examples import pairs_in

    if file:
        return [(one.id, one.premise, one.hypothesis) for one in pairs_in(file, import_options)]
    return [("", *one_pair(pair))] if pair else []


def _examples(
    options: Options, file: "InputFile | None", import_options: "ImportOptions", *, imported: bool
) -> list["Example"]:
    from bot.corpus.examples import examples_in, examples_of_game

    async def of_game(db: "Session") -> list["Example"]:
        rule = options.settings.game.stopping_rule
        return await examples_of_game(db, import_options.language, rule, imported=imported)

    if examples := examples_in(file, import_options) if file else in_snapshot(options, of_game):
        return examples
    raise UserError(
        f"{file.name if file else options.database} has no {'labelled' if file or imported else 'settled'} "
        f"pairs in the language {import_options.language}."
    )


def _taught_rules(context: typer.Context, language: str, teacher: str | None) -> list["TaughtRule"]:
    if not (teacher or context.obj.database.exists()):
        return []
    from bot.kinds.lesson import material
    from bot.players import accounts

    async def read(db: "Session") -> list["TaughtRule"]:
        rules = await material.in_force(db, language)
        if teacher is None:
            return rules
        if len(found := await accounts.named(db, teacher)) != 1:
            raise UserError(f"{teacher!r} is not one player. Give an id as `watsonson rules` lists it.")
        if own := [rule for rule in rules if rule.author == found[0].id]:
            return own
        raise UserError(f"That player has no live predicate in the language {language}.")

    if rules := in_database(context, read, write=False):
        print(f"Taught rules in use: {len(rules)}. --no-taught leaves them out.", file=sys.stderr)
    return rules


def _taught(
    context: typer.Context, recogniser: "Recogniser", rules: list["TaughtRule"], teacher: str | None
) -> "Model":
    """With the weights of the last lesson, unless they were fitted beside other players' rules."""
    from bot.kinds.lesson import material
    from engine.recognition import Example
    from engine.recognition.teaching import Weighed

    if teacher:
        found = in_database(context, lambda db: material.exercises(db, rules[0].language), write=False)
        return _fitted(recogniser, rules, [Example(*one[:3]) for one in found])
    return recogniser.model.with_taught(
        Weighed(rule=one.text, label=one.label, weights=json.loads(one.weights or "")) for one in rules
    )


def _fitted(recogniser: "Recogniser", rules: list["TaughtRule"], examples: list["Example"]) -> "Model":
    from engine.recognition.teaching import Lesson, Taught

    lesson = Lesson(examples, recogniser.compare, [Taught(one.text, one.label) for one in rules])
    return recogniser.model.with_taught(lesson.weighed)


def _train(
    options: Options,
    examples: list["Example"],
    reader: "Reader",
    language: str,
    file: Path | None,
    out: Path,
    rules: list["TaughtRule"],
) -> None:
    from engine.recognition import Recogniser, train

    options.check_output(out)
    if file and out.exists() and file.exists() and out.samefile(file):
        raise UserError(f"{out} holds the pairs. Name another file with --train.")
    trained_on = f"{counted(len(examples), 'pair')} from {file.name if file else 'the game'}"
    with write_text(out) as stream:
        model = train(examples, reader, language, trained_on)
        if rules:
            model = _fitted(Recogniser(reader, model), rules, examples)
        print(model.model_dump_json(), file=stream)
    print(printable(f"{out}: trained on {trained_on}"), file=sys.stderr)


def _print_answer(name: str, premise: str, hypothesis: str, answer: "Prediction", as_json: bool) -> None:
    if as_json:
        rules = [
            {"rule": rule, "value": round(value, 3), "weight": round(weight, 3)}
            for rule, value, weight in answer.reasons
        ]
        record = {"id": name, "premise": premise, "hypothesis": hypothesis, "label": answer.label}
        print(json_line(record | {"confidence": round(answer.confidence, 4), "rules": rules}))
    else:
        reasons = ", ".join(f"{rule}={value:.2g}" for rule, value, _ in answer.reasons)
        print(printable(f"{answer.label:13} {answer.confidence:.2f}  {hypothesis}  [{reasons}]"))


def _report(confusion: "Confusion", as_json: bool) -> None:
    names, total = confusion.labels, confusion.counts.total()
    matrix = {truth: {name: confusion.counts[truth, name] for name in names} for truth in names}
    if as_json:
        f1 = {name: confusion.f1(name) for name in names}
        print(json_line({"pairs": total, "accuracy": confusion.accuracy, "f1": f1, "confusion": matrix}))
        return
    pairs = counted(total, "pair")
    print(f"Accuracy {confusion.accuracy:.1%} on {pairs}. A row is a true label, a column an answer.")
    print(" " * 13, *(f"{name:>13}" for name in (*names, "F1")))
    for truth, row in matrix.items():
        print(f"{truth:13}", *(f"{count:13,}" for count in row.values()), f"{confusion.f1(truth):13.1%}")
