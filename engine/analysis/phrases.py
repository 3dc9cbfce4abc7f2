"""What a phrase does in its clause, and which of its words could go."""

from enum import Enum, auto

from engine.grammar import Grammar
from engine.knowledge.classes import lineage
from engine.knowledge.entries import Modifier
from engine.tree import FIXED, NOUNS, Node

CONTRASTED = "Contrasted"  # a feature of a noun that needs its modifiers, as the story has another such thing


class Role(Enum):
    CIRCUMSTANCE = auto()  # when, where or how: any verb takes it, and it can go
    LOOSE = auto()  # usually a circumstance, but some verbs change their sense with it
    ARGUMENT = auto()
    OPERATOR = auto()  # often, only, almost: it changes what the clause claims


def role(phrase: Node, root: Node, grammar: Grammar) -> Role:
    if phrase.deprel == "xcomp" and phrase.has("PronType", "Emp") and root.child("obj", "obl", "advmod"):
        # "Uvařil to sám" is a case of "uvařil to".
        return Role.LOOSE
    if phrase.deprel in ("nsubj", "xcomp", "ccomp", "expl"):
        return Role.ARGUMENT
    needs_manner = str(grammar.verb(root)) in grammar.words.verbs.need_manner
    if phrase.finite:
        return Role.OPERATOR
    if phrase.deprel == "advcl":
        return Role.ARGUMENT if needs_manner else Role.CIRCUMSTANCE
    if phrase.upos == FIXED:
        loose = phrase.copy_of and phrase.copy_of.child("case", "mark")  # "za tři tisíce", "about lying"
        return Role.CIRCUMSTANCE if phrase.is_a("time") else Role.LOOSE if loose else Role.ARGUMENT
    if phrase.upos == "ADV" and "Unit" in phrase.feats:  # a score
        return Role.CIRCUMSTANCE
    if phrase.upos in ("ADV", "PART", "CCONJ"):
        return _adverb_role(phrase, needs_manner, grammar)
    preposition, case = grammar.marking(phrase)
    # "According to the police" and "except milk" must stay.
    if preposition in grammar.words.scope.attribution | grammar.words.scope.excepting:
        return Role.OPERATOR
    if not preposition and phrase.child("nummod") and _measures_predicate(phrase, root):
        return Role.ARGUMENT
    if is_time(phrase, grammar) or preposition in grammar.words.prepositions.circumstance:
        return Role.CIRCUMSTANCE
    if phrase.is_a("event") and f"{preposition}+{case}" in grammar.words.prepositions.presupposing:
        return Role.CIRCUMSTANCE
    if grammar.direction(phrase) == "where" and phrase.is_a("place", "event", "furniture", "vehicle"):
        return Role.CIRCUMSTANCE
    return Role.LOOSE if preposition or case in ("ins", "dat") else Role.ARGUMENT


def _measures_predicate(phrase: Node, root: Node) -> bool:
    """Whoever is "ten years old" is not old."""
    adjectives = (each.token for each in root.all("xcomp") if each.upos == "ADJ" and each.token)
    return any(phrase.token and phrase.token.id + 1 == each.id for each in adjectives)


def _adverb_role(adverb: Node, needs_manner: bool, grammar: Grammar) -> Role:
    flags = grammar.adverb_flags(adverb)
    if flags & {"hedge", "frequency", "focus"} or not (flags or "Degree" in adverb.feats):
        return Role.OPERATOR
    if flags & {"time", "link", "where", "degree"}:
        return Role.CIRCUMSTANCE
    if flags & {"to", "from"}:
        return Role.LOOSE
    return Role.ARGUMENT if needs_manner else Role.CIRCUMSTANCE if flags else Role.LOOSE


def is_time(phrase: Node, grammar: Grammar) -> bool:
    if phrase.deprel in ("nsubj", "obj", "xcomp"):
        return False
    return phrase.is_a("time") or phrase.entity == "date" or "time" in grammar.adverb_flags(phrase)


def is_partitive(phrase: Node, grammar: Grammar) -> bool:
    """ "Some guests" and "one of my dogs" leave out others of their kind."""
    words = (phrase, *phrase.all("det", "amod", "nummod"))
    counted = phrase.upos == "NUM" and phrase.child("nmod") is not None
    return counted or any(each.original and each.lemma in grammar.words.scope.parts for each in words)


def adjective_lemma(adjective: Node, grammar: Grammar) -> str:
    """The lemma under which the lexicon has it: a treebank may take "unhappy" for "happy", negated."""
    if adjective.negated:
        return grammar.morphology.inflect(adjective.lemma, adjective.upos, {"Polarity": "Neg"}) or ""
    return adjective.lemma


