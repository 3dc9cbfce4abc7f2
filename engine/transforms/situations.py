"""What people know of everyday situations and of nouns.

Adam failed his exam.  →  Adam is a student.
Dad spilt beer on the couch.  →  The couch was wet afterwards.
My landlord called.  →  I rent my home.
"""

from collections.abc import Iterator, Set

from engine.analysis.fixed_words import Words
from engine.analysis.frame_index import possible
from engine.analysis.loose_matching import LooseMatcher
from engine.analysis.phrases import mention
from engine.analysis.senses import all_names, names_of
from engine.analysis.valency import Match
from engine.knowledge.frames import ANY_VERB, Frame
from engine.results import Label, Phenomenon
from engine.transforms.rules import applications
from engine.transforms.step import Context, Step, Trait, transformation
from engine.tree import NOUNS, Node


@transformation(Phenomenon.COMMON_SENSE, Trait.INFERS | Trait.OF_WORDS)
def situation(root: Node, context: Context) -> Iterator[Step]:
    for found in _matches(root, context):
        source = "of-any-verb" if ANY_VERB in found.frame.pattern.verbs else "of-situation"
        yield from _steps(found, found.root, context, source)


@transformation(Phenomenon.COMMON_SENSE, Trait.FIGURATIVE | Trait.OF_WORDS)
def situation_of_slang(root: Node, context: Context) -> Iterator[Step]:
    """A slang or phrasal verb has no literal reading to mislead, so a situation that names it holds."""
    phrase = context.clause.set_phrase
    for found in _matches(root, context) if phrase and not phrase.idiom else ():
        if phrase and phrase.verb in found.frame.pattern.verbs and len(phrase.bound) <= len(found.bound):
            yield from _steps(found, found.root, context, "of-slang")


def _matches(root: Node, context: Context) -> Iterator[Match]:
    grammar = context.grammar
    for active in grammar.readings_as_active(root) if root.stated else ():
        words = Words.of_tree(active, grammar)
        verbs, keys = [*grammar.verb_lemmas(active), ANY_VERB.lemma], words.keys | all_names(active, grammar)
        matcher = LooseMatcher(active, words, grammar, context.story.narrator)
        for frame in _frames(verbs, keys, context):
            if frame.pattern.negated == active.negated and (found := matcher.match(frame)):
                yield found


@transformation(Phenomenon.COMMON_SENSE, Trait.OPENS | Trait.OF_WORDS | Trait.PROJECTS | Trait.BACKGROUND)
def noun_facts(root: Node, context: Context) -> Iterator[Step]:
    grammar = context.grammar
    matcher = LooseMatcher(root, Words((), grammar), grammar, context.story.narrator)
    like = Node(
        "", "VERB", "root", {"Tense": "Past" if root.has("Tense", "Past") else "Pres", "Polarity": "Pos"}
    )
    for noun, named in _existing(root, context):
        for frame in _frames([""], names_of(noun, grammar), context):
            if found := matcher.mention(frame, noun, named):
                for step in _steps(found, like.opening_with(named), context, "of-noun"):
                    yield step._replace(fact=noun.lemma + "?" * (step.label is Label.NEUTRAL))


def _frames(verbs: list[str], words: Set[str], context: Context) -> list[Frame]:
    frames = possible("situations", verbs, words, context.grammar)
    return [each for each in frames if each.condition.holds(context.story.cues)]


def _steps(found: Match, root: Node, context: Context, source: str) -> Iterator[Step]:
    """A frame's contradiction mostly denies its first inference of the same subject, so they share a fact."""
    facts: dict[str, str] = {}
    for rule, step in applications(found, root, context):
        subject = next((slot.name for slot in rule.result.slots if slot.marker == "nom"), "")
        if step.label is Label.ENTAILMENT:
            facts.setdefault(subject, step.fact)
        elif step.label is Label.CONTRADICTION:
            step = step._replace(fact=facts.get(subject, step.detail))
        yield step._replace(features=(*step.features, source))


def _existing(root: Node, context: Context) -> Iterator[tuple[Node, Node]]:
    """The nouns that the clause takes to exist, each with whom or what it is said of."""
    grammar, subject = context.grammar, root.child("nsubj")
    found = context.match(root)
    idiom = {id(node) for phrase in (found.idiom if found else ()) for node in phrase.walk()}
    titled = {
        id(each): head
        for head in root.walk()
        if head.entity == "person"
        for each in head.children
        if each.leads and "Poss" not in each.feats
    }
    for node in root.walk():
        noun = grammar.possessor(node) or node
        if id(node) in titled and noun.is_a("individual"):  # "Inspector Pickle"
            yield noun, mention(titled[id(node)], grammar)
            continue
        in_name = node.deprel in ("compound", "flat") or (
            node.deprel == "nmod" and node.leads and not node.children
        )
        if (
            noun.upos not in NOUNS
            or id(node) in idiom
            or in_name
            or (noun.upos, noun.entity) == ("PROPN", "person")
        ):
            continue
        if noun.upos == "PROPN" and not context.words.silent_subjects and not noun.child("det"):
            continue  # "a Tesla" is a car, but Tesla is a man or a firm
        if any(each.lemma in context.words.scope.quantifiers for each in noun.children) or noun.child(
            "nummod"
        ):
            continue  # nothing is known of "all dogs", or said of each of "sixty messages"
        if noun.is_a("individual") and any(
            each.lemma in context.words.scope.former for each in noun.children
        ):
            continue
        owned = any("Poss" in each.feats for each in (node, *node.children))
        if not context.clause.asserted and not owned and not noun.is_a("kin", "relation"):
            continue
        if node.deprel == "xcomp":
            if subject and root.lemma == context.words.copula and root.upward and context.clause.asserted:
                yield noun, subject
        elif noun.upward or node.deprel == "nsubj" or owned:
            yield noun, mention(noun.without(*noun.all("conj")), grammar)
