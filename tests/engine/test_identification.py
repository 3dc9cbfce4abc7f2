import pytest

from engine import LANGUAGES, identify, old_cases


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_old_case_is_in_its_language(language):
    assert {identify(story) for story in old_cases(language)} == {language}


@pytest.mark.parametrize(
    ("text", "language"),
    [
        ("vcera jsme sli s detma na pout a koupili cukrovou vatu", "cs"),
        ("Včera jsem koupli nový kabát a zapomnle ho ve vlaku.", "cs"),
        ("my dog didnt eat his dinner", "en"),
        ("My hair is very long.", "en"),
        ("Ten most je super.", "cs"),
        ("Gestern hat meine Schwester einen neuen Mantel gekauft.", None),
        ("Včera sme boli v meste a moja sestra si kúpila nové šaty.", None),
        ("Brat zastavil pred domom a vystúpil z vlaku.", None),
        ("mama sa nahnevala lebo som rozbil tanier", None),
        ("Pes mal hlad, ale nikto mu nedal kosť.", None),
        ("ve stredu piseme pisemku a ja jsem jeste neotevrel ucebnici", "cs"),
        ("kamos mi pujcil notas a ja ho polil energetakem", "cs"),
        ("Wczoraj moja siostra kupiła nowy samochód.", None),
        ("Вчера моя сестра купила новую машину.", None),
        ("Ahoj", ""),
        ("sdfgh qwrtz xcvbn jklp", ""),
    ],
)
def test_other_texts(text, language):
    assert identify(text) == language
