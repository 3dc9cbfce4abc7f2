"""Briefs as they are played."""

import asyncio
import json
import random
import subprocess
from contextlib import asynccontextmanager

import pytest

from bot.corpus.formats import ExportOptions
from bot.corpus.inputs import ImportOptions, InputFile
from bot.corpus.intake import merging
from bot.corpus.intake.staging import Terms
from bot.frontends.telegram.service import Service
from bot.frontends.telegram.settings import TelegramSettings
from bot.game import Style
from bot.game.voting import labelling, moderation
from bot.kinds.briefs import dealing, payloads
from bot.kinds.briefs.formats import FORMATS
from bot.kinds.briefs.play import RatingKind
from bot.labels import StoppingRule
from bot.players import accounts
from bot.store import Database
from bot.store.collected import Window
from personas.questions import shipped_briefs
from tests.bot.frontends.telegram.conftest import fake, patience, plain_loopback  # noqa: F401
from tests.bot.frontends.terminal.test_process import command
from tests.support.playing import part, query, seat, value, words
from tests.support.telegram.hurry import HurriedClock
from tests.support.telegram.people import Person, until
from tests.support.telegram.server import TOKEN

WASHER, _, DOG, DRUMS, PARCEL, *_ = (" ".join(text.split()) for text in shipped_briefs("en").texts)
SUMMARY = "The neighbours' dog stops someone from sleeping."
PARAPHRASE = "Noise from the neighbours ruins a person's sleep at night."
GERMAN = "Hallo, mein Rechner stürzt beim Defragmentieren immer ab, obwohl er keine Viren hat. Was tun?"


async def bring(database, *texts, language="en"):
    lines = "\n".join(json.dumps({"text": text}) for text in texts)
    async with Database.open(database) as store:
        await FORMATS.load(
            store, InputFile("texts", ".jsonl", lines.encode()), ImportOptions(), Terms(language)
        )


async def search_task(database):
    out = database.with_suffix(".jsonl")
    async with Database.open(database) as store, store.snapshot() as db:
        await FORMATS.export(db, "search-jsonl", out, ExportOptions(Window()))
    rows = map(json.loads, out.read_text("utf-8").splitlines())
    return {row["premise"]: (row["label"], row["labelled_by"]) for row in rows}


@pytest.fixture
def briefs(open_game, database):
    """Opens a game on these texts, and gives a function that makes a player's moves."""

    @asynccontextmanager
    async def opened(*texts, of="en", switch="only", **settings):
        if texts:
            await bring(database, *texts, language=of)
        settings = {"language": "en", "fixed_share": 0} | settings
        async with open_game(kinds={"briefs": switch}, **settings) as game:
            await game.idle()  # or the refit after a merge would race with the first move
            seats = {}

            async def play(name, *moves):
                player = seats.setdefault(name, seat(game, name))
                return words(*[reply for move in moves for reply in await player.enter(move)])

            play.seats, play.game = seats, game
            yield play

    return opened


async def write(play, summary=SUMMARY, paraphrase=PARAPHRASE):
    await play("ada", "/briefs", summary, "/stop")
    await play("ben", "/briefs", paraphrase, "/stop")


async def rate(play, ratings):
    for name, rating in zip(("cyril", "dana", "emil"), ratings, strict=False):
        await play(name, "/briefs", rating, "/stop")


def count(database, kind):
    return value(database, "SELECT count(*) FROM counted_items WHERE kind = ? AND gold IS NULL", kind)


def pairs(database):
    return query(database, "SELECT id FROM items WHERE kind = 'pair' AND origin = 'briefs'")


async def set_banned(play, name, banned):
    async with play.game.store.transaction() as db:
        player = await accounts.find(db, "test", name)
        await moderation.set_banned(db, player, banned, StoppingRule(), 2e9)


@pytest.mark.parametrize(
    ("ratings", "expected", "disputes"),
    [
        ("🎯🧩🧩", {DOG: ("true", "ratings")}, 0),
        ("👎👎👎", {DOG: ("false", "ratings")}, 0),
        ("🧩🧩🧩", {}, 1),
        ("🎯🎯👎", {}, 1),
        ("🎯🎯", {}, 0),
    ],
)
async def test_three_ratings_decide_or_make_a_pair(briefs, database, ratings, expected, disputes):
    async with briefs(DOG) as play:
        await write(play)
        await rate(play, ratings)
    assert await search_task(database) == expected
    assert len(pairs(database)) == disputes


