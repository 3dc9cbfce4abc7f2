import asyncio

import pytest

import watsonson as package
from bot.errors import UserError
from bot.frontends.web.server import serving
from bot.frontends.web.settings import WebSettings
from tests.support.playing import OTHER_STORY, STORY, finish, query
from tests.support.web.forms import Client


async def test_a_participant_is_asked_imported_pairs_in_whole_cases_before_the_reserve(study, written):
    await study.run("import", written(f"{STORY}\n{OTHER_STORY}"))
    rows = "".join(f"Příběh číslo {n}.,Věta {n}.\n" for n in range(12))
    await study.run("import", written(f"premise,hypothesis\n{rows}", "own.csv"), "--lang", "cs")
    async with study.open() as game:
        person = await study.participant(game, "ada", "--quota", 50)
        await person.write("/old")
        asked = await finish(person)
    assert len(asked) >= 6 and all(claim.startswith("Věta") for claim in asked[:12])


async def test_the_pay_sheet_follows_a_corrected_and_a_retired_gold_question(study, written):
    study.set({"gold": True})
    gold = "id,premise,hypothesis,label\n" + "".join(f"g{n},Pes spí.,Věta {n}.,false\n" for n in range(3))
    await study.run("import", written(gold, "gold.csv"), "--gold", "--lang", "cs")
    await study.run("import", written(STORY))
    async with study.open():
        pass
    query(study.database, "INSERT INTO resting SELECT id, 9e9 FROM items WHERE origin = 'gold' AND text != 1")
    async with study.open() as game:
        person = await study.participant(game, "ada", "--quota", 50)
        await person.write("/old")
        asked = [f"g{claim[5]}" for claim in await finish(person) if claim.startswith("Věta")]

    async def gold_work():
        sheet = await study.sheet(person.code)
        return int(sheet["gold_asked"]), float(sheet["gold_accuracy"] or 0)

    assert asked and await gold_work() == (len(asked), 0)
    for name in asked:
        await study.run("pairs", "correct", name, "entailment")
    assert await gold_work() == (len(asked), 1)
    await study.run("pairs", "withdraw", asked[0])
    assert (await gold_work())[0] == len(asked) - 1


async def test_the_operator_sees_each_code_and_a_changed_consent(study):
    async with study.open() as game:
        person = await study.participant(game, "ada")
    assert person.code in await study.run("players")
    study.set(consent="Něco jiného.")
    assert "✗ consent" in (await study.attempt("doctor")).out


async def test_pairs_in_a_language_with_no_pack_are_judged(study, written):
    rows = "".join(f"Die Frau liest Buch {n}.,Satz {n}.\n" for n in range(4))
    assert "pair_language" in await study.run(
        "import", written(f"premise,hypothesis\n{rows}", "de.csv"), "--lang", "de"
    )
    await study.run("import", written("Der Mann schläft heute."), "--lang", "de")
    study.set({"pair_language": "de"})
    async with study.open() as game:
        for name in ("ada", "ben"):
            person = await study.participant(game, name, "--quota", 50)
            await person.write("/old")
            assert sorted(await finish(person)) == [f"Satz {n}." for n in range(4)]
    assert query(study.database, "SELECT DISTINCT origin FROM items WHERE language = 'de'") == [("import",)]
    assert (await study.run("export", "--lang", "de")).count("Satz") == 4


@pytest.mark.parametrize("language", ["cs", "de"])
async def test_built_in_gold_gives_way_to_own_gold_and_to_another_language(study, written, language):
    study.set({"gold": True, "pair_language": language}, quota=50)
    rows = "".join(f"Příběh {n}.,Věta {n}.\n" for n in range(12))
    await study.run("import", written(f"premise,hypothesis\n{rows}", "own.csv"), "--lang", language)
    if language == "cs":
        gold = written("premise,hypothesis,label\nPes spí.,Věta zlatá.,false", "gold.csv")
        await study.run("import", gold, "--gold", "--lang", "cs")
    async with study.open() as game:
        person, asked = await study.participant(game, "ada"), []
        for _ in range(2):
            await person.write("/old")
            asked += await finish(person)
    assert all(claim.startswith("Věta") for claim in asked) and ("Věta zlatá." in asked) == (language == "cs")


async def test_a_studys_splits_are_never_replaced_by_the_default_ones(study, watsonson, tmp_path):
    study.set({"splits": {"test": 30}})
    await study.code()
    with pytest.raises(UserError, match="config="):
        package.open_corpus(study.database)
    for command in (
        ("export", "--format", "release", "--out", tmp_path / "v1"),
        ("evaluate", "--split", "test"),
    ):
        assert "its own splits" in (await asyncio.to_thread(watsonson, *command)).error


async def test_pairs_with_no_pack_get_the_configs_language_and_the_page_names_it(study, written):
    table = written(
        "premise,hypothesis\nDer Koch hat frühmorgens einen Lachs gekauft.,Er hat Fisch.", "de.csv"
    )
    assert "withdraw the batch" in await study.run("import", table)
    assert "✗ pairs" in (await study.attempt("doctor")).out
    await study.run("batches", "withdraw", "de")
    study.set({"pair_language": "de"})
    assert "language to be de" in await study.run("import", table)
    async with study.open() as game, serving(game, WebSettings(port=0)) as address:
        ada = Client(address)
        async with ada.session:
            await ada.join(f"/?start={await study.code()}")
            assert ' lang="de">Er hat Fisch.' in (await ada.press("old")).html
