"""A Czech parse that is being mended, with the other readings that the dictionary allows its words."""

from collections.abc import Iterator

from engine.analysis.draft import Draft
from engine.tree import NOUNS
from engine.words import Features, Morphology, Sentence, Token

ROLES = {"Nom": "nsubj", "Acc": "obj", "Dat": "obl:arg"}
_AGREEMENT = ("Case", "Number", "Gender", "Animacy")


class CzechDraft(Draft):
    def __init__(self, sentence: Sentence, morphology: Morphology) -> None:
        super().__init__(sentence)
        self.morphology = morphology

    def can_be(self, token: Token, wanted: Features, upos: str | None = None) -> bool:
        readings = [each for each in self.morphology.readings(token.form) if upos in (None, each.upos)]
        return any(_fits(each.feats, wanted) for each in readings if wanted.keys() & each.feats.keys())

    def modifiers(self, noun: Token) -> list[Token]:
        return [each for each in self.children(noun, "amod", "det") if "Gender" in each.feats]

    def alternatives(self, noun: Token) -> Iterator[Token]:
        """The noun as tagged, then its other readings that its adjectives allow."""
        yield noun
        if noun.upos not in NOUNS:  # a pronoun: které, to
            cases = [{**agreement(noun.feats), "Case": case} for case in ROLES]
            yield from (with_agreement(noun, each) for each in cases if self.can_be(noun, each, noun.upos))
            return
        allowed = (noun.upos, "PROPN") if noun.form.istitle() else (noun.upos,)
        for lemma, upos, feats in self.morphology.readings(noun.form):
            own = agreement(feats)
            plain = "Style" not in feats and "Abbr" not in feats and "," not in "".join(own.values())
            if plain and upos in allowed and all(self.can_be(m, own) for m in self.modifiers(noun)):
                yield with_agreement(noun, own)._replace(lemma=lemma, upos=upos)

    def read_as(self, noun: Token, **wanted: str) -> Token | None:
        return next((each for each in self.alternatives(noun) if wanted.items() <= each.feats.items()), None)


def agreement(feats: Features) -> dict[str, str]:
    return {name: feats[name] for name in _AGREEMENT if name in feats}


def with_agreement(token: Token, wanted: Features) -> Token:
    others = {name: value for name, value in token.feats.items() if name not in _AGREEMENT}
    return token._replace(feats={**others, **wanted})


def _fits(has: Features, wanted: Features) -> bool:
    return all(value in has.get(name, value).split(",") for name, value in wanted.items())
