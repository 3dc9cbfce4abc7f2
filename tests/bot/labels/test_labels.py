import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.labels import PAIR_SCALE, Ballot, Checks, LabelModel, Role, StoppingRule, Voter, average, majority
from bot.labels.dawid_skene import LEAST_WEIGHT
from bot.labels.estimation import fit
from tests.support import bloc

CLASSES = PAIR_SCALE.classes
UNTRAINED, RULE = LabelModel.untrained(PAIR_SCALE), StoppingRule()


def fitted(votes, known=None):
    return fit([(item, *Ballot(*vote)) for item, *vote in votes], PAIR_SCALE, known)


def belief(model, *votes):
    return model.belief(Ballot(*vote) for vote in votes)


@pytest.fixture(scope="module")
def crowd():
    """Four careful voters, a guesser, a liar, and one who says true to all but the 30 gold questions."""
    rng = random.Random(1)
    truth = dict(enumerate(rng.choices(CLASSES, (5, 2, 2, 1), k=300)))
    votes = []
    for item, right in truth.items():
        votes += [
            (item, f"careful{n}", right if rng.random() < 0.85 else rng.choice(CLASSES)) for n in range(4)
        ]
        votes += [(item, "guesser", rng.choice(CLASSES)), (item, "spotter", right if item < 30 else "true")]
        votes.append((item, "liar", "impossible" if right == "true" else "true"))
    return truth, votes, fitted(votes, {item: truth[item] for item in range(30)})


def test_the_model_beats_the_majority(crowd):
    truth, votes, model = crowd
    on = {item: [(voter, answer) for i, voter, answer in votes if i == item] for item in truth}
    by_model = sum(belief(model, *on[item]).label().answer == truth[item] for item in truth)
    by_majority = sum(majority(answer for _, answer in on[item]) == truth[item] for item in truth)
    assert by_model >= 294 > by_majority


def test_all_who_ignore_the_question_are_doubted_even_if_careful_on_gold(crowd):
    voters = crowd[2].voters
    assert {name for name, voter in voters.items() if voter.is_doubted} == {"guesser", "spotter", "liar"}
    assert voters["spotter"].gold.slope() > 0.9 and not any(voter.bloc for voter in voters.values())


def test_who_voted_decides_when_to_stop(crowd):
    model = crowd[2]
    assert RULE.settled(belief(model, ("careful0", "unknown"), ("careful1", "unknown"))) == "unknown"
    assert not RULE.is_met(belief(model, ("spotter", "true"), ("guesser", "true")))
    assert not RULE.is_met(belief(model, ("careful0", "impossible"), ("careful1", "unknown")))


def test_doubted_votes_weigh_little_and_second_nobody(crowd):
    doubted = [(name, "true") for name in ("spotter", "guesser", "liar")]
    alone, backed = (belief(crowd[2], ("careful0", "true"), *more) for more in ((), doubted))
    assert backed.chance("true") == pytest.approx(alone.chance("true"), abs=0.02)
    assert StoppingRule(confidence=0.6).settled(backed) is None
    barely = Voter(gold=Checks((20, 0, 0), (16, 4, 0), 16, 17))
    assert barely.skill > 0.2 and barely.weight == LEAST_WEIGHT


def test_a_plain_false_is_evidence_for_not_true_and_settles_no_class():
    found = belief(UNTRAINED, *((name, "false") for name in "abcd"), ("e", "impossible"))
    assert RULE.settled(found) == "false"


def test_a_pair_settles_as_exactly_as_its_own_votes_allow():
    voters = {"exact": Voter(exactness=9), "broad": Voter(exactness=-9)}
    model = LabelModel(PAIR_SCALE, UNTRAINED.shares, voters)
    for name in voters:
        for answer in PAIR_SCALE.covers:
            assert RULE.settled(belief(model, *[(name, answer)] * 4)) == answer


@pytest.mark.parametrize("truths", [["true"] * 10, ["true"] * 8 + ["unknown"] * 2])
def test_one_wrong_answer_to_all_is_doubted_even_where_the_truth_hardly_varies(truths):
    votes = [(item, name, truth) for item, truth in enumerate(truths) for name in "ab"]
    model = fitted(votes + [(item, "no", "false") for item in range(10)])
    assert [name for name, voter in model.voters.items() if voter.is_doubted] == ["no"]


