"""What Watsonson says to what people really do: chat, stop early, ask for help, look at their score."""

import pytest

from bot.game import Style
from personas import Emotion, Persona
from tests.support.playing import STORY, finish, in_case, part, query, question, seat, words


def wordings(key):
    persona, said = Persona("watsonson"), {}
    return {persona.line("cs", key, None, said) for _ in range(9)}


async def test_chat_is_answered_in_kind_and_keeps_the_question(real_game, database):
    ada = await in_case(real_game)
    asked = question(ada.card)
    for chat in ("ahoj", "Dobrý den, doktore!", "diky moc", "Děkuji.", "Ahoj, jak se máš?", "dobrou noc"):
        await ada.write(chat)
        assert (ada.card.emotion, question(ada.card)) == (Emotion.HAPPY, asked), chat
    for stray in ("ano", "Nevím", "7", "<", "👍"):
        await ada.write(stray)
        assert part(ada.card, Style.SPEECH) == "Na mou otázku odpovíte tlačítkem.", stray
    assert query(database, "SELECT typed FROM texts WHERE origin = 'player'") == [(STORY,)]
    assert query(database, "SELECT * FROM judgments") == []


async def test_a_story_that_begins_with_a_courtesy_is_a_story(real_game):
    await in_case(real_game, story="Díky sousedovi babička uvařila polévku.")


async def test_a_stray_key_in_the_menu_gets_the_way_on(real_game):
    ada = seat(real_game)
    await ada.write("/new")
    await ada.enter("1")
    assert part(ada.card, Style.SPEECH) == "Napište mi krátký příběh, nebo si vyberte tlačítkem."


@pytest.mark.parametrize(
    ("move", "page"), [("?", "Příkazy:"), ("/help", "Příkazy:"), ("/me", "Odznaky"), ("/top", "Tento týden")]
)
async def test_a_page_stays_in_the_chat_apart_from_the_question(real_game, move, page):
    ada = await in_case(real_game)
    first, card = await ada.write(move)
    assert page in words(first) and not first.buttons
    assert card.parts[0].style is Style.STORY and ada.button("✅")


async def test_his_patience_comes_back_with_a_good_command(real_game):
    ada = seat(real_game)
    for move in ("kapr", "polévka", "/top", "babička"):
        await ada.write(move)
    assert ada.card.emotion is Emotion.CURIOUS


async def test_a_case_that_was_stopped_is_not_called_solved(real_game):
    ada = await in_case(real_game)
    await ada.enter("✅")
    summary, *_ = await ada.write("/stop")
    assert part(summary, Style.SPEECH) in wordings("closed-early")


async def test_a_private_story_has_no_invitation_button(real_game):
    ada = await in_case(real_game)
    await ada.enter("🔒")
    await finish(ada)
    await ada.enter("Více")
    assert ada.button("🔓") and not ada.button("💌")


async def test_a_thank_you_does_not_decline_and_gets_no_second_greeting(real_game):
    ada = seat(real_game)
    ada.joined = True
    await ada.sit("cs")
    await ada.enter("děkuji")
    assert "potřebuji váš souhlas" in words(ada.card) and ada.button("Souhlasím")


async def test_a_misread_code_is_called_wrong(open_game):
    async with open_game(invitation_code="ABCD-EFGH-JKMN") as game:
        ada = seat(game)
        ada.joined = True
        assert "Takový kód neznám" in words(*await ada.write("A8CD-EFGH-JKMN"))
        assert "jen pro zvané" in words(*await ada.write("dobrý večer"))


async def test_a_locked_kind_says_how_far_it_is(real_game):
    assert "Strážník (ještě 100 bodů)" in words(*await seat(real_game).write("/words"))


async def test_a_kinds_rules_outlast_its_first_answer_and_why_costs_no_undo(open_game):
    async with open_game(kinds={"words": "on"}) as game:
        ada = seat(game)
        rules, card = await ada.write("/words")
        assert "0 znamená" in words(rules) and not rules.buttons and "0 znamená" not in words(card)
        await ada.enter("7")
        assert "není co vysvětlovat" in words(*await ada.write("/why"))
        assert ada.button("↩️")


async def test_the_blank_page_has_one_way_out(open_game):
    async with open_game(kinds={"lesson": "on"}) as game:
        ada = seat(game)
        await ada.write("/teach")
        assert ada.button("*") and not ada.button(">")


@pytest.mark.parametrize(("points", "end"), [(0, ": 1/2"), (3, ": 1/2, +3 body")])
def test_no_points_are_not_announced(points, end):
    assert (
        Persona("watsonson")
        .line("cs", "summary-agreement", agreed=1, compared=2, points=points)
        .endswith(end)
    )


async def test_a_typed_yes_is_told_that_it_erased_nothing(real_game):
    ada = await in_case(real_game)
    await ada.write("/forget")
    assert "Nic jsem nesmazal" in words(*await ada.enter("ano")) and ada.button("✅")


async def test_a_question_that_was_erased_on_the_screen_gives_way(real_game):
    ada, ben = await in_case(real_game), seat(real_game, "ben")
    await ada.enter("✅")  # which shares it
    invitation, _ = await ada.write("/invite")
    await ben.write(f"/start {invitation.invitation}")
    assert part(ben.card, Style.STORY) == STORY
    await ada.write("/forget")
    await ada.enter("Ano, smazat všechno")
    await ben.enter("✅")
    assert part(ben.card, Style.STORY) != STORY
