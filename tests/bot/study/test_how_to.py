"""The two how-to pages, followed from the pages themselves."""

import csv
import json
import re
import shlex
import sys
from collections import Counter
from contextlib import AsyncExitStack
from html import unescape
from itertools import product
from pathlib import Path

from bot.cli.config import load
from bot.frontends.web.server import serving
from tests.support.manual import blocks, check_output, commands
from tests.support.playing import value
from tests.support.study_guide import follow
from tests.support.web.forms import Client

OWN_PAIRS = "docs/guide/batches.md"
MARKS = {"entailment": "✅", "contradiction": "❌", "neutral": "🤷"}
CLAIMS = {"entailment": "{} bought a {}.", "contradiction": "{} bought no {}.", "neutral": "{} likes the {}."}
PEOPLE = [
    "The baker",
    "A pilot",
    "My aunt",
    "The doctor",
    "Our neighbour",
    "A student",
    "The judge",
    "A nurse",
]
GENRES = {"new": "news", "used": "fiction"}
THINGS = ["lamp", "kettle", "ladder", "piano", "carpet", "mirror", "tent", "drum", "clock", "vase", "sofa"]


def table(name):
    with Path(name).open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def released():
    files = Path("corpus-v1").glob("*.jsonl")
    rows = [json.loads(line) for file in files for line in file.read_text("utf-8").splitlines()]
    return {row["id"]: row for row in rows}.values(), Path("corpus-v1/README.md").read_text("utf-8")


def all_of(result):
    assert not result.failed, result.error
    return result.error + result.out


def in_a_small_study(shown):
    """Without what the pages show only because their studies are larger."""
    return re.sub(r"(?<=pairs are settled\.).*|About .*|.* doubted .*|(?<=meant as ).*", "…", shown)


def write_pairs():
    """The page's two, and more like them."""
    things = [(f"{age} {thing}", genre) for thing in THINGS for age, genre in GENRES.items()]
    rows = [
        f"w{n},{who} paid for a {thing}.,{CLAIMS[label].format(who, thing)},{label},{genre}\n"
        for n, (who, (thing, genre), label) in enumerate(product(PEOPLE, things, MARKS), 3)
    ]
    (shown,) = blocks(OWN_PAIRS, "csv")
    Path("written.csv").write_text(shown + "".join(rows[:498]), "utf-8")
    Path("extra.csv").write_text(shown.splitlines(True)[0] + "".join(rows[498:510]), "utf-8")
    return {row["hypothesis"]: row for name in ("written.csv", "extra.csv") for row in table(name)}


