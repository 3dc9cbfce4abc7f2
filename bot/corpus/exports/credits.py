"""What a data card says beyond the pairs: who judged them, and under which guidelines."""

import json
from collections import Counter
from collections.abc import Iterable

from bot.store import Session
from bot.store.sql import AMONG

GUIDELINES = "guidelines"  # in a stamp, and before their version among a study's terms
SMALLEST_GROUP = 5  # of people who are counted apart; fewer could be told by name
OTHERS = "others, in smaller groups"


async def guidelines(db: Session, stamps: Iterable[str]) -> list[tuple[str, ...]]:
    """Those under which votes with these stamps were cast: each its study, version, language and text."""
    said = (dict(part.partition("=")[::2] for part in stamp.split()) for stamp in stamps)
    return [
        (study, version, *row)
        for study, version in sorted({(one["study"], one[GUIDELINES]) for one in said if GUIDELINES in one})
        for row in await db.rows(
            "SELECT language, text FROM terms WHERE study = ? AND version = ? ORDER BY 1",
            *(study, f"{GUIDELINES} {version}"),
        )
    ]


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
