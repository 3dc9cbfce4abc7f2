"""The same words in each other's places say something else."""

import pytest

STORY = "It was a quiet Sunday and we had lunch outside. {} Afterwards we all went home by bus."
PRIBEH = "Byla klidná neděle a obědvali jsme venku. {} Potom jsme všichni jeli domů autobusem."
NEWS = (
    "Officials confirmed on Tuesday that, after three years of talks in Brussels and a ruling by the Court "
    "of Justice, Siemens has acquired Alstom for an undisclosed sum, the Financial Times reported."
)


@pytest.fixture(scope="module")
def follows(shipped):
    return lambda language, *pair: shipped[language].recognise(*pair).label == "entailment"


@pytest.mark.parametrize(
    ("language", "told", "kept", "exchanged"),
    [
        ("en", "A dog bit Tom.", "Tom was bitten by a dog.", "Tom bit a dog."),
        ("en", "A snake bit Mary.", "A snake bit Mary.", "A snake was bitten by Mary."),
        (
            "en",
            "A wasp stung the gardener.",
            "An insect stung the gardener.",
            "The gardener stung an insect.",
        ),
        ("en", "The flood destroyed the dam.", "The dam was destroyed.", "The dam destroyed the flood."),
        ("en", "Eve sent Bob a letter.", "Eve sent a letter to Bob.", "Bob sent a letter to Eve."),
        ("en", "The nurse shouted at the driver.", "The nurse shouted.", "The driver shouted at the nurse."),
        ("en", "He called her.", "He called her.", "She called him."),
        ("en", "Jane drove from Rome to Milan.", "Jane drove to Milan.", "Jane drove from Milan to Rome."),
        (
            "en",
            "The box is behind the chair.",
            "The box is behind the chair.",
            "The chair is behind the box.",
        ),
        ("en", "Bob is older than Eve.", "Bob is older than Eve.", "Eve is older than Bob."),
        ("cs", "Pes kousl Tomáše.", "Tomáše kousl pes.", "Tomáš kousl psa."),
        ("cs", "Vosa bodla babičku.", "Babičku bodla vosa.", "Vosu bodla babička."),
        ("cs", "Povodeň zničila přehradu.", "Přehrada byla zničena.", "Přehrada zničila povodeň."),
        ("cs", "Eva poslala Karlovi dopis.", "Karlovi poslala Eva dopis.", "Karel poslal Evě dopis."),
        ("cs", "Sestra křičela na řidiče.", "Sestra křičela.", "Řidič křičel na sestru."),
        ("cs", "Zavolal jí.", "Zavolal jí.", "Zavolala mu."),
        ("cs", "Jana jela z Plzně do Ostravy.", "Jana jela do Ostravy.", "Jana jela z Ostravy do Plzně."),
        ("cs", "Krabice stojí za židlí.", "Za židlí stojí krabice.", "Židle stojí za krabicí."),
        ("cs", "Karel je starší než Pavel.", "Karel je starší než Pavel.", "Pavel je starší než Karel."),
    ],
)
def test_exchanged_roles_do_not_follow_alone_or_in_a_story(follows, language, told, kept, exchanged):
    for premise in (told, (STORY if language == "en" else PRIBEH).format(told)):
        assert [follows(language, premise, one) for one in (kept, exchanged)] == [True, False], premise


@pytest.mark.parametrize(
    ("language", "told", "claimed"),
    [
        ("en", "Bob married Eve.", "Eve married Bob."),
        ("en", "Bob and Eve danced.", "Eve and Bob danced."),
        ("en", "Eve sold Bob a car.", "Bob bought a car from Eve."),
        ("en", "Bob kicked Sam and Sam kicked Bob.", "Sam kicked Bob."),
        ("cs", "Karel se seznámil s Evou.", "Eva se seznámila s Karlem."),
        ("cs", "Karel a Eva tančili.", "Eva a Karel tančili."),
        ("cs", "Eva prodala Karlovi auto.", "Karel koupil od Evy auto."),
    ],
)
def test_some_exchanges_do_follow(follows, language, told, claimed):
    assert follows(language, told, claimed)


def test_news_is_read_with_its_roles_and_denials(follows):
    claims = [
        "Siemens has acquired Alstom.",
        "Alstom has acquired Siemens.",
        "Siemens has not acquired Alstom.",
    ]
    assert [follows("en", NEWS, claim) for claim in claims] == [True, False, False]
