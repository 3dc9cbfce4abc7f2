"""The values of `--format` and `--kind`, as the kinds of case register them."""

from typing import TYPE_CHECKING, Literal, TypeAlias

from bot import registry

if TYPE_CHECKING:
    InFormat: TypeAlias = str
    OutFormat: TypeAlias = str
    KindName: TypeAlias = str
else:  # Typer reads the choices from the types
    InFormat = Literal[*(name for kind in registry.manifests().values() for name in kind.imports)]
    OutFormat = Literal[*(name for kind in registry.manifests().values() for name in kind.exports)]
    KindName = Literal[*(name for name, kind in registry.manifests().items() if kind.exports)]
