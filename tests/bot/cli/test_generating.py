"""`generate --jobs`, as a real process."""

import os
import signal
import subprocess
import sys
from contextlib import suppress

import pytest

from engine import old_cases

STORIES = old_cases("en")
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs process groups and terminals")


@pytest.fixture
def generate(tmp_path):
    def start(lines, *arguments, **streams):
        (tmp_path / "stories.txt").write_text("\n".join(lines), encoding="utf-8")
        command = [sys.executable, "-m", "bot.cli", "--db", tmp_path / "none.db", "generate", "--lang", "en"]
        streams = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | streams
        return subprocess.Popen(
            [*command, tmp_path / "stories.txt", *arguments],
            encoding="utf-8",
            start_new_session=True,
            **streams,
        )

    return start


def test_two_jobs_print_what_one_does_up_to_a_bad_line(generate):
    lines = [*STORIES[:10], "word", *STORIES[10:], "a" * 10_001, STORIES[0]]
    one, two = (generate(lines, "--json", "--jobs", jobs).communicate() for jobs in "12")
    assert one == two
    assert STORIES[-1] in one[0].splitlines()[-1]
    warning, error = one[1].splitlines()
    assert warning.endswith(":11: no story (one-word)") and "over 10,000 characters" in error


@posix_only
@pytest.mark.parametrize("ending", ["ctrl-c", "closed pipe", "killed"])
def test_it_ends_cleanly_with_all_its_jobs(generate, ending):
    with generate(STORIES * 1000, "--jobs", "2") as process:
        assert process.stdout.readline().strip() == STORIES[0]
        if ending == "ctrl-c":
            os.killpg(process.pid, signal.SIGINT)
            process.stdout.read()
        elif ending == "killed":
            process.terminate()
        else:
            process.stdout.close()
        error = process.stderr.read()  # it closes only when the jobs have ended too
    assert process.returncode
    assert "Traceback" not in error if ending == "killed" else not error.strip()


@posix_only
def test_a_terminal_is_shown_the_progress(generate):
    screen, terminal = os.openpty()
    output, _ = generate(STORIES[:3], stderr=terminal).communicate()
    os.close(terminal)
    shown = b""
    with suppress(OSError):  # how Linux says that the other end is closed
        while more := os.read(screen, 1000):
            shown += more
    os.close(screen)
    assert b"Stories read: 3" in shown and "Stories read" not in output
