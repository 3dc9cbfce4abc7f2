"""Folders for unfinished files. They hold players' data, so none may outlast the process that made it.

The process holds a lock beside its folder. The system frees that when it dies, however it dies, and the
next `sweep` removes the folder.
"""

import os
import secrets
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock

_PREFIX = ".watsonson-"


@contextmanager
def scratch(database: Path | None, inside: Path | None = None) -> Iterator[Path]:
    """A private folder beside the database or, for a file that is then renamed, `inside` another folder.

    A note beside the database leads its sweep to one that lies elsewhere.
    """
    home = database.resolve().parent if database else None
    parent = inside.resolve(strict=True) if inside else home
    assert parent
    sweep(parent)
    draft = parent / f"{_PREFIX}{secrets.token_hex(8)}.part"
    note = (home or parent) / f"{draft.stem}.note"
    try:
        with _lock(draft):
            try:
                if note.parent != parent:
                    with suppress(OSError):  # a full disk must not keep its database from being copied away
                        note.write_bytes(os.fsencode(draft))
                draft.mkdir(0o700)
                yield draft
            finally:
                shutil.rmtree(draft, ignore_errors=True)
    finally:
        _drop_traces(draft, note)


def sweep(folder: Path) -> None:
    """Removes what dead processes left in the folder, or noted there."""
    for found in folder.glob(f"{_PREFIX}*"):
        with suppress(OSError):  # its process is alive, or it is another user's
            draft = Path(os.fsdecode(found.read_bytes())) if found.suffix == ".note" else found
            if draft.name == f"{found.stem}.part" and draft.parent.is_dir():
                with _lock(draft), suppress(FileNotFoundError):
                    shutil.rmtree(draft)
                _drop_traces(draft, found.with_suffix(".note"))


def put_in_place(draft: Path, target: Path) -> None:
    """Even after a power cut, the target is then either as it was or whole."""
    flush(draft)
    draft.replace(target)


def flush(path: Path) -> None:
    with path.open("rb+") as file:
        os.fsync(file.fileno())


def _lock(draft: Path) -> FileLock:
    return FileLock(draft.with_suffix(".lock"), timeout=0, mode=0o600)


def _drop_traces(draft: Path, note: Path) -> None:
    for trace in (note, draft.with_suffix(".lock")):
        with suppress(OSError):
            trace.unlink()
