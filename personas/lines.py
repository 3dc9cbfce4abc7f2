"""A language's Fluent messages. Each is parsed when it is first said, since parsing all delays the start."""

import re
from collections.abc import Iterable
from functools import cached_property
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from fluent.runtime import FluentBundle

# In Fluent an entry starts at the margin, and runs to the next entry or comment.
_ENTRY = re.compile(r"^(-?[a-zA-Z][\w-]*) *=.*?(?=^[a-zA-Z#-]|\Z)", re.MULTILINE | re.DOTALL)
_REFERENCE = re.compile(r"[{(,]\s*(-?[a-zA-Z][\w-]*)")


class Lines:
    def __init__(self, locale: str, sources: Iterable[str]) -> None:
        """The first definition of a message stands."""
        self._locale = locale
        self._entries: dict[str, str] = {}
        for source in sources:
            for entry in _ENTRY.finditer(source):
                self._entries.setdefault(entry[1], entry[0])
        self._parsed: set[str] = set()

    def __contains__(self, key: str) -> bool:
        return key in self._entries

    def bundle_with(self, key: str) -> "FluentBundle":
        """The bundle, now holding this message and those that it refers to."""
        if key not in self._parsed:
            from fluent.runtime import FluentResource

            needed = [key]
            for name in needed:
                needed += {*_REFERENCE.findall(self._entries.get(name, ""))} - {*needed} - self._parsed
            self._bundle.add_resource(
                FluentResource("\n".join(self._entries.get(name, "") for name in needed))
            )
            self._parsed.update(needed)
        return self._bundle

    @cached_property
    def _bundle(self) -> "FluentBundle":
        from fluent.runtime import FluentBundle  # slow, and most commands need no lines

        return FluentBundle([self._locale], use_isolating=False)
