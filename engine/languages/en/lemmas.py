"""Mends the tagger's lemmas, by the dictionary, the parse and the conventions of the treebank."""

import re

from engine.words import Morphology, Sentence, Token

_OPEN_CLASSES = ("NOUN", "VERB", "ADJ", "ADV")
_GROUPED_NUMBER = re.compile(r"(?=.{6})\d{1,3}(,\d{3})+")  # not 1,950, which would then pass for a year
_FILE_NAME = re.compile(r"[\w-]+\.(?!com|org|net)[a-z]{3}")
_PLURAL = re.compile(r"[a-z-]{3,}[^isu']s")
_MISTYPABLE = re.compile(r"[a-z]{5,20}")  # a shorter unknown word is too often a real one


def mended(sentence: Sentence, morphology: Morphology) -> Sentence:
    return tuple(_word(token, sentence, morphology) for token in sentence)


def _word(token: Token, sentence: Sentence, morphology: Morphology) -> Token:
    if token.upos == "NUM" and _GROUPED_NUMBER.fullmatch(token.form):
        return token._replace(lemma=token.form.replace(",", ""))
    if token.deprel == "aux" and _stands_for_have(token, sentence):
        return token._replace(lemma="have", upos="AUX")
    if token.upos not in (*_OPEN_CLASSES, "PROPN"):
        return token
    listed = [reading.lemma for reading in morphology.readings(token.form)]
    if token.upos == "PROPN":
        return _name(token, sentence, known=bool(listed))
    return _known(token, sentence, listed) if listed else _unknown(token, morphology)


def _stands_for_have(auxiliary: Token, sentence: Sentence) -> bool:
    """The tagger cannot see that "she's eaten" is active, but the parser can."""
    if auxiliary.form.lower().replace("’", "'") not in ("'s", "'d"):
        return False
    verbs = [each for each in sentence[auxiliary.id : auxiliary.head] if each.upos in ("VERB", "AUX")]
    return bool(verbs) and (verbs[0].feats.get("VerbForm"), verbs[0].feats.get("Tense")) == ("Part", "Past")


def _name(token: Token, sentence: Sentence, known: bool) -> Token:
    """A name keeps its author's capitals, unless it is shouted. "An MRI" and "my DVD" are no names."""
    if token.form.isupper() and any(
        each.head == token.id and each.deprel in ("det", "nmod:poss") and each.lemma != "the"
        for each in sentence
    ):
        return token._replace(lemma=token.lemma.lower(), upos="NOUN")
    own_capitals = not token.form.islower() and not (known and token.form.isupper())
    uninflected = token.lemma.lower() == token.form.lower()
    return token._replace(lemma=token.form) if own_capitals and uninflected else token


def _known(token: Token, sentence: Sentence, listed: list[str]) -> Token:
    """Sunday always has its capital, and a common adjective only in a name: the High Court."""
    common = [lemma.islower() for lemma in listed]
    if token.upos in ("NOUN", "ADJ") and token.lemma.islower() and not any(common):
        return token._replace(lemma=listed[0])
    named = token.deprel in ("amod", "compound") and sentence[token.head - 1].form[0].isupper()
    if token.upos == "ADJ" and all(common) and not named:
        return token._replace(lemma=token.lemma.lower())
    return token


def _unknown(token: Token, morphology: Morphology) -> Token:
    if _FILE_NAME.fullmatch(token.form):
        return token._replace(lemma=token.form.lower())
    if _MISTYPABLE.fullmatch(token.form) and (lemma := _lemma_of_slip(token, morphology)):
        return token._replace(lemma=lemma)
    if token.upos == "NOUN" and _PLURAL.fullmatch(token.lemma):
        return token._replace(lemma=token.lemma[:-1], feats={"Number": "Plur"})
    acronym = token.form.isupper() and token.lemma.istitle()  # the guesser makes "Gps" of "GPS"
    name = token.id > 1 and not token.form.isupper() and token.lemma.lower() == token.form.lower()
    return token._replace(lemma=token.form) if acronym or name else token


def _lemma_of_slip(token: Token, morphology: Morphology) -> str | None:
    """Only letters that are held down, swapped, doubled or left single. Other edits change real words."""
    cuts = [(token.form[:at], token.form[at], token.form[at + 1 :]) for at in range(1, len(token.form))]
    spellings = {
        *(re.sub(r"(.)\1{2,}", kept, token.form) for kept in (r"\1", r"\1\1")),
        *(before + after[:1] + letter + after[1:] for before, letter, after in cuts),
        *(before + ("" if before[-1] == letter else 2 * letter) + after for before, letter, after in cuts),
    }
    readings = [each for word in spellings for each in morphology.readings(word) if each.lemma.islower()]
    lemmas = {each.lemma for each in readings if each.upos == token.upos} or {each.lemma for each in readings}
    return lemmas.pop() if len(lemmas) == 1 else None
