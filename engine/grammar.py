"""What shared code asks of a language. These answers rest on UD alone, and a pack may override any."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from functools import lru_cache

from engine.function_words import FunctionWords
from engine.knowledge import Knowledge
from engine.knowledge.classes import lineage
from engine.knowledge.entries import Noun, Place
from engine.knowledge.frames import DIRECTIONS, Verb
from engine.realiser import Realiser
from engine.tree import NOMINALS, Node, fixed
from engine.words import Features, Morphology, Sentence

_RELATIONS = {"nom": "nsubj", "acc": "obj", "dat": "iobj"}
_CASES = {"nsubj": "nom", "iobj": "dat"}


class Grammar(ABC):
    realiser: Realiser  # each subclass sets its own

    def __init__(self, words: FunctionWords, knowledge: Knowledge, morphology: Morphology) -> None:
        self.words = words
        self.knowledge = knowledge
        self.morphology = morphology
        self._nouns = lru_cache(2_000)(self._noun)

    # Reading

    def prepare(self, sentence: Sentence) -> Sentence:
        """The parser's tokens, mended. A capital that only opens the sentence goes, as the word may move."""
        first = next((token for token in sentence if token.upos != "PUNCT"), None)
        if first is None or first.upos == "PROPN" or not (first.lemma.islower() or first.upos == "VERB"):
            return sentence
        return tuple(
            token._replace(form=token.form.lower()) if token is first else token for token in sentence
        )

    def normalise(self, node: Node) -> Node:
        """A parsed word, with its children already done, as the rest of the engine expects it."""
        return node

    @abstractmethod
    def read_verb(self, verb: Node, auxiliaries: Sequence[Node]) -> Node | None:
        """The verb with its auxiliaries folded into its features, or None if they make no finite form."""

    def is_sound(self, phrase: Node) -> bool:
        """False for a phrase that the language cannot have, which betrays a wrong parse."""
        return True

    def verb(self, root: Node) -> Verb:
        particle = root.child("expl", "compound")
        return Verb(root.lemma, particle.lemma if particle else "")

    def verb_readings(self, root: Node) -> list[Verb]:
        """The names under which to look for a verb's frames, in order."""
        return [self.verb(root)]

    def verb_lemmas(self, root: Node) -> tuple[str, ...]:
        """All the verbs that its form may belong to, since taggers guess the lemmas of slang."""
        readings = self.morphology.readings(root.token.form) if root.original and root.token else ()
        known = any(each.lemma == root.lemma for each in readings)
        others = (each.lemma for each in readings if each.upos == "VERB" and not known)
        return tuple(dict.fromkeys((root.lemma, *others)))

    def readings_as_active(self, root: Node) -> list[Node]:
        """The clause as frames see it. A passive with no doer becomes an active with no subject."""
        patient = root.child("nsubj")
        if not root.has("Voice", "Pass") or patient is None:
            return [root]
        agents = [each for each in root.children if self.marking(each) == self.words.prepositions.agent]
        agent = next((each for each in agents if not each.is_a("time", "tool", "substance", "weapon")), None)
        marked = self.mark(patient, "", "dat" if root.child("obj") else "acc")._replace(leads=False)
        active = root._replace(children=(marked, *root.without(patient, agent).children)).with_feats(
            Voice="Act"
        )
        return [active.opening_with(self.mark(agent, "", "nom")) if agent else active]

    def spellings(self, word: str) -> tuple[str, ...]:
        """The forms that one of a frame's quoted words stands for."""
        return (word.lower(),)

    def aspect(self, verb: Verb) -> str:
        return ""

    def marking(self, phrase: Node) -> tuple[str, str]:
        """A phrase's preposition and case, as a frame's slot names them."""
        case = phrase.feats.get("Case", "").lower() or _CASES.get(phrase.deprel, "acc")
        preposition = phrase.child("case")
        return preposition.lemma if preposition else "", case

    def direction(self, phrase: Node) -> str | None:
        if phrase.upos == "ADV":
            return next(iter(self.adverb_flags(phrase) & DIRECTIONS), None)
        if phrase.upos not in NOMINALS or (phrase.is_a("abstract") and not phrase.is_a("place")):
            return None
        return self.words.prepositions.directions.get("+".join(self.marking(phrase)))

    def is_set_phrase(self, noun: Node) -> bool:
        """Whether the noun's form shows that it is part of a fixed expression."""
        return False

    def adverb_flags(self, node: Node) -> frozenset[str]:
        senses = self.knowledge.adverbs.get(node.lemma) if node.deprel in ("advmod", "obl") else None
        return senses[0].flags if senses and node.upos not in NOMINALS else frozenset()

    def completed(self, subject: Node) -> Node:
        """The subject with whatever a hasty typist leaves out."""
        return subject

    def agrees(self, root: Node) -> bool:
        """Whether the story's verb has the form that its subject asks for."""
        return True

    def may_stand_for(self, pronoun: Node, noun: Node) -> bool:
        has = self.realiser.agreement(noun) if noun.child("conj") else noun.feats
        return any(
            all(value in has.get(name, value).split(",") for name, value in option.items())
            for option in self.pronoun_options(pronoun)
        )

    def pronoun_options(self, pronoun: Node) -> list[Features]:
        """The features that an antecedent may have. A possessive stands for its possessor."""
        suffix = "[psor]" if "Poss" in pronoun.feats else ""
        names = [name for name in ("Number", "Gender", "Animacy") if name + suffix in pronoun.feats]
        return [{name: pronoun.feats[name + suffix] for name in names}]

    def possessor(self, modifier: Node) -> Node | None:
        """The noun that a possessive modifier names."""
        return None

    def owner(self, modifier: Node) -> Node | None:
        """Whom a possessive names or stands for."""
        if "Poss" not in modifier.feats or modifier.upos not in ("DET", "PRON"):
            return self.possessor(modifier)
        if modifier.feats.get("Person") in ("1", "2"):
            feats = {"Person": modifier.feats["Person"], "Number": modifier.feats.get("Number[psor]", "Sing")}
            feats |= {"Gender": modifier.feats["Gender[psor]"]} if "Gender[psor]" in modifier.feats else {}
            return Node("", "PRON", "nsubj", feats, classes=modifier.classes, referent=modifier.referent)
        return modifier.antecedent

    # Writing

    def quoted(self, words: str, subject: Node | None, bound: Mapping[str, Node]) -> Node | None:
        """A rule's fixed words, with any that depend on its participants filled in."""
        return fixed(words)

    def may_precede_noun(self, adjective: str) -> bool:
        return True

    def earlier(self, root: Node) -> Node:
        """The clause in the tense for what had happened before the story."""
        return root

    def mark(self, phrase: Node, preposition: str, case: str) -> Node:
        """The phrase as a slot with this preposition and case wants it."""
        old = next(
            (index for index, each in enumerate(phrase.children) if each.deprel == "case" and each.leads), 0
        )
        children = tuple(
            child.without(child.child("case")) if child.deprel == "conj" else child
            for child in phrase.children[old:]  # what stood before the preposition goes with it: "all over"
            if child.deprel != "case"
        )
        deprel = "obl" if preposition else _RELATIONS.get(case, "obl")
        phrase = phrase._replace(
            children=children, deprel=deprel, feats={**phrase.feats, "Case": case.title()}
        )
        return phrase.opening_with(Node(preposition, "ADP", "case")) if preposition else phrase

    def place(self, phrase: Node, direction: str) -> Node | None:
        """The phrase as a place where, to which or from which."""
        if self.direction(phrase) == direction:
            return phrase
        marking = self.words.prepositions.usual.get(direction)
        return self.mark(phrase, *marking) if marking and phrase.upos in NOMINALS else None

    def refit(self, old: Node, new: Node) -> Node:
        """A phrase whose noun was replaced, with whatever else that noun demands."""
        return new

    def noun(self, lemma: str, sense: Noun | None = None) -> Node | None:
        """A new noun or pronoun, with the gender that the dictionary gives it."""
        noun = self._nouns(lemma, sense)
        return Node._make(noun) if noun else None  # a copy, since a tree's nodes are told apart by identity

    def _noun(self, lemma: str, sense: Noun | None) -> Node | None:
        senses = self.knowledge.nouns.get(lemma)
        sense = sense or (senses[0] if senses else None)
        classes = lineage(sense.semantic_class) if sense else ()
        somebody = lemma in (self.words.someone, self.words.nobody)
        if somebody:
            classes = lineage("individual")
        readings = [
            each
            for each in self.morphology.readings(lemma)
            if each.upos in NOMINALS and each.lemma == lemma and "Nom" in each.feats.get("Case", "Nom")
        ]
        if not readings:
            return None
        dish = "food" in classes and any(
            each.semantic_class == "animal" for each in senses or ()
        )  # "dá si kapra"
        animacy = "Anim" if "animate" in classes or dish else "Inan"
        best = max(
            readings,
            key=lambda each: (
                animacy == "Anim" and each.feats.get("Gender") == "Masc",  # a second gender is mostly a guess
                each.feats.get("Animacy", animacy) == animacy,
                each.feats.get("Number") != "Plur",
            ),
        )
        feats = {name: best.feats[name] for name in ("Gender", "Animacy", "Number") if name in best.feats}
        if somebody:
            feats["Animacy"] = "Anim"
        return Node(lemma, best.upos, "dep", {"Number": "Sing"} | feats, sense=sense, classes=classes)

    def name(self, place: Place) -> Node | None:
        """A place's name as a new noun. One of several words would have to be inflected word by word."""
        return self.noun(place.name) if " " not in place.name else None

    def pronoun_for(self, noun: Node) -> Node:
        """The subject that speaks of a noun again. It is silent where the language allows that."""
        feats = noun.feats if noun.personal else self.realiser.agreement(noun)
        return Node("", "PRON", "nsubj", feats, classes=noun.classes, referent=noun.referent)

    def determined(self, noun: Node, definite: bool) -> Node:
        """The noun as one already known or as a new one, in a language that shows the difference."""
        return noun

    def possessive(self, noun: Node) -> Node | None:
        """The modifier that names this noun as a possessor."""
        return None

    def repossess(self, root: Node) -> Node | None:
        """A clause whose subject changed, with its possessives mended; None if they cannot be."""
        return (
            None if any(node.has("Reflex", "Yes") for node in root.walk() if node.deprel != "expl") else root
        )
