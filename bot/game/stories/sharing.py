"""Who may see a player's story, and what its teller is told of that."""

from bot.game.cases import course
from bot.game.messages import Style
from bot.game.turn import Turn
from bot.players import screening, withdrawals, wordings
from bot.players.withdrawals import Kind
from bot.store import texts
from bot.store.keys import wording
from bot.store.origins import Origin
from bot.store.texts import NewText, Text

_OWN = (Kind.PRIVATE, Kind.EDITED)


async def set_private(turn: Turn, text_id: int | None, private: bool) -> bool:
    text = None if text_id is None else await texts.get(turn.db, text_id)
    if not (text and await texts.is_told_by(turn.db, text, turn.player.id)):
        return False
    if private:
        await withdraw(turn, Kind.PRIVATE, text.key)
        for one in await texts.alike(turn.db, text.premise):
            if one.visibility != "private" and await texts.is_told_by(turn.db, one, turn.player.id):
                await withdraw(turn, Kind.PRIVATE, one.key)
    elif text.visibility == "private":
        await screen(turn, text)
        await withdrawals.lift(turn.db, text.key, Kind.PRIVATE, Kind.EDITED, by=turn.player.id)
    await tell_visibility(turn, text.id)
    return True


async def withdraw(turn: Turn, kind: Kind, key: str) -> None:
    await withdrawals.add(turn.db, kind, key, turn.now, turn.player.id)
    turn.withdrew = True


async def screen(turn: Turn, text: Text) -> None:
    suspect = screening.story_must_be_held(text.typed, text.premise, turn.settings.held_words)
    if suspect or turn.player.is_new or turn.policy.own_stories != "on":
        await withdrawals.add(turn.db, Kind.HELD, text.key, turn.now)


async def tell_visibility(turn: Turn, text_id: int, *, unless_public: bool = False) -> None:
    """As it is stored, and never above another story."""
    text = await texts.get(turn.db, text_id)
    if text is None or (unless_public and text.visibility == "public"):
        return
    line = f"story-{text.visibility}"
    if turn.event.group:  # which has read it, whatever he does
        line = "group-withheld"
    elif text.visibility == "held" and turn.policy.own_stories != "on":
        line = "story-awaits-approval"
    elif text.visibility == "held" and turn.player.is_new:
        line = "story-awaits-trust"
    elif text.visibility == "private":
        for one in await texts.alike(turn.db, text.premise):
            if await texts.is_public(turn.db, one.id):
                line = "story-told-too"
    item = await course.current(turn)
    if is_apart := item is not None and item.text != text.id:
        turn.show(Style.STORY, text.premise)
    turn.note(line)
    if is_apart:
        turn.send(status="")


async def same_story(turn: Turn, story: NewText, *, editing: bool) -> Text | None:
    """The stored one with these words, in any spelling: the player's own, or another's unless hidden."""
    db, keys = turn.db, (story.key, story._replace(origin=Origin.RETOLD).key)
    exact = [text for key in keys if (text := await texts.find(db, key))]
    own, replaced, others = [], [], []
    for text in dict.fromkeys([*exact, *await texts.alike(db, story.premise)]):
        if not await texts.is_told_by(db, text, turn.player.id):
            others += [text] * await _is_open(turn, text)
        elif not await withdrawals.stands(db, text.key, Kind.EDITED) or (editing and text in exact):
            own.append(text)
        elif not editing:
            replaced.append(text)
    return next(iter([*own, *others, *replaced]), None)


async def _is_open(turn: Turn, text: Text) -> bool:
    """It is public, or will be once it is played."""
    if text.author is None:
        return await texts.is_public(turn.db, text.id)
    return not (await texts.is_retold(turn.db, text.id) or await texts.is_withheld(turn.db, text.id))


async def inherited(turn: Turn, story: NewText, former: str) -> set[str]:
    """What a story that is not stored yet takes over from withdrawals of the same words.

    That is their kinds if they are the teller's own or a removal, and `RETOLD` for anyone else's.
    `former` is the key of the wording that an edit replaces, whose reports are carried over as they are.
    """
    db, player = turn.db, turn.player.id
    found: set[str] = {Kind.REMOVED} if await withdrawals.stands(db, story.key, Kind.REMOVED) else set()
    for key, kind, by in await wordings.withdrawn(db, wording(story.premise)):
        if kind == Kind.REMOVED or (kind in _OWN and by == player):
            found.add(kind)
        elif kind in _OWN or (kind == Kind.REPORTED and key != former):
            found.add(Origin.RETOLD)
    for text in await texts.alike(db, story.premise):
        if text.author not in (None, player) and not await texts.is_retold(db, text.id):  # held, or banned
            found.add(Origin.RETOLD)
    if await texts.find(db, story.key):
        found.add(Origin.RETOLD)
    return found - {Kind.EDITED} if former else found
