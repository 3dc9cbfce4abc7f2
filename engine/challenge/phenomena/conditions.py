"""A condition asserts neither of its clauses.

When he comes, I will tell him.  →  He will come.  But not after "if".
We will stay because you are tired.  →  We will stay.  But not with "if".
If Tom comes, Mary will leave.  →  Mary will leave if Tom comes.  But not: Tom will come if Mary leaves.
Whether or not Tom comes, Mary will leave.  →  Mary will leave.

What happens without the condition is not asked: readers take "if" for "only if".
"""

from collections.abc import Iterator

from engine.analysis.clauses import Clause
from engine.challenge.events import is_advice_against
from engine.challenge.scene import Contrast, Scene, tricky, two_claims, two_stories
from engine.challenge.splicing import reworded
from engine.results import Label
from engine.transforms.editing import tidied
from engine.transforms.joining import joined
from engine.tree import Node


def contrasts(scene: Scene) -> Iterator[Contrast]:
    main, words, below = scene.clause, scene.own.joints, scene.below("advcl")
    if len(below) != 1 or main.link != "root" or not scene.last or not words.condition:
        return
    [sub] = below
    if sum(each.finite for each in scene.sentence) > 2 or not sub.plain or not sub.tokens:
        return
    marker, supposed = sub.tokens[0], sub.marker in words.suppositions and main.conditional
    if marker.lemma != sub.marker or not all(_is_usable(each, scene) for each in (main, sub)):
        return
    if supposed and sub.marker != words.condition and marker.start > main.root.start:
        return  # there "jestli" may ask whether

    def against(word: str, detail: str, claim: Node | None, playable: bool = True) -> Iterator[Contrast]:
        """The claim follows with that word, and not with "if"."""
        edit = reworded(scene.text, marker.start, marker.end, word if supposed else words.condition)
        told, edited = (Label.NEUTRAL, Label.ENTAILMENT) if supposed else (Label.ENTAILMENT, Label.NEUTRAL)
        return two_stories(detail, claim, told, edit, edited, playable)

    verbs, roots = scene.words.verbs, (main.root, sub.root)
    state = sub.root.lemma in verbs.states | verbs.stative
    future = main.root.has("Tense", "Fut")
    if supposed and future and marker.start < main.root.start and not any(map(scene.leans, roots)):
        yield from tricky(_converse(main.root, sub.root, scene))
    coming = future and (words.present_for_future or sub.root.has("Tense", "Fut"))
    regardless = words.even_if if sub.root.negated else words.regardless
    if supposed and coming and regardless and not scene.leans(main.root):
        yield from tricky(against(regardless, "regardless", tidied(main.root), playable=False))
    # Only a state can be both known and supposed. An "if" may also just explain why something is said.
    known = sub.marker in scene.words.conjunctions.causal and main.asserted
    # "I am drinking if I am thirsty" is no natural condition, and "I cannot go if I am ill" is.
    open_ended = future or (
        main.root.negated and main.root.child("xcomp") and main.root.lemma != scene.words.copula
    )
    known = known and bool(open_ended) and not is_advice_against(main.root)
    if (
        state
        and sub.root.has("Tense", "Pres")
        and (known or (supposed and future))
        and not any(map(scene.leans, roots))
    ):
        for detail, root in scene.shuffled(zip(("consequence", "condition"), roots, strict=True)):
            if future or root is sub.root:  # "I eat if I am hungry" does say that I eat
                yield from against(words.reason, detail, root)
    awaited = sub.root.has("Tense", "Fut") or (words.present_for_future and not state)
    # Put in place of "if", a "when" reads as "whenever".
    awaited = awaited and not sub.root.negated and sub.root.has("Voice", "Act")
    if sub.marker == words.expectation and future and awaited:
        yield from against(words.expectation, "expected", sub.root.with_feats(Tense="Fut"))


def _converse(main: Node, sub: Node, scene: Scene) -> Iterator[Contrast]:
    words = scene.own.joints
    tense = "Pres" if words.present_for_future else "Fut"
    if sub.has("Tense", tense) and all(
        scene.is_simple(each) and not each.child("xcomp") for each in (main, sub)
    ):
        true, untrue = (
            joined(
                tidied(then).with_feats(Tense="Fut"),
                words.condition,
                tidied(given).with_feats(Tense=tense),
                scene,
            )
            for then, given in ((main, sub), (sub, main))
        )
        yield from two_claims("converse", true, untrue, Label.NEUTRAL)


def _is_usable(clause: Clause, scene: Scene) -> bool:
    """Beside a past act, "if" would tell of a habit. And "any" cannot leave its condition."""
    root = clause.root
    tied = any(node.lemma in scene.words.scope.need_negation for node in root.walk())
    return scene.is_whole(clause) and not (tied or root.has("Tense", "Past") or root.child("ccomp"))
