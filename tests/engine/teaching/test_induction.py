import pickle
from dataclasses import replace

import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st

from engine import Engine
from engine.knowledge.extra import parsed
from engine.teaching import Refusal, TeachingError, applications, induce, knowledge_file
from engine.teaching.notation import written
from tests.support.pack import PACKS, fixture_engine

# An example, another story, and what the rule must make of that.
CARRIED_OVER = [
    ("cs", "kdo kycha ten ma rymu", "Babička včera kýchala.", "Babička měla rýmu."),
    ("cs", "kdyz nekdo neco proda uz to nema", "Eva prodala sousedovi kozu.", "Eva už neměla kozu."),
    ("cs", "Kdo běží, tomu buší srdce", "Jana běží.", "Janě buší srdce."),
    ("cs", "Koho někdo pochválí, ten má radost", "Učitel pochválil Evu.", "Eva pak měla radost."),
    ("cs", "Když se někdo s někým pohádá, zlobí se na něj",
     "Eva se pohádala s otcem.", "Eva se zlobila na otce."),
    ("cs", "Jana operuje -> Jana je lékařka", "Karel operuje.", "Karel je lékař."),
    ("cs", "petr spadl do reky takze je mokry", "Dívka spadla do řeky.", "Dívka pak byla mokrá."),
    ("cs", "Když něco rozbiješ, musíš to zaplatit", "Lucie rozbila vázu.", "Lucie musela zaplatit vázu."),
    ("cs", "kdyz nekdo neco upece tak to voni", "Eva upekla chléb.", "Chléb voněl."),
    ("en", "If somebody robs somebody, they are a criminal",
     "Tom robbed Ann.", "Tom was a criminal afterwards."),
    ("en", "whoever sneezes has a cold", "The twins sneezed.", "The twins had a cold."),
    ("en", "Anyone who snores sleeps", "My uncle is snoring.", "My uncle is sleeping."),
    ("en", "if someone sells something they no longer have it",
     "Ann sold the goat.", "Ann did not have the goat any more."),
    ("en", "whoever gives up is tired", "The runner gave up.", "The runner was tired."),
    ("en", "If someone gives someone something, they like them", "Tom gave Ann a hat.", "Tom liked Ann."),
    ("en", "Tom is cooking, therefore he is in the kitchen", "Mary cooked.", "Mary was in the kitchen."),
]  # fmt: skip


def taught(engine, rule, story):
    found = engine.read(story, restore=False, extra_rules={"r": rule}).hypotheses
    return [each.text for each in found if "taught:r" in each.signature]


@pytest.mark.parametrize(("language", "example", "story", "inference"), CARRIED_OVER)
def test_a_rule_carries_over_to_another_story_and_to_varied_fresh_ones(language, example, story, inference):
    engine = fixture_engine(language)
    rule = induce(engine, example)
    assert inference in taught(engine, rule.text, story)
    assert any(form in story.lower() for form in rule.forms)
    trials = applications(engine, rule.text, [], 3, name="x")
    assert len({story for story, _ in trials}) == 3
    assert all(hypothesis.signature[-1] == "taught:x" for _, hypothesis in trials)


@pytest.mark.parametrize(("language", "example"), [CARRIED_OVER[1][:2], CARRIED_OVER[-2][:2]])
def test_fresh_trials_follow_the_seed(language, example):
    engine = fixture_engine(language)
    rule = induce(engine, example).text
    first, again, other = (applications(engine, rule, [], 5, seed=seed) for seed in (0, 0, 1))
    assert first == again != other


def test_given_stories_come_first_and_only_if_the_rule_fires():
    engine = fixture_engine("en")
    stories = ["Tom did not sneeze.", "Tom slept.", "If Tom sneezes, we leave.", "The old judge sneezed."]
    trials = applications(engine, induce(engine, "whoever sneezes has a cold").text, stories, 2)
    assert [story in stories for story, _ in trials] == [True, False]
    assert trials[0][1].text == "The old judge had a cold."


def test_the_inference_finds_its_clause_through_pronouns():
    rule = induce(fixture_engine("cs"), "Pavel potkal Janu. Dal jí růži.", "Jana má radost")
    assert rule.text == "X:nom<person> dát Y:dat<person> růže:acc\n  after: Y:nom mít radost:acc"
    assert rule.reading == "Petr dal Janě růži → Jana měla radost"
    assert rule.words == ("dát", "růže", "mít", "radost")


@pytest.mark.parametrize(
    ("language", "wordings"),
    [
        ("cs", ["Kdo kýchá, ten má rýmu.", "kdyz nekdo kycha ma rymu", "Eva kýchala → Eva měla rýmu"]),
        (
            "en",
            ["Whoever sneezes has a cold", "if you sneeze, you have a cold", "tom sneezes => he has a cold"],
        ),
    ],
)
def test_equal_rules_have_equal_text(language, wordings):
    assert len({induce(fixture_engine(language), each).text for each in wordings}) == 1


