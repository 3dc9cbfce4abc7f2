"""The secrets that a browser holds. The server keeps only their hashes."""

import hashlib
import hmac
import re
import secrets

_TOKEN = re.compile(r"[\w-]{43}", re.ASCII)


def new() -> str:
    return secrets.token_urlsafe(32)


def checked(given: str | None) -> str | None:
    return given if given and _TOKEN.fullmatch(given) else None


def digest(*parts: str) -> str:
    """A token has 256 random bits, so it needs no salt or slow hash."""
    return hashlib.sha256("\0".join(parts).encode(errors="replace")).hexdigest()[:32]


def same(one: str, other: str) -> bool:
    return hmac.compare_digest(one.encode(errors="replace"), other.encode(errors="replace"))


def ticket(token: str, nonce: str = "") -> str:
    """Names one showing of a page, and proves that a form comes from it."""
    nonce = nonce or secrets.token_hex(8)
    return f"{nonce}.{hmac.digest(token.encode(), nonce.encode(), 'sha256')[:16].hex()}"


def is_ticket(token: str, given: str) -> bool:
    return same(ticket(token, given.partition(".")[0]), given)
