import pytest

from engine.languages.cs.morphology import CzechMorphology
from engine.parser import Parser
from tests.support.paths import ROOT

MODEL = ROOT / "engine" / "languages" / "cs" / "models" / "parser.udpipe"


@pytest.fixture(scope="package")
def parser():
    return Parser(MODEL)


@pytest.fixture(scope="package")
def morphology():
    return CzechMorphology()
