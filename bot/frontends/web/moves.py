"""Forms and links, translated into the game's events."""

import re
from collections.abc import Mapping
from typing import NamedTuple, Self

from aiohttp import web
from pydantic import TypeAdapter, ValidationError

from bot.frontends.web import tokens
from bot.game import Event, EventKind
from bot.players.browsers import FRONTEND, Admission

CHAT = "browser"  # all of a player's browsers share their place
LONGEST_TRAIL = 12  # moves before consent
LONGEST_ENTRY = 200
PROLIFIC_IDS = ("PROLIFIC_PID", "STUDY_ID", "SESSION_ID")
_PROLIFIC_ID = re.compile(r"[A-Za-z0-9]{1,64}")


class Submission(NamedTuple):
    kind: EventKind
    data: str

    @classmethod
    def posted(cls, form: Mapping[str, str]) -> Self:
        """A button beside a text box counts only while the box is empty."""
        text = form.get("text", "").replace("\r\n", "\n").strip()
        if text.startswith("/"):
            return cls(EventKind.COMMAND, text[1:])
        if text:
            return cls(EventKind.TEXT, text)
        if "press" in form:
            return cls(EventKind.BUTTON, form["press"][:64])
        return cls(EventKind.COMMAND, form["command"]) if "command" in form else cls(EventKind.TEXT, "")

    def event(
        self, token: str, occasion: str, language: str | None = None, worker: tuple[str, ...] = ()
    ) -> Event:
        """The same move on the same occasion is the same event, which the game plays once."""
        name = tokens.digest(token, occasion, *self)
        return Event(
            FRONTEND, name, CHAT, tokens.digest(token), self.kind, self.data, language, worker=worker
        )


START = Submission(EventKind.COMMAND, "start")
_TRAIL = TypeAdapter(list[Submission])


class LinkRequest(NamedTuple):
    """What a link asks for."""

    move: Submission = START
    worker: tuple[str, ...] = ()

    @classmethod
    def of(cls, query: Mapping[str, str], prolific_key: str) -> Self:
        if "prolific" in query:
            if not tokens.same(query["prolific"], prolific_key):
                raise web.HTTPNotFound
            ids = tuple(query.get(name, "") for name in PROLIFIC_IDS)
            if not all(map(_PROLIFIC_ID.fullmatch, ids)):
                raise web.HTTPUnprocessableEntity
            return cls(START, ids)
        if code := query.get("start", "").strip()[:LONGEST_ENTRY]:
            return cls(Submission(EventKind.COMMAND, f"start {code}"))
        return cls()

    def gave(self, admission: Admission) -> bool:
        """Whether the player came by this very link."""
        return self.worker[:2] == admission.worker or self.move.data == f"start {admission.code}"

    def is_for_other_than(self, admission: Admission) -> bool:
        return bool(self.worker) and admission.worker[0] not in (None, self.worker[0])


def read_trail(written: str) -> list[Submission]:
    """A visitor's moves so far. Their page carries them, since nothing is stored before consent."""
    try:
        trail = _TRAIL.validate_json(written)
    except ValidationError:
        raise web.HTTPBadRequest from None
    if any(move.kind not in (EventKind.TEXT, EventKind.BUTTON, EventKind.COMMAND) for move in trail):
        raise web.HTTPBadRequest
    return trail if len(trail) <= LONGEST_TRAIL else []


def write_trail(trail: list[Submission]) -> str:
    return _TRAIL.dump_json(trail).decode()
