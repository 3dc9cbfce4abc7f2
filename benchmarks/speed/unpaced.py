"""`python -m benchmarks.speed.unpaced DELAY ARGUMENT...` is `watsonson ARGUMENT...` with pacing off.

The pacing code runs, on a clock so fast that it never waits. No vote counts as too hasty to be paid, since
that would spare work. Each commit takes DELAY seconds longer, as on a slow disk.
"""

import sqlite3
import sys
import time
from functools import partial
from unittest import mock

from bot.cli import main
from tests.support.telegram.clock import FakeClock
from tests.support.telegram.hurry import HurriedClock


class SlowDisk(sqlite3.Connection):
    delay = 0.0

    def commit(self) -> None:
        super().commit()
        if self.delay:
            time.sleep(self.delay)


if __name__ == "__main__":
    SlowDisk.delay = float(sys.argv.pop(1))
    hurried = HurriedClock(FakeClock(speed=10**6))
    with (
        mock.patch("bot.frontends.telegram.service.Timer", lambda: hurried),
        mock.patch("bot.game.voting.votes.READING_SECONDS", 0),
        mock.patch("sqlite3.connect", partial(sqlite3.connect, factory=SlowDisk)),
    ):
        main()
