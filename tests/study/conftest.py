from tests.cli.conftest import watsonson
from tests.study.people import study

__all__ = ["study", "watsonson"]
