"""Where a taught verb rule stands with the voters, which rules a story gets, and what their authors earn.

A standing is worked out from the votes whenever it is needed, so bans, erasures and merges are always in it.
"""

import random
from collections.abc import Mapping, Sequence
from enum import StrEnum
from typing import NamedTuple

from bot.corpus import pairs
from bot.corpus.pairs import Pair
from bot.game.kinds import Teachers, kind_of
from bot.game.turn import Turn
from bot.game.voting import labelling
from bot.kinds.lesson import taught_rules
from bot.kinds.lesson.taught_rules import TaughtRule
from bot.labels import Role, Verdict
from bot.models.sources import Rules
from bot.players import ledger, points, screening
from bot.players.ledger import Award
from bot.store import Session, items, judgments
from bot.store.items import Item
from bot.store.judgments import Judgment
from bot.store.origins import Origin
from engine.results import TAUGHT

SENTENCES = 4  # of a trial
CONFIRMED = 3  # of them, for the rule to go live
WITNESSES = 4  # trusted players, drawn for a sentence, who must call it true
DRAWN_FOR = 2  # of the sentences, so that no five players can confirm a rule
OBJECTIONS = 2  # from trusted players, that sink it
SEASONED_FROM = 20  # judged pairs, before a player who is not doubted is trusted
FEWEST_DENIALS = 3  # among them, for a player who calls everything true confirms nothing
MOST_VOTES = 30  # on a sentence that waits for trusted ones

LATEST_USES = 30
FEWEST_OBJECTORS = 3
MOST_AGAINST = 0.4  # the share of the votes on its uses from which a rule is suspended
PAID_USES = 25


class Standing(StrEnum):
    TRIAL = "trial"
    REJECTED = "rejected"
    LIVE = "live"
    SUSPENDED = "suspended"
    RETIRED = "retired"


class TrialVotes(NamedTuple):
    """The votes on one pair of a trial."""

    votes: int
    true: int  # final votes of the trusted players who were drawn for it
    other: int  # final votes of all trusted players

    @property
    def is_confirmed(self) -> bool:
        return self.true >= WITNESSES and self.true > 2 * self.other

    @property
    def has_failed(self) -> bool:
        return not self.is_confirmed and (self.other >= OBJECTIONS or self.votes >= MOST_VOTES)


class Hearing(NamedTuple):
    standing: Standing
    trial: dict[int, TrialVotes]
    uses: list[Judgment]  # the final votes of undoubted players on its latest public pairs

    @property
    def confirmed(self) -> int:
        return sum(one.is_confirmed for one in self.trial.values())


async def hear(db: Session, rule: TaughtRule, made: Sequence[int] | None = None) -> Hearing:
    """`made` saves the search for its pairs."""
    tried = await taught_rules.pairs_of(db, rule, Origin.ON_TRIAL, SENTENCES, made)
    latest = await taught_rules.pairs_of(db, rule, Origin.TAUGHT, LATEST_USES, made)
    used = [item for item, public in latest.items() if public]
    cast = await judgments.on_items(db, [*tried, *used])
    final = {
        item: [one for one in votes[-labelling.JURY :] if one.revealed_at] for item, votes in cast.items()
    }
    voters = {vote.player for votes in final.values() for vote in votes}
    model = await labelling.model_for(db, kind_of(pairs.KIND), voters)
    sound = {player for player in voters if not labelling.is_doubted(model, player)}
    sound -= {
        vote.player
        for votes in final.values()
        for vote in votes
        if vote.role == Role.UNPROVEN and not model.voter(vote.player).is_proven
    }
    trusted = await taught_rules.seasoned(
        db, {vote.player for item in tried for vote in final[item]} & sound, SEASONED_FROM, FEWEST_DENIALS
    )
    trial = {}
    for number, item in enumerate(tried):
        heard = [vote for vote in final[item] if vote.player in trusted]
        ayes = [vote.player for vote in heard if vote.answer == Verdict.TRUE]
        witnesses = sum(number in _drawn_for(rule, player) for player in ayes)
        trial[item] = TrialVotes(len(cast[item]), witnesses, len(heard) - len(ayes))
    uses = [vote for item in used for vote in final[item] if vote.player in sound]

    if rule.retired_at is not None:
        standing = Standing.RETIRED
    elif rule.author_banned or not all(tried.values()):  # or one of its stories is reported
        standing = Standing.SUSPENDED
    elif rule.accepted_at is not None and sum(one.is_confirmed for one in trial.values()) >= CONFIRMED:
        standing = Standing.SUSPENDED if _have_turned(uses) else Standing.LIVE
    elif sum(not one.has_failed for one in trial.values()) >= CONFIRMED:
        standing = Standing.TRIAL
    else:
        standing = Standing.REJECTED
    return Hearing(standing, trial, uses)


