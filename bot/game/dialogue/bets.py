"""A group's bets on its majority. A bet is kept in its maker's dialogue, and labels nothing."""

from collections import Counter
from collections.abc import Sequence

from bot.game.cases import names, rewards
from bot.game.messages import Style
from bot.game.state import Round, State
from bot.game.turn import Turn
from bot.players import ledger, points
from bot.players.ledger import Award
from bot.store.judgments import Judgment

FEWEST_VOTES = 2  # for there to be a majority
PLACES = 3


def place(turn: Turn, round_: Round, answer: str) -> None:
    kept = {item: bet for item, bet in turn.state.bets.items() if item in round_.items}
    turn.state.bets = kept | {round_.items[round_.position]: answer}


def note_majority(round_: Round, item: int, cast: Sequence[Judgment]) -> None:
    """In a tie, each of the leading answers wins."""
    counts = Counter(vote.given for vote in cast)
    if len(cast) >= FEWEST_VOTES:
        round_.majorities[item] = [
            answer for answer, count in counts.items() if count == max(counts.values())
        ]


async def podium(turn: Turn, round_: Round) -> None:
    """It goes by the bets alone, so it tells nothing of how anybody voted."""
    rows = await turn.db.rows(
        """SELECT player, alias, state FROM dialogues JOIN players ON id = player
        WHERE frontend = ? AND chat = ? AND banned_at IS NULL AND player != ?""",
        *(turn.event.frontend, turn.event.chat, turn.player.id),
    )
    bettors = [(player, alias, State.model_validate_json(state).bets) for player, alias, state in rows]
    scores = []
    for player, alias, bets in [(turn.player.id, turn.player.alias, turn.state.bets), *bettors]:
        if won := sum(bet in round_.majorities.get(item, ()) for item, bet in bets.items()):
            await ledger.add(turn.db, Award(player, won * points.BET, "bet"), turn.now)
            scores.append((won, await names.of(turn, player, alias)))
    lines = [
        turn.line("group-place", medal=rewards.MEDALS[place], name=name, won=won, points=won * points.BET)
        for won, name in sorted(scores, key=lambda score: -score[0])
        if (place := 1 + sum(other > won for other, _ in scores)) <= PLACES
    ]
    heading = turn.line("group-podium" if lines else "group-no-podium")
    turn.show(Style.RECORD, "\n".join([heading, *lines[: rewards.TOP]]))
