from tests.support.playing import words
from tests.support.study import vote

CARD = '[card]\ntitle = "Kapři"\nauthors = ["Our lab"]\ncitation = "@misc{kapri}"\npay = "Credits."\n'


async def test_guidelines_are_at_hand_and_the_card_has_each_that_was_voted_under(study, written, tmp_path):
    for name, text in (("ada", "Čtěte pomalu."), ("ben", "Čtěte *dvakrát*."), (None, "Nikdo je neviděl.")):
        study.set(guidelines_file=str(written(text, "guidelines.txt")), stories="on")
        async with study.open() as game:
            if name:
                person = await study.participant(game, name, "--cohort", "tiny")
                await vote(person)
                assert text in words(*await person.write("/help"))
    study.config.write_text(study.config.read_text("utf-8") + "\n" + CARD, "utf-8")
    await study.run("export", "--format", "release", "--no-hard", "--out", tmp_path / "v1")
    card = (tmp_path / "v1" / "README.md").read_text("utf-8")
    for part in (
        "# Kapři",
        "By Our lab.",
        "    @misc{kapri}",
        "Pay: Credits.",
        "> Čtěte pomalu.",
        r"\*dvakrát\*",
    ):
        assert part in card
    assert "Nikdo je" not in card and "tiny" not in card and "| others, in smaller groups | 2 |" in card
