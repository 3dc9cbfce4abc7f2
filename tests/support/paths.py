"""Where things are. A test that reads `DATA`, which docs/evaluation/data.md describes, skips without it."""

import os
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
DATA = Path(os.environ.get("WATSONSON_DATA", ROOT.parent / "shared" / "data"))
PAPERS = DATA / "papers"
needs_papers = pytest.mark.skipif(not PAPERS.is_dir(), reason="needs the data folder")
