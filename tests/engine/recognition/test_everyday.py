"""What a player types to fool the recogniser: a verb's consequences, and the near misses beside them."""

import pytest

from engine.recognition import Comparison
from engine.recognition.relations import Relation
from engine.results import Label

E, C, N = Label.ENTAILMENT, Label.CONTRADICTION, Label.NEUTRAL


@pytest.mark.parametrize(
    ("language", "one", "other", "opposite"),
    [
        ("en", "buy", "pay", False),  # ruled out only of the one who gets the gift
        ("en", "buy", "get", False),  # only "for free"
        ("en", "drive", "go", False),
        ("en", "win", "lose", True),
        ("cs", "koupit", "zaplatit", False),
        ("cs", "přijít", "mít", False),
        ("cs", "vyhrát", "prohrát", True),
    ],
)
def test_verbs_are_opposite_only_where_nothing_else_differs(reader_of, language, one, other, opposite):
    assert (reader_of(language).lexicon.relation(one, other) is Relation.OPPOSITE) == opposite


@pytest.mark.parametrize(
    ("language", "premise", "hypothesis", "label"),
    [
        ("en", "Tom bought a car.", "Tom paid for a car.", E),
        ("en", "Tom bought a car.", "Tom paid.", E),
        ("en", "Tom bought a car.", "Tom spent money.", E),
        ("en", "Tom bought a car.", "Tom did not steal the car.", E),
        ("en", "Tom bought a car.", "Tom paid nothing.", C),
        ("en", "Tom bought a car.", "Tom stole the red car.", C),
        ("en", "Tom bought a car.", "Tom got a car.", None),
        ("en", "Tom bought a car.", "Tom paid for a house.", None),
        ("en", "Tom bought a car.", "The car paid for Tom.", None),
        ("en", "Tom bought a car.", "Tom will pay.", None),
        ("en", "Tom bought a car.", "Tom never steals.", None),
        ("en", "The hunter killed a wolf.", "The wolf is alive.", C),
        ("en", "The hunter killed a wolf.", "All wolves are dead.", None),
        ("cs", "Tomáš koupil auto.", "Tomáš zaplatil.", E),
        ("cs", "Tomáš koupil auto.", "Tomáš nic nezaplatil.", C),
        ("cs", "Tomáš koupil auto.", "Tomáš dostal auto.", None),
        ("cs", "Tomáš koupil auto.", "Zaplatil jsem za auto.", None),
    ],
)
def test_a_generated_hypothesis_settles_those_near_it(reader_of, language, premise, hypothesis, label):
    assert Comparison(premise, hypothesis, reader_of(language), {}).generated is label


@pytest.mark.parametrize(
    ("language", "premise", "hypothesis", "label"),
    [
        ("en", "Tom bought a car.", "Tom paid for a car.", E),
        ("en", "Jane bought a ticket.", "Jane paid.", E),
        ("en", "Bob bought a book.", "Bob got a book.", E),
        ("en", "Tom bought a car.", "Tom will buy a car.", N),
        ("en", "Tom bought a car.", "The car paid for Tom.", N),
        ("en", "Tom did not buy a car.", "Tom paid.", N),
        ("en", "The hunter killed a wolf.", "The hunter died.", N),
        ("en", "The hunter killed a wolf.", "The hunter is dead.", N),
        ("en", "Emma baked a cake for her son.", "Her son baked a cake.", N),
        ("cs", "Jirka ztratil ve vlaku peněženku.", "Jirka má peněženku.", C),
        ("cs", "Jirka ztratil ve vlaku peněženku.", "Jirka měl peněženku.", E),
        ("en", "Ann took off her coat.", "Ann put on her coat.", C),
        ("cs", "Tomáš koupil auto.", "Tomáš zaplatil.", E),
        ("cs", "Tomáš koupil auto.", "Tomáš dostal auto.", N),
        ("cs", "Tomáš koupil auto.", "Koupil jsem auto.", N),
        ("cs", "Tomáš chce koupit auto.", "Tomáš koupil auto.", N),
        ("cs", "Myslivec zastřelil vlka.", "Myslivec zemřel.", N),
        ("cs", "Petr půjčil Anně pero.", "Petr si půjčil pero.", N),
    ],
)
def test_everyday_pairs(shipped, language, premise, hypothesis, label):
    assert shipped[language].recognise(premise, hypothesis).label == label
