"""A story that its teller corrects in the game, or whose message they edit."""

import re

from bot.game.state import Case, Wording
from bot.game.stories import sharing, telling
from bot.game.turn import Turn
from bot.models.sources import StoryReading
from bot.players import ledger, reports
from bot.players.withdrawals import Kind
from bot.store import texts
from bot.store.keys import tidy
from bot.store.texts import Text
from personas import Emotion

_COMMAND = re.compile(r"\s*/(\S+)\s*")  # with which a message, as edited, may begin


async def correct(turn: Turn, case: Case, corrected: str) -> None:
    """Puts the player's wording in place of the engine's. What they first typed is kept beside it."""
    wrong = None if case.text is None else await texts.get(turn.db, case.text)
    if wrong is None or wrong.visibility == "removed":
        case.correctable = case.correcting = False
        turn.say("story-removed" if wrong else "question-gone", Emotion.SAD)
    elif reading := await telling.read(turn, corrected, restore=False):
        await _put_in_place(turn, await _take_away(turn, wrong), wrong.typed, reading)


async def is_edited(turn: Turn) -> bool:
    """Telegram also calls a message edited when only its link preview, or a reaction to it, has changed."""
    message, (typed, private) = turn.event.message or "", _as_story(turn.event.data)
    if message not in turn.state.told:
        return False
    if wording := turn.state.wordings.get(message):
        return wording.digest != telling.digest_of(typed) or private > wording.private
    text = await texts.get(turn.db, turn.state.told[message] or 0)  # a released database has no wordings
    return text is None or tidy(text.typed) != tidy(typed) or private


async def edit(turn: Turn, edited: str) -> None:
    """The player has edited one of the messages in `State.told`. Its old words go, whatever the new are."""
    message, (typed, private) = turn.event.message or "", _as_story(edited)
    text_id, now = turn.state.told[message], turn.state.wordings.setdefault(message, Wording(digest=""))
    wrong = None if text_id is None else await texts.get(turn.db, text_id)
    if wrong is None and not now.former:
        # Nothing tells whether a story that has gone was private.
        await telling.tell(turn, typed, private=private or text_id is not None or now.private)
        return
    now.digest = telling.digest_of(typed)
    if wrong and wrong.visibility == "removed":
        turn.say("story-removed", Emotion.SAD)
        return
    if wrong:
        await _take_away(turn, wrong)
        turn.note("edit-withdrawn")
    now.private |= private or (wrong is None and text_id is not None)
    if reading := await telling.read(turn, typed, restore=True):
        await _put_in_place(turn, now, typed, reading)


def note_written(turn: Turn, typed: str) -> None:
    """Words that are kept and are no story, so that an edit of them does not pass in silence."""
    if message := turn.event.message:
        turn.state.written = dict(
            [*turn.state.written.items(), (message, telling.digest_of(typed))][-telling.EDITABLE :]
        )


def answer_other_edit(turn: Turn) -> None:
    digest = telling.digest_of(turn.event.data)
    if turn.state.written.get(turn.event.message or "", digest) != digest:
        note_written(turn, turn.event.data)
        turn.say("edit-unfollowed")
        turn.send(status="")


def _as_story(edited: str) -> tuple[str, bool]:
    """The story in an edited message, and whether it is meant to be private."""
    if not (command := _COMMAND.match(edited)):
        return edited, False
    return edited[command.end() :] if command[1] in ("new", "private") else "", command[1] == "private"


async def _take_away(turn: Turn, wrong: Text) -> Wording:
    """A wording with votes is kept, hidden, and any other is deleted. Returns what the next one inherits."""
    db, state = turn.db, turn.state
    left = Wording(digest="", private=wrong.visibility == "private", former=wrong.key)
    await turn.award(-await ledger.for_story(db, turn.player.id, wrong.id), "correction", text=wrong.id)
    await sharing.withdraw(turn, Kind.EDITED, wrong.key)
    if wrong.author == turn.player.id and not await texts.has_votes(db, wrong.id):
        await texts.withdraw(db, wrong.id)
    elif state.case and state.case.text == wrong.id:
        state.case.stopped = True
    for message in [message for message, text in state.told.items() if text == wrong.id]:
        state.told[message] = None
        if kept := state.wordings.get(message):
            kept.private, kept.former = left.private, left.former
    return left


async def _put_in_place(turn: Turn, old: Wording, typed: str, reading: StoryReading) -> None:
    turn.say("corrected")
    if not (
        made := await telling.open_case(
            turn, typed, reading, old.private, correctable=False, former=old.former
        )
    ):
        return
    await reports.carry_over(turn.db, old.former, made.key)
    for message, kept in turn.state.wordings.items():
        if kept.former == old.former and turn.state.told[message] is None:
            turn.state.told[message], kept.private = made.id, old.private
