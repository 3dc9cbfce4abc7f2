"""Who was erased, in a small file beside the database, so that it is known when the database is lost."""

import os
import re
from dataclasses import dataclass, field
from pathlib import Path

from bot.errors import UserError
from bot.files import open_text, write_text
from bot.store import merging, retention
from bot.store.database import Database
from bot.store.session import Session

_HEADING = "# Watsonson tombstones: random ids that a restored backup must not bring back."
_LINE = re.compile(r"forgotten (\S+) (\d{1,12}(?:\.\d+)?)|expired (\S+)")


@dataclass
class Erasures:
    forgotten: dict[str, float] = field(default_factory=dict)
    expired: set[str] = field(default_factory=set)

    def __or__(self, other: "Erasures") -> "Erasures":
        return Erasures(other.forgotten | self.forgotten, self.expired | other.expired)


def beside(database: Path) -> Path:
    return Path(f"{database.resolve()}.tombstones")


async def recorded(db: Session) -> Erasures:
    return Erasures(dict(await merging.tombstones(db)), set(await retention.expired(db)))


def read(path: Path) -> Erasures:
    found = Erasures()
    with open_text(path) as file:
        if file.readline(2 * len(_HEADING)).strip() != _HEADING:
            raise UserError(f"{path} is not a file of tombstones.")
        for number, line in enumerate(map(str.strip, file), 2):
            entry = _LINE.fullmatch(line)
            if entry and entry[3]:
                found.expired.add(entry[3])
            elif entry:
                found.forgotten[entry[1]] = float(entry[2])
            elif line:
                raise UserError(f"{path}:{number} is not a tombstone. Mend the line or delete it.")
    return found


def kept(database: Path) -> Erasures:
    return read(beside(database)) if beside(database).exists() else Erasures()


def write(database: Path, erasures: Erasures) -> None:
    with write_text(beside(database)) as file:
        print(_HEADING, file=file)
        file.writelines(f"forgotten {one} {at:.6f}\n" for one, at in sorted(erasures.forgotten.items()))
        file.writelines(f"expired {one}\n" for one in sorted(erasures.expired))
        file.flush()
        os.fsync(file.fileno())


async def update(store: Database, *, create: bool = False) -> None:
    """Adds the database's erasures. With `create`, the file is made even to say that there are none."""
    async with store.snapshot() as db:
        erasures = await recorded(db)
    before = kept(store.path)
    if before | erasures != before or (create and not beside(store.path).exists()):
        write(store.path, before | erasures)
