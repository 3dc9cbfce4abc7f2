"""Which case, and which questions, a player gets."""

import math
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import chain, zip_longest
from typing import Literal

from bot.corpus import pairs
from bot.game.kinds import CaseKind, kind_of
from bot.game.state import Case
from bot.game.turn import Turn
from bot.game.voting import labelling, votes
from bot.labels import Voter
from bot.store import items, judgments, pool, texts
from bot.store.texts import Text
from personas import known_questions

LOAN_SECONDS = 300  # after this, a question that was neither answered nor skipped goes to someone else
SHORTLIST = 40
UNSTARTED = 200  # pairs, so that they are on more stories than there are players at once
FEWEST_OWN = 4
LOOK_AHEAD = 2  # files' worth of the queue, from which one is made up
MOST_STORIES = 3  # in an offered file that is long enough with them, that of any stock gold included
OWN_IF_SHAKY = 2  # their votes say little, so every pair that they open is others' work

GOLD_A_CASE = 2
GOLD_TO_PROVE = 4
PROVING_FROM = 20  # answers; stock gold is easy, so a newcomer's first cases are spared it
COMPANY = 2  # second opinions in any old case of a study, so that another story is no sign of gold
NEW_BELOW = 30  # checked answers
SPOT_CHECKS = 0.25  # the share of cases with gold, for a player who is neither new nor doubtful


def pair_language(turn: Turn) -> str:
    """That of the stored pairs which are asked. It needs no pack."""
    return turn.settings.pair_language or turn.language


async def old_case(turn: Turn) -> Text | None:
    """A story that waits for a second opinion, or has imported or prepared pairs, or that few have opened."""
    if read := turn.choices.pop("old case", None):
        return (
            await texts.get(turn.db, read) if await texts.is_public(turn.db, read) else await old_case(turn)
        )
    story, priority = (None, -math.inf) if turn.event.group else await _in_need(turn)
    unread = pair_language(turn) == turn.language  # only the player's own pack can read a story now
    if unread and (ahead := await pool.reserve(turn.db, turn.language, priority, SHORTLIST)):
        return turn.rng.choice(ahead)
    if story:
        return await texts.get(turn.db, story)
    where = (turn.db, turn.player.id, pair_language(turn), pairs.KIND)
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
    where = (turn.db, turn.player.id, pair_language(turn))
    found = await pool.unstarted(*where, above, UNSTARTED, frozen=turn.policy.frozen)
    return [one for one in found if one.text not in turn.state.recent]


async def _fill(turn: Turn, blocks: dict[int, list[int]], count: int, besides: int) -> None:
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
    voter, settings, is_woven = await _voter(turn), turn.settings, turn.policy.frozen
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
    if proof := await _proof(turn, voter) if mode == "plain" else []:
        own = own[:FEWEST_OWN]
    stories = {text.id: list(own), **(blocks if is_woven else {})}
    await pool.lend(turn.db, chain(*stories.values()), turn.now + LOAN_SECONDS)
    asides = [item for item in chain(*stories.values()) if item not in own]
    if _gold_is_due(turn, voter):
        # Whoever is unproven needs gold whose answers no crowd has given.
        has_gold = await _add_firm(turn, stories, stories if voter.is_proven else [text.id])
        if is_woven and not has_gold:
            asides += await _add_stock(turn, stories, _some_gold(turn))
    return Case(
        text=text.id, items=[*_scattered(turn, *stories.values()), *proof], asides=asides + proof, mode=mode
    )


async def is_wanted(turn: Turn) -> bool:
    """Whether a file waits for a second opinion."""
    return not turn.policy.frozen and bool(await _wanting(turn, min(turn.settings.second_opinions, 1)))


async def consultation(turn: Turn) -> Case | None:
    """The file that is offered after a case."""
    stories: dict[int, list[int]] = {}
    most = turn.settings.second_opinions
    if not (waiting := list((await _wanting(turn, LOOK_AHEAD * most)).items())):
        return None
    # The one whose turn it is, and then those that give the most questions for the reading of a story.
    for story, block in [waiting[0], *sorted(waiting[1:], key=lambda row: -len(row[1]))]:
        size = sum(map(len, stories.values()))
        is_full = size >= min(turn.settings.questions, most)
        if not is_full and (len(stories) < MOST_STORIES or size < FEWEST_OWN):
            stories[story] = block[: most - size]
    voter, asides = await _voter(turn), list(chain(*stories.values()))
    await pool.lend(turn.db, asides, turn.now + LOAN_SECONDS)
    lacks_gold = _gold_is_due(turn, voter) and not (
        voter.is_proven and await _add_firm(turn, stories, stories)
    )
    if lacks_gold and len(stories) < MOST_STORIES:
        await _add_stock(turn, stories, min(_some_gold(turn), len(asides)))
    order = turn.rng.sample(list(stories), len(stories))
    found = [item for story in order for item in stories[story]]
    return Case(text=order[0], items=found, asides=asides, mode="consult")


