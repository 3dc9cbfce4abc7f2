"""Prague-style trees to UD.

Prague lets function words govern: a conjunction its conjuncts, a preposition its noun, a copula its predicate
and a numeral what it counts. The conversion turns each of these over, and names the relations on the way.
"""

from itertools import pairwise

from engine.parser import features
from training.cs.prague_relations import Node, label
from training.cs.prague_tags import NameType, to_ud
from training.treebank import Tree, Word, column

NO_PREDICATES = {"už", "již", "ještě", "pak", "potom", "vždycky", "nikdy", "jednou", "zase"}
EXPRESSIONS = {("přece", "jen"): "ADV", ("přece", "jenom"): "ADV", ("a", "to"): "CCONJ"}


def convert(prague: Tree, name_type: NameType) -> Tree:
    top = Node(Word("", xpos="-" * 15), -1)
    # The gaps in the order are for the parts of fused words.
    nodes = [_node(word, 3 * position, name_type) for position, word in enumerate(prague)]
    for node, word in zip(nodes, prague, strict=True):
        (nodes[word.head - 1] if word.head else top).adopt(node)
    for node in nodes:
        _split_conditional(node, name_type)
        _split_reflexive(node, top, name_type)
    for node, following in pairwise(nodes):
        upos = EXPRESSIONS.get((node.word.lemma, following.word.form))
        if upos and following in node.children and following.function in ("AuxY", "AuxZ"):
            node.children.remove(following)
            _mark_expression(node, [following], upos)
    top.children = [_restructure(child) for child in top.children]
    root = _promote(top.children)
    root.relation = "root"
    label(root)
    ordered = sorted(root.walk(), key=lambda node: node.order)
    for number, node in enumerate(ordered, 1):
        node.word.deprel = node.relation
        for child in node.children:
            child.word.head = number
    return [node.word for node in ordered]


def _node(word: Word, order: int, name_type: NameType) -> Node:
    lemma, upos, feats = to_ud(word.form, word.lemma, word.upos, name_type)
    function, _, suffix = word.deprel.partition("_")
    function = "Atr" if "Atr" in function else function  # AtrAdv and the like: the annotator allowed both
    return Node(Word(word.form, lemma, upos, word.upos, feats), order, function, suffix in ("Co", "Ap"))


def _split_conditional(node: Node, name_type: NameType) -> None:
    """Abychom is aby and bychom, and kdyby is když and by."""
    word = node.word
    if word.lemma in ("aby", "kdyby"):
        form, tag = word.form[len(word.lemma) - 2 :], "Vc" + word.xpos[2:]
        lemma, upos, feats = to_ud(form, "být", tag, name_type)
        node.adopt(Node(Word(form, lemma, upos, tag, feats), node.order + 1, "AuxV"), "aux")
        word.fused, word.lemma = word.form, "aby" if word.lemma == "aby" else "když"
        word.form, word.feats = word.form[0] + word.lemma[1:], "_"


def _split_reflexive(node: Node, top: Node, name_type: NameType) -> None:
    """Ses is jsi and se."""
    word = node.word
    if word.xpos[:2] == "P7" and word.xpos[7] == "2":
        auxiliary = _node(Word("jsi", "být", "VB-S---2P-AA---", deprel="AuxV"), node.order - 1, name_type)
        auxiliary.word.fused, word.form = word.form, word.form[:2].lower()
        word.feats = to_ud(word.form, "se", f"P7--{node.case}----------", name_type).feats
        next(parent for parent in top.walk() if node in parent.children).adopt(auxiliary)


def _restructure(node: Node) -> Node:
    """Rebuild a subtree from its leaves up, and return the word that now heads it."""
    node.children = sorted(map(_restructure, node.children), key=lambda child: child.order)
    if node.function in ("Coord", "Apos"):
        return _coordination(node)
    if node.function in ("AuxP", "AuxC"):
        return _function_word(node)
    if node.is_punctuation and node.children:
        heir = node.yield_to(_content(node.children)[0], "punct")
        heir.function, heir.member = node.function, node.member
        return heir
    for rule in (_copula, _counted_noun, _name):
        if turn := rule(node):
            heir, relation = turn
            heir.function, heir.member = node.function, node.member
            kept = node.having("AuxZ") if relation.endswith("gov") else []  # jen pár metrů
            node.children = [child for child in node.children if child not in kept]
            node.yield_to(heir, relation)
            node.children = kept
            return heir
    return node