async def for_story(turn: Turn, story: str) -> Rules:
    """The live rules of other players that could fire on it, by name. Most stories cost one indexed query."""
    if (key := f"rules for {story}") not in turn.choices:
        found = await taught_rules.set_off_by(turn.db, turn.language, set(screening.words(story).split()))
        turn.choices[key] = [
            (rule, (await hear(turn.db, rule)).standing)
            for rule in found
            if rule.in_force and rule.author != turn.player.id
        ]
    heard: list[tuple[TaughtRule, Standing]] = turn.choices[key]
    for rule, standing in heard:
        if standing is Standing.TRIAL and (lapsed := await taught_rules.get(turn.db, rule.id)):
            await review(turn, lapsed)  # it has lost witnesses, so its sentences are asked again
    return tuple((rule.id, rule.text) for rule, standing in heard if standing is Standing.LIVE)


async def teachers(turn: Turn, hypotheses: Teachers) -> Teachers:
    """The hypotheses that may be asked, each with the author of the rule that made it, if one did."""
    found: Teachers = {}
    for hypothesis, teacher in hypotheses.items():
        if (name := _rule_in(hypothesis.signature)) is None:
            found[hypothesis] = teacher
        elif (
            (rule := await taught_rules.get(turn.db, name))  # it may have gone while the story was being read
            and rule.in_force
            and not screening.must_be_held(hypothesis.text, turn.settings.held_words)
        ):
            found[hypothesis] = rule.author
    return found


async def review(turn: Turn, rule: TaughtRule) -> Hearing:
    """Sends a rule live if its trial is won, or else asks for the votes that it lacks."""
    hearing = await hear(turn.db, rule)
    if hearing.standing is Standing.TRIAL and hearing.confirmed >= CONFIRMED:
        await taught_rules.accept(turn.db, rule.id, turn.now)
        await ledger.add(turn.db, Award(rule.author, points.VERB_RULE, "rule-live"), turn.now)
        hearing = hearing._replace(standing=Standing.LIVE)
    await want_votes(turn, hearing.trial, is_open=hearing.standing is Standing.TRIAL)
    return hearing


async def after_votes(turn: Turn, item: Item) -> None:
    """Called when a vote on a taught rule's pair has become final."""
    if item.kind != pairs.KIND or turn.policy.frozen:  # what follows from such a pair has its origin too
        return
    name = _rule_in(Pair.model_validate_json(item.payload).signature)
    if name is None or (rule := await taught_rules.get(turn.db, name)) is None:
        return
    hearing = await review(turn, rule)
    if (
        hearing.standing is Standing.LIVE
        and rule.paid_uses < PAID_USES
        and any(vote.item == item.id and vote.answer == Verdict.TRUE for vote in hearing.uses)
        and not await ledger.item_is_paid(turn.db, item.id)
    ):
        await taught_rules.count_paid_use(turn.db, rule.id)
        await ledger.add(turn.db, Award(rule.author, points.RULE_USED, "rule-used", item=item.id), turn.now)


async def want_votes(turn: Turn, trial: Mapping[int, TrialVotes], *, is_open: bool) -> None:
    """The stopping rule would be content with any two votes, and a trial needs those of trusted players."""
    for item, sentence in trial.items():
        wanted = max(sentence.votes, turn.settings.least_votes)
        if is_open and not (sentence.is_confirmed or sentence.has_failed):
            # One to spare, for the vote of a player who never comes back to close the case.
            wanted = min(sentence.votes + max(WITNESSES - sentence.true, 1) + 1, MOST_VOTES)
        await items.set_trial_votes(turn.db, item, wanted)
    await labelling.update(turn.db, kind_of(pairs.KIND), turn.settings.stopping_rule, list(trial))


def _drawn_for(rule: TaughtRule, player: str) -> list[int]:
    """The same in every copy of the database. The instant of teaching keeps it from being foreseen."""
    return random.Random(f"{rule.id} {rule.taught_at!r} {player}").sample(range(SENTENCES), DRAWN_FOR)


def _have_turned(uses: Sequence[Judgment]) -> bool:
    """One odd sentence, or one sour player, is not enough."""
    against = [vote for vote in uses if vote.answer != Verdict.TRUE]
    return (
        len({vote.player for vote in against}) >= FEWEST_OBJECTORS
        and len({vote.item for vote in against}) > 1
        and len(against) >= MOST_AGAINST * len(uses)
    )


def _rule_in(signature: Sequence[str]) -> str | None:
    return next((step.partition(":")[2] for step in signature if step.startswith(f"{TAUGHT}:")), None)
