"""Other ways to see an English clause, under which a frame may know it."""

from engine.languages.en.verbs import as_state
from engine.tree import OF_VERB, Node


def state_as_passive(root: Node) -> Node | None:
    """ "Got fired" is "was fired"."""
    state = root.child("xcomp")
    if not state or OF_VERB not in state.feats or not state.token:
        return None
    lemma, particles = state.feats[OF_VERB], (each._replace(deprel="expl") for each in state.children)
    children = (*root.without(state).children, *particles)
    return root._replace(lemma=lemma, token=state.token._replace(lemma=lemma), children=children).with_feats(
        Voice="Pass"
    )


def participle_as_state(root: Node) -> Node | None:
    """In "was gutted" and "was starving" the participle may be an adjective."""
    if (
        not root.original
        or root.child("obj", "xcomp")
        or not (root.has("Voice", "Pass") or "Progressive" in root.feats)
    ):
        return None
    feats = {name: root.feats[name] for name in ("VerbForm", "Tense", "Polarity")} | {"Aspect": "Imp"}
    return as_state(root, Node("be", "VERB", "root", feats, upward=root.upward))
