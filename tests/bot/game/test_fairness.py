"""One player's pairs cannot crowd out the others', and a group's reveal sways no later vote."""

from collections import Counter

from bot.frontends.seat import Chat, Seat
from bot.game import Style
from bot.game.cases import routing
from bot.game.dialogue import rounds
from tests.support.playing import (
    OTHER_STORY,
    STORY,
    finish,
    in_case,
    part,
    query,
    question,
    seat,
    value,
    words,
)

WHO = ("Pekař", "Řezník", "Kovář", "Hajný", "Rybář", "Zedník")
WHAT = ("kolo", "auto", "knihu")


async def flooded(game):
    flooder = seat(game, "flooder")
    for story in (f"{who} koupil {what}." for who in WHO for what in WHAT):
        await flooder.write(story)
        await flooder.enter("✅")
    await flooder.write("/stop")
    await finish(await in_case(game, "honest"))


async def test_many_stories_get_no_larger_share_of_the_queue(open_game):
    async with open_game(questions=2, second_opinions=0) as game:
        await flooded(game)
    old_cases, asides = Counter(), Counter()
    async with open_game(questions=2, second_opinions=1) as game:
        for number in range(30):
            judge = seat(game, f"judge{number}")
            await judge.write("/old")
            old_cases[part(judge.card, Style.STORY) == STORY] += 1
            await judge.write("/stop")
            judge = seat(game, f"teller{number}")
            await judge.write(f"/private {OTHER_STORY}")
            await judge.write("/stop")
            await judge.enter("▶️")
            asides[part(judge.card, Style.STORY) == STORY] += 1
            await judge.write("/stop")
    assert 8 <= old_cases[True] <= 22 and 8 <= asides[True] <= 22


async def test_among_many_authors_each_is_drawn_and_the_last_one_left_is_found(open_game, monkeypatch):
    monkeypatch.setattr(routing, "WRITERS", 3)
    stories = {f"{who} koupil kolo." for who in WHO}
    async with open_game(questions=1, second_opinions=0) as game:
        for story in sorted(stories):
            await finish(await in_case(game, story, story))
    async with open_game(questions=1, second_opinions=1) as game:
        judge, offered = seat(game, "judge"), []
        for _ in stories:
            await judge.write("/consult")
            offered.append(part(judge.card, Style.STORY))
            await judge.write("/skip")
    assert sorted(offered) == sorted(stories)


async def revealed(players, answers):
    """Plays the question on the screen. Returns it, and what the reveal said."""
    asked = question(players[0].card)
    for player, answer in zip(players, answers, strict=True):
        await player.enter(answer)
    return asked, words(*await players[0].enter("👀"))


async def in_a_round(game):
    players, club = [seat(game, name) for name in ("ada", "ben")], Chat("club", group=True)
    for player in players:
        await player.write("/start")
        player.chat = club
    await players[0].write("/round")
    return players


async def offered(player):
    await player.write("/old")
    seen = []
    while player.button("✅"):
        seen.append(question(player.card))
        await player.write("/skip")
    return seen


async def test_nobody_votes_on_a_revealed_pair_until_it_has_rested(real_game, game_clock):
    asked, shown = await revealed(await in_a_round(real_game), "✅🤪")
    assert "Pravda: 1" in shown
    onlooker = seat(real_game, "onlooker")
    await onlooker.write(asked[0])
    assert onlooker.button("✅") and question(onlooker.card) != asked
    assert asked not in await offered(onlooker)
    game_clock.now += rounds.REST_SECONDS
    assert asked in await offered(seat(real_game, "stranger"))


async def test_a_question_that_was_on_an_onlookers_screen_takes_no_vote(real_game, database):
    players = await in_a_round(real_game)
    onlooker = seat(real_game, "onlooker")
    await onlooker.write(question(players[0].card)[0])
    assert question(onlooker.card) == question(players[0].card)
    await revealed(players, "✅🤪")
    await onlooker.enter("✅")
    assert value(database, "SELECT count(*) FROM judgments") == 2


async def test_a_group_cannot_put_the_whole_queue_to_rest(real_game, database, monkeypatch):
    monkeypatch.setattr(rounds, "MOST_RESTING", 2)
    players = await in_a_round(real_game)
    shown = [(await revealed(players, "✅🤪"))[1] for _ in range(3)]
    assert ["Pravda: 1" in one for one in shown] == [True, True, False]
    assert query(database, "SELECT count(*) FROM resting") == [(2,)]
    assert value(database, "SELECT count(*) FROM counted_judgments") == 6


async def test_an_anonymous_admins_round_starts_with_their_own_press(real_game, database):
    club = Chat("club", group=True)
    anonymous, admin = Seat(real_game, "test", "club"), Seat(real_game, "test", "ada")
    anonymous.chat = admin.chat = club
    await anonymous.write("/round")
    await admin.enter("🙋")
    assert admin.button("✅") and query(database, "SELECT account FROM accounts") == [("ada",)]
