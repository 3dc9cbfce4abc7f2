"""The real command, with its input and output piped."""

import json
import signal
import subprocess
import sys

from tests.support.playing import STORY

LABELS = ("true", "false", "nonsense")


def command(database, *arguments):
    return [sys.executable, "-m", "bot.cli", "--db", database, *arguments]


def start(database):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    return subprocess.Popen(command(database, "play", "--lang", "cs"), encoding="utf-8", **pipes)


def claim_of_question(game, number):
    claim = None
    for line in game.stdout:
        claim = line if "▶" in line else claim
        if f"otázka {number}/" in line:
            return claim
    raise AssertionError(f"the game ended early: {game.stderr.read()}")


def test_a_game_killed_mid_case_resumes_at_the_same_question(database):
    with start(database) as game:
        game.stdin.write(f"\ufeffSouhlasím\r\n/stop\r\n{STORY}\r\n1\r\n❌\r\n")
        game.stdin.flush()
        third = claim_of_question(game, 3)
        game.kill()
    with start(database) as game:
        assert claim_of_question(game, 3) == third
        output, errors = game.communicate("nesmysl\n/stop\n")
    assert (game.returncode, errors) == (0, "")
    assert "Celkem za případ" in output and "\x1b" not in output

    export = subprocess.run(command(database, "export"), capture_output=True, check=True).stdout
    rows = [json.loads(line) for line in export.splitlines()]
    rows.sort(key=lambda row: LABELS.index(row["label"]))
    assert [(row["premise"], row["label"]) for row in rows] == [(STORY, label) for label in LABELS]
    assert rows[2]["hypothesis"] in third


def test_ctrl_c_ends_a_waiting_game_cleanly(database):
    with start(database) as game:
        assert "Holmere" in game.stdout.readline()
        game.send_signal(signal.SIGINT)
        assert game.wait(timeout=300) == 0
        assert game.stderr.read() == ""
