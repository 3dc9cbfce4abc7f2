"""Word pairs: how related are two words, from 0 to 10?"""

from bot.registry import Manifest

MANIFEST = Manifest(commands=("words",), imports=("wordsim",), exports=("wordsim",))
