"""A pack's text files, however an editor has saved them. Any fault is a `PackError` that names the file."""

import tomllib
import unicodedata
from pathlib import Path
from typing import TypeVar

from engine.errors import PackError

MAX_BYTES = 20_000_000

T = TypeVar("T")


def read_text(path: Path, *, optional: bool = False) -> str:
    """An optional file that is missing is empty."""
    if optional and not path.exists():
        return ""
    try:
        if path.stat().st_size > MAX_BYTES:
            raise PackError(f"{path}: a pack's text file may have {MAX_BYTES // 1_000_000} MB at most")
        return unicodedata.normalize("NFC", path.read_text(encoding="utf-8-sig"))
    except UnicodeDecodeError:
        raise PackError(f"{path}: not UTF-8; save it again in that encoding") from None
    except OSError as error:
        raise PackError(f"{path}: {error.strerror}") from None


def read_toml(path: Path, shape: type[T], *, optional: bool = False) -> T:
    from pydantic import TypeAdapter, ValidationError

    try:
        return TypeAdapter(shape).validate_python(tomllib.loads(read_text(path, optional=optional)))
    except ValidationError as error:
        first = error.errors()[0]
        raise PackError(f"{path}: {'.'.join(map(str, first['loc']))}: {first['msg']}") from None
    except ValueError as error:
        raise PackError(f"{path}: {error}") from None
