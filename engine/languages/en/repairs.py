"""Mends an English parse where the dictionary shows that it cannot be right."""

from collections.abc import Container

from engine.languages.en import lemmas
from engine.words import Morphology, Sentence, Token

_PRESENT = {"Mood": "Ind", "Number": "Sing", "Person": "3", "Tense": "Pres", "VerbForm": "Fin"}
_PAST = {"Mood": "Ind", "Tense": "Past", "VerbForm": "Fin"}


def repair(sentence: Sentence, morphology: Morphology, nouns: Container[str]) -> Sentence:
    sentence = lemmas.mended(sentence, morphology)
    tokens = [_word(token, sentence, morphology, nouns) for token in sentence]
    return _with_main_verb(tokens, morphology)


def _word(token: Token, sentence: Sentence, morphology: Morphology, nouns: Container[str]) -> Token:
    form = token.form.lower()
    determined = any(each.head == token.id and each.deprel in ("det", "nmod:poss") for each in sentence)
    if (
        token.upos == "ADJ"
        and determined
        and token.deprel in ("nsubj", "obj", "obl", "nmod")
        and form in nouns
    ):
        return token._replace(lemma=form, upos="NOUN", feats={"Number": "Sing"})
    if token.upos == "VERB" and token.deprel == "amod":  # "an alleged thief", "a leaking tap"
        return token._replace(lemma=form, upos="ADJ", feats={"VerbForm": "Part"})
    # Only a name, or a noun that the lexicon would know as uncounted, can be a bare singular subject.
    bare = (
        token.upos == "NOUN"
        and token.deprel == "nsubj"
        and token.feats.get("Number") == "Sing"
        and not determined
    )
    if bare and token.form.istitle() and token.lemma not in nouns:
        return token._replace(lemma=token.form, upos="PROPN")
    return token


def _with_main_verb(tokens: list[Token], morphology: Morphology) -> Sentence:
    """The web text that the parser learnt from is full of headlines, so it may take "six dogs barked" for
    one.
    """
    root = next(token for token in tokens if not token.head)
    if root.upos not in ("NOUN", "PROPN") or any(
        each.head == root.id and each.deprel == "cop" for each in tokens
    ):
        return tuple(tokens)
    for verb in tokens[root.id :]:
        stray = (
            verb.upos == "VERB" and verb.deprel in ("acl", "advcl") and verb.feats.get("VerbForm") == "Part"
        )
        alone = not any(
            each.head == verb.id and each.deprel.startswith(("nsubj", "aux", "mark")) for each in tokens
        )
        if (
            stray
            and alone
            and any(_PAST.items() <= each.feats.items() for each in morphology.readings(verb.form))
        ):
            tokens[verb.id - 1] = verb._replace(head=0, deprel="root", feats=_PAST)
            tokens[root.id - 1] = root._replace(head=verb.id, deprel="nsubj")
            for each in tokens[verb.id :]:
                if each.head == verb.id and each.deprel == "xcomp" and each.upos == "NOUN":
                    tokens[each.id - 1] = each._replace(deprel="obj")
                elif each.head == root.id:
                    tokens[each.id - 1] = each._replace(head=verb.id)
            return tuple(tokens)
    return _with_noun_as_verb(root, tokens, morphology)


def _with_noun_as_verb(root: Token, tokens: list[Token], morphology: Morphology) -> Sentence:
    """ "My aunt smokes" is no compound noun."""
    subject = tokens[root.id - 2] if root.id > 1 else root
    verbs = [
        each
        for each in morphology.readings(root.form)
        if each.upos == "VERB" and _PRESENT.items() <= each.feats.items()
    ]
    if not verbs or subject.deprel != "compound" or any(each.upos in ("VERB", "AUX") for each in tokens):
        return tuple(tokens)
    tokens[root.id - 1] = root._replace(lemma=verbs[0].lemma, upos="VERB", feats=_PRESENT)
    for each in tokens[: subject.id - 1]:
        tokens[each.id - 1] = each._replace(head=subject.id) if each.head == root.id else each
    tokens[subject.id - 1] = subject._replace(deprel="nsubj")
    return tuple(tokens)
