"""Personal codes and completion codes: making them, and reading one as people type it."""

import re
import secrets
import unicodedata

from bot.store import Session
from bot.store.keys import random_id, tidy
from bot.study import participants
from bot.study.participants import StudyPlace

# Consonants alone need no change of keyboard, spell no word, and are no number to a spreadsheet.
_LETTERS = "BCDFGHJKLMNPQRSTVWXZ"
_GROUP = 4
_PERSONAL = 12  # letters, or 52 bits
_COMPLETION = 8
_LONGEST_TYPED = 200
DEFAULT_COHORT = "main"


async def issue(
    db: Session, study: str, cohort: str, count: int, quota: int, deadline: float | None, now: float
) -> list[StudyPlace]:
    places = [
        StudyPlace(random_id(), _draw(_PERSONAL), _draw(_COMPLETION), study, cohort, quota, deadline)
        for _ in range(count)
    ]
    await participants.add(db, places, now)
    return places


def read(typed: str) -> str | None:
    """The code in its printed form, if this looks like one or like the link that holds one."""
    if len(typed) > _LONGEST_TYPED:
        return None
    letters = re.sub(r"[\W_]", "", unicodedata.normalize("NFKC", typed.rpartition("start=")[2])).upper()
    return _grouped(letters) if re.fullmatch(f"[{_LETTERS}]{{{_PERSONAL}}}", letters) else None


def cohort(typed: str) -> str | None:
    name = tidy(typed)
    return name if re.fullmatch(r"\w[\w .-]{0,39}", name) else None


def _draw(length: int) -> str:
    return _grouped("".join(secrets.choice(_LETTERS) for _ in range(length)))


def _grouped(letters: str) -> str:
    return "-".join(letters[at : at + _GROUP] for at in range(0, len(letters), _GROUP))
