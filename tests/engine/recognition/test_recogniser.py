import json

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine import PackError
from engine.recognition import PREDICATES, Comparison, Example, Lean, Model, Recogniser, cross_validate, train
from engine.recognition.fitting import fit
from engine.recognition.labels import with_directions
from engine.recognition.learning import split_by_story
from training.recognition.sets import respaced

WORDS = ["a", "no", "dog", "cat", "not", "bit", "if", "7", ".", "😀", "Tom"]


@pytest.fixture(scope="module")
def model(invented, reader_of):
    return train(invented, reader_of(None), "xx")


@pytest.mark.parametrize(
    ("language", "premise", "hypothesis", "label"),
    [
        ("en", "A thief stole the painting.", "The painting was stolen by a thief.", "both"),
        ("en", "The old cook bought a fresh salmon.", "The cook bought a fish.", "forward"),
        ("en", "The cook bought a fish.", "The old cook bought a fresh salmon.", "reverse"),
        ("en", "The cook bought a salmon.", "The cook did not buy a salmon.", "contradiction"),
        ("en", "The cook bought a salmon.", "My sister plays the violin.", "independent"),
        ("cs", "Soused koupil kapra.", "Kapra koupil soused.", "both"),
        ("cs", "Starý soused koupil na trhu kapra.", "Soused koupil rybu.", "forward"),
        ("cs", "Soused koupil rybu.", "Starý soused koupil na trhu kapra.", "reverse"),
        ("cs", "Soused koupil kapra.", "Soused nekoupil kapra.", "contradiction"),
        ("cs", "Soused koupil kapra.", "Sestra hraje na housle.", "independent"),
    ],
)
def test_the_shipped_models_give_each_label_in_all_three_sets(shipped, language, premise, hypothesis, label):
    for count in (2, 3, 5):
        answer = shipped[language].recognise(premise, hypothesis, count)
        assert answer.label == Example(premise, hypothesis, label).label_among(count)
        assert answer.reasons


@pytest.mark.parametrize(
    ("rule", "language", "premise", "holds", "fails"),
    [
        (
            "swapped-around-same-verb",
            "en",
            "A dog chased Tom.",
            "Tom chased a dog.",
            "Tom was chased by a dog.",
        ),
        ("same-word-negated-once", "en", "A man is singing.", "Nobody is singing.", "Somebody is singing."),
        ("same-word-negated-once", "cs", "Petr přišel.", "Petr nepřišel.", "Někdo přišel."),
        ("opposite-affirmed", "en", "The door is heavy.", "The door is light.", "The door is not light."),
        ("doubt-dropped", "en", "If Tom wins, Ann pays.", "Tom wins.", "If Tom wins, Ann pays."),
        ("same-word-negated-once", "en", "Tom forgot to pay.", "Tom paid.", "Tom did not pay."),
        ("added-nouns", "en", "Ann did not buy a carp.", "Ann did not buy a fish.", "Ann bought no carp."),
        ("added-nouns", "en", "Ann did not buy a fish.", "Ann did not buy a hat.", "Ann bought no carp."),
        ("added-nouns", "en", "A woman sang.", "An animal sang.", "A person sang."),
        ("other-number", "en", "Six dogs barked.", "Two dogs barked.", "6 dogs barked."),
        ("added-dates", "en", "Tom left on Monday.", "Tom left on Friday.", "On Monday Tom left."),
        ("added-places", "en", "Ann lives in Paris.", "Ann lives in Spain.", "Ann lives in France."),
        ("added-names", None, "Gestern kam Anna.", "Gestern kam Berta.", "Anna kam."),
        ("missing-names", "en", "The World Bank paid.", "The IMF paid.", "The WB paid."),
        ("missing-digits", None, "Es kostet 1.500 Euro.", "Es kostet 150 Euro.", "Es kostet 1500 Euro."),
        ("shared-fragments", None, "Mein Virenscanner streikt", "Scanner", "Drucker"),
        ("text-dwells-on-it", None, "Drucker oder Scanner, der Drucker", "Drucker", "Scanner"),
        ("longest-detour", "en", "Tom saw a boy who fed Ann.", "Tom fed Ann.", "Tom saw a boy."),
        (
            "generator-derives-it",
            "en",
            "Jane sold Mark a bike.",
            "Mark bought a bike from Jane",
            "Mark bought a car from Jane",
        ),
    ],
)
def test_a_rule_holds_where_it_should(reader_of, rule, language, premise, holds, fails):
    values = [PREDICATES[rule](Comparison(premise, one, reader_of(language), {})) for one in (holds, fails)]
    assert [bool(value) for value in values] == [True, False]


