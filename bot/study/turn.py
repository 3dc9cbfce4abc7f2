"""A turn in a study."""

from dataclasses import dataclass

from bot.game.turn import Turn
from bot.study.participants import StudyPlace


@dataclass
class StudyTurn(Turn):
    place: StudyPlace | None = None  # for a player who holds a code

    def status(self) -> str:
        if self.place is None or self.unknown:
            return super().status()
        quota = self.line("status-quota", votes=self.place.votes, quota=self.place.quota)
        return " · ".join(filter(None, (super().status(), quota)))

    def progress(self) -> tuple[int, int] | None:
        if self.place is None or self.unknown or (self.state.case and self.state.case.mode == "practice"):
            return super().progress()
        return min(self.place.votes, self.place.quota), self.place.quota
