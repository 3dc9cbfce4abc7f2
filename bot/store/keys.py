"""Identities that hold across databases, so that merging two is a union."""

import hashlib
import secrets
import unicodedata


def random_id() -> str:
    return secrets.token_hex(12)


def content_key(*parts: str) -> str:
    """The same for texts that differ only in spacing, letter case, Unicode form or the final stop."""
    content = "\n".join(tidy(part).casefold().rstrip(". ") for part in parts)
    return hashlib.blake2b(content.encode(), digest_size=12).hexdigest()


def tidy(text: str) -> str:
    return " ".join(unicodedata.normalize("NFC", text).split())
