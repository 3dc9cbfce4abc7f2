from pathlib import Path

import pytest

from engine.languages.cs.morphology import CzechMorphology
from engine.parser import Parser

MODEL = Path(__file__).parents[2] / "engine" / "languages" / "cs" / "models" / "parser.udpipe"


@pytest.fixture(scope="package")
def parser():
    return Parser(MODEL)


@pytest.fixture(scope="package")
def morphology():
    return CzechMorphology()
