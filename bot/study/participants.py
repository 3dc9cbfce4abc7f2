"""A study's people: their codes, their consents and the work that they have done."""

from collections.abc import Iterable
from dataclasses import dataclass, fields
from typing import NamedTuple

from bot.labels import Detail, Verdict
from bot.store.origins import Origin
from bot.store.session import Session

LONGEST_PAUSE = 120  # seconds between two answers that still count as active time


@dataclass(slots=True)
class StudyPlace:
    id: str
    code: str
    completion_code: str
    study: str
    cohort: str
    quota: int
    deadline: float | None
    player: str | None = None
    joined_at: float | None = None
    votes: int = 0
    completed_at: float | None = None
    withdrawn: bool = False
    of_age: int = 0
    native_language: str | None = None
    prolific_pid: str | None = None
    prolific_study: str | None = None
    prolific_session: str | None = None

    @property
    def is_full(self) -> bool:
        return self.votes >= self.quota

    @property
    def is_used(self) -> bool:
        return bool(self.player or self.withdrawn)

    @property
    def is_completed(self) -> bool:
        """It stays so when its quota is raised."""
        return self.is_full or self.completed_at is not None

    def is_late(self, now: float) -> bool:
        return self.deadline is not None and now >= self.deadline


class Effort(NamedTuple):
    """All but `banned` and `consent_version` are of the work done under one code."""

    uncounted: int
    active_seconds: float
    gold_asked: int
    gold_right: int
    banned: bool
    consent_version: str | None


COLUMNS = ", ".join(f"places.{field.name}" for field in fields(StudyPlace))


async def add(db: Session, places: Iterable[StudyPlace], now: float) -> None:
    await db.change_many(
        """INSERT INTO places (id, code, completion_code, study, cohort, quota, deadline, set_at, active_at)
        VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)""",
        [
            (one.id, one.code, one.completion_code, one.study, one.cohort, one.quota, one.deadline, now, now)
            for one in places
        ],
    )


async def by_code(db: Session, code: str) -> StudyPlace | None:
    row = await db.row(f"SELECT {COLUMNS} FROM places WHERE code = ?", code)
    return StudyPlace(*row) if row else None


async def held_by(db: Session, player: str, study: str) -> StudyPlace | None:
    row = await db.row(
        f"SELECT {COLUMNS} FROM places WHERE player = ? AND study = ? ORDER BY joined_at LIMIT 1",
        *(player, study),
    )
    return StudyPlace(*row) if row else None


async def everyone(db: Session, study: str, cohort: str | None = None) -> list[StudyPlace]:
    """In an order that says nothing of who came when."""
    rows = await db.rows(
        f"""SELECT {COLUMNS} FROM places WHERE study = ? AND cohort = coalesce(?, cohort)
        ORDER BY cohort, code""",
        *(study, cohort),
    )
    return [StudyPlace(*row) for row in rows]


async def save(db: Session, place: StudyPlace, now: float) -> None:
    """All that its holder's moves can change."""
    await db.change(
        """UPDATE places SET player = ?, joined_at = ?, votes = ?, completed_at = ?, of_age = ?,
        native_language = ?, active_at = ? WHERE id = ?""",
        *(place.player, place.joined_at, place.votes, place.completed_at, place.of_age),
        *(place.native_language, now, place.id),
    )


async def from_prolific(db: Session, study: str, pid: str, cohort: str) -> tuple[int, bool]:
    """How many places its workers have taken, and whether this one has.

    A withdrawn place stays taken. Prolific sends another worker for each who fails the test.
    """
    row = await db.row(
        """SELECT count(*) FILTER (WHERE 0 IS NOT (
                SELECT max(passed) FROM briefings WHERE place = id AND material = 'test')),
            count(*) FILTER (WHERE prolific_pid = ?2) > 0 FROM places
        WHERE study = ?1 AND (prolific_pid IS NOT NULL OR cohort = ?3 AND withdrawn)""",
        *(study, pid, cohort),
    )
    assert row
    return row


async def set_worker(db: Session, place: str, completion_code: str, ids: Iterable[str]) -> None:
    await db.change(
        """UPDATE places SET completion_code = ?, prolific_pid = ?, prolific_study = ?, prolific_session = ?
        WHERE id = ?""",
        *(completion_code, *ids, place),
    )


