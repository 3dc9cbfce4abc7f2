"""How sure it is, and so how sure its opposite is.

Perhaps Tom is at home.  →  It is possible that Tom is not at home.  But not if he certainly is.
"""

from collections.abc import Iterator

from engine.challenge import scales
from engine.challenge.scene import Contrast, Scene, flipped, two_claims, two_stories
from engine.challenge.splicing import reworded
from engine.results import Label
from engine.tree import UNREAL, Node, fixed


def contrasts(scene: Scene) -> Iterator[Contrast]:
    clause, words = scene.clause, scene.own.modals
    known = {lemma: each for each in words.adverbs for lemma in each.told}
    tokens = [token for token in clause.tokens if token.lemma in known]
    if len(tokens) != 1 or clause.link != "root" or sum(each.finite for each in scene.sentence) > 1:
        return
    [token] = tokens
    told = known[token.lemma]
    root = clause.root.without(*(each for each in clause.root.children if each.token is token))
    bare = clause._replace(root=root, tokens=tuple(each for each in clause.tokens if each is not token))
    opening = token is clause.tokens[0]
    # Further on, it may concern one phrase alone.
    verb = root.token.id if root.token else 0
    after_copula = root.lemma == scene.words.copula and token.id == verb + 1
    if token.head != verb and not opening and not after_copula:
        return
    if (
        token is clause.tokens[-1]
        or not scene.is_whole(bare)
        or not scene.is_simple(root)
        or _is_hedged(bare.root, scene)
    ):
        return
    if any(each.lemma in scene.words.scope.hearsay for each in bare.tokens) or _is_broken_up(scene):
        return
    claims: list[tuple[Node, Label | None, list[Label | None]]] = []
    others = scene.shuffled(each for each in words.adverbs if each is not told)
    for claimed in scene.shuffled(words.openings):
        mere_chance = claimed.means[0] == 1  # "maybe, so possibly" is no question
        for opposite in (True,) if mere_chance else (True, False):
            inner = flipped(root) if opposite else root
            if claimed.negatable or not inner.negated:
                labels = [scales.label(each, claimed, opposite) for each in (told, *others)]
                claims.append((inner.opening_with(fixed(claimed.said, "mark")), labels[0], labels[1:]))
    for claim, label, edited in claims:
        for other, new in zip(others, edited, strict=True):
            if scene.last:
                edit = reworded(scene.text, token.start, token.end, (opening and other.opening) or other.said)
                yield from two_stories("chance", claim, label, edit, new)
        for rival, untrue, _ in claims if label is Label.ENTAILMENT else ():
            if untrue and untrue is not Label.ENTAILMENT and rival.negated == claim.negated:
                yield from two_claims("chance", claim, rival, untrue)


def _is_hedged(root: Node, scene: Scene) -> bool:
    modal = str(scene.grammar.verb(root)) in scene.words.verbs.infinitive and root.child("xcomp")
    return (
        bool(modal)
        or UNREAL in root.feats
        or any("link" in scene.grammar.adverb_flags(each) for each in root.children)
    )


def _is_broken_up(scene: Scene) -> bool:
    """A question, or words set off by commas that the clause may have taken for its own."""
    first, last = scene.clause.tokens[0], scene.clause.tokens[-1]
    return "," in scene.text[first.start : last.end] or scene.text[last.end : last.end + 1] == "?"
