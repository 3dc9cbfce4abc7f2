"""A player's rights: to report a story, to see their data, and to be forgotten."""

from bot.game.cases import course
from bot.game.dialogue import cards
from bot.game.kinds import kind_of
from bot.game.messages import Attachment, Style
from bot.game.turn import Turn
from bot.game.voting import moderation
from bot.players import personal, reports
from bot.store import items
from bot.store.origins import Origin
from personas import Emotion

MOST_OPEN_REPORTS = 5  # so that one player cannot empty the archive
_SHIPPED = (Origin.PRACTICE, Origin.MYSTERY)  # a report would take it from everyone


async def ask_to_report(turn: Turn, item_id: int) -> bool:
    item = await course.current(turn)
    if item is None or item.id != item_id or item.text is None or item.origin in _SHIPPED:
        return False
    turn.show(Style.STORY, kind_of(item.kind).context(item))
    turn.say("report-ask-new" if turn.player.is_new else "report-ask", Emotion.NOSY)
    turn.send([[turn.choice("report-yes", f"reported:{item.id}")], *cards.cancel(turn)])
    return True


async def report(turn: Turn, item_id: int) -> bool:
    case, item = turn.state.case, await course.current(turn)
    if not (case and item and item.text) or item.id != item_id or item.origin in _SHIPPED:
        return False
    if turn.player.is_new:
        await reports.flag(turn.db, item.text)
        turn.say("reported", Emotion.THINKING)
    elif await reports.open_by(turn.db, turn.player.id) >= MOST_OPEN_REPORTS:
        turn.say("report-too-many", Emotion.SAD)
    else:
        await reports.add(turn.db, item.text, turn.player.id, item.key, turn.now)
        turn.withdrew = True
        turn.say("reported", Emotion.THINKING)
    await items.mark_skipped(turn.db, turn.player.id, item.id, turn.now)
    del case.items[case.position]
    case.draft = ""
    return True


def send_data(turn: Turn) -> None:
    turn.say("mydata", Emotion.NEUTRAL)
    turn.attach(Attachment("watsonson-my-data.json", turn.player.id))
    turn.send(status="")


def ask_to_forget(turn: Turn) -> None:
    turn.state.awaiting = "forget"
    turn.say("forget-ask", Emotion.SAD)
    turn.policy.give_receipt(turn)
    turn.send([*cards.cancel(turn), [turn.choice("forget", "erase")]], expects_text=True)


async def forget(turn: Turn) -> None:
    async with moderation.recounting(turn.db, turn.player.id, turn.settings.stopping_rule):
        await personal.forget(turn.db, turn.player.id, turn.now)
    turn.unknown = turn.withdrew = turn.forgotten = True
    turn.say("forgotten", Emotion.SAD)
    turn.policy.give_receipt(turn)
    turn.send([[turn.choice("start", "start")]], expects_text=True)
