import json

import pytest

from bot.corpus import pairs
from bot.corpus.records import records
from bot.game import Attachment, Emotion, EventKind, Style
from bot.game.voting import moderation
from bot.labels import StoppingRule
from bot.players import accounts, points
from bot.store import recounting, tallies
from engine import old_cases, tally_keys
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


async def test_a_case_keeps_the_story_in_view_and_ends_with_a_summary(real_game, database):
    ada = await in_case(real_game)
    claims = []
    while ada.button("✅"):
        assert part(ada.card, Style.STORY) == STORY
        claims.append(part(ada.card, Style.CLAIM))
        reply, *_ = await ada.enter("✅")
        assert reply.replaces and reply.press
        assert value(database, "SELECT count(*) FROM judgments") == len(claims)

    assert 3 <= len(claims) == len(set(claims)) <= 8
    recap = [line.partition(" ←")[0] for line in part(reply, Style.RECORD).replace(" 🎣", "").splitlines()]
    assert recap == [f"✅ {claim}" for claim in claims]
    earned = dict(query(database, "SELECT reason, sum(points) FROM ledger GROUP BY reason"))
    assert earned.keys() == {"story", "answer", "streak"}
    assert earned["answer"] == points.ANSWER * len(claims)
    assert ada.card.status.startswith(f"{sum(earned.values())} bod")
    assert f"Celkem za případ: +{sum(earned.values())} bod" in words(reply)


async def test_a_richer_story_earns_more(real_game, database):
    await in_case(real_game, "ada", "Soused koupil kapra.")
    await in_case(real_game, "ben", STORY)
    (thin,), (rich,) = query(database, "SELECT points FROM ledger ORDER BY id")
    assert 0 < thin < rich


async def test_agreement_is_with_the_majority_of_earlier_votes(real_game, database):
    for name, button in [("first", "✅"), ("against", "❌"), ("on a tie", "✅"), ("with", "✅")]:
        judged = await finish(await in_case(real_game, name), button)
    paid = query(
        database,
        "SELECT account, sum(points) FROM ledger JOIN accounts USING (player) "
        "WHERE reason = 'agreement' GROUP BY account",
    )
    assert paid == [("with", points.AGREEMENT * len(judged))]


async def test_nothing_tells_of_earlier_votes_until_the_case_closes(real_game):
    await finish(await in_case(real_game, "ada"), "✅")
    agrees, differs = await in_case(real_game, "ben"), await in_case(real_game, "cyril")
    (one,), (other,) = await agrees.enter("✅"), await differs.enter("🤪")
    assert (one.status, one.toast) == (other.status, other.toast)
    await finish(await in_case(real_game, "dana"), "✅")
    assert "1/1, +3 body" in words(*await agrees.write("/stop"))
    assert "detektivy: 0/1" in words(*await differs.write("/stop"))


async def test_a_known_story_reopens_its_case_and_earns_nothing(real_game, database):
    first = await finish(await in_case(real_game, "ada"))
    ben = await in_case(real_game, "ben", f"  {STORY}\r\n")
    assert ben.card.status.startswith("0 bodů")
    assert await finish(ben) == first
    await ben.write(STORY)
    assert not ben.button("✅")
    assert value(database, "SELECT count(*) FROM texts WHERE origin = 'player'") == 1


async def test_an_old_case_is_first_one_that_waits_for_a_second_opinion(real_game):
    await finish(await in_case(real_game, "ada"))
    ben = seat(real_game, "ben")
    await ben.write("/old")
    assert part(ben.card, Style.STORY) == STORY


async def test_all_thirty_old_cases_play_once_each(real_game):
    ada, seen = seat(real_game), []
    while (await ada.write("/old"))[-1].emotion is not Emotion.SAD:
        seen.append(part(ada.card, Style.STORY))
    assert len(seen) == 30
    assert sorted(seen) == sorted(old_cases("cs"))


@pytest.mark.parametrize("hide", ["UPDATE texts SET visibility = 'held'", "UPDATE players SET banned_at = 1"])
async def test_a_hidden_story_reaches_neither_players_nor_the_export(real_game, database, hide):
    await finish(await in_case(real_game, "ada"))
    query(database, hide)
    ben = seat(real_game, "ben")
    await ben.write("/old")
    assert STORY not in words(ben.card)
    async with real_game.store.snapshot() as db:
        assert [record async for record in records(db)] == []


async def test_a_new_story_mid_case_closes_the_old_one_whose_button_still_answers(real_game, database):
    ada = await in_case(real_game)
    await ada.enter("✅")
    left_behind = ada.button("❌")
    summary, opening = await ada.write(OTHER_STORY)
    assert part(summary, Style.STORY) == STORY
    assert part(opening, Style.STORY) == OTHER_STORY

    await ada.press(left_behind)
    assert query(database, "SELECT answer FROM judgments ORDER BY rowid") == [("true",), ("false",)]
    assert question(ada.card) == question(opening)


