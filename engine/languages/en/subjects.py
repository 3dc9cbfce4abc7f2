"""Puts in the "I" and "my" that chat leaves out, and turns "me and Tom went" into "Tom and I went"."""

import re
from collections.abc import Iterator
from itertools import pairwise

from engine.analysis.typed.edits import Edit
from engine.analysis.typed.lists import either, lists_of
from engine.words import Morphology

_SENTENCE = re.compile(r'(?:"[^"]*"|[^.!?"]|\.(?! [A-Z]))+[.!?]*')
_TIME = r"(?:last|this) (?:night|morning|week|weekend|year|month|summer|afternoon|evening|[A-Z]\w+day)"
_BEFORE_VERB = lists_of("en").tables["before_verb"]
_OPENING = re.compile(rf" ?(?:(?:{_TIME}|{either(_BEFORE_VERB)}),? )*(?=([\w']+)(.*))", re.IGNORECASE)
_ADVERBS_AFTER_SUBJECT = re.compile(
    r"(?:\b(?:just|finally|also|almost|nearly|already|still|never|even|only"
    r"|\w+(?<!recent)(?<!apparent)ly) )*$",
    re.IGNORECASE,
)
_AUXILIARY = re.compile(r"(?:did|could|do|have|had|ca|wo)n't|cannot|gotta|am", re.IGNORECASE)
_ME_AND = re.compile(
    r"(?:^|(?<=[.,!?] )|(?<=so )|(?<=then )|(?<=when )|(?<=because )|(?<=but )|(?<=day )|(?<=night ))"
    r"[Mm]e and (?=((?:[\w']+ ){2,5}))"
)
_BARE_SUBJECTS = lists_of("en").tables["bare_subjects"]
_BARE_SUBJECT = re.compile(
    rf"(?:^|(?<=[.,!?] )|(?<= so )|(?<= but )|(?<=because )|(?<=and now ))({either(_BARE_SUBJECTS)})"
    r"(?= (?:just |finally |still )?([\w']+))",
    re.IGNORECASE,
)
_OF_SUBJECT = lists_of("en").tables["after_subject"]
_TURNS_OUT = re.compile(r"(?:(?<= and )|(?<= but )|(?<=, ))turn(?:s|ed) out (?!to |fine|well|ok|great|bad)")
_QUESTION = re.compile(
    r"(?:^|(?<=[.!?] ))(?:(?:Do|Does|Did|Is|Are|Am|Was|Can|Should|Would|Will) (?:I|you|we|he|she|they|anyone)"
    r"|Any(?:one|body) (?:got|know|want|else|have|seen))\b[^.!?]*\."
)
_LEFT_UNABLE = re.compile(r"(?<=, )(?=(?:still |now )?(?:(?:ca|have|could)n't|don't (?:want|know|even)) )")
# With these, "quit", "hit" and "put" tell of the past, and give no order.
_TOLD = {
    ("because", "I"),
    ("and", "now"),
    ("and", "I'm"),
    ("this", "morning"),
    ("last", "night"),
    ("first", "time"),
}
_DAYS = frozenset({"ago", "yesterday", "today", "earlier"})
# These are the writer's, whatever the sentence before was about: "Fridge died. Had to bin the lot."
_OWN_DEED = re.compile(
    r"(?:had to|have to|ended up|spent|paid|found|helped (?:him|her|them))\b", re.IGNORECASE
)
_NOUN_PHRASE = ("NOUN", "PROPN", "ADJ")
# With no subject, these are about something else: "Turned out he lied", "Took ages".
_IMPERSONAL = re.compile(
    r"(?:turn(?:s|ed) out|seemed|looked like|sounded|rained|snowed"
    r"|(?:took|cost|made|scared) (?:me|us|ages|forever)"
    r"|took \w+ (?:y|mo|we|da|h|min)\w*s|given|provided|compared|based)\b",
    re.IGNORECASE,
)


def with_subjects(text: str, morphology: Morphology, ran_on: bool) -> Iterator[Edit]:
    """If the sentences `ran_on`, a verb may well go on about somebody else: "Tom came ate my cake"."""
    yield from _with_me_last(text, morphology)
    yield from (Edit(each.end() - 1, each.end(), "?") for each in _QUESTION.finditer(text))
    yield from _with_determiners(text, morphology)
    yield from (Edit(each.start(), each.start(), "it ") for each in _TURNS_OUT.finditer(text))
    if re.search(r"\b(?:I|[Mm]y)\b", text):  # "my wife tidied up, still can't find the forks"
        yield from (Edit(each.start(), each.start(), "I ") for each in _LEFT_UNABLE.finditer(text))
    speaker = True  # "Tom fell. Broke his arm." is still about Tom
    for sentence in _SENTENCE.finditer(text):
        opening = _OPENING.match(sentence[0])
        if not opening or (sentence[0].endswith("?") and not sentence[0].endswith(("??", "!?"))):
            continue
        mine = (
            speaker
            or (ran_on and _OWN_DEED.match(opening[1] + opening[2]))
            or (not ran_on and re.match(r"(?: \w+){0,2} my\b", opening[2]))
        )
        if mine and _lacks_subject(opening[1], opening[2], morphology):
            adverbs = _ADVERBS_AFTER_SUBJECT.search(opening[0][-60:])
            at = sentence.start() + opening.end() - len(adverbs[0] if adverbs else "")
            yield Edit(at, at, "I ")
            yield Edit(at, at + 1, text[at].lower())
            speaker = True
        else:
            speaker = opening[1].partition("'")[0] in ("I", "We")


