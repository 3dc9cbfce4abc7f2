"""Word links as far as a player has got with them, and the moves that change them: pressed or typed."""

import re
from collections.abc import Iterable, Sequence
from typing import Self

from pydantic import BaseModel

from bot.kinds.evidence.payloads import Links, TokenisedPair, is_word
from bot.store.keys import tidy

MOST_LINKS = 12  # of one word
LONGEST_SHORTHAND = 500  # characters
FEW_WORDS = 3  # so few are a slip in the shorthand, and no new story
NOTHING, DONE = "0", "."


class Slip(Exception):
    """A move that cannot be made: the key of the line that says why, and its values."""

    def __init__(self, line: str, **values: str | int) -> None:
        self.line, self.values = line, values


class Board(BaseModel, defer_build=True):
    links: Links
    remaining: list[int]  # the words that came with no link
    waiting: list[int]  # those of them that the player has not decided
    word: int | None = None  # the one in hand; with none, the overview is shown
    page: int | None = None  # of its buttons; with none, the likeliest
    maybe: bool = False  # the next link is only possible
    several: bool = False  # a link is added to the word's others, and the word stays in hand
    done: bool = False

    @classmethod
    def of(cls, pair: TokenisedPair, links: Links, *, decided: bool = False) -> Self:
        offered = {word for _, word in links.offered}
        remaining = [at for at, token in enumerate(pair.claimed) if is_word(token) and at not in offered]
        board = cls(links=links, remaining=remaining, waiting=[] if decided else remaining)
        board.go_on()
        return board

    @property
    def previous(self) -> int | None:
        return max((at for at in self.remaining if self.word is not None and at < self.word), default=None)

    def sources(self, word: int) -> dict[int, bool]:
        """The story's tokens that the word links to, in order, and whether each is sure."""
        own = sorted(cell for cell in self.links.cells if cell[1] == word)
        return {cell[0]: cell in self.links.sure for cell in own}

    def link(self, word: int, sources: dict[int, bool]) -> None:
        """In place of the word's links so far."""
        if len(sources) > MOST_LINKS:
            raise Slip("evidence-too-many", most=MOST_LINKS)
        sure, possible = (
            frozenset(cell for cell in cells if cell[1] != word)
            | {(source, word) for source, is_sure in sources.items() if is_sure == strength}
            for cells, strength in ((self.links.sure, True), (self.links.possible, False))
        )
        self.links = self.links._replace(sure=sure, possible=possible)
        self.waiting = [at for at in self.waiting if at != word]

    def take_up(self, word: int | None) -> None:
        self.word, self.page, self.maybe, self.several = word, None, False, False

    def go_on(self) -> None:
        self.take_up(next(iter(self.waiting), None))

    def press(self, pair: TokenisedPair, data: str) -> bool:
        """False for what is no button of this screen. Each names its word, so a double tap is one move."""
        if not (found := re.fullmatch(r"([a-z]+):([0-9]{0,5}):([0-9]{0,5})", data)):
            return False
        word, number = (int(digits) if digits else None for digits in found.groups()[1:])
        if word != self.word:
            return False
        match found[1], word, number:
            case "done", _, None:
                self.done = True
            case "word", _, _ if number is None or number < len(pair.claimed):
                self.take_up(number)
            case "page", _, int(page):
                self.page = page
            case "maybe", int(), 0 | 1:
                self.maybe = bool(number)
            case "several", int(), None:
                self.several = True
            case "link", int(word), int(source) if source < len(pair.told):
                self.link(word, (self.sources(word) if self.several else {}) | {source: not self.maybe})
                if not self.several:
                    self.go_on()
            case "unlink", int(word), int(source):
                self.link(word, {at: sure for at, sure in self.sources(word).items() if at != source})
            case "nothing" | "next", int(word), None:
                self.link(word, self.sources(word) if found[1] == "next" else {})
                self.go_on()
            case _:
                return False
        return True

    def type(self, pair: TokenisedPair, typed: str) -> bool:
        """Shorthand: `carp=fish 4-5? gave=0 .`; what comes first with no `=` is for the word in hand.

        False for what looks like a new story. After a `Slip`, the board is not to be kept.
        """
        is_meant = "=" in typed or not any(map(str.isalpha, typed)) or len(typed.split()) <= FEW_WORDS
        try:
            self._follow(pair, typed)
        except Slip:
            if is_meant:
                raise
            return False
        return True

    def _follow(self, pair: TokenisedPair, typed: str) -> None:
        parts = re.sub("[,;]", " ", tidy(typed)).replace("=", " = ").split()
        if len(typed) > LONGEST_SHORTHAND or not parts or parts[0] == "=":
            raise Slip("evidence-shorthand")
        if parts[-1] == DONE:
            self.done, parts = True, parts[:-1]
        heads = [at - 1 for at, part in enumerate(parts) if part == "="]
        if first := parts[: heads[0] if heads else None]:
            if self.word is None:
                raise Slip("evidence-shorthand")
            self.link(self.word, _sources(pair.told, first, sure=not self.maybe))
        for head, end in zip(heads, [*heads[1:], None], strict=False):
            if not (names := parts[head + 2 : end]):
                raise Slip("evidence-shorthand")
            for word in _places(pair.claimed, parts[head], "claim"):
                self.link(word, _sources(pair.told, names, sure=True))
        self.go_on()


def _sources(told: Sequence[str], names: Sequence[str], *, sure: bool) -> dict[int, bool]:
    if list(names) == [NOTHING]:
        return {}
    return {
        source: sure and not name.endswith("?")
        for name in names
        for source in _places(told, name.removesuffix("?") or name, "story")
    }


def _places(tokens: Sequence[str], name: str, side: str) -> Iterable[int]:
    """A number is a token's place, from 1. Anything else is a token that stands there once."""
    if numbers := re.fullmatch(r"([0-9]{1,9})(?:[-–]([0-9]{1,9}))?", name):
        first, last = int(numbers[1]), int(numbers[2] or numbers[1])
        if not 1 <= first <= last <= len(tokens):
            raise Slip("evidence-no-number", side=side, last=len(tokens))
        return range(first - 1, last)
    places = [at for at, token in enumerate(tokens) if token.casefold() == name.casefold()]
    if not places:
        raise Slip("evidence-no-word", side=side)
    if len(places) > 1:
        raise Slip("evidence-which", numbers=", ".join(str(at + 1) for at in places[:MOST_LINKS]))
    return places
