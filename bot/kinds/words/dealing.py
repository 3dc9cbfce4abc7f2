"""Which pairs of words a player gets, in an order of their own."""

from collections.abc import Iterable
from itertools import chain, islice

from bot.game.turn import Turn
from bot.kinds.words import queries
from bot.kinds.words.lexicon_pairs import LexiconPairs, ListLexiconPairs, unordered
from bot.kinds.words.payloads import GAME_LIST, KIND, SYNONYM_STEPS, WordPair, Words, as_answer
from bot.store import items, tallies
from bot.store.origins import Origin
from personas.questions import known_pairs

GOLD_LIST = "gold"
MOST_DRAWN_FROM = 5000  # of the imported pairs, the oldest first
KEPT_FOR_SYNONYMS = 2  # places in a case, so that a long list does not shut out those that are in use
SYNONYM_SHARES = (3 / 8, 4 / 8, 5 / 8)  # it varies, so that counting gives nothing away
CHOICE = 3  # pairs to draw from for each place: few, so that they gather their ratings soon


async def deal(turn: Turn, count: int, raters: int) -> list[int]:
    """Imported lists come first, and the engine's own pairs fill the case."""
    listed = await _listed(turn, count, raters)
    used = await _used_synonyms(turn)
    own: list[WordPair] = []
    if used or len(listed) < count:
        stock: LexiconPairs = turn.consult(ListLexiconPairs(turn.language))
        own = await _from_stock(turn, stock, used, listed, count, raters)
    new = [pair.item(turn.language, Origin.ENGINE) for pair in own]
    gold = [
        _pair(turn, words, GOLD_LIST).item(turn.language, Origin.GOLD, as_answer(rating))
        for words, rating in known_pairs(turn.language).items()
    ]
    await items.add(turn.db, [*new, *gold], turn.now, turn.policy.stamp)
    case = [*await items.find_all(turn.db, (item.key for item in new)), *listed.values()][:count]
    turn.rng.shuffle(case)
    return case


async def _listed(turn: Turn, count: int, raters: int) -> dict[Words, int]:
    """No two with the same words, though lists overlap and repeat themselves."""
    waiting = await queries.imported(turn.db, turn.player.id, KIND, turn.language, raters, MOST_DRAWN_FROM)
    turn.rng.shuffle(waiting)
    chosen: dict[Words, int] = {}
    for item, payload in waiting:
        chosen.setdefault(unordered(*WordPair.model_validate_json(payload).words), item)
        if len(chosen) == count:
            break
    return chosen


async def _used_synonyms(turn: Turn) -> list[Words]:
    steps = await tallies.most_judged(turn.db, turn.language, SYNONYM_STEPS)
    return [unordered(*step.partition(":")[2].partition(">")[::2]) for step in steps]


async def _from_stock(
    turn: Turn, stock: LexiconPairs, used: Iterable[Words], listed: Iterable[Words], count: int, raters: int
) -> list[WordPair]:
    spent = await queries.spent(turn.db, turn.player.id, KIND, turn.language, raters, GAME_LIST)
    taken = set(listed)
    room = count - len(taken)
    taken.update(unordered(*words) for words in known_pairs(turn.language))
    chosen: list[WordPair] = []

    def draw(candidates: Iterable[Words], total: int) -> None:
        wanted = max(total - len(chosen), 0)
        fresh = (_pair(turn, words, GAME_LIST) for words in candidates if words not in taken)
        few = list(islice((pair for pair in fresh if pair.key(turn.language) not in spent), CHOICE * wanted))
        chosen.extend(turn.rng.sample(few, min(wanted, len(few))))
        taken.update(pair.words for pair in chosen)

    synonyms = round(room * turn.rng.choice(SYNONYM_SHARES))
    draw(filter(set(stock.synonyms).__contains__, dict.fromkeys(used)), max(synonyms, KEPT_FOR_SYNONYMS))
    draw(stock.synonyms, synonyms)
    draw(stock.unrelated, (len(chosen) + room + 1) // 2)
    draw(stock.related, room)
    draw(chain(*stock), room)
    return chosen


def _pair(turn: Turn, words: Words, source: str) -> WordPair:
    return WordPair(first=words[0], second=words[1], source=source, licence=turn.settings.licence)