async def test_a_dispute_is_settled_in_the_ordinary_game_but_not_by_its_writers(briefs, database):
    async with briefs(DOG, PARCEL, switch="on") as play:
        await write(play)
        await rate(play, "🎯👎🧩")
        for name in ("ada", "ben"):
            assert PARAPHRASE not in await play(name, "/briefs", "/old", "/stop")
        assert PARAPHRASE in await play("filip", "/old", "✅", "/stop")
        assert await search_task(database) == {}
        await play("gita", "/old", "✅", "/stop")
    assert await search_task(database) == {DOG: ("true", "votes"), PARCEL: ("false", "other-topic")}


@pytest.mark.parametrize(
    ("sentence", "reason"),
    [
        ("dog", "too short"),
        ("The dog barks. " * 30, "at most 300"),
        ("IT BARKS all night long!", "own w"),
        ("I get up at half four for the bakery and I am at the end of my tether.", "own w"),
        ("The dog barks, call 777 123 456 now.", "contact details"),
        ("asdf qwer zxcv jkl", "cannot make"),
    ],
)
async def test_a_bad_summary_is_sent_back(briefs, database, sentence, reason):
    async with briefs(DOG) as play:
        await play("ada", "/briefs")
        assert reason in await play("ada", sentence)
        assert value(database, "SELECT count(*) FROM judgments") == 0
        await play("ada", SUMMARY)
    assert count(database, "brief-paraphrase") == 1


async def test_a_paraphrase_is_neither_the_summary_nor_anothers_sentence(briefs, database):
    async with briefs(DOG, DRUMS) as play:
        await play("ada", "/briefs", SUMMARY, "A neighbour's drumming wakes a whole family.")
        await play("ben", "/briefs", PARAPHRASE, "/stop")
        await play("cyril", "/briefs", "🎯")
        assert "own w" in await play("cyril", "In short, a neighbour's drumming wakes a whole family up")
        assert "already" in await play("cyril", PARAPHRASE.upper())
    assert count(database, "brief-rating") == 1


async def test_the_paraphraser_is_never_shown_the_text(briefs):
    async with briefs(DOG) as play:
        await play("cyril", "/briefs", "/skip")
        await play("ada", "/briefs", SUMMARY)
        assert SUMMARY not in await play("cyril", "/briefs")
        shown = await play("ben", "/briefs", "/report", "Cancel", "/start", "x", PARAPHRASE, "/why", "/undo")
    assert SUMMARY in shown and "bakery" not in shown


async def test_undo_withdraws_what_followed_until_someone_has_seen_it(briefs, database):
    async with briefs(DOG) as play:
        await play("ada", "/briefs", "A dog is a nuisance to the whole street.", "/undo")
        assert count(database, "brief-paraphrase") == 0
        await play("ada", SUMMARY)
        await play("ben", "/briefs", PARAPHRASE)
        await play("ada", "/undo")
        assert count(database, "brief-paraphrase") == 1
        await rate(play, "🎯👎")
        await play("emil", "/briefs", "🧩")
        assert len(pairs(database)) == 1
        await play("emil", "/undo")
        assert pairs(database) == []


async def test_a_ban_hides_a_paraphrase_and_reopens_its_summary(briefs, database):
    async with briefs(DOG) as play:
        await write(play)
        await rate(play, "🎯🎯🎯")
        await set_banned(play, "ben", True)
        assert await search_task(database) == {}
        assert SUMMARY in await play("filip", "/briefs")
        await set_banned(play, "ben", False)
        await set_banned(play, "dana", True)
        assert await search_task(database) == {}
        await play("gita", "/briefs", "🧩")
    assert await search_task(database) == {DOG: ("true", "ratings")}


@pytest.mark.parametrize(("name", "sentence", "left"), [("ada", SUMMARY, 1), ("ben", PARAPHRASE, 0)])
async def test_forgetting_erases_a_players_sentence(briefs, database, name, sentence, left):
    async with briefs(DOG) as play:
        await write(play)
        await rate(play, "🎯🧩👎")
        await play(name, "/forget", "Yes, erase everything")
    stored = query(database, "SELECT payload FROM items UNION ALL SELECT answer FROM judgments")
    assert not any(sentence in content for (content,) in stored)
    assert len(pairs(database)) == left


