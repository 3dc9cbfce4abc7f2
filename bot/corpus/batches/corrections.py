"""Second thoughts about one pair, story or known answer. None of them loses a vote."""

import re
from difflib import SequenceMatcher
from itertools import takewhile
from typing import NamedTuple

from bot.corpus import pairs
from bot.corpus.inputs import aliases, values
from bot.errors import UserError
from bot.labels import AS_ANSWER, PAIR_SCALE
from bot.players import withdrawals
from bot.players.withdrawals import Kind
from bot.store import Session, batches, corrections, texts
from bot.store.keys import tidy
from bot.store.origins import Origin

SHORTEST_START = 6  # of an id
SHORTEST_WORD = 5  # in which one letter is taken for a slip; “can” and “can't” are shorter
LEAST_LIKENESS = 0.8  # of a mended story to what people judged


class Found(NamedTuple):
    id: int
    key: str
    text: int
    premise: str
    hypothesis: str
    gold: str | None


_PAIRS = f"""SELECT items.id, items.key, text, premise, json_extract(payload, '$.hypothesis'), gold
    FROM items CROSS JOIN texts ON texts.id = text WHERE kind = '{pairs.KIND}'"""


async def find(db: Session, name: str) -> Found:
    """By the start of its id in exports, or by its id in the file that it came from."""
    rows = await db.rows(
        f"""{_PAIRS} AND (length(?1) >= {SHORTEST_START} AND substr(items.key, 1, length(?1)) = ?1
            OR json_extract(payload, '$.source_id') = ?1 AND (NOT items.withdrawn
                OR items.key IN (SELECT subject FROM withdrawals WHERE kind = '{Kind.PAIR}' AND NOT lifted)))
        LIMIT 6""",
        name.strip(),
    )
    found = list(map(Found._make, rows))
    if not found:
        raise UserError(
            f"No pair has the id “{name}”. `export` gives the ids, and `pairs gold` those of gold."
        )
    if len(found) > 1:
        options = "".join(f"\n  {one.key}  {one.hypothesis[:80]}" for one in found)
        raise UserError(f"Several pairs have the id “{name}”. Name one by its id in exports:{options}")
    return found[0]


async def gold_questions(db: Session) -> list[Found]:
    """The imported ones, and any that somebody has answered."""
    rows = await db.rows(
        f"""{_PAIRS} AND gold IS NOT NULL AND items.origin != '{Origin.PRACTICE}'
        AND (items.id IN (SELECT item FROM batch_items)
            OR EXISTS (SELECT 1 FROM judgments WHERE item = items.id))
        AND items.id IN (SELECT id FROM counted_items) ORDER BY items.id"""
    )
    return list(map(Found._make, rows))


async def answers_to(db: Session, pair: Found) -> list[str]:
    rows = await db.rows("SELECT coalesce(detail, answer) FROM counted_judgments WHERE item = ?", pair.id)
    return [answer for (answer,) in rows]


async def set_withdrawn(db: Session, pair: Found, withdrawn: bool, now: float) -> bool:
    """Returns whether that has moved it, since its batch may keep it out too."""
    is_out = "SELECT withdrawn FROM items WHERE id = ?"
    was_out = await db.value(is_out, pair.id)
    if withdrawn:
        await withdrawals.add(db, Kind.PAIR, pair.key, now)
    elif await withdrawals.stands(db, pair.key, Kind.PAIR):
        await withdrawals.lift(db, pair.key, Kind.PAIR)
    elif was_out:
        raise UserError("That pair was withdrawn with its batch. Import the batch again.")
    else:
        raise UserError("That pair is not withdrawn.")
    await batches.enforce(db)
    return bool(was_out != await db.value(is_out, pair.id))


