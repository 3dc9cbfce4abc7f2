import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.cli.config import load
from bot.errors import UserError
from bot.frontends.seat import Chat
from bot.game import EventKind
from bot.study import codes
from tests.support.playing import STORY, finish, in_case, query, seat, value, words
from tests.support.study import DAY, TERMS, forget, in_days, my_data, offers, visitor, vote

CODE = "BCDF-GHJK-LMNP"


def everything(database):
    """All rows, but the ids of events and SQLite's counters."""
    tables = query(
        database, "SELECT name FROM sqlite_master WHERE type = 'table' AND name != 'sqlite_sequence'"
    )
    rows = {name: query(database, f"SELECT * FROM {name}") for (name,) in tables}
    return rows | {"inbox": query(database, "SELECT * FROM inbox WHERE coalesce(account, event) IS NOT NULL")}


@settings(max_examples=50)
@given(
    st.lists(
        st.tuples(st.booleans(), st.sampled_from(["", " ", "-", "–", "\xa0", "\u200b", "\n"])), min_size=12
    )
)
def test_case_spaces_and_hyphens_are_forgiven(slips):
    letters = zip(CODE.replace("-", ""), slips, strict=False)
    assert codes.read("".join((one.lower() if small else one) + gap for one, (small, gap) in letters)) == CODE


def test_a_pasted_link_is_a_code_and_a_story_is_none():
    assert codes.read(f"https://t.me/my_bot?start={CODE}") == CODE
    assert [codes.read(text) for text in (STORY, "", CODE[:-1], CODE + "B", "Strč prst skrz.")] == [None] * 5


async def test_invitations_have_links_and_limits(study, tmp_path):
    study.set(bot="@my_bot", deadline="2999-01-31", timezone="Europe/Prague")
    rows = await study.table("players", "invite", "--count", 40, "--cohort", "ročník 2")
    assert len({row["code"] for row in rows}) == 40
    link = f"https://t.me/my_bot?start={rows[0]['code']}"
    assert list(rows[0].values())[1:] == [link, "ročník 2", "3", "2999-01-31"]
    ends = value(study.database, "SELECT datetime(deadline, 'unixepoch') FROM places")
    assert ends == "2999-01-31 23:00:00"

    await study.run("players", "invite", "--out", tmp_path / "codes.csv")
    assert (tmp_path / "codes.csv").stat().st_mode & 0o077 == 0
    for options in (
        ("--out", tmp_path / "codes.csv"),
        ("--out", tmp_path / "missing" / "codes.csv"),
        ("--cohort", "=1+1"),
        ("--deadline", "2020-01-01"),
        ("--deadline", "9999-12-31"),
        ("--bot", "a/b"),
    ):
        assert (await study.attempt("players", "invite", *options)).failed
    assert len(study.rows("places")) == 41


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"contact": None}, "study.contact"),
        ({"contact": " "}, "study.contact"),
        ({"consent": None}, "either consent or consent_file"),
        ({"consent_file": "terms.txt"}, "either consent or consent_file"),
        ({"consent": {"cs": " \n"}}, "needs 1 to"),
        ({"consent": None, "consent_file": "gone.txt"}, "consent_file: Cannot read"),
        ({"consent_version": None}, "study.consent_version"),
        ({"timezone": "Prague"}, "no such time zone"),
        ({"timezone": "Europe"}, "no such time zone"),
    ],
)
def test_a_study_needs_its_terms(study, keys, message):
    study.set(**keys)
    with pytest.raises(UserError, match=message):
        load(study.config)


async def test_strangers_get_nowhere_and_leave_nothing(study):
    code = await study.code()
    async with study.open() as game:
        before, eve = everything(study.database), visitor(game, "eve")
        for move in ("/start", "/old", "/language cs", "/mydata", "/code", "/progress", STORY):
            assert "jen pro zvané" in words(*await eve.write(move))
        assert "jen pro zvané" in words(*await eve.move(EventKind.BUTTON, "agree"))
        eve.chat = Chat("class", group=True)
        assert "v soukromí" in words(*await eve.write(f"/start {code}"))
        for press in ("join", "round"):
            assert "v soukromí" in (await eve.move(EventKind.BUTTON, press))[0].toast
        assert everything(study.database) == before


async def test_players_of_the_open_game_keep_only_their_rights(study, open_game):
    async with open_game() as game:
        ada = await in_case(game)
        await ada.enter("✅")
        ben = seat(game, "ben")
        await ben.write("/start")
        ben.chat = Chat("class", group=True)
        await ben.write("/round")
    async with study.open() as game:
        ada.game = ben.game = game
        assert "jen pro zvané" in words(*await ada.enter("✅"))
        await ben.press(offers(ben, "answer"))
        assert len((await my_data(game, ada))["answers"]) == len(study.rows("judgments")) == 1
        await forget(ada)
        assert study.rows("judgments") == []


@pytest.mark.parametrize("moves", [("Čeština", "Ne"), ("Čeština", "Ano", "Ne, děkuji")])
async def test_declining_stores_nothing_and_spares_the_code(study, moves):
    study.set(minimum_age=18)
    code = await study.code()
    async with study.open() as game:
        before, ada = everything(study.database), visitor(game, "ada-7071")
        for move in (code.lower(), *moves):
            await ada.enter(move)
        assert "zůstává nepoužitý" in words(ada.card)
        assert everything(study.database) == before
        assert not study.files_hold("ada-7071")
        await ada.write(code)
        assert offers(ada, "language")


async def test_whoever_never_answers_is_gone_in_a_day(study):
    async with study.open() as game:
        await visitor(game, "ada").write(await study.code())
        await game.tick("test")
        assert len(study.rows("accounts")) == 1
        study.clock.now += DAY
        await game.tick("test")
        assert study.rows("accounts") == study.rows("players") == []


