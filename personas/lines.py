"""A language's Fluent messages. Each is parsed when it is first said, since parsing all delays the start."""

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property, lru_cache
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
        self._ways: dict[str, list[str]] = {}
        self._format_cached = lru_cache(8192)(self._format)

    def __contains__(self, key: str) -> bool:
        return key in self._entries

    def __iter__(self) -> Iterator[str]:
        return iter(self._entries)

    def ways(self, key: str) -> list[str]:
        """The names of a situation's wordings; none for a plain message."""
        if key not in self._ways:
            message = self._bundle_with(key).get_message(key)
            self._ways[key] = [*message.attributes] if message.value is None else []
        return self._ways[key]

    def variables(self, key: str) -> set[str]:
        return {name for one in self.reached(key) for name in re.findall(r"\$([\w-]+)", self._source(one))}

    def format(self, key: str, way: str | None, values: Mapping[str, str | int]) -> str:
        # Formatting is slow beside a vote. A text is not kept, since it may be a player's.
        has_text = values and any(isinstance(value, str) for value in values.values())
        return (self._format if has_text else self._format_cached)(key, way, tuple(values.items()))

    def _format(self, key: str, way: str | None, values: tuple[tuple[str, str | int], ...]) -> str:
        bundle = self._bundle_with(key)
        message = bundle.get_message(key)
        pattern = message.attributes[way] if way else message.value
        assert pattern
        text, errors = bundle.format_pattern(pattern, dict(values))
        if errors:
            raise errors[0]
        return str(text)

    def _bundle_with(self, key: str) -> "FluentBundle":
        """The bundle, now holding this message and those that it refers to."""
        if key not in self._parsed:
            from fluent.runtime import FluentResource

            needed = [name for name in self.reached(key) if name not in self._parsed]
            self._bundle.add_resource(FluentResource("\n".join(map(self._source, needed))))
            self._parsed.update(needed)
        return self._bundle

    def _source(self, key: str) -> str:
        return self._entries.get(key, "")

    def reached(self, key: str) -> list[str]:
        """This message, and those that it refers to."""
        found = [key]
        for name in found:
            found += {*_REFERENCE.findall(self._source(name))} - {*found}
        return found

    @cached_property
    def _bundle(self) -> "FluentBundle":
        from fluent.runtime import FluentBundle  # slow, and most commands need no lines

        return FluentBundle([self._locale], use_isolating=False)
