"""The formats and figures of the kinds of case other than pairs. Each module here has one `COLLECTION`."""

from importlib import import_module
from pkgutil import iter_modules

from bot.corpus.kinds.base import Collection


def collections() -> list[Collection]:
    """A function, since the game imports the kinds' payloads and needs none of their formats."""
    modules = (import_module(f"{__name__}.{module.name}") for module in iter_modules(__path__))
    return [module.COLLECTION for module in modules if hasattr(module, "COLLECTION")]
