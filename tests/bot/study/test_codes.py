"""The operator's commands on codes and stock."""

from tests.support.study import offers, visitor, vote


async def test_a_revoked_code_lets_nobody_in_even_halfway_or_after_a_restore(study, tmp_path):
    async with study.open() as game:
        ada, code = await study.participant(game, "ada"), await study.code()
        await study.run("backup", tmp_path / "before.db")
        await (ben := visitor(game, "ben")).write(code)
        assert "has been used" in (await study.attempt("players", "revoke", ada.code, code)).error
        assert "revoked: 1. Used, and left as they are: 1" in await study.run("players", "revoke", "--all")
        assert offers(ben, "language")
        for _ in range(3):
            await ben.enter("1")
        await (cyril := visitor(game, "cyril")).write(code)
        assert not offers(cyril, "language", "agree") and len(study.rows("consents")) == 1
        await vote(ada)
    await study.run("restore", tmp_path / "before.db")
    assert [row["code"] for row in await study.table("players", "export")] == [ada.code]


async def test_the_pay_sheet_suits_czech_excel_and_never_replaces_the_codes(study, tmp_path):
    await study.run("players", "invite", "--semicolons", "--out", codes := tmp_path / "codes.csv")
    assert "there already" in (await study.attempt("players", "export", "--out", codes)).error
    assert codes.read_text("utf-8-sig").startswith("code;link;")
    assert ";main;unused;" in await study.run("players", "export", "--semicolons")


async def test_a_running_study_is_not_stocked_without_its_config(study):
    await study.code()
    study.config.write_text("")
    for command in ("prepare", "progress"):
        assert "holds the study “spring”" in (await study.attempt(command)).error


async def test_progress_says_when_the_stock_cannot_reach_the_target(study, tmp_path):
    study.set(target=90)
    (tmp_path / "stories.txt").write_text("Soused koupil kapra.\nJana prodala kolo.\n", "utf-8")
    await study.run("import", tmp_path / "stories.txt", "--lang", "cs")
    assert "about 88 more pairs" in await study.run("progress")  # 100 are needed, and a story gives 6
    study.set(target=9)
    assert "short" not in await study.run("progress")
