"""Identities that hold across databases, so that merging two is a union."""

import hashlib
import re
import secrets
import time
import unicodedata
from itertools import count

_NO_LETTER = re.compile(r"[\W_]+")
_PROCESS = f"{time.time_ns() // 10**6:011x}{secrets.randbits(20):05x}"
_VOTES = count()


def random_id() -> str:
    return secrets.token_hex(12)


def vote_id() -> str:
    """Each is greater than the last, so votes of one second keep their order in every copy and export."""
    return f"{_PROCESS}{next(_VOTES):08x}"


def content_key(*parts: str) -> str:
    """The same for texts that differ only in spacing, letter case, Unicode form or the final stop."""
    content = "\n".join([tidy(part).casefold().rstrip(". ") for part in parts])
    return hashlib.blake2b(content.encode(), digest_size=12).hexdigest()


def wording(text: str) -> str:
    """The same for texts with the same letters and digits, whatever their accents and all between them."""
    return content_key("wording", _NO_LETTER.sub("", unicodedata.normalize("NFKD", text)) or text)


def tidy(text: str) -> str:
    return " ".join(unicodedata.normalize("NFC", text).split())
