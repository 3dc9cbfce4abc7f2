"""Which language a story is in, by how many of its words each pack's dictionary knows."""

import re
from collections.abc import Mapping

from engine.analysis.text import clean, common_words, known_share
from engine.pack import LANGUAGES, PackFiles

_FEWEST_WORDS = 3
_MOST_CHARACTERS = 400  # the beginning is enough
_SURE = 0.7  # low enough for a hasty typist
_WORTH_RESTORING = 0.1  # typed without accents, a language keeps more of its words than this
_LIKELY = 0.75  # the worth of a word that had to be restored, or that only looks right
_UNPRONOUNCEABLE = re.compile(r"[b-df-hj-np-tv-xz]{4}|^[b-df-hj-np-tv-xz]{3}$|(.)\1\1", re.IGNORECASE)


def identify(text: str, files: Mapping[str, PackFiles] | None = None) -> str | None:
    """The language's code; None for one with no pack; "" for a text too short or too garbled to tell."""
    from engine.loading import knows_of, morphology_of, reader_of, spelling_of, word_model_of

    text = clean(text[:_MOST_CHARACTERS])
    words = common_words(text)
    if len(words) < _FEWEST_WORDS:
        return ""
    packs = dict.fromkeys(LANGUAGES, PackFiles()) | dict(files or {})
    packs = {
        language: own for language, own in packs.items() if not reader_of(language, own).is_neighbour(text)
    }
    shares = {
        language: known_share(text, morphology_of(language, own).readings) for language, own in packs.items()
    }
    all_but_one = (len(words) - 1) / len(words)  # one slip of the finger is always forgiven
    # A small dictionary lacks many words, so its pack may also go by their letters.
    likely = {language: known_share(text, knows_of(language, own)) for language, own in packs.items()}
    best = max(shares, key=shares.__getitem__)
    if shares[best] >= max(min(_SURE, all_but_one), *likely.values()):
        # An induced dictionary has foreign words too, so the word models settle a close contest.
        close = [language for language in packs if shares[language] >= shares[best] - 1.01 / len(words)]
        return max(close, key=lambda language: word_model_of(language, packs[language]).score(text))
    for language, own in packs.items():
        if shares[language] >= _WORTH_RESTORING:
            spelling = spelling_of(language, own)
            restored = spelling.standardise(spelling.restore(text))
            likely[language] = max(likely[language], known_share(restored, knows_of(language, own)))
    enough = min(_SURE, all_but_one)
    if fitting := [language for language in packs if likely[language] >= enough]:
        return max(fitting, key=lambda each: shares[each] + _LIKELY * (likely[each] - shares[each]))
    garbled = sum(bool(_UNPRONOUNCEABLE.search(word)) for word in words)
    return "" if garbled * 3 > len(words) else None
