from tests.support.playing import OTHER_STORY, STORY, finish


async def test_a_participant_is_asked_imported_pairs_in_whole_cases_before_the_reserve(study, written):
    await study.run("import", written(f"{STORY}\n{OTHER_STORY}"))
    rows = "".join(f"Příběh číslo {n}.,Věta {n}.\n" for n in range(12))
    await study.run("import", written(f"premise,hypothesis\n{rows}", "own.csv"), "--lang", "cs")
    async with study.open() as game:
        person = await study.participant(game, "ada", "--quota", 50)
        await person.write("/old")
        asked = await finish(person)
    assert len(asked) >= 6 and all(claim.startswith("Věta") for claim in asked[:12])
