"""Leaving out what can safely go.

    Sam went for a long walk into a dark forest.  →  Sam went into a forest.

Nothing goes from a negated clause, nor any phrase that the verb's frame demands.
"""

from collections.abc import Iterator
from itertools import product

from engine.analysis.phrases import Role, bare, is_time, role, spare_modifiers
from engine.analysis.polarity import mark_upward, reopened
from engine.analysis.valency import TANGIBLE
from engine.results import Phenomenon
from engine.transforms.editing import tidied
from engine.transforms.settings import is_one_of_two_times
from engine.transforms.step import Context, Step, Trait, transformation, when
from engine.tree import NOUNS, Node, span

_OBJECTS = ("obj", "iobj")
_MOST_VARIANTS = 4  # of each sort, so that a long clause costs no more than a short one


@transformation(Phenomenon.SYNTAX, Trait.MINOR | Trait.REWORDS | Trait.LOCAL)
def trim(root: Node, context: Context) -> Iterator[Step]:
    if not root.upward:
        return
    spare, found = spare_phrases(root, context), context.match(root)
    if is_one_of_two_times(context):
        spare = [each for each in spare if not is_time(each, context.grammar)]
    choices = [("core", spare)] if spare else []
    if len(spare) > 1:
        kept_alone = [
            each
            for each in spare
            if not _may_continue_phrase(each, spare, root, context) and not _measures_next(each, spare)
        ]
        choices += [
            ("phrase", [each for each in spare if each is not kept]) for kept in kept_alone[:_MOST_VARIANTS]
        ]
    for detail, dropped in choices:
        shorter = tidied(root.without(*dropped))
        loose = any(role(each, root, context.grammar) is Role.LOOSE for each in dropped)
        slotted = found is not None and any(map(found.slot_of, dropped))
        stripped = _is_stripped(shorter, root, context)
        if stripped and (loose or slotted) and not all(each.leads for each in dropped):
            continue
        features = when(
            stripped=stripped,
            lost_loose=loose,
            lost_slot=slotted,
        )
        traits = Trait.ENDS if loose or stripped else Trait.NONE  # it is too often wrong to build on
        yield Step("trim", detail, shorter, features=features, traits=traits)
        if (barest := bare_clause(shorter, context)) is not shorter:
            yield Step("trim", detail + "+modifiers", barest, features=features, traits=traits)
    if (barest := bare_clause(root, context)) is not root:
        yield Step("trim", "modifiers", barest)
    modifiers = [(noun, each) for noun in root.walk() for each in spare_modifiers(noun, context.grammar)]
    if len(modifiers) > 1:
        for noun, modifier in modifiers[:_MOST_VARIANTS]:
            yield Step("trim", "modifier", root.swap(noun, noun.without(modifier)))


@transformation(Phenomenon.SYNTAX, Trait.MINOR | Trait.RESHAPES | Trait.OPENS)
def unfocused(root: Node, context: Context) -> Iterator[Step]:
    """Whoever "went only for bread" went for bread, and all that follows from that is true."""
    scope, plain = context.words.scope, root
    found = context.match(root)
    if root.upward or root.negated or (found and "opaque" in found.frame.flags):
        return
    if any(each.lemma in scope.quantifiers for each in root.walk()):
        return  # Czech "všichni až na Petra" excepts him
    for phrase in root.children:
        bounded = phrase.child("nummod") and not phrase.child("case")  # "až sto lidí" may be fewer
        words = [each for each in phrase.all("advmod") if each.lemma in scope.focusing and not bounded]
        if phrase.lemma in scope.focusing and not phrase.children:
            plain = plain.without(phrase)
        elif words:
            plain = plain.swap(phrase, phrase.without(*words))
    if plain is not root and (plain := mark_upward(reopened(plain), context.grammar)).upward:
        yield Step("trim", "focus", tidied(plain))


