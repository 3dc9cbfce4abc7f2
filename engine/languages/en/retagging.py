"""Mends English tags before the parse. The tagger sees too little to notice that a clause has no verb."""

from itertools import pairwise

from engine.analysis.typed.lists import lists_of
from engine.languages.en.run_ons import PAST
from engine.words import Morphology, Reading, Sentence, Token

_CONJUNCTIONS = frozenset(
    {"if", "when", "whenever", "because", "unless", "while", "although", "though", "once"}
)
_IN_NOUN_PHRASE = ("DET", "ADJ", "NUM", "NOUN", "PROPN", "PRON", "PART", "ADV")
_MEALS = ("breakfast", "brunch", "lunch")
_NOUNS = ("NOUN", "PROPN")
_TABLES = lists_of("en").tables
_NAME = {"Number": "Sing"}


def retagged(sentence: Sentence, morphology: Morphology) -> Sentence:
    tokens = [_word(token, sentence, morphology) for token in sentence]
    for start, end, needed in _clauses(tokens):
        if sum(map(_is_finite, tokens[start:end])) < needed and (
            verb := _lost_verb(tokens[start:end], morphology)
        ):
            tokens[verb.id - 1] = verb
    return tuple(_past_if_possible(tokens, morphology))


def _past_if_possible(tokens: list[Token], morphology: Morphology) -> list[Token]:
    """Stories are told in the past, so "they set out" is too, unless another verb is in the present."""
    present = [each for each in tokens if _is_finite(each) and each.feats.get("Tense") == "Pres"]
    for verb in present if len(present) == 1 else ():
        readings = morphology.readings(verb.form)
        habit = any(each.lemma in _TABLES["habitual"] for each in tokens)
        if not habit and any(
            each.lemma == verb.lemma and PAST.items() <= each.feats.items() for each in readings
        ):
            tokens[verb.id - 1] = verb._replace(feats={**verb.feats, **PAST})
    return tokens


def _word(token: Token, sentence: Sentence, morphology: Morphology) -> Token:
    before, after = sentence[max(0, token.id - 3) : token.id - 1], sentence[token.id : token.id + 2]
    if token.form == "to" and _is_to_work(before[-1:], after):
        return token._replace(upos="ADP", feats={})
    if (
        token.form == "work"
        and before[-1:]
        and before[-1].form == "to"
        and _is_to_work(before[:-1], (token, *after))
    ):
        return token._replace(upos="NOUN", feats={"Number": "Sing"})
    if (
        token.form == "right"
        and after
        and after[0].form in _TABLES["after_right"]
        and before
        and before[-1].upos == "AUX"
    ):
        return token._replace(upos="ADV", feats={})
    if (
        token.form == "worth"
        and before
        and before[-1].upos == "NOUN"
        and after
        and after[0].upos in ("NUM", "NOUN")
    ):
        return token._replace(upos="ADP", feats={})  # "a ring worth 500 pounds"
    if token.form in _MEALS and token.upos == "VERB" and before and before[-1].form != "to":
        return token._replace(upos="NOUN", feats={"Number": "Sing"})  # "made me breakfast"
    inner_capital = before and before[-1].form.isalpha() and token.form.istitle() and token.form.isalpha()
    if inner_capital and token.upos not in (*_NOUNS, "ADJ") and not morphology.readings(token.form):
        return token._replace(lemma=token.form, upos="PROPN", feats=_NAME)
    if _ends_object(token, sentence) or (token.upos == "PROPN" and token.form.islower() and token.id > 1):
        nouns = (
            each for each in morphology.readings(token.form) if each.upos == "NOUN" and each.lemma.islower()
        )
        return next(
            (token._replace(lemma=each.lemma, upos="NOUN", feats=each.feats) for each in nouns), token
        )
    if before and before[-1].form.lower() in ("i", "we", "he", "she", "they") and not _is_finite(token):
        # Nothing but a verb, or an adverb, follows a subject.
        asked = len(before) > 1 and before[0].upos == "AUX"
        verbs = _finite_readings(token, before[-1], morphology)
        if verbs and not asked and token.upos in ("VERB", "NOUN", "ADJ"):
            return _as(token, verbs[0], before[-1])
    return token


