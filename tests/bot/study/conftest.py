from tests.support.study import study

__all__ = ["study"]
