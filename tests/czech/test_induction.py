from training.cs.analogy import Analogy
from training.cs.induction import Inducer
from training.cs.patterns import Patterns, word_of
from training.cs.text import Usage
from training.cs.written_words import attach

TAGS = ("NNFS1-----A----", "NNFS3-----A----", "NNFP2-----A----")


def noun(forms):
    return word_of(forms.split()[0], "NF", list(zip(TAGS, forms.split(), strict=True)))


TAUGHT = [
    noun(forms) for forms in ("matka matce matek", "látka látce látek", "žena ženě žen", "cena ceně cen")
]
USAGE = dict.fromkeys(("fotka", "fotce", "fotek", "stěna", "stěn"), Usage(10, 1, 0, 0))


def test_words_that_inflect_alike_share_a_pattern_and_a_lone_one_is_irregular():
    lone = noun("dcera dceři dcer")
    patterns = Patterns([*TAUGHT, lone], USAGE)
    assert TAUGHT[0].pattern == TAUGHT[1].pattern != TAUGHT[2].pattern
    assert [patterns.fit(word) for word in (*TAUGHT, lone)] == [*TAUGHT, None]


def test_attested_forms_propose_the_words_behind_them():
    inducer = Inducer(TAUGHT, USAGE, listed=())
    proposed = {(stem, inducer.patterns[place]) for stem, place in inducer.propose()}
    assert proposed == {noun("fotka fotce fotek")[:2], noun("stěna stěně stěn")[:2]}


def test_a_word_with_no_attested_form_follows_those_that_end_like_it():
    assert Analogy(TAUGHT, [], USAGE).guess("kytka", "N") == noun("kytka kytce kytek")


def test_stems_and_suffixes_are_joined_as_czech_spells_them():
    joined = [
        attach(*pair) for pair in (("ruk", "ě"), ("koň", "i"), ("koň", "e"), ("síl", "ě"), ("t*to", "u"))
    ]
    assert joined == ["ruce", "koni", "koně", "síle", "tuto"]
