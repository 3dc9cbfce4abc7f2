"""Which case, and which questions, a player gets."""

import math
from collections.abc import AsyncIterator, Sequence
from itertools import chain, zip_longest
from typing import Literal

from bot.corpus import pairs
from bot.game.cases import gold
from bot.game.cases.gold import Blocks
from bot.game.kinds import CaseKind, kind_of
from bot.game.state import Case
from bot.game.turn import Turn
from bot.game.voting import labelling, votes
from bot.store import items, pool, texts
from bot.store.origins import Origin
from bot.store.texts import Text

LOAN_SECONDS = 300  # after this, a question that was neither answered nor skipped goes to someone else
SHORTLIST = 40
WRITERS = 24  # who are drawn from at once
UNSTARTED = 200  # pairs, so that they are on more stories than there are players at once
FEWEST_OWN = 4
LOOK_AHEAD = 2  # files' worth of the queue, from which one is made up
MOST_STORIES = 3  # in an offered file that is long enough with them, that of any stock gold included
OWN_IF_SHAKY = 2  # their votes say little, so every pair that they open is others' work
COMPANY = 2  # second opinions in any old case of a study, so that another story is no sign of gold


async def old_case(turn: Turn) -> Text | None:
    """A story that waits for a second opinion, or has imported or prepared pairs, or that few have opened."""
    read = turn.choices.pop("old case", None)  # this turn has waited for the engine to read it
    if read and await texts.is_public(turn.db, read):
        return await texts.get(turn.db, read)
    story, priority = (None, -math.inf) if turn.event.group else await _in_need(turn)
    unread = turn.pair_language == turn.language  # only the player's own pack can read a story now
    if unread and (ahead := await pool.reserve(turn.db, turn.language, priority, SHORTLIST)):
        return turn.rng.choice(ahead)
    if story:
        return await texts.get(turn.db, story)
    where = (turn.db, turn.player.id, turn.pair_language, pairs.KIND)
    shortlist = await pool.unseen(*where, SHORTLIST, frozen=turn.policy.frozen, unread=unread)
    return turn.rng.choice(shortlist) if shortlist else None


async def _in_need(turn: Turn) -> tuple[int | None, float]:
    """A story of the highest priority, and that priority. Within one, what is begun is finished first."""
    story, begun = next(iter((await _wanting(turn, 1)).items()), (None, []))
    above = await pool.priority(turn.db, begun[0]) if begun else -math.inf
    if not (found := await _unstarted(turn, above)):
        return story, above
    first = min((-one.priority, one.openings) for one in found)
    return turn.rng.choice([one.text for one in found if (-one.priority, one.openings) == first]), -first[0]


async def _unstarted(turn: Turn, above: float = -math.inf) -> list[pool.Unstarted]:
    where = (turn.db, turn.player.id, turn.pair_language)
    found = await pool.unstarted(*where, above, UNSTARTED, frozen=turn.policy.frozen)
    return [one for one in found if one.text not in turn.state.recent]


async def _fill(turn: Turn, blocks: Blocks, count: int, besides: int) -> None:
    """Imported pairs often have a story each, and one question makes no case."""
    if count <= 0:
        return
    found = [one for one in await _unstarted(turn) if one.is_imported and one.text != besides][:count]
    for one in found:
        blocks.setdefault(one.text, []).append(one.item)
    begun = [one.item for one in found]
    await labelling.update(turn.db, kind_of(pairs.KIND), turn.settings.stopping_rule, begun)


async def questions(turn: Turn, text: Text, *, needed_first: bool = True) -> list[int]:
    await pool.wake(turn.db, turn.now)
    found = await pool.on_text(turn.db, turn.player.id, text.id, pairs.KIND, frozen=turn.policy.frozen)
    if turn.policy.frozen and (unlabelled := await pool.unlabelled(turn.db, text.id, pairs.KIND)):
        # A study's story may have more pairs than a case has questions, so they all join the queue.
        await labelling.update(turn.db, kind_of(pairs.KIND), turn.settings.stopping_rule, unlabelled)
    needed = [item for item, is_open in found if is_open] if needed_first else []
    return (needed or [item for item, _ in found])[: turn.settings.questions]


