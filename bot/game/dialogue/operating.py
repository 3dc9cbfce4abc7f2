"""The operator's commands in a private chat."""

from itertools import groupby
from operator import itemgetter

from bot.corpus import pairs
from bot.game.dialogue import cards
from bot.game.messages import Attachment, Style
from bot.game.turn import Turn
from bot.game.voting import moderation
from bot.game.voting.moderation import SHORT_ID
from bot.players import accounts, reports
from bot.store import label_cache, rulings, totals

COMMANDS = ("stats", "export", "reports", "ban", "unban")
DECISIONS = {"release": "public", "remove": "removed"}
SUSPECTS = 5
MANY = 20  # disputed pairs; counting thousands would hold up the players


async def command(turn: Turn, name: str, argument: str) -> None:
    match name:
        case "stats":
            await _stats(turn)
        case "export":
            turn.say("operator-export")
            turn.attach(Attachment("watsonson-corpus.jsonl"))
        case "reports":
            await _next_report(turn)
            return
        case "ban" | "unban":
            await _ban(turn, argument, name == "ban")
    turn.send(status="")


async def decide(turn: Turn, decision: str, text: int) -> None:
    if any(waiting.text == text for waiting in await reports.waiting(turn.db)):
        await reports.decide(turn.db, text, DECISIONS[decision], turn.now)
        turn.withdrew = True
        turn.toast = turn.line(f"operator-{decision}")
    else:
        turn.toast = turn.line("toast-stale")
    turn.in_place = True
    await _next_report(turn)


async def _stats(turn: Turn) -> None:
    counts = await totals.counted(turn.db)
    turn.say("operator-stats", None, **counts._asdict(), waiting=len(await reports.waiting(turn.db)))
    await turn.policy.after_command(turn, "stats", "")
    if disputed := await rulings.count_disputed(turn.db, MANY + 1):
        turn.note("operator-disputed", count=f"{MANY}+" if disputed > MANY else disputed)
    for _, members in groupby(await label_cache.in_blocs(turn.db, pairs.KIND), itemgetter(0)):
        ids = [player[:SHORT_ID] for _, player in members]
        turn.note(
            "operator-bloc", count=len(ids), ids=", ".join(ids[:SUSPECTS]) + ", …" * (len(ids) > SUSPECTS)
        )


async def _next_report(turn: Turn) -> None:
    waiting = await moderation.waiting_stories(turn.db, turn.settings.held_words)
    if not waiting:
        turn.say("operator-no-reports")
        turn.send(status="")
        return
    text, premise, author, sentences, reporters, cause = waiting[0]
    turn.say("operator-reports", count=len(waiting))
    turn.show(Style.STORY, premise)
    if author:
        turn.note("operator-author", id=author[:SHORT_ID])
    for sentence, writer in sentences:
        turn.show(Style.CLAIM, sentence)
        turn.note("operator-author", id=writer[:SHORT_ID])
    if reporters:
        turn.note("operator-reporters", ids=", ".join(player[:SHORT_ID] for player in reporters))
    else:
        turn.note(f"operator-{cause}")
    rows = [[turn.choice(decision, f"{decision}:{text}") for decision in DECISIONS], *cards.cancel(turn)]
    turn.send(rows, expects_text=True, status="")


async def _ban(turn: Turn, name: str, banned: bool) -> None:
    found = await accounts.named(turn.db, name) if name else []
    if len(found) == 1:
        await moderation.set_banned(turn.db, found[0], banned, turn.settings.stopping_rule, turn.now)
        turn.withdrew = True
        done = "banned" if banned else "not-banned" if found[0].banned_at is None else "unbanned"
        turn.say(f"operator-{done}", id=found[0].id[:SHORT_ID])
        return
    turn.say("operator-whom")
    rows = await moderation.reliabilities(turn.db, among="active" if banned else "banned")
    for player, votes, accuracy, *_ in rows[: SUSPECTS if banned else None]:
        alias = player.alias or turn.line("anonymous")
        facts = [turn.line("operator-player", id=player.id[:SHORT_ID], name=alias, votes=votes)]
        if accuracy is not None:
            facts.append(turn.line("operator-accuracy", right=round(100 * accuracy)))
        turn.show(Style.NOTE, " · ".join(facts))
