"""Watsonson in a program or a notebook.

>>> import watsonson
>>> watsonson.load("en").recognise("The old dog slept.", "The dog slept.").label
>>> watsonson.open_corpus("corpus-v1").to_pandas()
"""

from bot.errors import UserError
from engine import PackError
from watsonson._corpus import Corpus, open_corpus
from watsonson._language import Language, WordLink, load

__all__ = ["Corpus", "Language", "PackError", "UserError", "WordLink", "load", "open_corpus"]
