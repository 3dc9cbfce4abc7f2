"""Licences as the Hugging Face Hub names them."""

import re
from collections.abc import Collection

# Those of huggingface.co/docs/hub/repositories-licenses that suit text. The Hub refuses a name that it lacks.
_HUB = """
    cc0-1.0 cc-by-2.0 cc-by-2.5 cc-by-3.0 cc-by-4.0 cc-by-sa-3.0 cc-by-sa-4.0 cc-by-nd-4.0
    cc-by-nc-2.0 cc-by-nc-3.0 cc-by-nc-4.0 cc-by-nc-nd-3.0 cc-by-nc-nd-4.0
    cc-by-nc-sa-2.0 cc-by-nc-sa-3.0 cc-by-nc-sa-4.0 cdla-sharing-1.0 cdla-permissive-1.0 cdla-permissive-2.0
    odc-by odbl pddl gfdl mit apache-2.0 bsd-2-clause bsd-3-clause gpl-2.0 gpl-3.0 mpl-2.0 unlicense unknown
"""
_ALIASES = {"cc0": "cc0-1.0", "cc-zero": "cc0-1.0", "cc0-1.0-universal": "cc0-1.0", "odbl-1.0": "odbl"}


def _folded(name: str) -> str:
    return re.sub(r"licen[cs]e$|international$", "", re.sub(r"[\W_]", "", name.lower()))


_NAMES = {_folded(said): name for said, name in ({name: name for name in _HUB.split()} | _ALIASES).items()}


def on_the_hub(licences: Collection[str]) -> str:
    """The one name for them all, or `other`. No version is guessed: CC BY has several."""
    names = {_NAMES.get(_folded(licence), "other") for licence in licences}
    return names.pop() if len(names) == 1 else "other"