async def _voter(turn: Turn) -> Voter:
    return (await labelling.model_for(turn.db, kind_of(pairs.KIND), [turn.player.id])).voter(turn.player.id)


async def _proof(turn: Turn, voter: Voter) -> list[int]:
    """Gold on one story, to end an old case with, since an unproven player may never take an offered file."""
    is_due = turn.settings.gold and not (turn.policy.frozen or voter.is_proven)
    if not is_due or await judgments.count(turn.db, turn.player.id) < PROVING_FROM:
        return []
    gold = await _gold(turn, pairs.KIND, GOLD_TO_PROVE)
    return [item for item, story in gold if story == gold[0][1]]


async def _add_firm(turn: Turn, stories: dict[int, list[int]], among: Iterable[int]) -> bool:
    """Pairs that the crowd has firmly settled. Returns whether there were any."""
    firm = await pool.firm(turn.db, turn.player.id, among, pairs.KIND, frozen=turn.policy.frozen)
    gold = [(item, story) for item, story in firm if item not in stories[story]]
    _insert(turn, stories, turn.rng.sample(gold, min(GOLD_A_CASE, len(gold))))
    return bool(gold)


async def _add_stock(turn: Turn, stories: dict[int, list[int]], count: int) -> list[int]:
    gold = await _gold(turn, pairs.KIND, count)
    if not turn.policy.frozen:  # one more story to read is enough
        gold = [row for row in gold if row[1] == gold[0][1]]
    _insert(turn, stories, gold)
    return [item for item, _ in gold]


def _some_gold(turn: Turn) -> int:
    """It varies, so that the size of a block gives nothing away."""
    return turn.rng.randint(1, 2 * GOLD_A_CASE - 1)


def _insert(turn: Turn, stories: dict[int, list[int]], gold: Iterable[tuple[int, int]]) -> None:
    for item, story in gold:
        block = stories.setdefault(story, [])
        block.insert(turn.rng.randint(0, len(block)), item)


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
    writers = await pool.writers(turn.db, pair_language(turn), pairs.KIND)
    turn.rng.shuffle(writers)
    where = (turn.db, turn.player.id, pair_language(turn), turn.now, pairs.KIND)
    left = filter(None, (besides, *turn.state.recent, turn.state.case.text if turn.state.case else None))
    depth = SHORTLIST if count > 1 else 1  # a lone item needs none of its story's others
    queues = await pool.wanting(*where, writers, count, depth, besides=left, frozen=turn.policy.frozen)
    stories = map(_by_story, queues)
    in_turns = [
        row for one_each in zip_longest(*stories, fillvalue=[]) for story in one_each for row in story
    ]
    blocks: dict[int, list[int]] = {}
    for item, text in in_turns[:count]:
        blocks.setdefault(text, []).append(item)
    return blocks


async def _unopened(turn: Turn, count: int, *, besides: int) -> dict[int, list[int]]:
    """Company for gold while the queue is empty, as it is when a study starts."""
    shortlist = await pool.unseen(
        turn.db, turn.player.id, pair_language(turn), pairs.KIND, SHORTLIST, frozen=True
    )
    others = [text for text in shortlist if text.id != besides]
    for text in turn.rng.sample(others, len(others)):
        if found := await questions(turn, text):
            return {text.id: found[:count]}
    return {}


def _by_story(rows: Sequence[tuple[int, int]]) -> list[list[tuple[int, int]]]:
    """All of a story's items together, so that the player reads fewer stories."""
    stories: dict[int, list[tuple[int, int]]] = {}
    for item, text in rows:
        stories.setdefault(text, []).append((item, text))
    return list(stories.values())


def _gold_is_due(turn: Turn, voter: Voter) -> bool:
    is_new = voter.gold.size + voter.ordinary.size < NEW_BELOW or not voter.is_proven
    return turn.settings.gold and (is_new or voter.skill < votes.SURE_FROM or turn.rng.random() < SPOT_CHECKS)


async def _gold(turn: Turn, kind: str, count: int) -> list[tuple[int, int]]:
    """Questions with known answers, each with its text, on as few stories as can be."""
    for language in dict.fromkeys(
        (pair_language(turn) if kind == pairs.KIND else turn.language, turn.language)
    ):
        if unseen := await pool.unseen_gold(turn.db, turn.player.id, language, kind, practice=False):
            break
    turn.rng.shuffle(unseen)
    if turn.policy.frozen:  # the stock follows neither a study's guidelines nor its language
        stock = await texts.with_keys(turn.db, _stock_stories(turn.language))
        is_foreign = kind == pairs.KIND and pair_language(turn) != turn.language
        if is_foreign or await pool.has_gold(turn.db, turn.language, kind, besides=stock):
            unseen = [row for row in unseen if row[1] not in stock]
    return list(chain(*_by_story(unseen)))[:count]


@cache
def _stock_stories(language: str) -> frozenset[str]:
    return frozenset(texts.key_of(language, one.story, one.origin, None) for one in known_questions(language))
