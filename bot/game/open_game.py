"""The policy of a game with no study: anyone may play, unless there is an invitation code."""

from collections.abc import Sequence

from bot.errors import UserError
from bot.game import digests
from bot.game.dialogue import rounds, welcome
from bot.game.messages import Reply
from bot.game.policy import Policy
from bot.game.stories import generation
from bot.game.turn import Choice, Turn
from bot.models.sources import StoryReading
from bot.players import retention
from bot.store import Session
from bot.store.texts import Text
from personas import Emotion, Persona


class OpenGame(Policy[Turn]):
    turn_type = Turn

    async def make_pairs(self, turn: Turn, text: Text, reading: StoryReading) -> None:
        await generation.make_pairs(turn, text, reading)

    async def admits(self, turn: Turn) -> bool:
        return welcome.is_admitted(turn)

    def explain_refusal(self, turn: Turn) -> None:
        if not turn.has_spoken:
            turn.say("code-needed", Emotion.NOSY)

    async def ask_consent(self, turn: Turn, name: str, argument: str) -> bool:
        return await welcome.greet(turn, name, argument)

    async def play_in_group(self, turn: Turn) -> None:
        await rounds.play(turn)

    async def more_row(self, turn: Turn) -> list[Choice]:
        return digests.choices(turn)

    async def after_command(self, turn: Turn, name: str, argument: str) -> None:
        if name == "remind":
            digests.switch(turn, argument)

    async def remind(self, db: Session, persona: Persona, frontend: str, now: float) -> list[Reply]:
        return await digests.post(db, persona, frontend, now)

    async def start(self, db: Session, database: str, languages: Sequence[str], now: float) -> None:
        if running := await retention.running_study(db, now):
            raise UserError(
                f"{database} holds the study “{running}”, whose participants have not all finished. "
                "Give its config with --config, or anyone could play without a code and its consent."
            )
