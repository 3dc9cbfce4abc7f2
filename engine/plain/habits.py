"""The `[grammar]` table of `function_words.toml`: what another pack would say in code."""

from typing import Literal

from engine.function_words import FunctionWords, Section


class Habits(Section):
    clitics: tuple[str, ...] | None = None  # the forms in a clause's second place, in order; [] for none
    negative_prefix: str = ""  # for a verb whose negative form the dictionary lacks
    past_auxiliary: frozenset[Literal[1, 2, 3]] | None = None  # the persons whose past participle needs one


class PlainWords(FunctionWords):
    grammar: Habits = Habits()
