"""Each kind of inference, through the real models."""

import tomllib
from pathlib import Path

import pytest

from engine import Label
from tests.engine.conftest import engine_for

HERE = Path(__file__).parent
FILES = [("cs", HERE / "cases-cs.toml"), ("en", HERE / "cases-en.toml")]
SHARED = HERE.parents[2] / "shared" / "examples" / "cs.toml"
CASES = [
    pytest.param(language, case, id=f"{path.stem}: {case['kind']}")
    for language, path in FILES + [("cs", SHARED)] * SHARED.exists()
    for case in tomllib.loads(path.read_text(encoding="utf-8"))["case"]
]


def words(sentence):
    return sorted(sentence.lower().rstrip(".").split())


def said(outcome, *labels):
    return {each.text for each in outcome.hypotheses if each.intended in labels}


@pytest.mark.parametrize(("language", "case"), CASES)
def test_case(language, case):
    outcome = engine_for(language).read(case["story"])
    true = [each for each in outcome.hypotheses if each.intended is Label.ENTAILMENT]
    offered = [words(each.text) for each in true]
    plausible = [
        words(each.text) for each in true if any(step.startswith("plausible") for step in each.signature)
    ]
    herrings = [words(each.text) for each in outcome.hypotheses if each.intended is not Label.ENTAILMENT]

    assert outcome.analysis.clauses
    assert [each for each in case.get("must", []) if words(each) not in offered] == []
    assert set(case.get("exactly", [])) - {each.text for each in true} == set()
    assert [each for each in case.get("plausible", []) if words(each) not in plausible] == []
    assert [each for each in case.get("herrings", []) if words(each) not in herrings] == []
    assert set(case.get("contradictions", [])) - said(outcome, Label.CONTRADICTION) == set()
    assert set(case.get("unsaid", [])) & said(outcome, *Label) == set()
    # A wrong order of right words is ruled out only as it is written.
    allowed = [words(each) for each in case.get("must", [])]
    never = case.get("never", [])
    assert [each for each in never if words(each) in offered and words(each) not in allowed] == []
    assert set(never) & {each.text for each in true} == set()
