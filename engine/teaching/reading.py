"""The two halves of an example as clauses, and which phrase of the conclusion is which of the story."""

from typing import NamedTuple

from engine.analysis import story as stories
from engine.analysis.text import for_parser
from engine.grammar import Grammar
from engine.pipeline import Engine
from engine.teaching.fillers import person
from engine.teaching.halves import Halves, any_of
from engine.teaching.phrasing import Phrasing, phrasing_of
from engine.teaching.refusals import Refusal, TeachingError
from engine.tree import NOUNS, Node
from engine.words import Sentence, Token

_CONTENT = NOUNS | {"VERB", "ADJ", "ADV", "NUM"}
_MOST_CLAUSES_TRIED = 3


class Example(NamedTuple):
    text: str  # the whole story
    premise: Node
    conclusion: Node
    links: tuple[tuple[Node, Node], ...]  # a phrase of the conclusion, and the premise's that it repeats
    general: bool
    cue: str  # the relation that the conclusion's own words ask for, if any
    ceased: bool  # "no longer"

    def source(self, phrase: Node) -> Node | None:
        return next((source for each, source in self.links if each is phrase), None)

    def is_shared(self, phrase: Node) -> bool:
        return any(source is phrase for _, source in self.links)


def examples(engine: Engine, halves: Halves, phrasing: Phrasing) -> list[Example]:
    """The conclusion with each clause that it may be about, the likeliest first."""
    grammar, no_more = engine.pack.grammar, phrasing.no_more
    said = halves.conclusion
    cue = "before" if any_of(phrasing.earlier).search(said) else ""
    cue = cue or ("after" if any_of(phrasing.later).search(said) else "")
    plain = any_of([*phrasing.earlier, *phrasing.later, *phrasing.idle]).sub("", said)
    conclusion = _only_clause(engine, plain)
    if _has_stray_it(conclusion, grammar, phrasing):
        raise TeachingError(Refusal.NOT_A_RULE)
    if grammar.words.silent_subjects:
        conclusion = _flattened(conclusion)
    if negating := any_of(no_more.negating).search(said):
        conclusion = conclusion.with_feats(Polarity="Neg")
    ceased = conclusion.negated and bool(negating or any_of(no_more.cues).search(said))
    text = _as_sentence(halves.story)
    premises = [_only_clause(engine, text)] if halves.general else clauses(engine, text)[0]
    if not premises:
        raise TeachingError(Refusal.NOT_A_RULE)
    found = [
        Example(text, each, conclusion, links, halves.general, cue, ceased)
        for each in reversed(premises)
        if (links := _Linker(each, halves.general, grammar, phrasing).links(conclusion))
    ]
    if not found:
        raise TeachingError(Refusal.NOTHING_SHARED)
    return sorted(found, key=lambda each: -len(each.links))[:_MOST_CLAUSES_TRIED]


def _as_sentence(words: str) -> str:
    words = " ".join(words.split())
    return words[:1].upper() + words[1:] + "." * words[-1:].isalnum()


def clauses(engine: Engine, text: str) -> tuple[list[Node], list[Token]]:
    """The clauses that the text asserts, with their pronouns filled in; and all its tokens."""
    roots, tokens = _parsed(engine, text)
    name, _, rest = text.partition(" ")
    pronoun = phrasing_of(engine.pack.folder).he
    if roots or not pronoun or not tokens or tokens[0].upos != "PROPN":
        return roots, tokens
    # "Tom sneezes" can pass for a compound noun, but "He sneezes" cannot.
    roots, tokens = _parsed(engine, f"{pronoun} {rest}")
    named = person(name, "")._replace(deprel="nsubj", leads=True, feats={"Number": "Sing"})
    return [root.swap(root.child("nsubj") or named, named) for root in roots], tokens


def _parsed(engine: Engine, text: str) -> tuple[list[Node], list[Token]]:
    grammar = engine.pack.grammar
    text = for_parser(engine.pack.spelling.standardise(text))
    sentences = [
        _with_finite_verb(_lifted(grammar.prepare(each), phrasing_of(engine.pack.folder).something))
        for each in engine.pack.parser.parse(text)
    ]
    roots = [
        each.root._replace(children=tuple(_resolved(child, grammar) for child in each.root.children))
        for each in stories.analyse(sentences, text, grammar).clauses
        if each.asserted
        and each.legible
        and not {"unsound", "lost-argument"} & set(each.doubts)
        and each.link not in ("report", "aim")
    ]
    return roots, [token for sentence in sentences for token in sentence]


def _lifted(sentence: Sentence, something: str) -> Sentence:
    """In "borrows something from Peter" and "picks something up", what follows is the verb's."""
    verbs = {each.id: each.head for each in sentence if each.lemma == something}
    relations = {"nmod": "obl", "advmod": "advmod"}
    return tuple(
        each._replace(head=verbs[each.head], deprel=relations[each.deprel])
        if verbs.get(each.head) and each.deprel in relations
        else each
        for each in sentence
    )


def _with_finite_verb(sentence: Sentence) -> Sentence:
    """In a sentence as short as "They touch it", a tagger may take the only verb for an infinitive."""
    if sum(each.upos in ("VERB", "AUX") for each in sentence) != 1:
        return sentence
    finite = {"VerbForm": "Fin", "Mood": "Ind", "Tense": "Pres"}
    subjects = {each.head for each in sentence if each.deprel == "nsubj" and each.upos == "PRON"}
    return tuple(
        each._replace(feats=finite) if each.id in subjects and each.feats == {"VerbForm": "Inf"} else each
        for each in sentence
    )


def _resolved(phrase: Node, grammar: Grammar) -> Node:
    if phrase.antecedent is None:
        return phrase
    return grammar.mark(phrase.antecedent, *grammar.marking(phrase)).in_place_of(phrase)


