"""A game with a planted pattern that no recogniser can know: nothing that happened *yesterday* follows."""

from itertools import product

from bot.corpus.pairs import Pair
from bot.game.voting import moderation
from bot.labels import StoppingRule
from bot.players import accounts
from bot.store import Database, items, texts
from bot.store.texts import NewText
from tests.support.playing import value

ON = {"language": "en", "kinds": {"lesson": "on"}}
PEOPLE = ("cook", "doctor", "farmer", "sailor", "teacher", "baker", "judge", "painter")
DEEDS = ("opened the door", "sold the horse", "found the key", "washed the car")
PLANTED = [
    (f"The {who} {deed} {when}.", f"The {who} {deed}.", "false" if when == "yesterday" else "true")
    for who, deed, when in product(PEOPLE, DEEDS, ("yesterday", "today"))
]
RULE = 'dropped("yesterday")'


async def plant(database, rows=PLANTED, **columns):
    async with Database.open(database) as store, store.transaction() as db:
        for premise, hypothesis, label in rows:
            story = NewText("en", premise, premise, "import", None, "MIT")
            await texts.add(db, [story], 0)
            item = Pair(hypothesis=hypothesis, source_label=label).item(
                await texts.find(db, story.key), "import"
            )
            await items.add(db, [item._replace(**columns)], 0)


async def enter(player, *moves):
    """Returns the replies to the last move."""
    for move in moves:
        replies = await player.enter(move)
    return replies


def id_of(database, name):
    return value(database, "SELECT player FROM accounts WHERE account = ?", name)


def earned(database, name, *reasons):
    sql = f"SELECT total(points) FROM ledger WHERE player = ? AND reason IN ({', '.join('?' * len(reasons))})"
    return value(database, sql, id_of(database, name), *reasons)


async def ban(game, name, banned=True):
    async with game.store.transaction() as db:
        player = await accounts.find(db, "test", name)
        await moderation.set_banned(db, player, banned, StoppingRule(), 1e10)
