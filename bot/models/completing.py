"""What the operator's own models add to a reading: the chat model's sentences, the judge's answers."""

import random
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import replace
from typing import Any

from bot.labels import nli
from bot.models.chat import writing
from bot.models.jobs import Job, JudgeSentences, Write
from bot.models.judges import Opinions
from bot.models.settings import ChatSettings, JudgeSettings
from bot.models.sources import StoryReading
from bot.players import screening
from engine import Hypothesis, shortlist

Run = Callable[[Job | Write], Awaitable[Any]]


async def with_chat(
    reading: StoryReading, language: str, chat: ChatSettings, held_words: Sequence[str], run: Run
) -> StoryReading:
    written = await run(Write(language, reading.outcome.analysis.premise, tuple(held_words)))
    own = reading.outcome.hypotheses if chat.source == "beside" else ()
    known = {screening.words(one.text) for one in own}  # a pair has one source
    new = [one for one in written if screening.words(one.text) not in known]
    return _with(reading, [*own, *new])._replace(writer=writing.name(chat))


async def with_judge(
    reading: StoryReading, language: str, judging: JudgeSettings, count: int, run: Run
) -> StoryReading:
    """Only the best sentences stay, chosen before the judge sees any. So each pair will have its answer."""
    story = reading.outcome.analysis.premise
    best = shortlist(reading.outcome.hypotheses, random.Random(story), count, judging.candidates)
    opinions: Opinions = await run(JudgeSentences(language, story, tuple(one.text for one in best)))
    answers = tuple(zip(best, map(nli.likeliest, opinions.chances), strict=True))
    return _with(reading, best)._replace(judge=opinions.judge, answers=answers, share=judging.steered_share)


def _with(reading: StoryReading, hypotheses: Sequence[Hypothesis]) -> StoryReading:
    return reading._replace(outcome=replace(reading.outcome, hypotheses=tuple(hypotheses)))
