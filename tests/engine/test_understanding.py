"""Set phrases, situations, entities and events, with invented knowledge that no pack can stand in for."""

from functools import cache
from pathlib import Path

import pytest

from engine import Engine, Label, PackFiles

RAIN = {"en": "The rain stopped.", "cs": "Déšť ustal."}
KNOWLEDGE = Path(__file__).parent / "knowledge"


@cache
def engine(language):
    return Engine(language, PackFiles(knowledge=tuple(sorted((KNOWLEDGE / language).glob("*.txt")))))


def said(language, story, *labels):
    return {each.text for each in engine(language).generate(story) if each.intended in (labels or Label)}


def true(language, story):
    return said(language, story, Label.ENTAILMENT)


@pytest.mark.parametrize(
    ("language", "story", "meaning"),
    [
        ("en", "Tom painted the moon.", "Tom lied."),
        ("en", "Yesterday my aunt had painted the moon again.", "My aunt lied."),
        ("en", "Tom did not paint the moon.", "Tom did not lie."),
        ("en", "Tom had to paint the moon.", "Tom lied."),
        ("en", "Ann washed Tom's crown.", "Ann praised Tom."),
        ("en", "Ann washed my crown.", "Ann praised me."),
        ("en", "Tom sold his shadow.", "Tom changed his name."),
        ("en", "Tom got peppered by the referee.", "The referee punished Tom."),
        ("en", "Tom got peppered.", "Tom was punished."),
        ("en", "Ann bought a ladder for the party.", "Ann apologised."),
        ("cs", "Petr natřel měsíc na zeleno.", "Petr lhal."),
        ("cs", "Na zeleno jsem měsíc včera nenatřela.", "Včera jsem nelhala."),
        ("cs", "Šéf nám umyl korunu.", "Šéf nás pochválil."),
        ("cs", "Evě uletěl klobouk.", "Eva to vzdala."),
    ],
)
def test_a_set_phrase_gives_its_meaning_in_any_form(language, story, meaning):
    assert meaning in true(language, story)


def test_a_set_phrase_blocks_the_literal_rules_and_its_meaning_has_rules_of_its_own():
    literal = engine("en").generate("Tom painted the fence.")
    assert {each.kind for each in literal} - {"clause", "negation"}
    figurative = engine("en").generate("Tom painted the moon.")
    assert {each.text for each in figurative if "moon" in each.text.lower()} == {"Tom painted the moon."}
    assert "Tom did not lie." in said("en", "Tom painted the moon.", Label.CONTRADICTION)


@pytest.mark.parametrize(
    "story",
    [
        "Tom painted the moon with a brush.",  # a cue for the literal reading
        "Tom painted a moon.",
        "Tom painted the moons.",
        "Tom painted the moon rock.",
        "Ann bought a ladder.",  # no cue for the figurative one
        "Ann bought no ladder for the party.",
    ],
)
def test_where_the_words_may_be_meant_literally_no_meaning_is_given(story):
    found = true("en", story)
    assert found and not found & {"Tom lied.", "Ann apologised."}


def test_an_ambiguous_phrase_gives_neither_reading():
    assert said("en", "Ann bought a ladder.") == {"Ann bought a ladder."}


@pytest.mark.parametrize(
    ("language", "story", "inference"),
    [
        ("en", "Tom tuned a harp in the garden.", "Tom is a magician."),
        ("en", "A teacher tuned the old banjo.", "The teacher is a magician."),
        ("en", "A teacher tuned an old banjo.", "The banjo was purple afterwards."),
        ("en", "Tom forgot to tune his harp.", "Tom's harp was green."),
        ("en", "I cannot tune my harp.", "My harp is green."),
        ("en", "My falconer phoned.", "I own a castle."),
        ("en", "Ann is a falconer.", "Ann likes soup."),
        ("cs", "Eva naladila harfu.", "Eva je kouzelnice."),
        ("cs", "Eva naladila harfu.", "Harfa pak byla fialová."),
        ("cs", "Kmotr mi poslal dopis.", "Mám zámek."),
    ],
)
def test_situations_and_nouns(language, story, inference):
    assert inference in true(language, story)


@pytest.mark.parametrize(
    "story",
    [
        "Tom did not tune the harp.",
        "Tom wanted to tune the harp.",
        "If Tom tuned the harp, Ann left.",
        "Tom tuned the engine.",
        "Tom tuned the harp at the circus.",
        "The cat tuned the harp.",
    ],
)
def test_a_situation_needs_its_words_asserted_and_its_conditions(story):
    found = said("en", story)
    assert found and not [each for each in found if "magician" in each]


def test_what_a_later_clause_may_undo_is_not_offered():
    assert "The harp was purple afterwards." in true("en", "Tom tuned the harp and went home.")
    assert not [each for each in said("en", "Tom tuned the harp, but Ann dropped it.") if "purple" in each]


def test_what_the_story_tells_elsewhere_is_no_red_herring():
    assert "Tom danced." in said("en", "Tom tuned the harp.", Label.NEUTRAL)
    assert "Tom danced." not in said("en", "Tom tuned the harp and danced with Ann.", Label.NEUTRAL)


def test_two_cars_are_two_cars():
    assert "Peter washed the red car." in true("en", "The car was red. Peter washed the car.")
    for second in ("his car", "a car", "the other car"):
        found = said("en", f"Lucy's car was red. Peter washed {second}.")
        assert f"Peter washed {second}." in found
        assert not [each for each in found if "washed" in each and "red" in each]


