"""What a data card says beyond the pairs: who judged them, and on which instructions."""

import json
from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from bot.store import Session
from bot.store.origins import Origin
from bot.store.sql import AMONG

# In a stamp, and before their version among a study's terms.
GUIDELINES, PRACTICE, TEST, PERSONA = MATERIALS = "guidelines", "practice", "test", "persona"
SPLITS = "splits"  # among the terms of a study that chose its own
SMALLEST_GROUP = 5  # of people who are counted apart; fewer could be told by name
OTHERS = "others, in smaller groups"


class Wording(NamedTuple):
    material: str
    study: str
    version: str
    language: str
    text: str
    passed: int  # of those who have finished it
    failed: int


def parts_of(stamp: str) -> dict[str, str]:
    return dict(part.partition("=")[::2] for part in stamp.split())


async def materials(db: Session, stamps: Iterable[str]) -> list[Wording]:
    """Those under which votes with these stamps were cast, and each test that their studies gave."""
    said = list(map(parts_of, stamps))
    used = {(one.get("study"), f"{name} {one[name]}") for one in said for name in MATERIALS if name in one}
    studies, found = {one.get("study") for one in said}, []
    for study, title, *rest in await db.rows(
        """SELECT terms.study, terms.version, terms.language, text,
            count(*) FILTER (WHERE passed), count(*) FILTER (WHERE NOT passed)
        FROM terms LEFT JOIN (briefings JOIN places ON id = place) ON places.study = terms.study
            AND material || ' ' || briefings.version = terms.version AND briefings.language = terms.language
        GROUP BY 1, 2, 3 ORDER BY 1, 2, 3"""
    ):
        one = Wording(title.partition(" ")[0], study, title.partition(" ")[2], *rest)
        if (study, title) in used or (one.material == TEST and study in studies and one.passed + one.failed):
            found.append(one)
    return sorted(found, key=lambda one: MATERIALS.index(one.material))


async def study_with_own_splits(db: Session) -> str | None:
    name: str | None = await db.value("SELECT study FROM terms WHERE version = ?", SPLITS)
    return name


async def corrections(db: Session) -> dict[str, int]:
    """What the operator has changed or taken out, and how the voters were checked."""
    own = "id IN (SELECT item FROM batch_items WHERE batch != '')"
    asked = f"""SELECT count(*) FROM counted_items AS items WHERE gold IS NOT NULL AND kind = 'pair'
        AND origin != '{Origin.PRACTICE}' AND EXISTS (SELECT 1 FROM judgments WHERE item = items.id)"""
    (found,) = await db.records(
        f"""SELECT (SELECT count(*) FROM withdrawn_batches) AS batches,
        (SELECT count(DISTINCT subject) FROM withdrawals WHERE kind = 'pair' AND NOT lifted) AS pairs,
        (SELECT count(*) FROM gold_corrections) AS answers,
        ({asked} AND {own}) AS own_gold, ({asked} AND NOT {own}) AS other_gold"""
    )
    return found


async def participants(db: Session, voters: Iterable[str]) -> dict[str, Counter[str]]:
    """How many of these voters hold a code, by cohort and by native language."""
    rows = await db.rows(
        f"SELECT cohort, native_language, max(joined_at) FROM places WHERE player {AMONG} GROUP BY player",
        json.dumps(list(voters)),
    )
    found = {}
    for place, name in enumerate(("Cohort", "Native language")):
        if any(row[place] for row in rows):
            sizes = Counter(row[place] or "not stated" for row in rows)
            found[name] = Counter(one if sizes[one] >= SMALLEST_GROUP else OTHERS for one in sizes.elements())
    return found
