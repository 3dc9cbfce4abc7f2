"""The reveal: who lied, how the others voted and accused, and a grid that gives nothing away."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.corpus.pairs import Pair
from bot.game.cases import crowd, rewards
from bot.game.kinds import kind_of
from bot.game.messages import Style
from bot.game.turn import Turn
from bot.game.voting import votes
from bot.kinds.mystery import lineup as rules
from bot.kinds.mystery.lineup import Lineup
from bot.labels import PAIR_SCALE, Detail, Verdict
from bot.players import ledger, points
from bot.store import items, judgments
from bot.store.items import Item
from bot.store.judgments import Judgment
from personas import Emotion

RULED_OUT = (Detail.IMPOSSIBLE, Verdict.FALSE)  # the second with the paper's three buttons
_SQUARES = RIGHT, NEAR, WRONG, OPEN = "🟩🟨🟥⬜"


class Heard(NamedTuple):
    suspect: int
    item: Item
    vote: Judgment | None  # the player's
    answer: str | None  # the right one, if it is known

    @property
    def sentence(self) -> str:
        return Pair.model_validate_json(self.item.payload).hypothesis

    @property
    def square(self) -> str:
        if self.vote is None or self.answer is None:
            return OPEN
        if PAIR_SCALE.agree(self.vote.given, self.answer):
            return RIGHT
        return NEAR if {self.vote.given, self.answer} == {Verdict.TRUE, Detail.UNKNOWN} else WRONG


async def hearing(turn: Turn, lineup: Lineup) -> list[Heard]:
    found = []
    for said in lineup.statements:
        if item := await items.get(turn.db, await items.find(turn.db, said.pair) or 0):
            answer = said.answer or await crowd.settled(turn.db, item.id)
            found.append(
                Heard(said.suspect, item, await judgments.live(turn.db, turn.player.id, item.id), answer)
            )
    return found


def names(turn: Turn, lineup: Lineup, suspects: set[int]) -> str:
    return " + ".join(lineup.suspects[one] for one in sorted(suspects)) or turn.line("mystery-nobody")


async def reveal(
    turn: Turn, item: Item, lineup: Lineup, heard: Sequence[Heard], accusation: str, agreement: str
) -> None:
    said = [(one.suspect, one.answer) for one in heard]
    is_open = all(one.answer is None for one in heard)
    won = not is_open and rules.is_right(accusation, said)
    liars = rules.liars(said)
    if is_open:
        turn.say("mystery-open", Emotion.THINKING)
    elif won and rules.accused(accusation) != liars:
        turn.say("mystery-arguable", Emotion.CURIOUS)
    elif won:
        turn.say("mystery-won" if liars else "mystery-won-nobody", Emotion.HAPPY)
    else:
        turn.say("mystery-lost" if rules.accused(accusation) - liars else "mystery-missed", Emotion.SAD)
    if not is_open:
        verdict = turn.line("mystery-liars", count=len(liars), names=names(turn, lineup, liars))
        turn.show(Style.CLAIM, verdict)
    if explanation := lineup.solution or ("" if is_open else _explained(turn, lineup, heard)):
        turn.show(Style.SPEECH, explanation)
    turn.show(Style.RECORD, "\n".join([await _line(turn, one) for one in heard]))
    await _accusations(turn, item, lineup)
    if agreement:
        turn.show(Style.NOTE, agreement)
    if won and await _is_earnest(turn, heard):
        await turn.award(points.MYSTERY_SOLVED, "solved")
        turn.note("mystery-points", points=points.MYSTERY_SOLVED)
    elif not is_open:
        turn.note("mystery-unearned" if won else "mystery-unsolved", points=points.MYSTERY_SOLVED)
    if lineup.number:
        await _share(turn, lineup, heard, "❔" if is_open else "🎯" if won else "💥")


def _explained(turn: Turn, lineup: Lineup, heard: Sequence[Heard]) -> str:
    """For one that is made of an old case: each lie, and how it departs from the file."""
    lines = []
    for lie in (one for one in heard if one.answer == Detail.IMPOSSIBLE):
        lines.append(turn.line("rumour-lie", name=lineup.suspects[lie.suspect], sentence=lie.sentence))
        if reasons := kind_of(lie.item.kind).reasons(turn, lie.item):
            lines.append(turn.line("rumour-how", reasons=". ".join(reasons)))
    return " ".join([*lines, turn.line("rumour-motive")]) if lines else turn.line("rumour-none")


async def _line(turn: Turn, heard: Heard) -> str:
    answer = crowd.mark(turn, heard.answer) if heard.answer else "⏳"
    line = f"{answer} {heard.sentence}"
    if heard.vote and heard.square != RIGHT:
        line += f" {turn.line('mystery-you', mark=crowd.mark(turn, heard.vote.given))}"
    split = await crowd.split(turn.db, heard.item.id)
    return f"{line} ({crowd.in_marks(turn, split)})" if split.total() > 1 else line


async def _accusations(turn: Turn, item: Item, lineup: Lineup) -> None:
    split = await crowd.split(turn.db, item.id)
    if (total := split.total()) < 2:
        turn.note("mystery-first")
        return
    shares = (
        f"{names(turn, lineup, rules.accused(accusation))} {round(100 * count / total)} %"
        for accusation, count in split.most_common(3)
    )
    turn.note("mystery-crowd", count=total, shares=" · ".join(shares))


async def _is_earnest(turn: Turn, heard: Sequence[Heard]) -> bool:
    """Skipping or drumming through to a one-in-seven guess earns nothing."""
    earned = await ledger.for_judgments(turn.db, (one.vote.id for one in heard if one.vote))
    paid = sum(bool(reasons.get("answer")) for reasons in earned.values())
    return paid >= rewards.FEWEST_ANSWERS and not votes.is_mashing(turn)


async def _share(turn: Turn, lineup: Lineup, heard: Sequence[Heard], outcome: str) -> None:
    """The squares are sorted, since the place of a red one would point at the lie."""
    if await _is_earnest(turn, heard):
        await turn.award(points.CASE_OF_THE_DAY, "daily")
        turn.note("daily-solved", points=points.CASE_OF_THE_DAY)
    squares = "".join(sorted((one.square for one in heard), key=_SQUARES.index))
    turn.send(status="")
    turn.offer_to_share(turn.line("daily-grid", number=lineup.number, squares=squares, outcome=outcome))
    turn.send(status="")  # a message of its own, to be forwarded
