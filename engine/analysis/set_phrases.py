"""Idioms, light verbs and slang. They are found before any verb frame, and block every literal rule."""

from collections.abc import Iterator, Sequence, Set

from engine.analysis.anaphora import UNKNOWN
from engine.analysis.assertion import Status
from engine.analysis.clauses import Clause
from engine.analysis.fixed_words import Words
from engine.analysis.frame_index import possible
from engine.analysis.loose_matching import LooseMatcher, best
from engine.analysis.phrases import Role
from engine.analysis.senses import all_names
from engine.analysis.valency import Match
from engine.grammar import Grammar
from engine.knowledge.classes import lineage
from engine.knowledge.frames import ANY_VERB
from engine.tree import Node


def recognised(clauses: Sequence[Clause], cues: Set[str], grammar: Grammar) -> list[Clause]:
    """No pronoun stands for a word of a set phrase: nobody who "lost his rag" then "threw it"."""
    found: list[Clause] = []
    figments: set[int] = set()
    fiction = -1  # the sentence that has entered a game
    for clause in clauses:
        if clause.sentence == fiction:
            found.append(clause._replace(status=Status.UNCLEAR))
            continue
        root = clause.root
        for node in clause.root.walk() if figments else ():
            if node.antecedent and node.antecedent.start in figments:
                root = root.swap(node, node._replace(antecedent=None, referent=UNKNOWN, classes=()))
        found.append(clause := _recognised(clause._replace(root=root), cues, grammar))
        if match := clause.set_phrase:
            fiction = clause.sentence if "fiction" in match.frame.flags else fiction
            real = {
                each.start
                for phrase in (*match.bound.values(), *(each for each, _ in match.rest))
                for each in phrase.walk()
            }
            figments |= {token.start for token in clause.tokens} - real
    return [each._replace(set_phrase=None) if _is_outlived(each, found, grammar) else each for each in found]


def _is_outlived(clause: Clause, clauses: Sequence[Clause], grammar: Grammar) -> bool:
    """Whoever "kicked the bucket and left" did not die."""
    rules = clause.set_phrase.frame.rules if clause.set_phrase else ()
    meant = (verb.lemma for rule in rules if rule.relation == "same" for verb in rule.result.verbs)
    if grammar.words.verbs.ending_life.isdisjoint(meant):
        return False
    doers = {each.referent for each in clause.root.all("nsubj")}
    later = (each for each in clauses if each.asserted and each.root.start > clause.root.start)
    acts = (each.root for each in later if each.link == "conj" and not each.figurative)
    own = clause.set_phrase and len(clause.set_phrase.bound) == 1  # and not somebody else's death
    return bool(own) and any(each.referent in doers for root in acts for each in root.all("nsubj"))


def _moves_thing(found: Match) -> bool:
    """A bucket that is kicked "across the yard" is a real one."""
    ways = (phrase for phrase, kind in found.rest if kind is Role.LOOSE and phrase.child("case"))
    real = any(each.is_a("place", "furniture", "container", "tool", "weapon") for each in ways)
    return real and any(each.is_a("thing") and each.deprel == "obj" for each in _own_words(found))


def _own_words(found: Match) -> Iterator[Node]:
    others = {each.start for each in (*found.bound.values(), *(phrase for phrase, _ in found.rest))}
    return (each for each in found.root.children if each.start not in others)


def _recognised(clause: Clause, cues: Set[str], grammar: Grammar) -> Clause:
    """The clause with its set phrase. Where the story does not show which reading is meant, none is used."""
    words = Words(clause.tokens, grammar)
    readings = grammar.readings_as_active(clause.root)
    matches = [each for root in readings for each in _matches(root, words, cues, grammar)]
    if readings[0].negated and not clause.root.negated:  # the "no" of "took no notice" denies only once
        as_told = _matches(clause.root, words, cues, grammar)
        matches = [each for each in matches if not _has_denial(each, grammar)]
        matches += (each for each in as_told if _has_denial(each, grammar))
    found = best(matches)
    if found := found or _of_animal(clause.root, words, cues, grammar):
        sure = found.frame.condition.holds(cues) and not _moves_thing(found)
        return clause._replace(set_phrase=found if sure else None, figurative=True)
    # One under an infinitive is that clause's own, but this one may not reword its nouns either.
    subject = clause.root.all("nsubj")
    for verb in (each for each in clause.root.all("xcomp") if each.has("VerbForm", "Inf")):
        shared = clause.root.without(verb, *subject).children
        whole = verb._replace(children=(*subject, *shared, *verb.children)).with_feats(
            Polarity=clause.root.feats["Polarity"]
        )
        if any(each.idiom for each in _matches(whole, words, cues, grammar)):
            return clause._replace(figurative=True)
    return clause


def _has_denial(found: Match, grammar: Grammar) -> bool:
    words = (word for phrase in found.idiom for word in phrase.lemma.split())
    return any(grammar.words.scope.quantities.get(word) == "none" for word in words)


def _of_animal(root: Node, words: Words, cues: Set[str], grammar: Grammar) -> Match | None:
    """A cat that spills the beans makes a mess. A parrot that spills them to the police tells a secret."""
    subject = root.child("nsubj")
    if not subject or not subject.is_a("animal") or not any(each.is_a("person") for each in root.all("obl")):
        return None
    talking = root.swap(subject, subject._replace(classes=(*subject.classes, *lineage("individual"))))
    return best(each for each in _matches(talking, words, cues, grammar) if each.idiom)


def _matches(root: Node, words: Words, cues: Set[str], grammar: Grammar) -> Iterator[Match]:
    verbs = [*grammar.verb_lemmas(root), ANY_VERB.lemma]
    frames = possible("set_phrases", verbs, words.keys | all_names(root, grammar), grammar)
    matcher = LooseMatcher(root, words, grammar) if frames else None
    for frame in frames:
        allowed = frame.condition.barred.isdisjoint(cues) and (root.negated or not frame.pattern.negated)
        if allowed and matcher and (found := matcher.match(frame)):
            yield found
