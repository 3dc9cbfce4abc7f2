"""Users' text must not steer the terminal that shows it."""

import json
import re

# Control characters but the line break, and the marks that reverse the direction of text.
_UNSAFE = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069]")
_as_json = json.JSONEncoder(ensure_ascii=False, check_circular=False).encode


def printable(text: str) -> str:
    return _UNSAFE.sub(" ", text)


def json_line(record: object) -> str:
    """Readable JSON, with the same characters escaped."""
    return _UNSAFE.sub(lambda found: f"\\u{ord(found[0]):04x}", _as_json(record))


def counted(count: int, one: str, many: str = "") -> str:
    """As in "1 pair" and "2,000 pairs"."""
    return f"{count:,} {one if count == 1 else many or f'{one}s'}"
