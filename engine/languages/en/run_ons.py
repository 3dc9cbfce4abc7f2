"""Mends the joints between English clauses, which people type without commas or subjects."""

from engine.words import Morphology, Sentence, Token

PAST = {"Mood": "Ind", "Tense": "Past", "VerbForm": "Fin"}
_LOOSE = ("parataxis", "xcomp", "advcl", "ccomp", "acl", "acl:relcl", "advcl:relcl", "dep")
_OF_PURPOSE = ("can", "could", "would", "will", "might", "may")


def with_clauses_joined(sentence: Sentence, morphology: Morphology) -> Sentence:
    tokens = list(sentence)
    below: dict[int, list[Token]] = {token.id: [] for token in sentence}
    for token in sentence:
        below.get(token.head, []).append(token)
    previous: Token | None = None  # the last clause that has a subject
    for token in sentence:
        children = [each for each in below[token.id] if each.deprel != "punct"]
        relations = {each.deprel.partition(":")[0] for each in children}
        helped = not relations.isdisjoint(("aux", "cop"))
        subject = not relations.isdisjoint(("nsubj", "expl", "csubj"))
        marks = [each for each in children if each.deprel == "mark"]
        if (
            token.deprel == "advcl"
            and token.id > token.head
            and _tells_result(marks or children[:1], children)
        ):
            tokens[children[0].id - 1] = children[0]._replace(upos="ADV", deprel="advmod")
            tokens[token.id - 1] = token = token._replace(deprel="parataxis")
            marks = []
        follows_past = (
            previous is not None
            and token.deprel == "conj"
            and token.head == previous.id
            and _is_past(previous)
        )
        if (
            follows_past and token.upos == "ADJ" and not helped and "cc" in relations
        ):  # "and finally qualified"
            verbs = [each for each in morphology.readings(token.form) if PAST.items() <= each.feats.items()]
            if verbs and previous and previous.upos == "VERB":
                tokens[token.id - 1] = token = token._replace(lemma=verbs[0].lemma, upos="VERB", feats=PAST)
        if not helped and not marks and (subject or follows_past) and _may_be_past(token, morphology):
            tokens[token.id - 1] = token = token._replace(feats=PAST)
        finite = any(
            _is_past(each) for each in (token, *children) if each is token or each.deprel in ("aux", "cop")
        )
        asked = any(each.feats.get("PronType") in ("Rel", "Int") for each in children)
        loose = finite and token.deprel in _LOOSE and token.id > token.head  # "lost my keys had to wait"
        if token.deprel == "acl:relcl" and not (marks or asked) and (above := _gapless(token, tokens, below)):
            told = tokens[token.head - 1].deprel == "iobj"  # "told the barber I'm going on a date"
            token = token._replace(head=above.id, deprel="ccomp" if told else "parataxis")
            tokens[token.id - 1] = token
        if subject and token.deprel in ("root", "conj", "parataxis"):
            previous = token
        elif previous and loose and not (subject or marks or asked or _is_under(previous, token, tokens)):
            tokens[token.id - 1] = token._replace(head=previous.id, deprel="conj")
    return tuple(tokens)


def _gapless(clause: Token, tokens: list[Token], below: dict[int, list[Token]]) -> Token | None:
    """The verb beside which a "relative clause" really stands, if nothing is missing from it."""
    host, children = tokens[clause.head - 1], below[clause.id]
    subject = next((each for each in children if each.deprel == "nsubj"), None)
    if not subject or subject.id < 2 or not host.head or tokens[host.head - 1].upos != "VERB":
        return None
    after_comma = tokens[subject.id - 2].form == "," and "Person" in subject.feats
    return tokens[host.head - 1] if after_comma or host.deprel == "iobj" else None


def _tells_result(marks: list[Token], children: list[Token]) -> bool:
    """A lone "so" opens a result, unless a modal shows a purpose: "so I could sleep"."""
    modal = any(each.deprel == "aux" and each.lemma in _OF_PURPOSE for each in children)
    return [mark.lemma for mark in marks] == ["so"] and marks[0] is children[0] and not modal


def _is_past(token: Token) -> bool:
    return PAST.items() <= token.feats.items()


def _may_be_past(token: Token, morphology: Morphology) -> bool:
    """A participle, by its tag, that heads a clause of its own: "a burglar climbed in"."""
    if (
        token.upos != "VERB"
        or token.feats.get("VerbForm") != "Part"
        or token.deprel not in ("root", "conj", "parataxis")
    ):
        return False
    return any(PAST.items() <= each.feats.items() for each in morphology.readings(token.form))


def _is_under(token: Token, head: Token, tokens: list[Token]) -> bool:
    while token.head and token.id != head.id:
        token = tokens[token.head - 1]
    return token.id == head.id
