"""One word for another that says the same, or less.

    synonym:   went for a long walk  →  went for a long stroll
    hypernym:  bought a carp  →  bought a fish
    antonym:   was wet  →  was not dry

A noun is replaced only in a known sense, and by a wider word only where the clause may be generalised.
"""

from collections.abc import Iterator

from engine.analysis.phrases import Role, adjective_lemma, is_name_part, modifier_sense
from engine.analysis.senses import sense_like
from engine.knowledge.entries import OFF_STYLE, Modifier, Noun
from engine.results import Phenomenon
from engine.transforms.editing import (
    classifiers,
    content_nodes,
    described_noun,
    is_replaceable,
    reseated,
    with_modifier,
    with_noun,
)
from engine.transforms.step import Context, Step, Trait, transformation, when
from engine.tree import Node

_MOST_SYNONYMS = 2


def standardised(root: Node, context: Context) -> Node:
    while step := standard(root, context):
        root = step.root
    return root


def standard(root: Node, context: Context) -> Step | None:
    """The first informal or dated word gives way to a standard one."""
    for node, head in content_nodes(root):
        sense = node.sense or (plain_modifier(node, head, context) if node.upos in ("ADJ", "ADV") else None)
        if not sense or not sense.flags & OFF_STYLE or not sense.synonyms or is_name_part(node):
            continue
        if node.deprel == "compound" or node.child("compound"):
            continue  # a pen pal is no pen friend
        lemma, new = sense.synonyms[0], None
        if isinstance(sense, Modifier):
            new = with_modifier(root, node, lemma)
        elif target := sense_like(lemma, sense, context.grammar):
            new = with_noun(root, node, target, context.grammar, [])
        if new:
            return Step(
                "synonym", f"{node.lemma}>{lemma}", new, features=("standard",), phenomenon=Phenomenon.LEXICAL
            )
    return None


@transformation(Phenomenon.LEXICAL, Trait.REWORDS | Trait.LOCAL)
def synonym(root: Node, context: Context) -> Iterator[Step]:
    grammar = context.grammar
    for node, head in content_nodes(root):
        if node.child("compound"):
            continue  # a group chat is no group conversation
        if is_replaceable(node, grammar) and node.sense and not node.is_a("time", "unit", "quantity"):
            for rank, lemma in enumerate(node.sense.synonyms[:_MOST_SYNONYMS]):
                target = sense_like(lemma, node.sense, grammar)
                if target and (new := with_noun(root, node, target, grammar, [])):
                    features = (*noun_features(node), *when(second=rank, in_term=classifiers(node, grammar)))
                    yield Step("synonym", f"{node.lemma}>{lemma}", new, features=features)
        elif sense := plain_modifier(node, head, context):
            for rank, lemma in enumerate(sense.synonyms[:_MOST_SYNONYMS]):
                if node.deprel == "amod" and not grammar.may_precede_noun(lemma):
                    continue
                features = (*modifier_features(node, head, sense), *when(second=rank))
                yield Step(
                    "synonym", f"{sense.lemma}>{lemma}", with_modifier(root, node, lemma), features=features
                )


@transformation(Phenomenon.LEXICAL, Trait.LOCAL)
def hypernym(root: Node, context: Context) -> Iterator[Step]:
    grammar = context.grammar
    for node, head in content_nodes(root):
        if not node.upward:
            continue
        if is_replaceable(node, grammar) and node.sense and _may_widen(node, head, context):
            sense: Noun | None = node.sense
            for rank in range(2):
                sense = sense_like(sense.hypernym, sense, grammar) if sense else None
                if sense and _is_natural(node, head, sense) and (new := _widened(root, node, sense, context)):
                    vague = "vague" in sense.flags
                    features = (*noun_features(node), *when(second=rank, vague=vague))
                    traits = Trait.FILLER if vague else Trait.NONE
                    yield Step(
                        "hypernym", f"{node.lemma}>{sense.lemma}", new, features=features, traits=traits
                    )
        elif (line := plain_modifier(node, head, context)) and line.weaker and not node.children:
            new = with_modifier(root, node, line.weaker[0])
            yield Step(
                "hypernym",
                f"{line.lemma}>{line.weaker[0]}",
                new,
                features=modifier_features(node, head, line),
            )


def noun_features(noun: Node) -> tuple[str, ...]:
    possessed = any("Poss" in each.feats for each in noun.children)
    return (
        f"class={noun.classes[-1]}",
        f"as={noun.deprel}",
        *when(possessed=possessed, definite=noun.has("Definite", "Def"), modified=noun.child("amod")),
    )


def modifier_features(word: Node, head: Node, sense: Modifier) -> tuple[str, ...]:
    noun = described_noun(word, head)
    tangible = noun and noun.is_a("animate", "thing", "place")
    return (
        f"{word.upos}-as={word.deprel}",
        *when(for_class=sense.of, of_tangible=tangible, manner="manner" in sense.flags),
    )


