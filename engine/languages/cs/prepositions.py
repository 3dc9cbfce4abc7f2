"""The longer forms of k, s, v and z, which ease a run of consonants."""

import re

_C = "[bcčdďfghjklmnňpqrřsštťvwxzž]"
_HARD_START = "tř|čt|dv|tv|dn|dř|mn|tm|vš|vs|vz|ps|lv|lž|rt|mš|lh"
_TWO_TO_FOUR = r"(?:[234]\d{0,2}|1[234]|1\d\d)\b"
_LONG_BEFORE = {
    "v": re.compile(
        rf"[vfw]|[sšzž](?![rl]{_C}){_C}|{_HARD_START}|kv|hv|jm|kt|hř[ei]|hrá|měst[ěe]|mlýn|{_TWO_TO_FOUR}"
    ),
    "k": re.compile(rf"[kgq]|[sšzž](?![rl]{_C}){_C}|{_HARD_START}|vch|vč|hř|jm|{_TWO_TO_FOUR}"),
    "s": re.compile(rf"[sšzž]|{_HARD_START}|kt|jm|vč|{_TWO_TO_FOUR}|(?:[67]\d{{0,2}}|1[67])\b"),
    "z": re.compile(rf"[sšzž]|{_HARD_START}|kt|jm|hř|hry|mě$|mlýn|{_TWO_TO_FOUR}|(?:[67]\d{{0,2}}|1[67])\b"),
}
_LONG_BEFORE_ME = frozenset({"od", "před", "nad", "pod", "bez", "přes"})


def before(preposition: str, word: str) -> str:
    """The form of a preposition, given by its lemma, before this word."""
    if pattern := _LONG_BEFORE.get(preposition):
        return preposition + "e" if pattern.match(word.lower()) else preposition
    return (
        preposition + "e" if preposition in _LONG_BEFORE_ME and word in ("mě", "mne", "mnou") else preposition
    )
