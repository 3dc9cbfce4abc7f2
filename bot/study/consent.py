"""Joining a study: the language, the age, the operator's own terms, and the native language.

No move reaches the game while one of these is open, so a new version stops even an old button.
"""

import re

from bot.game.dialogue import welcome
from bot.game.messages import EventKind, Style
from bot.game.turn import Choice
from bot.players.accounts import Trust
from bot.store.keys import content_key, tidy
from bot.study import admission, participants, quota, reminder_queries
from bot.study.briefing import Briefing
from bot.study.settings import StudySettings
from bot.study.turn import StudyTurn
from personas import Emotion

_LONGEST_LANGUAGE = 60  # characters
_LANGUAGE_NAMES = re.compile(r"[^\W\d_][^\d@<>=]*")  # one or several, in any script; no contact details


async def is_due(turn: StudyTurn, study: StudySettings) -> bool:
    if quota.is_over(turn):  # the completion code depends on no new terms
        return False
    if turn.state.code or turn.state.joining or _lacks_age(turn, study) or _lacks_language(turn, study):
        return True
    return not await _has_accepted(turn, study)


async def ask(turn: StudyTurn, study: StudySettings, briefing: Briefing, name: str, argument: str) -> bool:
    """Plays a move of someone with a step still open. Returns whether none is left, and the game goes on."""
    state = turn.state
    press = name if turn.event.kind is EventKind.BUTTON else ""
    # The terms stay in the chat, as the participant's copy.
    turn.in_place = press in ("language", "age", "native") and not turn.newcomer
    state.awaiting = ""
    if name == "language":
        state.language_chosen = argument in turn.languages
        if state.language_chosen:
            turn.language = turn.player.language = argument
    state.language_chosen |= len(turn.languages) == 1
    if not state.language_chosen:
        welcome.ask_language(turn)
        return False
    if not (await _age(turn, study, press, argument) and await _terms(turn, study, press, argument)):
        return False
    if state.code:
        await _take_place(turn)
    if not await _native_language(turn, study, press, argument):
        return False
    if state.joining:
        state.joining = False
        await _begin(turn, study, briefing)
    return True


async def _age(turn: StudyTurn, study: StudySettings, press: str, argument: str) -> bool:
    age = study.minimum_age or 0
    if not _lacks_age(turn, study):
        return True
    if press == "age" and argument == str(age):
        turn.state.of_age = age
        if turn.place:
            turn.place.of_age = age
            await participants.save(turn.db, turn.place, turn.now)
        return True
    if press == "age" and argument == "no":
        turn.say("age-refused", age=age)
        await _leave(turn)
    else:
        turn.say("age-ask", Emotion.CURIOUS, age=age)
        turn.send(
            [[turn.choice("of-age", f"age:{age}"), turn.choice("under-age", "age:no")]], expects_text=True
        )
    return False


async def _terms(turn: StudyTurn, study: StudySettings, press: str, argument: str) -> bool:
    if await _has_accepted(turn, study):
        return True
    player, version = turn.player, study.consent_version
    text = study.texts(turn.settings.language)[turn.language]
    shown = content_key(study.name, version, text)  # so a button agrees only to the text above it
    if press == "agree" and argument == shown:
        await participants.accept(turn.db, player.id, study.name, version, turn.language, text, turn.now)
        turn.state.joining |= player.consented_at is None
        player.consented_at = player.consented_at or turn.now
        return True
    if press == "decline":
        await _leave(turn)
        return False
    again = await participants.accepted(turn.db, player.id, study.name)
    turn.say("terms-again" if again else "terms-first", Emotion.NEUTRAL)
    for paragraph in re.split(r"\n{2,}", text):
        turn.show(Style.RECORD, paragraph)
    turn.send(status="")  # apart from the buttons, since a terminal cannot scroll the card in hand
    if study.retention_days:
        turn.note("terms-retention", days=study.retention_days)
    turn.note("terms-version", version=version)
    turn.note("study-contact", contact=study.contact)
    if turn.event.operator and not (turn.place or turn.state.code):
        turn.note("code-operator")
    turn.send(
        [[turn.choice("agree", f"agree:{shown}"), turn.choice("decline", "decline")]], expects_text=True
    )
    return False


async def _leave(turn: StudyTurn) -> None:
    if turn.player.consented_at is None:
        turn.say("declined-code-unused" if turn.state.code else "declined", Emotion.SAD)
        await welcome.dismiss(turn)
        turn.forgotten = True
    else:
        turn.say("declined-earlier-kept", Emotion.SAD)
        turn.state.code, turn.state.of_age = "", 0
        if turn.place:
            await reminder_queries.switch_off(turn.db, turn.place.id)
    turn.send([[turn.choice("start", "start")]], expects_text=True)


async def _take_place(turn: StudyTurn) -> None:
    place = turn.place = await participants.by_code(turn.db, turn.state.code)
    assert place is not None  # `admission` has found it free in this same transaction
    place.player, place.joined_at, place.of_age = turn.player.id, turn.now, turn.state.of_age
    await participants.save(turn.db, place, turn.now)
    turn.player.trust = Trust.GIVEN
    turn.state.code, turn.state.of_age, turn.state.joining = "", 0, True


async def _native_language(turn: StudyTurn, study: StudySettings, press: str, argument: str) -> bool:
    place = turn.place
    if place is None or not _lacks_language(turn, study):
        return True
    if press == "native" and argument in ("", *turn.languages):
        place.native_language = argument
    elif turn.event.kind is EventKind.COMMAND and turn.event.data.strip().lower() == "skip":
        place.native_language = ""
    elif turn.event.kind is EventKind.TEXT and not admission.given_code(turn):
        typed = tidy(argument)
        if len(typed) <= _LONGEST_LANGUAGE and _LANGUAGE_NAMES.fullmatch(typed):
            place.native_language = typed
        else:
            turn.say("native-bad", Emotion.THINKING)
    if place.native_language is not None:
        await participants.save(turn.db, place, turn.now)
        return True
    turn.say("native-ask")
    names = [Choice(turn.persona.line(code, "language-name"), f"native:{code}") for code in turn.languages]
    turn.send([names, [turn.choice("not-say", "native:")]], expects_text=True)
    return False


async def _begin(turn: StudyTurn, study: StudySettings, briefing: Briefing) -> None:
    turn.say("greeting" if turn.policy.own_stories != "off" else "study-greeting", Emotion.CURIOUS)
    if place := turn.place:
        turn.note("study-begins", quota=place.quota)
        if place.deadline is not None:
            turn.note("progress-deadline", **quota.last_day(study, place.deadline, turn.language))
    await briefing.begin(turn)
    turn.send()
    if not (place and study.practice_file):
        await welcome.practise(turn)


async def _has_accepted(turn: StudyTurn, study: StudySettings) -> bool:
    return study.consent_version in await participants.accepted(turn.db, turn.player.id, study.name)


def _lacks_age(turn: StudyTurn, study: StudySettings) -> bool:
    confirmed = turn.place.of_age if turn.place else turn.state.of_age
    return bool(turn.place or turn.state.code) and confirmed < (study.minimum_age or 0)


def _lacks_language(turn: StudyTurn, study: StudySettings) -> bool:
    return study.ask_native_language and turn.place is not None and turn.place.native_language is None
