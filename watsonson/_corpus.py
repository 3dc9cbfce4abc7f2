"""A corpus from a database or a release."""

import asyncio
import hashlib
import importlib
import json
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from bot.errors import UserError
from bot.files import open_text
from bot.labels.splits import SPLITS, UNSETTLED

Row = dict[str, Any]


@dataclass(frozen=True, repr=False)
class Corpus:
    """Pairs with the fields of an export, and `split`: train, dev, test or unsettled."""

    rows: list[Row]

    def __len__(self) -> int:
        return len(self.rows)

    def __iter__(self) -> Iterator[Row]:
        return iter(self.rows)

    def __repr__(self) -> str:
        return f"<Corpus of {len(self):,} pairs>"

    def split(self, name: str) -> "Corpus":
        name = "dev" if name == "validation" else name  # as `datasets` calls it
        if name not in (*SPLITS, UNSETTLED):
            raise ValueError(f"a split is train, dev, test or {UNSETTLED}, not {name!r}")
        return Corpus([row for row in self.rows if row["split"] == name])

    def to_pandas(self) -> Any:
        """A `pandas.DataFrame`, with nested fields as columns such as `meta.genre`."""
        return _extra("pandas").json_normalize(self.rows)

    def to_dataset(self) -> Any:
        """A `datasets.Dataset`."""
        datasets, pyarrow = _extra("datasets"), _extra("pyarrow")
        # Without a fingerprint, datasets 5.2 pickles the table to make one, which fails with pyarrow 27.
        fingerprint = hashlib.blake2b(json.dumps(self.rows).encode(), digest_size=8).hexdigest()
        return datasets.Dataset(pyarrow.Table.from_pylist(self.rows), fingerprint=fingerprint)


def _extra(name: str) -> Any:
    try:
        return importlib.import_module(name)
    except ModuleNotFoundError as error:
        raise ModuleNotFoundError(
            f"{error}. Install it with: pip install 'watsonson[data]'", name=name
        ) from None


def open_corpus(path: str | Path, config: str | Path | None = None) -> Corpus:
    """The pairs that a release has, from its folder or from a database. `config` has its rules and splits."""
    path = Path(path).expanduser()
    if path.is_dir():
        return Corpus(list(_of_release(path)))
    # In a thread of its own, since a notebook's event loop is running already.
    with ThreadPoolExecutor(1) as thread:
        return Corpus(thread.submit(asyncio.run, _of_database(path, config)).result())


def _of_release(folder: Path) -> Iterator[Row]:
    files = {split: file for split in (*SPLITS, UNSETTLED) if (file := folder / f"{split}.jsonl").exists()}
    if not files:
        raise UserError(f"{folder} is no release: it has no train.jsonl.")
    for split, file in files.items():
        with open_text(file) as lines:
            for number, line in enumerate(lines, 1):
                try:
                    if line.strip():
                        yield json.loads(line) | {"split": split}
                except (ValueError, TypeError):
                    raise UserError(f"{file}, line {number}: it is not one JSON object.") from None


async def _of_database(path: Path, config: str | Path | None) -> list[Row]:
    from bot.cli.config import load
    from bot.corpus import pairs
    from bot.corpus.intake import journal
    from bot.corpus.records import Selection, labelled, split_of
    from bot.store import Database
    from bot.store.collected import ItemGroup

    rule = load(Path(config).expanduser() if config else None).game.stopping_rule
    async with Database.open(path, create=False) as store, journal.snapshot(store) as db:
        if not config and (study := await db.value("SELECT min(name) FROM studies")):
            raise UserError(
                f"{path} holds the study “{study}”. Give config=, which has its rules and splits."
            )
        rows = [
            json.loads(json.dumps(row)) | {"split": split_of(row, rule)}  # plain strings, as in a release
            async for _, row in labelled(db, ItemGroup(pairs.KIND), Selection(rule=rule))
            if row["labelled_by"] != "source"
        ]
    return sorted(rows, key=lambda row: (*SPLITS, UNSETTLED).index(row["split"]))