def _content(nodes: list[Node]) -> list[Node]:
    """The nodes that may head a phrase; failing these, any words; failing these, all."""
    words = [node for node in nodes if not node.is_punctuation and not node.relation]
    return [node for node in words if not node.function.startswith("Aux")] or words or nodes


def _promote(siblings: list[Node]) -> Node:
    """Let one of the siblings stand for their missing head."""
    candidates = _content(siblings)
    head = next((node for node in candidates if node.function == "Pred"), candidates[0])
    for node in siblings:
        if node is not head:
            head.adopt(node)
    return head


def _coordination(node: Node) -> Node:
    members = [child for child in node.children if child.member and not child.is_punctuation]
    others = [child for child in node.children if child not in members]
    if not members:
        node.function = "AuxY"
        return node
    node.children = []
    links = [node, *(other for other in others if other.function == "AuxY" and node.function == "Coord")]
    links += [other for other in others if other.is_punctuation]
    first, *rest = members
    conjuncts = [first]
    for member in rest:
        previous = conjuncts[-1]
        linked = any(previous.order < link.order < member.order for link in links)
        if member.function == "ExD" and not linked:
            previous.adopt(member, "orphan")
        else:
            first.adopt(member, "conj" if node.function == "Coord" else "appos")
            conjuncts.append(member)
    for other in [node, *others]:
        if other in links:
            host = next((conjunct for conjunct in conjuncts if conjunct.order > other.order), first)
            host.adopt(other, "punct" if other.is_punctuation else "cc")
        else:
            first.adopt(other)
    first.member = node.member
    return first


def _function_word(node: Node) -> Node:
    fixed = node.having("AuxP") if node.function == "AuxP" else []
    if node.word.lemma == "když":
        fixed = [child for child in node.having("AuxY", "AuxZ") if child.word.lemma == "i"]
    arguments = [child for child in node.children if child not in fixed and not child.is_punctuation]
    if all(argument.relation for argument in arguments):
        return node
    content = _content(arguments)
    heir = next((argument for argument in content if argument.member), content[0])
    node.children = [child for child in node.children if child not in fixed]
    for extra in node.having("AuxY"):
        extra.relation = "mark" if extra is not heir else ""
    first, *rest = sorted([node, *fixed], key=lambda part: part.order)
    node.yield_to(heir, "case" if node.function == "AuxP" else "mark")
    if rest:
        heir.children.remove(node)
        heir.adopt(first, node.relation)
        _mark_expression(first, rest, "ADP" if node.function == "AuxP" else "SCONJ")
    return heir


def _mark_expression(first: Node, rest: list[Node], upos: str) -> None:
    first.word.feats = column({**features(first.word.feats), "ExtPos": upos})
    for part in rest:
        first.adopt(part, "fixed")


def _copula(node: Node) -> tuple[Node, str] | None:
    if node.word.upos != "AUX" or node.function == "AuxV":
        return None
    if predicates := node.having("Pnom"):
        return None if predicates[0].is_clause and predicates[0].tag[:2] != "Vs" else (predicates[0], "cop")
    phrases = [child for child in node.having("Obj", "Adv") if not child.is_clause]
    # Where or how something is makes a predicate. When it is does not: `už byl čas`.
    phrases = [phrase for phrase in phrases if phrase.word.lemma not in NO_PREDICATES]
    phrases.sort(key=lambda phrase: phrase.word.upos != "ADV")
    return (phrases[-1], "cop") if phrases else None


def _counted_noun(node: Node) -> tuple[Node, str] | None:
    if node.tag[:2] in ("Cn", "Cl", "Ca", "C?", "C=") and node.case != "2":
        for noun in node.having("Atr"):
            if noun.case == "2" and noun.tag[0] in "NP" and not noun.having("case"):
                return noun, "nummod:gov" if node.word.upos == "NUM" else "det:numgov"
    return None


def _name(node: Node) -> tuple[Node, str] | None:
    """Prague heads `pan Josef Novák` by its last word, and UD by its first."""
    if node.word.upos != "PROPN":
        return None
    parts = [
        c for c in node.having("Atr") if c.tag[0] == "N" and c.case == node.case and c.order < node.order
    ]
    parts = [part for part in parts if not part.having("case")]
    if not parts or node.tag[2] not in "MF":
        return None
    for part in parts[1:]:
        part.relation = "flat"
    return parts[0], "flat"
