"""Applying a matched frame's rules: a verb's, a set phrase's or a situation's."""

from collections.abc import Iterator
from typing import NamedTuple

from engine.analysis.anaphora import HERO, is_anaphor
from engine.analysis.phrases import Role, bare, counted, is_time
from engine.analysis.polarity import close
from engine.analysis.valency import Match, may_be_impersonal
from engine.grammar import Grammar
from engine.knowledge.classes import lineage
from engine.knowledge.frames import CLAUSAL, Pattern, Rule, Verb
from engine.results import Label, Phenomenon
from engine.transforms.anaphora import resolved
from engine.transforms.editing import reseated, tidied, unstressed, with_adverbial
from engine.transforms.lexical import standardised
from engine.transforms.licence import licensed
from engine.transforms.patterns import fill
from engine.transforms.settings import is_one_of_two_times, is_overruled, own_classes
from engine.transforms.step import Context, Step, Trait, when
from engine.tree import TIMED, Node, fixed


class _Relation(NamedTuple):
    kind: str
    same_event: bool = False
    label: Label = Label.ENTAILMENT
    traits: Trait = Trait.NONE


_RELATIONS = {
    "same": _Relation("equality", same_event=True),
    "near": _Relation("near-equality", same_event=True),
    "converse": _Relation("converse", same_event=True),
    "noun": _Relation("nominal", same_event=True),
    "before": _Relation("precondition"),
    "during": _Relation("circumstance"),
    "after": _Relation("effect", traits=Trait.PASSING),
    "fact": _Relation("lasting-fact", traits=Trait.PASSING),
    "likely": _Relation("plausible", traits=Trait.ENDS),
    "opposite": _Relation("opposite-verb", True, Label.CONTRADICTION, Trait.RULED_OUT),
    "maybe": _Relation("untold-act", label=Label.NEUTRAL),
}
_TENSES = {"past": "Past", "present": "Pres", "future": "Fut"}


def applications(found: Match, root: Node, context: Context) -> Iterator[tuple[Rule, Step]]:
    """A step for each rule that holds here and can be said. `root` is the clause that the frame matched."""
    if any(phrase.has("Reflex", "Yes") for phrase in found.bound.values()):
        return  # "caught myself" is another verb than "caught"
    allowed, doubts = licensed(found, root, context), found.doubts
    dated = is_one_of_two_times(context)
    words = [each.lemma for each in found.idiom if found is context.clause.set_phrase]
    source = "_".join([str(found.verb), *words]).replace(" ", "_")
    for rule in found.frame.rules:
        holds = rule.relation in allowed and rule.condition.holds(context.story.cues)
        if dated and rule.relation in ("during", "opposite"):
            holds &= "time" not in own_classes(rule, context.grammar) and not _says_when(rule, context)
            rule = rule._replace(flags=rule.flags | {"when"})
        holds = holds and not is_overruled(rule, found, context)
        verb = _verb(rule, found, root, context) if holds else None
        if (
            verb
            and not _is_anothers_wish(verb, found, context)
            and (new := _said(rule, verb, found, root, context))
        ):
            kind, same_event, label, traits = _RELATIONS[rule.relation]
            own = [slot.name for slot in rule.result.slots if not slot.variable]
            result = "_".join(["not"] * rule.result.negated + [str(verb), *own]).replace(" ", "_")
            features = (*doubts, *_features(rule, found, new))
            fact = "" if same_event else result
            reworded = same_event and found is not context.clause.set_phrase
            phenomenon = Phenomenon.LEXICAL if reworded else None
            yield rule, Step(kind, f"{source}>{result}", new, label, features, fact, traits, phenomenon)


def _says_when(rule: Rule, context: Context) -> bool:
    """As "at first" and "all along" do."""
    time = context.words.time
    return any(not (time.whole | time.not_later).isdisjoint(slot.name.split()) for slot in rule.result.slots)


def _is_anothers_wish(verb: Verb, found: Match, context: Context) -> bool:
    """Whoever "ordered a taxi for Mum" needed no ride."""
    if verb.lemma not in context.words.verbs.desiring:
        return False
    marked = (context.grammar.marking(each)[0] for each, _ in found.rest if each.is_a("individual"))
    return not context.words.prepositions.before_doer.isdisjoint(marked)


