"""Which case, and which questions, a player gets."""

from collections.abc import Sequence
from itertools import zip_longest
from typing import Literal

from bot.corpus import pairs
from bot.game.kinds import CaseKind, kind_of
from bot.game.state import Case
from bot.game.turn import Turn
from bot.game.voting import labelling
from bot.labels import LabelModel
from bot.store import items, pool, texts
from bot.store.texts import Text

LOAN_SECONDS = 300  # after this, a question that was neither answered nor skipped goes to someone else
SHORTLIST = 40
OWN_FIRST = 3  # questions on the case's own story before any other
FEWEST_OWN = 4
OWN_IF_DOUBTED = 2  # their votes say little, so every pair that they open is others' work

GOLD_A_CASE = 2
NEW_BELOW = 30  # answers in the player's record
SURE_FROM = 0.55  # skill
SPOT_CHECKS = 0.25  # the share of cases with gold, for a player who is neither new nor doubtful


async def old_case(turn: Turn) -> Text | None:
    """A story that waits for a second opinion; failing that, one that few have opened."""
    if read := turn.choices.pop("old case", None):
        return (
            await texts.get(turn.db, read) if await texts.is_public(turn.db, read) else await old_case(turn)
        )
    if not turn.event.group and (wanting := await _wanting(turn, 1)):
        item = await items.get(turn.db, wanting[0][0])
        return await texts.get(turn.db, item.text) if item and item.text else None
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
    """A case with second opinions and gold in its middle. The more of those, the fewer new pairs it opens."""
    model = await labelling.model_for(turn.db, kind_of(pairs.KIND), [turn.player.id])
    room = turn.settings.second_opinions if mode == "told" else turn.settings.questions - len(own)
    blocks = await _wanting(turn, min(room, turn.settings.second_opinions), besides=text.id)
    opinions = [item for block in blocks for item in block]
    if mode == "told":
        own = own[: max(turn.settings.questions - len(opinions) // 2, FEWEST_OWN)]
        if opinions and labelling.is_doubted(model, turn.player.id):
            own = own[:OWN_IF_DOUBTED]
    await pool.lend(turn.db, [*own, *opinions], turn.now + LOAN_SECONDS)
    if gold := await _gold(turn, pairs.KIND, model, GOLD_A_CASE):
        blocks.insert(turn.rng.randint(0, len(blocks)), gold)
    asides = [item for block in blocks for item in block]
    return Case(text=text.id, items=[*own[:OWN_FIRST], *asides, *own[OWN_FIRST:]], asides=asides, mode=mode)


async def special_case(turn: Turn, kind: CaseKind) -> Case | None:
    """A case of one of the other kinds, with a gold question somewhere in it if one is due."""
    found = list(await kind.gather(turn))
    if not found:
        return None
    for name, ids in (await items.by_kind(turn.db, found)).items():  # only an item with a label can be lent
        await labelling.update(turn.db, kind_of(name), turn.settings.stopping_rule, ids)
    await pool.lend(turn.db, found, turn.now + LOAN_SECONDS)
    model = await labelling.model_for(turn.db, kind, [turn.player.id])
    for gold in await _gold(turn, kind.name, model, 1):
        found.insert(turn.rng.randint(0, len(found)), gold)
    return Case(text=None, items=found, kind=kind.command)


async def _wanting(turn: Turn, count: int, *, besides: int | None = None) -> list[list[int]]:
    """So many items of the queue, by story. Authors take turns in a random order, with a story each."""
    if count <= 0:
        return []
    await pool.wake(turn.db, turn.now)
    writers = await pool.writers(turn.db, turn.language, pairs.KIND)
    turn.rng.shuffle(writers)
    where = (turn.db, turn.player.id, turn.language, turn.now, pairs.KIND)
    queues = await pool.wanting(*where, writers, count + 1, SHORTLIST, frozen=turn.policy.frozen)
    stories = (_by_story([row for row in rows if row[1] != besides]) for rows in queues)
    return _first([story for one_each in zip_longest(*stories) for story in one_each if story], count)


def _by_story(rows: Sequence[tuple[int, int]]) -> list[list[int]]:
    """All of a story's items together, so that the player reads fewer stories."""
    stories: dict[int, list[int]] = {}
    for item, text in rows:
        stories.setdefault(text, []).append(item)
    return list(stories.values())


def _first(stories: Sequence[list[int]], count: int) -> list[list[int]]:
    blocks = []
    for block in stories:
        if count > 0:
            blocks.append(block[:count])
            count -= len(block)
    return blocks


async def _gold(turn: Turn, kind: str, model: LabelModel, count: int) -> list[int]:
    if not turn.settings.gold:
        return []
    player = turn.player.id
    is_new = sum(map(sum, model.records.get(player, ()))) < NEW_BELOW
    if not (is_new or model.skill(player) < SURE_FROM or turn.rng.random() < SPOT_CHECKS):
        return []
    unseen = await pool.controls(turn.db, player, turn.language, kind, practice=False)
    turn.rng.shuffle(unseen)
    return [item for block in _first(_by_story(unseen), count) for item in block]