def _is_natural(noun: Node, head: Node, wider: Noun) -> bool:
    """ "An animal barked" will do, but not "our animal", "went to a building" or "gave it to a man"."""
    tangible = noun.is_a("animate", "thing", "place") and not noun.is_a("body")
    if noun.deprel == "nmod" and not (tangible and head.is_a("thing")):
        return False
    if noun.deprel == "obl" and "mass" in wider.flags and noun.sense and "mass" not in noun.sense.flags:
        return False  # "in an apple" is not "in fruit"
    if "vague" not in wider.flags:
        return True
    if noun.deprel not in ("nsubj", "obj") or noun.child("nummod", "nmod"):
        return False
    if any("Poss" in each.feats for each in noun.children) or noun.is_a("kin", "relation"):
        return False
    return noun.deprel == "nsubj" or not noun.is_a("individual")


def _may_widen(noun: Node, head: Node, context: Context) -> bool:
    if noun.is_a("vehicle") and context.grammar.marking(noun)[0] and not context.grammar.direction(noun):
        return False  # whoever pays or waits "for the taxi" does so for a ride
    # "Teachers" need not be men, and "a glass of wine" is no "vessel of wine".
    mixed = noun.is_a("individual") and noun.has("Number", "Plur") and noun.has("Gender", "Masc")
    complement = any(not child.child("case") for child in noun.all("nmod"))
    return not (
        mixed
        or complement
        or noun.child("flat", "conj")
        or noun.deprel in ("conj", "flat")
        or head.is_a("individual")
    )


def _widened(root: Node, noun: Node, sense: Noun, context: Context) -> Node | None:
    if sense.semantic_class == "individual" and _names_role(noun, root, context):
        return None
    dropping = classifiers(noun, context.grammar)
    # Peter's mother is a woman, but she is not Peter's woman.
    if noun.is_a("individual") and (sense.semantic_class == "individual" or not noun.is_a("kin")):
        dropping += [child for child in noun.children if "Poss" in child.feats]
    return with_noun(root, noun, sense, context.grammar, dropping)


def _names_role(noun: Node, root: Node, context: Context) -> bool:
    """ "Works as a cook", "went to the doctor" and "has a grandmother" would say nothing with "man" or
    "woman".
    """
    if context.words.means_having(root.lemma) and noun.deprel != "nsubj":
        return True
    marking = context.grammar.marking(noun)
    professional = bool(marking[0]) and noun.is_a("profession")
    return professional or noun.deprel in ("xcomp", "advcl") or marking == context.words.prepositions.role


@transformation(Phenomenon.NEGATION)
def denied_hyponym(root: Node, context: Context) -> Iterator[Step]:
    """Negation turns the order round: one who eats no meat eats no ham."""
    grammar, thing = context.grammar, root.child("obj")
    found = context.match(root)
    if not root.negated or not thing or not thing.sense or not found or "opaque" in found.frame.flags:
        return
    indefinite = all(each.has("PronType", "Art") for each in thing.children) and not thing.has(
        "Definite", "Def"
    )
    habit = root.has("Tense", "Pres") and all(kind is not Role.OPERATOR for _, kind in found.rest)
    if indefinite and habit and is_replaceable(thing, grammar):
        for sense in context.knowledge.hyponyms.get(thing.lemma, [])[:_MOST_SYNONYMS]:
            if new := with_noun(root, thing, sense, grammar, []):
                yield Step("hypernym", f"not_{thing.lemma}>not_{sense.lemma}", new, fact=f"not-{thing.lemma}")


@transformation(Phenomenon.NEGATION, Trait.DENIES)
def denied_antonym(root: Node, context: Context) -> Iterator[Step]:
    predicate = root.child("xcomp")
    if root.lemma != context.words.copula or not root.upward or not predicate or not predicate.original:
        return
    sense = plain_modifier(predicate, root, context)
    plain = all(
        node.upward and not node.has("PronType", "Ind") and node.deprel != "nummod" for node in root.walk()
    )
    if (
        sense
        and sense.antonyms
        and plain
        and not predicate.child("conj", "advcl")
        and not root.child("obl", "ccomp")
    ):
        new = root.swap(
            predicate,
            predicate._replace(
                children=(), lemma=sense.antonyms[0], feats={**predicate.feats, "Polarity": "Pos"}
            ),
        )
        if denied := reseated(new.with_feats(Polarity="Neg"), context.grammar):
            yield Step("antonym", f"{sense.lemma}>{sense.antonyms[0]}", denied)


def plain_modifier(node: Node, head: Node, context: Context) -> Modifier | None:
    """The lexicon's line for a plain adjective or adverb, if it may be replaced here."""
    grammar = context.grammar
    if node.upos not in ("ADJ", "ADV") or node.feats.get("Degree", "Pos") != "Pos" or is_name_part(node):
        return None
    found = context.match(head) if head.finite else None
    if (
        any(not child.leads for child in node.all("advmod"))
        or node.has("Variant", "Short")
        or (found and any(node is each for each in found.idiom))
    ):
        return None
    if node.upos == "ADJ" and node.deprel == "xcomp" and head.child("obl", "iobj", "obj", "ccomp"):
        return None  # its synonym may govern another case
    sense = modifier_sense(node, described_noun(node, head), grammar)
    return sense if sense and sense.lemma == adjective_lemma(node, grammar) else None
