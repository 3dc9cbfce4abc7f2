"""The message that ends every turn: the player's place and its buttons, so there is always a way on.

A button keeps its key from card to card, so that fingers can learn them. Those that no story should
press by accident have keys that no story begins with.
"""

from bot.corpus import pairs
from bot.game.cases import course, news, summary
from bot.game.dialogue import menus
from bot.game.kinds import kind_of
from bot.game.messages import Style
from bot.game.state import Case
from bot.game.stories import own_models
from bot.game.turn import Choice, Turn
from bot.store import items
from bot.store.items import Item
from bot.store.origins import Origin
from personas import Emotion


async def prompt(turn: Turn) -> None:
    if await turn.policy.takes_card(turn) or await _interlude(turn):
        return
    case, item = turn.state.case, await course.current(turn)
    if case is None or item is None:
        if await summary.close(turn) and case and case.mode != "practice":
            turn.make_room_for_picture()
        await menus.menu(turn)
    elif case.correcting:
        turn.show(Style.STORY, item.premise or "")
        turn.send([[turn.choice("keep", f"keep:{case.text}")]], expects_text=True, draft=item.premise or "")
    else:
        await _ask(turn, case, item)


def cancel(turn: Turn) -> list[list[Choice]]:
    return [[turn.choice("cancel", "cancel")]]


async def _interlude(turn: Turn) -> bool:
    """Puts the question that has come before the case's own, if there is one."""
    state = turn.state
    if state.foreign and not state.foreign[0]:  # in none of his languages, but that is only a guess
        turn.say("problem-language", Emotion.SAD)
        names = sorted(turn.languages, key=lambda code: code != turn.language)
        claims = [Choice(turn.persona.line(code, "button-stay"), f"retell:{code}") for code in names]
        turn.send([claims, *cancel(turn)], expects_text=True)
    elif state.foreign:
        language = state.foreign[0]
        turn.say("other-language", Emotion.NOSY, language=language)
        switch = Choice(turn.persona.line(language, "button-switch"), f"retell:{language}")
        turn.send(
            [[switch, turn.choice("stay", f"retell:{turn.language}")], *cancel(turn)], expects_text=True
        )
    elif state.awaiting == "alias":
        turn.say("alias-ask")
        turn.send(cancel(turn), expects_text=True)
    elif state.awaiting == "sentence" and state.last and (item := await _visible(turn, state.last.item)):
        sentence = kind_of(item.kind).subject(item)
        turn.show(Style.STORY, item.premise or "")
        turn.show(Style.CLAIM, sentence)
        turn.say("sentence-ask")
        turn.send(cancel(turn), expects_text=True, draft=sentence)
    elif await own_models.must_ask(turn):
        await own_models.ask(turn)
    else:
        state.awaiting = ""
        return False
    return True


async def _visible(turn: Turn, item_id: int) -> Item | None:
    item = await items.get(turn.db, item_id)
    return item if item and turn.may_see(item) else None


async def _ask(turn: Turn, case: Case, item: Item) -> None:
    if not case.draft:
        await items.mark_asked(turn.db, turn.player.id, item.id, turn.now)
    if not case.kind and case.shown not in (None, item.text):
        turn.say("aside-over" if item.text == case.text else "aside")
    case.shown = item.text
    turn.quote_in(item.language)
    question = await kind_of(item.kind).ask(turn, item, case.draft)
    rows = [[own._replace(data=f"answer:{item.id}:{own.data}") for own in row] for row in question.choices]
    if case.mode == "practice":
        turn.send([*rows, [turn.choice("skip-practice", f"stop:{item.id}", "5")]])
        return
    # Other kinds need the digits for their answers.
    is_plain = item.kind == pairs.KIND and (not case.kind or course.is_concealed(turn, item.id))
    skip, stop = ("4", "5") if is_plain else (">", "*")
    moves = [turn.choice("skip", f"skip:{item.id}", skip)] if kind_of(item.kind).skippable else []
    moves.append(turn.choice("stop", f"stop:{item.id}", stop))
    if item.kind == pairs.KIND and await news.may_laugh(turn, item):
        moves.append(Choice("😂", f"laugh:{item.id}", ")"))
    story = [turn.choice("correct", f"correct:{case.text}", "=")] if case.correctable else []
    if item.text and item.origin != Origin.MYSTERY and (item.narrator != turn.player.id or item.author):
        moves.append(turn.choice("report", f"report:{item.id}", "!"))
    elif case.position == 0 and item.text and not case.kind:
        story += filter(None, [await menus.privacy_of(turn, item.text)])
    turn.send(
        [*rows, moves, menus.about_last(turn), [*story, *turn.policy.aids(turn)]],
        expects_text=question.expects_text,
    )
