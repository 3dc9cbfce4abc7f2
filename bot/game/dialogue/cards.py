"""The message that ends every turn: the player's place and its buttons, so there is always a way on.

A button keeps its key from card to card, so that fingers can learn them. Those that no story should
press by accident have keys that no story begins with.
"""

from bot.corpus import pairs
from bot.game.cases import course, specials, summary
from bot.game.dialogue import welcome
from bot.game.kinds import kind_of
from bot.game.messages import Style
from bot.game.state import Case
from bot.game.turn import Choice, Turn
from bot.store import items, texts
from bot.store.items import Item
from personas import Emotion


async def prompt(turn: Turn) -> None:
    if await turn.policy.takes_card(turn) or await _interlude(turn):
        return
    case, item = turn.state.case, await course.current(turn)
    if case is None or item is None:
        if await summary.close(turn) and case and case.mode != "practice":
            turn.make_room_for_picture()
        await menu(turn, case.text if case else None)
    elif case.correcting:
        turn.show(Style.STORY, item.premise or "")
        turn.send([[turn.choice("keep", f"keep:{case.text}")]], expects_text=True, draft=item.premise or "")
    else:
        await _ask(turn, case, item)


async def menu(turn: Turn, closed: int | None = None) -> None:
    """`closed` is the story of the case that has just ended."""
    if not turn.has_spoken:
        turn.say("invite" if turn.policy.offers("new") else "invite-special")
    welcome.say_who_sees_stories(turn)
    story = []
    if closed is not None and closed == turn.state.story and (privacy := await _privacy(turn, closed)):
        is_public = await texts.seems_public(turn.db, closed)
        story = [*[turn.choice("invite", f"invite:{closed}", "@")] * is_public, privacy]
    names = [name for name in ("new", "old", "daily", "top", "help") if turn.policy.offers(name)]
    names += [kind.command for kind in specials.open_to(turn)]
    if only := specials.only(turn):
        names.sort(key=lambda name: name != only.command)
    rows = [[turn.choice(name, name) for name in names[at : at + 2]] for at in range(0, len(names), 2)]
    turn.send([*rows, await turn.policy.menu_row(turn), _about_last(turn), story], expects_text=True)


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
    question = await kind_of(item.kind).ask(turn, item, case.draft)
    rows = [[own._replace(data=f"answer:{item.id}:{own.data}") for own in row] for row in question.choices]
    if case.mode == "practice":
        turn.send([*rows, [turn.choice("skip-practice", f"stop:{item.id}", "5")]])
        return
    # Other kinds need the digits for their answers.
    skip, stop = (">", "*") if case.kind or item.kind != pairs.KIND else ("4", "5")
    moves = [turn.choice("skip", f"skip:{item.id}", skip)] if kind_of(item.kind).skippable else []
    moves.append(turn.choice("stop", f"stop:{item.id}", stop))
    story = [turn.choice("correct", f"correct:{case.text}", "=")] if case.correctable else []
    if item.text and (item.narrator != turn.player.id or item.author):
        moves.append(turn.choice("report", f"report:{item.id}", "!"))
    elif case.position == 0 and item.text and not case.kind and (privacy := await _privacy(turn, item.text)):
        story.append(privacy)
    turn.send([*rows, moves, _about_last(turn), story], expects_text=question.expects_text)


def _about_last(turn: Turn) -> list[Choice]:
    last = turn.state.last
    if last is None:
        return []
    undo = [] if last.revealed else [turn.choice("undo", f"undo:{last.item}", "<")]
    write = [turn.choice("write", f"write:{last.item}", "=")] if last.invites_sentence else []
    explicable = last.explicable and turn.policy.has("explanations")
    return [*undo, *([turn.choice("why", f"why:{last.item}", "?")] if explicable else []), *write]


async def _privacy(turn: Turn, text_id: int) -> Choice | None:
    text = await texts.get(turn.db, text_id)
    if text is None or text.visibility == "removed":
        return None
    action = "share" if text.visibility == "private" else "hide"
    return turn.choice(action, f"{action}:{text_id}", "#")
