"""`watsonson retrain`: a new round of Fool Watsonson."""

import time
from typing import Annotated

import typer

from bot.cli.options import Language, Options
from bot.cli.transactions import in_database
from bot.errors import UserError


def register(watsonson: typer.Typer) -> None:
    watsonson.command()(retrain)


def retrain(
    context: typer.Context,
    lang: Language = None,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Only print the figures.")] = False,
) -> None:
    """Retrain the recogniser on its defeats in /fool."""
    from bot.cli.recognising import plain_errors
    from bot.kinds.fool import queries, retraining
    from engine.recognition import Reader, Recogniser

    options: Options = context.obj
    language, rule = options.language(lang), options.settings.game.stopping_rule
    found = in_database(context, lambda db: retraining.material(db, language, rule), write=False)
    present = in_database(context, lambda db: queries.present_round(db, language), write=False)
    if len(found.defeats) < retraining.FEWEST_DEFEATS:
        raise UserError(
            f"A new round needs {retraining.FEWEST_DEFEATS} defeats that other players have confirmed, "
            f"and the language {language} has {len(found.defeats)}."
        )
    if len(found.defeats) == present.defeats:
        raise UserError(
            f"Round {present.number} has no confirmed defeat yet, so there is nothing new to learn."
        )
    with plain_errors():
        recogniser = Recogniser(Reader(options.engine(language)))
        scores = retraining.cross_validate(recogniser, found)
        tuning = retraining.retrain(recogniser, found).model_dump_json()
    print("Right answers of the shipped model and of a retrained one, on stories that it did not learn from:")
    for name, score in zip(("confirmed defeats", "other settled pairs"), scores, strict=True):
        print(f"  {name:20}{score.before:6,} → {score.after:,} of {score.pairs:,}")
    if not dry_run:
        new = queries.FoolRound(present.number + 1, tuning, len(found.defeats))
        in_database(context, lambda db: queries.start_round(db, language, new, time.time()), write=True)
        print(f"Round {new.number} has begun in the language {language}. A running game takes it up at once.")
