"""The tallies afresh from the votes, when a merge or an erasure has changed which votes count."""

from functools import partial
from operator import add, sub

from bot import registry
from bot.store import Session, judgments, tallies
from bot.store.steps import ROWS, Step
from engine.results import Tally


async def count_tallies(db: Session) -> dict[str, dict[str, Tally]]:
    """By language."""
    found: dict[str, dict[str, Tally]] = {}
    for kind in registry.parts("tallies").values():
        async for language, payload, answer, times in judgments.counted(db, kind.KIND, kind.FIELDS):
            for key, effect in kind.tallied(payload, answer, times).items():
                totals = found.setdefault(language, {})
                totals[key] = Tally(*map(add, totals.get(key, Tally()), effect))
    return found


async def rebuild_tallies(db: Session) -> None:
    found = await count_tallies(db)
    await tallies.clear(db)
    for language, totals in found.items():
        await tallies.add(db, language, totals)


async def tally_corrections(db: Session) -> list[Step]:
    """What would make the cache right as of this snapshot. They add to it, so later votes stay counted."""
    found, todo = await count_tallies(db), list[Step]()
    for language in {*found, *await tallies.languages(db)}:
        right, cached = found.get(language, {}), await tallies.everything(db, language)
        changes = [
            (key, Tally(*map(sub, right.get(key, Tally()), cached.get(key, Tally()))))
            for key in right.keys() | cached.keys()
            if right.get(key) != cached.get(key)
        ]
        todo += [
            partial(tallies.add, language=language, changes=dict(changes[start : start + ROWS]))
            for start in range(0, len(changes), ROWS)
        ]
    return [*todo, tallies.drop_empty]
