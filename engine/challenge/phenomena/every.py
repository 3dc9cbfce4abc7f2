"""After "every" and "all", the narrower follows and the wider does not.

All dogs bark.  →  All poodles bark.  But not: All animals bark.
"""

from collections.abc import Iterator

from engine.challenge.narrowing import downward
from engine.challenge.scene import Contrast, Scene
from engine.tree import NOUNS, Node


def contrasts(scene: Scene) -> Iterator[Contrast]:
    root = scene.root
    if not scene.stated or root.negated or (root.lemma == scene.words.copula and not root.child("xcomp")):
        return
    for noun in root.children:
        word = next(
            (each for each in noun.all("det") if scene.words.scope.quantities.get(each.lemma) == "every"),
            None,
        )
        # "Not all" and "almost all" are no universals.
        plain = word and word.leads and not word.children and not noun.child("advmod", "aux")
        counted = noun.sense and "mass" not in noun.sense.flags
        # "All my pictures" would be taken for the same ones as "all my photos".
        owned = any("Poss" in each.feats or each.has("PronType", "Dem") for each in noun.children)
        counted = counted and not (noun.child("case") and noun.is_a("event", "abstract"))  # "in every case"
        if plain and counted and not owned and scene.is_simple(root, but=[word]) and not scene.leans(root):
            yield from downward(noun, scene, _one_by_one)


def _one_by_one(root: Node, noun: Node, scene: Scene) -> Node | None:
    """ "All the dogs" as "every dog", where nothing else in the clause has their number."""
    determiners, match = noun.all("det"), scene.match(scene.root)
    others = [
        each
        for each in determiners
        if each.lemma not in scene.words.scope.quantities and not each.has("PronType", "Art")
    ]
    rest = [node for each in root.children if each is not noun for node in each.walk()]
    tied = any("Poss" in each.feats or (each.upos in NOUNS and each.has("Number", "Plur")) for each in rest)
    together = match and match.frame.flags & {"collective", "symmetric"}
    if others or tied or together or not noun.has("Number", "Plur") or not scene.own.narrowing.every:
        return None
    if noun.sense and "plural" in noun.sense.flags:
        return None
    single = scene.grammar.noun(noun.lemma, noun.sense)
    if not single or single.feats.get("Gender") != noun.feats.get("Gender"):
        return None
    one = noun.without(*determiners).with_feats(Number="Sing")
    place = sum(each.deprel == "case" for each in one.children)
    children = (
        *one.children[:place],
        Node(scene.own.narrowing.every, "DET", "det", leads=True),
        *one.children[place:],
    )
    return root.swap(noun, one._replace(children=children))
