from tests.cli.conftest import watsonson, written
from tests.corpus.conftest import exported, run, stats

__all__ = ["exported", "run", "stats", "watsonson", "written"]
