import asyncio
import json
import random
from hashlib import sha256

import pytest

from bot.corpus.intake.merging import merge
from bot.frontends.seat import buttons
from bot.game import Attachment, EventKind, Style
from bot.kinds.lesson import jobs, material, predicate_trials
from bot.kinds.lesson.recognition import _CLUES
from engine.recognition import Example
from engine.recognition.teaching import Assessment, Fault, parse
from engine.recognition.teaching.compared import LINKS
from engine.recognition.teaching.lesson import story_of
from engine.teaching import Refusal
from personas import Persona, known_questions
from personas.questions import textbook
from tests.bot.kinds.lesson.helpers import ON, PLANTED, RULE, ban, earned, enter, id_of, plant
from tests.support.playing import finish, in_case, part, query, question, seat, value, words


@pytest.fixture(autouse=True)
def no_textbook(monkeypatch):
    monkeypatch.setattr(material, "textbook", lambda language: [])


@pytest.fixture
async def game(database, open_game):
    await plant(database)
    async with open_game(**ON) as game:
        yield game


async def pupil(game, name="ada"):
    player = seat(game, name)
    await player.write("/lesson")
    return player


async def live(game):
    async with game.store.snapshot() as db:
        return [rule.text for rule in await material.in_force(db, "en")]


async def test_three_taps_mend_a_wrong_answer_and_pay_once(game, database):
    ada = await pupil(game)
    assert "Only in the story: yesterday" in words(ada.card)
    assert "I used to say ✅ True. With the new rule I say ❌ False" in words(
        *await enter(ada, "“yesterday” is left out", "❌", "🎓")
    )
    assert earned(database, "ada", "lesson") == 60 and await live(game) == ['dropped("yesterday") > 0']
    await ada.write("/undo")
    assert not ada.button("🧩") and value(database, "SELECT points FROM players") == 60


async def test_every_path_through_the_buttons_gives_a_rule(game):
    ada, rng = await pupil(game), random.Random(0)
    for _ in range(6):
        await ada.enter("🧩")
        while not ada.button("🚫"):
            offered = buttons(ada.card)
            assert (
                len({one.key for one in offered}) == len(offered)
                and max(len(one.data) for one in offered) < 64
            )
            await ada.press(rng.choice([one for one in offered if one.data.rpartition(".b")[2].isdigit()]))
        assert parse(part(ada.card, Style.RECORD).removeprefix("✏️ "))
        await ada.enter("◀️")


async def test_two_players_with_one_rule_are_paid_once(game, database):
    both = [await pupil(game, name) for name in ("ada", "ben")]
    for player, wording in zip(both, (RULE, "missing('Yesterday') >= 1"), strict=True):
        await enter(player, wording, "❌")
    await asyncio.gather(*(player.enter("🎓") for player in both))
    assert sorted(earned(database, name, "lesson") for name in ("ada", "ben")) == [0, 60]


async def test_exams_are_limited_and_a_repeat_tells_nothing_new(game, database, game_clock):
    ada = await pupil(game)
    poor = [f'shared("{who}")' for who in ("cook", "doctor", "farmer", "sailor", "teacher")]
    for rule in (poor[0], *poor):
        await enter(ada, rule, "❌", "🎓")
    assert value(database, "SELECT count(*) FROM rules") == predicate_trials.EXAMS_A_DAY
    assert "used up" in words(*await enter(ada, RULE, "❌", "🎓")) and not await live(game)
    game_clock.now += 86_400
    await enter(ada, RULE, "❌", "🎓")
    assert len(await live(game)) == 1


async def test_a_double_tap_is_one_press(game):
    ada = await pupil(game)
    await ada.enter("🧩")
    button = ada.button("What is new")
    await ada.press(button)
    card = ada.card
    assert (await ada.press(button))[0].toast and ada.card == card


async def test_bad_input_is_explained_and_nothing_is_kept(database, open_game):
    faults = [
        ("__import__('os').system('true')", "do not know the word"),
        ("shraed(verbs) > 1", "shared"),
        ("added(nobody)", 'in quotes: "nobody"'),
        ("added(names) >= 0", "the same for every pair"),
        ("x" * 301, "300 characters"),
        ('added("frobnicate")', "unsuitable"),
        ("write to me at ada@example.org", "unsuitable"),
    ]
    await plant(database)
    async with open_game(**ON, held_words=["frob*"]) as game:
        ada = await pupil(game)
        for typed, said in faults:
            assert said in words(*await ada.write(typed)) and ada.button("🧩")
    assert not query(database, "SELECT * FROM rules")


async def test_plain_words_are_kept_up_to_a_limit(game, database):
    ada = await pupil(game)
    for number in (0, *range(predicate_trials.MOST_WAITING + 1)):
        await enter(ada, "/lesson", f"a past day spoils it, take {number}", "❌")
    assert value(database, "SELECT count(*) FROM rules WHERE kind = 'words'") == predicate_trials.MOST_WAITING
    assert value(database, "SELECT points FROM players") == 0


