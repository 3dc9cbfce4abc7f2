"""What becomes of a predicate or of a rule in plain words: the free trial, the exam, and the points."""

from bot.game.messages import Style
from bot.game.turn import SECONDS_A_DAY, Turn
from bot.kinds.lesson import jobs, material, pages, taught_rules
from bot.kinds.lesson.material import Exam, Predicate, Record
from bot.kinds.lesson.pages import LessonPage
from bot.kinds.lesson.taught_rules import NewRule, TaughtRule
from bot.players import points, screening
from bot.store import Session, items
from personas import Emotion

EXAMS_A_DAY = 5  # each is a chance of luck, and tells a little of the held-out pairs
MOST_WAITING = 5  # rules in plain words
LISTED = 8  # rules in the notebook


def worth(exam: Exam) -> int:
    return min(points.PREDICATE + points.MENDED * (exam.mended - exam.broken), points.MOST_FOR_A_PREDICATE)


async def record(db: Session, rule: NewRule, exam: Exam, now: float) -> None:
    await taught_rules.add(db, rule, now, exam.verdict)
    if exam.weights:
        await taught_rules.accept(db, rule.id, now)
        await taught_rules.save_weights(db, dict(exam.weights))


async def exams_left(turn: Turn) -> int:
    own = await taught_rules.by_author(turn.db, turn.player.id, taught_rules.PREDICATE)
    return EXAMS_A_DAY - sum(rule.tried_at >= turn.day * SECONDS_A_DAY for rule in own)


async def try_out(turn: Turn, page: LessonPage, rule: Predicate) -> bool:
    """On the teaching pairs, at no cost. Returns whether the rule is worth an exam."""
    tried: jobs.Tried = await jobs.study(turn, jobs.Try(rule, (page.premise, page.hypothesis)))
    if tried.duplicate:
        turn.say("lesson-duplicate", Emotion.NOSY)
    elif not tried.fired:
        turn.say("lesson-silent", Emotion.THINKING, pairs=tried.pairs)
    else:
        turn.say("lesson-tried", Emotion.THINKING_HARD, pairs=tried.pairs, fired=tried.fired, held=tried.held)
        if not tried.fires_here:
            turn.say("lesson-not-here")
    return bool(tried.held and not tried.duplicate)


async def examine(turn: Turn, page: LessonPage, new: Predicate, written: str) -> bool:
    """On the held-out pairs. Returns whether the rule is now in force."""
    if turn.player.is_new:  # a rule in force is shown to everyone
        turn.say("exam-awaits-trust", Emotion.THINKING)
        return False
    rule = NewRule(turn.language, taught_rules.PREDICATE, turn.player.id, new.rule, new.label, written)
    before = await taught_rules.get(turn.db, rule.id)
    if before and before.tried_at >= turn.day * SECONDS_A_DAY and before.accepted_at is None:
        turn.say(f"lesson-verdict-{before.verdict}", Emotion.SAD)
        return False
    if await exams_left(turn) <= 0:
        turn.say("lesson-no-exams", Emotion.SAD)
        return False
    retired = material.predicates(await material.retired(turn.db, turn.language))
    exam: Exam = await jobs.study(turn, jobs.Examine(new._replace(id=rule.id), retired))
    await record(turn.db, rule, exam, turn.now)
    if not exam.weights:
        turn.say(f"lesson-verdict-{exam.verdict}", Emotion.SAD)
        return False
    turn.say("lesson-accepted", Emotion.HAPPY, mended=exam.mended, broken=exam.broken)
    if (page.premise, page.hypothesis) in exam.righted:
        turn.show(Style.CLAIM, page.hypothesis)
        turn.say("lesson-righted", was=said(turn, page.answer), now=said(turn, page.label))
    await turn.award(worth(exam), "lesson")
    turn.toast = turn.line("toast-points", points=worth(exam))
    turn.note("lesson-points", points=worth(exam))
    await _drop_righted(turn, exam)
    return True


async def keep_words(turn: Turn, words: str, label: str) -> bool:
    own = await taught_rules.by_author(turn.db, turn.player.id, taught_rules.WORDS)
    if any(screening.words(rule.text) == screening.words(words) for rule in own):
        turn.say("lesson-words-known", Emotion.BORED)
    elif sum(rule.accepted_at is None and rule.retired_at is None for rule in own) >= MOST_WAITING:
        turn.say("lesson-words-too-many", Emotion.SAD)
    else:
        await taught_rules.add(
            turn.db, NewRule(turn.language, taught_rules.WORDS, turn.player.id, words, label), turn.now
        )
        turn.say("lesson-words-kept", Emotion.HAPPY)
        return True
    return False


async def show_notebook(turn: Turn) -> None:
    """The present rules, those with most errors left first, each with one of them."""
    stored = await material.in_force(turn.db, turn.language)
    if not stored:
        turn.say("lesson-notebook-empty", Emotion.CURIOUS)
        return
    records: list[Record] = await jobs.study(turn, jobs.Review())
    turn.say("lesson-notebook", Emotion.NOSY, count=len(stored))
    for rule, one in sorted(zip(stored, records, strict=True), key=lambda row: -len(row[1].errors))[:LISTED]:
        lines = [
            heading(turn, rule),
            turn.line("lesson-record", fired=one.fired, held=one.held, errors=len(one.errors)),
        ]
        for error in one.errors[:1]:
            if error.item:
                await items.mark_spoilt(turn.db, turn.player.id, error.item, turn.now)
            lines.append(f"{error.premise} ▸ {error.hypothesis} ({said(turn, error.label)})")
        turn.show(Style.RECORD, "\n".join(lines))


def heading(turn: Turn, rule: TaughtRule) -> str:
    return f"📌 {rule.wording} → {said(turn, rule.label)}"


def said(turn: Turn, label: str) -> str:
    return turn.line(f"button-lesson-{label}")


async def _drop_righted(turn: Turn, exam: Exam) -> None:
    """He no longer errs on these, so the rest of the case does not ask about them."""
    case = turn.state.case
    assert case
    for number in case.items[case.position + 1 :]:
        item = await items.get(turn.db, number)
        page = LessonPage.model_validate_json(item.payload) if item and item.kind == pages.KIND else None
        if page and (page.premise, page.hypothesis) in exam.righted:
            case.items.remove(number)
