"""Verb rules from examples: "Whoever snores is asleep" becomes a frame that the engine can apply.

>>> rule = induce(engine, "If someone borrows something, they need it")
>>> applications(engine, rule.text, stories, 5)
"""

from engine.teaching.export import knowledge_file
from engine.teaching.induction import Induced, induce
from engine.teaching.refusals import AlreadyKnown, Refusal, TeachingError
from engine.teaching.trials import applications

__all__ = ["AlreadyKnown", "Induced", "Refusal", "TeachingError", "applications", "induce", "knowledge_file"]
