"""What players teach: predicates for the recogniser, and verb rules for the generator. See docs/lesson.md."""

from bot.registry import Manifest

MANIFEST = Manifest(commands=("lesson", "teach"), teaches=True)
