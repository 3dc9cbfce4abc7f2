"""One cell's value. Each function raises `Unfit` with a reason that the user can act on."""

import json
import re
import unicodedata
from collections.abc import Collection, Iterable
from contextlib import suppress
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime
from functools import lru_cache
from itertools import product
from typing import Any, TypeVar

from bot.corpus.inputs import aliases
from bot.store.keys import tidy

MOST_CHARACTERS = 10_000
_INVISIBLE = re.compile("[\ufeff\u200b]")
_BROKEN = re.compile("[\0\ud800-\udfff]")
_DAYS = "%d.%m.%Y", "%d. %m. %Y", "%Y/%m/%d", "%d %b %Y"  # 01/02/2027 could be either month
_TIMES = "", " %H:%M", " %H:%M:%S", " %I:%M %p", " %I:%M:%S %p"
SLASHED = re.compile(r"(\d\d?)/(\d\d?)/\d{4}")
_NUMBER = int | float
_EXCEL_1970 = 25569
_WHOLE_NUMBER = re.compile(r"(\d+|\d{1,3}(?: \d{3})+)(?:[.,]00?)?")
_OWN_ID = re.compile("[0-9a-f]{24}")
_as_json = json.JSONEncoder(ensure_ascii=False, default=str).encode

Nested = TypeVar("Nested", list[Any], dict[str, Any])


class Unfit(ValueError):
    pass


def text(value: object, name: str) -> str:
    if value is None or value != value:  # pandas writes NaN for nothing
        return ""
    if type(value) is str and (not value or _is_tidy(value)):
        return value
    if isinstance(value, list | dict):
        raise Unfit(f"the {name} is a list or an object, not text")
    said = tidy(_INVISIBLE.sub("", str(value)))
    if len(said) > MOST_CHARACTERS:
        raise Unfit(f"the {name} has {len(said):,} characters, and the most is {MOST_CHARACTERS:,}")
    if _BROKEN.search(said):
        raise Unfit(f"the {name} holds a character that is no text")
    return said


def _is_tidy(said: str) -> bool:
    """Most cells are, and this is much quicker than tidying them."""
    return (
        len(said) <= MOST_CHARACTERS
        and said.isprintable()
        and said[0] != " " != said[-1]
        and "  " not in said
        and unicodedata.is_normalized("NFC", said)
    )


def identifier(value: object, name: str) -> str:
    """A number is the same however a spreadsheet has shown it: 1200, 1 200 or 1200.0."""
    if not (said := text(value, name)):
        return ""
    return found[1].replace(" ", "") if (found := _WHOLE_NUMBER.fullmatch(said)) else said


def one_of(value: object, name: str, allowed: Collection[str]) -> str | None:
    said = text(value, name).lower()
    if said and said not in allowed:
        raise Unfit(f"the {name} “{said[:40]}” is none of {', '.join(allowed)}")
    return said or None


def flag(value: object, name: str) -> bool:
    return bool(value) and aliases.labels().get(aliases.fold(text(value, name))) == "true"


def is_own_id(name: str) -> bool:
    return _OWN_ID.fullmatch(name) is not None


def own_id(value: object, name: str) -> str | None:
    if (said := text(value, name)) and not is_own_id(said):
        raise Unfit(f"the {name} “{said[:40]}” is not an id from an export")
    return said or None


def number(value: object, name: str) -> float | None:
    """With a decimal point or comma."""
    if not (said := text(value, name).replace("−", "-")):
        return None
    if not re.fullmatch(r"[+-]?(\d{1,15}([.,]\d*)?|[.,]\d+)([eE](-\d+|\+?0?\d))?", said):
        raise Unfit(f"the {name} “{said[:40]}” is not a number")
    return float(said.replace(",", "."))


def several(value: object) -> list[Any] | None:
    """The items of a list, or of a table's cell that shows one as JSON or Python does."""
    if isinstance(value, str) and "[" in value and re.fullmatch(r"\[.*\]", value.strip()):
        return [one.strip("'\" ") for one in re.split(r",|(?<=['\"]) +", value.strip()[1:-1]) if one.strip()]
    return value if isinstance(value, list) else None


def single(value: object) -> object:
    """What a list of one holds, however deep. Nothing, for an empty one."""
    while isinstance(value, list) and len(found := [one for one in value if one is not None]) < 2:
        value = next(iter(found), None)
    return value


def listed(value: object, name: str) -> list[Any]:
    return _whole(from_json(value, name, list), name) if value else []


def mapping(value: object, name: str) -> dict[str, Any]:
    found = _whole(from_json(value, name, dict), name) if value else {}
    return {key: own for key, own in found.items() if own is not None}


def from_json(value: object, name: str, kind: type[Nested]) -> Nested:
    """A table's cell holds a list or an object as JSON."""
    if isinstance(value, str):
        with suppress(ValueError, RecursionError):
            value = json.loads(value) if value.strip() else kind()
    if not isinstance(value, kind):
        raise Unfit(f"“{name}” is not a JSON {'list' if kind is list else 'object'}")
    return value


def _whole(value: Nested, name: str) -> Nested:
    """JSON can spell half of a character, which no file can hold."""
    if _BROKEN.search(_as_json(value)):
        raise Unfit(f"“{name}” holds a character that is no text")
    return value


def order_of_day(dates: Iterable[object]) -> str:
    """The format of dates such as 14/03/2026, if those above 12 show which part is the day."""
    parts = [found for date in dates if (found := SLASHED.match(str(date).strip()))]
    first, second = (any(int(found[place]) > 12 for found in parts) for place in (1, 2))
    return "" if first == second else "%d/%m/%Y" if first else "%m/%d/%Y"


def moment(value: object, name: str, slashed: str = "") -> float | None:
    """Seconds since 1970. A time with no zone is in UTC."""
    if value is None or (isinstance(value, _NUMBER) and 1e9 <= value < 1e10):
        return value
    return _moment(said, slashed) if (said := text(value, name)) else None


@lru_cache(1000)  # an export gives only days
def _moment(said: str, slashed: str) -> float:
    if re.fullmatch(r"\d{13}", said):
        return int(said) / 1000
    if re.fullmatch(r"\d{10}([.,]\d*)?", said):
        return float(said.replace(",", "."))
    if re.fullmatch(r"[3-6]\d{4}([.,]\d*)?", said):  # Excel's count of days
        return round((float(said.replace(",", ".")) - _EXCEL_1970) * 86400)
    parsed = _date(said, slashed)
    if parsed is None or not 1970 < parsed.year < 3000:
        raise Unfit(f"the time “{said[:40]}” is unclear; write it as 2027-01-31 14:05")
    return parsed.replace(tzinfo=parsed.tzinfo or UTC).timestamp()


def _date(said: str, slashed: str) -> datetime | None:
    with suppress(ValueError):
        return datetime.fromisoformat(said)
    for day, time in product(filter(None, (*_DAYS, slashed)), _TIMES):
        with suppress(ValueError):
            return datetime.strptime(said, day + time)
    with suppress(ValueError):  # as in mail, and at Mechanical Turk
        return found if (found := parsedate_to_datetime(said)).tzinfo else None
    return None
