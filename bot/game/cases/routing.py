"""Which case, and which questions, a player gets."""

from collections.abc import Sequence
from itertools import chain, zip_longest
from typing import Literal

from bot.corpus import pairs
from bot.game.kinds import CaseKind, kind_of
from bot.game.state import Case
from bot.game.turn import Turn
from bot.game.voting import labelling
from bot.labels import Voter
from bot.store import items, pool, texts
from bot.store.texts import Text

LOAN_SECONDS = 300  # after this, a question that was neither answered nor skipped goes to someone else
SHORTLIST = 40
FEWEST_OWN = 4
OWN_IF_DOUBTED = 2  # their votes say little, so every pair that they open is others' work

GOLD_A_CASE = 2
COMPANY = 2  # second opinions that an old case has at least, so that another story is no sign of gold
NEW_BELOW = 30  # checked answers
SURE_FROM = 0.55  # skill
SPOT_CHECKS = 0.25  # the share of cases with gold, for a player who is neither new nor doubtful


async def old_case(turn: Turn) -> Text | None:
    """A story that waits for a second opinion; failing that, one that few have opened."""
    if read := turn.choices.pop("old case", None):
        return (
            await texts.get(turn.db, read) if await texts.is_public(turn.db, read) else await old_case(turn)
        )
    if not turn.event.group and (wanting := await _wanting(turn, 1)):
        return await texts.get(turn.db, next(iter(wanting)))
    where = (turn.db, turn.player.id, turn.language, pairs.KIND)
    shortlist = await pool.unseen(*where, SHORTLIST, frozen=turn.policy.frozen)
    return turn.rng.choice(shortlist) if shortlist else None


async def questions(turn: Turn, text: Text, *, needed_first: bool = True) -> list[int]:
    await pool.wake(turn.db, turn.now)
    found = await pool.on_text(turn.db, turn.player.id, text.id, pairs.KIND, frozen=turn.policy.frozen)
    if turn.policy.frozen and (unlabelled := await pool.unlabelled(turn.db, text.id, pairs.KIND)):
        # A study's story may have more pairs than a case has questions, so they all join the queue.
        await labelling.update(turn.db, kind_of(pairs.KIND), turn.settings.stopping_rule, unlabelled)
    needed = [item for item, is_open in found if is_open] if needed_first else []
    return (needed or [item for item, _ in found])[: turn.settings.questions]


async def weave(turn: Turn, text: Text, own: Sequence[int], mode: Literal["plain", "told"]) -> Case:
    """A case with second opinions and gold among its questions. The more opinions, the fewer new pairs."""
    model = await labelling.model_for(turn.db, kind_of(pairs.KIND), [turn.player.id])
    voter, settings = model.voter(turn.player.id), turn.settings
    room = (
        settings.second_opinions
        if mode == "told"
        else max(settings.questions - len(own), COMPANY * settings.gold)
    )
    blocks = await _wanting(turn, min(room, settings.second_opinions), besides=text.id)
    opinions = [item for block in blocks.values() for item in block]
    if mode == "told":
        own = own[: max(settings.questions - len(opinions) // 2, FEWEST_OWN)]
        if opinions and voter.is_doubted:
            own = own[:OWN_IF_DOUBTED]
    await pool.lend(turn.db, [*own, *opinions], turn.now + LOAN_SECONDS)

    stories = {text.id: list(own), **blocks}
    asides = opinions
    if _gold_is_due(turn, voter):
        # Whoever is unproven needs gold whose answers no crowd has given.
        in_hand = stories if voter.is_proven else [text.id]
        firm = await pool.firm(turn.db, turn.player.id, in_hand, pairs.KIND, frozen=turn.policy.frozen)
        gold = [row for row in firm if row[0] not in own]
        if gold:
            gold = turn.rng.sample(gold, min(GOLD_A_CASE, len(gold)))
        else:
            gold = await _gold(turn, pairs.KIND, turn.rng.randint(1, 2 * GOLD_A_CASE - 1))
            asides = [*opinions, *(item for item, _ in gold)]
        for item, story in gold:
            block = stories.setdefault(story, [])
            block.insert(turn.rng.randint(0, len(block)), item)
    return Case(text=text.id, items=_scattered(turn, *stories.values()), asides=asides, mode=mode)


def _scattered(turn: Turn, own: list[int], *others: list[int]) -> list[int]:
    """The other stories in any order, after any of the case's own questions but in one run."""
    place = turn.rng.randint(1, max(len(own), 1))
    return [*own[:place], *chain(*turn.rng.sample(others, len(others))), *own[place:]]


async def special_case(turn: Turn, kind: CaseKind) -> Case | None:
    """A case of one of the other kinds, with a gold question somewhere in it if one is due."""
    found = list(await kind.gather(turn))
    if not found:
        return None
    for name, ids in (await items.by_kind(turn.db, found)).items():  # only an item with a label can be lent
        await labelling.update(turn.db, kind_of(name), turn.settings.stopping_rule, ids)
    await pool.lend(turn.db, found, turn.now + LOAN_SECONDS)
    model = await labelling.model_for(turn.db, kind, [turn.player.id])
    if _gold_is_due(turn, model.voter(turn.player.id)):
        for gold, _ in await _gold(turn, kind.name, 1):
            found.insert(turn.rng.randint(0, len(found)), gold)
    return Case(text=None, items=found, kind=kind.command)


async def _wanting(turn: Turn, count: int, *, besides: int | None = None) -> dict[int, list[int]]:
    """So many items of the queue, by story. Authors take turns in a random order, with a story each."""
    if count <= 0:
        return {}
    await pool.wake(turn.db, turn.now)
    writers = await pool.writers(turn.db, turn.language, pairs.KIND)
    turn.rng.shuffle(writers)
    where = (turn.db, turn.player.id, turn.language, turn.now, pairs.KIND)
    queues = await pool.wanting(*where, writers, count + 1, SHORTLIST, frozen=turn.policy.frozen)
    stories = (_by_story([row for row in rows if row[1] != besides]) for rows in queues)
    in_turns = [
        row for one_each in zip_longest(*stories, fillvalue=[]) for story in one_each for row in story
    ]
    blocks: dict[int, list[int]] = {}
    for item, text in in_turns[:count]:
        blocks.setdefault(text, []).append(item)
    return blocks


def _by_story(rows: Sequence[tuple[int, int]]) -> list[list[tuple[int, int]]]:
    """All of a story's items together, so that the player reads fewer stories."""
    stories: dict[int, list[tuple[int, int]]] = {}
    for item, text in rows:
        stories.setdefault(text, []).append((item, text))
    return list(stories.values())


def _gold_is_due(turn: Turn, voter: Voter) -> bool:
    is_new = voter.gold.size + voter.ordinary.size < NEW_BELOW or not voter.is_proven
    return turn.settings.gold and (is_new or voter.skill < SURE_FROM or turn.rng.random() < SPOT_CHECKS)


async def _gold(turn: Turn, kind: str, count: int) -> list[tuple[int, int]]:
    """Questions with known answers, each with its text, on as few stories as can be."""
    unseen = await pool.controls(turn.db, turn.player.id, turn.language, kind, practice=False)
    turn.rng.shuffle(unseen)
    return list(chain(*_by_story(unseen)))[:count]
