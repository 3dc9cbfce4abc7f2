import pytest

from engine.languages.cs.prepositions import before

PHRASES = """
v lese, ve vlaku, ve škole, ve městě, v Praze, ve dveřích, v srdci, ve třech, v 5, ve 12, ve Francii, v zimě,
s kamarádkou, se sestrou, se psem, se mnou, s vlkem, se dvěma, se ženou, s tetou,
z Brna, ze školy, ze vsi, ze dřeva, z města, ze zahrady, z vlaku,
k babičce, ke kamarádce, ke stolu, ke dveřím, k sestře, ke mně, k vlaku,
ode mě, od Marka, přede mnou, před domem, do školy
"""


@pytest.mark.parametrize("phrase", [each.strip() for each in PHRASES.split(",")])
def test_the_form_of_a_preposition(phrase):
    form, word = phrase.split()
    assert before(form.removesuffix("e"), word) == form
