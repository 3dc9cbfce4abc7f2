"""The kinds of case. Each file here lists its own in `KINDS`."""

from importlib import import_module
from pkgutil import iter_modules

from bot.game.kinds.base import CaseKind

KINDS: dict[str, CaseKind] = {
    kind.name: kind
    for module in iter_modules(__path__)
    for kind in getattr(import_module(f"{__name__}.{module.name}"), "KINDS", ())
}
BY_COMMAND = {
    kind.command: kind for kind in sorted(KINDS.values(), key=lambda kind: kind.rank) if kind.command
}
