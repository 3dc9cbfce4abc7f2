"""Between cases: three buttons, and behind the third all the rest."""

from collections.abc import Sequence

from bot.game.cases import routing, specials
from bot.game.dialogue import welcome
from bot.game.kinds import CaseKind, by_command
from bot.game.turn import Choice, Turn
from bot.players import points
from bot.store import texts

CONSULT = "consult"
OLD, OLD_IN_ROTA = "old", 1
_OFFER_AFTER = ("told", "plain", "invited")  # the modes of a case
_PLAIN = (*_OFFER_AFTER, CONSULT)


async def menu(turn: Turn) -> None:
    coming = await upcoming(turn)
    if coming == CONSULT:
        turn.say("consult-offer", points=points.CONSULTATION)
        if (instead := await change(turn)) and not turn.is_sober:
            turn.note("or-instead", case=turn.line(f"button-{instead}"), command=instead)
    elif coming == OLD and _wants_a_story(turn):
        turn.say("story-idea")
    elif not turn.has_spoken:
        turn.say("invite" if turn.policy.offers("new") else "invite-special")
    if not (turn.state.closed or turn.state.knows_who_sees):
        welcome.say_who_sees_stories(turn)
    first = turn.choice(coming, coming)
    if not specials.only(turn):
        first = Choice(turn.line("button-next", case=first.label.partition(" ")[2]), coming)
    others = [turn.choice(one, one) for one in ("new", "more") if turn.policy.offers(one)]
    turn.send([[first], others, await turn.policy.menu_row(turn)], expects_text=True)


def _wants_a_story(turn: Turn) -> bool:
    """After the first cases, an old one is no news. One's own story is."""
    state = turn.state
    return (
        bool(state.closed_before) and state.story is None and turn.policy.offers("new") and not turn.is_sober
    )


async def upcoming(turn: Turn) -> str:
    """The command behind "next": a file that waits, the day's mystery, or whatever was not played lately."""
    if only := specials.only(turn):
        return only.command
    state = turn.state
    closed = state.closed if state.closed_on == turn.day else ""  # a new day begins with its mystery
    # An old case that came between other kinds was the second opinion that its player gives.
    is_interlude = closed == "plain" and state.closed_before in by_command()
    if closed in _OFFER_AFTER and not is_interlude and await routing.is_wanted(turn):
        return CONSULT
    for kind in specials.open_to(turn):
        is_due = kind.rota == 0 and kind.command != closed
        is_tasted = kind.debuts and state.closed_before != closed
        is_chosen = kind.rota is None and kind.command == closed and not is_tasted
        if (is_due or is_chosen) and await kind.has_questions(turn):
            return kind.command
    if closed in _PLAIN:
        return await change(turn) or OLD
    later = [kind for kind in in_rota(turn) if (kind.rota or 0) > state.rota > 0]
    new = [kind for kind in specials.open_to(turn) if kind.debuts and kind.command not in state.introduced]
    return await _first(turn, [*later, *new * bool(state.rota)]) or OLD


async def change(turn: Turn, besides: str = "") -> str:
    """The command of the next kind that is no plain case, if there is one."""
    kinds = [kind for kind in in_rota(turn) if kind.command != besides]
    return await _first(turn, sorted(kinds, key=lambda kind: 0 < (kind.rota or 0) <= turn.state.rota))


async def _first(turn: Turn, kinds: Sequence[CaseKind]) -> str:
    for kind in kinds:
        if await kind.has_questions(turn):
            return kind.command
    return ""


def in_rota(turn: Turn) -> list[CaseKind]:
    kinds = (kind for kind in specials.open_to(turn) if kind.rota is not None)
    return sorted(kinds, key=lambda kind: kind.rota or 0)


def note_choice(turn: Turn, command: str) -> None:
    kind = by_command().get(command)
    if command == OLD or (kind and kind.debuts):
        turn.state.rota = OLD_IN_ROTA
    elif kind and kind.rota is not None:
        turn.state.rota = kind.rota


async def more(turn: Turn) -> None:
    """A kind of case is listed only while it has something to ask."""
    kinds = dict.fromkeys([*in_rota(turn), *specials.open_to(turn)])
    names = [kind.command for kind in kinds if await kind.has_questions(turn)]
    names += [name for name in (OLD, "top", "me", "help") if turn.policy.offers(name)]
    rows = [[turn.choice(name, name) for name in names[at : at + 2]] for at in range(0, len(names), 2)]
    story = []
    if (own := turn.state.story) is not None and (privacy := await privacy_of(turn, own)):
        is_public = await texts.seems_public(turn.db, own) and turn.policy.offers("invite")
        story = [*[turn.choice("invite", f"invite:{own}", "@")] * is_public, privacy]
    turn.say("more")
    last_row = [*await turn.policy.more_row(turn), turn.choice("back", "cancel", "-")]
    turn.send([*rows, about_last(turn), story, last_row], expects_text=True)


def about_last(turn: Turn) -> list[Choice]:
    last = turn.state.last
    if last is None:
        return []
    undo = [] if last.revealed else [turn.choice("undo", f"undo:{last.item}", "<")]
    write = [turn.choice("write", f"write:{last.item}", "=")] if last.invites_sentence else []
    explicable = last.explicable and turn.policy.has("explanations")
    return [*undo, *([turn.choice("why", f"why:{last.item}", "?")] if explicable else []), *write]


async def privacy_of(turn: Turn, text_id: int) -> Choice | None:
    text = await texts.get(turn.db, text_id)
    if text is None or text.visibility == "removed":
        return None
    action = "share" if text.visibility == "private" else "hide"
    return turn.choice(action, f"{action}:{text_id}", "#")
