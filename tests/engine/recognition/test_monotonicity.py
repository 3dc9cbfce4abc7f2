"""A narrower or a wider sentence follows, by the position of what was changed."""

import pytest

from engine.errors import PackError
from engine.recognition.thesaurus import Thesaurus


@pytest.mark.parametrize(
    ("language", "stronger", "weaker"),
    [
        ("en", "Eve bought a red car.", "Eve bought a car."),
        ("en", "Eve does not own a car.", "Eve does not own a red car."),
        ("en", "Nobody ate fish.", "Nobody ate salmon."),
        ("en", "Every student passed the exam.", "Every lazy student passed the exam."),
        ("en", "Every student bought a salmon.", "Every student bought a fish."),
        ("en", "Bob left without a coat.", "Bob left without a warm coat."),
        ("en", "If Bob buys a car, Eve will be glad.", "If Bob buys a new car, Eve will be glad."),
        ("en", "Nobody left without a warm coat.", "Nobody left without a coat."),
        ("en", "Eve does not own any jewelry.", "Eve does not own any brooch."),
        ("en", "Bob never committed a crime.", "Bob never committed a felony."),
        ("cs", "Eva nemá žádné auto.", "Eva nemá žádné červené auto."),
        ("cs", "Karel nikdy nejí ryby.", "Karel nikdy nejí kapry."),
        ("cs", "Každý student udělal zkoušku.", "Každý líný student udělal zkoušku."),
        ("cs", "Karel odešel bez kabátu.", "Karel odešel bez teplého kabátu."),
    ],
)
def test_it_follows_one_way_only(shipped, language, stronger, weaker):
    recogniser = shipped[language]
    labels = [
        recogniser.recognise(*pair, labels=2).label for pair in ((stronger, weaker), (weaker, stronger))
    ]
    assert labels == ["yes", "no"]


def test_an_unrelated_word_under_negation_does_not_follow(shipped):
    recogniser = shipped["en"]
    for other in ("table", "cat", "problem"):
        assert recogniser.recognise("Eve has no dog.", f"Eve has no {other}.", labels=2).label == "no"


def test_a_thesaurus_is_read_and_a_slip_is_named(tmp_path):
    path = tmp_path / "thesaurus.txt"
    path.write_text("# Pets\r\nAnimal = beast > dog\r\n\r\ndog > pug  # small\r\n", "utf-8-sig")
    words = Thesaurus(path)
    assert words.are_synonyms("beast", "animal") and not words.are_synonyms("dog", "pug")
    assert words.is_kind_of("pug", "beast") and not words.is_kind_of("animal", "pug")
    path.write_text("dog > pug\ncat kitten\n", "utf-8")
    with pytest.raises(PackError, match=r"thesaurus\.txt:2: expected"):
        Thesaurus(path)
