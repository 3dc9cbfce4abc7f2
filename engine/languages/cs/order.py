"""The neutral Czech order, for a clause whose phrases no longer stand as the story had them.

Hlava bolela Lucii.  →  Lucii bolela hlava.
Učitel mluvil se mnou.  →  Učitel se mnou mluvil.
Podle mechanika auto je v pořádku.  →  Podle mechanika je auto v pořádku.
"""

from engine.tree import FIXED, NOUNS, Node

THAT = frozenset({"to", "toho", "tomu", "tom", "tím"})


def arranged(root: Node, copula: str) -> Node:
    root = _with_it_apart(root)
    subject = root.child("nsubj")
    if root.child("mark"):
        root = _pronoun_before_verb(root)
    if subject is None or subject.silent or root.has("Voice", "Pass"):
        return root
    if root.child("mark") and subject.upos in NOUNS and _ends_with_verb(root, subject):
        return _after_verb(root, subject)
    if root.original and _brings_in(root, subject):
        return _as_news(root, subject)
    if root.lemma == copula:
        return _copula_second(root, subject)
    if subject.lemma == "ten" and subject.has("Gender", "Neut") and not subject.children:
        return _person_before_it(root, subject)
    if subject.upos == "NOUN" and subject.classes and not subject.is_a("animate"):
        return _person_first(root, subject)
    return root if root.original or not subject.leads else _pronoun_before_verb(root)


def _with_it_apart(root: Node) -> Node:
    """The `to` of a rule's "to do konce" goes with the clitics."""
    for phrase in root.children:
        if (
            phrase.upos == FIXED
            and not phrase.token
            and phrase.deprel != "nsubj"
            and phrase.lemma.startswith("to ")
        ):
            rest = root.swap(phrase, phrase._replace(lemma=phrase.lemma.removeprefix("to ")))
            return rest.closing_with(phrase._replace(lemma="to"))
    return root


def _ends_with_verb(root: Node, subject: Node) -> bool:
    """Nobody says "poté, co hasiči dorazili"."""
    others = (each for each in root.children if each is not subject and each.deprel not in ("mark", "expl"))
    return subject.leads and not root.negated and not any(others)


def _brings_in(root: Node, subject: Node) -> bool:
    """A thing, a number or "to" that the story had after its verb, and that nothing else now precedes."""
    moved = subject.leads and subject.start > root.start
    first = all(each is subject or not each.leads or _is_clitic(each) for each in root.children)
    thing = subject.upos == "NOUN" and not subject.is_a("animate")
    new = (thing or subject.child("nummod")) and not root.child("xcomp")
    return moved and first and bool(new or subject.lemma == "ten")


def _as_news(root: Node, subject: Node) -> Node:
    """`Došla mi data`, and with another noun, `Do guláše nám spadla čelovka`."""
    root = root.without(subject).with_phrase(subject._replace(leads=False))
    nouns = (each for each in root.all("obl", "obj", "iobj") if each.upos in NOUNS)
    topic = next((each for each in nouns if each.start < subject.start), None)
    return root.without(topic).opening_with(topic) if topic and subject.upos in NOUNS else root


def _is_clitic(phrase: Node) -> bool:
    return phrase.deprel == "expl" or (phrase.personal and not phrase.children)


def _copula_second(root: Node, subject: Node) -> Node:
    leading = [each for each in root.children if each.leads and not (each.personal and not each.children)]
    if len(leading) != 2 or leading[1] is not subject or subject.upos not in NOUNS:
        return root
    return _after_verb(root, subject) if any(not each.leads for each in root.children) else root


def _person_first(root: Node, subject: Node) -> Node:
    """What happens to somebody is told from that person."""
    case = (
        "Acc"
        if subject.is_a("body") and not any(each.has("Case", "Dat") for each in root.children)
        else "Dat"
    )
    people = (
        each for each in root.children if each.upos in NOUNS and each.is_a("animate") and not each.leads
    )
    person = next((each for each in people if each.has("Case", case) and not each.child("case")), None)
    if person is None or not subject.leads:
        return root
    as_told = root.original and subject.start < root.start < person.start
    if as_told or not (root.original or root.child("expl") or subject.is_a("body")):
        return root
    root = root.without(person)
    index = next(index for index, each in enumerate(root.children) if each is subject)
    children = (*root.children[:index], person._replace(leads=True), *root.children[index:])
    return _after_verb(root._replace(children=children), subject)


def _person_before_it(root: Node, subject: Node) -> Node:
    """`Vůbec jí to nesluší` with a name for the pronoun is `Hance to vůbec nesluší`."""
    people = (each for each in root.children if each.upos in NOUNS and each.is_a("animate"))
    person = next((each for each in people if not each.leads and not each.child("case")), None)
    if person is None or person.start > root.start:
        return root
    return _after_verb(root.without(person).opening_with(person), subject)


def _pronoun_before_verb(root: Node) -> Node:
    """At the end, a pronoun would carry the stress."""
    for phrase in root.children:
        written = phrase.upos == FIXED and phrase.lemma.partition(" ")[2] in THAT  # "na to"
        if not phrase.leads and (
            written or (phrase.personal and phrase.child("case") and len(phrase.children) == 1)
        ):
            return root.swap(phrase, phrase._replace(leads=True))
    return root


def _after_verb(root: Node, subject: Node) -> Node:
    return root._replace(children=(subject._replace(leads=False), *root.without(subject).children))
