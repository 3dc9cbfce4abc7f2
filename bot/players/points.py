"""What a move is worth."""

from bisect import bisect_right

from engine.results import Analysis

ANSWER = 2
SHAKY_ANSWER = 1  # in place of that and of an opinion's, while the player often errs
OPINION = 2  # more, on a story that is not the player's own
AGREEMENT = 3  # more, for an answer that most other players share, now or later
SENTENCE = 6  # a player's own sentence, once others have settled it as true
CONSULTATION = 6  # more, for going through a file that waits for a second opinion
CASE_OF_THE_DAY = 10  # for playing the daily mystery to its end
BET = 2  # in a group, on what most will say
MYSTERY_SOLVED = 15
FOOLED = 20  # a sentence that Watsonson got wrong, once others have sided with its writer
STREAK_DAY = 2  # for each day of a streak
LONGEST_PAID_STREAK = 7

PREDICATE = 10  # that the recogniser accepts
MENDED = 5  # more, for each held-out answer that it gains
MOST_FOR_A_PREDICATE = 60
VERB_RULE = 30  # when it goes live
RULE_USED = 2  # when another player calls its inference true

CLAUSE = 2
PHRASE = 1
MOST_FOR_A_STORY = 30  # so that pasting a page does not beat judging

RANKS_FROM = (0, 100, 400, 1200, 3000, 8000)
_TOP_LEVEL = 3


def phrase_count(analysis: Analysis) -> int:
    return sum(len(clause.phrases) for clause in analysis.clauses)


def story_score(analysis: Analysis) -> int:
    return min(CLAUSE * len(analysis.clauses) + PHRASE * phrase_count(analysis), MOST_FOR_A_STORY)


def rank(points: int) -> int:
    return bisect_right(RANKS_FROM, max(points, 0)) - 1


def level(points: int) -> int:
    """From 0 for a newcomer to 3; the engine offers longer chains of inference as it rises."""
    return min(rank(points), _TOP_LEVEL)
