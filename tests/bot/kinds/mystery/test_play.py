from collections import Counter
from itertools import product

import pytest

from bot.frontends.seat import buttons
from bot.game import EventKind, Style
from bot.kinds.mystery.lineup import ACCUSATIONS, accused, is_right
from personas.mysteries import SPARE, mysteries
from tests.support.playing import STORY, finish, in_case, part, query, seat, value, words

MARKS = {"true": "✅", "impossible": "❌", "unknown": "🤷"}
DAY = 86_400


def liars(mystery):
    return {said.suspect for said in mystery.statements if said.answer == "impossible"}


@pytest.mark.parametrize("language", ["cs", "en"])
def test_sixty_days_are_written_and_one_liar_says_little_of_another(language):
    found = mysteries(language)
    assert len({one.facts for one in found[SPARE:]}) == 60
    assert all([*Counter(said.suspect for said in one.statements).values()] == [2, 2, 2] for one in found)
    counts = Counter(len(liars(one)) for one in found)
    assert counts.keys() == {0, 1, 2} and min(counts.values()) >= 10
    places = Counter(
        at for one in found for at, said in enumerate(one.statements) if said.answer == "impossible"
    )
    assert len(places) == 6 and max(places.values()) < 0.3 * places.total()


@pytest.mark.parametrize("language", ["cs", "en"])
def test_counting_does_not_tell_whether_a_statement_is_unknown(language):
    counts = Counter(sum(said.answer == "unknown" for said in one.statements) for one in mysteries(language))
    assert len(counts) >= 4 and max(counts.values()) < 0.5 * counts.total()
    unknown = [said.answer == "unknown" for one in mysteries(language) for said in one.statements]
    alike = [first == second for first, second in zip(unknown[::2], unknown[1::2], strict=True)]
    assert 0.4 < sum(alike) / len(alike) < 0.6


def test_settled_statements_leave_one_answer_and_unsettled_ones_never_cost_the_win():
    for answers in product(("true", "impossible", None), repeat=3):
        said = list(enumerate(answers))
        right = {one for one in ACCUSATIONS if is_right(one, said)}
        if None not in answers and answers.count("impossible") < 3:
            assert [accused(one) for one in right] == [{at for at, one in said if one == "impossible"}]
        for truth in ("true", "impossible"):
            settled = [(at, one or truth) for at, one in said]
            if any(one == "true" for _, one in settled):
                assert {one for one in ACCUSATIONS if is_right(one, settled)} <= right


async def test_a_mystery_is_nowhere_before_its_day_and_is_never_an_old_case(real_game, database, game_clock):
    today, tomorrow = mysteries("cs")[SPARE : SPARE + 2]
    ada, ben = seat(real_game), seat(real_game, "ben")
    await ada.write("/daily")
    await finish(ada)
    assert query(database, "SELECT premise FROM texts WHERE origin = 'mystery'") == [(today.facts,)]
    game_clock.now += 600  # her loan of the questions is over
    for command in ("/old", "/mystery", "/fool"):
        assert today.facts not in words(*await ben.write(command))
    game_clock.now += DAY
    await ben.write("/daily")
    assert part(ben.card, Style.STORY) == tomorrow.facts


async def test_a_right_solution_wins_and_its_grid_names_nobody(real_game, database):
    ada, mystery = seat(real_game), mysteries("cs")[SPARE]
    await ada.write("/daily")
    for said in mystery.statements:
        assert part(ada.card, Style.CLAIM) == said.sentence
        await ada.enter(MARKS[said.answer])
    assert [one.label[0] for one in buttons(ada.card)][:7] == ["👉"] * 7
    assert not query(database, "SELECT * FROM judgments WHERE revealed_at IS NOT NULL")
    solution, grid, _ = await ada.enter(*liars(mystery))
    assert mystery.solution in words(solution)
    assert words(grid) == "🕵️ Watsonson, záhada č. 1\n🟩🟩🟩🟩🟩🟩 👉🎯"
    assert query(database, "SELECT DISTINCT mode, guided FROM judgments") == [("daily", 0)]


