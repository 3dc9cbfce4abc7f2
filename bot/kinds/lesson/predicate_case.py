"""The lesson: Watsonson shows a pair that his recogniser gets wrong, and the detective gives him a rule."""

import re
from collections.abc import Sequence
from typing import Literal

from pydantic import BaseModel

from bot.game.cases import course
from bot.game.kinds import Answer, Move, Question
from bot.game.messages import Style
from bot.game.turn import Choice, Turn
from bot.kinds.lesson import jobs, pages, predicate_trials, queries, taught_rules
from bot.kinds.lesson.material import LABELS, Predicate
from bot.kinds.lesson.pages import LessonPage, PageSide
from bot.kinds.lesson.teaching import Teaching
from bot.players import screening
from bot.store import items
from bot.store.items import Item, NewItem
from bot.store.keys import tidy
from bot.store.origins import Origin
from personas import Emotion

LONGEST = 300
FEWEST_WORDS = 3  # of a rule in plain words
_FORMULA = re.compile(r"\w\(|[<>=≥≤≠]")
_MOST_SHOWN = 8  # words in a line of the parse
_SIGNS = {">": "more", "=": "equal", "<": "fewer"}


class PredicateDraft(BaseModel, defer_build=True):
    move: int = 0  # each button carries it, so that a double tap is one press
    stage: Literal["page", "build", "label", "tried"] = "page"
    chosen: list[str] = []
    asks: str = ""
    options: list[tuple[str, str]] = []
    written: str = ""
    formula: str = ""  # of a clue, which is shown only on request
    rule: str = ""  # empty for a rule in plain words
    label: str = ""


class LessonKind(Teaching):
    name = command = pages.KIND
    length = 3

    async def gather(self, turn: Turn) -> Sequence[int]:
        done = await queries.done(turn.db, turn.player.id, self.name)
        found, weights = await jobs.study(turn, jobs.Prepare(turn.player.id, done, self.length))
        await taught_rules.save_weights(turn.db, weights)
        made = []
        for key, (page, source) in found.items():
            new = NewItem(key, self.name, turn.language, None, page.model_dump_json(), Origin.LESSON)
            if source:
                pair = await items.get(turn.db, source)
                if pair is None:
                    continue
                new = new._replace(text=pair.text, author=pair.author, parent=pair.id)
            await items.add(turn.db, [new], turn.now)
            made += await items.find_all(turn.db, [key])
        return made

    async def ask(self, turn: Turn, item: Item, draft: str) -> Question:
        page, now = _page(item), _draft(draft)

        def button(label: str, action: str, key: str = "") -> Choice:
            return Choice(label, f"{now.move}.{action}", key)

        def fixed(action: str, key: str = "") -> Choice:
            return button(turn.line(f"button-lesson-{action}"), action, key)

        again = bool(draft) and turn.has_spoken  # after a refusal, which should not drown in the parse
        if now.stage != "tried":
            turn.show(Style.STORY, page.premise)
            turn.show(Style.CLAIM, page.hypothesis)
        if now.stage == "page":
            if source := await items.parent(turn.db, item.id):
                await items.mark_spoilt(turn.db, turn.player.id, source, turn.now)
            if not again:
                await _present(turn, page)
            turn.say("lesson-ask")
            clues = [
                [button(turn.line(f"clue-{clue.line}", word=clue.word), f"c{number}")]
                for number, clue in enumerate(page.clues)
            ]
            return Question([*clues, [fixed("build"), fixed("notebook")]], expects_text=True)
        if now.written:
            pointing = f" → {predicate_trials.said(turn, now.label)}" if now.label else ""
            turn.show(Style.RECORD, f"✏️ {now.written}{pointing}")
        if now.stage == "build":
            turn.say(f"lesson-build-{now.asks}")
            choices = [button(_option(turn, *option), f"b{at}") for at, option in enumerate(now.options)]
            if now.asks == "number":  # each is its own key
                choices = [one._replace(key=one.label if one.label.isdigit() else "5") for one in choices]
        elif now.stage == "label":
            turn.say("lesson-ask-label" if now.rule else "lesson-ask-label-words")
            choices = [fixed(label) for label in LABELS]
        else:
            turn.say("lesson-ask-exam", left=max(await predicate_trials.exams_left(turn), 0))
            choices = [fixed("exam")]
        width = 4 if all(len(choice.label) < 4 for choice in choices) else 2 + (len(choices) > 8)
        rows = [choices[at : at + width] for at in range(0, len(choices), width)]
        return Question(
            [*rows, [fixed("back", "-"), *[fixed("formula", "=")] * bool(now.formula)]], expects_text=True
        )

    async def read(self, turn: Turn, item: Item, draft: str, move: Move) -> Answer | None:
        page, now = _page(item), _draft(draft)
        number, _, action = move.value.partition(".")
        if not course.is_current(turn, item.id) or not (move.typed or number == str(now.move)):
            return None
        new = (
            await _typed(turn, now, tidy(move.value))
            if move.typed
            else await _pressed(turn, page, now, action)
        )
        if isinstance(new, PredicateDraft):
            return Answer(new.model_copy(update={"move": now.move + 1}).model_dump_json(), final=False)
        if new:
            turn.send()
        return new

    def react(self, turn: Turn, answer: str, number: int) -> None:
        turn.say("lesson-next", Emotion.CURIOUS)

    def subject(self, item: Item) -> str:
        return _page(item).hypothesis

    def context(self, item: Item) -> str:
        return _page(item).premise


