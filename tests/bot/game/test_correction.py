from bot.game import Style
from tests.support.playing import PHONE_STORY, in_case, part, query, question, value

CORRECT = "Opravit příběh"
MEANT = "Soused koupil na trhu velkého kapra a dal ho mamince."
STORIES = "SELECT typed, premise FROM texts WHERE origin = 'player'"


async def test_a_correction_replaces_the_premise_and_keeps_what_was_typed(real_game, database):
    ada = await in_case(real_game, story=PHONE_STORY)
    restored = part(ada.card, Style.STORY)
    assert query(database, STORIES) == [(PHONE_STORY, restored)]

    (asked,) = await ada.enter(CORRECT)
    assert asked.expects_text and asked.draft == restored != PHONE_STORY
    await ada.write("kapr")  # bad input leaves the correction open
    await ada.write(MEANT)
    assert part(ada.card, Style.STORY) == MEANT
    assert query(database, STORIES) == [(PHONE_STORY, MEANT)]
    paid_last = value(database, "SELECT points FROM ledger ORDER BY id DESC")
    assert value(database, "SELECT points FROM players") == paid_last


async def test_a_correction_can_be_called_off(real_game):
    ada = await in_case(real_game, story=PHONE_STORY)
    before = question(ada.card)
    await ada.enter(CORRECT)
    await ada.enter("Nechat, jak to je")
    assert question(ada.card) == before


async def test_the_first_vote_freezes_the_premise(real_game):
    ada = await in_case(real_game, story=PHONE_STORY)
    correct = ada.button(CORRECT)
    await ada.enter("✅")
    assert not ada.button(CORRECT)
    (reply,) = await ada.press(correct)
    assert reply.toast and not reply.parts


async def test_a_story_typed_correctly_offers_no_correction(real_game):
    assert not (await in_case(real_game)).button(CORRECT)


async def test_a_correction_spares_the_vote_of_another_who_told_the_same(real_game, database):
    ada = await in_case(real_game, story=PHONE_STORY)
    restored = part(ada.card, Style.STORY)
    late = await in_case(real_game, "cyril", restored)
    await late.enter("✅")
    await ada.enter(CORRECT)
    await ada.write(MEANT)
    assert query(database, STORIES) == [(PHONE_STORY, restored), (PHONE_STORY, MEANT)]
    assert value(database, "SELECT count(*) FROM judgments") == 1