def spare_phrases(root: Node, context: Context) -> list[Node]:
    """The phrases that the clause can do without."""
    grammar = context.grammar
    found = context.match(root)
    if any(each.is_a("time") for each in root.all("obj")):
        return []  # "spent a day" and "declared a week" need the rest
    if _has_range(root, context):
        return []
    if found and found.whole:
        spare = [phrase for phrase, kind in found.rest if kind is Role.CIRCUMSTANCE]
        # "Went on a date with Tom" does not give "went with Tom".
        loose = [phrase for phrase, kind in found.rest if kind is Role.LOOSE]
        idle = (each.is_a(*TANGIBLE) and grammar.direction(each) not in ("to", "from") for each in loose)
        spare += loose if all(idle) else []
        if any(slot.marker == "to" and each.is_a("place") for slot, each in found.filled):
            spare += [each for each in loose if each.is_a("event") and grammar.direction(each) == "to"]
        spare += [phrase for slot, phrase in found.filled if slot.optional and phrase.deprel not in _OBJECTS]
        spare = [phrase for phrase in spare if not phrase.has("Reflex", "Yes")]  # "took her with him"
        return sorted(spare, key=lambda phrase: phrase.start)
    # With no frame to ask, a place may be what the verb needs, unless something else completes it.
    complete = root.has("Voice", "Pass") or any(each.upos != "VERB" for each in root.all("obj", "xcomp"))
    spare = [
        phrase
        for phrase in root.children
        if role(phrase, root, grammar) is Role.CIRCUMSTANCE and (complete or not grammar.direction(phrase))
    ]
    if any(_may_continue_phrase(each, spare, root, context) for each in root.children):
        return []
    if root.lemma == context.words.copula and not root.child("xcomp"):  # the place is the predicate
        spare = [phrase for phrase in spare if not grammar.direction(phrase)]
    alone = root.lemma == context.words.copula and len(root.children) - len(spare) < 2
    return [] if alone else spare


def _has_range(root: Node, context: Context) -> bool:
    """ "From Monday to Friday" and "from cover to cover" go only whole."""
    ends = [
        [each for each in root.all("obl") if context.grammar.marking(each)[0] == word]
        for word in (context.words.prepositions.usual.get(way, ("?",))[0] for way in ("from", "to"))
    ]
    return any(first.lemma == last.lemma or first.is_a("time") for first, last in product(*ends))


def _may_continue_phrase(phrase: Node, spare: list[Node], root: Node, context: Context) -> bool:
    """ "Fell asleep in the basket with laundry" does not give "fell asleep with laundry"."""
    found = context.match(root)
    if not phrase.token or role(phrase, root, context.grammar) is not Role.LOOSE:
        return False
    before = next((each for each in spare if each.token and span(each)[1] + 1 == span(phrase)[0]), None)
    if before is None:
        return False
    # The name of an act takes phrases as its verb does: "spoke of the fight with corruption".
    if before.is_a("event") and not context.grammar.direction(before):
        return True
    return not (found and found.slot_of(phrase)) and context.grammar.direction(phrase) != "to"


def _measures_next(phrase: Node, spare: list[Node]) -> bool:
    """ "Left ten minutes before the end" does not give "left ten minutes"."""
    measure = phrase.token and phrase.is_a("time", "unit") and phrase.upos in NOUNS
    return bool(measure) and any(each.token and span(phrase)[1] + 1 == span(each)[0] for each in spare)


def _is_stripped(shorter: Node, root: Node, context: Context) -> bool:
    """A verb that lost all that completed it: "he went" is true, but nobody would say it."""

    def completed(clause: Node) -> bool:
        others = (each for each in clause.children if each.deprel not in ("nsubj", "expl"))
        return any(each.upos != "ADV" and not is_time(each, context.grammar) for each in others)

    return completed(root) and not completed(shorter)


def bare_clause(root: Node, context: Context) -> Node:
    found = context.match(root)
    idiom = found.idiom if found else []
    for phrase in root.children:
        # "Is a good doctor" and "has blue eyes" are about their adjectives.
        if not any(phrase is each for each in idiom) and not (
            phrase.deprel == "xcomp" and phrase.upos == "ADJ"
        ):
            root = root.swap(phrase, bare(phrase, context.grammar))
    return root
