"""Reading a parse with no code for its language. What cannot be checked is not used."""

from collections.abc import Sequence

from engine.errors import PackError
from engine.function_words import FunctionWords
from engine.grammar import Grammar
from engine.knowledge import Knowledge
from engine.knowledge.frames import Verb
from engine.plain import doubts
from engine.plain.habits import PlainWords
from engine.plain.morphology import PlainMorphology
from engine.plain.realiser import PlainRealiser
from engine.plain.tokens import with_guesses_checked, with_slips_mended, with_stops_attached
from engine.plain.verbs import is_auxiliary, is_negator
from engine.realiser import UnsayableError
from engine.tree import Node
from engine.words import Morphology, Sentence


class PlainGrammar(Grammar):
    realiser: PlainRealiser

    def __init__(self, words: FunctionWords, knowledge: Knowledge, morphology: Morphology) -> None:
        assert isinstance(words, PlainWords) and isinstance(morphology, PlainMorphology)
        if not morphology.has_lemma(words.copula):
            raise PackError(f"the copula {words.copula!r} of function_words.toml is not in the dictionary")
        super().__init__(words, knowledge, morphology)
        self.realiser = PlainRealiser(words, morphology)
        self._prefix = words.grammar.negative_prefix

    def prepare(self, sentence: Sentence) -> Sentence:
        checked = with_guesses_checked(with_stops_attached(sentence), self.morphology, self._prefix)
        return with_slips_mended(checked)

    def normalise(self, node: Node) -> Node:
        if is_negator(node) and node.deprel == "aux":
            return node._replace(deprel="advmod")
        if node.upos == "ADJ":  # where participles are adjectives, the passive's auxiliary is their copula
            passive = [each for each in node.all("aux") if each.token and each.token.deprel == "aux:pass"]
            return node.swap(passive[0], passive[0]._replace(deprel="cop")) if passive else node
        return self._with_all_genders(node) if node.personal else node

    def _with_all_genders(self, pronoun: Node) -> Node:
        """A tagger's choice among the genders of one form is a guess, and would pick the antecedent."""
        assert pronoun.token
        readings = self.morphology.readings(pronoun.token.form)
        alike = [each.feats for each in readings if each.feats.get("Person") == pronoun.feats["Person"]]
        varied = {name for name in ("Gender", "Animacy") if len({each.get(name) for each in alike}) > 1}
        feats = {name: value for name, value in pronoun.feats.items() if name not in varied}
        return pronoun._replace(feats=feats)

    def read_verb(self, verb: Node, auxiliaries: Sequence[Node]) -> Node | None:
        clause = self.realiser.verbs.read(verb, auxiliaries)
        return doubts.examined(clause, self) if clause else None

    def verb(self, root: Node) -> Verb:
        return super().verb(root.without(*filter(is_auxiliary, root.children)))

    def aspect(self, verb: Verb) -> str:
        tagged = {each.feats.get("Aspect") for each in self.morphology.readings(verb.lemma)}
        return self.knowledge.aspects.get(verb) or next((a for a in ("Perf", "Imp") if tagged == {a}), "")

    def adverb_flags(self, node: Node) -> frozenset[str]:
        """The function words stand in for a lexicon of adverbs that is not written yet."""
        hedge = (
            node.deprel == "advmod" and node.lemma in self.words.scope.hearsay | self.words.scope.near_miss
        )
        return super().adverb_flags(node) or frozenset(["hedge"] if hedge else [])

    def pronoun_for(self, noun: Node) -> Node:
        return noun if noun.personal and not self.words.silent_subjects else super().pronoun_for(noun)

    def is_sound(self, phrase: Node) -> bool:
        check = doubts.clause_is_sound if phrase.finite else doubts.phrase_is_sound
        return check(phrase, self.morphology)

    def agrees(self, root: Node) -> bool:
        subject = root.child("nsubj")
        if root.feats.get("Person", "3") != self.realiser.agreement(subject)["Person"]:
            return False
        try:
            group = self.realiser.verbs.write(root, self.realiser.agreement(subject))
        except UnsayableError:
            return False
        return all(w.token and w.text == w.token.form for w in (group.verb, *group.auxiliaries.values()))