async def test_a_skip_is_no_vote(real_game, database):
    ada = await in_case(real_game)
    skipped = await finish(ada, "Přeskočit")
    assert (
        len(skipped) == len(set(skipped)) == value(database, "SELECT count(*) FROM items WHERE gold IS NULL")
    )
    assert value(database, "SELECT count(*) FROM judgments") == 0


async def test_tallies_follow_the_votes_and_can_be_rebuilt(real_game, database):
    await finish(await in_case(real_game, "ada"), "✅")
    await finish(await in_case(real_game, "ben"), "🤪")
    expected = {}
    for (payload,) in query(database, "SELECT payload FROM items"):
        pair = pairs.Pair.model_validate_json(payload)
        for key in set(tally_keys(pair.signature)):
            counts = expected.setdefault(key, [0, 0, 0])
            counts[0 if pair.intended == "entailment" else 1] += 1
            counts[2] += 1

    def stored():
        return {key: counts for _, key, *counts in query(database, "SELECT * FROM tallies")}

    assert stored() == expected
    async with real_game.store.transaction() as db:
        await recounting.rebuild_tallies(db)
    assert stored() == expected


@pytest.mark.parametrize(
    ("buttons", "key", "stored"),
    [(4, "2", ("false", "impossible")), (4, "0", ("false", "unknown")), (3, "2", ("false", None))],
)
async def test_one_tap_stores_the_answer_and_its_detail(open_game, database, buttons, key, stored):
    async with open_game(buttons=buttons) as game:
        ada = await in_case(game)
        first = question(ada.card)
        await ada.enter(key)
        assert question(ada.card) != first
    assert query(database, "SELECT answer, detail FROM counted_judgments") == [stored]


async def test_all_nine_emotions_come_up(real_game):
    ada, felt = seat(real_game), set()
    stories = [
        f"{STORY} {OTHER_STORY}",
        "Pes spí.",
        "Soused koupil kapra a dal ho babičce.",
        "Zloděj ukradl kolo.",
    ]
    for move in ["/start", *stories, "Starý rybář včera zemřel.", "/help", "", "", ""]:
        felt.add((await ada.enter(move))[-1].emotion)
    assert felt == set(Emotion)


async def test_bad_input_gets_advice_and_keeps_the_place(real_game, database):
    inputs = [
        (EventKind.TEXT, " \n", ["aspoň jednu", "Napište mi, co se stalo"]),
        (EventKind.OTHER, "", ["slovy", "jen z textu"]),
        (EventKind.TEXT, "kapr", ["celou větu"]),
        (EventKind.TEXT, "xqzw kjhg wrtpsd fgfgh", ["češtinou", "česky"]),
        (EventKind.TEXT, "Kdo koupil kapra?", ["tázk"]),
        (EventKind.TEXT, "Velký kapr na starém trhu.", ["sloveso"]),
        (EventKind.TEXT, "Pes spí. " * 112, ["1\xa0007"]),
        (EventKind.TEXT, "kapr\ud83d", [""]),
        (EventKind.COMMAND, "teleport", ["/help"]),
    ]
    ada = await in_case(real_game)
    before = ada.card
    for kind, data, advice in inputs:
        (reply,) = await ada.move(kind, data)
        assert any(hint in words(reply) for hint in advice), data
        assert question(reply) == question(before)
        assert (reply.buttons, reply.status) == (before.buttons, before.status)
    assert value(database, "SELECT count(*) FROM texts WHERE origin = 'player'") == 1


async def test_a_vote_on_a_story_whose_author_was_banned_meanwhile_teaches_the_engine_nothing(real_game):
    async def ban(db):
        ada = await accounts.find(db, "test", "ada")
        await moderation.set_banned(db, ada, True, StoppingRule(), 0)

    async def learnt(db):
        return {key: one for key, one in (await tallies.everything(db, "cs")).items() if any(one)}

    await finish(await in_case(real_game))
    ben = seat(real_game, "ben")
    await ben.write("/old")
    await ben.enter("✅")
    await real_game.store.run(ban)
    for move in ("✅", "/undo", "/undo"):
        await ben.enter(move)
        assert await real_game.store.run(learnt) == {}


async def test_the_operators_export_goes_by_the_config(open_game):
    for least, names in ((2, "ab"), (3, "")):
        async with open_game(questions=1, least_votes=least) as game:
            for name in names:
                await finish(await in_case(game, name))
            corpus = await game.contents(Attachment("corpus.jsonl"), 10**6)
        assert bool(json.loads(corpus)["settled"]) == (least == 2)
