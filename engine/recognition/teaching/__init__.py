"""Rules that people teach the recogniser: their language, their trial and their weights.

docs/reference/teaching.md is the manual.
"""

from engine.recognition.teaching.builder import Step, next_step
from engine.recognition.teaching.compared import Compared, Seen
from engine.recognition.teaching.expression import Rule
from engine.recognition.teaching.layer import Taught, Weighed
from engine.recognition.teaching.lesson import Assessment, Gain, Lesson, Mistake, Trial
from engine.recognition.teaching.parser import Fault, RuleError, given, parse
from engine.recognition.teaching.vocabulary import Vocabulary

__all__ = [
    "Assessment",
    "Compared",
    "Fault",
    "Gain",
    "Lesson",
    "Mistake",
    "Rule",
    "RuleError",
    "Seen",
    "Step",
    "Taught",
    "Trial",
    "Vocabulary",
    "Weighed",
    "given",
    "next_step",
    "parse",
]
