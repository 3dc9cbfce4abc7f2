"""The operator's powers, for the chat and the command line alike."""

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from typing import NamedTuple

from bot.corpus import pairs
from bot.game.kinds import all_kinds, kind_of
from bot.game.voting import labelling
from bot.labels import LabelModel, StoppingRule, Voter
from bot.players import accounts, logins, personal, reports
from bot.players.accounts import Player
from bot.store import Session, items, label_cache

SHORT_ID = 8


class Reliability(NamedTuple):
    player: Player
    votes: int
    accuracy: float | None  # None until a vote of theirs has been fitted
    skill: float | None
    voter: Voter

    @property
    def standing(self) -> str:
        return "banned" if self.player.banned_at is not None else self.voter.standing


class WaitingStory(NamedTuple):
    text: int
    premise: str
    author: str | None
    sentences: list[tuple[str, str]]  # those by players that were on a reporter's screen, with their authors
    reporters: list[str]
    cause: reports.Cause  # if there are none


async def set_banned(db: Session, player: Player, banned: bool, rule: StoppingRule, now: float) -> None:
    if banned or player.banned_at is not None:  # a second ban outlasts an unban made in another copy
        async with recounting(db, player.id, rule):
            await accounts.set_banned(db, player.id, banned, now)
        await label_cache.outdate(db)  # a vandal has bent everyone's reliability


async def waiting_stories(db: Session, held_words: Sequence[str]) -> list[WaitingStory]:
    stories = []
    for one in await reports.waiting(db):
        shown = [await items.get(db, item) for item in await reports.players_items(db, one.text)]
        sentences = [
            (kind_of(item.kind).subject(item), item.author) for item in shown if item and item.author
        ]
        reporters, cause = await reports.reporters(db, one.text), one.cause(held_words)
        stories.append(WaitingStory(one.text, one.premise, one.author, sentences, reporters, cause))
    return stories


@asynccontextmanager
async def recounting(db: Session, player: str, rule: StoppingRule) -> AsyncIterator[None]:
    """Keeps tallies and labels true across a ban or an erasure, reading only that player's items."""
    selves = await logins.selves(db, player)
    touched = [item for one in selves for item in await personal.touched_items(db, one)]
    before = await personal.answers_on(db, touched, all_kinds())
    yield
    after = await personal.answers_on(db, touched, all_kinds())
    for sign, rows in ((-1, before), (1, after)):
        for _, kind, language, payload, answer, times in rows:
            await kind_of(kind).count(db, language, payload, answer, sign * times)
    for kind in {row[1] for row in (*before, *after)}:
        await labelling.update(
            db, kind_of(kind), rule, {row[0] for row in (*before, *after) if row[1] == kind}
        )


async def reliabilities(
    db: Session, model: LabelModel | None = None, among: accounts.Among = "all"
) -> list[Reliability]:
    """Those who play: blocs first, and then the least skilled. By default, as of the last refit."""
    everyone, votes = await accounts.everyone(db, among), await accounts.vote_counts(db, among)
    model = model or await labelling.model_for(db, kind_of(pairs.KIND), (player.id for player in everyone))
    found = []
    for player in everyone:
        cast = votes.get(player.id, 0)
        if voter := model.voters.get(player.id):
            accuracy = model.accuracy(player.id) if voter.record else None
            found.append(Reliability(player, cast, accuracy, voter.skill, voter))
        elif player.consented_at is not None or cast or player.banned_at is not None:
            found.append(Reliability(player, cast, None, None, Voter()))
    return sorted(found, key=lambda row: (not row.voter.bloc, row.voter.bloc, row.skill is None, row.skill))