async def weave(
    turn: Turn, text: Text, own: Sequence[int], mode: Literal["plain", "told", "invited"]
) -> Case:
    """A case on one story. The more that others wait for, the fewer new pairs it opens.

    In a study, where nobody may turn a file down, second opinions and stock gold are woven into it.
    """
    voter = await votes.voter_in(turn, kind_of(pairs.KIND))
    settings, is_woven = turn.settings, turn.policy.frozen
    room = settings.second_opinions
    if mode != "told":
        room = min(room, max(settings.questions - len(own), COMPANY * settings.gold)) * is_woven
    blocks = await _wanting(turn, room, besides=text.id)
    if mode == "told" and blocks:
        fewer = max(settings.questions - sum(map(len, blocks.values())) // 2, FEWEST_OWN)
        own = own[: OWN_IF_SHAKY if voter.skill < votes.SURE_FROM else fewer]
    if is_woven and mode != "told":
        await _fill(turn, blocks, settings.questions - len(own) - sum(map(len, blocks.values())), text.id)
    if is_woven and settings.gold and room and not blocks:
        blocks = await _unopened(turn, min(room, COMPANY), besides=text.id)
    if proof := await gold.proof(turn, voter) if mode == "plain" else []:
        own = await _shortened(turn, own)
    stories = {text.id: list(own), **(blocks if is_woven else {})}
    await pool.lend(turn.db, chain(*stories.values()), turn.now + LOAN_SECONDS)
    asides = [item for item in chain(*stories.values()) if item not in own]
    if gold.is_due(turn, voter):
        # Whoever is unproven needs gold whose answers no crowd has given.
        has_gold = await gold.add_firm(turn, stories, stories if voter.is_proven else [text.id])
        if is_woven and not has_gold:
            asides += await gold.add_stock(turn, stories)
    return Case(
        text=text.id, items=[*_scattered(turn, *stories.values()), *proof], asides=asides + proof, mode=mode
    )


async def _shortened(turn: Turn, own: Sequence[int]) -> list[int]:
    """To make room for gold. A shipped case keeps its written sentences, which are its best."""
    written = [
        one for one in own if (item := await items.get(turn.db, one)) and item.origin == Origin.OLD_CASE
    ]
    kept = list(dict.fromkeys([*written, *own]))[:FEWEST_OWN]
    return [one for one in own if one in kept]


async def is_wanted(turn: Turn) -> bool:
    """Whether a file waits for a second opinion."""
    return not turn.policy.frozen and bool(await _wanting(turn, min(turn.settings.second_opinions, 1)))


async def consultation(turn: Turn) -> Case | None:
    """The file that is offered after a case."""
    stories: Blocks = {}
    most = turn.settings.second_opinions
    if not (waiting := list((await _wanting(turn, LOOK_AHEAD * most)).items())):
        return None
    # The one whose turn it is, and then those that give the most questions for the reading of a story.
    for story, block in [waiting[0], *sorted(waiting[1:], key=lambda row: -len(row[1]))]:
        size = sum(map(len, stories.values()))
        is_full = size >= min(turn.settings.questions, most)
        if not is_full and (len(stories) < MOST_STORIES or size < FEWEST_OWN):
            stories[story] = block[: most - size]
    voter, asides = await votes.voter_in(turn, kind_of(pairs.KIND)), list(chain(*stories.values()))
    await pool.lend(turn.db, asides, turn.now + LOAN_SECONDS)
    lacks_gold = gold.is_due(turn, voter) and not (
        voter.is_proven and await gold.add_firm(turn, stories, stories)
    )
    if lacks_gold and len(stories) < MOST_STORIES:
        await gold.add_stock(turn, stories, len(asides))
    order = turn.rng.sample(list(stories), len(stories))
    found = [item for story in order for item in stories[story]]
    return Case(text=order[0], items=found, asides=asides, mode="consult")


def _scattered(turn: Turn, own: list[int], *others: list[int]) -> list[int]:
    """The other stories in any order, after any of the case's own questions but in one run."""
    place = turn.rng.randint(1, max(len(own), 1))
    return [*own[:place], *chain(*turn.rng.sample(others, len(others))), *own[place:]]


async def special_case(turn: Turn, kind: CaseKind) -> Case | None:
    """A case of one of the other kinds, with a gold question somewhere in it if one is due."""
    found = list(await kind.gather(turn))
    if not found:
        return None
    model = await labelling.model_for(turn.db, kind, [turn.player.id])
    known = await gold.stock(turn, kind.name, 1) if gold.is_due(turn, model.voter(turn.player.id)) else []
    if known:  # a longer case would give it away
        del found[kind.length - 1 :]
    for name, ids in (await items.by_kind(turn.db, found)).items():  # only an item with a label can be lent
        await labelling.update(turn.db, kind_of(name), turn.settings.stopping_rule, ids)
    await pool.lend(turn.db, found, turn.now + LOAN_SECONDS)
    for item, _ in known:
        found.insert(turn.rng.randint(0, len(found)), item)
    return Case(text=None, items=found, kind=kind.command)


async def _wanting(turn: Turn, count: int, *, besides: int | None = None) -> Blocks:
    """So many items of the queue, by story. Authors take turns in a random order, with a story each."""
    if count <= 0:
        return {}
    await pool.wake(turn.db, turn.now)
    where = (turn.db, turn.player.id, turn.pair_language, turn.now, pairs.KIND)
    left = [*filter(None, (besides, *turn.state.recent, turn.state.case.text if turn.state.case else None))]
    depth = SHORTLIST if count > 1 else 1  # a lone item needs none of its story's others
    async for writers in _writers(turn):
        turn.rng.shuffle(writers)
        queues = await pool.wanting(*where, writers, count, depth, besides=left, frozen=turn.policy.frozen)
        if queues:
            break
    in_turns = filter(None, chain(*zip_longest(*(gold.by_story(queue).items() for queue in queues))))
    return gold.by_story([(item, story) for story, block in in_turns for item in block][:count])


async def _writers(turn: Turn) -> AsyncIterator[list[str]]:
    """All who have open items. If they are many, a sample of them comes first."""
    where = turn.db, turn.pair_language, pairs.KIND
    found = await pool.writers(*where, limit=WRITERS + 1)
    if len(found) > WRITERS:
        # Ids are random, so a run of them, round to the lowest again, is a fair sample. "" stands for nobody.
        run = await pool.writers(*where, f"{turn.rng.getrandbits(32):08x}", WRITERS)
        yield list(dict.fromkeys(["", *run, *sorted(filter(None, found))[: WRITERS - len(run)]]))
        found = await pool.writers(*where)
    yield found


async def _unopened(turn: Turn, count: int, *, besides: int) -> Blocks:
    """Company for gold while the queue is empty, as it is when a study starts."""
    shortlist = await pool.unseen(
        turn.db, turn.player.id, turn.pair_language, pairs.KIND, SHORTLIST, frozen=True
    )
    others = [text for text in shortlist if text.id != besides]
    for text in turn.rng.sample(others, len(others)):
        if found := await questions(turn, text):
            return {text.id: found[:count]}
    return {}
