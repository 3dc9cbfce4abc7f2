"""Reasons to come back: streaks, ranks, badges and leaderboards."""

from collections.abc import Sequence

from bot.game.cases import names
from bot.game.kinds import by_command
from bot.game.messages import Style
from bot.game.state import Case
from bot.game.turn import Turn
from bot.players import accounts, ledger, points
from bot.store import judgments
from personas import Emotion

# Each badge, with what is counted for it and how many it takes. "apprentice" is given by the practice.
BADGES = {
    "first-case": ("streak", 1),
    "storyteller": ("story", 5),
    "hundred": ("answer", 100),
    "thousand": ("answer", 1000),
    "consultant": ("opinion", 50),
    "like-minded": ("agreement", 25),
    "pioneer": ("confirmed", 25),
    "editor": ("sentence", 1),
    "newspaper": ("daily", 3),
    "three-days": ("days in a row", 3),
    "week": ("days in a row", 7),
    "month": ("days in a row", 30),
}
FEWEST_ANSWERS = 3  # paid ones, for a case to count for the day
TOP = 10
MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}
_FIRST_MONDAY = 4  # 5 January 1970


async def reward_case(turn: Turn, case: Case, votes: Sequence[str]) -> None:
    earned = await ledger.for_judgments(turn.db, votes)
    if sum(bool(reasons.get("answer")) for reasons in earned.values()) < FEWEST_ANSWERS:
        return
    player = turn.player
    if player.last_day < turn.day:
        player.streak, player.last_day = _streak(turn) + 1, turn.day
        bonus = points.STREAK_DAY * min(player.streak, points.LONGEST_PAID_STREAK)
        await turn.award(bonus, "streak")
        if not turn.is_sober:
            turn.note("streak", days=player.streak, points=bonus)
    if case.mode == "consult" and case.position >= len(case.items):
        await turn.award(points.CONSULTATION, "consultation")
        if not turn.is_sober:
            turn.note("consulted", points=points.CONSULTATION)


async def honour(turn: Turn) -> None:
    """Gives and announces the badges and the rank that are due."""
    if not turn.policy.has("points"):
        return
    held = await accounts.badges(turn.db, turn.player.id)
    for badge, (deed, needed) in BADGES.items():
        if badge not in held and await _count(turn, deed, needed) >= needed:
            await accounts.add_badge(turn.db, turn.player.id, badge, turn.now)
            turn.note("new-badge", badge=turn.line(f"badge-{badge}"))
    if turn.player.streak:
        await names.introduce(turn)
    if (rank := points.rank(turn.player.points)) > turn.state.rank:
        turn.say("promoted", None, rank=turn.line(f"rank-{rank}"))
        for command, kind in by_command().items():
            by_rank = turn.settings.kinds.switch(command) == "rank"
            if by_rank and turn.state.rank < kind.rank and kind.is_open_to(turn):
                turn.note("kind-unlocked", kind=turn.line(f"button-{command}"), command=command)
        turn.state.rank = rank


async def show_player(turn: Turn) -> None:
    player, rank = turn.player, points.rank(turn.player.points)
    turn.say("me", Emotion.NOSY)
    lines = [
        turn.line("me-rank", name=await names.own(turn), rank=turn.line(f"rank-{rank}")),
        turn.line("me-score", points=player.points, votes=await judgments.count(turn.db, player.id)),
        turn.line("me-streak", days=_streak(turn)),
    ]
    if rank + 1 < len(points.RANKS_FROM):
        missing = points.RANKS_FROM[rank + 1] - player.points
        lines.append(turn.line("me-next", rank=turn.line(f"rank-{rank + 1}"), points=missing))
    turn.show(Style.RECORD, "\n".join(lines))
    held = await accounts.badges(turn.db, player.id)
    heading = turn.line("me-badges", held=len(held), total=len(BADGES) + 1)
    turn.show(Style.RECORD, "\n".join([heading, *(turn.line(f"badge-{badge}") for badge in held)]))


async def show_leaders(turn: Turn) -> None:
    monday = turn.day - (turn.day - _FIRST_MONDAY) % 7
    me = "" if turn.event.group else turn.player.id  # in a group, a mark would tie an alias to a person
    turn.say("top", Emotion.CURIOUS)
    for heading, week in (("top-week", monday), ("top-ever", None)):
        lines = [
            f"{_place(place)} {await names.of(turn, player, alias)} · {total}"
            + (f" {turn.line('top-you')}" if player == me else "")
            for place, player, alias, total in await ledger.leaders(turn.db, me, TOP, week)
        ]
        turn.show(Style.RECORD, "\n".join([turn.line(heading), *(lines or [turn.line("top-empty")])]))
    if me:
        turn.note("alias-hint")


def _place(place: int) -> str:
    return f"{ledger.LAST_PLACE}+" if place > ledger.LAST_PLACE else MEDALS.get(place, f"{place}.")


async def _count(turn: Turn, deed: str, up_to: int) -> int:
    if deed == "days in a row":
        return _streak(turn)
    return await ledger.deeds(turn.db, turn.player.id, deed, up_to=up_to)


def _streak(turn: Turn) -> int:
    return turn.player.streak if turn.player.last_day >= turn.day - 1 else 0