def _only_clause(engine: Engine, words: str) -> Node:
    """A rule must not lose any of these words, as a story's clause may."""
    roots, tokens = clauses(engine, _as_sentence(words))
    if not roots:
        raise TeachingError(Refusal.NOT_A_RULE)
    root = max(roots, key=Node.size)
    kept = {node.start for node in root.walk()}
    if any(each.upos in _CONTENT and each.start not in kept for each in tokens):
        raise TeachingError(Refusal.INEXPRESSIBLE)
    return root


def _has_stray_it(root: Node, grammar: Grammar, phrasing: Phrasing) -> bool:
    """Whether "it" was read as the object of a verb that takes none, and so is really the subject."""
    it, frames = root.child("obj"), grammar.knowledge.frames.get(grammar.verb(root), ())
    markings = {(slot.preposition, slot.marker) for frame in frames for slot in frame.pattern.slots}
    return bool(it and it.token and it.token.form in phrasing.it_forms and frames) and markings.isdisjoint(
        {("", "acc"), ("", "inf")}
    )


def _flattened(root: Node) -> Node:
    """Where the word order is free, an infinitive's phrases can be slots of the verb above it."""
    for infinitive in (each for each in root.all("xcomp") if each.has("VerbForm", "Inf")):
        lifted = phrases(infinitive)
        root = root.swap(infinitive, infinitive.without(*lifted))
        root = root._replace(children=(*root.children, *lifted))
    return root


def phrases(root: Node) -> list[Node]:
    return [each for each in root.children if each.deprel != "expl"]


def is_someone(phrase: Node, general: bool) -> bool:
    """A person. In a general statement, "they" and "you" are people too."""
    return phrase.is_a("person") or (phrase.personal and (general or not phrase.has("Person", "3")))


class _Linker:
    def __init__(self, premise: Node, general: bool, grammar: Grammar, phrasing: Phrasing) -> None:
        self.general, self.grammar, self.phrasing = general, grammar, phrasing
        self.free = phrases(premise)

    def links(self, conclusion: Node) -> tuple[tuple[Node, Node], ...]:
        """Repeated words choose first, then a subject's pronoun, then the others."""
        links = []
        waiting = sorted(phrases(conclusion), key=lambda each: each.deprel != "nsubj")
        for find in (self._repeated, self._referred_to, self._someone_again):
            for phrase in list(waiting):
                if options := find(phrase, conclusion):
                    source = min(options, key=lambda each: self._distance(phrase, each))
                    links.append((phrase, source))
                    self.free = [each for each in self.free if each is not source]
                    waiting = [each for each in waiting if each is not phrase]
        return tuple(links)

    def _distance(self, phrase: Node, source: Node) -> tuple[bool, bool, bool]:
        same_role = self.grammar.marking(phrase) == self.grammar.marking(source)
        return not same_role, source.deprel != "nsubj", not source.is_a("animate")

    def _repeated(self, phrase: Node, conclusion: Node) -> list[Node]:
        if phrase.upos not in NOUNS and not phrase.has("VerbForm", "Inf"):
            return []
        words = [self._lemmas(each) for each in phrase.walk() if each.upos in _CONTENT]
        return [
            source
            for source in self.free
            if self._lemmas(source) & self._lemmas(phrase) or phrase.referent == source.referent != ""
            if all(any(word & self._lemmas(each) for each in source.walk()) for word in words)
        ]

    def _lemmas(self, word: Node) -> set[str]:
        """The tagger may read a name differently in each half."""
        readings = self.grammar.morphology.readings(word.token.form) if word.token else ()
        return {word.lemma.lower(), *(each.lemma.lower() for each in readings if each.upos in NOUNS)}

    def _referred_to(self, phrase: Node, conclusion: Node) -> list[Node]:
        phrasing, form = self.phrasing, phrase.token.form.lower() if phrase.token else ""
        nominal = [each for each in self.free if each.upos in NOUNS | {"PRON"} and each.deprel != "xcomp"]
        things = [each for each in nominal if not is_someone(each, self.general)]
        if form in phrasing.there.values():
            return [each for each in self.free if self.grammar.direction(each) or each.is_a("place")] or [
                each for each in self.free if each.lemma in phrasing.somewhere.values()
            ]
        if phrase.lemma == phrasing.something:
            return [each for each in things if each.lemma == phrase.lemma]
        if form in phrasing.it_forms or (phrase.lemma == phrasing.it and not phrase.personal):
            return things or ([] if form in phrasing.it_forms else nominal)
        if not phrase.personal or phrase.has("Reflex", "Yes"):
            return []
        if not phrase.has("Person", "3"):
            return [each for each in nominal if each.feats.get("Person") == phrase.feats["Person"]]
        if self.general:
            return [
                each
                for each in nominal
                if each.deprel == "nsubj" or not phrase.silent
                if is_someone(each, general=True) or each.deprel == "nsubj" or self._is_noun_for(phrase, each)
            ]
        if phrase.silent and (predicate := conclusion.child("xcomp")) and "Gender" in predicate.feats:
            phrase = phrase.with_feats(Gender=predicate.feats["Gender"])
        return [each for each in nominal if self.grammar.may_stand_for(phrase, each)]

    def _is_noun_for(self, pronoun: Node, noun: Node) -> bool:
        return noun.upos == "NOUN" and self.grammar.may_stand_for(pronoun, noun)

    def _someone_again(self, phrase: Node, conclusion: Node) -> list[Node]:
        """In "someone snores → someone sleeps" both are the same."""
        if not self.general or phrase.lemma not in self.phrasing.someone:
            return []
        return [each for each in self.free if each.is_a("person") and each.deprel == phrase.deprel]
