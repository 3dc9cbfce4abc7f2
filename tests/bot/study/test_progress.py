import json
import re
from collections import Counter

from bot.corpus.figures.progress import DAY, Progress
from engine import Label


def test_the_forecast_takes_the_cost_and_the_pace_so_far():
    progress = Progress(
        Counter({Label.ENTAILMENT: 100}), lost=25, votes_closed=400, votes_open=200, votes_a_day=50
    )
    assert progress.usable == 0.8
    assert progress.votes_to(300) == 600 and progress.finish(300, now=0) == 12 * DAY
    assert progress.votes_to(100) == 0 and progress.finish(100, now=0) is None


def test_a_few_pairs_give_no_forecast():
    assert Progress(Counter({Label.NEUTRAL: 3}), votes_closed=9, votes_a_day=9).finish(100, now=0) is None


def test_prepare_without_a_study_reads_every_story_once(run, written, exported):
    stories = "story,source,licence\nSoused koupil kapra.,Noviny,CC0-1.0\nJana prodala Petrovi kolo.,,\n"
    run("import", written(stories, "s.csv"), "--lang", "cs", "--source", "Sbírka")
    assert "from 2 stories" in run("prepare", "--jobs", 1)
    assert "No imported story" in run("prepare", "--jobs", 1)
    assert {(one["story_source"], one["licence"]) for one in exported("--full")} == {
        ("Noviny", "CC0-1.0"),
        ("Sbírka", "unknown"),
    }
    assert "too early" in run("progress")


def settled(language, **counts):
    labels = [label for label, count in counts.items() for _ in range(count)]
    return "".join(
        f"{language},Story {n}.,Claim {n}.,{who},{label}\n" for n, label in enumerate(labels) for who in "abc"
    )


async def stock(study, written, *rows):
    await study.run(
        "import", written("language,premise,hypothesis,worker,label\n" + "".join(rows), "own.csv")
    )


async def test_the_target_waits_for_a_balance_that_was_asked_for(study, written):
    await stock(study, written, settled("cs", entailment=33, contradiction=19, neutral=11))
    study.set(target=60)
    assert "The target is reached." in await study.run("progress")
    study.set(target=60, balance={"entailment": 1, "contradiction": 1, "neutral": 1})
    said = " ".join((await study.run("progress")).split())
    assert "63 of 60" in said and "it needs 7 more neutral" in said and "reached" not in said


def test_pairs_that_are_only_false_serve_both_of_their_labels():
    thirds = dict.fromkeys(Label, 1 / 3)
    assert Progress(Counter(entailment=10, false=20)).balanced(30, thirds) == 30
    assert Progress(Counter(entailment=20, false=10)).lacking(30, thirds) == {
        "contradiction": 4,
        "neutral": 4,
    }


async def test_each_language_has_its_own_target_and_only_what_is_asked_is_stock(study, written):
    await stock(study, written, settled("cs", entailment=4, neutral=4))
    await study.run("import", written("premise,hypothesis\nEr kam.,Er ist da.", "de.csv"), "--lang", "de")
    study.set(target={"cs": 5, "de": 1})
    found = json.loads(await study.run("progress", "--json"))
    assert (found["settled"], found["target"], found["reached"]) == (8, 6, False)
    assert [one["reached"] for one in found["languages"].values()] == [True, False]
    assert (found["not_asked"], found["not_started"]) == ({"de": 1}, 0)
    study.set({"pair_language": "de"}, target={"cs": 5, "de": 1})
    assert json.loads(await study.run("progress", "--json"))["not_started"] == 1


async def test_prepare_serves_each_language_and_takes_from_every_source(study, written):
    for source, who in (("a", "Soused"), ("b", "Strýc")):
        stories = "".join(f"{who} koupil {count} velkých kaprů.\n" for count in range(5, 12))
        await study.run("import", written(stories, f"{source}.txt"), "--lang", "cs", "--source", source)
    await study.run("import", written("The old farmer sold a brown horse.", "en.txt"), "--lang", "en")
    study.set(target={"cs": 12})
    said = await study.run("prepare", "--jobs", 1)
    assert "stories in reserve" in said and "en: 1 story left unread" in said
    made = map(json.loads, (await study.run("export", "--full")).splitlines())
    assert {one["story_source"] for one in made if one["hypothesis"]} == {"a", "b"}


async def test_the_report_leads_with_the_study_and_has_the_paper_on_request(study, written):
    await stock(study, written, settled("cs", entailment=4, neutral=4))
    study.set(target=10)
    await study.code("--cohort", "first-years")
    page = await study.run("report", "--out", "-")
    assert re.findall(r"<h2>(\w+)", page)[:5] == ["The", "Labels", "Agreement", "Cohorts", "Batches"]
    assert "8 of 10 pairs are settled" in page and "<td>first-years</td><td>1</td>" in page
    for command in (("report", "--out", "-"), ("stats",)):
        assert "paper" not in (await study.run(*command)).lower()
        assert "47.1%" in await study.run(*command, "--paper")  # true, in the paper's Table 7
