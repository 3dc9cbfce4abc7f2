"""Between the consent and the work: the researcher's guidelines, practice items and qualifying test.

The answers given here are no votes. Changed guidelines and practice items are put to everybody again,
and a changed test to whoever has not passed one.
"""

import random
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import astuple, dataclass

from bot.corpus import pairs
from bot.corpus.exports.credits import GUIDELINES, PRACTICE, TEST
from bot.game.cases import course
from bot.game.messages import EventKind, Style
from bot.labels import PAIR_SCALE, Detail
from bot.store import Session, items, texts
from bot.store.keys import content_key
from bot.store.origins import Origin
from bot.study import quota
from bot.study.exercises import Exercise
from bot.study.materials import Material
from bot.study.settings import StudySettings
from bot.study.turn import StudyTurn
from personas import Emotion


@dataclass
class Step:
    """How far a participant is with one version of a material."""

    place: str
    material: str
    version: str
    language: str
    answered: int = 0
    correct: int = 0
    passed: bool | None = None

    @property
    def question(self) -> str:
        """In a button's data, so that a press answers only the question above it."""
        return f"{self.material}-{self.version}-{self.answered}"


async def steps(db: Session, place: str) -> list[Step]:
    return [Step(*row) for row in await db.rows("SELECT * FROM briefings WHERE place = ?", place)]


async def last_test(db: Session, place: str, materials: Mapping[str, Material]) -> Step | None:
    """The one that decides: any that was passed, or else the present one if it was failed."""
    tests = [one for one in await steps(db, place) if one.material == TEST and one.passed is not None]
    present = materials[TEST].version if TEST in materials else None
    return max(
        (one for one in tests if one.passed or one.version == present),
        key=lambda one: bool(one.passed),
        default=None,
    )


async def admit(db: Session, places: Iterable[str]) -> set[str]:
    """Lets in those who failed the test, and returns them. Their scores stay."""
    failed = [(place,) for place in places if any(one.passed == 0 for one in await steps(db, place))]
    await db.change_many("UPDATE briefings SET passed = 1 WHERE place = ? AND NOT passed", failed)
    return {place for (place,) in failed}