@pytest.mark.parametrize(
    ("example", "relation"),
    [
        ("Kdo běhá, ten se potí", "near"),
        ("Kdo se ožení, má tchyni", "after"),
        ("Kdo někam odletí, koupil si letenku", "before"),
    ],
)
def test_tense_and_aspect_choose_the_kind(example, relation):
    assert parsed(induce(fixture_engine("cs"), example).text).rules[0].relation == relation


@pytest.mark.parametrize(
    ("language", "example", "reason"),
    [
        ("cs", "Kdo chrápe, ten spí", Refusal.ALREADY_KNOWN),
        ("cs", "Jana koupila kolo, takže Jana má kolo", Refusal.ALREADY_KNOWN),
        ("cs", "ahoj jak se mas", Refusal.NOT_A_RULE),
        ("cs", "Petr spí → Jana vaří", Refusal.NOTHING_SHARED),
        ("cs", "Petr spí → Petr spí", Refusal.SAYS_THE_SAME),
        ("cs", "Kdo chrápe, ten blbluje", Refusal.UNKNOWN_WORD),
        ("cs", "Kdo nespí, je unavený", Refusal.INEXPRESSIBLE),
        ("cs", "Kdo sní něco sladkého, má žízeň", Refusal.INEXPRESSIBLE),
        ("en", "If someone buys something, they pay for it", Refusal.ALREADY_KNOWN),
        ("en", "Whoever snores hates Mary", Refusal.INEXPRESSIBLE),
        ("en", "Whoever snores " + "very " * 30 + "loudly is tired", Refusal.TOO_LONG),
        ("en", "a" * 5000, Refusal.TOO_LONG),
    ],
)
def test_refusals(language, example, reason):
    with pytest.raises(TeachingError) as refusal:
        induce(fixture_engine(language), example)
    assert pickle.loads(pickle.dumps(refusal.value)).reason is reason


@pytest.mark.parametrize("language", ["cs", "en"])
def test_an_exported_file_adds_its_rules_and_loses_none_of_the_packs(language, tmp_path):
    engine = fixture_engine(language)
    cases = [case[1:] for case in CARRIED_OVER if case[0] == language]
    second = {"cs": ("Kdo kýchá, potřebuje kapesník", "Eva kýchala.", "Eva potřebovala kapesník.")}
    second["en"] = ("Whoever sneezes needs a handkerchief", "Tom sneezed.", "Tom needed a handkerchief.")
    cases.append(second[language])
    path = tmp_path / "verbs-taught.txt"
    path.write_text(
        knowledge_file(engine, [induce(engine, case[0]).text for case in cases]), encoding="utf-8"
    )
    schooled = Engine(language, replace(PACKS[language], knowledge=(path, *PACKS[language].knowledge)))
    for _, story, inference in cases:
        # A noun that a taught frame names is fixed, so it is no longer replaced.
        kept = (
            each
            for each in engine.generate(story)
            if each.kind not in ("opposite-word", "sister-term", "negation")
        )
        before = {each.text for each in kept if len(each.signature) <= 2}
        assert before | {inference} <= {each.text for each in schooled.generate(story)}


WORDS = {
    "cs": "kdo když někdo někomu něco někam ten to ho se si už ne je má spí prodá kýchá běžel dal "
    "umí plavat Petr Jana Janě kolo do lesa unavený takže",
    "en": "whoever if someone something somewhere they it them there not is has sleeps sells sneezed gave "
    "can swim up to Tom Mary a bike tired so",
}
MARKS = ["→", "->", ",", ".", "\n", '"', "#", "X:nom", "<b>", "[opaque]", "\n  same: ", "_", "/", "5"]


@pytest.mark.parametrize("language", ["cs", "en"])
@seed(10)
@settings(max_examples=80, deadline=None, database=None)
@given(data=st.data())
def test_any_text_gives_a_sound_rule_or_a_refusal(language, data):
    engine = fixture_engine(language)
    piece = st.sampled_from(WORDS[language].split()) | st.sampled_from(MARKS) | st.text(max_size=4)
    words = data.draw(
        st.sampled_from([[], *(case[1].split() for case in CARRIED_OVER if case[0] == language)])
    )[:]
    for new in data.draw(st.lists(piece, max_size=4 if words else 10)):
        place = data.draw(st.integers(0, len(words)))
        words[place : place + data.draw(st.integers(0, 1))] = [new]
    try:
        rule = induce(engine, " ".join(words), data.draw(st.none() | st.none() | piece))
    except TeachingError:
        return
    assert written(parsed(rule.text)) == rule.text
    assert len(rule.text.splitlines()) == 2
    assert all(word.isalpha() and word.islower() and engine.pack.knows(word) for word in rule.words)
    assert rule.inference in taught(engine, rule.text, rule.story)
