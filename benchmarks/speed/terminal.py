"""The start, and the live screen on a pseudo-terminal."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.speed.archive import LANGUAGE, STORY, archive
from benchmarks.speed.row import Row
from benchmarks.speed.timing import Screen, cpu_seconds, on_screen, python, seconds, side_by_side, watsonson
from bot.frontends.terminal.screen import PROMPT

_QUESTION = "[0]"  # the key of 🤷. A summary may show the answers' emoji too.
_BARE_SCREEN = f"""
from prompt_toolkit import PromptSession
from prompt_toolkit.key_binding import KeyBindings
keys = KeyBindings()
keys.add("1")(lambda event: event.app.exit(result="1"))
session = PromptSession("a line of the card\\n" * 12 + {PROMPT!r}, bottom_toolbar="…", erase_when_done=True)
while True:
    session.prompt(key_bindings=keys)
"""


def rows(data: Path, quick: bool) -> Iterator[Row]:
    with TemporaryDirectory() as folder:
        used, new = Path(folder, "used.db"), (Path(folder, f"{number}.db") for number in range(100))
        used.write_bytes(archive(data, quick))
        runs: dict[str, Callable[[], float]] = {
            "`--help`": partial(seconds, watsonson(used, "--help")),
            "start to the first prompt": partial(_start, used),
            "the same, with no database yet": lambda: _start(next(new)),
        }
        floor, *ours = side_by_side(
            3 if quick else 7, partial(seconds, python("import prompt_toolkit")), *runs.values()
        )
        for work, taken in zip(runs, ours, strict=True):
            yield Row(work, 1000 * taken, "ms", "`import prompt_toolkit`", 1000 * floor, at_most=4)
        yield _votes(used, 20 if quick else 50)


def _start(database: Path) -> float:
    with on_screen(watsonson(database)) as screen:
        screen.next_prompt()
        return cpu_seconds(screen.process)


def _votes(database: Path, count: int) -> Row:
    with (
        on_screen(watsonson(database, "play", "--lang", LANGUAGE)) as game,
        on_screen(python(_BARE_SCREEN)) as bare,
    ):
        for screen in (game, bare):
            screen.next_prompt()
            screen.drain()
        for keys in ("1\r", "/stop\r", f"{STORY}\r"):  # consent, no practice, and the pack loads
            _move(game, keys)
        ours, floor, card = list[float](), list[float](), ""
        for _ in range(count):
            if _QUESTION in card:
                taken, card = _move(game, "1")
                ours.append(taken)
                floor.append(_move(bare, "1")[0])
            else:
                _, card = _move(game, "/old\r")
    return Row(
        "a key to the next card",
        1000 * median(ours),
        "ms",
        "a bare prompt_toolkit screen",
        1000 * median(floor),
    )


def _move(screen: Screen, keys: str) -> tuple[float, str]:
    start = cpu_seconds(screen.process)
    screen.send(keys)
    shown = screen.next_prompt() + screen.drain()
    return cpu_seconds(screen.process) - start, shown
