"""What a study allows, as answers to the game's questions."""

import logging
import math
from collections.abc import Sequence
from functools import cached_property
from importlib import metadata

from bot.corpus.exports.credits import GUIDELINES, PERSONA
from bot.corpus.figures.progress import Progress
from bot.errors import UserError
from bot.game.cases import summary
from bot.game.dialogue import commands, welcome
from bot.game.messages import EventKind, Reply, Style
from bot.game.policy import Feature, Policy
from bot.game.settings import GameSettings
from bot.game.turn import SECONDS_A_DAY, Choice
from bot.models.jobs import WorkerError
from bot.models.sources import StoryReading
from bot.players import retention
from bot.store import Session
from bot.store.texts import Text
from bot.study import admission, consent, generator, materials, participants, prolific, quota, reminders
from bot.study.briefing import Briefing
from bot.study.settings import StudySettings
from bot.study.turn import StudyTurn
from personas import Emotion, Persona

# What makes the open game fun, and may bias votes. Each has its key in [study].
_SWITCHES: tuple[Feature, ...] = ("points", "explanations", "agreement_points", "leaderboards")
_log = logging.getLogger(__name__)


class Study(Policy[StudyTurn]):
    turn_type = StudyTurn
    frozen = True
    help_line = "help-study"
    operator_commands = ("code",)

    def __init__(self, settings: GameSettings, study: StudySettings, *, names_database: bool = True) -> None:
        super().__init__(study.fix(settings))
        self._names_database = names_database
        self.study, self.own_stories = study, study.stories
        self.materials = materials.of(study, self.settings)
        self._briefing = Briefing(study, self.materials)

    def has(self, feature: Feature) -> bool:
        """Never crowds: group rounds would reveal votes."""
        if feature == "points" and (self.study.agreement_points or self.study.leaderboards):
            return True
        return feature == "quotas" or (feature in _SWITCHES and getattr(self.study, feature))

    def languages(self, available: Sequence[str]) -> Sequence[str]:
        """Those that have a consent text."""
        return [language for language in available if language in self._terms]

    @cached_property
    def stamp(self) -> str:
        """A generated pair names its pack besides."""
        game = self.settings
        said = {
            "study": self.study.name,
            "watsonson": metadata.version("watsonson"),
            "consent": self.study.consent_version,
            **{name: one.version for name, one in self.materials.items() if name != PERSONA},
            PERSONA: self.materials[PERSONA].version if PERSONA in self.materials else game.persona,
            "buttons": game.buttons,
            "votes": f"{game.least_votes}-{game.most_votes}@{game.confidence}",
            "on": ",".join(feature for feature in _SWITCHES if self.has(feature)),
        }
        return " ".join(f"{name}={value}" for name, value in said.items() if value)

    async def make_pairs(self, turn: StudyTurn, text: Text, reading: StoryReading) -> None:
        stocker = generator.Stocker(self.settings, text.language, self.study, self.stamp)
        try:
            await stocker.add(turn.db, text, reading, turn.now)
        except UserError as error:
            _log.error("%s", error)
            raise WorkerError from error

    async def recognise(self, turn: StudyTurn) -> None:
        turn.languages = self.languages(turn.languages)
        if turn.language not in turn.languages:
            turn.language = turn.player.language = turn.languages[0]
        turn.place = await participants.held_by(turn.db, turn.player.id, self.study.name)

    async def admits(self, turn: StudyTurn) -> bool:
        return await admission.admit(turn, self.study)

    def explain_refusal(self, turn: StudyTurn) -> None:
        if not turn.has_spoken:
            turn.say("study-closed", Emotion.NOSY)
        turn.note("study-contact", contact=self.study.contact)

    async def lacks_consent(self, turn: StudyTurn) -> bool:
        is_due = await consent.is_due(turn, self.study) or await self._briefing.due(turn)
        return bool(is_due) or await super().lacks_consent(turn)

    async def ask_consent(self, turn: StudyTurn, name: str, argument: str) -> bool:
        if not await consent.is_due(turn, self.study):
            if not (step := await self._briefing.due(turn)):
                return await welcome.greet(turn, name, argument)
            await self._briefing.take(turn, step, name, argument)
            return False
        if turn.place and name in ("progress", "remind"):  # these wait for no new terms
            await commands.run(turn, name, argument)
            turn.send([[turn.choice("go-on", "start")]], expects_text=True)
            return False
        return await consent.ask(turn, self.study, self._briefing, name, argument)

    async def play_in_group(self, turn: StudyTurn) -> None:
        """A group takes no code, no consent and no vote, not even on a round that began before the study."""
        if turn.event.kind is EventKind.COMMAND:
            turn.say("study-group", Emotion.NEUTRAL)
            turn.send(status="")
        elif turn.event.kind is EventKind.BUTTON:
            turn.toast = turn.line("study-group")
        if turn.newcomer:
            await welcome.dismiss(turn)

    def is_entry_code(self, turn: StudyTurn) -> bool:
        return admission.given_code(turn) is not None

    def is_over(self, turn: StudyTurn) -> bool:
        return quota.is_over(turn)

    def allows_move(self, turn: StudyTurn, name: str, argument: str) -> bool:
        return not quota.is_over(turn) or quota.still_allows(turn, name, argument)

    async def vote_cast(self, turn: StudyTurn, judgment: str, asked_at: float, *, counts: bool) -> None:
        await quota.credit(turn, judgment, asked_at, counts=counts)

    async def vote_retracted(self, turn: StudyTurn, judgment: str) -> None:
        await quota.take_back(turn, judgment)

    async def takes_card(self, turn: StudyTurn) -> bool:
        if quota.is_over(turn) and turn.state.awaiting != "alias":
            await self._farewell(turn)
            return True
        if step := await self._briefing.due(turn):
            await self._briefing.ask(turn, step)
            return True
        if await quota.complete(turn):
            await quota.show(turn, self.study)
            turn.send()
        return False

    async def menu_row(self, turn: StudyTurn) -> list[Choice]:
        return [turn.choice("progress", "progress"), *await reminders.choices(turn)] if turn.place else []

    def aids(self, turn: StudyTurn) -> list[Choice]:
        return [turn.choice("guidelines", "help", "g")] if GUIDELINES in self.materials else []

    async def after_command(self, turn: StudyTurn, name: str, argument: str) -> None:
        match name:
            case "old" if quota.has_work_left(turn) and not turn.state.case:
                turn.note("study-no-work", contact=self.study.contact)
            case "me" if quota.has_work_left(turn):
                await quota.show(turn, self.study)
            case "progress" if not quota.is_over(turn):  # else the card says it
                await quota.show(turn, self.study)
            case "help":
                self._briefing.show_guidelines(turn)
            case "remind":
                await reminders.switch(turn, argument)
            case "code":
                await admission.invite(turn, self.study, argument)
            case "stats":
                await self._forecast(turn)

    def give_receipt(self, turn: StudyTurn) -> None:
        if turn.place and turn.forgotten:
            turn.note("forgotten-receipt", code=turn.place.code)
        elif turn.place:
            turn.note("forget-receipt", votes=turn.place.votes)

    async def start(self, db: Session, database: str, languages: Sequence[str], now: float) -> None:
        if unknown := self._terms.keys() - set(languages):
            raise UserError(
                f"study: there is a consent text in {min(unknown)!r}, which has no language pack."
            )
        await self.register(db)

    async def register(self, db: Session) -> None:
        await self.check_database(db)
        await self.check_terms(db)
        await materials.keep(db, self.study.name, self.materials)
        await materials.note_splits(db, self.study.name, self.settings.stopping_rule.splits)
        await self.note_retention(db)

    async def check_database(self, db: Session) -> None:
        """A study shuts an open game's players out, so it takes over only a database that was named."""
        name = self.study.name
        if not (players := await participants.shut_out_by(db, name)):
            return
        held = f"holds an open game with {players:,} player{'s' * (players != 1)}"
        if not self._names_database:
            raise UserError(
                f"The default database {held}, whom the study “{name}” would shut out. "
                'Give the study its own, with database = "study.db" on the first line of its config.'
            )
        _log.warning(
            "The database %s. The study “%s” takes it over, and only people with a code can play until it "
            "ends. To keep the game open, give the study a database of its own.",
            *(held, name),
        )

    async def check_terms(self, db: Session) -> None:
        """Refuses a consent text that is not the one people accepted."""
        study = self.study
        accepted = await participants.terms(db, study.name, study.consent_version)
        for language, text in self._terms.items():
            if accepted.get(language, text) != text:
                raise UserError(
                    f"The consent text in {language!r} is not the one that people accepted as version "
                    f"{study.consent_version}. Put it back, or set a new study.consent_version to ask them "
                    "again."
                )

    async def note_retention(self, db: Session) -> None:
        await retention.set_period(db, self.study.name, self.study.retention_days)

    async def remind(self, db: Session, persona: Persona, frontend: str, now: float) -> list[Reply]:
        return await reminders.post(db, self.study, persona, frontend, now)

    @cached_property
    def _terms(self) -> dict[str, str]:
        return self.study.texts(self.settings.language)

    async def _forecast(self, turn: StudyTurn) -> None:
        for language, target in self.study.targets.items():
            found = await Progress.of(turn.db, turn.now, None, language)
            said = turn.line("operator-target", settled=found.settled.total(), target=target)
            turn.show(Style.NOTE, f"{said} ({language})" if language else said)
            if finish := found.finish(found.balanced(target, self.study.wanted_shares), turn.now):
                turn.note("operator-forecast", days=math.ceil((finish - turn.now) / SECONDS_A_DAY))

    async def _farewell(self, turn: StudyTurn) -> None:
        """A participant's last card, at their quota or deadline."""
        state = turn.state
        state.awaiting, state.foreign = "", None
        if await summary.close(turn, quietly=True):
            turn.send()
        await quota.show(turn, self.study)
        if (place := turn.place) and place.prolific_pid and place.completed_at and self.study.prolific:
            turn.lead_to(prolific.completion_link(self.study.prolific.completion_code))
        turn.send([[turn.choice("progress", "progress")]], expects_text=True)
