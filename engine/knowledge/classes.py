"""The shallow ontology that every language shares."""

from collections.abc import Iterable
from functools import cache

from engine.knowledge.source import shared

_UNDER = {
    "animate": "person animal",
    "person": "individual group organisation",
    "individual": "kin relation profession",
    "thing": "artefact substance plant body money",
    "artefact": "vehicle clothing furniture tool device container weapon instrument toy valuable "
    "document work",
    "substance": "food drink",
    "place": "building room town country region terrain water road",
    "event": "activity sport illness weather",
    "abstract": "information feeling property time unit quantity",
}
_PARENT = {child: parent for parent, children in _UNDER.items() for child in children.split()}
CLASSES = frozenset(_UNDER) | frozenset(_PARENT)


@cache
def lineage(name: str) -> tuple[str, ...]:
    """A class and all those above it, the narrowest first."""
    return (name, *lineage(_PARENT[name])) if name in _PARENT else (name,)


def checked(names: Iterable[str]) -> frozenset[str]:
    classes = shared(*names)
    if unknown := classes - CLASSES:
        raise ValueError(f"unknown class {min(unknown)!r}")
    return classes
