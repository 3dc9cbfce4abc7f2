"""Second thoughts about one pair, story or known answer. None of them loses a vote."""

from difflib import SequenceMatcher
from typing import NamedTuple

from bot.corpus import pairs
from bot.corpus.inputs import aliases, values
from bot.corpus.inputs.parsing import AS_ANSWER
from bot.errors import UserError
from bot.labels import PAIR_SCALE
from bot.players import withdrawals
from bot.players.withdrawals import Kind
from bot.store import Session, batches, corrections, texts
from bot.store.keys import tidy
from bot.store.origins import Origin

SHORTEST_START = 6  # of an id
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
    rows = await db.rows(
        f"""{_PAIRS} AND gold IS NOT NULL AND items.origin != '{Origin.PRACTICE}'
        AND items.id IN (SELECT id FROM counted_items) ORDER BY items.id"""
    )
    return list(map(Found._make, rows))


async def answers_to(db: Session, pair: Found) -> list[str]:
    rows = await db.rows("SELECT coalesce(detail, answer) FROM counted_judgments WHERE item = ?", pair.id)
    return [answer for (answer,) in rows]


async def set_withdrawn(db: Session, pair: Found, withdrawn: bool, now: float) -> None:
    if withdrawn:
        await withdrawals.add(db, Kind.PAIR, pair.key, now)
    elif await withdrawals.stands(db, pair.key, Kind.PAIR):
        await withdrawals.lift(db, pair.key, Kind.PAIR)
    else:
        raise UserError("That pair was not withdrawn by itself. If its batch was, import it again.")
    await batches.enforce(db)


async def correct_gold(db: Session, pair: Found, said: str) -> str:
    if pair.gold is None:
        raise UserError("That pair is no gold question. `import --gold` makes it one.")
    word = aliases.labels().get(aliases.fold(said), "") if not said.strip().isdigit() else ""
    verdict, detail = AS_ANSWER.get(word, (word, None))
    if (answer := detail or verdict) not in PAIR_SCALE.covers:
        raise UserError(f"“{said}” is none of entailment, contradiction, neutral, false and nonsense.")
    await corrections.set_gold(db, pair.key, answer)
    return answer


async def mend_story(db: Session, name: str, wording: str) -> str:
    """`name` is a story's id, or that of one of its pairs. Returns what it said before."""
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
            "That is more than a typo, so the votes would be on another story. Give the whole story as it "
            f"should read, or withdraw its pairs and import new ones. It says: {story.premise}"
        )
    key = texts.key_of(story.language, premise, origin, None)
    key = (await texts.mended_keys(db)).get(key, key)
    if key != story.key and await texts.find(db, key):
        raise UserError("Another story says that already. Withdraw this one's pairs instead.")
    if await db.value("SELECT 1 FROM items WHERE text = ? AND kind = 'evidence'", story.id):
        raise UserError("That story has links to its words, which would no longer fit.")
    await corrections.set_wording(db, story.key, premise)
    return story.premise