async def correct_gold(db: Session, pair: Found, said: str) -> str:
    if pair.gold is None:
        raise UserError("That pair is no gold question. `import --gold` makes it one.")
    word = aliases.labels().get(aliases.fold(said), "") if not said.strip().isdigit() else ""
    verdict, detail = AS_ANSWER.get(word, (word, None))
    if (answer := detail or verdict) not in PAIR_SCALE.covers:
        raise UserError(f"“{said}” is none of entailment, contradiction, neutral, false and nonsense.")
    await corrections.set_gold(db, pair.key, answer)
    return answer


def changes(old: str, new: str) -> list[tuple[str, str]]:
    """The runs of words that differ."""
    first, second = old.split(), new.split()
    steps = SequenceMatcher(None, first, second, autojunk=False).get_opcodes()
    return [(" ".join(first[a:b]), " ".join(second[c:d])) for tag, a, b, c, d in steps if tag != "equal"]


def is_slip(old: str, new: str) -> bool:
    """Only accents, capitals, spaces or marks, or one letter inside a long word. A prefix can negate."""
    if re.findall(r"\d+", old) != re.findall(r"\d+", new):
        return False
    old, new = aliases.fold(old), aliases.fold(new)
    start = _alike(old, new)
    end = _alike(old[start:][::-1], new[start:][::-1])
    gone, come = old[start : len(old) - end], new[start : len(new) - end]
    is_one = max(len(gone), len(come)) == 1 or (len(gone) == 2 and gone == come[::-1])
    return old == new or (is_one and start > 0 and min(len(old), len(new)) >= SHORTEST_WORD)


def _alike(one: str, other: str) -> int:
    """How many letters they begin with in common."""
    return sum(takewhile(bool, map(str.__eq__, one, other)))


async def mend_story(db: Session, name: str, wording: str, *, confirmed: bool) -> str:
    """`name` is a story's id, or that of one of its pairs. Returns what it has changed, in words."""
    story = await texts.find(db, name.strip()) or await texts.get(db, (await find(db, name)).text)
    assert story
    origin = await db.value("SELECT origin FROM texts WHERE id = ?", story.id)
    wordings = await corrections.wordings(db, story.key)
    try:
        premise = values.text(wording, "story")
    except values.Unfit as error:
        raise UserError(f"Nothing is changed: {error}.") from None
    if story.author or origin not in (Origin.IMPORT, Origin.GOLD):
        raise UserError("Only an imported story can be mended. `players remove` takes out any other.")
    if await db.value("SELECT 1 FROM texts WHERE original = ?", story.key):
        raise UserError("That story has an edited twin, which would keep the old words. Withdraw it instead.")
    if premise == tidy(story.premise):
        raise UserError("The story says that already.")
    if SequenceMatcher(None, wordings[0].lower(), premise.lower(), autojunk=False).ratio() < LEAST_LIKENESS:
        raise UserError(
            f"That changes over {1 - LEAST_LIKENESS:.0%} of the story, so it is another story, even with "
            "--yes. Give the whole story as it should read, or withdraw its pairs and import new ones. "
            f"It says: {story.premise}"
        )
    key = texts.key_of(story.language, premise, origin, None)
    key = (await texts.mended_keys(db)).get(key, key)
    if key != story.key and await texts.find(db, key):
        raise UserError("Another story says that already. Withdraw this one's pairs instead.")
    if await db.value("SELECT 1 FROM items WHERE text = ? AND kind = 'evidence'", story.id):
        raise UserError("That story has links to its words, which would no longer fit.")
    found = changes(story.premise, premise)
    count, votes = await db.row(
        """SELECT count(DISTINCT items.id), count(judgments.id)
        FROM items LEFT JOIN counted_judgments AS judgments ON item = items.id WHERE text = ?""",
        story.id,
    ) or (0, 0)
    said = f"{', '.join(f'“{old}” to “{new}”' for old, new in found)} (pairs: {count}, votes: {votes})"
    if votes and not confirmed and not all(is_slip(*one) for one in found):
        raise UserError(
            f"That changes {said}. If the meaning stays, add --yes. If not, the votes no longer hold: "
            "withdraw the pairs and import new ones."
        )
    await corrections.set_wording(db, story.key, premise)
    return said
