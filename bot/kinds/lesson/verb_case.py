"""Teaching the generator: the detective gives an example, and Watsonson makes a verb rule of it."""

from collections.abc import Sequence
from itertools import count

from pydantic import BaseModel

from bot.game.cases import course
from bot.game.kinds import Answer, Move, Question, Teachers
from bot.game.messages import Style
from bot.game.turn import Turn
from bot.kinds.lesson import inducing, taught_rules, verb_trials
from bot.kinds.lesson.teaching import Teaching
from bot.models.sources import Rules
from bot.store import items
from bot.store.items import Item, NewItem
from bot.store.keys import content_key, tidy
from bot.store.origins import Origin
from personas import Emotion

LONGEST = 300
LISTED = 6  # of the player's own rules


class VerbDraft(BaseModel, defer_build=True):
    move: int = 0  # it seeds the sentences, and each button carries it
    example: str = ""
    reading: str = ""
    shown: str = ""


class TeachKind(Teaching):
    name = command = "teach"
    rank = 1
    debuts = True
    skippable = False  # the blank page is the whole case
    takes_argument = True

    async def gather(self, turn: Turn) -> Sequence[int]:
        """A blank page that the player has not filled yet. All players share them."""
        for number in count():
            key = content_key(self.name, turn.language, str(number))
            await items.add(
                turn.db, [NewItem(key, self.name, turn.language, None, "{}", Origin.LESSON)], turn.now
            )
            (blank,) = await items.find_all(turn.db, [key])
            if await items.unanswered(turn.db, turn.player.id, blank):
                break
        await items.mark_asked(turn.db, turn.player.id, blank, turn.now)  # /teach may bring the example
        return [blank]

    async def ask(self, turn: Turn, item: Item, draft: str) -> Question:
        now = VerbDraft.model_validate_json(draft or "{}")
        if now.example:
            turn.say("teach-induced", Emotion.THINKING_HARD)
            turn.show(Style.CLAIM, now.reading)
            turn.show(Style.RECORD, now.shown)
            turn.say("teach-confirm")
            send, other, back = (
                turn.choice(f"teach-{action}", f"{now.move}.{action}") for action in ("send", "other", "back")
            )
            return Question([[send], [other, back]], expects_text=True)
        if not draft and (own := await taught_rules.by_author(turn.db, turn.player.id, taught_rules.VERB)):
            lines = [turn.line("teach-yours")]
            for rule in own[-LISTED:]:
                standing = (await verb_trials.review(turn, rule)).standing
                lines.append(turn.line(f"teach-standing-{standing}", rule=rule.wording))
            turn.show(Style.RECORD, "\n".join(lines))
        turn.say("teach-ask-again" if draft else "teach-ask")
        return Question([], expects_text=True)

    async def read(self, turn: Turn, item: Item, draft: str, move: Move) -> Answer | None:
        now = VerbDraft.model_validate_json(draft or "{}")
        actions = {f"{now.move}.{action}": action for action in ("send", "other", "back") if now.example}
        action = "typed" if move.typed else actions.get(move.value)
        if action is None or not course.is_current(turn, item.id):
            return None
        example, new = tidy(move.value) if move.typed else now.example, VerbDraft(move=now.move + 1)
        if len(example) > LONGEST:
            turn.say("teach-too-long", Emotion.THINKING)
        elif action != "back":
            found = await inducing.induce(turn, example, now.move if action == "send" else new.move)
            shown = "\n".join(f"{story} → {hypothesis.text}" for story, hypothesis in found.shown)
            if found.refusal:
                _refuse(turn, found, shown)
            elif action == "send":
                await inducing.put_on_trial(turn, found)
                turn.say("teach-sent", Emotion.HAPPY)
                turn.send()
                return Answer(found.detail)
            else:
                new = VerbDraft(move=new.move, example=example, reading=found.detail, shown=shown)
        return Answer(new.model_dump_json(), final=False)

    def subject(self, item: Item) -> str:
        return ""

    async def rules_for(self, turn: Turn, story: str) -> Rules:
        return await verb_trials.for_story(turn, story)

    async def vet(self, turn: Turn, hypotheses: Teachers) -> Teachers:
        return await verb_trials.teachers(turn, hypotheses)

    async def after_final_vote(self, turn: Turn, item: Item) -> None:
        if item.origin in (Origin.ON_TRIAL, Origin.TAUGHT):
            await verb_trials.after_votes(turn, item)


def _refuse(turn: Turn, found: "inducing.Induced", shown: str) -> None:
    proud = found.refusal in ("already-known", "taught-live")
    turn.say(f"teach-{found.refusal}", Emotion.HAPPY if proud else Emotion.THINKING, detail=found.detail)
    if shown:
        turn.show(Style.RECORD, shown)