def _features(rule: Rule, found: Match, new: Node) -> tuple[str, ...]:
    used = {slot.name for slot in rule.result.slots}
    subject = new.child("nsubj")
    return when(
        drops_slot=any(name not in used for name in found.bound),
        has_own_words=any(not slot.variable for slot in rule.result.slots),
        bare_verb=len(rule.result.slots) < 2,
        thing_as_subject=subject and subject.classes and not subject.is_a("animate"),
        animal_as_subject=subject and subject.is_a("animal"),
        group_as_subject=subject and subject.is_a("group", "organisation"),
        says_when=TIMED in new.feats and "Perfect" not in new.feats,
        earlier_tense="Perfect" in new.feats,
    )


def _verb(rule: Rule, found: Match, root: Node, context: Context) -> Verb | None:
    """The rule's verb in the story's aspect. An unfinished act gives no finished one."""
    aspects, tense = rule.result.aspects, _tense(rule, root)
    ongoing = root.has("Aspect", "Imp") or root.has("Tense", "Pres")
    pair = found.frame.pattern.aspects
    if len(pair) == 2 and tense == "Past" and (found.verb in pair[0]) != (found.verb in pair[1]):
        ongoing = found.verb in pair[1]  # the dictionary may know the verb in another sense and aspect
    if tense != root.feats["Tense"]:
        ongoing = tense == "Pres"
    verb = aspects[-1 if ongoing else 0][0]
    finishes = ongoing and context.grammar.aspect(verb) == "Perf" and _RELATIONS[rule.relation].same_event
    return None if finishes and (len(found.frame.pattern.aspects) > 1 or tense != "Past") else verb


def _tense(rule: Rule, root: Node) -> str:
    goes_on = root.has("Perfect", "Pres") and "Progressive" in root.feats  # "has been living"
    usual = "Pres" if rule.relation == "fact" or goes_on else root.feats["Tense"]
    return next((tense for flag, tense in _TENSES.items() if flag in rule.flags), usual)


def _like(rule: Rule, verb: Verb, root: Node, context: Context) -> Node:
    """A clause in the tense that the result is to have."""
    tense = _tense(rule, root)
    if tense == "Pres" and context.grammar.aspect(verb) == "Perf":  # it has no present
        tense = "Past" if rule.relation != "after" else "Fut"
    # In "my phone is dead", a plain act in the present would read as a habit.
    act = not context.grammar.aspect(verb) and verb.lemma not in context.words.verbs.states
    if tense == "Pres" and act and not rule.flags & _TENSES.keys() and rule.relation != "fact":
        state = root.lemma in context.words.verbs.states and not _RELATIONS[rule.relation].same_event
        state &= not any(each.is_a("individual") for each in root.all("xcomp"))  # a chef does have the habit
        planned = "Progressive" in root.feats and "Perfect" not in root.feats and rule.relation == "maybe"
        tense = "Past" if rule.relation == "before" or state else "Fut" if planned else tense
    alike = _RELATIONS[rule.relation].same_event and (rule.relation != "opposite" or tense == "Pres")
    # Of what is going on, "makes a noise" would tell a habit.
    alike |= rule.relation in ("during", "maybe") and tense == "Pres" and act and "present" not in rule.flags
    progressive = "Progressive" in root.feats and alike
    return root._replace(feats={"Tense": tense} | ({"Progressive": "Yes"} if progressive else {}))


def _said(rule: Rule, verb: Verb, found: Match, root: Node, context: Context) -> Node | None:
    grammar = context.grammar
    exact = rule.relation == "same" and "near" not in licensed(found, root, context)
    dropped = found.bound.keys() - {slot.name for slot in rule.result.slots}
    if dropped and (
        exact or any(found.bound[name].negated and found.bound[name].upos == "VERB" for name in dropped)
    ):
        return None  # whoever "advised him not to go" was not for it
    flipped = root.negated != found.frame.pattern.negated
    bound = {name: _known(each, rule, verb, found, context) for name, each in found.bound.items()}
    carried = [each for each, _ in found.rest] if exact else list(_carried(rule, found, context))
    turns = (rule.result.negated != flipped) != root.negated
    if turns and any(_depends_on_polarity(each, context) for each in (*bound.values(), *carried)):
        return None
    if flipped and any(
        not context.words.scope.polar.isdisjoint(slot.name.split()) for slot in rule.result.slots
    ):
        return None
    doerless = root.child("nsubj") is None and rule.relation == "same"
    result = _without_doer(rule.result, found) if rule.relation == "converse" else rule.result
    new = fill(result, verb, bound, _like(rule, verb, root, context), grammar, doerless)
    subject = new and new.child("nsubj")
    if subject and not _RELATIONS[rule.relation].same_event and _is_nobody_known(subject):
        return None
    if new and subject and subject.upos == "NOUN" and _repeats(subject, new, context):
        return None
    if new is None or (_has_new_subject(new, root) and not _may_move(rule, bound, new, context)):
        return None
    if rule.relation == "during" and _is_habit(root, context) and _has_new_subject(new, root):
        return None  # it would tell of one occasion: of whoever "mends radios", no radio is broken
    if flipped:
        new = new.with_feats(Polarity="Pos" if new.negated else "Neg")
    for phrase in carried:
        new = with_adverbial(new, phrase)
    new = _timed(rule, new, root, context)
    said = reseated(tidied(new), grammar) if _has_new_subject(new, root) else reseated(new, grammar) or new
    if said and "opaque" in found.frame.flags:
        children = tuple(each if each.deprel == "nsubj" else close(each) for each in said.children)
        said = said._replace(children=children)
    return said and standardised(resolved(_without_early_owner(said, grammar), grammar), context)