async def test_the_refinement_round_shows_a_rule_with_its_remaining_error(database, open_game):
    exceptions = [
        (f"The {who} sang yesterday.", f"The {who} sang.", "true") for who in ["maid", "boy", "girl", "man"]
    ]
    await plant(database, PLANTED + exceptions)
    async with open_game(**ON) as game:
        await enter(await pupil(game), RULE, "❌", "🎓")
        ben = await pupil(game, "ben")
        assert "sang" in question(ben.card)[0] and '📌 dropped("yesterday") > 0 → ❌' in words(ben.card)
        assert "sang yesterday. ▸" in words((await ben.enter("📒"))[0])


async def test_lessons_show_only_public_teaching_pairs_and_end_the_vote_on_them(database, open_game):
    await plant(database)
    await plant(
        database, [(f"The spy {n} left yesterday.", "The spy left.", "false") for n in range(9)], gold="false"
    )
    query(database, "UPDATE texts SET visibility = 'private' WHERE premise LIKE '%cook%'")
    async with open_game(**ON) as game:
        ada, shown = await pupil(game), []
        while ada.button("🧩"):
            shown.append(question(ada.card))
            await ada.enter(">")
            if not ada.button("🧩"):
                await ada.write("/lesson")
    held_out = [sha256(story_of(Example(*pair, "no")).encode()).digest()[0] % 2 for pair in shown]
    assert len(set(shown)) == len(shown) > 5 and not any(held_out)
    assert not [story for story, _ in shown if "spy" in story or "cook" in story]
    assert value(database, "SELECT count(*) FROM questions WHERE spoilt") == len(shown)


async def test_a_pair_joins_the_lessons_once_votes_have_settled_it(open_game):
    async def labels():
        async with game.store.snapshot() as db:
            return {one.hypothesis: one.label for one in await material.exercises(db, "cs")}

    async with open_game(fixed_share=0, questions=3) as game:
        claims = await finish(await in_case(game), "❌")
        assert await labels() == {}
        await finish(await in_case(game, "ben"), "❌")
        assert await labels() == dict.fromkeys(claims, "contradiction")


async def test_a_slow_worker_compares_in_slices_while_others_vote(game, database, monkeypatch):
    asked, run = [], game._workers.run

    async def slow(job):
        asked.append(job)
        await plant(database, [(f"Story {len(asked)} ended.", "It ended.", "true")])
        return await run(job) if job.slice == 2 else None

    monkeypatch.setattr(game._workers, "run", slow)
    assert (await pupil(game)).button("🧩")
    assert [job.slice for job in asked] == [0, 1, 2]
    assert isinstance(asked[0], jobs.LessonJob)


async def test_a_ban_a_merge_and_an_erasure_reach_the_rules(game, database, tmp_path, open_game):
    ada = await pupil(game)
    await enter(ada, RULE, "❌", "🎓")
    data = json.loads(await game.contents(Attachment("x", id_of(database, "ada")), 10**6))
    assert [rule["text"] for rule in data["rules"]] == await live(game)
    await ban(game, "ada")
    assert not await live(game)
    await ban(game, "ada", False)

    other = tmp_path / "other.db"
    await plant(other, [])
    for _ in range(2):
        await merge(other, database)
    assert query(other, "SELECT * FROM rules") == query(database, "SELECT * FROM rules") != []
    await ada.write("/forget")
    await ada.move(EventKind.BUTTON, "erase")
    await merge(other, database)
    assert query(other, "SELECT * FROM rules") == query(database, "SELECT * FROM rules") == []


async def test_teaching_opens_at_the_first_rank_and_the_lesson_at_the_third(database, open_game):
    await plant(database)
    async with open_game(language="en") as game:
        ada = seat(game)
        for command, rank in (("/lesson", "Inspector"), ("/teach", "Constable")):
            assert rank in words(*await ada.write(command))
        query(database, "UPDATE players SET points = 1200")
        await ada.write("/more")
        assert ada.button("📚") and "yesterday" in words(*await ada.enter("🎓"))


@pytest.mark.parametrize("language", ["cs", "en"])
async def test_the_textbook_teaches_no_perverse_rule(language, workers, migrated):
    book = tuple(material.Exercise(*row) for row in textbook(language))
    perverse = {"added(words) = 0": "no", "dropped(words) = 0": "no", "shared(people) > 0": "no"}
    perverse |= {
        "added(main-verbs) > 0": "yes",
        "added(negations) > 0": "yes",
        "shared(opposites) > 0": "yes",
    }
    for rule in perverse.items():
        task, exam = jobs.Examine(material.Predicate(*rule), ()), None
        job = jobs.LessonJob(language, migrated, book, (), task)
        while exam is None:
            exam = await workers.run(job)
        assert exam.verdict != "accepted", rule


@pytest.mark.parametrize("language", ["cs", "en"])
def test_every_outcome_has_its_line_and_the_textbook_has_no_gold(language):
    keys = [f"lesson-fault-{one}" for one in Fault] + [f"teach-{one}" for one in Refusal]
    keys += [f"lesson-verdict-{one}" for one in Assessment if one is not Assessment.ACCEPTED]
    keys += [f"clue-{one}" for one in (*_CLUES, *LINKS)] + [f"lesson-link-{one}" for one in LINKS]
    assert [key for key in keys if not Persona("plain").knows(language, key)] == []
    stories = {story for story, *_ in textbook(language)}
    assert stories and stories.isdisjoint(one.story for one in known_questions(language))
