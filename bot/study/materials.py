"""The researcher's own words. Each wording is kept, and a vote's stamp names those in force."""

import hashlib
import json
import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from bot.corpus.exports.credits import GUIDELINES, PERSONA, PRACTICE, SPLITS, TEST
from bot.game.settings import GameSettings
from bot.labels import CLASS_NAMES
from bot.labels.splits import SplitSizes
from bot.store import Session
from bot.study.exercises import Exercise
from bot.study.settings import StudySettings
from personas import Persona


class Material(NamedTuple):
    version: str
    texts: Mapping[str, str]  # by language, as the data card prints them
    exercises: Mapping[str, Sequence[Exercise]]

    def language_for(self, wish: str) -> str:
        return wish if wish in self.texts else next(iter(self.texts))


def of(study: StudySettings, game: GameSettings) -> dict[str, Material]:
    """Those that the study has, in the order in which a participant meets them."""
    practice, test = study.practice(game), study.test(game)
    texts = {
        GUIDELINES: study.guidelines(game.language),
        PRACTICE: {language: _listed(some) for language, some in practice.items()},
        TEST: {
            language: f"To pass: {study.pass_mark(len(some))} of {len(some)} right.\n\n{_listed(some)}"
            for language, some in test.items()
        },
        PERSONA: Persona(game.persona).own_lines,
    }
    exercises = {PRACTICE: practice, TEST: test}
    found = {name: Material(_hash(own), own, exercises.get(name, {})) for name, own in texts.items() if own}
    if Path(game.persona).is_absolute():  # no stamp may publish a path
        folder = re.sub(r"[^\w.-]", "_", Path(game.persona).name)
        found[PERSONA] = Material(f"{folder}@{_hash(texts[PERSONA])}", texts[PERSONA], {})
    return found


async def note_splits(db: Session, study: str, sizes: SplitSizes) -> None:
    """So that no command puts the pairs in other splits for lack of the config."""
    if sizes != SplitSizes():
        await db.change("INSERT OR IGNORE INTO terms VALUES (?, ?, '', '')", study, SPLITS)


async def keep(db: Session, study: str, materials: Mapping[str, Material]) -> None:
    await db.change_many(
        "INSERT OR IGNORE INTO terms VALUES (?, ?, ?, ?)",
        [
            (study, f"{name} {material.version}", *text)  # no consent's version has a space
            for name, material in materials.items()
            for text in material.texts.items()
        ],
    )


def _hash(texts: Mapping[str, str]) -> str:
    return hashlib.blake2b(json.dumps(sorted(texts.items())).encode(), digest_size=4).hexdigest()


def _listed(exercises: Sequence[Exercise]) -> str:
    return "\n".join(
        f"{number}. {premise} → {hypothesis} ({CLASS_NAMES.get(answer, answer)}) {explanation}".rstrip()
        for number, (premise, hypothesis, answer, explanation) in enumerate(exercises, 1)
    )
