"""Under "not", "no", "never" and "without", the narrower follows and the wider does not.

I have no dog.  →  I have no poodle.  But not: I have no pet.
I have no poodle follows from I do not have a dog, and not from I have a dog.
"""

from collections.abc import Iterator

from engine.analysis.phrases import is_time
from engine.challenge.narrowing import by_adjective, by_noun, downward
from engine.challenge.scene import Contrast, Scene, negated, two_stories
from engine.challenge.splicing import reworded
from engine.results import Label
from engine.transforms.rules import with_time
from engine.tree import Node


def contrasts(scene: Scene) -> Iterator[Contrast]:
    root, words = scene.root, scene.own.narrowing
    if not scene.stated or root.has("Voice", "Pass"):
        return
    denials = [each for each in root.walk() if each.lemma in words.denials]
    lacking = [each for each in root.walk() if each.lemma in scene.words.scope.lacking]
    determiners = [each for each in root.walk() if each.lemma in words.open_determiners]
    if not scene.is_simple(root, but=(*denials, *lacking, *determiners)):
        return
    inner = (each for phrase in root.walk() if phrase.child("case") for each in phrase.children)
    if any(each.lemma in words.denials for each in inner) and not root.negated:
        return  # "a car with no engine" denies only the engine
    denied = root.negated or bool(denials)
    yield from _never(scene)
    if lacking and not denied and root.upward and root.has("Tense", "Past"):
        for noun in root.all("obl"):
            if any(noun.child("case") is each for each in lacking) and _is_indefinite(noun, scene):
                yield from downward(noun, scene)
    for noun in _arguments(scene) if not lacking else ():
        if denied:
            yield from downward(noun, scene, _retold)
        elif (
            scene.alone
            and not scene.for_play
            and noun.upward
            and not any(each.has("Definite", "Ind") for each in root.all("nsubj"))
        ):
            yield from _with_denial(noun, scene)


def _arguments(scene: Scene) -> Iterator[Node]:
    """The nouns that speak of any such thing, and not of a certain one."""
    words, verb = scene.own.narrowing, scene.root
    subject = verb.child("nsubj")
    if subject and any(each.lemma in words.denials for each in subject.all("det")):
        yield subject
    if (infinitive := verb.child("xcomp")) and infinitive.has("VerbForm", "Inf"):
        signs = scene.words.verbs.infinitive.get(str(scene.verb))
        if not signs or signs.affirmed == "-" or signs.negated == "+" or infinitive.negated:
            return
        verb = infinitive
    thing, name = verb.child("obj"), str(scene.grammar.verb(verb))
    if thing and _is_indefinite(thing, scene) and not verb.child("xcomp"):
        found = scene.match(verb)
        literal = not found or not any(thing is each for each in found.idiom)
        many = thing.has("Number", "Plur") or bool(thing.sense and "mass" in thing.sense.flags)
        habit = many and scene.root.has("Tense", "Pres")
        if literal and (thing.child("det") or habit or not words.introducing or name in words.introducing):
            yield thing


def _is_indefinite(noun: Node, scene: Scene) -> bool:
    return all(
        each.lemma in scene.own.narrowing.open_determiners
        or (each.deprel in ("amod", "case") and "Poss" not in each.feats)
        for each in noun.children
    )


def _with_denial(noun: Node, scene: Scene) -> Iterator[Contrast]:
    edit, root = scene.edit(negated(scene.root)), scene.root
    too = any(token.lemma == scene.own.presuppositions.too for token in scene.clause.tokens)
    if not edit or too or "Perfect" in root.feats:
        return
    nouns, adjectives = by_noun(root, noun, scene), by_adjective(root, noun, scene)
    for narrower in (*nouns.narrower[:1], *adjectives.narrower[:1]):
        yield from two_stories("denied", negated(narrower), Label.NEUTRAL, edit, Label.ENTAILMENT, False)
    for wider in (*nouns.wider, *adjectives.wider):
        yield from two_stories("denied", wider, Label.ENTAILMENT, edit, Label.NEUTRAL, False)


def _never(scene: Scene) -> Iterator[Contrast]:
    """What is never done is not done at weekends, but what is rarely done may be."""
    root, words = scene.root, scene.own.narrowing
    never = next((each for each in root.all("advmod") if each.lemma == words.never), None)
    many = any(each.has("Number", "Plur") for each in root.all("obj"))
    habit = root.has("Tense", "Pres") or (root.has("Tense", "Past") and root.has("Aspect", "Imp") and many)
    if not never or not never.token or not scene.alone or not habit or "Progressive" in root.feats:
        return
    rest, verbs = root.without(never), scene.words.verbs
    if root.lemma in verbs.states | verbs.stative or root.child("xcomp") or scene.leans(root):
        return
    subject = root.child("nsubj")
    if not subject or not (
        subject.is_a("individual") or (subject.personal and not subject.has("Gender", "Neut"))
    ):
        return
    if not scene.is_simple(rest) or any(is_time(each, scene.grammar) for each in rest.children):
        return
    # With "before" or "yet", it is about one occasion.
    if any(token.upos in ("ADV", "PART") and token is not never.token for token in scene.clause.tokens):
        return
    edit = reworded(scene.text, never.token.start, never.token.end, words.rarely)
    for occasion in scene.shuffled(words.occasions)[:1]:
        narrower = with_time(negated(rest), occasion, scene)
        yield from two_stories("never", narrower, Label.ENTAILMENT, edit, Label.NEUTRAL)


def _retold(root: Node, noun: Node, scene: Scene) -> Node | None:
    """ "Do not have a car" as "have no car", or the reverse."""
    words = scene.own.narrowing
    if (
        not words.no
        or root.child("obj") is not noun
        or any(each.lemma in words.denials for each in root.children)
    ):
        return None
    bare = noun.without(*noun.all("det")).with_feats(Definite="Ind")
    if any(each.lemma == words.no for each in noun.all("det")):
        return negated(root.swap(noun, bare))
    new = root.swap(noun, bare.opening_with(Node(words.no, "DET", "det")))
    natural = scene.own.concord or scene.words.means_having(root.lemma)  # unlike "I need no doctor"
    return negated(new, scene.own.concord) if root.negated and natural else None
