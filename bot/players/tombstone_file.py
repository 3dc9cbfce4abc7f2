"""Withdrawals and corrections, in a small file beside the database, so that they outlast its loss."""

import os
import re
from dataclasses import dataclass
from pathlib import Path

from bot.errors import UserError
from bot.files import open_text, write_text
from bot.players import logins, withdrawals
from bot.players.withdrawals import Kind, Withdrawal
from bot.store import corrections, row_ids
from bot.store.corrections import GOLD, MENDED, Correction
from bot.store.database import Database
from bot.store.session import Session

_HEADING = "# Watsonson tombstones: random ids that a restored backup must not bring back."
_NONE = "-"
_TIME = r"\d{1,12}(?:\.\d+)?"
_FINAL = re.compile(rf"({Kind.FORGOTTEN}|{Kind.EXPIRED}|{Kind.ERASED}) (\S+)(?: ({_TIME}))?")
_OTHER = re.compile(rf"({'|'.join(Kind)}) (\S+) ({_TIME}) (\S+) (\S+) (\S+) (\S+) (stands|lifted)")
_CORRECTION = re.compile(
    rf"({GOLD}|{MENDED}) (\S+) (\d{{1,9}}) (true|false|nonsense|impossible|unknown|\[.*\])"
)
_LAST_ID = re.compile(r"last-id (\d{1,17})")


@dataclass(frozen=True)
class Erasures:
    """What an older or another copy of a database must be told."""

    records: frozenset[Withdrawal] = frozenset()
    last_id: int = 0
    corrected: frozenset[Correction] = frozenset()
    # Only a database knows these two. They would let a reader of the file tell whose the hashes are.
    keys: frozenset[bytes] = frozenset()
    logins: frozenset[tuple[str, str]] = frozenset()

    def __or__(self, other: "Erasures") -> "Erasures":
        return Erasures(
            withdrawals.union(self.records, other.records),
            max(self.last_id, other.last_id),
            self.corrected | other.corrected,
            self.keys | other.keys,
            self.logins | other.logins,
        )


def beside(database: Path) -> Path:
    return Path(f"{database.resolve()}.tombstones")


async def recorded(db: Session) -> Erasures:
    return Erasures(
        await withdrawals.everything(db),
        await row_ids.last(db),
        await corrections.recorded(db),
        frozenset(key for (key,) in await db.rows(logins.KEYS)),
        frozenset(await db.rows(logins.PLAYED)),
    )


def read(path: Path) -> Erasures:
    records, last_id, corrected = [], 0, set()
    with open_text(path) as file:
        if (first := _tidied(file.readline(2 * len(_HEADING)))) != _HEADING:
            cause = f"its first line is not “{_HEADING}”" if first or file.read(1) else "it is empty."
            raise UserError(f"{path} is not a file of tombstones: {cause}")
        for number, line in enumerate(map(_tidied, file), 2):
            if found := _FINAL.fullmatch(line):
                records.append(withdrawals.final(Kind(found[1]), found[2], float(found[3] or 0)))
            elif found := _OTHER.fullmatch(line):
                subject, player, item, account = (
                    None if one == _NONE else one for one in found.group(2, 5, 6, 7)
                )
                at, lifted = float(found[3]), found[8] == "lifted"
                records.append(Withdrawal(found[4], found[1], subject, player, item, account, at, lifted))
            elif (found := _CORRECTION.fullmatch(line)) and (found[1] == MENDED) == line.endswith("]"):
                corrected.add(Correction(found[1], found[2], int(found[3]), found[4]))
            elif found := _LAST_ID.fullmatch(line):
                last_id = max(last_id, int(found[1]))
            elif line not in ("", _HEADING):  # copies that were joined repeat it
                raise UserError(f"{path}:{number} is not a tombstone. Mend the line or delete it.")
    return Erasures(withdrawals.union(records), last_id, frozenset(corrected))


def _tidied(line: str) -> str:
    """Mail and editors change the spaces."""
    return " ".join(line.lstrip("\ufeff").split())


def kept(database: Path) -> Erasures:
    return read(beside(database)) if beside(database).exists() else Erasures()


def write(database: Path, erasures: Erasures) -> None:
    with write_text(beside(database)) as file:
        file.writelines(f"{line}\n" for line in (_HEADING, *_lines(erasures)))
        file.flush()
        os.fsync(file.fileno())


async def update(store: Database, *, create: bool = False) -> None:
    """Adds the database's withdrawals. With `create`, the file is made even to say that there are none."""
    async with store.snapshot() as db:
        here = Erasures(
            await withdrawals.everything(db), await row_ids.last(db), await corrections.recorded(db)
        )
    before = kept(store.path)
    after = before | here
    if beside(store.path).exists():
        is_due = _lines(after) != _lines(before)
    else:
        is_due = create or bool(here.records or here.corrected)
    if is_due:
        write(store.path, after)


def _lines(erasures: Erasures) -> list[str]:
    corrected = (" ".join(map(str, one)) for one in sorted(erasures.corrected))
    return [f"last-id {erasures.last_id}", *sorted(map(_line, erasures.records)), *corrected]


def _line(one: Withdrawal) -> str:
    line = f"{one.kind} {one.subject or _NONE} {max(one.at, 0):.6f}"
    if _FINAL.fullmatch(line):
        return line
    rest = " ".join(each or _NONE for each in (one.player, one.item, one.account))
    return f"{line} {one.id} {rest} {'lifted' if one.lifted else 'stands'}"