async def test_votes_after_two_suspects_are_caught_are_marked_even_after_an_undo(real_game, database):
    ada = seat(real_game)
    await ada.write("/daily")
    for move in ("❌", "✅", "❌", "/undo", "✅", "✅", "✅", "✅"):
        await ada.enter(move)
    guided = query(database, "SELECT guided FROM judgments WHERE retracted_at IS NULL ORDER BY rowid")
    assert guided == [(0,), (0,), (0,), (0,), (1,), (1,)]


async def test_an_undone_answer_on_an_older_card_does_not_join_the_statements(real_game, database):
    ada = await in_case(real_game)
    older = ada.button("✅")
    await ada.write("/daily")
    statement = ada.button("✅")
    await ada.press(older)
    await ada.write("/undo")
    assert ada.button("✅") == statement
    assert query(database, "SELECT retracted_at IS NULL FROM judgments") == [(False,)]


async def test_skipping_to_a_guess_earns_nothing_and_spoils_the_statements(real_game, database):
    ada = seat(real_game)
    await ada.write("/daily")
    first = ada.button("✅")
    for _ in range(6):
        await ada.enter("4")
    await ada.enter(*liars(mysteries("cs")[SPARE]))
    await ada.move(EventKind.BUTTON, first.data)
    assert value(database, "SELECT points FROM players") == 0
    assert value(database, "SELECT count(*) FROM judgments") == 1


async def test_one_is_made_of_an_old_case_that_others_have_settled(open_game, database, monkeypatch):
    async with open_game(fixed_share=0) as game:
        judges = [await in_case(game, name) for name in "abcd"]
        meant = dict(query(database, "SELECT payload ->> 'hypothesis', payload ->> 'intended' FROM items"))
        for judge in judges:
            while judge.button("✅"):
                await judge.enter("✅" if meant[part(judge.card, Style.CLAIM)] == "entailment" else "❌")
        ben = seat(game, "ben")
        await ben.write("/mystery")
        assert part(ben.card, Style.STORY) == mysteries("cs")[0].facts
        monkeypatch.setattr("bot.kinds.mystery.casting.mysteries", lambda language: ())
        await ben.write("/stop")
        await ben.write("/mystery")
        assert part(ben.card, Style.STORY) == STORY and "fáma" in words(ben.card)
        lies = [claim for claim in await finish(ben, "🤷") if meant[claim] != "entailment"]
        said = words(*await ben.enter("Nikdo"))
        assert lies and all(f"šíří: „{lie}“" in said for lie in lies) and "Nevyřešeno" in said
    assert not query(database, "SELECT * FROM ledger WHERE reason = 'solved'")


async def test_with_none_written_and_nothing_settled_nobody_wins_or_loses(real_game, monkeypatch):
    monkeypatch.setattr("bot.kinds.mystery.casting.mysteries", lambda language: ())
    ada = seat(real_game)
    await ada.write("/daily")
    await finish(ada)
    said = words(*await ada.enter("Nikdo"))
    assert "nevyhrává ani neprohrává" in said and "👉❔" in said and "Vyřešeno" not in said


async def test_a_typed_accusation_is_confirmed_with_a_button_and_is_never_a_story(real_game, database):
    ada = seat(real_game)
    await ada.write("/daily")
    assert "nakonec" in words(*await ada.write("Jana snědla věneček."))
    await finish(ada, "🤷")
    for typed, label in [
        ("Soused koupil kapra.", "Dáša"),
        ("byl to Karel s Dášou", "A + C"),
        ("a a b", "A + B"),
        ("podle mě nikdo nelže", "Nikdo"),
        ("ukazuju na Janu", "Jana"),
    ]:
        await ada.write(typed)
        assert buttons(ada.card)[0].label == f"👉 {label}"
    assert "Vyřešeno" in words(*await ada.enter("1"))
    assert not query(database, "SELECT * FROM texts WHERE origin = 'player'")
    assert "není co vysvětlovat" in words(*await ada.write("/why"))
