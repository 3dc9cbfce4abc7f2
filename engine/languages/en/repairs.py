"""Mends an English parse where the dictionary shows that it cannot be right."""

from collections.abc import Container
from itertools import pairwise

from engine.analysis.typed.lists import lists_of
from engine.languages.en import lemmas
from engine.languages.en.attachments import reattached
from engine.languages.en.run_ons import PAST, with_clauses_joined
from engine.words import Morphology, Sentence, Token

_TABLES = lists_of("en").tables
_PRESENT = {"Mood": "Ind", "Number": "Sing", "Person": "3", "Tense": "Pres", "VerbForm": "Fin"}
_PARTICIPLE = {"Tense": "Past", "VerbForm": "Part"}
_ABSTRACT = ("tion", "sion", "ness", "ment", "ship", "ism")
_BEFORE_NOUN = ("det", "det:predet", "amod", "compound", "nummod", "nmod:poss")
_CONTRACTED = {
    ("'m", "be"): "am",
    ("'re", "be"): "are",
    ("'s", "be"): "is",
    ("'s", "have"): "has",
    ("'ve", "have"): "have",
    ("'d", "have"): "had",
    ("gon", "go"): "going",
    ("wan", "want"): "want",
}


def repair(sentence: Sentence, morphology: Morphology, nouns: Container[str]) -> Sentence:
    sentence = lemmas.mended(sentence, morphology)
    sentence = tuple(_as_possessive(token, sentence, nouns) for token in sentence)
    tokens = [_word(token, sentence, morphology, nouns) for token in sentence]
    _restore_nouns(tokens, morphology, nouns)
    _restore_getting(tokens)
    _restore_recipients(tokens)
    _restore_second_verbs(tokens, morphology)
    return with_clauses_joined(reattached(_with_main_verb(tokens, morphology)), morphology)


def _as_possessive(token: Token, sentence: Sentence, nouns: Container[str]) -> Token:
    """In "lent her flat" and "gave her sister a look", nothing goes to her."""
    for owned in sentence[token.id : token.id + 1] if (token.form, token.deprel) == ("her", "iobj") else ():
        thing = (owned.upos, owned.deprel) == ("ADJ", "obj") and owned.form in nouns
        if thing or (owned.upos, owned.deprel, owned.head) == ("NOUN", "iobj", token.head):
            feats = {**token.feats, "Case": "Gen", "Poss": "Yes"}
            return token._replace(head=owned.id, deprel="nmod:poss", feats=feats)
    return token


def _word(token: Token, sentence: Sentence, morphology: Morphology, nouns: Container[str]) -> Token:
    form = token.form.lower()
    if token.upos in ("AUX", "VERB", "PART") and (full := _in_full(token)):
        return token._replace(form=full)
    if role := _beside_emphatic(token, sentence):
        return token._replace(deprel=role)
    if token.deprel == "obj" and token.upos == "PRON" and "Person" in token.feats:  # "made us tea"
        later = (each for each in sentence[token.id :] if each.head == token.head)
        return token._replace(deprel="iobj") if any(each.deprel == "obj" for each in later) else token
    if token.deprel == "compound" and _is_recipient(token, sentence, morphology):
        return token._replace(head=token.id - 1, deprel="iobj")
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
    if bare and token.form.istitle() and token.lemma not in nouns and not form.endswith(_ABSTRACT):
        return token._replace(lemma=token.form, upos="PROPN")
    return token


def _beside_emphatic(token: Token, sentence: Sentence) -> str | None:
    """In "read it herself" the object is "it"."""
    for first, second in pairwise(sentence[max(token.id - 2, 0) : token.id + 1]):
        if "obj" in first.deprel and second.deprel == "obj" and second.form.endswith(("self", "selves")):
            return "obj" if token is first else "obl:unmarked"
    return None


def _in_full(token: Token) -> str | None:
    """A contracted word cannot stand where a transformation may put it."""
    form = token.form.lower().replace("’", "'")
    return _CONTRACTED.get((form, token.lemma))


def _restore_nouns(tokens: list[Token], morphology: Morphology, nouns: Container[str]) -> None:
    """In "a dry well" the adverb is the noun that the article announces."""
    for article, adjective, noun in zip(tokens, tokens[1:], tokens[2:], strict=False):
        announced = article.deprel == "det" and article.head == adjective.id
        if (
            announced
            and noun.upos == "ADV"
            and noun.form in nouns
            and adjective.form not in nouns
            and noun.head == adjective.head != 0
        ):
            if not any(each.upos == "ADJ" for each in morphology.readings(adjective.form)):
                continue
            for each in tokens[: adjective.id]:
                tokens[each.id - 1] = each._replace(head=noun.id) if each.head == adjective.id else each
            tokens[adjective.id - 1] = adjective._replace(upos="ADJ", feats={}, head=noun.id, deprel="amod")
            tokens[noun.id - 1] = noun._replace(
                lemma=noun.form, upos="NOUN", feats={"Number": "Sing"}, deprel=adjective.deprel
            )