def modifier_sense(word: Node, noun: Node | None, grammar: Grammar) -> Modifier | None:
    """The lexicon's line for an adverb, or for an adjective beside this noun."""
    lexicon = grammar.knowledge.adjectives if word.upos == "ADJ" else grammar.knowledge.adverbs
    lines = lexicon.get(adjective_lemma(word, grammar), [])
    classes = lineage(noun.sense.semantic_class) if noun and noun.sense else noun.classes if noun else ()
    fitting = [line for line in lines if line.of.intersection(classes)]
    if fitting and noun and not noun.sense and not noun.entity and len(fitting) > 1:
        return None
    return next(iter(fitting or [line for line in lines if not line.of]), None)


def is_quality(adjective: Node, noun: Node | None, grammar: Grammar) -> bool:
    """Whether it describes its noun, as "dark" does, and does not name a kind of it, as "police" does."""
    sense = modifier_sense(adjective, noun, grammar)
    if sense is None or sense.flags & {"keep", "relational"} or is_name_part(adjective):
        return False
    return bool(sense.antonyms or sense.synonyms or sense.weaker or sense.exclusive_set)


def is_name_part(word: Node) -> bool:
    return word.token is not None and word.token.form[0].isupper() and word.lemma.islower()


def must_keep(adjective: Node, grammar: Grammar) -> bool:
    return any("keep" in line.flags for line in grammar.knowledge.adjectives.get(adjective.lemma, ()))


def spare_modifiers(noun: Node, grammar: Grammar) -> list[Node]:
    """The modifiers without which the phrase still names the same thing."""
    if not noun.upward or noun.upos not in NOUNS or CONTRASTED in noun.feats:
        return []
    return [child for child in noun.children if _is_spare(child, noun, grammar)]


def _is_spare(child: Node, noun: Node, grammar: Grammar) -> bool:
    tangible = noun.is_a("animate", "thing", "place", "event") and not noun.is_a("body", "abstract")
    if "Poss" in child.feats or grammar.possessor(child):
        return False
    if child.deprel == "det":
        return (child.has("PronType", "Dem") or child.has("PronType", "Emp")) and not noun.is_a("time")
    if child.deprel == "nmod":
        # "A bottle of milk" and "the middle of a field" are incomplete without it.
        relational = not noun.is_a("animate") or (noun.deprel == "xcomp" and noun.is_a("kin", "relation"))
        complement = relational and grammar.marking(child) == grammar.words.prepositions.of
        return tangible and child.child("case") is not None and not complement
    if (
        child.deprel != "amod"
        or is_name_part(child)
        or must_keep(child, grammar)
        or child.has("Degree", "Cmp")
    ):
        return False
    if is_quality(child, noun, grammar):
        return tangible or noun.is_a("feeling", "information")
    origin = child.lemma in grammar.knowledge.origins
    return tangible and (origin or child.has("VerbForm", "Part") or noun.is_a("thing"))


def bare(phrase: Node, grammar: Grammar) -> Node:
    """The phrase without any spare modifier, at any depth."""
    if not phrase.children:
        return phrase
    kept = phrase.without(*spare_modifiers(phrase, grammar)).children
    children = tuple(bare(child, grammar) for child in kept)
    unchanged = len(children) == len(phrase.children) and all(
        a is b for a, b in zip(children, kept, strict=True)
    )
    return phrase if unchanged else phrase._replace(children=children)


def counted(phrase: Node, grammar: Grammar) -> Node:
    """The money of "a lot of money", in the place of the whole. Any other phrase as it is."""
    thing = phrase.child("nmod")
    if not thing or not phrase.is_a("quantity") or grammar.marking(thing) != grammar.words.prepositions.of:
        return phrase
    return (
        grammar.mark(thing, *grammar.marking(phrase)).in_place_of(phrase)
        if thing.is_a("thing", "animate")
        else phrase
    )


def mention(phrase: Node, grammar: Grammar) -> Node:
    """The short way to speak of the same thing again."""
    phrase = (phrase.upos in NOUNS and grammar.possessor(phrase)) or phrase
    phrase = counted(phrase, grammar)
    amounts = (each for each in phrase.children if each.lemma in grammar.words.scope.amounts)
    phrase = phrase.without(*phrase.all("case", "cc", "advmod", "mark"), *amounts)
    short = bare(phrase._replace(upward=True), grammar)
    return grammar.determined(short, definite=True)
