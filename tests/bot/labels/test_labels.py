import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.labels import LabelModel, StoppingRule, average, fit, majority, three_way

ANSWERS = ("true", "false", "nonsense")


@pytest.fixture(scope="module")
def crowd():
    """Four careful voters, a guesser, one who always says true and a liar."""
    rng = random.Random(1)
    truth = dict(enumerate(rng.choices(ANSWERS, (6, 3, 1), k=300)))
    votes = []
    for item, right in truth.items():
        votes += [
            (item, f"careful{n}", right if rng.random() < 0.85 else rng.choice(ANSWERS)) for n in range(4)
        ]
        votes += [(item, "guesser", rng.choice(ANSWERS)), (item, "yes", "true")]
        votes.append((item, "liar", "false" if right == "true" else "true"))
    return truth, votes, fit(votes, ANSWERS)


def test_the_model_beats_the_majority(crowd):
    truth, votes, model = crowd
    on = {item: [(voter, answer) for i, voter, answer in votes if i == item] for item in truth}
    by_model = sum(model.label(on[item]).answer == truth[item] for item in truth)
    by_majority = sum(majority(answer for _, answer in on[item]) == truth[item] for item in truth)
    assert by_model >= 294 > by_majority


def test_skill_is_nil_for_answers_that_ignore_the_question(crowd):
    model = crowd[2]
    assert model.skill("careful0") > 0.7
    assert abs(model.skill("guesser")) < 0.15 and abs(model.skill("yes")) < 0.15
    assert model.accuracy("yes") > 0.5 and model.skill("liar") < 0


def test_who_voted_decides_when_to_stop(crowd):
    model, rule = crowd[2], StoppingRule()
    assert rule.is_met(model.label([("careful0", "true"), ("careful1", "true")]), 2)
    assert not rule.is_met(model.label([("yes", "true"), ("guesser", "true")]), 2)
    assert not rule.is_met(model.label([("careful0", "true"), ("careful1", "false")]), 2)
    assert rule.is_met(model.label([]), rule.most)


def test_lone_votes_leave_the_model_near_its_prior():
    rng = random.Random(2)
    model = fit([(n, f"p{n % 200}", rng.choice(ANSWERS)) for n in range(400)], ANSWERS)
    for answer in ANSWERS:
        label = model.label([("p0", answer)])
        assert label.answer == answer and label.confidence < 0.95


def test_known_answers_outweigh_a_colluding_majority():
    truth = {n: ANSWERS[n % 2] for n in range(40)}
    votes = [(n, "honest", right) for n, right in truth.items()]
    votes += [(n, gang, ANSWERS[1 - n % 2]) for n in truth for gang in "ab"]
    model = fit(votes, ANSWERS, {n: truth[n] for n in range(20)})
    assert model.label([("honest", "true"), ("a", "false"), ("b", "false")]).answer == "true"


def test_a_tie_is_no_label():
    model = LabelModel.untrained(ANSWERS)
    assert model.label([("a", "true"), ("b", "false")]).answer is None
    assert model.label([]).answer is None


@settings(max_examples=40, deadline=None, derandomize=True)
@given(st.lists(st.tuples(st.integers(0, 5), st.sampled_from("abcd"), st.sampled_from(ANSWERS)), max_size=30))
def test_any_votes_give_chances_whatever_their_order(votes):
    model, reverse = fit(votes, ANSWERS), fit(votes[::-1], ANSWERS)
    for voter in "abcde":
        for row, other in zip(model.chances(voter), reverse.chances(voter), strict=True):
            assert sum(row) == pytest.approx(1) and min(row) > 0
            assert row == pytest.approx(other)


@pytest.mark.parametrize(
    ("answer", "details", "expected"),
    [
        ("true", [], "entailment"),
        ("false", ["impossible", None], None),
        ("false", ["impossible", "impossible"], "contradiction"),
        ("false", ["impossible", "unknown"], None),
        ("false", ["impossible", "unknown", "unknown"], "neutral"),
        ("nonsense", ["unknown", "unknown"], None),
        (None, [], None),
    ],
)
def test_three_way_labels(answer, details, expected):
    assert three_way(answer, details) == expected


def test_the_papers_average():
    assert average(["true", "true", "false", "nonsense"]) == 0.25
    assert average([]) is None
