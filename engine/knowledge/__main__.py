"""Check knowledge files without loading a model: python -m engine.knowledge FILE..."""

import sys
from pathlib import Path

from engine.errors import PackError
from engine.knowledge import Knowledge
from engine.loading import parts_of
from engine.pack import HOME

notes = frozenset().union(*(parts_of(code.parent.name).notes for code in HOME.glob("*/pack.py")))
try:
    print(Knowledge(map(Path, sys.argv[1:]), notes).summary())
except PackError as error:
    sys.exit(str(error))
