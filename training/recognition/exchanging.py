"""A sentence with two of its phrases in each other's places, or about another person."""

from collections.abc import Iterator
from itertools import combinations

from engine.recognition import Reader
from engine.words import Morphology, Sentence, Token

_PHRASES = ("nsubj", "obj", "iobj", "obl")
_BEFORE_NOUN = ("det", "amod", "compound", "nmod:poss", "nummod")
_OTHER_GENDER = {"Masc": "Fem", "Fem": "Masc"}


def exchanges(sentence: str, reader: Reader) -> Iterator[tuple[str, bool]]:
    """Each with whether it still follows, as it does around *meet*."""
    assert reader.engine
    pack = reader.engine.pack
    for tokens in map(pack.grammar.prepare, pack.parser.parse(sentence)):
        nouns = [t for t in tokens if t.upos in ("NOUN", "PROPN") and t.deprel.startswith(_PHRASES)]
        for first, second in combinations(nouns, 2):
            marks = [" ".join(t.lemma for t in _below(tokens, one, "case")) for one in (first, second)]
            subjects = [one for one in (first, second) if one.deprel.startswith("nsubj")]
            if first.head != second.head or first.lemma == second.lemma:
                continue
            verb = next((token for token in tokens if token.id == first.head), None)
            agreeing = ("Number", "Gender") if verb and "Gender" in verb.feats else ("Number",)
            alike = all(first.feats.get(name) == second.feats.get(name) for name in agreeing)
            fitting = len(subjects) == 1 or (all(marks) and marks[0] != marks[1])
            if (
                verb
                and alike
                and fitting
                and (new := _exchanged(sentence, tokens, first, second, pack.grammar.morphology))
            ):
                yield new, bool(subjects) and (verb.lemma, "".join(marks)) in reader.lexicon.mutual


def regendered(sentence: str, reader: Reader) -> Iterator[str]:
    """With a pronoun, or a verb that has no spoken subject, in the other gender."""
    assert reader.engine
    pack = reader.engine.pack
    for tokens in pack.parser.parse(sentence):
        for token in tokens:
            silent = token.deprel == "root" and token.upos == "VERB" and not _below(tokens, token, "nsubj")
            if (silent or token.upos == "PRON") and (
                gender := _OTHER_GENDER.get(token.feats.get("Gender", ""))
            ):
                feats = {name: value for name, value in token.feats.items() if name != "Animacy"}
                form = pack.grammar.morphology.inflect(token.lemma, token.upos, feats | {"Gender": gender})
                if form and form != token.form.lower():
                    yield _capitalised(sentence[: token.start] + form + sentence[token.end :])


def _below(tokens: Sentence, head: Token, *relations: str) -> list[Token]:
    return [token for token in tokens if token.head == head.id and token.deprel.startswith(relations)]


def _exchanged(
    sentence: str, tokens: Sentence, first: Token, second: Token, morphology: Morphology
) -> str | None:
    spans, spelt = [], []
    for noun, other in ((first, second), (second, first)):
        words = sorted([noun, *_below(tokens, noun, *_BEFORE_NOUN, "flat")])
        if words[-1].id - words[0].id >= len(words) or _below(tokens, noun, "conj", "acl", "appos", "nummod"):
            return None
        forms = [_in_case(word, other.feats.get("Case"), morphology) for word in words]
        if not all(forms):
            return None
        spans.append((words[0].start, words[-1].end))
        spelt.append(" ".join(map(str, forms)))
    (a, b), (c, d) = spans
    return _capitalised(sentence[:a] + spelt[1] + sentence[b:c] + spelt[0] + sentence[d:])


def _in_case(word: Token, case: str | None, morphology: Morphology) -> str | None:
    if case and word.feats.get("Case", case) != case:
        return morphology.inflect(word.lemma, word.upos, {**word.feats, "Case": case})
    return word.form if word.upos == "PROPN" or word.id > 1 else word.form.lower()


def _capitalised(sentence: str) -> str:
    return sentence[0].upper() + sentence[1:]
