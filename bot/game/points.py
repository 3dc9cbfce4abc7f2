"""What a move is worth."""

from bisect import bisect_right

from engine.results import Analysis

ANSWER = 2
AGREEMENT = 3  # more, for an answer that the majority of the earlier ones share

CLAUSE = 2
PHRASE = 1
MOST_FOR_A_STORY = 30  # so that pasting a page does not beat judging

_LEVELS_FROM = (100, 400, 1200)


def phrase_count(analysis: Analysis) -> int:
    return sum(len(clause.phrases) for clause in analysis.clauses)


def story_score(analysis: Analysis) -> int:
    return min(CLAUSE * len(analysis.clauses) + PHRASE * phrase_count(analysis), MOST_FOR_A_STORY)


def level(points: int) -> int:
    """From 0 for a newcomer to 3; the engine offers longer chains of inference as it rises."""
    return bisect_right(_LEVELS_FROM, points)
