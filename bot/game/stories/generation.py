"""From a story's hypotheses to the pairs that every player of its case will judge."""

from bot.corpus import pairs
from bot.corpus.pairs import Pair
from bot.game import tact
from bot.game.kinds import Teachers, all_kinds
from bot.game.turn import Turn
from bot.models.sources import Rules, StoryReading
from bot.players import points
from bot.store.items import NewItem
from bot.store.origins import Origin
from bot.store.texts import Text
from engine import Hypothesis, Label
from personas.questions import posers


async def taught_rules(turn: Turn, story: str) -> Rules:
    if turn.policy.frozen:
        return ()
    return tuple([rule for kind in all_kinds().values() for rule in await kind.rules_for(turn, story)])


async def make_pairs(turn: Turn, text: Text, reading: StoryReading) -> None:
    """The open game's choice, by the player's level and the votes so far.

    As a pair's author, its teacher cannot vote on it, and takes it along when banned or forgotten.
    """
    teachers: Teachers = dict.fromkeys(reading.outcome.hypotheses)
    for kind in all_kinds().values():
        teachers = await kind.vet(turn, teachers)
    if text.author and (concern := tact.concern(turn, text.premise)) >= tact.Concern.PRIVATE:
        # Nobody is told that their mother is alive and well.
        kept = (Label.ENTAILMENT, *[Label.NEUTRAL] * (concern is tact.Concern.PRIVATE))
        teachers = {one: by for one, by in teachers.items() if one.intended in kept}
    written = _written(turn, text)
    level = points.level(turn.player.points)
    count = turn.settings.questions - len(written)
    steering = reading.disputed, reading.places(count)
    made = [*written]
    for one in await pairs.choose(turn.db, text.language, [*teachers], level, turn.rng, count, *steering):
        item = pair_of(reading, one, text)
        made.append(item._replace(origin=Origin.TAUGHT, author=teachers[one]) if teachers[one] else item)
    if written:  # so that a sentence's place does not tell who wrote it
        turn.rng.shuffle(made)
    await pairs.freeze(turn.db, text, reading.outcome.analysis.premise, reading.pack, made, turn.now)


def _written(turn: Turn, text: Text) -> list[NewItem]:
    """Up to half of a shipped old case. Other players' votes label these like any pair."""
    found = [] if text.author else posers(text.language, text.premise)
    return [
        Pair(hypothesis=one.sentence, intended=Label(one.intended)).item(text, Origin.OLD_CASE)
        for one in turn.rng.sample(found, min(len(found), turn.settings.questions // 2))
    ]


def pair_of(reading: StoryReading, hypothesis: Hypothesis, text: Text) -> NewItem:
    origin, pack = reading.author_of(hypothesis)
    pair = Pair.generated(hypothesis, pack)
    if answer := dict(reading.answers).get(hypothesis):
        pair = Pair.model_validate(dict(pair) | {"judge": reading.judge, "judged": answer})
    return pair.item(text, origin)