async def test_a_dispute_that_only_a_merge_completes_reaches_players(briefs, database):
    laptop = database.with_name("laptop.db")
    async with briefs(DOG) as play:
        await write(play)
        await rate(play, "🎯🎯")
    query(database, "VACUUM INTO ?", str(laptop))
    query(laptop, "DELETE FROM judgments WHERE answer = 'perfect'")
    query(database, "VACUUM INTO ?", str(server := database.with_name("server.db")))
    laptop.replace(database)
    async with briefs() as play:
        await play("emil", "/briefs", "👎", "/stop")
    await merging.merge(database, server)
    assert pairs(database) == []
    async with briefs() as play:
        for name in ("filip", "gita"):
            await play(name, "/briefs", "✅", "/stop")
    await merging.merge(fresh := database.with_name("fresh.db"), database)
    assert await search_task(database) == await search_task(fresh) == {DOG: ("true", "votes")}


async def test_a_similar_crossing_is_no_negative_until_players_say_so(briefs, database):
    async with briefs(DOG, DRUMS, PARCEL, WASHER) as play:
        await write(play)
        await rate(play, "🎯🎯🎯")
        known = {DOG: ("true", "ratings")} | dict.fromkeys((PARCEL, WASHER), ("false", "other-topic"))
        assert await search_task(database) == known
        assert PARAPHRASE not in await play("filip", "/briefs", "/stop")  # the text has yet to be reworded
        await play("hugo", "/briefs", "A neighbour's drumming wakes a whole family.", "/stop")
        await play("ivo", "/briefs", "A family suffers from a drummer.", "/stop")
        for name in ("cyril", "dana"):
            assert PARAPHRASE in await play(name, "/briefs", "🎯", "✅", "/stop")
    assert await search_task(database) == known | {DRUMS: ("true", "votes")}


async def test_a_foreign_text_is_played_in_briefs_alone(briefs, database):
    async with briefs(GERMAN, of="de", switch="on") as play:
        assert "is in German" in await play("ada", "/briefs")
        await write(play, "Defragmentieren lässt den PC abstürzen.", "Der Computer hat ein Problem.")
        await rate(play, "🧩🧩🧩")
        for language in ("en", "cs"):
            assert GERMAN not in await play("filip", f"/language {language}", "/old", "/daily", "/stop")
        for name in ("filip", "gita"):
            await play(name, "/briefs", "✅")
    assert await search_task(database) == {GERMAN: ("true", "votes")}


async def test_three_skips_decline_a_foreign_language(briefs):
    async with briefs(*(f"{GERMAN} Nummer {number}" for number in range(5)), of="de") as play:
        await play("ada", "/briefs", "/skip", "/skip", "/skip")
        assert WASHER in await play("ada", "/briefs")
        assert GERMAN in await play("ben", "/briefs")


@pytest.mark.parametrize(("for_good", "for_bad", "doubted"), [("👎", "🎯", True), ("🧩", "👎", False)])
async def test_gold_ratings_tell_a_guesser_from_a_strict_rater(briefs, database, for_good, for_bad, doubted):
    answers = {
        one.sentence: for_bad if one.rating == "no-good" else for_good for one in shipped_briefs("en").gold
    }
    async with briefs(gold=True) as play:
        for _ in range(3):
            await play("ada", "/briefs")
            while play.seats["ada"].button(">"):
                await play("ada", answers.get(part(play.seats["ada"].card, Style.CLAIM), ">"))
        async with play.game.store.snapshot() as db:
            ada = value(database, "SELECT id FROM players")
            assert labelling.is_doubted(await labelling.model_for(db, RatingKind(), [ada]), ada) == doubted
    assert value(database, "SELECT count(*) FROM judgments") == 3
    assert await search_task(database) == {}


async def test_briefs_unlock_at_the_second_rank(briefs, database):
    async with briefs(switch="rank") as play:
        assert "Sergeant" in await play("ada", "/briefs")
        query(database, "UPDATE players SET points = 400")
        assert WASHER in await play("ada", "/briefs")