@settings(max_examples=40, derandomize=True, deadline=None)
@given(*[st.lists(st.sampled_from(WORDS), max_size=6).map(" ".join)] * 2)
def test_leaning_only_moves_answers_its_own_way(shipped, premise, hypothesis):
    answers = [shipped["en"].recognise(premise, hypothesis, 2, lean) for lean in Lean]
    labels = [answer.label for answer in answers]
    assert labels == sorted(labels, reverse=True)
    assert all(0.3 <= answer.confidence <= 1 for answer in answers)


def test_a_language_with_no_pack_is_learnt(invented, reader_of):
    confusion = cross_validate(invented, reader_of(None), 2, 3)
    assert confusion.counts.total() == len(invented)
    assert confusion.accuracy > 0.9


def test_a_model_that_saw_one_order_reads_the_other_backwards(model, invented, reader_of):
    premise, part = invented[0][:2]
    recogniser = Recogniser(reader_of(None), model)
    assert recogniser.recognise(premise, part, 5).label == "forward"


def test_a_further_predicate_is_weighed_and_named(invented, reader_of):
    def early(pair):
        return pair.text.words[0].form < "l"

    examples = [one._replace(label="yes" if one.premise < "l" else "no") for one in invented]
    rules, reader = PREDICATES | {"starts-early": early}, reader_of(None)
    taught = train(examples, reader, "xx", predicates=rules)
    answer = Recogniser(reader, taught, rules).recognise("abbabab dedeke", "dedeke", 2)
    assert (answer.label, answer.reasons[0].rule) == ("yes", "starts-early")
    with pytest.raises(PackError, match="starts-early"):
        Recogniser(reader, taught)


def test_trees_learn_what_weights_cannot():
    rows = np.random.default_rng(0).integers(0, 2, (600, 2)).astype(float)
    answers = (rows[:, 0] != rows[:, 1]).tolist()
    assert (fit(rows, answers).chances(rows) > 0.5).tolist() == answers


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: data["rules"].pop(),
        lambda data: data["decisions"].pop("follows"),
        lambda data: data["decisions"]["follows"].update(bias=float("nan")),
        lambda data: data["decisions"]["follows"]["forest"].update(roots=[3]),
        lambda data: data.update(
            specialist={"gate": {"bias": 0, "means": [], "weights": []}, "decisions": {}}
        ),
    ],
)
def test_a_model_is_json_and_a_damaged_one_is_refused(model, tmp_path, damage):
    path, data = tmp_path / "model.json", model.model_dump()
    path.write_text(json.dumps(data), "utf-8-sig")
    assert Model.load(path).model_dump() == data
    damage(data)
    path.write_text(json.dumps(data))
    with pytest.raises(PackError, match="not a recogniser's model"):
        Model.load(path)


def test_a_split_keeps_a_story_and_both_orders_of_a_pair_together(invented):
    both = [
        Example(*order, "no")
        for one in range(9)
        for order in ((f"a{one}", f"b{one}"), (f"b{one}", f"a{one}"))
    ]
    parts = split_by_story(invented + both, 3)
    assert sorted(one for part in parts for one in part) == sorted(invented + both)
    texts = [{text for one in part for text in one[:2]} for part in parts]
    assert sum(map(len, texts)) == len(set().union(*texts))


def test_labels_of_both_orders_become_the_five():
    pairs = [("a", "b", "yes"), ("b", "a", "neutral"), ("c", "d", "yes"), ("d", "c", "yes"), ("e", "f", "no")]
    labels = [one.label for one in with_directions([Example(*pair) for pair in pairs])]
    assert labels == ["forward", "reverse", "both", "both", "no"]


def test_tokenised_evidence_cannot_be_told_from_plain():
    plain, tokenised = "Brno (ČTK) - „Je to 3,5 %,“ řekl.", 'Brno ( ČTK ) - " Je to 3,5 % , " řekl .'
    assert respaced(plain) == respaced(tokenised)
