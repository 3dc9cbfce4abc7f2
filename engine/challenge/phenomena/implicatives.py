"""What a verb says of its infinitive, affirmed and negated.

Tom did not forget to lock the door.  →  Tom locked the door.  But not if he forgot, or promised to.
Tom almost forgot to lock the door.  →  Tom locked the door.
Tom paid the bill.  →  Tom did not forget to pay the bill.  But not: Tom almost paid the bill.
"""

from collections.abc import Iterator

from engine.analysis.implied import from_infinitive
from engine.challenge.scene import Contrast, Scene, negated, tricky, two_claims, two_stories
from engine.challenge.words import Deeds
from engine.knowledge.frames import Verb
from engine.results import Label
from engine.transforms.editing import new_clause, with_adverbial
from engine.tree import Node, fixed

_EDITS = 3


def contrasts(scene: Scene) -> Iterator[Contrast]:
    yield from _of_infinitive(scene)
    kind = next((each for each in scene.own.implicatives.deeds if str(scene.verb) in each.verbs), None)
    if kind and scene.deed:
        yield from scene.shuffled(_of_deed(scene.deed, kind, scene))


def _of_deed(deed: Node, kind: Deeds, scene: Scene) -> Iterator[Contrast]:
    words, doer, found = scene.own.implicatives, deed.child("nsubj"), scene.match(deed)
    if not doer or not deed.child("obj", "obl") or (found and found.idiom):
        return
    counted = any(each.deprel == "nummod" or "Unit" in each.feats for each in deed.walk())
    # Nobody forgets an exact sum, and "almost 14 plates" is about the number.
    if counted or doer.has("Definite", "Ind") or (kind.undone and not (doer.personal or doer.is_a("person"))):
        return
    if kind.undone and (deed.child("obl") or not deed.child("obj")):
        return  # nobody forgets to pay in pennies
    true, false, done = Label.ENTAILMENT, Label.CONTRADICTION, kind.done and _under(kind.done, deed, scene)
    editable = scene.alone and scene.stated and not scene.root.child("advmod")
    if editable and kind.done and _sign(*kind.done, scene) == "+":
        yield from two_stories("done", done, true, scene.edit(negated(scene.root)), false, playable=False)
    if kind.undone:
        yield from two_claims("done", done, _under(kind.undone, deed, scene), false)
    elif words.almost:
        claim, told = (
            with_adverbial(root, fixed(word, "advmod", leads=True))
            for root, word in zip((deed, scene.root), words.almost, strict=True)
        )
        yield from two_claims("almost", done, claim, false)
        missed = scene.edit(told) if editable else None
        yield from two_stories("almost", claim, false, missed, true)
        yield from two_stories("almost", done, true, missed, false, playable=False)


def _under(signed: tuple[Verb, bool], deed: Node, scene: Scene) -> Node | None:
    """The deed as the infinitive of that verb."""
    grammar, (verb, deny), doer = scene.grammar, signed, deed.child("nsubj")
    case, rest = scene.words.verbs.infinitive[str(verb)].controller, deed.without(doer).children
    if (
        not doer
        or not deed.token
        or (case != "nom" and any(grammar.marking(each) == ("", case) for each in rest))
    ):
        return None
    feats = {"VerbForm": "Inf"}
    infinitive = deed._replace(
        deprel="xcomp",
        feats=feats,
        children=tuple(each._replace(leads=False) for each in rest),
        token=deed.token._replace(form=deed.lemma, feats=feats),
    )
    above = new_clause(verb, deed, grammar, deny)
    return above.opening_with(grammar.mark(doer, "", case)).closing_with(infinitive)


def _of_infinitive(scene: Scene) -> Iterator[Contrast]:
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
    if any(each.has("Marker", "ing") for each in root.all("xcomp")):
        return  # one who "forgot locking it" did lock it
    subject, own = root.child("nsubj"), (scene.verb, root.negated)
    person = subject and (subject.personal or subject.is_a("person"))
    replaceable = person and _controls(scene.verb, scene) and not root.child("obj", "iobj")

    def said(verb: Verb, deny: bool) -> Node:
        return negated(root, deny) if verb == scene.verb else scene.with_verb(verb, deny)

    def against(detail: str, new: Node, sign: str, playable: bool = True) -> Iterator[Contrast]:
        edit = scene.edit(new) if sign and sign != told else None
        # Readers take "he intended to come" to say that he did not, so that is not asked.
        for claim in scene.shuffled("+" if "?" in (told, sign) else "+-") if edit else ():
            hypothesis = negated(inner.root, claim == "-")
            yield from two_stories(
                detail, hypothesis, _label(told, claim), edit, _label(sign, claim), playable
            )

    failures = [each for each in words.nearly if _sign(*each, scene) == "-" and _controls(each[0], scene)]
    near = [own] if own in words.nearly else scene.shuffled(failures)[:_EDITS] if replaceable else []
    for verb, deny in near if not root.child("advmod") else ():
        failed = _sign(verb, deny, scene) == "-"
        if words.almost:
            new = with_adverbial(said(verb, deny), fixed(words.almost[not failed], "advmod", leads=True))
            yield from tricky(against(f"almost-{verb}", new, "+" if failed else "-", playable=False))
    options = [(scene.verb, not root.negated)] if str(scene.verb) in words.either_way else []
    options += scene.shuffled(words.others) if replaceable else []
    for verb, deny in options[:_EDITS]:
        yield from against(f"{scene.verb}>{verb}", said(verb, deny), _sign(verb, deny, scene))


def _controls(verb: Verb, scene: Scene) -> bool:
    """Whether its subject is also its infinitive's."""
    return scene.words.verbs.infinitive[str(verb)].controller == "nom"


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
