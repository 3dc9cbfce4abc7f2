"""Where a dialogue stands. It is saved with every turn, so a restart resumes at the same question."""

from pydantic import BaseModel


class Case(BaseModel):
    """A run of questions, of any kinds."""

    text: int | None  # the story that it is about
    items: list[int]
    position: int = 0
    draft: str = ""  # an answer that takes several moves, as far as it has got
    points: int = 0  # earned in this case so far
    correctable: bool = False  # the player's own story, rewritten by the engine and not yet voted on
    correcting: bool = False  # the next message is the story put right
    last_answer: str = ""
    run: int = 0  # how many times in a row `last_answer` was given


class State(BaseModel):
    case: Case | None = None
    bad_inputs: int = 0  # in a row
    last_said: dict[str, str] = {}  # for each situation, the wording not to repeat
