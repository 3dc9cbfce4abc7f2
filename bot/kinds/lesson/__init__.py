"""What players teach: predicates for the recogniser, and rules for the generator (docs/guide/lesson.md)."""

from bot.registry import Manifest

MANIFEST = Manifest(commands=("lesson", "teach"), teaches=True)
