"""Word pairs in the game."""

import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.corpus import pairs
from bot.corpus.inputs import ImportOptions, InputFile
from bot.corpus.intake import merging
from bot.corpus.intake.staging import Terms
from bot.game import EventKind, Style
from bot.game.kinds import kind_of
from bot.kinds.words.formats import FORMATS
from bot.kinds.words.lexicon_pairs import ListLexiconPairs, unordered
from bot.kinds.words.payloads import SYNONYM_STEPS
from bot.models.jobs import Read
from bot.store import Database, recounting, tallies
from engine import Tally
from personas.questions import known_pairs
from tests.support.playing import finish, in_case, part, query, seat, value, words

ON = {"kinds": {"words": "on"}}
KIND = kind_of("words")
ANSWERS = "SELECT answer FROM counted_judgments ORDER BY arrival"
DOCTOR = "Doktor koupil chleba."
DEMOTED = "synonym:doktor>lékař"
NAMES = "pes kočka myš kůň kráva koza ovce prase husa kachna slon lev".split()  # noqa: SIM905


async def load(game, rows, name="list.csv", gold=False):
    text = "word 1,word 2,mean\n" + "\n".join(rows)
    await FORMATS.load(
        game.store, InputFile(name, ".csv", text.encode()), ImportOptions(), Terms("cs", gold=gold)
    )


def shown(player):
    return tuple(part(player.card, Style.CLAIM).split(" – "))


async def rating(game, name="ada", language=None):
    player = seat(game, name, language)
    await player.write("/words")
    assert player.button("10"), words(player.card)
    return player


async def rate_all(player, rate=lambda pair: 5):
    seen = []
    while player.button("10"):
        seen.append(shown(player))
        await player.enter(str(rate(seen[-1])))
    return seen


async def rate_doctor(game, name, answer):
    """Skips to the pair, and stays in the case, so that the rating can be undone."""
    player = await rating(game, name)
    while set(shown(player)) != {"doktor", "lékař"}:
        await player.enter(">")
    await player.enter(answer)
    return player


async def cached_tallies(store):
    """They must be what a recount gives."""
    async with store.snapshot() as db:
        cached = {key: tally for key, tally in (await tallies.everything(db, "cs")).items() if any(tally)}
        assert cached == (await recounting.count_tallies(db)).get("cs", {})
    return cached


async def test_the_scale_fits_a_phone_and_takes_typed_numbers(open_game, database):
    async with open_game(**ON) as game:
        ada = await rating(game)
        assert [[button.label for button in row] for row in ada.card.buttons[:2]] == [
            ["0", "1", "2", "3", "4", "5"],
            ["6", "7", "8", "9", "10"],
        ]
        for typed in ("7,5", " 7.50 ", "10,0", "08", "3/10", "2.", "0.126"):
            await ada.write(typed)
        await ada.enter("0")
        assert "7,5" in words(ada.card)
    assert [one for (one,) in query(database, ANSWERS)] == ["7.5", "7.5", "10", "8", "3", "2", "0.13", "0"]


async def test_a_wrong_number_or_a_forged_button_is_no_rating_and_no_story(open_game, database):
    async with open_game(**ON) as game:
        ada = await rating(game)
        pair, data = shown(ada), ada.button("7").data.removesuffix("7")
        for typed in ("11", "10,5", "-1", "75", "7 8", "7-8", "50 %"):
            assert "od 0 do 10" in words(*await ada.write(typed))
            assert shown(ada) == pair
        for forged in ("11", "nan", "", "7.5"):
            await ada.move(EventKind.BUTTON, data + forged)
        assert query(database, ANSWERS) == []
        await ada.write("3 sousedé koupili na trhu kapra.")
        assert ada.button("✅")


async def test_a_player_says_which_word_they_do_not_know(open_game, database):
    async with open_game(**ON) as game:
        ada = await rating(game)
        for line in ("x", "Znám obě", "4", "x", "a"):
            await ada.enter(line)
        await ada.enter("x")
        for line in (shown(ada)[1], "x", "c", "x", "6,5"):
            await ada.enter(line)
    assert [one for (one,) in query(database, ANSWERS)] == [
        *("4", "unknown-1", "unknown-2", "unknown-both", "6.5")
    ]


