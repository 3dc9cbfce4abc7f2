"""The two ways to teach: `/lesson` for the recogniser, and `/teach` for the generator."""

from bot.kinds.lesson.predicate_case import LessonKind
from bot.kinds.lesson.verb_case import TeachKind

KINDS = [LessonKind(), TeachKind()]
