"""Edits that several transformations share."""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import TypeVar
from zlib import crc32

from engine.analysis.phrases import is_name_part, is_quality
from engine.analysis.polarity import mark_upward
from engine.analysis.valency import may_be_impersonal
from engine.grammar import Grammar
from engine.knowledge.entries import Noun
from engine.knowledge.frames import Verb
from engine.transforms.step import Context
from engine.tree import FIXED, NOUNS, Node

T = TypeVar("T")

_COMMONEST = 6  # lexicons are in order of frequency, and a rare word would give a red herring away
_OF_PHRASE = ("Case", "Definite", "Poss")  # these stay when a noun is replaced


def pick(options: Iterable[T], context: Context, count: int = 1) -> list[T]:
    """A choice that differs between stories and is always the same for one."""
    common = list(islice(options, _COMMONEST))
    start = crc32(context.clause.text.encode())
    return [common[(start + index) % len(common)] for index in range(min(count, len(common)))]


def content_nodes(root: Node) -> Iterator[tuple[Node, Node]]:
    """Each of the story's own words below the verb, with its head."""
    for head in root.walk():
        for node in head.children:
            if node.original and node.upos != FIXED:
                yield node, head


def tidied(root: Node) -> Node:
    """An order that needs no context: a verb that lost what stood before it gets its subject there."""
    subject = root.child("nsubj")
    leading = [child for child in root.children if child.leads and not _is_weak(child)]
    if not leading and (subject is None or may_be_impersonal(subject)):  # or the person whom it concerns
        person = next((each for each in root.children if each.upos in NOUNS and each.is_a("animate")), None)
        return root.without(person).opening_with(person) if person and not person.child("case") else root
    if subject is None or subject.silent or subject.leads or leading:
        return root
    others = [child for child in root.children if child is not subject and child.deprel != "expl"]
    slight = all(_is_weak(each) or (each.upos == "ADV" and each.has("PronType", "Dem")) for each in others)
    if root.token and root.token.upos == "AUX" and slight:
        return root  # a copula cannot end the clause, nor can "tam"
    if not subject.token and others and all(map(_is_weak, others)):
        return root  # a rule's own subject stays where the rule has it: "tekla mi krev"
    return root.without(subject).opening_with(subject) if others or subject.is_a("animate") else root


def unstressed(subject: Node, grammar: Grammar) -> Node:
    """Out of its context, a pronoun is spoken only if the language demands it."""
    if not subject.personal or subject.children:
        return subject
    if subject.feats["Person"] != "3":
        return grammar.pronoun_for(subject).in_place_of(subject)
    return subject._replace(lemma="", token=None) if grammar.words.silent_subjects else subject


def _is_weak(phrase: Node) -> bool:
    return phrase.silent or phrase.deprel == "expl" or (phrase.personal and not phrase.children)


def with_adverbial(root: Node, phrase: Node) -> Node:
    """On its own side of the verb: next to it if it leads, and last if not."""
    if not phrase.leads and not root.child("ccomp"):
        return root.closing_with(phrase)
    index = sum(child.leads for child in root.children)
    return root._replace(
        children=(*root.children[:index], phrase._replace(leads=True), *root.children[index:])
    )


def new_clause(verb: Verb, like: Node, grammar: Grammar, negated: bool = False) -> Node:
    """An active verb with nothing but its particle, in the tense of another."""
    feats = {
        "VerbForm": "Fin",
        "Voice": "Act",
        "Tense": like.feats["Tense"],
        "Polarity": "Neg" if negated else "Pos",
    }
    aspect = grammar.aspect(verb)
    feats |= {"Aspect": aspect} if aspect else {}
    feats |= {"Progressive": "Yes"} if "Progressive" in like.feats else {}
    particle = (Node(verb.particle, "PRON", "expl", leads=True),) if verb.particle else ()
    return Node(verb.lemma, "VERB", "root", feats, particle)


def copular(subject: Node, predicate: Node, like: Node, grammar: Grammar) -> Node | None:
    root = new_clause(Verb(grammar.words.copula, ""), like, grammar)
    root = root.opening_with(grammar.mark(subject, "", "nom")).closing_with(predicate)
    return reseated(root, grammar)


def reseated(root: Node, grammar: Grammar) -> Node | None:
    """A clause put together anew, with its possessives and its polarity marks brought up to date."""
    mended = grammar.repossess(root)
    return mark_upward(mended, grammar) if mended else None


def is_replaceable(noun: Node, grammar: Grammar) -> bool:
    """A common noun in a known sense, and no part of a name or a term."""
    if noun.upos != "NOUN" or noun.sense is None or noun.lemma in grammar.words.titles or is_name_part(noun):
        return False
    if noun.deprel == "compound" or grammar.is_set_phrase(noun):
        return False
    return not any(child.upos == FIXED or is_name_part(child) for child in noun.all("amod", "acl", "ccomp"))


def classifiers(noun: Node, grammar: Grammar) -> list[Node]:
    """The modifiers that belong to this very noun, and might be absurd beside another."""
    return [
        child
        for child in noun.children
        if child.deprel in ("nmod", "flat", "xcomp", "compound")
        or (child.deprel == "amod" and "Poss" not in child.feats and not is_quality(child, noun, grammar))
    ]


def with_noun(root: Node, old: Node, sense: Noun, grammar: Grammar, dropping: list[Node]) -> Node | None:
    """The clause with one noun replaced; its modifiers and its verb agree when it is realised."""
    assert old.sense
    new = grammar.noun(sense.lemma, sense)
    if new is None or any(node.lemma == sense.lemma for node in root.walk()):
        return None
    copied = any(node.upos == FIXED and node.deprel in ("ccomp", "acl") for node in root.walk())
    if copied and new.feats.get("Gender") != old.feats.get("Gender"):
        return None  # a word of the copied clause may agree with the old noun
    number = old.feats.get("Number", "Sing")
    if (old.sense.flags | sense.flags) & {"mass", "plural"}:
        if any(
            "Poss" not in each.feats and not each.has("PronType", "Art") for each in old.all("nummod", "det")
        ):
            return None
        if "mass" in old.sense.flags and "mass" not in sense.flags and old.deprel == "nmod":
            return None
        collective = "mass" in old.sense.flags and "mass" not in sense.flags and not old.is_a("substance")
        number = "Plur" if "plural" in sense.flags or collective else "Sing"
    feats = {**new.feats, "Number": number} | {
        name: old.feats[name] for name in _OF_PHRASE if name in old.feats
    }
    new = old.without(*dropping)._replace(lemma=new.lemma, feats=feats, sense=sense, classes=new.classes)
    return root.swap(old, grammar.refit(old, new))


def with_modifier(root: Node, old: Node, lemma: str) -> Node:
    return root.swap(old, old._replace(lemma=lemma, feats={**old.feats, "Polarity": "Pos"}))


def described_noun(word: Node, head: Node) -> Node | None:
    """What an adjective speaks of: its head, or the subject of which it is the predicate."""
    if head.upos in NOUNS:
        return head
    return head.child("nsubj") if word.deprel == "xcomp" else None
