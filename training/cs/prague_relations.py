"""Prague functions to UD relations, in a tree that already has UD's shape."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from training.treebank import Word

PLAIN = {
    "AuxT": "expl:pv",
    "AuxR": "expl:pass",
    "AuxO": "discourse",
    "AuxZ": "advmod:emph",
    "AuxP": "case",
    "AuxC": "mark",
    "Atv": "advcl:pred",
    "AtvV": "advcl:pred",
    "Pnom": "xcomp",
    "Pred": "parataxis",
}


@dataclass(eq=False)
class Node:
    word: Word
    order: int
    function: str = ""  # Prague's: Sb, Obj, Adv...
    member: bool = False  # of a coordination or an apposition
    relation: str = ""  # UD's, once it is known
    children: list["Node"] = field(default_factory=list)

    @property
    def tag(self) -> str:
        return self.word.xpos

    @property
    def case(self) -> str:
        return self.tag[4]

    @property
    def is_punctuation(self) -> bool:
        return self.word.upos == "PUNCT"

    @property
    def is_clause(self) -> bool:
        return self.tag[0] == "V" or bool(self.having("cop"))

    def having(self, *names: str) -> list["Node"]:
        """The children with one of these relations or, if they have none yet, functions."""
        return [child for child in self.children if (child.relation or child.function) in names]

    def adopt(self, child: "Node", relation: str = "") -> None:
        child.relation = relation or child.relation
        self.children = sorted([*self.children, child], key=lambda node: node.order)

    def yield_to(self, heir: "Node", relation: str) -> "Node":
        """Turn an edge over: the child takes this node's place and its other children."""
        for child in self.children:
            if child is not heir:
                heir.adopt(child)
        self.children = []
        heir.adopt(self, relation)
        return heir

    def walk(self) -> Iterator["Node"]:
        yield self
        for child in self.children:
            yield from child.walk()


def label(head: Node) -> None:
    for child in head.children:
        child.relation = child.relation or _relation(child, head)
    # UD allows one object. Beside a clause or a second accusative, the person is the indirect one.
    objects = head.having("obj")
    if objects and (len(objects) > 1 or head.having("ccomp")):
        objects[0].relation = "iobj"
    for child in head.children:
        label(child)


def _relation(node: Node, head: Node) -> str:
    if node.is_punctuation:
        return "punct"
    match node.function:
        case "Sb":
            passive = head.having("AuxR", "expl:pass") or (head.tag[:2] == "Vs" and not head.having("cop"))
            return ("csubj" if node.is_clause else "nsubj") + (":pass" if passive else "")
        case "Obj":
            return _object(node)
        case "Adv":
            if node.is_clause:
                return "advcl"
            adverb = node.word.upos in ("ADV", "PART") and node.tag[0] != "C"
            return "advmod" if adverb else "obl"
        case "Atr":
            return _attribute(node, head)
        case "AuxV":
            return "aux:pass" if head.tag[:2] == "Vs" and _is_passive_auxiliary(node, head) else "aux"
        case "AuxY":
            return {"CCONJ": "cc", "SCONJ": "mark"}.get(node.word.upos, "advmod")
        case "Pnom" if node.is_clause:
            return "ccomp"
        case "ExD" if node.case == "5":
            return "vocative"
        case "ExD" if _is_comparison(node) and not node.having("case"):
            return "advcl"
    return PLAIN.get(node.function, "dep")


def _object(node: Node) -> str:
    if node.is_clause:
        verb = next(iter(node.having("cop")), node)
        return "xcomp" if verb.tag[:2] == "Vf" and not node.having("AuxV", "aux") else "ccomp"
    if _is_comparison(node):
        return "advcl:pred"
    case = next((number.case for number in node.having("nummod:gov", "det:numgov")), node.case)
    return "obl:arg" if node.having("case") or case in "2367" else "obj"


def _is_comparison(node: Node) -> bool:
    return any(mark.word.lemma in ("jako", "než") for mark in node.having("mark"))


def _attribute(node: Node, head: Node) -> str:
    if node.is_clause:
        return "acl:relcl" if _has_relative_word(node) else "acl"
    if node.having("case"):
        return "nmod"
    if node.word.upos == "DET":
        if node.tag[0] == "C":
            return "det:nummod"
        return "det" if node.case == head.case or head.case in "-X" else "nmod"
    if node.word.upos == "NUM":
        return "compound" if head.word.upos == "NUM" else "nummod"
    if node.case == "2" and head.case not in "2-X":  # něco nového
        return "nmod"
    return {"ADJ": "amod", "ADV": "advmod"}.get(node.word.upos, "nmod")


def _has_relative_word(node: Node) -> bool:
    inner = [c for c in node.children if not c.is_clause or c.tag[:2] == "Vf"]
    return "Rel" in node.word.feats or any(map(_has_relative_word, inner))


def _is_passive_auxiliary(node: Node, head: Node) -> bool:
    """In `byl jsem pozván` and `byl by pozván`, only `byl` makes the passive."""
    others = [other for other in head.having("AuxV", "aux", "aux:pass") if other is not node]
    return node.tag[:2] != "Vc" and not (node.tag[:2] == "VB" and any(o.tag[:2] == "Vp" for o in others))