def _is_habit(root: Node, context: Context) -> bool:
    act = (
        not context.grammar.aspect(context.grammar.verb(root))
        and root.lemma not in context.words.verbs.states
    )
    doer = any(each.is_a("person") for each in root.all("nsubj"))
    return act and doer and root.has("Tense", "Pres") and "Progressive" not in root.feats and not root.negated


def _without_early_owner(root: Node, grammar: Grammar) -> Node:
    """In "Ann borrowed his bike from Tom", "his" comes too early to be read as Tom's."""
    for place, phrase in enumerate(root.children):
        owner = next((each for each in phrase.children if "Poss" in each.feats and is_anaphor(each)), None)
        later = (each.referent for each in root.children[place + 1 :] if each.deprel != "nsubj")
        if owner and owner.referent and owner.referent in later and not phrase.is_a("person", "body"):
            return root.swap(phrase, grammar.determined(phrase.without(owner), definite=True))
    return root


def _without_doer(result: Pattern, found: Match) -> Pattern:
    """ "Was sold to Tom" names no seller, and still says that Tom bought it."""
    doers = {slot.name for slot in found.frame.pattern.slots if slot.marker == "nom"} - found.bound.keys()
    if not doers or not any(slot.marker == "acc" and not slot.preposition for slot in result.slots):
        return result
    slots = (
        slot._replace(optional=True) if slot.preposition and slot.name in doers else slot
        for slot in result.slots
    )
    return result._replace(slots=tuple(slots))


def _known(phrase: Node, rule: Rule, verb: Verb, found: Match, context: Context) -> Node:
    """What the act brought in is known by now: "bought a puppy, and the puppy barked"."""
    if phrase.deprel == "nsubj":
        phrase = unstressed(phrase, context.grammar)
    retold = _RELATIONS[rule.relation].same_event and rule.relation != "opposite"
    if phrase.upos != "NOUN" or (retold and phrase.deprel != "nsubj"):
        return phrase
    if not retold:  # a phrase that hangs on it may really be the verb's: "forgot Tom at the station"
        of = context.words.prepositions.of
        loose = [
            each for each in phrase.all("nmod") if not each.leads and context.grammar.marking(each) != of
        ]
        phrase = phrase.without(*loose) if phrase.is_a("animate", "thing") else phrase
        owned = (each for each in phrase.all("amod") if each.lemma in context.words.scope.owning)
        phrase = phrase if phrase.is_a("animate") else phrase.without(*owned)
        # With no article, "will not have food" says more than "will not have Japanese food".
        generic = rule.result.negated and phrase.sense and "mass" in phrase.sense.flags
        phrase = phrase if generic else bare(phrase, context.grammar)
    unreal = phrase.deprel != "nsubj" and ("opaque" in found.frame.flags or not phrase.upward)
    had = any(slot.marker == "acc" and slot.name in _names(phrase, found) for slot in rule.result.slots)
    gained = had and context.words.means_having(verb.lemma) and not rule.result.negated
    numbered = (
        (phrase.deprel == "nsubj" or phrase.is_a("individual"))
        and phrase.upward
        and not retold
        and phrase.child("nummod")
    )
    new = numbered or phrase.has("Definite", "Ind") or _becomes_subject(phrase, rule, found)
    if not new or unreal or gained:
        return phrase
    return context.grammar.determined(counted(phrase, context.grammar), definite=True)


