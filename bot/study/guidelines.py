"""The researcher's own guidelines. Each wording is kept, and a vote's stamp names the one in force."""

import hashlib
import json
import re

from bot.corpus.exports.credits import GUIDELINES
from bot.game.messages import Style
from bot.store import Session
from bot.study.settings import StudySettings
from bot.study.turn import StudyTurn


def version(study: StudySettings, language: str) -> str:
    texts = sorted(study.guidelines(language).items())
    return hashlib.blake2b(json.dumps(texts).encode(), digest_size=4).hexdigest() if texts else ""


async def keep(db: Session, study: StudySettings, language: str) -> None:
    name = f"{GUIDELINES} {version(study, language)}"  # no consent's version has a space
    await db.change_many(
        "INSERT OR IGNORE INTO terms VALUES (?, ?, ?, ?)",
        [(study.name, name, *one) for one in study.guidelines(language).items()],
    )


def show(turn: StudyTurn, study: StudySettings) -> None:
    """In another language, if there are none in the participant's."""
    if texts := study.guidelines(turn.settings.language):
        turn.note("guidelines")
        for paragraph in re.split(r"\n{2,}", texts.get(turn.language) or next(iter(texts.values()))):
            turn.show(Style.RECORD, paragraph)
