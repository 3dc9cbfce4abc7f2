"""What the game does when nobody moves: its checks at the start, erasures that fall due, and reminders."""

import logging
from collections.abc import Sequence

from bot.corpus import erasing
from bot.errors import UserError
from bot.game.messages import Reply
from bot.game.settings import GameSettings
from bot.game.study import reminders
from bot.game.study.admission import GUESSING_SECONDS
from bot.game.turn import SECONDS_A_DAY
from bot.store import Database, Session, participants, retention, tombstone_file
from bot.store.tombstone_file import Erasures
from personas import Persona

_log = logging.getLogger(__name__)


async def start(store: Database, settings: GameSettings, languages: Sequence[str], now: float) -> None:
    """The tombstones beside the database also catch a backup that was copied over it by hand."""
    if settings.study and (unknown := settings.study.texts(settings.language).keys() - set(languages)):
        raise UserError(f"study: there is a consent text in {min(unknown)!r}, which has no language pack.")
    known = tombstone_file.kept(store.path)
    async with store.transaction() as db:
        if settings.study is None and (running := await participants.running_study(db, now)):
            raise UserError(
                f"{store.path} holds the study “{running}”, whose participants have not all finished. "
                "Give its config with --config, or anyone could play without a code and its consent."
            )
        await register(db, settings)
        erased = await _erase(db, known, now)
    await _after(store, erased)


async def tick(
    store: Database, settings: GameSettings, persona: Persona, frontend: str, now: float
) -> list[Reply]:
    """Returns the reminders that it has put in the outbox."""

    async def work(db: Session) -> tuple[bool, list[Reply]]:
        return await _erase(db, Erasures(), now), await reminders.post(db, settings, persona, frontend, now)

    erased, replies = await store.run(work)
    await _after(store, erased)
    return replies


async def register(db: Session, settings: GameSettings) -> None:
    """Notes the study's retention period, and refuses a text that is not the one people accepted."""
    if (study := settings.study) is None:
        return
    accepted = await participants.terms(db, study.name, study.consent_version)
    for language, text in study.texts(settings.language).items():
        if accepted.get(language, text) != text:
            raise UserError(
                f"The consent text in {language!r} is not the one that people accepted as version "
                f"{study.consent_version}. Put it back, or set a new study.consent_version to ask them again."
            )
    await note_period(db, settings)


async def note_period(db: Session, settings: GameSettings) -> None:
    if settings.study:
        await retention.set_period(db, settings.study.name, settings.study.retention_days)


async def note_erasures(store: Database) -> None:
    """The erasure itself is committed, so a failure here stops nothing. The next tick tries again."""
    try:
        await tombstone_file.update(store)
    except (UserError, OSError) as error:
        _log.error("Could not keep the tombstones beside the database: %s", error)


async def _erase(db: Session, known: Erasures, now: float) -> bool:
    await participants.drop_guesses(db, now - GUESSING_SECONDS)
    undecided = await retention.dismiss_undecided(db, now - SECONDS_A_DAY)
    return bool(await erasing.catch_up(db, known, now) or undecided)


async def _after(store: Database, erased: bool) -> None:
    await note_erasures(store)
    if erased:
        try:
            await store.scrub()
        except UserError as error:  # the tick is committed, and its replies must go out
            _log.error("%s", error)
