import functools
import json
import random

import pytest

from engine import PackError
from engine.recognition import Example, Model, Recogniser
from engine.recognition.teaching import Assessment, Lesson, Taught

NAMES = ["Tom", "Ann", "Peter", "Mary"]
THINGS = ["car", "boat", "house", "horse", "piano", "lamp", "table", "coat", "clock", "book", "chair", "hat"]
DREAMT = Taught('dropped("dream") > 0', "no")


@pytest.fixture(scope="module")
def recogniser(shipped):
    return shipped["en"]


@pytest.fixture(scope="module")
def compare(recogniser):
    return functools.cache(recogniser.compare)


@pytest.fixture(scope="module")
def examples():
    """A young game. The shipped model does not know that what happens in a dream does not happen."""
    found = []
    for number, thing in enumerate(THINGS):
        name, other = NAMES[number % 4], NAMES[number % 4 - 1]
        claim, story = f"{name} bought a {thing}.", f"{other} sold an old {thing} in town."
        found += [
            Example(f"{name} bought a {thing} in a dream.", claim, "no"),
            Example(story, f"{other} sold a {thing}.", "yes"),
            Example(story, f"{other} did not sell a {thing}.", "contradiction"),
        ]
    return found


@pytest.fixture(scope="module")
def lesson(examples, compare):
    return Lesson(examples, compare)


def test_a_good_rule_mends_a_new_story_and_is_named(
    lesson, examples, compare, recogniser, tmp_path, watsonson
):
    dreams = [one for one in lesson.teaching if "dream" in one.premise]
    assert {mistake.example for mistake in lesson.mistakes()} == set(dreams) != set()
    assert lesson.trial(DREAMT) == (len(lesson.teaching), len(dreams), len(dreams))
    assert lesson.gain(DREAMT)[:3] == (Assessment.ACCEPTED, len(THINGS) - len(dreams), 0)

    taught = Lesson(examples, compare, [DREAMT])
    pairs, bare, right = taught.held_out()
    assert (taught.mistakes(), bare < pairs, right) == ([], True, pairs)
    path, new = tmp_path / "model.json", ("Jane sold a bike in a dream.", "Jane sold a bike.")
    path.write_text(recogniser.model.with_taught(taught.weighed).model_dump_json())
    mended = Recogniser(recogniser.reader, Model.load(path))
    assert [one.recognise(*new, 2).label for one in (recogniser, mended)] == ["yes", "no"]
    assert mended.recognise(*examples[1][:2]) == recogniser.recognise(*examples[1][:2])
    assert mended.compare(*new) == recogniser.compare(*new)
    assert f"taught:{DREAMT.rule}" in watsonson("recognise", "--model", path, "--pair", *new).out


@pytest.mark.parametrize(
    ("rule", "label", "verdict"),
    [
        (DREAMT.rule, "yes", Assessment.BACKWARDS),
        ("count(text, words) > 0", "no", Assessment.CONSTANT),
        ("negated(text) or not negated(text)", "no", Assessment.CONSTANT),
        ('shared("piano") and dropped("dream")', "no", Assessment.RARE),
        ('(shared("piano") or shared("hat")) and dropped("dream")', "no", Assessment.RARE),
        ('dropped("dream") or shared("hat") and added(negations)', "no", Assessment.MEMORISED),
        ("negated(hypothesis)", "contradiction", Assessment.USELESS),
    ],
)
def test_a_bad_rule_earns_nothing(lesson, rule, label, verdict):
    assert lesson.gain(Taught(rule, label)) == (verdict, 0, 0, 0)


def test_a_rule_earns_once_however_it_is_put(examples, compare):
    lesson = Lesson(examples, compare, [DREAMT])
    for rule in ('1 <= dropped("dream")', 'count(text, "dream") = 1', 'not dropped("dream")'):
        assert lesson.duplicate(rule) == DREAMT
        assert lesson.gain(Taught(rule, "no")).verdict is Assessment.DUPLICATE
    assert lesson.duplicate("negated(hypothesis)") is None
    assert not lesson.gain(Taught('dropped("dream") or negated(hypothesis)', "no")).accepted


def test_labels_drawn_at_random_accept_hardly_any_rule(examples, compare):
    rules = [DREAMT.rule, "negated(hypothesis)", 'shared("tom") or shared("ann")', "nothing-new"]
    accepted = 0
    for rng in map(random.Random, range(25)):
        lesson = Lesson([one._replace(label=rng.choice(["yes", "no"])) for one in examples], compare)
        accepted += sum(
            lesson.gain(Taught(rule, label)).accepted for rule in rules for label in ("yes", "no")
        )
    assert accepted <= 4  # of 200


def test_a_weight_stands_beside_its_authors_label(examples, compare):
    (wrong,), (right,) = (
        Lesson(examples, compare, [DREAMT._replace(label=to)]).weighed for to in ("yes", "no")
    )
    assert right.weight == -wrong.weight > 1


def test_a_three_way_rule_tells_the_two_kinds_of_no_apart(examples, compare, recogniser):
    finer = [one._replace(label="contradiction") if one.label == "no" else one for one in examples]
    rule = DREAMT._replace(label="contradiction")
    assert Lesson(finer, compare).gain(rule).accepted
    assert not Lesson(finer, compare).gain(DREAMT._replace(label="neutral")).accepted
    model = recogniser.model.with_taught(Lesson(finer, compare, [rule]).weighed)
    assert Recogniser(recogniser.reader, model).recognise(*finer[0][:2]).label == "contradiction"


def test_a_story_keeps_its_side_as_the_game_grows_unless_it_was_shown(lesson, examples, compare):
    assert Lesson(examples[:12], compare).teaching == [one for one in examples[:12] if one in lesson.teaching]
    assert not {one.premise for one in lesson.teaching} & {
        one.premise for one in examples if one not in lesson.teaching
    }
    named = [one._replace(story=one.premise) for one in examples]
    assert Lesson(named, compare, shown={one.premise for one in named}).teaching == named


def test_a_game_with_no_pairs_can_judge_nothing(compare):
    lesson = Lesson([], compare, [Taught("nothing-new", "yes")])
    assert (lesson.trial(DREAMT), lesson.gain(DREAMT).verdict) == ((0, 0, 0), Assessment.RARE)
    assert (lesson.mistakes(), lesson.weighed[0].weight, lesson.held_out()) == ([], 0, (0, 0, 0))


@pytest.mark.parametrize("damage", [{"rule": "print(1)"}, {"label": "both"}, {"weights": {"mutual": 1}}])
def test_a_model_with_a_damaged_rule_is_refused(recogniser, tmp_path, damage):
    rule, path = DREAMT._asdict() | {"weights": {"follows": -1}} | damage, tmp_path / "model.json"
    path.write_text(json.dumps(recogniser.model.model_dump() | {"taught": [rule]}))
    with pytest.raises(PackError, match="taught"):
        Model.load(path)