def _ends_object(token: Token, sentence: Sentence) -> bool:
    """In "lost my car keys" nobody keys. In "said my car works", a car does."""
    if token.id < 4 or not _is_finite(token) or token.upos != "VERB" or token.feats.get("Tense") != "Pres":
        return False
    verb, determiner, noun = sentence[token.id - 4 : token.id - 1]
    governs = verb.upos in ("VERB", "ADP") and verb.lemma not in _TABLES["before_clause"]
    told = any(each.feats.get("Tense") == "Past" and _is_finite(each) for each in sentence[: token.id - 3])
    return (
        governs and told and (determiner.upos == "DET" or "Poss" in determiner.feats) and noun.upos == "NOUN"
    )


def _is_to_work(before: Sentence, after: Sentence) -> bool:
    """In "got to work" and "wore slippers to work", work is a place."""
    if not before or not after or after[0].form != "work":
        return False
    brought = before[0].upos in _NOUNS and before[0].lemma not in _TABLES["before_infinitive"]
    ends = (
        len(after) < 2
        or after[1].upos in ("PUNCT", "CCONJ", "SCONJ")
        or after[1].form in ("today", "so", "yesterday")
    )
    going = before[0].lemma in _TABLES["going"] or (brought and ends)
    return going and (len(after) < 2 or after[1].form not in ("out", "for", "as", "from", "hard", "together"))


def _clauses(tokens: list[Token]) -> list[tuple[int, int, int]]:
    """The stretches after conjunctions, and how many finite verbs each must have."""
    found = []
    for index, token in enumerate(tokens):
        if token.form.lower() in _CONJUNCTIONS and token.upos in ("SCONJ", "ADV", "ADP"):
            end = next((each.id - 1 for each in tokens[index:] if each.form == ","), len(tokens))
            opens = not any(map(_is_finite, tokens[:index]))
            found.append((index + 1, end, 1 + (opens and end == len(tokens))))
            if opens and end < len(tokens):
                found.append((end + 1, len(tokens), 1))
    # In "a waiter spilled soup and was fired", the verb after "and" has another before it.
    joints = (
        each.id - 1 for each, following in pairwise(tokens) if each.upos == "CCONJ" and _is_finite(following)
    )
    return found or [(0, next(joints, len(tokens)), 1)]


def _lost_verb(tokens: list[Token], morphology: Morphology) -> Token | None:
    """The last word of the opening noun phrase that can be the verb of the noun before it."""
    found = None
    for before, token in pairwise(tokens):
        if before.upos not in _IN_NOUN_PHRASE or (found and before.upos not in _NOUNS):
            break
        subject = before.upos in _NOUNS or (before.upos == "PRON" and "Poss" not in before.feats)
        if subject and token.form.islower() and not _is_finite(token):
            verbs = _finite_readings(token, before, morphology)
            found = _as(token, verbs[0], before) if verbs else found
    return found


def _finite_readings(token: Token, subject: Token, morphology: Morphology) -> list[Reading]:
    """Those that agree with the subject, the past first."""
    wanted = _agreement(subject)
    verbs = [
        each
        for each in morphology.readings(token.form)
        if each.upos == "VERB"
        and each.feats.get("Mood") == "Ind"
        and all(value in each.feats[name] for name, value in wanted.items())
    ]
    if not verbs and len(token.form) > 4 and token.form.endswith("ed") and _is_new_verb(token, morphology):
        stem = token.form[:-2]
        lemma = next((each for each in (stem, stem + "e", stem[:-1]) if morphology.readings(each)), stem)
        return [Reading(lemma, "VERB", PAST)]
    return sorted(verbs, key=lambda verb: verb.feats["Tense"] != "Past")


def _is_new_verb(token: Token, morphology: Morphology) -> bool:
    """Any noun can be made a verb: maxed, ghosted."""
    return token.form.islower() and not morphology.readings(token.form)


def _agreement(subject: Token) -> dict[str, str]:
    number = subject.feats.get("Number", "Sing").replace("Ptan", "Plur")
    return {"Number": number, "Person": subject.feats.get("Person", "3")}


def _as(token: Token, verb: Reading, subject: Token) -> Token:
    return token._replace(lemma=verb.lemma, upos="VERB", feats={**verb.feats, **_agreement(subject)})


def _is_finite(token: Token) -> bool:
    return token.feats.get("VerbForm") == "Fin"
