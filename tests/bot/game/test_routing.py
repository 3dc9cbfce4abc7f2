import asyncio
import json

import pytest

from bot.game import Style
from bot.game.cases import routing
from bot.game.stories import appraisal
from bot.labels import Checks, Voter
from bot.players.screening import is_alias, is_copy, must_be_held
from tests.support.playing import OTHER_STORY, STORY, finish, in_case, part, query, seat, value

OPEN = "SELECT count(*) FROM labels WHERE open"


async def test_a_pair_closes_when_its_label_is_sure_and_a_disputed_one_gets_more(open_game, database):
    async with open_game(questions=1, most_votes=4) as game:
        for name, button, still_open in [("a", "✅", 1), ("b", "🤪", 1), ("c", "✅", 1), ("d", "🤪", 0)]:
            await finish(await in_case(game, name), button)
            assert value(database, OPEN) == still_open
        for name, still_open in [("a", 1), ("b", 0)]:
            await finish(await in_case(game, name, OTHER_STORY))
            assert value(database, OPEN) == still_open
        late = seat(game, "late")
        await late.write("/old")
        assert part(late.card, Style.STORY) not in (STORY, OTHER_STORY)


async def test_skipped_and_abandoned_questions_go_to_someone_else(open_game, game_clock):
    async def gets_it(name):
        player = seat(game, name)
        await player.write("/old")
        return player if part(player.card, Style.STORY) == STORY else None

    async with open_game(questions=1) as game:
        await finish(await in_case(game))
        skipper = await gets_it("skipper")
        assert not await gets_it("too early")
        await skipper.write("/skip")
        assert not await gets_it("skipper")
        assert await gets_it("leaver")
        game_clock.now += routing.LOAN_SECONDS
        assert await gets_it("next")


async def test_gold_is_in_every_file_of_a_newcomer_and_in_few_of_a_proven_player(open_game, database):
    async def cases_with_gold(player):
        found = 0
        for _ in range(12):
            query(database, "DELETE FROM questions")  # so that the one file waits for them again
            query(
                database,
                "UPDATE dialogues SET state = json_set(state, '$.recent', json('[]'), '$.case', NULL)",
            )
            query(database, "UPDATE labels SET lent_until = 0")
            await player.write("/consult")
            found += player.card.progress[1] > 1
        return found

    async with open_game(questions=1, gold=True) as game:
        await finish(await in_case(game))
        await seat(game, "proven").write("/start")
        record = json.dumps(Voter(gold=Checks([20, 20, 5], [20, 20, 5], hits=43, squares=45)))
        query(database, "INSERT INTO reliabilities SELECT id, 'pair', ? FROM players", record)
        assert await cases_with_gold(seat(game, "new")) == 12
        assert 0 < await cases_with_gold(seat(game, "proven")) < 7


async def test_votes_from_elsewhere_are_fitted_in_the_worker_and_routed(open_game, database):
    async with open_game() as game:
        judged = await finish(await in_case(game))
    query(database, "DELETE FROM labels")  # as after an import or a merge
    async with open_game() as game:
        await game.idle()
    assert value(database, OPEN) == len(judged)
    assert value(database, "SELECT count(*) FROM reliabilities") == 1


async def test_stories_alone_soon_earn_nothing(real_game, database):
    ada = seat(real_game)
    for story in ("Soused koupil kapra.", "Eva ztratila klíče.", "Pes snědl klobásu.", "Petr upekl dort."):
        await ada.write(story)
    assert value(database, "SELECT count(*) FROM ledger WHERE reason = 'story'") == appraisal.PAID_ON_TRUST


async def test_a_forgotten_player_leaves_no_trace_in_the_files(real_game, database):
    ada = await in_case(real_game, "Adalberta")
    await ada.write("/alias Tajemná dáma")
    await finish(ada)
    await finish(await in_case(real_game, "ben"))
    player = value(database, "SELECT player FROM accounts WHERE account = 'Adalberta'")
    await ada.write("/forget")
    await ada.enter("Ano, smazat všechno")

    assert query(database, "SELECT player FROM tombstones") == [(player,)]
    assert query(database, "SELECT * FROM judgments") == query(database, "SELECT * FROM labels") == []
    assert value(database, "SELECT total(successes + failures + nonsense) FROM tallies") == 0
    dump = await asyncio.create_subprocess_exec(
        "cat", *database.parent.iterdir(), stdout=asyncio.subprocess.PIPE
    )
    files, _ = await dump.communicate()  # closing the file in this process would drop SQLite's locks
    assert b"old-case" in files
    for trace in ("Adalberta", "Tajemná dáma", "velkého kapra"):
        assert trace.encode() not in files


async def test_an_old_confirmation_erases_nothing(real_game, database):
    ada = await in_case(real_game)
    await ada.write("/forget")
    erase = ada.button("Ano, smazat všechno")
    await ada.enter("Zrušit")
    await ada.press(erase)
    assert value(database, "SELECT count(*) FROM players") == 1


@pytest.mark.parametrize(
    ("story", "held"),
    [
        ("Napsal na jan.novak@seznam.cz.", True),
        ("Volala na +420 777 123 456.", True),
        ("Call 555-0134 now.", True),
        ("Found it at HTTPS://x.y/z.", True),
        ("Je to na t.me/kanal a nikde jinde.", True),
        ("Koupil to na ａｌｚａ.cz včera.", True),
        ("Byl to BLBEC.", True),
        ("Potkal dva Bl\u200bbečky.", True),
        ("Dne 12. 10. 1999 v 8.30 zaplatil 1 250 000 korun.", False),
        ("prisel domu.pak usnul", False),
        ("The assistant met J.K. Rowling at 5 p.m.", False),
    ],
)
def test_what_is_held_back(story, held):
    assert must_be_held(story, ["blbec*", "ass"]) == held


@pytest.mark.parametrize(
    "alias", ["/forget", "a/b", "@irena", "x.com", "a", "x" * 25, "a\u202eb", "777 123 456"]
)
def test_an_alias_is_only_a_name(alias):
    assert is_alias("Žofie O'Hara-2", ()) and not is_alias(alias, ())


def test_a_changed_number_or_word_is_a_copy_and_another_story_is_not():
    assert is_copy("Eva koupila v obchodě kolo za 900 korun.", ["Jana koupila v obchodě kolo za 5 korun."])
    assert not is_copy(STORY, [OTHER_STORY, "Soused koupil auto."])
