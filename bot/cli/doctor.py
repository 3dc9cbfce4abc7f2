"""`watsonson doctor`: is everything in order, and what is loaded?"""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from textwrap import shorten
from typing import TYPE_CHECKING

import typer

from bot.cli.options import Options
from bot.cli.transactions import in_database
from bot.errors import UserError
from bot.printing import printable

if TYPE_CHECKING:
    from bot.game.settings import GameSettings
    from bot.models.settings import ChatSettings
    from bot.study.settings import StudySettings


def doctor(context: typer.Context) -> None:
    """Check the config, the language packs and the database."""
    options: Options = context.obj
    config = {"file": str(options.config or "none"), "language": options.settings.game.language}
    _report("config", lambda: config)
    if options.settings.study:
        _report("study", partial(_study, options.settings.study, options.settings.game))
    checks = {
        f"pack {language}": partial(_pack, options, language) for language in options.settings.languages
    }
    if options.settings.judge.is_nli_model:
        checks["judge"] = partial(_judge, options.settings.judge.model)
    if options.settings.chat:
        checks["chat model"] = partial(_chat, options.settings.chat, options.database)
    checks["database"] = partial(_database, options.database)
    if options.settings.study and options.database.exists():
        checks["database"] = partial(_study_database, context)
        checks["consent"] = partial(_consent, context, options.settings.study)
        checks["pairs"] = partial(_pairs, context, options.settings.study)
    if failed := [name for name, check in checks.items() if not _report(name, check)]:
        raise UserError(f"Not in order: {', '.join(failed)}.")


def _report(name: str, check: Callable[[], dict[str, str]]) -> bool:
    try:
        facts = check()
    except UserError as error:
        print(printable(f"✗ {name}: {error}"))
        return False
    print(f"✓ {name}", *(printable(f"    {key}: {value}") for key, value in facts.items()), sep="\n")
    return True


def _study(study: "StudySettings", game: "GameSettings") -> dict[str, str]:
    """With the start of each consent text, in which a wrong file or garbled accents show."""
    facts = {"name": study.name, "consent version": study.consent_version}
    for code, text in study.texts(game.language).items():
        facts[f"consent in {code}"] = f"{shorten(text, 70, placeholder='…')} ({len(text):,} characters)"
    for name, files in (("practice", study.practice(game)), ("test", study.test(game))):
        for code, some in files.items():
            mark = f", {study.pass_mark(len(some))} right to pass" * (name == "test")
            facts[f"{name} in {code}"] = (
                f"{shorten(some[0].premise, 50, placeholder='…')} ({len(some)} pairs{mark})"
            )
    for code, text in study.guidelines(game.language).items():
        facts[f"guidelines in {code}"] = shorten(text, 70, placeholder="…")
    days = study.retention_days
    return facts | {"retention": f"{days} days" if days else "identities are kept until you erase them"}


def _study_database(context: typer.Context) -> dict[str, str]:
    facts = _database(context.obj.database)
    in_database(context, context.obj.settings.policy().check_database, write=False)
    return facts


def _consent(context: typer.Context, study: "StudySettings") -> dict[str, str]:
    from bot.study.policy import Study

    in_database(context, Study(context.obj.settings.game, study).check_terms, write=False)
    return {"text": "no change that would need a new consent_version"}


def _pairs(context: typer.Context, study: "StudySettings") -> dict[str, str]:
    from bot.corpus.figures.progress import Progress
    from bot.corpus.inputs.languages import advice

    asked = study.asked_languages(context.obj.settings.game)
    found = in_database(context, lambda db: Progress.of(db, 0, None, None, asked), write=False)
    if found.unasked and not (found.waiting or found.settled):
        raise UserError(f"None is in a language that the study asks. {advice(min(found.unasked))}")
    unasked = {f"in {code}": f"{count:,}, which nobody is asked" for code, count in found.unasked.items()}
    return {"open": f"{found.waiting.total():,}"} | unasked


def _pack(options: Options, language: str) -> dict[str, str]:
    engine = options.engine(language)
    return {"version": engine.version} | engine.describe()


def _judge(model: str) -> dict[str, str]:
    from bot.models.nli_model import NliModel

    return {"version": NliModel(model).name}


def _chat(chat: "ChatSettings", database: Path) -> dict[str, str]:
    import asyncio

    from bot.models.chat import client, probing, writing

    key = "set" if client.key() else f"{client.KEY_VARIABLE} is not set"
    facts = {"url": chat.url, "version": writing.name(chat), "source": chat.source, "key": key}
    return facts | {"test call": asyncio.run(probing.probe(chat, database))}


def _database(path: Path) -> dict[str, str]:
    import asyncio

    from bot.corpus.intake import journal
    from bot.store import Database, mailbox, schema, texts, totals

    async def check() -> dict[str, str]:
        await journal.finish(path)
        async with Database.open(path, create=False) as store:
            async with store.snapshot() as db:
                if damage := await schema.damage(db):
                    raise UserError(f"{path} is damaged: {damage}")
                counts = await totals.counted(db)
                facts = {
                    "file": str(path),
                    "players": str(counts.players),
                    "texts": str(await texts.count(db)),
                    "judgments": str(counts.votes),
                    "events that failed": str(await mailbox.count_failed(db)),
                }
            async with store.transaction():
                return facts  # taking the write lock shows that the game could

    return asyncio.run(check()) if path.exists() else {"file": f"{path} (made by `import` or the first game)"}
