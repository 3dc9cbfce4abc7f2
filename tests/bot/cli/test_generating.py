"""`generate --jobs`, as a real process."""

import os
import signal
import subprocess
import sys
from contextlib import suppress
from functools import partial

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


def on_a_terminal(start):
    """The process's output, and what it showed on standard error."""
    screen, terminal = os.openpty()
    output, _ = start(stderr=terminal).communicate()
    os.close(terminal)
    shown = b""
    with suppress(OSError):  # how Linux says that the other end is closed
        while more := os.read(screen, 1000):
            shown += more
    os.close(screen)
    return output, shown.decode()


@posix_only
def test_two_jobs_print_what_one_does_up_to_a_bad_line_and_only_a_terminal_sees_progress(generate):
    lines = [*STORIES[:3], "word", *STORIES[3:6], "a" * 10_001, STORIES[0]]
    one, shown = on_a_terminal(partial(generate, lines, "--json"))
    two, errors = generate(lines, "--json", "--jobs", "2").communicate()
    assert one == two and STORIES[5] in one.splitlines()[-1]
    warning, error = errors.splitlines()
    assert warning.endswith(":4: no story (one-word)") and "over 10,000 characters" in error
    assert warning in shown and error in shown and "Stories read: 7" in shown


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
