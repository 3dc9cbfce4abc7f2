"""Mysteries: judge three suspects' statements against the facts, and then accuse whoever lied."""

from bot.registry import Manifest

MANIFEST = Manifest(commands=("daily", "mystery"))
