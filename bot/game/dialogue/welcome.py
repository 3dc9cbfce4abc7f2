"""A newcomer's first minute: the invitation code, the language, consent and practice."""

import re
import secrets

from bot.corpus import pairs
from bot.game.cases import course, summary
from bot.game.messages import EventKind, Style
from bot.game.state import Case
from bot.game.stories import archive, remarks
from bot.game.turn import Choice, Turn
from bot.labels import Detail
from bot.players import personal
from bot.store import items, pool
from personas import Emotion

_LIKE_A_CODE = re.compile(r"(\w{3,5}-){2}\w{3,5}")


def is_admitted(turn: Turn) -> bool:
    """Only those who have given the code are ever stored, so a known player has given it."""
    code = turn.settings.invitation_code
    return code is None or turn.event.operator or not turn.newcomer or _gives_code(turn)


async def turn_away(turn: Turn) -> None:
    if turn.player.consented_at is None:  # else they played here before the study began
        await dismiss(turn)
    if not turn.has_spoken and _LIKE_A_CODE.fullmatch(turn.event.data.strip()):  # with a letter misread
        turn.say("code-wrong", Emotion.NOSY)
    turn.policy.explain_refusal(turn)
    turn.send(expects_text=True)


async def dismiss(turn: Turn) -> None:
    await personal.dismiss(turn.db, turn.player.id)
    turn.unknown = True


async def greet(turn: Turn, name: str, argument: str) -> bool:
    """Plays a move of someone who has not consented. Returns whether they now have, and the game goes on."""
    state, pressed = turn.state, turn.event.kind is EventKind.BUTTON
    turn.in_place = pressed and not turn.newcomer
    if pressed and name == "agree" and state.language_chosen:  # so the terms were shown
        turn.player.consented_at = turn.now
        await practise(turn)
        return True
    if pressed and name == "decline":
        await dismiss(turn)
        turn.say("declined", Emotion.SAD)
        turn.send([[turn.choice("start", "start")]], expects_text=True)
        return False

    has_seen_terms = state.language_chosen
    if name == "language":
        state.language_chosen = argument in turn.languages
        if state.language_chosen:
            turn.language = turn.player.language = argument
    elif _is_worth_keeping(turn, name, argument):
        state.pending = f"{name} {argument}"
    state.language_chosen |= len(turn.languages) == 1
    if state.language_chosen:
        is_a_reply = has_seen_terms and turn.event.kind is EventKind.TEXT
        turn.say("consent-first" if is_a_reply else "greeting", Emotion.CURIOUS)
        turn.note("consent", licence=turn.settings.licence)
        if state.pending.startswith("new "):  # it will be told at once
            turn.note("invent-people")
        turn.send([[turn.choice("agree", "agree"), turn.choice("decline", "decline")]], expects_text=True)
    else:
        ask_language(turn)
    return False


def ask_language(turn: Turn) -> None:
    """In each language, the suggested or present one first."""
    languages = sorted(turn.languages, key=lambda code: code != turn.language)
    turn.emotion = Emotion.CURIOUS
    questions = dict.fromkeys(turn.persona.line(code, "choose-language") for code in languages)
    turn.show(Style.SPEECH, "\n".join(questions))
    names = [Choice(turn.persona.line(code, "language-name"), f"language:{code}") for code in languages]
    turn.send([[name] for name in names], expects_text=True)


async def switch_language(turn: Turn, language: str) -> None:
    if language != turn.language:
        practising = turn.state.case is not None and turn.state.case.mode == "practice"
        if await summary.close(turn, quietly=True):
            turn.send()
        turn.language = turn.player.language = language
        if practising:
            await practise(turn)


async def practise(turn: Turn) -> None:
    if turn.settings.kinds.only:
        return
    if found := await pool.unseen_gold(turn.db, turn.player.id, turn.language, pairs.KIND, practice=True):
        await course.begin(turn, Case(text=found[0][1], items=await _exercises(turn, found), mode="practice"))
        turn.say("practice-before-pending" if turn.state.pending else "practice", Emotion.HAPPY)


def say_who_sees_stories(turn: Turn) -> None:
    """On the first menu and wherever he asks for a story, until the first is told."""
    if turn.state.story is None and turn.policy.offers("new"):
        turn.note("before-story")
        turn.state.knows_who_sees = True


async def _exercises(turn: Turn, found: list[tuple[int, int]]) -> list[int]:
    """One for each button."""
    left_out = Detail.IMPOSSIBLE if turn.settings.buttons == 3 else None
    return [one for one, _ in found if (item := await items.get(turn.db, one)) and item.gold != left_out]


def _gives_code(turn: Turn) -> bool:
    code, given = turn.settings.invitation_code, turn.event.data.removeprefix("start ").strip()
    return (
        code is not None
        and not turn.event.group
        and secrets.compare_digest(given.encode(), code.get_secret_value().encode())
    )


def _is_worth_keeping(turn: Turn, name: str, argument: str) -> bool:
    """A story or an invitation that came before the welcome is taken up after it. A mere hello is not."""
    if name == "start":
        return argument.startswith(archive.INVITATION)
    return (
        name in ("new", "private")
        and len(argument.split()) > 2
        and len(argument) <= turn.settings.story_limit
        and not remarks.is_plainly_one(turn, argument)
    )
