"""Mends Czech tags before the parse. The tagger guesses at words that only the pack's dictionary knows."""

from itertools import pairwise

from engine.words import Morphology, Reading, Sentence, Token

_OPEN_CLASSES = ("NOUN", "VERB", "ADJ")
_AUXILIARIES = ("jsem", "jsme", "jsi", "jste")


def retagged(sentence: Sentence, morphology: Morphology) -> Sentence:
    tokens = [_checked(token, morphology) for token in sentence]
    if (
        tokens and tokens[0].feats.get("Case") == "Loc" and tokens[0].upos != "ADP"
    ):  # "Tom" with no preposition
        names = (
            each
            for each in morphology.readings(tokens[0].form.title())
            if each.feats.get("NameType") == "Giv"
        )
        tokens[0] = next((_as(tokens[0]._replace(form=each.lemma), each) for each in names), tokens[0])
    for before, word in pairwise(tokens):
        if (
            word.form == "pár"
            and word.upos != "NOUN"
            and before.feats.get("Gender") == "Masc"
            and before.upos == "ADJ"
        ):
            feats = {
                "Animacy": "Inan",
                "Case": before.feats.get("Case", "Nom"),
                "Gender": "Masc",
                "Number": "Sing",
            }
            tokens[word.id - 1] = word._replace(upos="NOUN", feats=feats)  # a couple, and not a few
    start = 0
    for end, token in enumerate([*sentence, None]):
        if token is None or token.upos in ("PUNCT", "CCONJ", "SCONJ"):
            if verb := _lost_verb(tokens[start:end], morphology, alone=end - start + 1 >= len(sentence)):
                tokens[verb.id - 1] = verb
            start = end + 1
    return tuple(tokens)


def _checked(token: Token, morphology: Morphology) -> Token:
    """A word whose lemma the tagger has made up, though the dictionary knows it."""
    if token.upos in ("PRON", "DET") and not morphology.readings(token.form):  # it knows all of these
        feats = {
            "Case": token.feats.get("Case", "Nom"),
            "Gender": "Masc",
            "Animacy": "Inan",
            "Number": "Sing",
        }
        return token._replace(lemma=token.form, upos="NOUN", feats=feats)
    common = token.form.islower() or (token.id == 1 and token.upos != "PROPN")
    made_up = token.upos in _OPEN_CLASSES and not morphology.readings(token.lemma)
    if not common or not (made_up or token.upos == "PROPN"):
        return token
    readings = [each for each in morphology.readings(token.form) if each.lemma.islower()]
    # The treebank cites participles and degrees in ways of its own.
    if not readings or not all(map(_is_plain, readings)):
        return token
    return _as(
        token,
        max(
            readings,
            key=lambda each: (each.upos == token.upos, len(each.feats.items() & token.feats.items())),
        ),
    )


def _is_plain(reading: Reading) -> bool:
    feats = reading.feats
    graded = feats.get("Degree", "Pos") != "Pos"
    return reading.upos in _OPEN_CLASSES and not (
        graded or feats.get("Voice") == "Pass" or "Variant" in feats or "Style" in feats
    )


def _lost_verb(clause: list[Token], morphology: Morphology, alone: bool) -> Token | None:
    """A sentence with no verb, or a clause with nothing for its "jsem", has its past participle mistagged."""
    if any(each.upos == "VERB" or (each.upos == "AUX" and each.form not in _AUXILIARIES) for each in clause):
        return None
    if not alone and not any(each.form in _AUXILIARIES for each in clause):
        return None
    found = [
        _as(token, reading)
        for before, token in zip([None, *clause], clause, strict=False)
        if not (before and before.upos == "ADP") and (token.form.islower() or token.id == 1)
        for reading in morphology.readings(token.form)
        if reading.upos == "VERB" and reading.feats.get("Tense") == "Past" and _is_plain(reading)
    ]
    return found[0] if len({token.id for token in found}) == 1 else None


def _as(token: Token, reading: Reading) -> Token:
    """Of the values that a reading leaves open, the tagger's if it is among them."""
    feats = {
        name: token.feats[name] if token.feats.get(name) in values.split(",") else values.partition(",")[0]
        for name, values in reading.feats.items()
        if name != "Aspect" and (name, reading.upos) != ("Polarity", "NOUN")
    }
    if reading.upos == "VERB" and {"Fem", "Neut"} == set(reading.feats.get("Gender", "").split(",")):
        feats |= {"Gender": "Fem", "Number": "Sing"}
    return token._replace(lemma=reading.lemma, upos=reading.upos, feats=feats)
