"""Telling the colloquial "sem" (I am, I have) from the adverb "sem" (hither). In doubt it is the adverb."""

import re
from collections.abc import Callable

from engine.languages.cs.agreement import Profile, cells
from engine.languages.cs.morphology import CzechMorphology

LONGEST_REACH = 15  # words of the clause that are read on either side

_BREAK = re.compile(r"\W|(a|ale|že|když|protože|tak|takže|jenže|jako?|\d+)$")
_DIRECTED = re.compile(
    r"při|(od|vy|do|na|po|pře|za|v|s)?(jít|jet|jezdit|chodit|chodívat|jezdívat|nést|nosit|vézt|vozit|vést"
    r"|běžet|běhat|letět|lézt|stěhovat|slat"
    r"|sílat|zvat|ložit|stavit|hodit|dát|dávat|razit|stoupit|patřit|vrátit|vracet)$"
)
_OTHER_DIRECTION = {"do", "na", "k", "ke", "tam", "ven", "pryč", "si"}
_OF_SPEAKER = {"já", "mi", "mě", "mně", "mne", "mnou", "můj", "moje", "mého", "mojí", "mám"}
_OTHER_AUXILIARIES = {"je", "by", "bych", "bys", "aby", "abych", "abys", "kdyby", "kdybych", "kdybys"}
_STATES = {"rád", "ráda", "doma", "tady", "v", "ve", "z"}


def auxiliaries(
    tokens: list[str], morphology: CzechMorphology, profile: Callable[[str], Profile], spoken: bool
) -> list[int]:
    """The places where "sem" stands for "jsem". `spoken` says that the text has other colloquial forms."""
    words = [token.lower() for token in tokens]
    if not spoken and "jsem" in words:  # the writer spells it out, but may slip in "učil sem se"
        return [
            place
            for place in range(1, len(words) - 1)
            if words[place : place + 2] in (["sem", "se"], ["sem", "si"])
            and profile(words[place - 1]).only("participle")
        ]

    told_by_speaker = any(
        profile(word).persons == {"1"} and profile(word).subject & cells(number="S") for word in words
    )

    def is_auxiliary(place: int, spoken: bool) -> bool:
        first, last = max(0, place - LONGEST_REACH), min(len(words), place + LONGEST_REACH)
        start = next((p + 1 for p in reversed(range(first, place)) if _BREAK.match(words[p])), first)
        end = next((p for p in range(place + 1, last) if _BREAK.match(words[p])), last)
        clause = words[start:place] + words[place + 1 : end]
        around = " ".join(words[max(0, place - 2) : place + 3])
        to_and_fro = re.search(
            r"sem a tam|tam a sem|až sem" + r"|(?<!byl )(?<!byla )sem tam" * (not spoken), around
        )
        ends_clause = place + 1 == end and len(clause) > 1
        if to_and_fro or ends_clause or not _OTHER_AUXILIARIES.isdisjoint(clause):
            return False
        profiles = list(map(profile, clause))
        if any(word.only("finite") for word in profiles):
            return False
        verbs = [r for word in clause for r in morphology.readings(word) if r.upos == "VERB"]
        past = [r for r in verbs if (r.feats.get("Tense"), r.feats.get("Number")) == ("Past", "Sing")]
        past = [r for r in past if r.feats["Gender"] != "Neut"]
        if not past:  # sem rád, sem doma; but not "Sem s tím!"
            described = any(
                word.only("modifier") and word.nominal & cells("X", "S", "1") for word in profiles
            )
            other_verb = any(r.feats.get("Mood") != "Ind" for r in verbs)
            return not other_verb and (described or "já" in clause or not _STATES.isdisjoint(clause))
        if "já" in clause and not {"nežli", "než", "jako"} & {*clause}:
            return True
        names = [
            r
            for token in tokens[start:place]
            if token.istitle() and not profile(token).subject
            for r in morphology.readings(token)
        ]
        named = any(r.feats.get("Case") == "Nom" and r.feats.get("NameType") == "Giv" for r in names)
        has_subject = any(
            w.nominal and not w.nominal & ~cells(case="15") and not w.only("modifier") and word not in _STATES
            for word, w in zip(clause, profiles, strict=True)
        )
        opens_sentence = place == start and (not start or not words[start - 1].isalpha())
        if opens_sentence or ((named or has_subject) and past[0].lemma != "být"):
            return False
        arrived = "se" in clause and any(verb.lemma == "dostat" for verb in verbs)
        if arrived or any(_DIRECTED.match(verb.lemma) for verb in verbs):
            unowned = not start and (told_by_speaker or spoken)  # "Poslal sem dopis a teď čekám."
            return "domů" in clause or unowned or (spoken and not _OTHER_DIRECTION.isdisjoint(clause))
        return True

    places = [place for place, word in enumerate(words) if word == "sem"]
    spoken = (
        spoken or not _OF_SPEAKER.isdisjoint(words) or any(is_auxiliary(place, False) for place in places)
    )
    return [place for place in places if is_auxiliary(place, spoken)]
