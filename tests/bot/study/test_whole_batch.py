import json

from bot.game import Style
from tests.support.playing import OTHER_STORY, STORY, part

PAIRS = 500
BUTTONS = {"entailment": "✅", "contradiction": "❌", "neutral": "🤷"}
LABELS = list(BUTTONS)


def table(name, count):
    rows = (
        f"{name}{n},Příběh {name} číslo {n // 2}.,Věta {name} {n}.,{LABELS[n % 3]},g{n % 2}"
        for n in range(count)
    )
    return "\n".join(["id,premise,hypothesis,label,genre", *rows])


async def test_a_file_of_pairs_goes_through_a_cohort_and_corrections_to_a_score(study, written, tmp_path):
    study.set({"fixed_share": 0})
    await study.run("import", written(f"{STORY}\n{OTHER_STORY}"))
    await study.run("import", written(table("w", PAIRS), "own.csv"), "--lang", "cs")
    await study.run("import", written(table("x", 20), "wrong.csv"), "--lang", "cs", "--priority", 1)

    async def work(people, answers):
        for _ in range(answers):
            for person in people:
                if not person.button("✅"):
                    await person.write("/old")
                _, _, number = part(person.card, Style.CLAIM).split()  # none is from the reserve
                await person.enter(BUTTONS[LABELS[int(number[:-1]) % 3]])

    async with study.open() as game:
        people = [await study.participant(game, name, "--quota", 1000) for name in ("ada", "ben", "cyril")]
        await work(people, 12)
        for person in people:
            await person.write("/stop")
        await study.run("batches", "withdraw", "wrong")
        await study.run("pairs", "mend", "w0", "Příběh w číslo 0!")
        await work(people, 100)

    listed = map(json.loads, (await study.run("batches", "--json")).splitlines())
    [batch] = (one for one in listed if one["name"] == "own")
    assert (batch["pairs"], batch["votes"]) == (PAIRS, 300) and batch["agreed"] == batch["settled"] > 50
    await study.run("export", "--format", "release", "--no-hard", "--out", tmp_path / "v1")
    released = "".join(file.read_text("utf-8") for file in (tmp_path / "v1").glob("*.jsonl"))
    assert "Příběh w číslo 0!" in released and "Věta x" not in released
    said = written("id,label\n" + "".join(f"w{n},entailment\n" for n in range(PAIRS)), "said.csv")
    score = json.loads(await study.run("evaluate", said, "--by", "genre", "--json"))
    assert score["pairs"] == batch["settled"] and 0.2 < score["accuracy"] < 0.5
    assert set(score["by"]["genre"]) == {"g0", "g1"}
