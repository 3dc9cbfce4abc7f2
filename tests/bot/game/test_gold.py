"""Gold and standing, as players meet them."""

from bot.game.cases import gold
from bot.game.stories import seeding
from personas import Emotion
from tests.support.playing import STORY, finish, in_case, query, question, seat, value
from tests.support.study import study

__all__ = ["study"]
ASKED_GOLD = "SELECT count(*) FROM questions JOIN items ON id = item WHERE origin = 'gold'"


async def test_gold_comes_from_the_firm_pairs_of_the_story_in_hand(open_game, database):
    async with open_game(questions=4) as game:
        for name in "abcd":
            await finish(await in_case(game, name))
    assert value(database, "SELECT count(*) FROM labels WHERE firm") >= 3
    query(database, "UPDATE labels SET firm = 0, open = 1 WHERE item = (SELECT min(item) FROM labels)")
    async with open_game(gold=True, questions=1) as game:
        late, stories = seat(game, "late"), []
        await late.write("/old")
        while late.button("✅"):
            stories.append(question(late.card)[0])
            await late.enter("✅")
    assert stories == [STORY] * (1 + gold.A_CASE) and value(database, ASKED_GOLD) == 0


async def test_stock_gold_ends_an_old_case_but_not_a_first_one_and_fills_none(
    open_game, database, monkeypatch
):
    monkeypatch.setattr(gold, "PROVING_FROM", 2)
    async with open_game(gold=True, questions=2) as game:
        ada = seat(game)
        await ada.write("/old")
        await finish(ada)
        assert value(database, ASKED_GOLD) == 0 and ada.button("▶️").data != "consult"
        await ada.write("/old")
        for _ in range(2):
            assert value(database, ASKED_GOLD) == 0
            await ada.enter("✅")
        assert 1 < len(await finish(ada)) == value(database, ASKED_GOLD) <= gold.TO_PROVE


async def test_gold_that_a_later_release_has_dropped_is_asked_no_more(open_game, database, monkeypatch):
    async with open_game():
        pass
    kept = [one for one in seeding.known_questions("cs") if one.answer != "nonsense"]
    monkeypatch.setattr(seeding, "known_questions", lambda language: kept if language == "cs" else [])
    monkeypatch.setattr(gold, "PROVING_FROM", 0)
    async with open_game(gold=True, questions=1) as game:
        ada = seat(game)
        for _ in range(6):
            await ada.write("/old")
            await finish(ada)
    asked = query(
        database, "SELECT DISTINCT gold FROM questions JOIN items ON id = item WHERE origin = 'gold'"
    )
    assert {answer for (answer,) in asked} == {"true", "impossible", "unknown"}


async def test_a_fresh_study_asks_its_own_gold_among_other_stories(study, written):
    study.set(game={"gold": True}, quota=500, stories="off")
    pairs = [f"Zpráva {story}.,Věta {n}." for story in range(4) for n in range(3)]
    await study.run("import", written("\n".join(["premise,hypothesis", *pairs]), "p.csv"), "--lang", "cs")
    known = written("premise,hypothesis,label\nKontrolní zpráva.,Věta.,entailment", "g.csv")
    await study.run("import", known, "--lang", "cs", "--gold")
    async with study.open() as game:
        assert game.line("web-write", "en") == "A /command"  # and no story
        ada, stories = await study.participant(game, "ada"), set()
        await ada.write("/old")
        while ada.button("✅"):
            stories.add(question(ada.card)[0])
            await ada.enter("✅")
    assert sorted(story.split()[0] for story in stories) == ["Kontrolní", "Zpráva", "Zpráva"]


async def test_a_wrong_last_answer_in_practice_gets_no_smile(real_game):
    ada = seat(real_game)
    ada.joined = True
    await ada.sit("cs")
    await ada.enter("Souhlasím")
    while ada.button("✅"):
        replies = await ada.enter("✅")
    assert {reply.emotion for reply in replies} - {None} == {Emotion.THINKING}
