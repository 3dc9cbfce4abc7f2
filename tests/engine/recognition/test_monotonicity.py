"""A narrower or a wider sentence follows, by the position of what was changed."""

import pytest

from engine.recognition import Recogniser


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
        ("cs", "Eva nemá žádné auto.", "Eva nemá žádné červené auto."),
        ("cs", "Karel nikdy nejí ryby.", "Karel nikdy nejí kapry."),
        ("cs", "Každý student udělal zkoušku.", "Každý líný student udělal zkoušku."),
        ("cs", "Karel odešel bez kabátu.", "Karel odešel bez teplého kabátu."),
    ],
)
def test_it_follows_one_way_only(reader_of, language, stronger, weaker):
    recogniser = Recogniser(reader_of(language))
    labels = [
        recogniser.recognise(*pair, labels=2).label for pair in ((stronger, weaker), (weaker, stronger))
    ]
    assert labels == ["yes", "no"]
