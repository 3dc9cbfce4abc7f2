"""The smallest kind of case: is a word long or short? A test copies this folder into `bot/kinds/`."""

from bot.registry import Manifest

MANIFEST = Manifest(commands=("toy",))
