"""The keywords of the rule language, and a pack's words for them."""

from collections.abc import Iterable, Mapping, Sequence
from difflib import get_close_matches
from functools import cache

from engine.data_files import read_toml
from engine.errors import PackError
from engine.pack import PackFiles, folder_of
from engine.recognition.candidates import unaccented
from engine.recognition.predicates import PREDICATES
from engine.recognition.teaching.compared import CLASSES, LINKS

FILE = "rule_words.toml"
AND, OR, NOT = "and", "or", "not"
TEXT, HYPOTHESIS = SIDES = ("text", "hypothesis")
SHARED, ADDED, DROPPED, COUNT, NEGATED = "shared", "added", "dropped", "count", "negated"

# The keywords that each argument may be. Where a class may stand, so may a word in quotes.
FUNCTIONS: dict[str, tuple[tuple[str, ...], ...]] = {
    ADDED: ((*CLASSES,),),
    DROPPED: ((*CLASSES,),),
    SHARED: ((*LINKS, *CLASSES),),
    COUNT: (SIDES, (*CLASSES,)),
    NEGATED: (SIDES,),
}
KEYWORDS = (AND, OR, NOT, *SIDES, *FUNCTIONS, *CLASSES, *LINKS, *PREDICATES)


def _folded(word: str) -> str:
    return unaccented(word.casefold()).replace("_", "-")


class Vocabulary:
    """The canonical keywords are always understood. A keyword's first word is the one that is shown."""

    def __init__(self, words: Mapping[str, Sequence[str]] | None = None) -> None:
        self._words = words or {}
        self._meanings = {keyword: keyword for keyword in KEYWORDS}
        for keyword, spellings in self._words.items():
            if keyword not in KEYWORDS:
                raise ValueError(f"{keyword} is no keyword")
            for word in spellings:
                if not word.replace("-", "").isalpha():
                    raise ValueError(f"{word!r} is not one word")
                if self._meanings.setdefault(_folded(word), keyword) != keyword:
                    raise ValueError(f"{word} has two meanings")

    @staticmethod
    @cache
    def of(language: str, files: PackFiles | None = None) -> "Vocabulary":
        """Loads no model. A pack need not have the file."""
        path = folder_of(language, files or PackFiles()) / FILE
        try:
            return Vocabulary(read_toml(path, dict[str, list[str]], optional=True))
        except ValueError as error:
            raise PackError(f"{path}: {error}") from None

    def keyword(self, word: str) -> str | None:
        return self._meanings.get(_folded(word))

    def word(self, keyword: str) -> str:
        """Anything that is no keyword, such as a number, stays as it is."""
        return next(iter(self._words.get(keyword, ())), keyword)

    def nearest(self, word: str, keywords: Iterable[str]) -> str:
        """The spelling of one of the keywords that was probably meant, or nothing."""
        known = {
            _folded(each): each for keyword in keywords for each in (keyword, *self._words.get(keyword, ()))
        }
        return next((known[each] for each in get_close_matches(_folded(word), known, 1, 0.7)), "")


CANONICAL = Vocabulary()