async def test_a_code_serves_the_first_to_consent(study):
    async with study.open() as game:
        code, ada, ben = await study.code(), visitor(game, "ada"), visitor(game, "ben")
        for person in (ada, ben):
            await person.write(code)
            await person.enter("Čeština")
        await ada.enter("Souhlasím")
        assert "už byl použit" in words(*await ben.enter("Souhlasím"))
        assert "už byl použit" in words(*await ben.write(code))
        assert len(study.rows("players")) == len(study.rows("consents")) == 1

        second = await study.code()
        assert "už svůj kód máte" in words(*await ada.write(second))
        assert (await study.sheet(second))["status"] == "unused"


async def test_guessing_is_throttled_even_across_a_restart(study):
    code = await study.code()
    async with study.open() as game:
        for _ in range(5):
            assert "neznám" in words(*await visitor(game, "eve").write(CODE))
    async with study.open() as game:
        assert "čtvrt hodiny" in words(*await visitor(game, "eve").write(code))
        assert "jazykem" in words(*await visitor(game, "ada").write(code))
        study.clock.now += 900
        assert "jazykem" in words(*await visitor(game, "eve").write(code))


async def test_a_new_version_stops_old_buttons_until_it_is_accepted(study):
    study.set(quota=50)
    async with study.open() as game:
        ada, ben = await study.participant(game, "ada"), visitor(game, "ben")
        await vote(ada)
        await ada.write("/remind")
        await ben.write(await study.code())
        await ben.enter("Čeština")
        old_vote, old_consent = ada.button("✅"), ben.button("Souhlasím")

    study.set(consent_version="2", consent={"cs": "Nové podmínky."})
    async with study.open() as game:
        ada.game = ben.game = game
        assert "Nové podmínky." in words(*await ben.press(old_consent))
        assert "Nové podmínky." in words(*await ada.press(old_vote))
        assert "/forget" in words(*await ada.enter("Ne, děkuji"))
        assert "1/50" in words(*await ada.write("/progress"))
        await ada.write(STORY)
        await ada.press(old_vote)
        assert len(study.rows("judgments")) == len(study.rows("consents")) == 1
        assert study.rows("reminders") == []

        await ada.enter("Souhlasím")
        await ada.press(old_vote)
        assert len(study.rows("judgments")) == 2
        accepted = [(one["version"], one["text"]) for one in (await my_data(game, ada))["consents"]]
        assert accepted == [("1", TERMS["cs"]), ("2", "Nové podmínky.")]
        assert [row[1:3] for row in study.rows("consents")] == [("spring", "1"), ("spring", "2")]


async def test_an_accepted_text_cannot_change_under_its_version(study):
    async with study.open() as game:
        await study.participant(game, "ada")
    resaved = "Zkouma\u0301me usuzování. \r\n\r\nÚčast je dobrovolná.\r\n"
    study.config.with_name("terms.txt").write_bytes(resaved.encode("utf-8-sig"))
    study.set(consent=None, consent_file="terms.txt")
    async with study.open():
        pass

    study.set(consent={"cs": "Účast je povinná."})
    assert "consent_version" in (await study.attempt("players", "invite")).error
    with pytest.raises(UserError, match="consent_version"):
        async with study.open():
            pass


async def test_a_study_is_played_only_in_the_languages_of_its_terms(study):
    study.set(consent={"en": TERMS["en"]})
    async with study.open() as game:
        ada = visitor(game, "ada", "cs")
        assert TERMS["en"] in words(*await ada.write(await study.code()))
        await ada.enter("I agree")
        await ada.write("/language cs")
        assert ada.card.language == "en" and "language" not in dict(game.menu("en"))


async def test_no_code_and_no_personal_answer_reaches_the_corpus(study, tmp_path):
    study.set(ask_native_language=True)
    async with study.open() as game:
        code, ada = await study.code("--cohort", "tuesday-lab"), visitor(game, "ada")
        for move in (code, "Čeština", "Souhlasím"):
            await ada.enter(move)
        assert "jen název jazyka" in words(*await ada.write("ada@example.org"))
        for move in ("lužická srbština", "/stop", STORY):
            await ada.write(move)
        await finish(ada)
    sheet = await study.sheet(code, "--answers")
    assert sheet["native_language"] == "lužická srbština" and "native_language" not in await study.sheet(code)

    corpus = await study.run("export", "--full")
    pseudonym = value(study.database, "SELECT id FROM players")
    assert pseudonym in corpus and pseudonym[:6] not in str(sheet)
    for secret in (code, sheet["completion_code"], "srbština", "tuesday-lab"):
        assert secret not in corpus


async def test_a_running_study_does_not_open_without_its_config(study, open_game):
    await study.code("--deadline", in_days(2))
    with pytest.raises(UserError, match="spring"):
        async with open_game():
            pass
    study.clock.now += 4 * DAY
    async with open_game() as game:
        await in_case(game)


async def test_a_study_takes_over_an_open_game_only_where_it_is_named(study, open_game, caplog, monkeypatch):
    async with open_game() as game:
        await in_case(game)
    monkeypatch.setattr("platformdirs.user_data_path", lambda *_, **__: study.database.parent)
    study.database = study.database.rename(study.database.with_name("watsonson.db"))
    for command in (["players", "invite"], ["prepare"], ["doctor"], ["play"]):
        result = await study.attempt(*command, db=False)
        assert result.failed and "open game with 1 player," in result.error + result.out, command
    assert study.rows("studies") == []

    for _ in range(2):
        await study.code()
    assert caplog.text.count("takes it over") == 1
    assert "default database" in (await study.attempt("players", "invite", db=False)).error
