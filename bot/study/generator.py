"""A study's generator. It is frozen: a story's pairs depend on no vote, player or taught rule."""

import logging
import math
import random
from collections import Counter
from collections.abc import Sequence

from bot.corpus import pairs
from bot.corpus.figures import backlog
from bot.corpus.pairs import Pair
from bot.errors import UserError
from bot.game.settings import GameSettings
from bot.game.stories.generation import pair_of
from bot.models.sources import StoryReading
from bot.store import Session, texts
from bot.store.origins import Origin
from bot.store.texts import Text
from bot.study.settings import StudySettings
from engine import Group, Hypothesis, Label, select
from engine.results import TAUGHT

LEAST_SCORE = 0.5  # no share is filled up with doubtful sentences
LEEWAY = 2  # pairs of one label that a story may have beyond its share, to make up for other stories

_log = logging.getLogger(__name__)


class Stocker:
    """Adds pairs story by story, and leans each story towards the labels that are short so far."""

    def __init__(
        self,
        settings: GameSettings,
        language: str,
        study: StudySettings | None,
        stamp: str | None,
        have: Counter[str] | None = None,
    ) -> None:
        self._settings, self._language, self._study, self._stamp = settings, language, study, stamp
        self.have = have or Counter()
        self._checked = False

    async def add(
        self, db: Session, text: Text, reading: StoryReading, now: float, count: int | None = None
    ) -> None:
        await self._check_pack(db, reading.pack)
        chosen = self._choose(reading, count or self._settings.questions, random.Random(text.key))
        self.have.update(one.intended for one in chosen)
        premise = reading.outcome.analysis.premise
        made = [pair_of(reading, one, text) for one in chosen]
        await pairs.freeze(db, text, premise, reading.pack, made, now, self._stamp)

    async def add_groups(
        self, db: Session, text: Text, groups: Sequence[Group], pack: str, now: float
    ) -> None:
        """Only these pairs. An edited premise is a text of its own, which is withdrawn with the story."""
        await self._check_pack(db, pack)
        made = []
        for premise, one, edited in (pair for group in groups for pair in group.pairs):
            home = await texts.add_edit(db, text, premise, pack, now) if edited else text
            made.append(Pair.generated(one, pack).item(home, Origin.ENGINE))
            self.have[one.intended] += 1
        await pairs.freeze(db, text, groups[0].pairs[0].premise, pack, made, now, self._stamp)

    def _choose(self, reading: StoryReading, count: int, rng: random.Random) -> list[Hypothesis]:
        candidates = [one for one in reading.outcome.hypotheses if one.kind != TAUGHT]
        disputed, places = reading.disputed, reading.places(count)
        if self._study is None:
            return select(candidates, {}, 0, rng, count, disputed, places)
        shares = self._study.balance.shares
        fit = [one for one in candidates if shares[one.intended] and one.score >= LEAST_SCORE]
        case = select(fit, {}, 0, rng, count, disputed, places)
        hard = [one for one in case if one in disputed][:places]
        hard += [] if any(one.group for one in hard) else [one for one in case if one.group][:1]
        told = {fact for one in hard for fact in one.facts}
        plain = [one for one in fit if not one.group and one not in hard and told.isdisjoint(one.facts)]
        have, count = self.have + Counter(one.intended for one in hard), count - len(hard)
        offers = {
            label: [one for one in plain if one.intended is label] for label, share in shares.items() if share
        }
        room = {
            label: len(select(some, {}, 0, rng, math.ceil(shares[label] * count) + LEEWAY))
            for label, some in offers.items()
        }
        taken = Counter[Label]()
        while taken.total() < count and (left := [label for label in room if taken[label] < room[label]]):
            taken[min(left, key=lambda label: (have[label] + taken[label] + 1) / shares[label])] += 1
        chosen = [one for label, wanted in taken.items() for one in select(offers[label], {}, 0, rng, wanted)]
        chosen += hard
        rng.shuffle(chosen)
        return chosen

    async def _check_pack(self, db: Session, pack: str) -> None:
        """One stamp, one pack. An upgrade brings a new pack that nobody can put back, and a new stamp."""
        if self._study is None or self._checked:
            return
        name = self._study.name
        earlier, stamp = await backlog.latest_pack(db, name, self._language) or (pack, None)
        if earlier != pack:
            change = f"The study “{name}” made its pairs with the pack {earlier}, and the pack is now {pack}."
            if stamp == self._stamp:
                raise UserError(f"{change} Put the old files back, or give the study a new name.")
            _log.warning("%s It goes on, and each pair records its own pack.", change)
        self._checked = True