def _lacks_subject(verb: str, rest: str, morphology: Morphology) -> bool:
    words = re.findall(r"[\w'$£€]+|\S", rest[:120])
    following = words[0] if words else "."
    if following in ("I", "you", "he", "she", "we", "they", "there", "by", "-") or _IMPERSONAL.match(
        verb + rest[:20]
    ):
        return False
    if _AUXILIARY.fullmatch(verb):
        return verb.lower() != "don't" or following in (
            "have",
            "know",
            "remember",
            "want",
            "feel",
            "understand",
        )
    readings = morphology.readings(verb)
    past = [
        each for each in readings if each.feats.get("Tense") == "Past" and each.feats.get("VerbForm") == "Fin"
    ]
    if not past or verb.lower() == "were" or any(each.feats.get("NameType") == "Giv" for each in readings):
        return False
    if any(each.upos == "NOUN" for each in readings) and _is_only_verb(following, morphology):
        return False  # "Rent went up"
    if any(each.lemma == verb.lower() for each in past) and not _goes_on_in_past(words, morphology):
        return False  # "Put the kettle on" is an order
    if _is_described(words, morphology):
        return not any(
            each.upos != "VERB" or each.feats.get("VerbForm") == "Part"
            for each in readings
            if each.upos != "AUX"
        ) and not any(each.upos == "NOUN" for each in readings)
    adjective = any(each.upos == "ADJ" for each in readings) or any(
        each.feats.get("VerbForm") == "Part" for each in past
    )
    prepositional = any(each.upos == "ADP" for each in morphology.readings(following)) or following == ","
    if adjective and prepositional and "," in words[:-1]:  # "Shocked at the news, Anna left."
        subject = words[words.index(",") + 1]
        return not (subject[0].isupper() or subject in ("he", "she", "they", "the", "we"))
    return following != "of"


def _is_only_verb(word: str, morphology: Morphology) -> bool:
    readings = morphology.readings(word)
    return bool(readings) and all(each.feats.get("VerbForm") == "Fin" for each in readings)


def _goes_on_in_past(words: list[str], morphology: Morphology) -> bool:
    if words[:1] in (["me"], ["us"]) or any(word.partition("'")[0] == "you" for word in words):
        return False  # "Let me see", "Put it where you found it"
    told = any(each in _TOLD for each in pairwise(words)) or not _DAYS.isdisjoint(words)
    return (
        told
        or "my" in words[:2]
        or any(
            each.feats.get("Tense") == "Past" and each.feats.get("VerbForm") == "Fin" and each.lemma != word
            for word in words
            for each in morphology.readings(word)
        )
    )


def _is_described(words: list[str], morphology: Morphology) -> bool:
    """Whether a bare noun phrase and its own verb follow, as in "Armed men robbed the bank"."""
    for place, word in enumerate(words[:5]):
        readings = morphology.readings(word)
        finite = [each for each in readings if each.feats.get("VerbForm") == "Fin"]
        sure = any(
            each.upos == "AUX" or (each.feats.get("Tense") == "Past" and each.lemma != word)
            for each in finite
        )
        if place and finite and (sure or all(each.upos == "VERB" for each in readings)):
            return True
        if not word.islower() or any(each.upos not in (*_NOUN_PHRASE, "VERB") for each in readings):
            return False
    return False


def _with_determiners(text: str, morphology: Morphology) -> Iterator[Edit]:
    for found in _BARE_SUBJECT.finditer(text):
        verbs = [
            each for each in morphology.readings(found[2].removesuffix("n't")) if "Fin" in each.feats.values()
        ]
        present = found[2] in _OF_SUBJECT
        if present or any(each.upos == "AUX" or each.feats.get("Tense") == "Past" for each in verbs):
            word = _BARE_SUBJECTS[found[1].lower()]
            yield Edit(found.start(), found.start(), f"{word.title() if found[1].istitle() else word} ")
            yield Edit(found.start(), found.start() + 1, found[1][0].lower())


def _with_me_last(text: str, morphology: Morphology) -> Iterator[Edit]:
    for found in _ME_AND.finditer(text):
        words, at = found[1].split(), found.end()
        if words[0] not in ("my", "the", "a", "some") and not words[0].istitle():
            continue
        for place, word in enumerate(words):
            readings = morphology.readings(word.removesuffix("n't"))
            verb = any(each.upos == "AUX" or each.feats.get("Tense") == "Past" for each in readings)
            if place > words[0].islower() and (verb or word in _BEFORE_VERB):
                first = text[found.end()].upper() if found[0][0] == "M" else text[found.end()]
                yield from (Edit(found.start(), found.end() + 1, first), Edit(at - 1, at - 1, " and I"))
                break
            at += len(word) + 1
