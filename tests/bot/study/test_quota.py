import random

import pytest

from bot.frontends.replay import Clock
from bot.frontends.seat import buttons
from bot.game import Style
from tests.support.playing import OTHER_STORY, STORY, part, query, value, words
from tests.support.study import DAY, forget, in_days, my_data, offers, visitor, vote


async def test_the_quota_ends_the_questions_and_gives_a_code(study):
    async with study.open() as game:
        ada = await study.participant(game, "ada")
        await vote(ada, 2)
        assert ada.card.status.endswith("studie 2/3")
        assert (await study.sheet(ada.code))["completion_code"] == ""
        assert (await my_data(game, ada))["studies"][0]["completion_code"] is None
        skipped = ada.button("✅")
        await ada.enter("4")
        await vote(ada)
        completion = part(ada.card, Style.CLAIM)

        for move in (ada.write("/old"), ada.write(OTHER_STORY), ada.write("/undo"), ada.press(skipped)):
            assert completion in words(*await move)
        sheet = await study.sheet(ada.code)
        assert (sheet["status"], sheet["votes"], sheet["completion_code"]) == ("completed", "3", completion)
        assert value(study.database, "SELECT count(*) FROM counted_judgments") == 3

    study.set(consent_version="2")
    async with study.open() as game:
        ada.game = game
        assert words(*await ada.write("/progress")).count(completion) == 1


async def test_practice_undone_and_hasty_votes_do_not_count(study):
    clock = study.clock = Clock(study.clock.now)
    async with study.open() as game:
        code, ada = await study.code("--quota", 50), visitor(game, "ada")
        for move in (code, "Čeština", "Souhlasím", "✅", "❌", "🤷", "🤪", STORY, "✅", "↩️", "✅"):
            clock.now += 30
            await ada.enter(move)
        await vote(ada, 4)  # at once: the third and the fourth are a run
        clock.now += 3600
        await vote(ada, story=OTHER_STORY)
    sheet = await study.sheet(code)
    figures = [sheet[name] for name in ("votes", "uncounted_votes", "gold_asked", "active_minutes")]
    assert figures == ["4", "7", "0", "6"]


async def test_gold_accuracy_and_a_ban_go_by_code(study):
    study.set(game={"gold": True}, quota=500)
    async with study.open() as game:
        ada = await study.participant(game, "ada")
        for story in (STORY, OTHER_STORY, "Sestra otevřela okno a zalila květiny."):
            await ada.write(story)
            while ada.button("✅"):
                await ada.enter("✅")
    gold = [
        one for (one,) in query(study.database, "SELECT gold FROM items JOIN judgments ON item = items.id")
    ]
    asked = len(gold) - gold.count(None)
    sheet = await study.sheet(ada.code)
    assert int(sheet["gold_asked"]) == asked > 0
    assert float(sheet["gold_accuracy"]) == round(gold.count("true") / asked, 2)
    assert ada.code in await study.run("players", "ban", ada.code.lower())
    assert (await study.sheet(ada.code))["status"] == "banned"


async def test_a_deadline_stops_votes_until_it_is_extended(study):
    study.set(deadline=in_days(1))
    async with study.open() as game:
        ada, ben = await study.participant(game, "ada"), await study.participant(game, "ben", "--cohort", "b")
        unused = await study.code()
        await vote(ada)
        study.clock.now += 2 * DAY
        assert "termín uplynul" in words(*await ada.enter("✅"))
        assert "už uplynul" in words(*await visitor(game, "cyril").write(unused))
        assert len(study.rows("judgments")) == 1

        for wrong in (
            ("--quota", 5),
            ("--all",),
            ("BBBB-BBBB-BBBB", "--quota", 5),
            ("--cohort", "x", "--quota", 5),
        ):
            assert (await study.attempt("players", "extend", *wrong)).failed
        await study.run("players", "extend", "--cohort", "main", "--deadline", in_days(9))
        assert "kód dokončení" in words(*await vote(ada, 2))
        assert "termín uplynul" in words(*await ben.write(STORY))
        for changed in (1, 0):
            assert f"changed: {changed}." in await study.run("players", "extend", ada.code, "--quota", 5)
        await vote(ada)
        assert ada.card.status.endswith("studie 4/5")


