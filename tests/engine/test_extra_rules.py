import random

import pytest

from engine import Label, PackError, Tally, old_cases, select, tally_keys
from tests.engine.conftest import engine_for

STORY = "Jana prodala Markovi kolo. Pak si uvařila čaj."
RULES = {"r1": "X:nom<individual> prodat Y:acc<vehicle> Z:dat\n  after: Z:nom jezdit na+Y:loc\n"}


def taught(language, story, rules):
    return {each.text: each for each in engine_for(language).generate(story, rules) if each.kind == "taught"}


def test_a_rule_adds_its_sentence_for_one_call(czech):
    [found] = taught("cs", STORY, RULES).values()
    assert (found.text, found.signature) == ("Marek jezdil na kole.", ("clause", "taught:r1"))
    assert tally_keys(found.signature) == ("clause", "taught", "taught:r1")
    assert found not in czech.generate(STORY)


def test_a_frame_may_have_a_particle_that_the_pack_overlooks():
    rules = {"tea": "X:nom uvařit_si Y:acc<drink>\n  likely: X:nom usrkávat Y:acc"}
    assert "Jana usrkávala čaj." in taught("cs", STORY, rules)


def test_every_frame_that_fits_fires_with_its_own_label():
    rules = {
        "wide": "X:nom juggle Y:acc\n  before: X:nom hold Y:acc",
        "narrow": "X:nom<individual> juggle Y:acc<thing>\r\n  opposite: X:nom eat Y:acc\r\n",
        "other": "X:nom<vehicle> juggle Y:acc\n  near: X:nom carry Y:acc",
    }
    found = taught("en", "The clown juggled the plates.", rules)
    assert {text: (each.signature[-1], each.intended) for text, each in found.items()} == {
        "The clown held the plates.": ("taught:wide", Label.ENTAILMENT),
        "The clown ate the plates.": ("taught:narrow", Label.CONTRADICTION),
    }


@pytest.mark.parametrize(
    "story", ["Jana neprodala Markovi kolo.", "Kdyby Jana prodala Markovi kolo, byla by ráda."]
)
def test_nothing_follows_from_what_did_not_happen(story):
    assert not taught("cs", story, RULES)


def test_all_other_hypotheses_stay_as_they_were():
    engine, added = engine_for("en"), 0
    for story in old_cases("en")[:4]:
        verbs = {phrase.lemma for clause in engine.analyse(story).clauses for phrase in clause.phrases}
        rules = {
            verb: f"X:nom {verb} (Y:acc) [opaque]\n  near: X:nom admire Y:acc\n  maybe: X:nom yawn"
            for verb in verbs
            if verb.isalpha() and verb != "not"
        }
        plain, richer = engine.generate(story), engine.generate(story, rules)
        assert [each for each in richer if each.kind != "taught"] == plain
        added += len(richer) - len(plain)
    assert added >= 4


def test_it_is_offered_until_players_reject_it(czech):
    candidates = czech.generate(STORY, RULES)

    def rounds(scores):
        chosen = (select(candidates, scores, 0, random.Random(seed)) for seed in range(20))
        return sum(any(each.kind == "taught" for each in one) for one in chosen)

    assert rounds({}) == 20
    assert rounds({"taught:r1": Tally(failures=2)}) == 0


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("X:nom spát\n  same: Y:nom dřímat", "mine:2: the frame has no slot Y"),
        ("", "mine: expected one frame with its rules, found 0"),
        ("X:nom spát\nX:nom bdít", "found 2"),
        ("X:nom spát" + "\n  same: X:nom dřímat" * 1000, "5,000 characters at most"),
    ],
)
def test_a_mistake_names_the_rule(czech, text, message):
    with pytest.raises(PackError, match=message):
        czech.generate("", {"mine": text})
