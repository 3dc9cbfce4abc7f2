"""Where Czech answers the engine's questions differently from the UD defaults."""

from collections.abc import Sequence

from engine.function_words import FunctionWords
from engine.grammar import Grammar
from engine.knowledge import Knowledge
from engine.knowledge.classes import lineage
from engine.knowledge.frames import Verb
from engine.languages.cs import mentions, places, pronouns, reading, reflexives
from engine.languages.cs.realiser import CzechRealiser
from engine.languages.cs.repairs import repair
from engine.plain.tokens import with_stops_attached
from engine.realiser import UnsayableError
from engine.tree import Node
from engine.words import Features, Morphology, Sentence

_GOAL = "Goal"  # a feature of a "tam" that says where to


class CzechGrammar(Grammar):
    def __init__(self, words: FunctionWords, knowledge: Knowledge, morphology: Morphology) -> None:
        super().__init__(words, knowledge, morphology)
        self.realiser = CzechRealiser(words, morphology)

    def prepare(self, sentence: Sentence) -> Sentence:
        time = self.words.time
        sentence = with_stops_attached(repair(sentence, self.morphology, self.knowledge.nouns))
        sentence = mentions.with_dates_joined(sentence, time.months, time.cycles[0])
        return super().prepare(
            mentions.with_names_mended(sentence, self.morphology, self.knowledge.nouns, self.words.titles)
        )

    def normalise(self, node: Node) -> Node:
        node = reading.with_what_was_seen(reading.normalised(node, self.morphology), self.words)
        return (
            self._with_thither(reflexives.attached(self._spelt_as_in_frames(node), self.knowledge))
            if node.upos == "VERB"
            else node
        )

    def _with_thither(self, verb: Node) -> Node:
        """With a verb that can need a goal, "tam" is that goal: "dal tam kameru"."""
        there = next((each for each in verb.all("advmod") if each.lemma == "tam"), None)
        if there is None or self.verb(verb).particle == "si":
            return verb
        slots = (
            slot for frame in self.knowledge.frames.get(self.verb(verb), ()) for slot in frame.pattern.slots
        )
        needed = any(slot.marker == "to" and not slot.optional for slot in slots)
        return verb.swap(there, there.with_feats(**{_GOAL: "Yes"})) if needed else verb

    def _spelt_as_in_frames(self, verb: Node) -> Node:
        """Treebanks, dictionaries and people spell some infinitives differently: říci, říct."""
        assert verb.token
        lemmas = [
            verb.lemma,
            *(each.lemma for each in self.morphology.readings(verb.token.form) if each.upos == "VERB"),
        ]
        lemma = next((each for each in lemmas if reflexives.has_any_frames(each, self.knowledge)), verb.lemma)
        return verb._replace(lemma=lemma, token=verb.token._replace(lemma=lemma))

    def read_verb(self, verb: Node, auxiliaries: Sequence[Node]) -> Node | None:
        return reading.finite_verb(
            verb, auxiliaries, self.aspect(self.verb(verb)) or self._tagged_aspect(verb)
        )

    def _tagged_aspect(self, verb: Node) -> str:
        tagged = verb.feats.get("Aspect", "")
        return tagged if tagged in ("Perf", "Imp") else ""

    def aspect(self, verb: Verb) -> str:
        if verb in self.knowledge.aspects:
            return self.knowledge.aspects[verb]
        readings = self.morphology.readings(verb.lemma)
        aspects = {each.feats.get("Aspect", "") for each in readings if each.feats.get("VerbForm") == "Inf"}
        return aspects.pop() if aspects in ({"Perf"}, {"Imp"}) else ""

    def is_sound(self, phrase: Node) -> bool:
        if (
            phrase.upos == "ADJ"
            and phrase.deprel in ("nsubj", "obj")
            and phrase.lemma not in self.knowledge.nouns
        ):
            return False  # its noun went astray
        check = reading.clause_is_sound if phrase.finite else reading.phrase_is_sound
        return check(phrase, self.morphology)

    def agrees(self, root: Node) -> bool:
        subject = root.child("nsubj")
        if reflexives.lacks_particle(root, self.knowledge):
            return False
        if (
            subject
            and subject.lemma
            and root.feats.get("Person", "3") != self.realiser.agreement(subject)["Person"]
        ):
            return False
        if subject and _agrees_loosely(subject, root):
            return True
        try:
            words = self.realiser.clause(root)
        except UnsayableError:
            return False
        return all(word.text == word.token.form for word in words if word.token and word.token is root.token)

    def verb_readings(self, root: Node) -> list[Verb]:
        verb = self.verb(root)
        # "Si" is often only "for oneself": "uvařil si kávu" is a case of "uvařit".
        free = verb.particle == "si" and verb not in self.knowledge.frames
        return [Verb(verb.lemma, "")] if free else [verb]

    def direction(self, phrase: Node) -> str | None:
        if _GOAL in phrase.feats:
            return "to"
        # "Čekal na Petra" and "z radosti" name no place.
        if phrase.is_a("individual") and self.marking(phrase)[0] in ("na", "v", "do", "z", "po"):
            return None
        if phrase.is_a("individual") and self.marking(phrase) == ("za", "acc"):  # "šel za svědka"
            return None
        if self.marking(phrase)[0] == places.ALL_OVER and phrase.is_a("event", "substance"):
            return None  # "po obědě" is a time
        return super().direction(phrase)

    def pronoun_options(self, pronoun: Node) -> list[Features]:
        return pronouns.options(pronoun) or super().pronoun_options(pronoun)

    def possessor(self, modifier: Node) -> Node | None:
        if modifier.upos != "ADJ" or "Poss" not in modifier.feats or not modifier.token:
            return None
        owner = self.morphology.possessor(modifier.lemma) or self.morphology.possessor(modifier.token.form)
        if owner is None:
            return None
        feats = {name: owner.feats[name] for name in ("Gender", "Animacy", "NameType") if name in owner.feats}
        owner = owner._replace(lemma="děda") if owner.lemma == "děd" else owner  # both give "dědův"
        noun = self.noun(owner.lemma) if owner.upos == "NOUN" else None
        noun = noun or Node(
            owner.lemma, owner.upos, "dep", feats, classes=lineage("individual"), entity="person"
        )
        return noun.with_feats(Number="Sing", Case="Nom")._replace(referent=owner.lemma)

    def possessive(self, noun: Node) -> Node | None:
        return pronouns.possessive_adjective(noun, self.morphology)

    def determined(self, noun: Node, definite: bool) -> Node:
        """Czech has no articles, but "jeden" and "nějaký" bring in what is new."""
        new = (
            each
            for each in noun.children
            if each.lemma in ("jeden", "nějaký") and each.leads and not each.children
        )
        return noun.without(*new) if definite and noun.is_a("individual") else noun

    def repossess(self, root: Node) -> Node | None:
        return pronouns.repossess(root)

    def mark(self, phrase: Node, preposition: str, case: str) -> Node:
        marked = super().mark(pronouns.voiced(phrase, case), preposition, case)
        return marked._replace(deprel="obl") if case in ("gen", "ins") and not preposition else marked

    def place(self, phrase: Node, direction: str) -> Node | None:
        if self.direction(phrase) == direction and self.marking(phrase)[0] != places.ALL_OVER:
            return phrase
        if phrase.upos == "ADV":
            return places.adverb(phrase, direction)
        marking = places.marking(
            phrase, self.marking(phrase)[0] if self.direction(phrase) else "", direction, self.knowledge
        )
        return self.mark(phrase, *marking) if marking else None

    def refit(self, old: Node, new: Node) -> Node:
        marking = places.refitted(old, new, self.marking(old), self.knowledge)
        return self.mark(new, *marking)._replace(deprel=old.deprel) if marking else new


def _agrees_loosely(subject: Node, verb: Node) -> bool:
    """As in "přišel Petr a Jana", and in the spoken "auta stály"."""
    if subject.child("conj"):
        return not subject.leads and verb.has("Number", "Sing") and subject.has("Number", "Sing")
    spoken = verb.token is not None and verb.token.form.endswith("ly")
    return spoken and subject.has("Gender", "Neut") and subject.has("Number", "Plur")
