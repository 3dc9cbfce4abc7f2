"""What one word may be to another."""

from enum import StrEnum


class Relation(StrEnum):
    """What the hypothesis's word is to the text's. Of several that hold, the first counts."""

    SAME = "same"
    LEMMA = "lemma"
    SYNONYM = "synonym"
    OPPOSITE = "opposite"
    WIDER = "wider"
    NARROWER = "narrower"
    IMPLIED = "implied"  # by a verb's rule
    IMPLYING = "implying"
    DERIVED = "derived"  # arrive and arrival, Africa and African
    SISTER = "sister"
    SPELLING = "spelling"
    POSITION = "position"  # only their places in the sentences are alike

    @property
    def converse(self) -> "Relation":
        return _CONVERSES.get(self, self)


_CONVERSES = {Relation.WIDER: Relation.NARROWER, Relation.IMPLIED: Relation.IMPLYING}
_CONVERSES |= {second: first for first, second in _CONVERSES.items()}
