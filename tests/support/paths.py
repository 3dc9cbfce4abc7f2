"""Where things are. A test that reads `DATA` skips without it."""

from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
DATA = ROOT.parent / "shared" / "data"
PAPERS = DATA / "papers"
needs_papers = pytest.mark.skipif(not PAPERS.is_dir(), reason="needs ../shared/data/papers")
