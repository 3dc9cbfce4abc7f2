"""Scripted dialogues, played headless with a fixed seed and clock."""

from bot.frontends.replay.runner import Clock, run
from bot.frontends.replay.script import Script, load

__all__ = ["Clock", "Script", "load", "run"]
