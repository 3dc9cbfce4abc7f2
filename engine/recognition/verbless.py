"""The parser may take a sentence's only verb for a noun: *A dog bit Tom*. The other text shows it."""

from collections.abc import Iterator

from engine.recognition.reading import Word, Words
from engine.words import Morphology

NOMINAL = ("NOUN", "PROPN", "PRON")


def with_verbs(words: Words, other: Words, morphology: Morphology) -> Words:
    """A sentence with no verb gets one where a noun, after another, can be a verb of the other text."""
    verbs = {word.lemma for word in other if word.upos == "VERB"}
    mended = list(words)
    for places in _sentences(words):
        if any(words[place].upos in ("VERB", "AUX") for place in places):
            continue
        found = (
            (place, reading)
            for place in places[1:-1]
            if words[place].upos == "NOUN" and words[place - 1].upos in NOMINAL
            for reading in morphology.readings(words[place].form)
            if reading.upos == "VERB"
            and reading.lemma in verbs
            and "Fin" in reading.feats.get("VerbForm", "")
        )
        if first := next(found, None):
            verb, reading = first
            for place in places:
                mended[place] = _reattached(words, place, verb)
            mended[verb] = Word(words[verb].form, reading.lemma, "VERB", dict(reading.feats), -1, "root")
    return tuple(mended)


def _sentences(words: Words) -> Iterator[range]:
    """No dependency crosses from one sentence into the next."""
    start = reach = 0
    lowest = [*range(len(words) + 1)]  # of the heads from each place on
    for place in reversed(range(len(words))):
        head = words[place].head
        lowest[place] = min(lowest[place + 1], place, place if head < 0 else head)
    for place, word in enumerate(words):
        reach = max(reach, place, word.head)
        if reach == place < lowest[place + 1]:
            yield range(start, place + 1)
            start = place + 1


def _reattached(words: Words, place: int, verb: int) -> Word:
    word = words[place]
    if place == verb - 1:
        return word._replace(head=verb, deprel="nsubj")
    if word.head >= 0 and (word.head < verb if place < verb else word.head > verb):
        return word
    if place < verb and word.deprel in ("det", "amod", "compound", "nummod", "nmod:poss"):
        return word._replace(head=verb - 1)
    if word.upos not in NOMINAL:
        return word._replace(head=verb, deprel="dep" if word.head < 0 else word.deprel)
    marked = any(each.head == place and each.deprel == "case" for each in words[verb:place])
    return word._replace(head=verb, deprel="obl" if marked or place < verb else "obj")