def _becomes_subject(phrase: Node, rule: Rule, found: Match) -> bool:
    """A bare object, such as "beer" or "shoes", needs its article as a subject."""
    names = _names(phrase, found)
    return not phrase.child("det") and any(
        slot.name in names and slot.marker == "nom" for slot in rule.result.slots
    )


def _names(phrase: Node, found: Match) -> set[str]:
    """The variables that stand for it, unless it is the subject."""
    return {slot.name for slot, node in found.filled if node.start == phrase.start and slot.marker != "nom"}


def _repeats(subject: Node, new: Node, context: Context) -> bool:
    """As in "the parents are parents" and "the goalkeeper fouled the goalkeeper"."""
    own = (
        word for each in new.children if each is not subject and not each.token for word in each.lemma.split()
    )
    return any(
        each.lemma == subject.lemma for word in own for each in context.grammar.morphology.readings(word)
    )


def _is_nobody_known(subject: Node) -> bool:
    """The "they" of "they had butter on sale", a "this" or a "somebody": nothing can be inferred about it."""
    unnamed = is_anaphor(subject) and not subject.antecedent and not may_be_impersonal(subject)
    if subject.referent.startswith(HERO):
        return False
    return unnamed or subject.upos in ("DET", "NUM") or bool(subject.token and subject.has("PronType", "Ind"))


def _depends_on_polarity(phrase: Node, context: Context) -> bool:
    """Such as "nothing", "somebody", "yet" and "both"."""
    scope = context.words.scope
    tied = scope.need_negation | scope.quantifiers
    return any(
        each.has("PronType", "Neg") or each.has("PronType", "Ind") or each.lemma in tied
        for each in phrase.walk()
    )


def _has_new_subject(new: Node, root: Node) -> bool:
    subject, old = new.child("nsubj"), root.child("nsubj")
    return not (subject and old and (subject.referent, subject.lemma) == (old.referent, old.lemma))


def _may_move(rule: Rule, bound: dict[str, Node], new: Node, context: Context) -> bool:
    if any(slot.marker in CLAUSAL and slot.name in bound for slot in rule.result.slots):
        return False  # a dependent clause may hide a silent subject that is the old one
    # If an unknown owner is the new subject, the possessive takes another word.
    unknown = (is_anaphor(each) and "Poss" in each.feats and not each.antecedent for each in new.walk())
    return not (context.words.reflexive_possessive and any(unknown))


def _carried(rule: Rule, found: Match, context: Context) -> Iterator[Node]:
    """What the rule says that it keeps. A slang verb's plain word keeps all that stood with it."""
    slang = found is context.clause.set_phrase and rule.relation == "same" and not found.idiom
    for phrase, kind in found.rest if rule.flags or slang else ():
        if slang and kind is not Role.ARGUMENT and all(each.variable for each in rule.result.slots):
            yield phrase
        elif kind is Role.CIRCUMSTANCE:
            timely = "when" in rule.flags and is_time(phrase, context.grammar)
            if timely or ("where" in rule.flags and context.grammar.direction(phrase) == "where"):
                yield phrase


def _timed(rule: Rule, new: Node, root: Node, context: Context) -> Node:
    """After "she shut the door", readers take a plain "the door was open" for a later time."""
    grammar, words = context.grammar, context.words
    if rule.relation not in ("before", "after") or new.lemma not in words.verbs.states or new.child("ccomp"):
        return new
    markers = {word for phrase in words.time.phrases.values() for word in phrase.split()}
    if any(not markers.isdisjoint(slot.name.split()) for slot in rule.result.slots):
        return new  # the rule says when by itself
    placed = new.lemma == words.copula and any(grammar.direction(each) for each in new.children)
    if not root.has("Aspect", "Perf") or not new.has("Tense", "Past") or (placed and not new.negated):
        return new
    earlier = grammar.earlier(new) if rule.relation == "before" else new
    if earlier is not new and not words.means_having(new.lemma):  # a tense says it best, but for "had had"
        return earlier.with_feats(**{TIMED: "Yes"})
    key = "before" if rule.relation == "before" else "no-longer" if new.negated else "after"
    return with_time(new, words.time.phrases.get(key, ""), context)


def with_time(root: Node, words: str, context: Context) -> Node:
    if not words:
        return root
    phrase = fixed(words, "advmod", context.words.time.phrases_lead)._replace(classes=lineage("time"))
    return with_adverbial(root, phrase).with_feats(**{TIMED: "Yes"})