async def test_own_pairs_go_through_a_cohort_in_the_browser_to_a_score(study, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (settings,) = blocks(OWN_PAIRS, "toml")
    settings = settings.replace("quota = 200", "quota = 60").replace("port = 8000", "port = 0")
    study.config.write_text(settings, "utf-8")
    Path("consent.txt").write_text("We publish your answers without your name.", "utf-8")
    Path("guidelines.txt").write_text("Read each sentence twice.", "utf-8")
    pairs, people, said, asked = write_pairs(), [], {}, []
    Path("predictions.csv").write_text("id,label\n" + "".join(f"w{n},entailment\n" for n in range(1, 501)))

    async def answer(person):
        while not person.page.button("✅"):
            await person.submit(person.page.controls[0])
        claim = unescape(re.search(r'class="claim"[^>]*>(.*?)</p>', person.page.html)[1])
        claim = re.sub("<.*?>", "", claim)
        if pair := pairs.get(claim):
            asked.append(pair["id"])
            return await person.press(MARKS[pair["label"]])
        known = value(study.database, "SELECT gold FROM items WHERE payload ->> 'hypothesis' = ?", claim)
        return await person.press({"true": "✅", "unknown": "🤷", "nonsense": "🤪"}.get(known, "❌"))

    async def work(answers):
        for _, person in product(range(answers), people):
            await answer(person)

    async with AsyncExitStack() as stack:
        for line, shown in commands(OWN_PAIRS):
            command = line.removeprefix("watsonson --config study.toml ").replace("--count 10", "--count 3")
            if command == "web":
                game = await stack.enter_async_context(study.open())
                address = await stack.enter_async_context(serving(game, load(study.config).web))
                for row in table("codes.csv"):
                    people.append(person := Client(address))
                    stack.push_async_callback(person.session.close)
                    await person.join(f"/?{row['link'].partition('?')[2]}")
                await work(20)
                before = len(asked)
                continue
            if command.startswith("players export"):
                await work(40)
            said[command.split(" --")[0]] = printed = all_of(await study.attempt(*shlex.split(command)))
            check_output(printed, in_a_small_study(shown))

    extra = {row["id"] for row in table("extra.csv")}
    assert asked[0] in extra and extra.isdisjoint(asked[before:]) and len(asked) > 0.7 * 180
    assert all(row["completion_code"] in one.page.text for row, one in by_code(people)) and len(people) == 3
    corpus, card = released()
    assert {row["batch"] for row in corpus} == {"main"} and "> Read each sentence twice." in card
    [mended] = (row for row in corpus if row["source_id"] == "w1")
    assert "bicycle" in mended["premise"] and "bicylce" in mended["earlier_premises"][0] and mended["settled"]
    assert all(row["nli"] == row["source_label"] for row in corpus if row["settled"])
    assert card.count("# Everyday inferences") == 1 and "60% of stories for training" in card
    test = [json.loads(line)["nli"] for line in Path("corpus-v1/test.jsonl").read_text("utf-8").splitlines()]
    assert f"{test.count('entailment') / len(test):.1%}" in said["evaluate predictions.csv"]
    assert "<td>students</td><td>3</td><td>3</td><td>3</td>" in Path("report.html").read_text("utf-8")


def by_code(people):
    paid = {row["code"]: row for row in table("pay.csv")}
    return zip((paid[row["code"]] for row in table("codes.csv")), people, strict=True)


def test_stories_go_through_a_cohort_to_a_release(watsonson, workers, written, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    told = product(("Soused", "Strýc", "Učitel", "Lékař", "Řidič"), ("trhu", "nádraží", "náměstí", "pouti"))
    stories = [
        (f"{who} koupil na {where} velkého kapra. Jana prodala Petrovi kolo.", "Archiv <b>", "CC0-1.0")
        for who, where in told
    ]

    def command(line, typed):
        with written(typed).open() as stdin:
            monkeypatch.setattr(sys, "stdin", stdin)
            arguments = shlex.split(line.replace("prepare", "prepare --jobs 1"))[1:]
            return all_of(watsonson(*arguments, db=tmp_path / "study.db"))

    steps = [*follow(tmp_path, stories, command, workers, target=70, quota=60, count=6)]
    for step in steps:
        check_output(step.output, in_a_small_study(step.shown))
    said = {step.command: step.output for step in steps}
    assert "consent in cs: Simulovaná studie." in said["doctor"] and "pairs are settled" in said["progress"]
    assert 70 <= int(re.search(r"cs: (\d+) pairs", said["prepare"])[1]) <= 90 and "reserve" in said["prepare"]

    (corpus, card), paid = released(), table("pay.csv")
    votes = [vote for pair in corpus for vote in pair["votes"]]
    assert [row["votes"] for row in paid] == ["60"] * 6 and all(row["completion_code"] for row in paid)
    assert not any(row["code"] in str(corpus) for row in paid)
    assert not any(vote["player"] in str(paid) for vote in votes)
    [stamp] = {pair["stamp"] for pair in corpus} | {vote["vote_stamp"] for vote in votes}
    assert re.match(r"study=spring-2027 watsonson=\S+ consent=1 ", stamp)
    assert {(pair["story_source"], pair["licence"]) for pair in corpus} == {("Archiv <b>", "CC0-1.0")}
    meant = Counter(pair["intended"] for pair in corpus)
    assert 0.42 < meant["entailment"] / len(corpus) < 0.62 and min(meant.values()) > 0.15 * len(corpus)
    decided = [pair for pair in corpus if pair["labelled_by"] == "expert"]
    assert decided and all(pair["nli"] == pair["decision"] and pair["votes"] for pair in decided)

    for expected in (
        r"\| spring-2027 \| 1 \| 6 \|",
        r"\| study=spring-2027 watsonson=",
        "Language packs: cs-",
        r"\| Three-way contradiction \| \d+ \| \d+\.\d% \|",
        r"\| Headline: .* \| -?\d\.\d{3}",
        r"\| true or false \| \d+ \| \d+\.\d% \|",
        r"\| Imported by the operator \|",
        r"Archiv \\<b\\>",
    ):
        assert re.search(expected, card), expected
    assert "Told by a player" not in card
