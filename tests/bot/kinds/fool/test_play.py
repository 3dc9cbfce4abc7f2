import json
import re

import pytest

from bot.game import Style
from bot.kinds.fool import tricks
from bot.players import points
from engine import Label
from engine.recognition import Example, Reader, Recogniser, tune
from tests.support.playing import part, query, seat, value, words

MARKS = {"entailment": "✅", "contradiction": "❌", "neutral": "🤷"}
ATTEMPTS = "SELECT payload FROM items WHERE origin = 'fool' AND kind = 'pair' ORDER BY id"
ENDINGS = ("and nobody was sad", "on a cold Tuesday", "with a green spoon", "or so they say", "in Peru")


async def fooling(game, database):
    """Plays until he is wrong, which the real recogniser soon is. Returns the player and that attempt."""
    ada = seat(game, language="en")
    for number in range(20):
        await ada.write("/fool")
        first = part(ada.card, Style.STORY).rpartition(". ")[0] or part(ada.card, Style.STORY)
        await ada.write(f"{first.rstrip('.')} {ENDINGS[number % len(ENDINGS)]}.")
        attempt = json.loads(query(database, ATTEMPTS)[-1][0])
        if attempt["judged"] != attempt["intended"]:
            return ada, attempt
        await ada.write("/stop")
    raise AssertionError("he was never wrong")


@pytest.mark.parametrize("sides_with_her", [True, False])
async def test_a_win_is_paid_once_and_only_when_blind_players_confirm_it(open_game, database, sides_with_her):
    async with open_game(fixed_share=0) as game:
        ada, attempt = await fooling(game, database)
        assert re.fullmatch(r"recogniser@\w+ round 1", attempt["judge"])
        assert not query(database, "SELECT * FROM ledger WHERE points > 0")
        answer = MARKS[attempt["intended"] if sides_with_her else attempt["judged"]]
        for number in range(6):
            if value(database, "SELECT count(settled) FROM labels"):
                break
            other = seat(game, f"judge{number}", "en")
            await other.write("/consult")
            assert part(other.card, Style.CLAIM) == attempt["hypothesis"]
            assert "🎭" not in words(other.card)
            await other.enter(answer)
        news = words(*await ada.write("/start"))
        assert attempt["hypothesis"] in news and ("sided with you" in news) == sides_with_her
        assert attempt["hypothesis"] not in words(*await ada.write("/start"))
    paid = "SELECT total(points) FROM ledger WHERE item IS NOT NULL"
    assert value(database, paid) == points.FOOLED * sides_with_her


@pytest.fixture
async def attempt(open_game, database):
    async with open_game() as game:
        _, attempt = await fooling(game, database)
        await (other := seat(game, "ben", "en")).write("/consult")
        await other.enter("✅")
    return attempt


@pytest.mark.parametrize("form", ["jsonl", "csv"])
def test_an_attempt_keeps_its_judge_through_export_and_import(attempt, run, exported, tmp_path, form):
    file, copy = tmp_path / f"out.{form}", tmp_path / "copy.db"
    file.write_text(run("export", "--format", form), "utf-8")
    run("import", file, db=copy)
    found = exported(db=copy)
    (pair,) = (one for one in found if one["hypothesis"] == attempt["hypothesis"])
    assert (pair["origin"], pair["judged_by"], pair["judged"]) == (
        "fool",
        attempt["judge"],
        attempt["judged"],
    )


async def test_copies_and_gibberish_are_no_attempts(real_game, database):
    ada = seat(real_game, language="en")
    await ada.write("/fool")
    story = part(ada.card, Style.STORY)
    for sentence in (story, story.upper(), "xqzt vbnm kkjj", "Write to me at a@example.org now.", "a " * 200):
        await ada.write(sentence)
        assert part(ada.card, Style.STORY) == story
    assert query(database, ATTEMPTS) == []


def test_the_same_added_words_are_one_trick_on_any_story():
    old = [tricks.trick("Ann baked a cake on Tuesday.", "Ann baked a cake.")]
    assert tricks.is_repeated(tricks.trick("Bob sold his car on Tuesday.", "Bob sold his car."), old)
    assert not tricks.is_repeated(tricks.trick("Bob walks to work now.", "Bob sold his car."), old)


def test_tuning_mends_a_kind_of_defeat_and_leaves_the_anchors(engine_of):
    recogniser = Recogniser(Reader(engine_of("en")))
    things = ("cake", "car", "book", "dog", "house", "ticket", "horse", "bed", "coat", "lamp", "boat", "hat")
    pairs = [(f"Ann nearly bought a {thing}.", f"Ann bought a {thing}.") for thing in things]
    anchors = [(f"Bob sold a {thing}.", f"Bob sold a {thing} to Jim on Friday.") for thing in things]

    def answers(judge, some):
        return [judge.recognise(*pair).label for pair in some]

    meant = Label.NEUTRAL if Label.NEUTRAL not in answers(recogniser, pairs) else Label.CONTRADICTION
    tuning = tune(recogniser, [Example(*pair, meant) for pair in pairs[:9]], anchors)
    tuned = Recogniser(recogniser.reader, tuning.applied(recogniser.model))
    assert meant not in answers(recogniser, pairs[9:]) and answers(tuned, pairs[9:]) == [meant] * 3
    assert answers(tuned, anchors) == answers(recogniser, anchors)
    assert "nearly" not in tuning.model_dump_json()


def test_a_new_round_needs_new_confirmed_defeats(watsonson, run, written, database):
    things = ("cake", "car", "book", "dog", "house", "ticket")
    rows = [
        f"Ann nearly bought a {thing}.,Ann bought a {thing}.,rater{rater},contradiction"
        for thing in things
        for rater in range(5)
    ]
    run("import", written("\n".join(["premise,hypothesis,worker,label", *rows]), "votes.csv"), "--lang", "en")
    assert "has 0" in watsonson("retrain", "--lang", "en").error
    query(
        database,
        """UPDATE items SET origin = 'fool', payload = json_set(payload, '$.intended', 'contradiction',
        '$.judge', 'recogniser', '$.judged', 'entailment') WHERE origin = 'import'""",
    )
    assert "Round 2 has begun" in watsonson("retrain", "--lang", "en").out
    assert "nothing new" in watsonson("retrain", "--lang", "en").error
    assert query(database, "SELECT number, defeats FROM fool_rounds") == [(2, 6)]


async def test_a_duel_goes_to_two_points_and_he_shows_his_odds(real_game, database):
    ada = seat(real_game, language="en")
    await ada.write("/fool")
    word = max(part(ada.card, Style.STORY).split(), key=len).strip(".,")
    assert re.search("long way round|in other words", words(*await ada.write("I don't know what to write")))
    await ada.write("Colourless green ideas sleep furiously.")
    for ending in ("was in Peru", "never had a spoon", "is quite old"):
        if not ada.button("▶️"):
            said = words(*await ada.write(f"The {word} {ending}."))
            assert abs(sum(map(int, re.findall(r"(\d+) %", said))) - 100) <= 1
    attempts = [json.loads(payload) for (payload,) in query(database, ATTEMPTS)]
    caught = sum(one["judged"] == one["intended"] for one in attempts)
    assert max(caught, len(attempts) - caught) == 2 and ("🏆" in said) == (caught < 2) and ada.button("▶️")