async def test_an_expert_is_stopped_by_neither_limit(study):
    study.set(deadline=in_days(1), quota=1)
    async with study.open() as game:
        ada = await study.participant(game, "ada")
    study.set(game={"experts": [value(study.database, "SELECT id FROM players")[:8]]})
    async with study.open() as game:
        ada.game = game
        assert "kód dokončení" in words(*await vote(ada))
        study.clock.now += 2 * DAY
        assert "kód dokončení" not in words(*await vote(ada))
        assert len(study.rows("judgments")) == 2


async def test_forgetting_leaves_a_receipt_and_takes_nobody_elses_work(study):
    study.set(ask_native_language=True, minimum_age=18)
    async with study.open() as game:
        ada, ben = await study.participant(game, "ada-7071"), await study.participant(game, "ben")
        await vote(ada, 3)
        await vote(ben, 2)  # on Ada's story
        completion = part(ada.card, Style.CLAIM)
        assert ada.code in words(*await forget(ada))
        assert study.rows("judgments") == [] and not study.files_hold("ada-7071")
        assert "už byl použit" in words(*await ada.write(ada.code))
    kept = {name: cell for name, cell in (await study.sheet(ada.code, "--answers")).items() if cell}
    receipt = {"status": "withdrawn", "completion_code": completion, "votes": "3"}
    assert kept == {"code": ada.code, "cohort": "main", "quota": "3"} | receipt
    assert (await study.sheet(ben.code))["votes"] == "2"
    assert len(study.rows("consents")) == 1 and len(study.rows("work")) == 2


async def test_reminders_come_only_when_asked_for_and_wanted(study):
    async def next_day(frontend="test"):
        study.clock.now += DAY
        due = await game.tick(frontend)
        assert await game.outbox(frontend) == due and await game.tick(frontend) == []
        for reply in due:
            await game.mark_sent(reply)
        return {reply.chat: reply for reply in due}

    async with study.open() as game:
        people = {name: await study.participant(game, name) for name in ("silent", "stops", "works", "never")}
        people["late"] = await study.participant(game, "late", "--deadline", in_days(0))
        assert await next_day() == {}
        study.clock.now -= DAY
        for name in ("silent", "stops", "works", "late"):
            await people[name].enter("🔔")
        assert await game.tick("test") == [] and await next_day("another") == {}

        due = await next_day()
        assert due.keys() == {"silent", "stops", "works"}
        await people["stops"].press(buttons(due["stops"])[1])
        await vote(people["works"])
        assert (await next_day()).keys() == {"silent", "works"}
        await vote(people["works"])
        due = await next_day()
        assert "naposledy" in words(due["silent"]) and "naposledy" not in words(due["works"])
        await vote(people["works"])
        assert await next_day() == {}


@pytest.mark.parametrize("seed", range(3))
async def test_no_run_of_moves_gets_past_the_terms_or_the_quota(study, seed):
    rng, seen = random.Random(seed), []
    study.set(minimum_age=18, ask_native_language=True, quota=6)
    code = await study.code()
    typed = [
        code,
        STORY,
        OTHER_STORY,
        "/undo",
        "/old",
        "/skip",
        "/stop",
        "/start",
        "/me",
        "/remind",
        "/language",
    ]
    ada = visitor(None, "ada")
    for version in "123":
        study.set(minimum_age=18, ask_native_language=True, consent_version=version)
        async with study.open() as ada.game:
            for _ in range(70):
                seen += buttons(ada.card)
                if (luck := rng.random()) < 0.3 or not seen:
                    await ada.write(rng.choice(typed if seen else [code]))
                elif luck < 0.8:
                    await ada.press(buttons(ada.card)[0] if luck < 0.65 else rng.choice(buttons(ada.card)))
                else:
                    await ada.press(rng.choice(seen))
                if offers(ada, "start") and not study.rows("consents"):
                    await ada.write(code)
    assert value(study.database, "SELECT count(*) FROM inbox WHERE status != 'done'") == 0
    counted = (
        "SELECT count(*) FROM counted_judgments JOIN items ON items.id = item WHERE origin != 'practice'"
    )
    assert 0 < value(study.database, counted) == value(study.database, "SELECT votes FROM places") <= 6
    unconsented = """SELECT count(*) FROM judgments WHERE NOT EXISTS (SELECT 1 FROM consents
        WHERE accepted_at < answered_at AND instr(stamp, 'consent=' || version))"""
    assert value(study.database, unconsented) == 0