@pytest.mark.parametrize(
    ("roles", "settled"),
    [
        ([Role.AUTHOR], False),
        ([Role.AUTHOR, Role.FULL], True),
        ([Role.AUTHOR, *[Role.UNPROVEN] * 20], False),
        ([Role.AUTHOR, *[Role.ASIDE] * 20], False),
        ([Role.FULL, Role.UNPROVEN], True),
    ],
)
def test_which_votes_may_settle(roles, settled):
    rule = StoppingRule(least=1, confidence=0.6)
    found = belief(UNTRAINED, *((str(number), "true", role) for number, role in enumerate(roles)))
    assert rule.is_met(found) == (rule.settled(found) == "true") == settled


def test_care_on_gold_proves_a_voter_and_one_answer_to_all_does_not():
    known = dict(enumerate(("true", "impossible", "unknown", "nonsense", "true", "true", "true", "true")))
    votes = [(item, "careful", known[item]) for item in range(5)] + [(n, "yes", "true") for n in range(4, 8)]
    model = fitted(votes, known)
    assert model.voter("careful").is_proven and not model.voter("yes").is_proven


def test_a_test_story_can_be_given_more_votes():
    rule, two = StoppingRule(test_votes=4), belief(UNTRAINED, ("a", "true"), ("b", "true"), ("c", "true"))
    assert rule.for_story("0b").is_met(two) and not rule.for_story("0a").is_met(two)


def test_lone_votes_leave_the_model_near_its_prior():
    rng = random.Random(2)
    model = fitted([(n, f"p{n % 200}", rng.choice(CLASSES)) for n in range(400)])
    for answer in CLASSES:
        label = belief(model, ("p0", answer)).label()
        assert label.answer == answer and label.confidence < 0.95


def test_known_answers_outweigh_a_colluding_majority():
    truth = {n: CLASSES[n % 2] for n in range(40)}
    votes = [(n, "honest", right) for n, right in truth.items()]
    votes += [(n, gang, CLASSES[1 - n % 2]) for n in truth for gang in "ab"]
    model = fitted(votes, {n: truth[n] for n in range(20)})
    assert (
        belief(model, ("honest", "true"), ("a", "impossible"), ("b", "impossible")).label().answer == "true"
    )


def test_a_bloc_is_found_and_cannot_settle_its_lies():
    found = bloc.measure(players=20, pairs=500, share=0.4, seed=100)
    assert found["members found"] == 8 and found["others taken for members"] == 0
    assert found["attacked pairs settled, %"] > 50 and found["  of those right, %"] > 90


def test_blocs_follow_from_the_votes_whatever_the_voters_are_called():
    """A pseudonym differs between databases. With two rival blocs, the search has several possible ends."""
    rng, cast = random.Random(3), []
    for item in range(200):
        right, wrong = rng.sample(CLASSES[:2], 2)
        liars = rng.choices((range(5), range(5, 10), ()), (1, 1, 3))[0]
        cast += [(item, n, wrong if n in liars or rng.random() < 0.1 else right) for n in range(20)]

    def blocs():
        names = [f"{rng.getrandbits(32):08x}" for _ in range(20)]
        model = fitted([(item, names[n], answer) for item, n, answer in rng.sample(cast, len(cast))])
        return tuple(model.voter(name).bloc for name in names)

    (found,) = {blocs() for _ in range(8)}
    assert {found[:5], found[5:10]} == {(1,) * 5, (2,) * 5} and not any(found[10:])


votes = st.lists(
    st.tuples(
        st.integers(0, 5),
        st.sampled_from("abcd"),
        st.sampled_from(list(PAIR_SCALE.covers)),
        st.sampled_from(list(Role)),
    ),
    max_size=30,
    unique_by=lambda vote: vote[:2],
)


@settings(max_examples=30)
@given(votes)
def test_any_votes_give_chances_whatever_their_order_and_the_votes_set_aside(votes):
    model, reverse = fitted(votes), fitted([vote for vote in votes[::-1] if vote[3] != Role.ASIDE])
    for voter in "abcde":
        tables = ([one.chances(voter, answer) for answer in PAIR_SCALE.classes] for one in (model, reverse))
        for row, other in zip(*(zip(*table, strict=True) for table in tables), strict=True):
            assert sum(row) == pytest.approx(1) and min(row) > 0
            assert row == pytest.approx(other)


def test_the_papers_sums():
    assert average(["true", "true", "false", "nonsense"]) == 0.25
    assert majority(["true", "false"]) is None and majority(["true", "false", "true"]) == "true"