async def set_limits(db: Session, places: Iterable[StudyPlace], now: float) -> None:
    await db.change_many(
        "UPDATE places SET quota = ?, deadline = ?, set_at = ? WHERE id = ?",
        [(place.quota, place.deadline, now, place.id) for place in places],
    )


async def add_work(db: Session, place: str, judgment: str, counts: bool, asked_at: float, now: float) -> None:
    await db.change("INSERT INTO work VALUES (?, ?, ?, ?, ?)", place, judgment, counts, asked_at, now)


async def discount(db: Session, place: str, judgment: str) -> bool:
    """Returns whether the vote had counted."""
    return bool(
        await db.change(
            "UPDATE work SET counts = 0 WHERE place = ? AND judgment = ? AND counts", place, judgment
        )
    )


async def effort(db: Session, place: StudyPlace, kind: str) -> Effort:
    """Gold is counted on the items of `kind`. After a pause, time runs from when the question was put."""
    row = await db.row(
        """SELECT count(*) FILTER (WHERE NOT counts),
            total(max(0, iif(gap <= ?3, gap, min(steps.answered_at - steps.asked_at, ?3)))),
            count(gold), count(*) FILTER (WHERE gold IN (answer, detail)
                OR answer = ?7 AND detail IS NULL AND gold IN (?8, ?9)),
            EXISTS (SELECT 1 FROM players WHERE id = ?4 AND banned_at IS NOT NULL)
                OR (SELECT banned FROM places WHERE id = ?1),
            (SELECT version FROM consents WHERE player = ?4 AND study = ?5 ORDER BY accepted_at DESC)
        FROM (
            SELECT *, answered_at - lag(answered_at) OVER (ORDER BY answered_at) AS gap
            FROM work WHERE place = ?1) AS steps
        LEFT JOIN judgments ON judgments.id = judgment AND retracted_at IS NULL
        LEFT JOIN items ON items.id = item AND kind = ?2 AND origin != ?6 AND NOT withdrawn""",
        *(place.id, kind, LONGEST_PAUSE, place.player, place.study, Origin.PRACTICE, Verdict.FALSE, *Detail),
    )
    return Effort._make(row or ())


async def shut_out_by(db: Session, study: str) -> int:
    """How many people play here outside any study, if this one has not begun."""
    return int(
        await db.value(
            """SELECT iif(EXISTS (SELECT 1 FROM studies WHERE name = ?), 0, (
                SELECT count(*) FROM players WHERE consented_at IS NOT NULL
                AND id IN (SELECT player FROM accounts) AND id NOT IN (SELECT player FROM consents)
                AND NOT EXISTS (SELECT 1 FROM judgments WHERE player = players.id AND stamp IS NOT NULL)))""",
            study,
        )
    )


async def accepted(db: Session, player: str, study: str) -> list[str]:
    """The versions to which the player has consented."""
    rows = await db.rows("SELECT version FROM consents WHERE player = ? AND study = ?", player, study)
    return [version for (version,) in rows]


async def accept(
    db: Session, player: str, study: str, version: str, language: str, text: str, now: float
) -> None:
    await db.change("INSERT OR IGNORE INTO terms VALUES (?, ?, ?, ?)", study, version, language, text)
    await db.change(
        "INSERT OR IGNORE INTO consents VALUES (?, ?, ?, ?, ?)", player, study, version, language, now
    )


async def codes(db: Session) -> dict[str, str]:
    """Each participant's latest personal code."""
    return dict(await db.rows("SELECT player, code FROM places WHERE player IS NOT NULL ORDER BY joined_at"))


async def terms(db: Session, study: str, version: str) -> dict[str, str]:
    """The text that was accepted in each language."""
    return dict(
        await db.rows("SELECT language, text FROM terms WHERE study = ? AND version = ?", study, version)
    )


async def wrong_guesses(db: Session, bucket: int) -> int:
    return int(await db.value("SELECT wrong FROM guesses WHERE bucket = ?", bucket) or 0)


async def note_wrong_guess(db: Session, bucket: int, now: float) -> None:
    await db.change(
        "INSERT INTO guesses VALUES (?, 1, ?) ON CONFLICT DO UPDATE SET wrong = wrong + 1", bucket, now
    )
