"""A parse that is being mended, token by token."""

from bisect import insort
from collections.abc import Iterator

from engine.words import Sentence, Token


class Draft:
    def __init__(self, sentence: Sentence) -> None:
        self.tokens = list(sentence)
        self._below: list[list[int]] = [[] for _ in range(len(sentence) + 1)]
        for token in sentence:
            self._below[token.head].append(token.id)

    def __getitem__(self, number: int) -> Token:
        return self.tokens[number - 1]

    def children(self, head: Token, *relations: str) -> list[Token]:
        """In their order. With no relation named, all of them."""
        below = (self.tokens[number - 1] for number in self._below[head.id])
        return [each for each in below if not relations or each.deprel in relations]

    def is_leaf(self, token: Token) -> bool:
        return not self._below[token.id]

    def above(self, token: Token) -> Iterator[Token]:
        while token.head:
            token = self[token.head]
            yield token

    def first(self, head: Token) -> Token:
        """The first word of its phrase."""
        return min([head, *map(self.first, self.children(head))], key=lambda each: each.id)

    def last(self, head: Token) -> Token:
        words = (each for each in self.children(head) if each.upos != "PUNCT")
        return max([head, *map(self.last, words)], key=lambda each: each.id)

    def put(self, token: Token) -> None:
        if (old := self[token.id].head) != token.head:
            self._below[old].remove(token.id)
            insort(self._below[token.head], token.id)
        self.tokens[token.id - 1] = token

    def attach(self, token: Token, head: Token, deprel: str) -> None:
        """Unless that would make a cycle."""
        if all(each.id != token.id for each in (head, *self.above(self[head.id]))):
            self.put(self[token.id]._replace(head=head.id, deprel=deprel))
