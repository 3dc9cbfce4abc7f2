import time


class FakeClock:
    """Runs at a multiple of real speed (0 stops it), and jumps forward when told to."""

    def __init__(self, speed: float = 1) -> None:
        self.speed = speed
        self._started = time.monotonic()
        self._skipped = 0.0

    def now(self) -> float:
        return 1_800_000_000 + (time.monotonic() - self._started) * self.speed + self._skipped

    def advance(self, seconds: float) -> None:
        self._skipped += seconds
