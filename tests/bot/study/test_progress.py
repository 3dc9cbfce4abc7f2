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