def _restore_getting(tokens: list[Token]) -> None:
    """In "got stung" the participle is the verb, as in "was stung". Before an adjective, "get" is."""
    for index in range(len(tokens) - 1):
        get, word = tokens[index : index + 2]
        if get.lemma != "get":
            continue
        participle = word.upos == "VERB" and _PARTICIPLE.items() <= word.feats.items()
        if participle and (word.head, word.deprel) == (get.id, "xcomp"):
            head = word._replace(feats={**word.feats, "Voice": "Pass"})
            _exchange(get._replace(upos="AUX"), head, "aux:pass", tokens)
        elif (get.upos, get.head, word.upos) == ("AUX", word.id, "ADJ"):
            _exchange(word, get._replace(upos="VERB"), "xcomp", tokens)


def _exchange(old: Token, new: Token, deprel: str, tokens: list[Token]) -> None:
    """`new` takes the place and the dependents of its head, which then depends on it."""
    tokens[:] = [each._replace(head=new.id) if each.head == old.id else each for each in tokens]
    tokens[new.id - 1] = new._replace(head=old.head, deprel=old.deprel)
    tokens[old.id - 1] = old._replace(head=new.id, deprel=deprel)


def _restore_recipients(tokens: list[Token]) -> None:
    """In "gave his mother flowers" there are no mother flowers."""
    for verb, owner, person, thing in zip(tokens, tokens[1:], tokens[2:], tokens[3:], strict=False):
        shape = (owner.deprel, person.deprel, thing.deprel, thing.head) == (
            "nmod:poss",
            "compound",
            "obj",
            verb.id,
        )
        if shape and person.lemma in _TABLES["owners"] and verb.lemma in _TABLES["giving"]:
            tokens[owner.id - 1] = owner._replace(head=person.id)
            tokens[person.id - 1] = person._replace(head=verb.id, deprel="iobj")


def _is_recipient(name: Token, sentence: Sentence, morphology: Morphology) -> bool:
    """A first name between a verb and its object: "gave Alice flowers"."""
    thing = sentence[name.head - 1]
    between = thing.upos == "NOUN" and thing.deprel == "obj" and thing.head == name.id - 1
    return between and any(each.feats.get("NameType") == "Giv" for each in morphology.readings(name.form))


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
            verb.upos == "VERB"
            and verb.deprel in ("acl", "advcl", "xcomp")
            and verb.feats.get("VerbForm") == "Part"
        )
        alone = not any(
            each.head == verb.id and each.deprel.startswith(("nsubj", "aux", "mark")) for each in tokens
        )
        if (
            stray
            and alone
            and any(PAST.items() <= each.feats.items() for each in morphology.readings(verb.form))
        ):
            tokens[verb.id - 1] = verb._replace(head=0, deprel="root", feats=PAST)
            tokens[root.id - 1] = root._replace(head=verb.id, deprel="nsubj")
            for each in tokens[verb.id :]:
                if each.head == verb.id and each.deprel == "xcomp" and each.upos == "NOUN":
                    tokens[each.id - 1] = each._replace(deprel="obj")
                elif each.head == root.id:
                    tokens[each.id - 1] = each._replace(head=verb.id)
            return tuple(tokens)
    if not any(each.upos in ("VERB", "AUX") for each in tokens):
        _make_verb(root, tokens, morphology)
    return tuple(tokens)


def _restore_second_verbs(tokens: list[Token], morphology: Morphology) -> None:
    """In "he fried fish and the office stinks", what is joined to the verb is a clause."""
    for token in tokens:
        beside_verb = token.deprel == "conj" and tokens[token.head - 1].upos == "VERB"
        if (
            beside_verb
            and token.upos == "NOUN"
            and not any(each.head == token.id and each.deprel == "cop" for each in tokens)
        ):
            _make_verb(token, tokens, morphology)


def _make_verb(noun: Token, tokens: list[Token], morphology: Morphology) -> None:
    """ "My aunt smokes" is no compound noun."""
    subject = tokens[noun.id - 2] if noun.id > 1 else noun
    verbs = [
        each
        for each in morphology.readings(noun.form)
        if each.upos == "VERB" and _PRESENT.items() <= each.feats.items()
    ]
    if not verbs or subject.deprel != "compound":
        return
    tokens[noun.id - 1] = noun._replace(lemma=verbs[0].lemma, upos="VERB", feats=_PRESENT)
    for each in tokens[: subject.id - 1]:
        if each.head == noun.id and each.deprel in _BEFORE_NOUN:
            tokens[each.id - 1] = each._replace(head=subject.id)
    tokens[subject.id - 1] = subject._replace(deprel="nsubj")
