import re

import pytest

from bot.cli.config import load
from bot.errors import UserError
from bot.game import Style
from tests.support.playing import part, words
from tests.support.study import forget, my_data, offers, visitor, vote

CARD = '[card]\ntitle = "Kapři"\nauthors = ["Our lab"]\ncitation = "@misc{kapri}"\npay = "Credits."\n'


async def test_guidelines_are_at_hand_and_the_card_has_each_that_was_voted_under(study, written, tmp_path):
    for name, text in (("ada", "Čtěte pomalu."), ("ben", "Čtěte *dvakrát*."), (None, "Nikdo je neviděl.")):
        study.set(guidelines_file=str(written(text, "guidelines.txt")), stories="on")
        async with study.open() as game:
            if name:
                person = await study.participant(game, name, "--cohort", "tiny")
                await vote(person)
                assert text in words(*await person.press(offers(person, "help"))) and person.button("✅")
    study.config.write_text(study.config.read_text("utf-8") + "\n" + CARD, "utf-8")
    await study.run("export", "--format", "release", "--no-hard", "--out", tmp_path / "v1")
    card = (tmp_path / "v1" / "README.md").read_text("utf-8")
    for said in (
        "# Kapři",
        "By Our lab.",
        "    @misc{kapri}",
        "Pay: Credits.",
        "> Čtěte pomalu.",
        "as the guidelines at the end of this card define it",
        r"\*dvakrát\*",
    ):
        assert said in card
    assert "Nikdo je" not in card and "tiny" not in card and "| others, in smaller groups | 2 |" in card


PRACTICE = "premise;hypothesis;label;Explanation\nŘidič zabrzdil.;Řidič řídil.;entailment;Kdo brzdí, řídí.\n"
KEY = {"Pes spí.": "✅", "Pes běží.": "❌", "Pes je starý.": "🤷"}
TEST = "premise,hypothesis,label\n" + "".join(
    f"Pes tvrdě spí.,{claim},{mark}\n" for claim, mark in KEY.items()
)


async def enter(study, game, name):
    person = visitor(game, name)
    person.code = await study.code()
    await person.write(f"/start {person.code}")
    while offers(person, "language", "agree"):
        await person.enter("1")
    return person


async def sit(person, mistakes):
    for number in range(len(KEY)):
        replies = await person.enter("🤪" if number < mistakes else KEY[part(person.card, Style.CLAIM)])
    return words(*replies)


async def released_card(study, folder):
    await study.run("export", "--format", "release", "--no-hard", "--out", folder)
    return (folder / "README.md").read_text("utf-8")


async def test_own_practice_and_a_test_come_before_any_vote(study, written, tmp_path):
    files = {
        "practice_file": written(PRACTICE.encode("cp1250"), "p.csv"),
        "test_file": written(TEST, "t.csv"),
    }
    study.set(**{key: str(file) for key, file in files.items()}, test_pass=0.6)
    await study.run("import", written(PRACTICE, "corpus.csv"), "--lang", "cs")
    async with study.open() as game:
        ada, ben = [await enter(study, game, name) for name in ("ada", "ben")]
        for person in (ada, ben):
            assert part(person.card, Style.STORY) == "Řidič zabrzdil."
            stale = person.button("❌")
            told = words(*await person.press(stale))
            assert "Kdo brzdí, řídí." in told and "✅ Pravda" in told
            assert "2 z 3" in words(*await person.press(stale)) and person.card.status == "test 1/3"
        assert "splněný" in await sit(ada, 1) and "1 z 3" in await sit(ben, 2)
        await ada.write("/old")
        assert not ada.button("✅"), "the corpus's only pair is the one that she was taught"
        await vote(ada)
        await ben.write("Soused koupil na trhu velkého kapra.")
        assert not ben.button("✅") and len(study.rows("judgments")) == 1
        sheets = [await study.sheet(one.code) for one in (ada, ben)]
        assert [(one["status"], one["test_score"], one["votes"]) for one in sheets] == [
            ("active", "0.67", "1"),
            ("failed", "0.33", "0"),
        ]
        card = await released_card(study, tmp_path / "v1")
        assert "Admitted after it: 1. Turned away: 1." in card and "> To pass: 2 of 3 right." in card
        assert "> 1. Řidič zabrzdil. → Řidič řídil. (entailment) Kdo brzdí, řídí." in card
        assert re.search(r"practice=\w{8} test=\w{8} ", card)

        await study.run("merge", study.database, db=(copy := tmp_path / "copy.db"))
        assert (await study.sheet(ben.code, db=copy))["status"] == "failed"
        await study.run("players", "extend", ben.code, "--admit")
        await vote(ben)
        assert [one["correct"] for one in (await my_data(game, ben))["briefings"]] == [0, 1]
        await forget(ben)
        assert len(study.rows("briefings")) == 2