class Briefing:
    def __init__(self, study: StudySettings, materials: Mapping[str, Material]) -> None:
        self._study = study
        self._materials = {
            name: materials[name] for name in (GUIDELINES, PRACTICE, TEST) if name in materials
        }

    async def due(self, turn: StudyTurn) -> Step | None:
        """The first step that is not behind the participant. The game's own practice comes before a test."""
        if not (self._materials and turn.place) or quota.is_over(turn):
            return None
        done = await steps(turn.db, turn.place.id)
        for name, material in self._materials.items():
            own = [one for one in done if one.material == name]
            new = Step(turn.place.id, name, material.version, material.language_for(turn.language))
            step = next((one for one in own if one.version == material.version), new)
            if not any(one.passed for one in (own if name == TEST else [step])):
                return None if name == TEST and await _is_practising(turn) else step
        return None

    async def begin(self, turn: StudyTurn) -> None:
        self.show_guidelines(turn)
        if (step := await self.due(turn)) and step.material == GUIDELINES:
            await _pass(turn.db, step)

    def show_guidelines(self, turn: StudyTurn) -> None:
        if material := self._materials.get(GUIDELINES):
            turn.note("guidelines")
            for paragraph in re.split(r"\n{2,}", material.texts[material.language_for(turn.language)]):
                turn.show(Style.RECORD, paragraph)

    async def take(self, turn: StudyTurn, step: Step, name: str, argument: str) -> None:
        """Plays a move while the step is due."""
        question, _, given = argument.partition(":")
        is_answer = turn.event.kind is EventKind.BUTTON and name == "answer" and given in PAIR_SCALE.covers
        if is_answer and question == step.question and step.material != GUIDELINES and step.passed is None:
            turn.in_place = True
            await self._answer(turn, step, given)
            return
        if name == "help" and GUIDELINES in self._materials and step.material != GUIDELINES:
            self.show_guidelines(turn)
            turn.send(status="")
        await self.ask(turn, step)

    async def ask(self, turn: StudyTurn, step: Step) -> None:
        if turn.state.case and turn.state.case.mode == "practice" and step.material == TEST:
            turn.state.case = None
        if step.material == GUIDELINES:
            turn.say("guidelines-changed", Emotion.NEUTRAL)
            self.show_guidelines(turn)
            await _pass(turn.db, step)
            _pause(turn)
        elif step.passed is not None:
            turn.say("test-failed", Emotion.SAD, right=step.correct, total=step.answered)
            turn.note("study-contact", contact=self._study.contact)
            turn.send([[turn.choice("start", "start")]], status="")
        else:
            self._put(turn, step)

    def _put(self, turn: StudyTurn, step: Step) -> None:
        exercises = self._exercises(step)
        total = len(exercises)
        if not step.answered:
            line = "test-begins" if step.material == TEST else "practice-begins"
            turn.say(line, Emotion.CURIOUS, total=total, needed=self._study.pass_mark(total))
        _show(turn, exercises[step.answered])
        answers = PAIR_SCALE.classes if turn.settings.buttons == 4 else PAIR_SCALE.verdicts
        row = [
            turn.choice(one, f"answer:{step.question}:{one}", "0" if one == Detail.UNKNOWN else "")
            for one in answers
        ]
        status = turn.line(f"status-{step.material}", number=step.answered + 1, total=total)
        turn.send([row, turn.policy.aids(turn)], status=status)

    async def _answer(self, turn: StudyTurn, step: Step, given: str) -> None:
        exercises = self._exercises(step)
        exercise = exercises[step.answered]
        is_right = PAIR_SCALE.agree(given, exercise.answer)
        step.answered, step.correct = step.answered + 1, step.correct + is_right
        if step.answered == len(exercises):
            step.passed = step.material == PRACTICE or step.correct >= self._study.pass_mark(step.answered)
        await _save(turn.db, step)
        if step.material == PRACTICE:
            await _explain(turn, exercise, is_right)
        elif step.passed:
            turn.say("test-passed", Emotion.HAPPY)
            _pause(turn)
        else:
            await self.ask(turn, step)

    def _exercises(self, step: Step) -> Sequence[Exercise]:
        """Each participant has the test in an order of their own, so a list of answers is of no use."""
        found = self._materials[step.material].exercises[step.language]
        return random.Random(step.place).sample(found, len(found)) if step.material == TEST else found


async def _is_practising(turn: StudyTurn) -> bool:
    case = turn.state.case
    return case is not None and case.mode == "practice" and await course.current(turn) is not None


def _show(turn: StudyTurn, exercise: Exercise) -> None:
    turn.quote_in(turn.settings.pair_language or "")
    turn.show(Style.STORY, exercise.premise)
    turn.show(Style.CLAIM, exercise.hypothesis)


async def _explain(turn: StudyTurn, exercise: Exercise, is_right: bool) -> None:
    """The corpus may have the same pair, on which the participant can then no longer vote."""
    turn.say(
        "practice-right" if is_right else "practice-wrong", Emotion.HAPPY if is_right else Emotion.THINKING
    )
    _show(turn, exercise)
    answer = exercise.answer if turn.settings.buttons == 4 else PAIR_SCALE.verdict(exercise.answer)
    turn.note("practice-answer", answer=turn.line(f"button-{answer}"))
    if exercise.explanation:
        turn.show(Style.RECORD, exercise.explanation)
    _pause(turn)
    story = texts.key_of(turn.settings.pair_language or turn.language, exercise.premise, Origin.IMPORT, None)
    if item := await items.find(turn.db, content_key(pairs.KIND, story, exercise.hypothesis)):
        await items.mark_spoilt(turn.db, turn.player.id, item, turn.now)


def _pause(turn: StudyTurn) -> None:
    turn.send([[turn.choice("go-on", "next")]], status="")


async def _pass(db: Session, step: Step) -> None:
    step.passed = True
    await _save(db, step)


async def _save(db: Session, step: Step) -> None:
    await db.change("INSERT OR REPLACE INTO briefings VALUES (?, ?, ?, ?, ?, ?, ?)", *astuple(step))
