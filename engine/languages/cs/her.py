"""Telling the object "ji" from the dative "jí", where the typist wrote no accents.

Writers confuse the two so often that the word model has learnt their mistake.
"""

import re
from collections.abc import Iterator, Sequence

from engine.languages.cs.agreement import cells, profiles_of
from engine.languages.cs.morphology import CzechMorphology

LONGEST_REACH = 10  # words of the clause that are read on either side

_BREAK = re.compile(r"\W|(a|ale|že|když|protože|tak|takže|jenže)$")
_COMPLEMENT = re.compile(r"(, )?(že|ať|aby\w*|jestli|zda|co|kde|kdy|jak|proč)\b")
# The verbs that make a whole clause with a dative alone.
_WITH_DATIVE = re.compile(
    r"(po|napo|za|od|ode|na|u|vy|pro|do|při)?(moci|moct|máhat|volat|telefonovat|psat|psát|věřit|důvěřovat|rozumět"
    r"|děkovat|vědět|vídat|radit|lhát|závidět|blížit|bližovat|pustit|pouštět|gratulovat|blahopřát|fandit|mávat"
    r"|platit|patřit|chybět|vadit|slušet|chutnat|sloužit|škodit|bránit|hrozit|nadat|nadávat|tykat|vykat|říci|říct"
    r"|říkat|být|jít|jet|téci|téct|tíkat|umřít|zemřít|spadnout|stačit|naslouchat|lichotit|domluvit|vyhovět)$"
)
_OF_DOER = frozenset({"sám", "sama", "sami", "celou"})
_ACCUSATIVE, _HER = cells(case="4"), cells("F", "S", "4")


def objects(words: Sequence[str], places: list[int], morphology: CzechMorphology) -> Iterator[int]:
    """Of the places of a "jí", those where it takes up an earlier object, and the verb has no other."""
    profile = profiles_of(morphology).of
    for place in places:
        first, last = max(0, place - LONGEST_REACH), min(len(words), place + LONGEST_REACH)
        start = next((at + 1 for at in reversed(range(first, place)) if _BREAK.match(words[at])), first)
        end = next((at for at in range(place + 1, last) if _BREAK.match(words[at])), last)
        nouns = (each for each in map(profile, words[first:start]) if each.only("noun"))
        if not any(each.nominal & _HER and not each.nominal & cells(case="1") for each in nouns):
            continue
        clause = [word.lower() for word in (*words[start:place], *words[place + 1 : end])]
        readings = (each for word in clause if word[:2] != "js" for each in morphology.readings(word))
        verbs = {each.lemma for each in readings if each.upos in ("VERB", "AUX")}
        if not verbs or "se" in clause or any(map(_WITH_DATIVE.match, verbs)):
            continue
        governed = has_object = False
        for word in (profile(each) for each in clause if each not in _OF_DOER):
            has_object |= not governed and bool(word.nominal & _ACCUSATIVE) and not word.subject
            governed = bool(word.governs) or (governed and "modifier" in word.roles)
        if not has_object and not _COMPLEMENT.match(" ".join(words[end : end + 2])):
            yield place