async def test_a_change_reaches_those_whom_it_concerns(study, written):
    def revise(guidelines, test):
        study.set(guidelines_file=str(written(guidelines, "g.txt")), test_file=str(written(test, "t.csv")))

    revise("Čtěte pomalu.", TEST)
    async with study.open() as game:
        ada, ben = [await enter(study, game, name) for name in ("ada", "ben")]
        await ada.write("/stop")
        while not offers(ben, "help"):  # the game's own practice comes first
            await ben.enter("✅")
        assert "Čtěte pomalu." in words(*await ben.press(offers(ben, "help")))
        await sit(ada, 0), await sit(ben, 1)
        await vote(ada)
    revise("Čtěte dvakrát.", TEST.replace("tvrdě", "klidně"))
    async with study.open() as ada.game:
        ben.game = ada.game
        for person, move in ((ada, "✅"), (ben, "1")):
            assert "Čtěte dvakrát." in words(*await person.enter(move))
            await person.enter("1")
        assert len(study.rows("judgments")) == 1 + 4 and ben.card.status == "test 1/3"
        await vote(ada)
        assert (await study.sheet(ada.code))["votes"] == "2"


async def test_a_persona_from_a_folder_is_heard_stamped_and_printed(study, tmp_path):
    (folder := tmp_path / "our voice").mkdir()
    (folder / "cs.ftl").write_bytes("\ufeffpair-ask = Platí to podle textu?\r\n".encode())
    study.set({"persona": "our voice"})
    async with study.open() as game:
        ada = await study.participant(game, "ada")
        assert "Platí to podle textu?" in words(*await ada.write("Soused koupil na trhu velkého kapra."))
        await vote(ada)
    card = await released_card(study, tmp_path / "v1")
    assert "\n    pair-ask = Platí to podle textu?\n" in card and re.search(
        r"persona=our\\_voice@\w{8} ", card
    )
    assert tmp_path.name not in card


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("en.ftl", "pair-ask Well?", "not Fluent"),
        ("en.ftl", "pair-ask = Well, { $name }?", "cannot be said"),
        ("en.ftl", "button-false = No", "must begin with ❌"),
        ("cs.ftl", "pair-ask = Platí?".encode("cp1250"), "not UTF-8"),
        ("lines.ftl", "pair-ask = Well?", "named after its language"),
        ("notes.txt", "", "has no lines"),
        ("p.csv", TEST, "no explanations"),
        ("p.csv", PRACTICE.replace("entailment", ""), "line 2: the label is missing"),
    ],
)
def test_a_fault_in_the_material_is_found_before_anyone_plays(study, written, name, content, cause):
    file = written(content, name)
    study.set(practice_file=name) if name == "p.csv" else study.set({"persona": str(file.parent)})
    with pytest.raises(UserError, match=cause):
        load(study.config)


@pytest.mark.parametrize("points", [False, True])
async def test_points_and_badges_are_shown_only_if_the_study_wants_them(study, points):
    study.set(consent={"en": "We study inference."}, quota=50, points=points)
    async with study.open() as game:
        ada, replies = await enter(study, game, "ada"), []
        for move in ["✅"] * 4 + ["The old farmer sold a brown horse to his neighbour."]:
            replies += await ada.enter(move)
        while ada.button("✅"):
            replies += await ada.enter("✅")
        for move in ("/me", "/more", "/help", "what are points for?", "/forget"):
            replies += await ada.write(move)
        said = [words(*replies), *(f"{one.status} {one.toast}" for one in replies), str(game.menu("en"))]
    assert bool(re.search(r"points|\d point|badge|rank|streak|\+\d", " ".join(said), re.IGNORECASE)) == points
    assert bool(study.rows("badges")) == points