async def test_lists_come_first_in_each_players_own_order_and_no_pair_twice_in_a_case(open_game):
    listed = [(name, "zvíře") for name in NAMES[:8]]
    async with open_game(**ON) as game:
        await load(game, [",".join(pair) for pair in [*listed, listed[0]]])
        players = [await rating(game, name) for name in ("ada", "ben", "cyril")]  # all at once
        orders = [await rate_all(player) for player in players]
    assert all(sorted(order) == sorted(listed) for order in orders)
    assert len({tuple(order) for order in orders}) == 3


async def test_a_pair_closes_at_thirteen_ratings_and_an_unknown_word_is_none(open_game):
    async with open_game(**ON) as game:
        raters = ",".join(map(str, range(1, 14)))
        text = f"word 1,word 2,{raters}\npes,vlk{',8' * 13}\ndoktor,lékař{',8' * 12}\n"
        await FORMATS.load(game.store, InputFile("list", "", text.encode()), ImportOptions(), Terms("cs"))
        await (await rate_doctor(game, "ada", "x")).enter("a")
        assert {("pes", "vlk"), ("doktor", "lékař")} & set(await rate_all(await rating(game, "ben"))) == {
            ("doktor", "lékař")
        }
        assert ("doktor", "lékař") not in await rate_all(await rating(game, "cyril"))


@pytest.mark.parametrize("language", ["cs", "en"])
async def test_a_fresh_install_uses_the_whole_scale_and_gathers_ratings(language, open_game, workers):
    stock = await workers.run(ListLexiconPairs(language))
    async with open_game(**ON) as game:
        first = await rate_all(await rating(game, "ada", language))
        second = await rate_all(await rating(game, "ada", language))
        others = [pair for name in "bcd" for pair in await rate_all(await rating(game, name, language))]
    assert len({*first, *second}) == 16
    assert all(set(first) & set(stratum) and set(second) & set(stratum) for stratum in stock)
    assert set(others) & set(first)
    assert sum(map(len, stock)) == len({pair for stratum in stock for pair in stratum}) > 100


async def test_synonyms_that_hypotheses_used_are_asked_even_beside_a_long_list(open_game, database):
    async with open_game(**ON, questions=20) as game:
        claims = await finish(await in_case(game, story="Doktorka koupila blůzu."))
        assert any("Lékařka" in claim for claim in claims)
        await load(game, [f"{name},zvíře" for name in NAMES])
        seen = await rate_all(await rating(game, "ben"))
    steps = query(database, "SELECT step.value FROM items, json_each(payload, '$.signature') AS step")
    used = {
        unordered(*step.partition(":")[2].split(">")) for (step,) in steps if step.startswith(SYNONYM_STEPS)
    }
    own = {pair for pair in seen if pair[1] != "zvíře"}
    assert len(seen) == 8 and 1 <= len(own) <= 2 and own <= used


async def test_low_ratings_make_a_synonym_rarer_and_high_ones_change_nothing(open_game, workers):
    story = "Doktor koupil na trhu kapra a dal ho babičce. Babička uvařila polévku."
    candidates = (await workers.run(Read("cs", story, restore=False))).outcome.hypotheses
    candidates = [one for one in candidates if one.kind == "synonym"]

    async def offers():
        async with game.store.snapshot() as db:
            cases = [await pairs.choose(db, "cs", candidates, 1, random.Random(n), 8) for n in range(20)]
        return sum(DEMOTED in one.signature for case in cases for one in case)

    async with open_game(**ON) as game:
        await load(game, ["lékař,doktor"])
        found = [await offers()]
        for name, answer in enumerate(["10", "5", "4,5", "0", "1", "2", "3"]):
            await rate_doctor(game, str(name), answer)
            found.append(await offers())
    assert found[0] == found[1] == found[2] > found[-1] == 0 and found == sorted(found, reverse=True)


async def test_a_demotion_follows_undo_ban_and_forgetting(open_game, database):
    async def weight():
        return (await cached_tallies(game.store)).get(DEMOTED, Tally()).nonsense

    async with open_game(**ON) as game:
        await load(game, ["doktor,lékař"])
        ada = await rate_doctor(game, "ada", "1")
        assert await weight() == 1 and "synonym" not in await cached_tallies(game.store)
        await ada.write("/undo")
        assert await weight() == 0
        assert value(database, "SELECT sum(points) FROM ledger") == 0
        await ada.enter("2")
        await ada.write("/alias Moran")
        ben, boss = await rate_doctor(game, "ben", "0"), seat(game, "boss")
        boss.operator = True
        listing = words(*await boss.write("/ban"))
        assert "Moran · hlasů: 1" in listing and "%" not in listing  # no fit has seen these votes
        for command, expected in (("/ban Moran", 1), ("/unban Moran", 2)):
            await boss.write(command)
            assert await weight() == expected
        await ben.write("/forget")
        await ben.enter("Ano, smazat všechno")
        assert await weight() == 1
        async with game.store.transaction() as db:
            await recounting.rebuild_tallies(db)
        assert await weight() == 1


