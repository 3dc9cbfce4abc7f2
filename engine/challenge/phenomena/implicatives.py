"""What a verb says of its infinitive, affirmed and negated.

Tom did not forget to lock the door.  →  Tom locked the door.  But not if he forgot, or promised to.
"""

from collections.abc import Iterator

from engine.analysis.implied import from_infinitive
from engine.challenge.scene import Contrast, Scene, negated, two_stories
from engine.knowledge.frames import Verb
from engine.results import Label

_EDITS = 3


def contrasts(scene: Scene) -> Iterator[Contrast]:
    root, words = scene.root, scene.own.implicatives
    told = _sign(scene.verb, root.negated, scene)
    if (
        not told
        or not scene.alone
        or not scene.stated
        or not root.has("Tense", "Past")
        or "Perfect" in root.feats
    ):
        return
    inner = from_infinitive(scene.clause, scene.grammar)
    if not inner or not scene.is_simple(root) or inner.root.has("Aspect", "Imp"):
        return
    options = [(scene.verb, not root.negated)] if str(scene.verb) in words.either_way else []
    if scene.words.verbs.infinitive[str(scene.verb)].controller == "nom" and not root.child("obj", "iobj"):
        subject = root.child("nsubj")
        options += (
            scene.shuffled(words.others) if subject and (subject.personal or subject.is_a("person")) else []
        )
    for verb, deny in options[:_EDITS]:
        sign = _sign(verb, deny, scene)
        for claim in scene.shuffled("+-") if sign and sign != told else ():
            new = negated(root, deny) if verb == scene.verb else scene.with_verb(verb, deny)
            hypothesis, edit = negated(inner.root, claim == "-"), scene.edit(new)
            detail = f"{scene.verb}>{verb}"
            yield from two_stories(detail, hypothesis, _label(told, claim), edit, _label(sign, claim))


def _sign(verb: Verb, deny: bool, scene: Scene) -> str:
    """Empty where readers would differ: whoever "tried" is taken to have failed."""
    words, signs = scene.own.implicatives, scene.words.verbs.infinitive.get(str(verb))
    if not signs:
        return ""
    if str(verb) in words.undecided:
        return "" if deny else "?"
    listed = str(verb) in words.either_way or (verb, deny) in words.others
    return (signs.negated if deny else signs.affirmed) if listed else ""


def _label(sign: str, claim: str) -> Label:
    return Label.NEUTRAL if sign == "?" else Label.ENTAILMENT if sign == claim else Label.CONTRADICTION
