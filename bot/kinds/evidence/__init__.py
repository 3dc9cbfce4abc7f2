"""Which words gave it away? The player links a hypothesis's words to the story's (Brockett 2007)."""

from bot.registry import Manifest

MANIFEST = Manifest(commands=("evidence",), imports=("msr",), exports=("msr",))
