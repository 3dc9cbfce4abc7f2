"""Where a dialogue stands. It is saved with every turn, so a restart resumes at the same question."""

from typing import Literal

from pydantic import BaseModel

from personas import Emotion


class Case(BaseModel, defer_build=True):
    """A run of questions, of any kinds."""

    text: int | None  # the story that it is about
    items: list[int]
    asides: list[int] = []  # those of the items that are second opinions or gold
    # told: the player typed the story; consult: a file that was offered for a second opinion
    mode: Literal["plain", "told", "invited", "consult", "practice", "daily"] = "plain"
    mood: str = ""  # of its story
    kind: str = ""  # the command that opened it, unless it is a case of pairs
    position: int = 0
    stopped: bool = False  # by the player, before its end
    shown: int | None = None  # the story of the question that was put last
    draft: str = ""  # an answer that takes several moves, as far as it has got
    points: int = 0  # earned in this case so far
    correctable: bool = False  # the player's own story, rewritten by the engine and not yet voted on
    correcting: bool = False  # the next message is the story put right
    last_answer: str = ""
    run: int = 0  # how many times in a row `last_answer` was given


class LastVote(BaseModel, defer_build=True):
    item: int
    kind: str = ""  # of its case, which an undo may have to open again
    revealed: bool = False
    invites_sentence: bool = False
    explicable: bool = False


class Wording(BaseModel, defer_build=True):
    """What a message of the player's last said."""

    digest: str
    private: bool = False  # its story was, so one that an edit makes of it must be
    former: str = ""  # the key of the story that an edit withdrew, whose reports its next one takes over


class State(BaseModel):
    case: Case | None = None
    answered: list[int] = []  # the items that the next summary covers
    last: LastVote | None = None
    awaiting: Literal["", "alias", "sentence", "forget"] = ""
    pending: str = ""  # a command put off by the welcome
    foreign: tuple[str, str, bool] | None = None  # a story in another language: any pack's, it, if private
    waiting: str = ""  # a story, until the player says whether it may go to the chat model
    story: int | None = None  # the player's latest
    told: dict[str, int | None] = {}  # the latest messages that were stories, each with any text it made
    wordings: dict[str, Wording] = {}  # of the same messages
    written: dict[str, str] = {}  # the digests of the latest messages that were sentences or answers
    language_chosen: bool = False
    code: str = ""  # a personal code that was given and is not used yet
    of_age: int = 0  # the age confirmed with it
    joining: bool = False  # a study's greeting and practice are still to come
    introduced: list[str] = []  # the kinds of case, and the other rules, that were explained
    knows_who_sees: bool = False  # was told that other players will see their stories
    closed: str = ""  # the kind or the mode of the last case
    closed_before: str = ""  # and of the one before it
    closed_on: int = 0  # its day
    recent: list[int] = []  # the stories of the last cases
    rota: int = 0  # the place of the last kind of case that takes its turn behind "next"
    digest_at: float | None = None  # when daily news was asked for, or last looked for
    bets: dict[int, str] = {}  # in a group's round, by item
    rank: int = 0  # the highest that the player was told of
    asked: str = ""  # the topic of the last request, for "another one"
    bad_inputs: int = 0  # in a row
    hasty: int = 0  # answers in a row that came too fast to be read
    last_said: dict[str, list[str]] = {}  # for each situation, the wordings not to repeat yet
    pictured: Emotion | None = None
    pictured_at: float = 0


class Round(BaseModel, defer_build=True):
    """What a group is playing."""

    language: str = ""
    items: list[int] = []
    position: int = 0
    asked_at: float = 0
    told: bool = False  # a member has put their own story to the group
    majorities: dict[int, list[str]] = {}  # of the questions revealed so far
