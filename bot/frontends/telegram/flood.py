"""Slows a player who floods. Nothing of theirs is dropped, and nobody else waits."""

from collections import OrderedDict
from typing import NamedTuple

from bot.frontends.telegram.retry import Timer

BURST = 20  # moves at once
SECONDS_A_MOVE = 0.5  # after them; twice the pace at which a chat can be answered


class _Debt(NamedTuple):
    paid_off_at: float
    warned: bool


class FloodGuard:
    def __init__(self, clock: Timer) -> None:
        self._clock = clock
        self._debts: OrderedDict[str, _Debt] = OrderedDict()  # the longest unused first

    def admit(self, player: str) -> tuple[float, bool]:
        """How long this move must wait, and whether it is the first of this flood that must."""
        now = self._clock.now()
        while self._debts and next(iter(self._debts.values())).paid_off_at <= now:
            self._debts.popitem(last=False)
        debt = self._debts.pop(player, None)
        if debt is None or debt.paid_off_at <= now:
            debt = _Debt(now, False)
        paid_off_at = debt.paid_off_at + SECONDS_A_MOVE
        wait = max(paid_off_at - now - BURST * SECONDS_A_MOVE, 0)
        self._debts[player] = _Debt(paid_off_at, debt.warned or wait > 0)
        return wait, wait > 0 and not debt.warned
