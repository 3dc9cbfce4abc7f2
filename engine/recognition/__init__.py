"""Aligning the words of a pair, and telling whether the hypothesis follows from the text.

>>> from engine import Engine
>>> from engine.recognition import Reader, Recogniser
>>> label, confidence, reasons = Recogniser(Reader(Engine("en"))).recognise(premise, hypothesis)
"""

from engine.recognition.aligner import Link, align
from engine.recognition.comparison import Comparison
from engine.recognition.labels import NO, YES, Example, Lean, with_directions
from engine.recognition.learning import Confusion, cross_validate, evaluate, train
from engine.recognition.model import Model
from engine.recognition.predicates import PREDICATES, Predicate
from engine.recognition.reading import Reader, Words
from engine.recognition.recogniser import Prediction, Reason, Recogniser
from engine.recognition.tuning import Tuning, tune

__all__ = [
    "NO",
    "PREDICATES",
    "YES",
    "Comparison",
    "Confusion",
    "Example",
    "Lean",
    "Link",
    "Model",
    "Predicate",
    "Prediction",
    "Reader",
    "Reason",
    "Recogniser",
    "Tuning",
    "Words",
    "align",
    "cross_validate",
    "evaluate",
    "train",
    "tune",
    "with_directions",
]
