"""The how-to, with six participants."""

import csv
import json
import re
from collections import Counter

import pytest

from engine import old_cases
from tests.support.study_guide import follow


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("study")


@pytest.fixture(scope="module")
def said(folder):
    stories = [(f"{story} Pak bylo ticho.", "Archiv <b>", "CC0-1.0") for story in old_cases("cs")[:30]]
    return {step.command: step.output for step in follow(folder, stories, target=120, quota=110, count=6)}


@pytest.fixture(scope="module")
def corpus(said, folder):
    files = (folder / "corpus-v1").glob("*.jsonl")
    return [json.loads(line) for file in files for line in file.read_text("utf-8").splitlines()]


def test_the_doctor_shows_the_consent_text(said):
    assert "consent in cs: Simulovaná studie." in said["doctor"]


def test_no_more_is_prepared_than_the_target_needs(said):
    pairs = int(re.match(r"cs: (\d+) pairs", said["prepare"])[1])
    assert 120 <= pairs <= 145 and "in reserve" in said["prepare"]


def test_everyone_meets_their_quota_and_is_paid_apart_from_the_corpus(corpus, folder):
    with (folder / "pay.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    assert [row["votes"] for row in rows] == ["110"] * 6 and all(row["completion_code"] for row in rows)
    assert not any(row["code"] in json.dumps(corpus) for row in rows)
    assert not any(vote["player"] in str(rows) for pair in corpus for vote in pair["votes"])


def test_every_pair_and_vote_is_stamped_and_sourced(corpus):
    stamps = {pair["stamp"] for pair in corpus} | {
        vote["vote_stamp"] for one in corpus for vote in one["votes"]
    }
    assert len(stamps) == 1 and re.match(r"study=spring-2027 watsonson=\S+ consent=1 ", stamps.pop())
    assert {(pair["story_source"], pair["licence"]) for pair in corpus} == {("Archiv <b>", "CC0-1.0")}


def test_the_pairs_are_meant_in_the_wanted_balance(corpus):
    meant = Counter(pair["intended"] for pair in corpus)
    assert 0.42 < meant["entailment"] / len(corpus) < 0.62 and min(meant.values()) > 0.15 * len(corpus)


def test_decisions_win(corpus):
    decided = [pair for pair in corpus if pair["labelled_by"] == "expert"]
    assert decided and all(pair["nli"] == pair["decision"] and pair["votes"] for pair in decided)


def test_the_card_says_what_a_reviewer_asks(said, folder):
    card = (folder / "corpus-v1" / "README.md").read_text("utf-8")
    assert re.search(r"\| spring-2027 \| 1 \| 6 \|", card)
    assert "| study=spring-2027 watsonson=" in card and "Language packs: cs-" in card
    assert re.search(r"\| Three-way contradiction \| \d+ \| \d+\.\d% \|", card)
    assert re.search(r"\| Headline: .* \| -?\d\.\d{3}", card)
    assert re.search(r"\| true or false \| \d+ \| \d+\.\d% \|", card)
    assert "| Imported by the operator |" in card and "Told by a player" not in card
    assert r"Archiv \<b\>" in card and "pairs are settled" in said["progress"]