def _page(item: Item) -> LessonPage:
    return LessonPage.model_validate_json(item.payload)


def _draft(draft: str) -> PredicateDraft:
    return PredicateDraft.model_validate_json(draft or "{}")


async def _present(turn: Turn, page: LessonPage) -> None:
    def listed(words: list[str]) -> str:
        return ", ".join(words[:_MOST_SHOWN]) + "…" * (len(words) > _MOST_SHOWN)

    def roles(side: PageSide) -> str:
        found = [
            f"{turn.line(f'lesson-role-{role}')} {listed(own)}" for role, own in side.roles.items() if own
        ]
        return " · ".join(found) or "–"

    verdicts = {
        "mine": predicate_trials.said(turn, page.answer),
        "right": predicate_trials.said(turn, page.label),
    }
    turn.say("lesson-mistake", None, **verdicts)
    lines = [turn.line("lesson-told", words=roles(page.told))]
    lines.append(turn.line("lesson-claimed", words=roles(page.claimed)))
    for name, side in (("told", page.told), ("claimed", page.claimed)):
        lines += [turn.line(f"lesson-only-{name}", words=listed(side.own))] * bool(side.own)
    lines += [turn.line(f"lesson-link-{kind}", told=a, claimed=b) for a, b, kind in page.links[:_MOST_SHOWN]]
    turn.show(Style.RECORD, "\n".join(lines))
    if fired := [
        rule for name in page.fired if (rule := await taught_rules.get(turn.db, name)) and rule.in_force
    ]:
        turn.say("lesson-refine")
        turn.show(Style.RECORD, "\n".join(predicate_trials.heading(turn, rule) for rule in fired))


def _option(turn: Turn, value: str, word: str) -> str:
    key = f"button-lesson-{_SIGNS.get(value, value)}"
    return turn.line(key) if turn.persona.knows(turn.language, key) else word.replace("-", " ")


async def _typed(turn: Turn, now: PredicateDraft, typed: str) -> PredicateDraft:
    """An expression if it parses or looks like one, and else a rule in plain words."""
    if len(typed) > LONGEST:
        turn.say("lesson-fault-too-long", Emotion.THINKING)
        return now
    if screening.must_be_held(typed, turn.settings.held_words):
        turn.say("lesson-held", Emotion.SAD)
        return now
    read: jobs.RuleText = turn.consult(jobs.Parse(turn.language, typed))
    if read.rule:
        return PredicateDraft(stage="label", written=read.written, rule=read.rule)
    if not _FORMULA.search(typed) and len(screening.words(typed).split()) >= FEWEST_WORDS:
        return PredicateDraft(stage="label", written=typed)
    if read.suggestion.startswith('"') and read.fault == "unknown-word":
        turn.say("lesson-needs-quotes", Emotion.THINKING, word=read.suggestion)
    else:
        turn.say(f"lesson-fault-{read.fault}", Emotion.THINKING, word=read.word)
        if read.suggestion:
            turn.say("lesson-suggestion", word=read.suggestion)
    turn.note("lesson-examples")
    return now


async def _pressed(
    turn: Turn, page: LessonPage, now: PredicateDraft, action: str
) -> PredicateDraft | Answer | None:
    clues = {f"c{at}": clue for at, clue in enumerate(page.clues)}
    options = {f"b{at}": value for at, (value, _) in enumerate(now.options)}
    match now.stage, action:
        case "page", "notebook":
            await predicate_trials.show_notebook(turn)
            turn.send()
            return now
        case "page", "build":
            return _built(turn, page, [])
        case "page", _ if action in clues:
            clue = clues[action]
            words = turn.line(f"clue-{clue.line}", word=clue.word)
            return PredicateDraft(stage="label", written=words, formula=clue.written, rule=clue.rule)
        case "label" | "tried", "formula" if now.formula:
            turn.show(Style.RECORD, f"ƒ {now.formula}")
            return now
        case "build", _ if action in options:
            return _built(turn, page, [*now.chosen, options[action]])
        case "build", "back" if now.chosen:
            return _built(turn, page, now.chosen[:-1])
        case _, "back":
            return PredicateDraft()
        case "label", _ if action in LABELS and not now.rule:
            return (
                Answer(now.written)
                if await predicate_trials.keep_words(turn, now.written, action)
                else PredicateDraft()
            )
        case "label", _ if action in LABELS:
            promising = await predicate_trials.try_out(turn, page, Predicate(now.rule, action))
            return (
                now.model_copy(update={"stage": "tried", "label": action}) if promising else PredicateDraft()
            )
        case "tried", "exam":
            if await predicate_trials.examine(turn, page, Predicate(now.rule, now.label), now.written):
                return Answer(f"{now.written} → {predicate_trials.said(turn, now.label)}")
            return PredicateDraft()
    return None


def _built(turn: Turn, page: LessonPage, chosen: list[str]) -> PredicateDraft:
    step: jobs.RuleText = turn.consult(jobs.Build(turn.language, (page.premise, page.hypothesis), (*chosen,)))
    if not step.asks:
        return PredicateDraft(stage="label", written=step.written, rule=step.rule)
    return PredicateDraft(
        stage="build", chosen=chosen, asks=step.asks, options=[*step.options], written=step.written
    )