@pytest.mark.parametrize(
    ("language", "story", "cause", "swapped"),
    [
        ("en", "The bus was full, so Ann walked.",
         "Ann walked because the bus was full.", "The bus was full because Ann walked."),
        ("en", "The soup was so hot that Tom screamed.",
         "Tom screamed because the soup was hot.", "The soup was hot because Tom screamed."),
        ("cs", "Eva zaspala, takže zmeškala vlak.",
         "Eva zmeškala vlak, protože zaspala.", "Eva zaspala, protože zmeškala vlak."),
    ],
)  # fmt: skip
def test_cause_and_effect(language, story, cause, swapped):
    assert cause in true(language, story)
    assert swapped in said(language, story, Label.CONTRADICTION)


@pytest.mark.parametrize(
    ("language", "story", "inference"),
    [
        ("en", "The teacher punished Tom because he shouted.", "Tom shouted."),
        ("en", "Ann climbed the hill to pick some flowers.", "Ann wanted to pick some flowers."),
        ("cs", "Eva vstala brzy, aby stihla vlak.", "Eva chtěla stihnout vlak."),
        ("en", "Tom lost his hat again.", "Tom had lost his hat before."),
        ("en", "Tom left without an umbrella.", "Tom did not have an umbrella."),
        ("en", "Ann paid $60 for a hat.", "Ann paid more than $50 for a hat."),
        ("en", "The train left at 7 pm.", "The train left in the evening."),
    ],
)
def test_what_a_story_takes_for_granted(language, story, inference):
    assert inference in true(language, story)


def test_a_pronoun_that_may_be_either_person_is_left_alone_and_raises_no_alarm():
    outcome = engine("en").read("Tom phoned Mark because he was lonely.")
    texts = {each.text for each in outcome.hypotheses}
    assert "Tom phoned Mark." in texts and not texts & {"Tom was lonely.", "Mark was lonely."}
    assert outcome.analysis.unresolved == ()


@pytest.mark.parametrize(
    ("language", "story", "fact"),
    [
        ("en", "Raj ordered a piano without measuring the staircase.", "Raj did not measure the staircase."),
        ("en", "Lucy paid the rent by selling her guitar.", "Lucy sold her guitar."),
        ("en", "The teacher punished Ben for copying the homework.", "Ben copied the homework."),
        ("en", "The guard stopped the boy from climbing the fence.", "The boy did not climb the fence."),
        ("en", "I broke my wrist playing football.", "I was playing football."),
        ("en", "I got my bike stolen at the station.", "My bike was stolen at the station."),
        ("en", "The box was too heavy for me to lift.", "I did not lift the box."),
        ("en", "We found a wallet lying on the pavement.", "The wallet was lying on the pavement."),
        ("en", "If I had set an alarm, I would have caught the plane.", "I did not set an alarm."),
        ("en", "If I had set an alarm, I would have caught the plane.", "I did not catch the plane."),
        ("en", "I should not have eaten the cake.", "I ate the cake."),
        ("en", "I wish I had studied medicine.", "I did not study medicine."),
        ("en", "Nobody came to my party except my aunt.", "My aunt came to my party."),
        ("en", "My son would not eat his soup.", "My son did not eat his soup."),
        ("en", "My dad let me drive the tractor.", "I drove the tractor."),
        ("en", "Celia and Joe applied for a job. Both were hired.", "Both were hired."),
        ("cs", "Radek koupil klavír, aniž by změřil schodiště.", "Radek nezměřil schodiště."),
        ("cs", "Petr hrál fotbal, místo aby uklidil pokoj.", "Petr neuklidil pokoj."),
        ("cs", "Učitel potrestal Honzu za to, že opsal úkol.", "Honza opsal úkol."),
        ("cs", "Katka byla moc unavená na to, aby uvařila večeři.", "Katka neuvařila večeři."),
        ("cs", "Kdyby Eva nezavolala hasiče, dům by shořel.", "Eva zavolala hasiče."),
        ("cs", "Viděla jsem, jak soused krade jablka.", "Soused kradl jablka."),
        ("cs", "Než Irena dočetla knihu, manžel usnul.", "Irena dočetla knihu."),
        ("en", "Jonah was too shy to ask Leila, so she asked him.", "Jonah did not ask Leila."),
        (
            "en",
            "The Murphys were moved to the royal suite. It was free.",
            "The Murphys were moved to the royal suite.",
        ),
        ("en", "Samir carried his neighbour's bags. She thanked him.", "Samir's neighbour thanked him."),
        ("cs", "Nájemník přestal platit nájem.", "Nájemník dřív platil nájem."),
        ("cs", "Málem jsem zmeškal vlak.", "Nezmeškal jsem vlak."),
        ("cs", "Místo kávy jsem si dal čaj.", "Nedal jsem si kávu."),
    ],
)
def test_what_a_story_only_implies_is_said_outright(language, story, fact):
    assert fact in true(language, story)


@pytest.mark.parametrize(
    ("language", "story", "untold"),
    [
        ("en", "Tom considered selling his flat.", "Tom was selling his flat."),
        ("en", "Tom did not leave without paying the bill.", "Tom did not pay the bill."),
        ("en", "We listened to the neighbours cheering.", "We were cheering."),
        ("en", "Even if I had run, I would have missed the bus.", "I did not miss the bus."),
        ("en", "Leon could not sleep because of the noise.", "Leon wanted to sleep because of the noise."),
        ("cs", "Kdybych vyhrál loterii, koupil bych dům.", "Nekoupil jsem dům."),
        ("cs", "Učitel nepotrestal Honzu za to, že opsal úkol, ale za drzost.", "Učitel opsal úkol."),
    ],
)
def test_what_only_looks_implied_is_not_said(language, story, untold):
    found = true(language, f"{story} {RAIN[language]}")
    assert RAIN[language] in found
    assert untold not in found
