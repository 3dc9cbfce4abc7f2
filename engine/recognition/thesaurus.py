"""Near synonyms and kinds, too loose for the generator but enough to tell which way a swapped word goes."""

from collections import defaultdict
from pathlib import Path

from engine.data_files import read_text
from engine.errors import PackError

FILE = "thesaurus.txt"


class Thesaurus:
    """Lines such as `job = occupation post > career`, where either part may be left out."""

    def __init__(self, path: Path | None) -> None:
        self._lines: dict[str, set[int]] = defaultdict(set)  # on which a word is one of the synonyms
        self._above: dict[str, set[str]] = defaultdict(set)
        self._wide: set[str] = set()
        text = read_text(path, optional=True) if path else ""
        for number, line in enumerate(text.casefold().splitlines(), 1):
            entry = line.partition("#")[0]
            left, _, kinds = entry.partition(">")
            word, _, synonyms = left.partition("=")
            if entry.strip() and (
                len(word.split()) != 1 or not (kinds + synonyms).strip() or {*"=>"} & {*kinds}
            ):
                raise PackError(f"{path}:{number}: expected a line such as job = occupation > career")
            same = f"{word} {synonyms}".split()
            for each in same:
                self._lines[each].add(number)
            self._wide.update(same if kinds.strip() else ())
            for each in kinds.split():
                self._above[each].update(same)

    def are_synonyms(self, one: str, other: str) -> bool:
        return not self._lines.get(one, set()).isdisjoint(self._lines.get(other, ()))

    def has_kinds(self, word: str) -> bool:
        return word in self._wide

    def is_kind_of(self, narrow: str, wide: str) -> bool:
        """By one step or two."""
        above = self._above.get(narrow, set())
        return wide in above or any(wide in self._above.get(each, ()) for each in above)
