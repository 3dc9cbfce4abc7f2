"""The script format: a step a line, as `PLAYER VERB ARGUMENT` or `DIRECTIVE ARGUMENT`."""

import re
from pathlib import Path
from typing import NamedTuple

from bot.errors import UserError
from bot.files import open_text
from bot.game import Emotion
from bot.store.keys import tidy

_ANY, _SOME, _NONE = ".*", ".+", ""

# Each verb, with the form of its argument.
VERBS = {
    "is-new": "([a-z]{2})?",
    "is-operator": _NONE,
    "enters-group": _NONE,
    "leaves-group": _NONE,
    "says": _ANY,
    "edits": _ANY,
    "follows-invitation": _NONE,
    "presses": _SOME,
    "keeps-pressing": _SOME,
    "sends-sticker": _NONE,
    "sees": _SOME,
    "does-not-see": _SOME,
    "meets": "|".join(Emotion),
    "remembers": _NONE,
    "sees-the-same": _NONE,
}
DIRECTIVES = {"seed": "[0-9]{1,18}", "wait": "[0-9]{1,6} ?[smhd]", "pace": "[0-9]{1,4}", "restart": _NONE}


class ScriptLine(NamedTuple):
    where: str  # file and line
    player: str  # empty for a directive
    verb: str
    argument: str


class Script(NamedTuple):
    path: Path
    seed: int
    steps: list[ScriptLine]


def load(path: Path) -> Script:
    with open_text(path) as lines:
        steps = [
            _step(f"{path}:{number}", tidy(line))
            for number, line in enumerate(lines, 1)
            if line.strip() and not line.lstrip().startswith("#")
        ]
    if not any(step.player for step in steps):
        raise UserError(f"{path} has no moves. A move looks like `ada says /start`.")
    seed = next((int(step.argument) for step in steps if step.verb == "seed"), 0)
    return Script(path, seed, [step for step in steps if step.verb != "seed"])


def _step(where: str, line: str) -> ScriptLine:
    first, rest = _split(line)
    if first in DIRECTIVES:
        step, form = ScriptLine(where, "", first, rest), DIRECTIVES[first]
    else:
        verb, argument = _split(rest)
        if verb not in VERBS:
            verbs, directives = ", ".join(VERBS), ", ".join(DIRECTIVES)
            raise UserError(f"{where}: expected a player's name and one of {verbs}; or {directives}.")
        step, form = ScriptLine(where, first, verb, argument), VERBS[verb]
    if not re.fullmatch(form, step.argument):
        takes = {_SOME: "some text", _NONE: "nothing more"}.get(form, form)
        raise UserError(f"{where}: `{step.verb}` takes {takes}, not {step.argument[:40]!r}.")
    return step


def _split(line: str) -> tuple[str, str]:
    first, rest, *_ = [*line.split(maxsplit=1), "", ""]
    return first, rest
