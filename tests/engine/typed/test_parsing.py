import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st


@pytest.mark.parametrize(
    ("language", "typed", "unit", "upos", "head"),
    [
        ("cs", "Teta koupila kolo za 12 500 Kč.", "12 500", "NUM", "Kč"),
        ("cs", "Teta zaplatila 80 Kč.", "Kč", "NOUN", "zaplatila"),
        ("cs", "Plzeň porazila Zlín 4:2.", "4:2", "ADV", "porazila"),
        ("cs", "Autobus odjel v 6:15.", "6:15", "NOUN", "odjel"),
        ("cs", "Děda postavil v roce 1975 chatu.", "1975", "NUM", "roce"),
        ("cs", "Eva zaparkovala v ul. Dlouhé nové auto.", "Dlouhé", "PROPN", "ul."),
        ("cs", "MUDr. Svoboda ošetřil kočku.", "MUDr.", "NOUN", "Svoboda"),
        ("cs", "Ondra snědl v Burger Kingu hranolky.", "Burger Kingu", "PROPN", "snědl"),
        ("cs", "Šéf mi poslal e-mail.", "e-mail", "NOUN", "poslal"),
        ("en", "Grandpa gave me £4.50 for sweets.", "£4.50", "NOUN", "gave"),
        ("en", "Leeds beat Hull 2-0 on Sunday.", "2-0", "ADV", "beat"),
        ("en", "The ferry left at 6:15 a.m. without us.", "6:15 a.m.", "NOUN", "left"),
        ("en", "my nephew plays call of duty", "Call of Duty", "PROPN", "plays"),
        ("en", "They booked a table at the Blue Lobster.", "Blue Lobster", "PROPN", None),
        ("en", "My brother-in-law sold the van.", "brother-in-law", "NOUN", "sold"),
        ("en", "She wrote to anna.k@example.org.", "anna.k@example.org", "PROPN", "wrote"),
    ],
)
def test_a_unit_is_one_word_spelt_as_typed(reading, language, typed, unit, upos, head):
    token, above = reading[language].word(typed, unit)
    assert token.upos == upos
    assert head in (None, above)


@pytest.mark.parametrize(
    ("language", "sentences"),
    [
        ("cs", ["Ing. Malý bydlí na nám. Svobody.", "Má tam tzv. loft."]),
        ("cs", ["Přišli k nám.", "Svoboda zůstal doma."]),
        ("cs", ["Dostal z testu 5.", "Máma se zlobila."]),
        ("cs", ["Nesl chleba, máslo atd.", "Potom upadl."]),
        ("cs", ["Knihu napsal J. R. Tolkien."]),
        ("en", ["Ms. Young met Dr. Old on Elm St. today.", "They argued."]),
        ("en", ["We woke at 4 a.m.", "The dog was barking."]),
        ("en", ["She took vitamin C.", "It helped."]),
        ("en", ["He joined the U.S. Army."]),
    ],
)
def test_sentences_end_at_stops_but_not_at_abbreviations(reading, language, sentences):
    text = " ".join(sentences)
    assert [text[each[0].start : each[-1].end] for each in reading[language].sentences(text)] == sentences


@pytest.mark.parametrize(
    ("typed", "verb", "subject"),
    [
        ("If the roof leaks, the landlord will pay.", "leaks", "roof"),
        ("When the kettle whistles, Grandma makes tea.", "whistles", "kettle"),
        ("We stay indoors because the dog bites.", "bites", "dog"),
        ("Unless the prices drop, we will wait.", "drop", "prices"),
    ],
)
def test_a_clause_after_a_conjunction_has_a_verb(reading, typed, verb, subject):
    token, _ = reading["en"].word(typed, verb)
    noun, head = reading["en"].word(typed, subject)
    assert (token.upos, token.feats["VerbForm"], noun.deprel, head) == ("VERB", "Fin", "nsubj", verb)


@pytest.mark.parametrize(
    ("typed", "first", "second"),
    [
        ("Dropped my wallet had to walk home.", "dropped", "had"),
        ("I overslept so missed the train", "overslept", "missed"),
    ],
)
def test_a_clause_with_no_subject_continues_the_one_before(reading, typed, first, second):
    token, head = reading["en"].word(typed, second)
    assert (token.deprel, head) == ("conj", first)


PIECES = """Dr. dr. nám. na v 3:1 7:30 1 500 250 Kč $5 5 p.m. atd. etc. J. U.S. tzv. lol xD , . ! " ( ) -
e-mail red bull iPhone roce 1998 1. FC 3. 5. Míru Tom went didn't aby koupil me and já že
St. 50% x@y.cz İ ß ' 10k"""
TEXTS = st.lists(st.sampled_from(PIECES.split()) | st.text(min_size=1, max_size=3), max_size=12).map(" ".join)


@pytest.mark.parametrize("language", ["cs", "en"])
@settings(derandomize=True, max_examples=250, deadline=None)
@given(typed=TEXTS)
def test_any_text_gives_trees_that_hold_all_its_words(reading, language, typed):
    text = reading[language].text(typed)
    sentences = reading[language].pack.parser.parse(text)
    for sentence in sentences:
        assert [token.id for token in sentence] == list(range(1, len(sentence) + 1))
        assert [token.head for token in sentence].count(0) == 1
    held = {at for sentence in sentences for token in sentence for at in range(token.start, token.end)}
    assert held >= {found.start() for found in re.finditer(r"\w", text)}


@pytest.mark.parametrize(
    ("typed", "form", "lemma"),
    [
        ("Hodinář natáhl nástěnné hodiny.", "hodiny", "hodiny"),
        ("Cesta zabrala dvě hodiny.", "hodiny", "hodina"),
        ("Hanička našla peněženku.", "Hanička", "Hanička"),
    ],
)
def test_czech_words_that_look_like_others(reading, typed, form, lemma):
    assert reading["cs"].word(typed, form)[0].lemma == lemma
