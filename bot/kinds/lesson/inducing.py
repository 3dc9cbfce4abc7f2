"""From a player's example to a verb rule on trial."""

from dataclasses import dataclass
from typing import NamedTuple

from bot.corpus.pairs import Pair
from bot.game.turn import SECONDS_A_DAY, Turn
from bot.kinds.lesson import taught_rules, verb_trials
from bot.kinds.lesson.taught_rules import NewRule
from bot.models.jobs import EngineJob
from bot.players import screening
from bot.store import items, texts
from bot.store.origins import Origin
from bot.store.texts import NewText
from engine import Engine
from engine.results import Hypothesis

MOST_UNCONFIRMED = 3  # rules of one player, taught within
TRIAL_DAYS = 14
_DRAWN = 10  # stories, since some will be in the game already
_SHOWN_IF_KNOWN = 3


class Induced(NamedTuple):
    refusal: str = ""
    detail: str = ""  # the rule's reading, or the unknown word
    shown: tuple[tuple[str, Hypothesis], ...] = ()  # stories, each with what the rule makes of it
    rule: NewRule | None = None
    words: tuple[str, ...] = ()
    forms: tuple[str, ...] = ()
    pack: str = ""


@dataclass(frozen=True)
class Induce(EngineJob):
    author: str
    example: str
    seed: int

    def run(self, engine: Engine) -> Induced:
        from engine.teaching import AlreadyKnown, TeachingError, applications, induce

        try:
            induced = induce(engine, self.example)
        except AlreadyKnown as known:
            shown = applications(engine, known.rule, (), _SHOWN_IF_KNOWN, seed=self.seed, step=known.step)
            return Induced(known.reason.value, known.detail, tuple(shown))
        except TeachingError as error:
            return Induced(error.reason.value, error.detail)
        rule = NewRule(self.language, taught_rules.VERB, self.author, induced.text, wording=induced.reading)
        shown = applications(engine, induced.text, (), _DRAWN, rule.id, self.seed)
        return Induced("", induced.reading, tuple(shown), rule, induced.words, induced.forms, engine.version)


async def induce(turn: Turn, example: str, seed: int) -> Induced:
    """A rule comes back only if it may go on trial, and with the sentences for that."""
    held = turn.settings.held_words
    if screening.must_be_held(example, held):
        return Induced("held")
    found: Induced = turn.consult(Induce(turn.language, turn.player.id, example, seed))
    if screening.must_be_held(" | ".join((*found.words, found.detail)), held):
        return Induced("held")
    shown = [one for one in found.shown if not screening.must_be_held(f"{one[0]} | {one[1].text}", held)]
    if found.rule is None:
        return found._replace(shown=tuple(shown))
    for other in await taught_rules.with_text(turn.db, found.rule):
        if other.retired_at is not None or not other.author_banned:
            return Induced(f"taught-{(await verb_trials.hear(turn.db, other)).standing}", found.detail)
    fresh = [one for one in shown if not await texts.find(turn.db, _story(turn, one[0]).key)]
    if len(fresh) < verb_trials.SENTENCES:
        return Induced("no-sentences", found.detail)
    if await _unconfirmed(turn) >= MOST_UNCONFIRMED:
        return Induced("too-many", found.detail, tuple(fresh[: verb_trials.SENTENCES]))
    return found._replace(shown=tuple(fresh[: verb_trials.SENTENCES]))


async def put_on_trial(turn: Turn, found: Induced) -> None:
    """Other players meet its pairs among their second opinions."""
    assert found.rule
    await taught_rules.add(
        turn.db, found.rule, turn.now, forms=screening.words(" ".join(found.forms)).split()
    )
    new = []
    for premise, hypothesis in found.shown:
        story = _story(turn, premise)
        await texts.add(turn.db, [story], turn.now)
        text = await texts.find(turn.db, story.key)
        assert text
        pair = Pair.generated(hypothesis, found.pack)
        new.append(pair.item(text, Origin.ON_TRIAL)._replace(author=story.author))
    await items.add(turn.db, new, turn.now)
    ids = await items.find_all(turn.db, (item.key for item in new))
    await verb_trials.want_votes(turn, dict.fromkeys(ids, verb_trials.TrialVotes(0, 0, 0)), is_open=True)


def _story(turn: Turn, premise: str) -> NewText:
    return NewText(turn.language, premise, premise, Origin.ON_TRIAL, turn.player.id, turn.settings.licence)


async def _unconfirmed(turn: Turn) -> int:
    """A rejected rule keeps its place, so that nobody can send other players one bad rule after another."""
    since = turn.now - TRIAL_DAYS * SECONDS_A_DAY
    own = await taught_rules.by_author(turn.db, turn.player.id, taught_rules.VERB)
    return sum(rule.taught_at > since and not rule.in_force for rule in own)
