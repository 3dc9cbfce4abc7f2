import random
import re
from collections import Counter
from functools import cache
from pathlib import Path

import pytest
from fluent.syntax import ast, parse

import personas
from bot.labels import PAIR_SCALE
from engine import Problem
from personas import SHIPPED, Emotion, Persona, known_questions

HOME = Path(personas.__file__).parent
FILES = [file for name in SHIPPED for file in sorted((HOME / name).glob("??.ftl"))]
every_file = pytest.mark.parametrize("file", FILES, ids=lambda file: f"{file.parent.name}-{file.stem}")


def source(file):
    files = [one for folder in (HOME / "common", file.parent) for one in folder.glob(f"{file.stem}.*ftl")]
    return "\n".join(one.read_text("utf-8") for one in files)


@cache
def messages(file):
    body = parse(source(file)).body
    assert not [entry.content for entry in body if isinstance(entry, ast.Junk)]
    return {entry.id.name: entry for entry in body if isinstance(entry, ast.Message)}


@every_file
def test_every_language_has_every_situation(file):
    assert messages(file).keys() == messages(HOME / "watsonson" / "cs.ftl").keys()
    assert {f"problem-{problem}" for problem in Problem} <= messages(file).keys()


def test_every_line_that_the_game_names_is_there():
    code = "\n".join(file.read_text("utf-8") for file in (HOME.parent / "bot").rglob("*.py"))
    named = set(re.findall(r'turn\.(?:say|note|line)\(\s*"([\w-]+)"', code))
    assert len(named) > 100 and named <= messages(HOME / "plain" / "en.ftl").keys()


@every_file
def test_every_wording_formats_and_none_comes_again_soon(file):
    persona, rng, said = Persona(file.parent.name), random.Random(0), {}
    values = dict.fromkeys(re.findall(r"\$(\w+)", source(file)), 2)
    for key, message in messages(file).items():
        lines = [
            persona.line(file.stem, key, rng, said, **values) for _ in range(40 if message.attributes else 2)
        ]
        assert len(set(lines)) == max(len(message.attributes), 1)
        rest = len(message.attributes) * 2 // 3
        assert all(line not in lines[place + 1 : place + 1 + rest] for place, line in enumerate(lines))


@every_file
def test_the_vote_buttons_begin_with_their_emoji(file):
    persona = Persona(file.parent.name)
    labels = [persona.line(file.stem, f"button-{verdict}") for verdict in PAIR_SCALE.covers]
    assert [label.split()[0] for label in labels] == ["✅", "❌", "🤷", "🤪", "❌"]


@every_file
def test_no_line_assumes_the_players_gender(file):
    lines = re.sub(r"(?m)^#.*", "", source(file))
    gendered = r"\b(jste \w+[lý]a?|\w+la? jste|byste|abyste|pane|příteli|milý|milá|sir|madam|old chap)\b"
    assert re.findall(gendered, lines, re.IGNORECASE) == []


@pytest.mark.parametrize("expected", ["0 bodů", "1 bod", "2 body", "4 body", "5 bodů", "22 bodů"])
def test_czech_has_three_plural_forms(expected):
    assert Persona("watsonson").line("cs", "points", points=int(expected.split()[0])) == expected


def test_each_emotion_has_its_own_face():
    watsonson = Persona("watsonson")
    for show in (watsonson.face, watsonson.art, watsonson.picture):
        assert len({show(emotion) for emotion in Emotion}) == 9
    assert all(watsonson.picture(emotion).startswith(b"\x89PNG") for emotion in Emotion)
    assert max(len(line) for emotion in Emotion for line in watsonson.art(emotion).splitlines()) < 11


@pytest.mark.parametrize("language", Persona("watsonson").languages)
def test_there_are_four_practice_questions_and_sixty_gold_ones(language):
    questions = known_questions(language)
    assert [one.answer for one in questions if one.origin == "practice"] == [*PAIR_SCALE.classes]
    gold = Counter(one.answer for one in set(questions) if one.origin == "gold")
    assert gold.total() >= 60 and min(gold[answer] for answer in PAIR_SCALE.classes) >= 10
