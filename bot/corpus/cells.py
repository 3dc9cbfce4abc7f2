"""Text in a CSV cell must not become a formula, and must come back as it was."""

import re

# Also after a separator: where Excel expects another one than the file's, a cell starts there.
_FORMULA = re.compile(r"""(?:^|(?<=[;,]))(?='*[ "]*[=+\-@])(?![+-]?\d+(?:[.,]\d+)?$)""")
_GUARDED = re.compile(r"""(?:^|(?<=[;,]))'(?='*[ "]*[=+\-@])""")


def guard(text: str) -> str:
    return _FORMULA.sub("'", text)


def unguard(text: str) -> str:
    return _GUARDED.sub("", text) if "'" in text else text


def written(cell: object, delimiter: str) -> object:
    """Where Excel splits at semicolons, it reads decimal commas."""
    if isinstance(cell, float) and delimiter == ";":
        return str(cell).replace(".", ",")
    return guard(cell) if isinstance(cell, str) else cell
