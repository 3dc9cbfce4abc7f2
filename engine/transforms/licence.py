"""Which of a frame's rules hold in a clause, given its negation, operators, tense and aspect."""

from engine.analysis.phrases import Role, adjective_lemma, is_partitive, is_time
from engine.analysis.valency import Match, may_be_impersonal
from engine.transforms.step import Context
from engine.tree import Node

_SAME = frozenset({"same"})  # it holds even under a negation
_ALL = _SAME | {
    "near",
    "converse",
    "noun",
    "before",
    "during",
    "after",
    "fact",
    "likely",
    "opposite",
    "maybe",
}
_NARROWING = frozenset({"excepted", "lost-context", "lost-phrase", "lost-argument"})


def licensed(found: Match, root: Node, context: Context) -> frozenset[str]:
    """The names of the relations. `root` is the clause that the frame matched."""
    if _is_misfilled(found, context):
        return frozenset()
    if found.frame.pattern.negated != root.negated or (root.negated and _denies_part(found, root, context)):
        return _SAME
    operators = [each for each, kind in found.rest if kind is Role.OPERATOR]
    if operators or not (root.upward or root.negated):
        return _SAME | {"during", "fact", "maybe"} if _happened(operators, root, context) else _SAME
    relations = _in_its_time(found, root, context)
    told = context.clause.root
    if told.lemma == context.words.copula and told.has("Tense", "Past") and _names_role(told):
        relations -= {"fact"}  # whoever "was a smoker" may have stopped
    if "animal-as-person" in found.doubts:  # a cat may sit, but it will not be looking at its phone
        relations -= {"maybe"}
    if any(is_partitive(each, context.grammar) for each in root.all("nsubj", "obj")):
        relations -= {"opposite"}  # if half of them passed, half may have failed
    we = any(each.referent == "1Plur" for each in root.all("nsubj"))
    if we and context.words.silent_subjects and "symmetric" in found.frame.flags:
        relations -= {"converse"}  # in "s manželem jsme se pohádali", he is one of us
    return relations


def _names_role(root: Node) -> bool:
    return any(each.upos == "NOUN" and each.is_a("individual") for each in root.all("xcomp"))


def _is_misfilled(found: Match, context: Context) -> bool:
    """An alleged thief need have done nothing, and the "it" of "it rains" is no person."""
    former = context.words.scope.former
    return any(
        (slot.lemmas and any(adjective_lemma(each, context.grammar) in former for each in noun.children))
        or (slot.classes and slot.classes <= {"person", "individual"} and may_be_impersonal(noun))
        for slot, noun in found.filled
    )


def _denies_part(found: Match, root: Node, context: Context) -> bool:
    """Whoever "did not eat at home", "until noon" or "all of it" may well have eaten."""
    grammar, scope = context.grammar, context.words.scope
    words = (each for phrase in root.all("nsubj", "obj", "xcomp", "advmod") for each in phrase.walk())
    if any(each.lemma in (scope.quantifiers | scope.so_much) - scope.need_negation for each in words):
        return True
    for phrase, _ in found.rest:
        preposition = grammar.marking(phrase)[0]
        whole = is_time(phrase, grammar) or preposition in context.words.prepositions.circumstance
        whole |= phrase.personal or phrase.lemma in scope.need_negation or phrase.is_a("event")
        if not whole or preposition in scope.need_negation:
            return True
    return not _NARROWING.isdisjoint(context.clause.doubts)


def _happened(operators: list[Node], root: Node, context: Context) -> bool:
    """Whoever did a thing "for the first time" or "only once" did it, and so did what that takes."""
    scope = context.words.scope
    if not operators or root.negated or root.has("Tense", "Fut"):
        return False
    if any(each.lemma in scope.downward - context.words.time.first_time for each in root.walk()):
        return False
    return all(
        context.grammar.adverb_flags(each) & {"focus", "frequency"}
        and scope.quantities.get(each.lemma) not in ("none", "few")
        for each in operators
    )


def _in_its_time(found: Match, root: Node, context: Context) -> frozenset[str]:
    relations, progressive = _ALL, "Progressive" in root.feats
    if root.has("Tense", "Pres") and any(_names_day(each, context) for each in root.children):
        return _SAME | {"fact"} if not progressive else _SAME  # "I fly on Friday", and am on no plane now
    if root.lemma in context.words.verbs.culminating and (progressive or root.has("Aspect", "Imp")):
        return _SAME | {"before"}  # whoever "was winning" may have lost
    if root.has("Aspect", "Imp"):
        relations -= {"after"}
    if progressive and root.has("Tense", "Past") and "Perfect" not in root.feats:
        relations -= {"fact"}  # whoever "was drowning" may be alive
    habit = root.has("Tense", "Pres") and not progressive and not context.grammar.aspect(found.verb)
    if habit and any(rule.relation == "after" for rule in found.frame.rules):
        relations -= {"before"}  # whoever "gets up early" need not be in bed
    return relations - {"before", "likely", "fact"} if root.has("Tense", "Fut") else relations


def _names_day(phrase: Node, context: Context) -> bool:
    preposition, time = context.grammar.marking(phrase)[0], context.words.time
    if not is_time(phrase, context.grammar):
        return False
    named = any(phrase.lemma in cycle for cycle in time.cycles) and (
        not preposition or preposition in time.at
    )
    return named or any(each.lemma in time.coming for each in phrase.children)
