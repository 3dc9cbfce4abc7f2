"""When an item is settled, and when it has had enough votes."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from bot.labels.dawid_skene import Belief
from bot.labels.splits import SplitSizes

# A pair is disputed when it has this many votes, and more than this weight of them is against every class.
DISPUTED_FROM, DISSENT = 5, 1.5
FIRM = 0.99  # the chance of a label against which a player can be checked
_USUAL_SPLITS = SplitSizes()


class Status(NamedTuple):
    open: bool
    place: float  # in the queue
    settled: str | None
    firm: bool


@dataclass(frozen=True)
class StoppingRule:
    least: int = 2
    most: int = 8
    confidence: float = 0.95
    fixed_share: float = 0.1
    fixed_votes: int = 5
    test_votes: int = 0  # the least for a pair of the test split
    broad: bool = False  # the verdict is enough, even from voters who tell the classes apart
    splits: SplitSizes = _USUAL_SPLITS

    def at_least(self, votes: int) -> "StoppingRule":
        return replace(self, least=votes, most=max(self.most, votes)) if votes > self.least else self

    def for_story(self, story_id: str | None) -> "StoppingRule":
        if self.test_votes > self.least and story_id and self.splits.of(story_id) == "test":
            return self.at_least(self.test_votes)
        return self

    def status(self, belief: Belief, story_id: str | None, due_votes: int | None = None) -> Status:
        """Where an item stands, for the game and for every command. `due_votes` it gets whatever they say."""
        rule = self.for_story(story_id)
        if belief.votes < (due_votes or 0):
            is_open, place = True, rule.fixed_place(belief.votes)
        else:
            is_open = belief.votes < rule.least if due_votes else not rule.is_met(belief)
            place = rule.place(belief) if is_open else 1
        if is_open:  # new accounts' votes close nothing, so a crowd of them would all get the same items
            place += len(belief.cast) - belief.votes
        return Status(is_open, place, rule.settled(belief), rule.is_firm(belief))

    def is_broad(self, belief: Belief) -> bool:
        """Whether the verdict is enough: no more is wanted, or most of the item's votes give no more."""
        return self.broad or belief.exactness < 0

    def settled(self, belief: Belief) -> str | None:
        """Its class or, failing that and where it is enough, its verdict."""
        found = self._sure(belief, *belief.label())
        return self._sure(belief, *belief.label(broad=True)) if not found and self.is_broad(belief) else found

    def _sure(self, belief: Belief, answer: str | None, confidence: float) -> str | None:
        """The answer, if it is sure enough and does not rest on its author, the doubted or a bloc alone."""
        if answer is None or confidence < self.confidence:
            return None
        backing = belief.backing(answer)
        is_backed = len(backing) > self.least // 2 and any(vote.is_independent for vote in backing)
        return answer if is_backed and belief.votes >= self.least else None

    def is_firm(self, belief: Belief) -> bool:
        """Settled so surely, and with so little dissent, that a careful player will say the same."""
        answer = self.settled(belief)
        return answer is not None and belief.chance(answer) >= FIRM and belief.dissent(answer) < 1

    def is_disputed(self, belief: Belief) -> bool:
        """People read it differently, so more votes would give it a winner and no agreement."""
        if self.is_broad(belief) or belief.votes < DISPUTED_FROM:  # on true or false, more votes still pay
            return False
        return all(belief.dissent(answer) > DISSENT for answer in belief.scale.classes)

    def is_met(self, belief: Belief) -> bool:
        if belief.votes < self.least:
            return False
        return belief.votes >= self.most or self.settled(belief) is not None or self.is_disputed(belief)

    def is_drawn(self, key: str) -> bool:
        """Whether an item gets `fixed_votes`. Its key is a hash, so every database draws the same."""
        return int(key[:8], 16) < self.fixed_share * 16**8

    def fixed_place(self, votes: int) -> float:
        """Blind to the answers, so that those which are complete at any time are a fair sample too."""
        return min(votes - self.least, 0)

    def place(self, belief: Belief) -> float:
        """Among open items the lowest gets the next vote: those short of the least, then the least sure.

        It is rounded so that a refit moves few items.
        """
        if belief.votes < self.least:
            return belief.votes - self.least
        return round(belief.label(broad=self.is_broad(belief)).confidence, 2)
