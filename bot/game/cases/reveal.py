"""What was hidden during a case of pairs: the others' answers, his false trails, and one of his reasons."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from bot.corpus import pairs
from bot.corpus.pairs import Pair
from bot.game.cases import crowd
from bot.game.kinds import kind_of
from bot.game.messages import Style
from bot.game.state import Case
from bot.game.turn import Turn
from bot.game.voting.agreement_points import Result
from bot.labels import PAIR_SCALE, Detail, Verdict
from bot.players import points
from bot.store.origins import Origin

TRAIL = "🎣"
FIRST = "reveal-first"  # a line that explains a rule, so it is said once
DISPUTED_FROM = 0.3  # the share of votes outside the commonest answer


class Finding(NamedTuple):
    result: Result
    settled: str | None = None
    split: Counter[str] | None = None
    meant: str | None = None  # his own answer, if the reveal tells it

    @property
    def answer(self) -> str | None:
        """The other players have the last word."""
        return self.settled or self.meant

    @property
    def is_trail(self) -> bool:
        return self.meant in list(Detail) and self.settled != Verdict.TRUE

    @property
    def is_right(self) -> bool:
        return self.answer is not None and PAIR_SCALE.agree(self.result.vote.given, self.answer)

    @property
    def is_written(self) -> bool:
        return self.result.item.origin == Origin.OLD_CASE

    @property
    def is_first(self) -> bool:
        """Whether only this player has judged it, and others will."""
        return self.split is not None and self.split.total() == 1 and self.result.item.public

    @property
    def was_followed(self) -> bool:
        return self.is_trail and self.result.vote.given == Verdict.TRUE

    @property
    def dissent(self) -> float:
        return 1 - max(self.split.values()) / self.split.total() if self.split else 0


def tells_all(turn: Turn, case: Case) -> bool:
    """If so, every vote of the case is final at its end."""
    return turn.policy.has("explanations") and not (case.kind or turn.is_sober)


async def find(turn: Turn, case: Case, results: Sequence[Result]) -> list[Finding]:
    found = []
    for result in (result for result in results if turn.may_see(result.item)):
        item, finding = result.item, Finding(result)
        if item.gold:  # its known answer is no other player's
            # An answer on an older card can bring another kind's gold, which has no pair's label.
            is_told = tells_all(turn, case) and not turn.policy.frozen and item.kind == pairs.KIND
            finding = Finding(result._replace(agrees=None), meant=item.gold if is_told else None)
        elif item.kind == pairs.KIND:
            if result.agrees is not None or (tells_all(turn, case) and turn.policy.has("agreement_points")):
                finding = Finding(
                    result, await crowd.settled(turn.db, item.id), await crowd.split(turn.db, item.id)
                )
            pair = Pair.model_validate_json(item.payload)
            if pair.intended and (pair.steps or finding.is_written) and tells_all(turn, case):
                finding = finding._replace(meant=pairs.ANSWERS[pair.intended])
        found.append(finding)
    return found


def recap(turn: Turn, case: Case, found: Sequence[Finding]) -> None:
    own = [one for one in found if case.kind or one.result.item.text == case.text]
    others = [one for one in found if one not in own]
    if own and not case.kind:
        turn.show(Style.STORY, own[0].result.item.premise or "")
    lines = [_line(turn, one) for one in own]
    lines += [turn.line("summary-asides"), *(_line(turn, one) for one in others)] if others else []
    if lines:
        turn.show(Style.RECORD, "\n".join(lines))


def comment(turn: Turn, case: Case, found: Sequence[Finding]) -> None:
    lines = []
    if trails := [one for one in found if one.is_trail]:
        lines.append(
            turn.line("reveal-trails", laid=len(trails), avoided=sum(one.is_right for one in trails))
        )
    if sound := [one for one in found if one.meant == one.answer == Verdict.TRUE]:
        lines.append(
            turn.line("reveal-sound", offered=len(sound), accepted=sum(one.is_right for one in sound))
        )
    if line := agreement(turn, [one.result for one in found]):
        lines.append(line)
    if settled := [one for one in found if one.settled]:
        right = sum(one.is_right for one in settled)
        lines.append(turn.line("reveal-settled", right=right, settled=len(settled)))
    if FIRST not in turn.state.introduced and (first := sum(one.is_first for one in found)):
        turn.state.introduced.append(FIRST)
        lines.append(turn.line(FIRST, count=first, points=points.AGREEMENT))
    disputed = max(found, key=lambda one: one.dissent, default=None)
    if disputed and disputed.split and disputed.dissent >= DISPUTED_FROM:
        split = crowd.in_marks(turn, disputed.split)
        lines.append(turn.line("reveal-disputed", sentence=_sentence(disputed), split=split))
    if tells_all(turn, case) and (why := _why(turn, found)):
        lines.append(why)
    if lines:
        turn.show(Style.RECORD, "\n".join(lines))


def agreement(turn: Turn, results: Sequence[Result]) -> str:
    if not (compared := [one for one in results if one.agrees is not None]):
        return ""
    agreed, earned = sum(bool(one.agrees) for one in compared), sum(one.points for one in compared)
    return turn.line("summary-agreement", agreed=agreed, compared=len(compared), points=earned)


def _why(turn: Turn, found: Sequence[Finding]) -> str:
    """Of the sentence that is most worth it: a trail that was followed, a doubted one, a written one."""

    def interest(explained: tuple[Finding, list[str]]) -> tuple[int, ...]:
        one, reasons = explained
        is_doubted = not one.is_right and one.result.vote.given != Verdict.NONSENSE
        is_subtle = one.is_written and one.meant != Detail.IMPOSSIBLE
        is_telling = one.is_written or one.meant != Detail.UNKNOWN  # or he can only say that he added it
        return bool(reasons), one.was_followed, is_doubted, is_subtle, is_telling, one.is_trail, len(reasons)

    every = ((one, kind_of(one.result.item.kind).reasons(turn, one.result.item)) for one in found)
    best, reasons = max(every, key=interest, default=(None, []))
    if not (best and reasons):
        return ""
    return turn.line("reveal-why", sentence=_sentence(best), reasons=". ".join(reasons))


def _sentence(finding: Finding) -> str:
    item = finding.result.item
    return kind_of(item.kind).subject(item)


def _line(turn: Turn, finding: Finding) -> str:
    item, vote, agrees, _ = finding.result
    marks = [kind_of(item.kind).recap(turn, item, vote.given), *[TRAIL] * finding.is_trail]
    if finding.settled and not finding.is_right:
        marks.append(turn.line("reveal-others", mark=crowd.mark(turn, finding.settled)))
    elif agrees:
        marks.append(turn.line("agreed-mark"))
    elif finding.meant and not finding.is_right:
        marks.append(turn.line("reveal-meant", mark=crowd.mark(turn, _as_offered(turn, finding.meant))))
    return " ".join(marks)


def _as_offered(turn: Turn, answer: str) -> str:
    return answer if turn.settings.buttons == 4 else PAIR_SCALE.verdict(answer)
