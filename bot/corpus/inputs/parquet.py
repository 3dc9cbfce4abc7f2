"""Parquet's rows as plain values, whichever program wrote them."""

import io
import re
from collections import Counter
from collections.abc import Iterator
from decimal import Decimal
from typing import Any

from bot.corpus.inputs.file import MOST_BYTES, InputFile, too_large
from bot.errors import UserError

_ROW_NUMBERS = re.compile(r"__index_level_\d+__")  # pandas' index, where it has no name
_NOT_PLAIN = re.compile("binary|decimal")  # in a type's name


def fits(source: InputFile) -> bool:
    """By its name too, so that a damaged one is not taken for text."""
    return source.suffix == ".parquet" or (source.data.startswith(b"PAR1") and source.data.endswith(b"PAR1"))


def records(source: InputFile) -> Iterator[tuple[str, Any]]:
    try:
        from pyarrow import ArrowException, parquet
    except ImportError:
        raise UserError(f"{source.name} is a Parquet file. For those, install watsonson[data].") from None
    try:
        yield from _records(parquet.ParquetFile(io.BytesIO(source.data)), source.name)
    except (ArrowException, OSError, ValueError, OverflowError) as error:
        raise UserError(
            f"Cannot read {source.name}: it is no sound Parquet file ({' '.join(str(error).split())}). "
            "It may be cut off, or only a Git LFS pointer."
        ) from error


def _records(file: Any, name: str) -> Iterator[tuple[str, Any]]:
    schema = file.schema_arrow
    if twice := [heading for heading, count in Counter(schema.names).items() if count > 1]:
        raise UserError(f"{name} has two columns called “{twice[0]}”. Rename one.")
    kept = [heading for heading in schema.names if not _ROW_NUMBERS.fullmatch(heading)]
    unusual = [heading for heading in kept if _NOT_PLAIN.search(str(schema.field(heading).type))]
    # Of an index that counts evenly, such as ids from 1, pandas stores only the start and the step.
    indexes = (schema.pandas_metadata or {}).get("index_columns", ())
    counters = [one for one in indexes if isinstance(one, dict) and one["name"]]
    size = done = 0
    for batch in file.iter_batches(1000):
        if (size := size + batch.nbytes) > MOST_BYTES:
            raise too_large(name)
        for place, record in enumerate(batch.select(kept).to_pylist(), done):
            if any(cell is not None for cell in record.values()):
                record |= {heading: _plain(record[heading]) for heading in unusual}
                counts = {one["name"]: one["start"] + place * one["step"] for one in counters}
                yield f"row {place + 1}", counts | record
        done += len(batch)


def _plain(value: Any) -> Any:
    match value:
        case bytes():  # Hive and Impala store text so. What is not UTF-8 is refused with its row
            return value.decode(errors="surrogateescape")
        case Decimal():
            return int(value) if value == int(value) else float(value)
        case list() | tuple():
            return list(map(_plain, value))
        case dict():
            return {key: _plain(own) for key, own in value.items()}
    return value
