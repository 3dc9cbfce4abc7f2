"""Which of a story's people did it, and which did not.

My sister baked me a cake.  →  It was not me who baked a cake.  But not: It was not my sister who did.
Děda si pořídil hodinky, tak jsem mu zavolal.  →  Hodinky jsem si nepořídil já.
"""

from collections.abc import Iterator

from engine.analysis.anaphora import is_anaphor
from engine.analysis.phrases import mention
from engine.challenge.scene import Contrast, Scene, negated, two_claims
from engine.results import Label
from engine.tree import NOUNS, Node, fixed


def who_did_it(scene: Scene) -> Iterator[Contrast]:
    deed = scene.deed if scene.root.child("obj") and not scene.for_play else None
    doer = deed and deed.child("nsubj")
    if not deed or not doer or not doer.has("Number", "Sing") or not _has_one_doer(deed, scene):
        return
    for other in scene.shuffled(_others(doer, scene))[:1]:
        act = _without(other, deed.without(doer), scene)
        if not act or not any(each.upos in NOUNS and not each.is_a("body") for each in act.all("obj")):
            return
        for detail, said, deny, one, two in (
            ("not-by", _by, True, other, doer),
            ("by", _by, False, doer, other),
            ("by-another", _by_another, False, other, doer),
            ("by-no-other", _by_another, True, doer, other),
        ):
            true, untrue = (said(each, act, deny, scene) for each in (one, two))
            # They are sound, but stilted or little more than the story, so a case does not ask them.
            yield from two_claims(detail, true, untrue, Label.CONTRADICTION, playable=False)


def is_tied(node: Node) -> bool:
    """Whether it would point to somebody else under another subject."""
    return is_anaphor(node) or (node.has("Reflex", "Yes") and node.deprel != "expl")


def _has_one_doer(deed: Node, scene: Scene) -> bool:
    found, grammar = scene.match(deed), scene.grammar
    if not scene.is_whole(scene.clause):
        return False
    if found and (found.idiom or found.frame.flags & {"symmetric", "collective", "opaque"}):
        return False
    if str(scene.verb) in scene.own.roles.shared or any(map(grammar.is_set_phrase, deed.all("obj"))):
        return False
    twice = sum(each.finite and each.root.lemma == deed.lemma for each in scene.story.clauses) > 1
    company = any(
        each.is_a("animate") and not grammar.direction(each) and each.child("case")
        for each in deed.all("obl")
    )
    return not twice and not company


def _others(doer: Node, scene: Scene) -> list[Node]:
    """Those who are surely not the doer: the narrator against anybody else, or one name against another."""
    clauses = [each for each in scene.story.clauses if each.finite and each.legible and not each.quoted]
    if any(each.root.lemma == scene.words.copula and _names_person(each.root) for each in clauses):
        return []  # two of the story's people may be one
    # What somebody replied may look like a person.
    sure = (each for each in clauses if not each.doubts and each.root.lemma not in scene.words.verbs.speech)
    phrases = (each for clause in sure for each in clause.root.all("nsubj", "obj", "iobj"))
    people = list(filter(_is_known_person, phrases))
    if doer.has("Person", "1"):
        return people
    named = [each for each in people if each.upos == doer.upos == "PROPN" and each.lemma != doer.lemma]
    selves = [node for clause in clauses for node in clause.root.walk() if _is_narrator(node)]
    if not selves:
        return named
    gender = [("Gender", each.feats["Gender"]) for each in selves if each.personal and "Gender" in each.feats]
    feats = {"Person": "1", "Number": "Sing", "Case": "Nom"} | dict(gender[:1])
    return [*named, Node(scene.own.roles.narrator, "PRON", "nsubj", feats)]


def _is_known_person(node: Node) -> bool:
    one = node.upos in NOUNS and node.is_a("individual") and node.has("Number", "Sing")
    return one and not node.child("conj", "nmod") and not node.has("Definite", "Ind")


def _names_person(copula: Node) -> bool:
    return any(each.upos in NOUNS and each.is_a("person") for each in copula.all("xcomp"))


def _is_narrator(node: Node) -> bool:
    number = node.feats.get("Number[psor]") or node.feats.get("Number")
    return node.upos in ("PRON", "DET") and node.has("Person", "1") and number == "Sing"


def _without(other: Node, act: Node, scene: Scene) -> Node | None:
    """The act with no word that points to either of the two. Only its beneficiary may be left out."""

    def is_other(node: Node) -> bool:
        return _is_narrator(node) if other.personal else node.lemma == other.lemma

    # A cake can be baked for nobody in particular, but a ticket is given to somebody.
    if scene.own.roles.object_first or act.lemma in scene.words.verbs.benefactive:
        act = act.without(*filter(is_other, act.all("iobj")))
    for node in act.walk():
        own = "Poss" in node.feats and _is_narrator(node) and not scene.words.reflexive_possessive
        if (is_other(node) or is_tied(node)) and not own:
            return None
    return act


def _by(person: Node, act: Node, deny: bool, scene: Scene) -> Node | None:
    words, subject = scene.own.roles, _named(person, scene)
    if words.object_first:
        return _stressed(subject, act, deny)
    name = words.narrator if person.personal else scene.grammar.realiser.spell(subject)
    if not words.cleft or not name or any(each.leads and each.deprel != "expl" for each in act.children):
        return None
    return act.opening_with(
        fixed(f"{words.not_cleft if deny else words.cleft[0]} {name} {words.cleft[1]}", "nsubj")
    )


def _by_another(person: Node, act: Node, deny: bool, scene: Scene) -> Node | None:
    """By somebody other than this person, or by nobody other."""
    words, name = scene.own.roles, scene.grammar.realiser.spell(_named(person, scene))
    anybody = scene.grammar.noun(scene.words.nobody if deny else scene.words.someone)
    if not words.other_than or not anybody or not name or not person.has("Number", "Sing"):
        return None
    subject = scene.grammar.mark(anybody, "", "nom").closing_with(
        fixed(f"{words.other_than} {name}", "advmod")
    )
    return _stressed(subject, act, deny)


def _named(person: Node, scene: Scene) -> Node:
    if person.personal:
        return person._replace(lemma=scene.own.roles.narrator, token=None).with_feats(Case="Nom")
    short = mention(person, scene.grammar)
    # A mother in law is no mother.
    return scene.grammar.mark(person if person.child("nmod") else short, "", "nom")


def _stressed(subject: Node, act: Node, deny: bool) -> Node:
    """Where the order of words is free, the last has the stress, and so the negation."""
    phrases = sorted(act.children, key=lambda each: each.deprel != "obj")
    before = act._replace(children=tuple(each._replace(leads=True) for each in phrases))
    return negated(before.closing_with(subject), deny)