async def test_random_play_never_shows_anyone_their_own_work_or_a_text_too_soon(
    briefs, database, monkeypatch
):
    monkeypatch.setattr(payloads, "BUNDLE", 4)
    monkeypatch.setattr(dealing, "PAIRS_AT_ONCE", 3)
    rng, names = random.Random(1), ["ada", "ben", "cyril", "dana", "emil", "filip", "gita", "hugo"]
    things = ["washing machine", "neighbours", "parcel", "courier", "garden", "night", "birthday", "noise"]
    seen = {name: set() for name in names}
    written, origins = {name: set() for name in names}, {}  # each sentence with those that came of it
    async with briefs() as play:
        for _ in range(450):
            name = rng.choice(names)
            card = play.seats[name].card if name in play.seats else None
            if not (card and play.seats[name].button(">")):
                await play(name, "/briefs")
                continue
            text, claim = part(card, Style.STORY), part(card, Style.CLAIM)
            assert claim not in written[name]
            assert text or origins[claim][0] not in seen[name]
            seen[name].add(text)
            if rng.random() < 0.1:
                await play(name, rng.choice(["/undo", "/skip", "/stop"]))
            elif card.expects_text:
                sentence = "The {} upsets the {} near the {} and the {}.".format(*rng.sample(things, 4))
                if not text:
                    sentence = "Some {} was bothered by a {}, a {} or a {}.".format(*rng.sample(things, 4))
                if sentence not in origins:
                    source, authors = (text, []) if text else origins[claim]
                    origins[sentence] = source, [*authors, name]
                    for author in origins[sentence][1]:
                        written[author].add(sentence)
                    await play(name, sentence)
            else:
                await play(name, rng.choice("1111112") if play.seats[name].button("🎯") else "1")
    assert len(pairs(database)) > 5
    assert query(database, "SELECT * FROM inbox WHERE status = 'failed'") == []
    crossed = """SELECT count(DISTINCT place.payload) FROM items AS pair
        JOIN items AS step ON step.id = pair.parent
        JOIN items AS place ON place.kind = 'brief-summary' AND place.text IN (pair.text, step.text)
        WHERE pair.kind = 'pair' GROUP BY pair.id"""
    assert set(query(database, crossed)) == {(1,)}


async def test_the_longest_text_is_summed_up_on_telegram(briefs, database, fake):  # noqa: F811
    text = ("<b>help</b> & @mods " + DOG * 12)[: payloads.LONGEST_TEXT]
    irena = Person(fake, 101, language="en")

    def button(label):
        return next(((one, own) for one in irena.sees for own in one.buttons if label in own["text"]), None)

    async with briefs(text) as play:
        bot = Service(play.game, TelegramSettings(api_url=fake.url), TOKEN, HurriedClock(fake.clock))
        task = asyncio.create_task(bot.run())
        try:
            irena.say("/language en")
            card, agree = await until(lambda: button("agree"))
            irena.press(card, agree["callback_data"])
            irena.say("/briefs")
            await until(lambda: button("Close the case"))
            irena.say(SUMMARY)
            await until(lambda: any(f"✍️ {SUMMARY}" in one.text for one in irena.sees))
        finally:
            bot.stop()
            await task
    assert text in " ".join(" ".join(one.text for one in irena.sees).split())
    assert count(database, "brief-paraphrase") == 1


def test_a_fresh_install_plays_czech_briefs_in_the_terminal(database, tmp_path):
    config = tmp_path / "config.toml"
    config.write_text('[game]\ngold = false\n[game.kinds]\nbriefs = "only"\n')
    moves = "Souhlasím\nShrnutí\nStará pračka nevypouští vodu a nejde otevřít.\n>\n*\n"
    arguments = command(database, "--config", config, "play", "--lang", "cs")
    played = subprocess.run(arguments, input=moves, capture_output=True, encoding="utf-8", check=True)
    assert "✍️ Stará pračka nevypouští vodu a nejde otevřít." in played.stdout


async def test_a_summary_with_nothing_of_its_text_is_sent_back(briefs):
    async with briefs(WASHER) as play:
        assert "nothing of the text" in await play("ada", "/briefs", "Bananas are yellow and sweet.")
