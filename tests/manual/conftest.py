from tests.cli.conftest import watsonson, written  # noqa: F401
