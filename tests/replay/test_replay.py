import random
import re
from functools import partial
from pathlib import Path

import pytest

from bot.cli.config import load as load_config
from bot.errors import UserError
from bot.frontends.replay import Clock, load, run
from bot.game.manager import Game
from bot.game.settings import GameSettings
from tests.playing import STORY

SCRIPTS = sorted((Path(__file__).parent / "scripts").glob("*.txt"))


async def replay(path, database, readers):
    script, clock = load(path), Clock()
    rng, config = random.Random(script.seed), path.with_suffix(".toml")
    settings = load_config(config).game if config.exists() else GameSettings()
    await run(script, partial(Game.open, database, settings, readers, clock=clock, rng=rng), clock)


@pytest.mark.parametrize("path", SCRIPTS, ids=lambda path: path.stem)
async def test_a_script_holds(path, database, readers):
    await replay(path, database, readers)


async def test_a_script_gives_the_same_transcript_twice(tmp_path, readers, capsys):
    path = Path(__file__).parent / "scripts" / "second-opinions.txt"
    await replay(path, tmp_path / "first.db", readers)
    first = capsys.readouterr().out
    await replay(path, tmp_path / "second.db", readers)
    assert capsys.readouterr().out == first != ""


async def test_the_example_in_the_manual_holds(tmp_path, database, readers, capsys):
    manual = (Path(__file__).parents[2] / "docs" / "commands.md").read_text("utf-8")
    path = tmp_path / "example.txt"
    path.write_text(re.search(r"```replay\n(.*?)```", manual, re.DOTALL)[1], "utf-8")
    await replay(path, database, readers)
    assert "🤝" in capsys.readouterr().out


async def test_no_break_spaces_and_decomposed_accents_are_plain_text(tmp_path, database, readers, capsys):
    path = tmp_path / "script.txt"
    path.write_text("ada says /start\nada presses Jak\xa0se\xa0hraje\nada sees Novy\u0301\xa0příběh", "utf-8")
    await replay(path, database, readers)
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
async def test_a_wrong_line_fails_with_its_number(line, tmp_path, database, readers):
    path = tmp_path / "script.txt"
    path.write_text(f"ada says {STORY}\r\nada remembers\r\nada presses ✅\r\n\r\n{line}\r\n", "utf-8-sig")
    with pytest.raises(UserError, match=r"script\.txt:5: "):
        await replay(path, database, readers)
