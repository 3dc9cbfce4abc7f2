import random
import re
from functools import partial
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.cli.config import load as load_config
from bot.errors import UserError
from bot.frontends.replay import Clock, load, run
from bot.frontends.replay.script import DIRECTIVES, VERBS
from bot.game.manager import Game
from tests.support.paths import ROOT
from tests.support.playing import STORY

SCRIPTS = sorted((Path(__file__).parent / "scripts").glob("*.txt"))


async def replay(path, database, workers):
    script, clock = load(path), Clock()
    rng, config = random.Random(script.seed), path.with_suffix(".toml")
    settings = load_config(config if config.exists() else None).policy()
    await run(script, partial(Game.open, database, settings, workers, clock=clock, rng=rng), clock)


@pytest.mark.parametrize("path", SCRIPTS, ids=lambda path: path.stem)
async def test_a_script_holds(path, database, workers):
    await replay(path, database, workers)


async def test_a_script_gives_the_same_transcript_twice(tmp_path, workers, capsys):
    path = Path(__file__).parent / "scripts" / "second-opinions.txt"
    await replay(path, tmp_path / "first.db", workers)
    first = capsys.readouterr().out
    await replay(path, tmp_path / "second.db", workers)
    assert capsys.readouterr().out == first != ""


async def test_the_example_in_the_manual_holds(tmp_path, database, workers, capsys):
    manual = (ROOT / "docs/reference/commands.md").read_text("utf-8")
    path = tmp_path / "example.txt"
    path.write_text(re.search(r"```replay\n(.*?)```", manual, re.DOTALL)[1], "utf-8")
    await replay(path, database, workers)
    assert "🤝" in capsys.readouterr().out


def test_the_help_explains_every_step(watsonson):
    explained = re.findall(r"(?m)^    ([a-z-]+) ", watsonson("replay", "--help").out)
    assert set(explained) == {*VERBS, *DIRECTIVES}


async def test_no_break_spaces_and_decomposed_accents_are_plain_text(tmp_path, database, workers, capsys):
    path = tmp_path / "script.txt"
    path.write_text("ada says /more\nada presses Jak\xa0se\xa0hraje\nada sees Novy\u0301\xa0příběh", "utf-8")
    await replay(path, database, workers)
    assert "ada: [Jak se hraje]" in capsys.readouterr().out


@pytest.mark.parametrize(
    "line",
    [
        "ada sees Moriarty",
        "ada does-not-see Soused",
        "ada meets sad",
        "ada sees-the-same",
        "ada presses 📂",
        "ben sees Soused",
        "ada meets furious",
        "ada dances",
        "ada sees",
        "wait soon",
    ],
)
async def test_a_wrong_line_fails_with_its_number(line, tmp_path, database, workers):
    path = tmp_path / "script.txt"
    path.write_text(f"ada says {STORY}\r\nada remembers\r\nada presses ✅\r\n\r\n{line}\r\n", "utf-8-sig")
    with pytest.raises(UserError, match=r"script\.txt:5: "):
        await replay(path, database, workers)


_WORDS = st.sampled_from([*VERBS, *DIRECTIVES, "ada", "#", "5m", "5 m", "7", "٣", "9" * 5000, "cs", "happy"])
_LINES = st.one_of(
    st.sampled_from(["ada says /start", "ben presses ✅", "wait 5 m", "pace 0", "seed 7", "restart", ""]),
    st.tuples(st.sampled_from(["", "ada"]), _WORDS, _WORDS | st.text(max_size=8)).map(" ".join),
)
_FILES = st.builds(
    lambda lines, end, encoding: end.join(lines).encode(encoding),
    st.lists(_LINES, max_size=4),
    st.sampled_from(["\n", "\r\n", "\r", "\u2028"]),
    st.sampled_from(["utf-8", "utf-8", "utf-8-sig", "utf-16"]),
)


@settings(max_examples=400)
@given(content=_FILES | st.binary(max_size=40))
def test_any_file_is_a_script_or_is_clearly_refused(tmp_path_factory, content):
    path = tmp_path_factory.getbasetemp() / "fuzzed.txt"
    path.write_bytes(content)
    try:
        script = load(path)
    except UserError as error:
        assert str(path) in str(error) and str(error).isprintable() and len(str(error)) < 600
        return
    assert any(step.player for step in script.steps)
    for step in script.steps:
        assert step.verb in (VERBS if step.player else DIRECTIVES)
        if step.verb in ("wait", "pace"):
            assert int(step.argument.rstrip("smhd")) >= 0
