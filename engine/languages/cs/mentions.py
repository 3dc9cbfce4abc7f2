"""Names and dates in a Czech parse. The treebanks have few everyday ones, so the parser often slips."""

from collections.abc import Container

from engine.analysis.typed.lists import lists_of
from engine.languages.cs.vocabulary import VOCABULARY
from engine.words import Morphology, Sentence, Token

_MONTH = {"Case": "Gen", "Number": "Sing", "Gender": "Masc", "Animacy": "Inan"}
_OF_TRADES = ("ářka", "ařka", "istka", "telka")  # no name ends so
_FORM = ("Case", "Gender", "Number")


def with_dates_joined(sentence: Sentence, months: Container[str], weekdays: Container[str]) -> Sentence:
    """A day's number belongs to its month, and the date to a weekday before it."""
    tokens = list(sentence)
    for index, month in enumerate(sentence[2:], 2):
        day = sentence[index - 2]
        if month.lemma not in months or day.feats.get("NumType") != "Ord" or not day.lemma.isdecimal():
            continue
        weekday = index > 2 and sentence[index - 3].lemma in weekdays
        above = day.id - 1 if weekday else month.head
        if month.head and not _is_below(above, {day.id, month.id}, tokens):
            tokens[index] = month._replace(head=above, deprel="nmod" if weekday else "obl", feats=_MONTH)
            tokens[index - 2] = day._replace(head=month.id, deprel="nummod")
    return tuple(tokens)


def with_names_mended(
    sentence: Sentence, morphology: Morphology, nouns: Container[str], titles: Container[str]
) -> Sentence:
    tokens = [_as_name(sentence[0], morphology, nouns), *sentence[1:]]
    for index, token in enumerate(tokens):
        before = tokens[index - 1] if index else None
        if before and before.lemma in titles and token.form.istitle() and "Poss" not in token.feats:
            token = _after_title(token, before, tokens)
        tokens[index] = _commonest_name(token, morphology) if token.upos == "PROPN" else token
    return tuple(tokens)


def _as_name(first: Token, morphology: Morphology, nouns: Container[str]) -> Token:
    """The first word has a capital anyway. If it is no known noun, it may be a name: "Rex štěkal"."""
    if (
        first.upos != "NOUN"
        or first.feats.get("Case") != "Nom"
        or not first.form.istitle()
        or first.lemma in nouns
    ):
        return first
    readings = morphology.readings(first.form)
    if first.form.endswith(_OF_TRADES):
        return first._replace(lemma=first.form.lower())
    named = not readings or any(each.upos == "PROPN" for each in readings)
    return first._replace(lemma=first.form, upos="PROPN") if named else first


def _after_title(name: Token, title: Token, tokens: list[Token]) -> Token:
    """A capital after "paní" is her name, even if it is "Malá", and the two are one phrase."""
    name = (
        name._replace(upos="PROPN", lemma=name.form)
        if name.upos == "ADJ" and name.feats.get("Case") == "Nom"
        else name
    )
    if name.upos != "PROPN" or (title.head not in (name.head, name.id) and name.head != title.id):
        return name
    if title.head == name.head:  # the name's role is the surer, since "paní" shows no case
        feats = {**title.feats, **{each: name.feats[each] for each in _FORM if each in name.feats}}
        tokens[title.id - 1] = title._replace(deprel=name.deprel, feats=feats)
    return name if title.head == name.id else name._replace(head=title.id, deprel="flat")


def _commonest_name(name: Token, morphology: Morphology) -> Token:
    """ "Markovi" is Marek's far more often than Mark's."""
    lemmas = {
        each.lemma
        for each in morphology.readings(name.form)
        if each.upos == "PROPN"
        and all(each.feats.get(feature) == name.feats.get(feature) for feature in _FORM)
    }
    stem = name.form.removesuffix("ovi")
    if not lemmas and not morphology.readings(stem) and morphology.readings(f"{stem.lower()}a"):
        return name._replace(lemma=f"{stem}a")  # pan Liška
    if len(lemmas) < 2:
        return name
    pets = lemmas & lists_of("cs").tables["pet_names"].keys()
    return name._replace(lemma=max(sorted(pets or lemmas), key=lambda lemma: VOCABULARY.zipf(lemma.lower())))


def _is_below(word: int, heads: set[int], tokens: list[Token]) -> bool:
    while word and word not in heads:
        word = tokens[word - 1].head
    return word in heads
