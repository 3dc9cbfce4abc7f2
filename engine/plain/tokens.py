"""Mending a parser's tokens by what holds in any language."""

from itertools import pairwise

from engine.tree import NOUNS
from engine.words import Morphology, Sentence, Token

DOUBTFUL_CAPITAL = "Opening"  # a feature of a first word that may be a name, and may not
_INFLECTED = (*NOUNS, "ADJ", "VERB")
_ARGUMENTS = ("nsubj", "obj", "iobj", "obl", "expl")


def with_stops_attached(sentence: Sentence) -> Sentence:
    """A stop inside the sentence belongs to its ordinal or abbreviation."""
    tokens = list(sentence)
    for index, (token, following) in enumerate(pairwise(sentence[:-1])):
        if following.form == "." and following.start == token.end and sentence[index + 2].upos != "PUNCT":
            feats = {**token.feats, "NumType": "Ord"} if token.form.isdecimal() else token.feats
            tokens[index] = token._replace(form=token.form + ".", end=following.end, feats=feats)
    return tuple(tokens)


def with_guesses_checked(sentence: Sentence, morphology: Morphology, negative_prefix: str) -> Sentence:
    """A tagger that learnt from a small treebank guesses much, and takes no notice of capitals."""
    first = next((token for token in sentence if token.upos != "PUNCT"), None)
    tokens = (_opening(token, morphology) if token is first else token for token in sentence)
    return tuple(_checked(token, morphology, negative_prefix) for token in tokens)


def _opening(token: Token, morphology: Morphology) -> Token:
    """A capital that only opens the sentence goes, as the word may move."""
    readings = morphology.readings(token.form)
    if not token.form.istitle():
        return token
    if token.upos in NOUNS and not readings:
        feats = {**token.feats, DOUBTFUL_CAPITAL: "Yes"}
        if token.deprel.startswith("nsubj") and "Case" in feats:  # as a name, it takes its verb's gender
            return token._replace(upos="PROPN", lemma=token.form, feats=feats | {"Case": "Nom"})
        return token._replace(feats=feats)
    if token.upos in (*NOUNS, "ADJ", "PRON") and any(not each.lemma.islower() for each in readings):
        return token
    return token._replace(form=token.form.lower(), lemma=token.lemma.lower())


def _checked(token: Token, morphology: Morphology, negative_prefix: str) -> Token:
    if token.upos == "PROPN" and token.form.islower():
        token = token._replace(upos="NOUN", lemma=token.lemma.lower())
    readings = morphology.readings(token.form)
    if token.upos == "VERB" and negative_prefix and token.form.startswith(negative_prefix) and not readings:
        # To take a verb for negated costs a few hypotheses. The reverse makes false ones.
        return token._replace(feats={**token.feats, "Polarity": "Neg"})
    alike = [each for each in readings if each.upos == token.upos and each.upos in _INFLECTED]
    word = (token.lemma, token.feats.get("Gender") if token.upos in NOUNS else None)
    if not alike or any(word in ((r.lemma, r.feats.get("Gender")), (r.lemma, None)) for r in alike):
        return token
    nearest = max(alike, key=lambda each: len(each.feats.items() & token.feats.items()))
    return token._replace(lemma=nearest.lemma, feats=nearest.feats)


def with_slips_mended(sentence: Sentence) -> Sentence:
    """No UD tree has a copula on a verb's argument, nor a second nominative for an object."""
    subjects = {token.head for token in sentence if token.deprel == "nsubj"}
    subjects -= {token.head for token in sentence if token.deprel.startswith("expl")}
    objects = {token.id for token in sentence if token.deprel == "obj" and token.head in subjects}
    tokens = []
    for token in sentence:
        head = sentence[token.head - 1]
        argument = head.deprel.partition(":")[0] in _ARGUMENTS and sentence[head.head - 1].upos == "VERB"
        in_object = token.id in objects or (head.id in objects and token.deprel in ("amod", "det", "conj"))
        if token.deprel == "cop" and argument:
            token = token._replace(head=head.head, deprel="aux")
        elif in_object and token.feats.get("Case") == "Nom":
            token = token._replace(feats={**token.feats, "Case": "Acc"})
        tokens.append(token)
    return tuple(tokens)


def is_guessed(token: Token, morphology: Morphology) -> bool:
    """Its lemma and features are only the tagger's."""
    return not any(each.lemma == token.lemma for each in morphology.readings(token.form))
