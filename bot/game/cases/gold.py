"""Gold: questions whose answers are known, hidden among the others to measure a player's care."""

from collections.abc import Iterable
from functools import cache

from bot.corpus import pairs
from bot.game.turn import Turn
from bot.game.voting import votes
from bot.labels import Voter
from bot.store import judgments, pool, texts
from personas import known_questions

A_CASE = 2
TO_PROVE = 4
PROVING_FROM = 20  # answers; a newcomer's first cases are spared a second story
NEW_BELOW = 30  # checked answers
SPOT_CHECKS = 0.25  # the share of cases with gold, for a player who is neither new nor doubtful

Blocks = dict[int, list[int]]  # the items of a case, by their story


def is_due(turn: Turn, voter: Voter) -> bool:
    is_new = voter.gold.size + voter.ordinary.size < NEW_BELOW or not voter.is_proven
    return turn.settings.gold and (is_new or voter.skill < votes.SURE_FROM or turn.rng.random() < SPOT_CHECKS)


async def proof(turn: Turn, voter: Voter) -> list[int]:
    """Gold on one story, to end an old case with, since an unproven player may never take an offered file."""
    is_wanted = turn.settings.gold and not (turn.policy.frozen or voter.is_proven)
    if not is_wanted or await judgments.count(turn.db, turn.player.id) < PROVING_FROM:
        return []
    blocks = (block[:TO_PROVE] for block in by_story(await stock(turn, pairs.KIND)).values())
    return max(blocks, key=len, default=[])  # with fewer, the next old case would need more


async def add_firm(turn: Turn, stories: Blocks, among: Iterable[int]) -> bool:
    """Pairs that the crowd has firmly settled. Returns whether there were any."""
    firm = await pool.firm(turn.db, turn.player.id, among, pairs.KIND, frozen=turn.policy.frozen)
    gold = [(item, story) for item, story in firm if item not in stories[story]]
    _insert(turn, stories, turn.rng.sample(gold, min(A_CASE, len(gold))))
    return bool(gold)


async def add_stock(turn: Turn, stories: Blocks, most: int = 2 * A_CASE) -> list[int]:
    """Their number varies, so that the size of a block gives nothing away."""
    gold = await stock(turn, pairs.KIND, min(turn.rng.randint(1, 2 * A_CASE - 1), most))
    if not turn.policy.frozen:  # one more story to read is enough
        gold = [row for row in gold if row[1] == gold[0][1]]
    _insert(turn, stories, gold)
    return [item for item, _ in gold]


async def stock(turn: Turn, kind: str, count: int | None = None) -> list[tuple[int, int]]:
    """Shipped or imported gold that is new to the player, each with its text, on as few as can be."""
    asked_in = turn.pair_language if kind == pairs.KIND else turn.language
    for language in dict.fromkeys((asked_in, turn.language)):
        if unseen := await pool.unseen_gold(turn.db, turn.player.id, language, kind, practice=False):
            break
    turn.rng.shuffle(unseen)
    if turn.policy.frozen:  # the shipped ones follow neither a study's guidelines nor its language
        shipped = await texts.with_keys(turn.db, _shipped_stories(turn.language))
        if asked_in != turn.language or await pool.has_gold(turn.db, turn.language, kind, besides=shipped):
            unseen = [row for row in unseen if row[1] not in shipped]
    return [(item, story) for story, block in by_story(unseen).items() for item in block][:count]


def by_story(rows: Iterable[tuple[int, int]]) -> Blocks:
    """All of a story's items together, so that the player reads fewer stories."""
    stories: Blocks = {}
    for item, story in rows:
        stories.setdefault(story, []).append(item)
    return stories


def _insert(turn: Turn, stories: Blocks, gold: Iterable[tuple[int, int]]) -> None:
    for item, story in gold:
        block = stories.setdefault(story, [])
        block.insert(turn.rng.randint(0, len(block)), item)


@cache
def _shipped_stories(language: str) -> frozenset[str]:
    return frozenset(texts.key_of(language, one.story, one.origin, None) for one in known_questions(language))