async def test_a_merge_unites_the_ratings_of_a_pair(open_game, database, tmp_path):
    for name in ("ada", "ben"):
        async with open_game(**ON) as game:
            await load(game, ["doktor,lékař"])
            await rate_doctor(game, name, "1")
        database.rename(tmp_path / f"{name}.db")
    for name in ("ada", "ben", "ada"):
        await merging.merge(database, tmp_path / f"{name}.db")
    assert query(database, "SELECT count(*) FROM judgments GROUP BY item") == [(2,)]
    async with Database.open(database) as store:
        assert (await cached_tallies(store))[DEMOTED] == Tally(nonsense=2)


@pytest.mark.parametrize("habit", ["honest", "5", "8", "unknown"])
async def test_gold_catches_whoever_always_says_the_same(habit, open_game):
    gold = known_pairs("cs")
    async with open_game(**ON, gold=True) as game:
        doubted = False
        for _ in range(len(gold) // 2):
            ada = await rating(game)
            while ada.button("10"):
                if shown(ada) not in gold:
                    lines = [">"]
                else:
                    honest = "10" if gold[shown(ada)] > 5 else "0"
                    lines = {"honest": [honest], "unknown": ["x", "c"]}.get(habit, [habit])
                replies = [reply for line in lines for reply in await ada.enter(line)]
            if doubted := any(reply.emotion == "annoyed" for reply in replies):
                break
    assert doubted == (habit != "honest")


@pytest.mark.parametrize(
    ("answer", "others", "expected"),
    [
        ("7", ["9"], True),
        ("6.9", ["9"], False),
        ("2.1", ["4.1"], True),
        ("9", ["0", "9", "10"], True),
        ("5", ["1", "unknown-1"], False),
        ("5", ["unknown-1"], None),
        ("unknown-1", ["unknown-both", "3"], True),
        ("unknown-1", ["9"], False),
        ("unknown-1", [], None),
    ],
)
def test_agreement_is_closeness_to_the_median(answer, others, expected):
    assert KIND.agrees(answer, others) is expected


@settings(max_examples=50)
@given(st.floats(0, 10))
def test_no_rating_agrees_with_both_ends_of_the_gold(number):
    for language in ("cs", "en"):
        gold = known_pairs(language)
        assert len({unordered(*pair) for pair in gold}) == 20
        assert sum(KIND.agrees(str(number), [str(known)]) for known in gold.values()) <= 10


async def test_it_opens_at_the_first_rank(real_game, database):
    ada = seat(real_game)
    assert "Strážník" in words(*await ada.write("/words"))
    await ada.enter("Více")
    assert not ada.button("🔗")
    query(database, "INSERT INTO ledger (player, points, reason, at) SELECT id, 100, 'story', 0 FROM players")
    await ada.write("/more")
    await ada.enter("🔗")
    assert ada.button("10")


async def test_it_can_be_the_only_kind_or_off(open_game):
    async with open_game(kinds={"words": "only"}) as game:
        ada = seat(game)
        await ada.write(DOCTOR)
        assert ada.button("1").label.startswith("🔗") and not ada.button("📂")
        await ada.enter("1")
        assert len(await rate_all(ada)) == 8
    async with open_game(kinds={"words": "off"}) as game:
        assert "vypnuté" in words(*await seat(game).write("/words"))


async def test_gold_makes_a_case_no_longer(open_game):
    async with open_game(**ON, gold=True) as game:
        seen = await rate_all(await rating(game))
    assert len(seen) == KIND.length and len(known_pairs("cs").keys() & seen) == 1


async def test_a_late_rating_of_gold_does_not_keep_a_story_from_closing(open_game, database):
    async with open_game(**ON, gold=True) as game:
        ada = await rating(game)
        while shown(ada) not in known_pairs("cs"):
            await ada.enter(">")
        earlier = ada.button("8")
        await ada.write(DOCTOR)
        await ada.press(earlier)
        await ada.write("/start")
        await finish(ada)
    assert query(database, ANSWERS)[0] == ("8",) and ada.button("▶️")
    assert not query(database, "SELECT * FROM inbox WHERE status = 'failed'")
