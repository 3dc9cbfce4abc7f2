"""Where English answers the engine's questions differently from the UD defaults."""

from collections.abc import Mapping, Sequence

from engine.analysis.polarity import with_plain_negation
from engine.function_words import FunctionWords
from engine.grammar import Grammar
from engine.knowledge import Knowledge
from engine.knowledge.entries import Place
from engine.knowledge.frame_parser import OWNER_IN_WORDS
from engine.knowledge.frames import Verb
from engine.languages.en import pronouns, reading, rereading, verbs
from engine.languages.en.realiser import EnglishRealiser
from engine.languages.en.repairs import repair
from engine.tree import NOUNS, Node, fixed
from engine.words import Morphology, Sentence

ON, AT, THE = "on", "at", "the"  # notes on nouns and places
NOTES = frozenset({ON, AT, THE, pronouns.MALE, pronouns.FEMALE})

_NEAR = 12  # characters between a subject and its own verb
_CASES = {"nsubj": "nom", "iobj": "dat"}
_WHERE_AFTER = {"into": "in", "onto": "on", "under": "under", "behind": "behind"}
_HOME = {"where": "at home", "to": "home", "from": "from home"}
_PREDICATIVE = frozenset(
    {
        "alive",
        "asleep",
        "awake",
        "afraid",
        "alone",
        "alike",
        "ashamed",
        "aware",
        "glad",
        "ill",
        "well",
        "unwell",
        "ready",
    }
)
_EITHER_WAY = frozenset(
    {"upstairs", "downstairs", "outside", "inside", "there", "here", "abroad", "indoors", "outdoors"}
)


class EnglishGrammar(Grammar):
    def __init__(self, words: FunctionWords, knowledge: Knowledge, morphology: Morphology) -> None:
        super().__init__(words, knowledge, morphology)
        self.realiser = EnglishRealiser(words, morphology)

    def prepare(self, sentence: Sentence) -> Sentence:
        return super().prepare(repair(sentence, self.morphology, self.knowledge.nouns))

    def normalise(self, node: Node) -> Node:
        return reading.normalised(node, self.knowledge, self.morphology)

    def read_verb(self, verb: Node, auxiliaries: Sequence[Node]) -> Node | None:
        return verbs.finite_verb(verb, auxiliaries, self.words.verbs)

    def readings_as_active(self, root: Node) -> list[Node]:
        root = with_plain_negation(root, self)
        if passive := rereading.state_as_passive(root):
            return [root, *super().readings_as_active(passive)]
        return [*super().readings_as_active(root), *filter(None, [rereading.participle_as_state(root)])]

    def spellings(self, word: str) -> tuple[str, ...]:
        return pronouns.REFLEXIVES if word == "oneself" else super().spellings(word)

    def quoted(self, words: str, subject: Node | None, bound: Mapping[str, Node]) -> Node | None:
        said = [self._quoted_word(word, subject, bound) for word in words.split()]
        return fixed(" ".join(said)) if all(said) else None

    def _quoted_word(self, word: str, subject: Node | None, bound: Mapping[str, Node]) -> str:
        named = OWNER_IN_WORDS.fullmatch(word)
        owner = bound.get(named[1]) if named else subject
        if not named and word not in ("one's", "oneself"):
            return word
        if owner is None or owner.upos == "NUM":
            return ""
        if owner.personal or (subject and owner.referent == subject.referent):
            return pronouns.own_form(owner, reflexive=word == "oneself")
        possessive = self.possessive(self.determined(owner, definite=True))
        return (possessive and self.realiser.spell(possessive)) or ""

    def may_precede_noun(self, adjective: str) -> bool:
        return adjective not in _PREDICATIVE

    def repossess(self, root: Node) -> Node | None:
        """ "Tom lost Tom's key" is "lost his key", and "the mayor lost the mayor's key" "lost the key"."""
        subject = root.child("nsubj")
        for noun in root.without(subject).walk() if subject and subject.referent else ():
            assert subject
            for owner in noun.all("det"):
                if owner.upos in NOUNS and owner.referent == subject.referent:
                    pronoun = (
                        self.pronoun_for(subject).with_feats(Poss="Yes")._replace(upos="DET", lemma="own")
                    )
                    short = noun.swap(owner, pronoun.in_place_of(owner)._replace(antecedent=subject))
                    root = root.swap(
                        noun,
                        short if pronouns.form(pronoun) else noun.without(owner).with_feats(Definite="Def"),
                    )
        return super().repossess(root)

    def earlier(self, root: Node) -> Node:
        return root.with_feats(Perfect=root.feats.get("Perfect", root.feats["Tense"]), Tense="Past")

    def aspect(self, verb: Verb) -> str:
        verbs = self.words.verbs
        return "Imp" if verb.lemma in verbs.stative or verb.lemma in verbs.durative else ""

    def is_sound(self, phrase: Node) -> bool:
        return reading.is_sound(phrase)

    def marking(self, phrase: Node) -> tuple[str, str]:
        marks = phrase.all("case")
        preposition = " ".join([word.lemma for each in marks for word in each.walk()]) if marks else ""
        return preposition.replace(" ", "_"), _CASES.get(phrase.deprel, "acc")

    def direction(self, phrase: Node) -> str | None:
        if phrase.is_a("individual", "animal") and self.marking(phrase)[0] in ("in", "on", "at", "by"):
            return None
        return super().direction(phrase)

    def is_set_phrase(self, noun: Node) -> bool:
        """A countable noun with no article: "by bus", "at school"."""
        countable = noun.has("Number", "Sing") and noun.sense is not None and "mass" not in noun.sense.flags
        return (
            countable and "Definite" not in noun.feats and noun.deprel != "nsubj" and not noun.child("nummod")
        )

    def completed(self, subject: Node) -> Node:
        """Chat leaves out the article of "smoke alarm went off". A fable's "Hen" is a name."""
        countable = subject.has("Number", "Sing") and subject.sense and "mass" not in subject.sense.flags
        common = subject.token is not None and subject.token.form.islower()
        plain = subject.is_a("artefact", "profession") or (
            subject.is_a("animate") and (common or subject.child("compound"))
        )
        bare = (
            subject.upos == "NOUN"
            and "Definite" not in subject.feats
            and not subject.child("det", "nummod", "flat", "conj")
        )
        if not (countable and plain and bare and subject.token):
            return subject
        token = subject.token._replace(form=subject.token.form.lower())
        return (subject._replace(token=token) if subject.lemma.islower() else subject).with_feats(
            Definite="Def"
        )

    def agrees(self, root: Node) -> bool:
        """False where the verb cannot have the subject that it was given from the clause before."""
        subject, told = root.child("nsubj"), root.token.feats if root.token else {}
        if subject and subject.child("nummod") and subject.is_a("time", "unit"):
            return not root.child("obj", "advmod") or root.has("Voice", "Pass")  # "9 hours gave us a voucher"
        if not subject or not subject.has("Person", "1") or subject.start >= root.start - _NEAR:
            return True
        # The "turns out" of "I matched with him and turns out…" is not mine.
        return (told.get("Person"), told.get("Number"), told.get("Tense")) != ("3", "Sing", "Pres")

    def may_stand_for(self, pronoun: Node, noun: Node) -> bool:
        if pronoun.lemma == "who" and noun.entity == "organisation":
            return False  # "a man on eBay who never came"
        return pronoun.has("PronType", "Rel") or pronouns.may_stand_for(pronoun, noun)

    def pronoun_for(self, noun: Node) -> Node:
        pronoun, gender = super().pronoun_for(noun), pronouns.gender(noun)
        return pronoun.with_feats(Gender=gender) if gender else pronoun

    def possessor(self, modifier: Node) -> Node | None:
        if modifier.upos not in NOUNS or "Poss" not in modifier.feats:
            return None
        return modifier._replace(
            feats={name: value for name, value in modifier.feats.items() if name != "Poss"}
        )

    def possessive(self, noun: Node) -> Node | None:
        simple = all(each.leads or each.deprel == "flat" for each in noun.children)
        return (
            noun.without(*noun.all("case")).with_feats(Poss="Yes")._replace(deprel="det") if simple else None
        )

    def determined(self, noun: Node, definite: bool) -> Node:
        if (noun.upos != "NOUN" and noun.entity != "work") or (
            definite and noun.is_a("time") and noun.child("det")
        ):
            return noun
        bare_name = noun.token is not None and noun.token.form.istitle() and noun.entity != "work"
        if bare_name or any("Poss" in each.feats for each in noun.children):
            return noun.without(*(each for each in noun.all("amod") if each.lemma == "own"))
        if (number := noun.child("nummod")) and not (
            definite and noun.has("Number", "Plur") and noun.is_a("animate") and not number.children
        ):
            return noun
        if definite:  # "some friends" are "the friends" from then on
            noun = noun.without(
                *(each for each in noun.all("det") if each.lemma in ("some", "this", "these"))
            )
        return noun.with_feats(Definite="Def" if definite else "Ind")

    def name(self, place: Place) -> Node | None:
        return Node(
            place.name,
            "PROPN",
            "dep",
            {"Number": "Sing"} | ({"Definite": "Def"} if THE in place.flags else {}),
        )

    def mark(self, phrase: Node, preposition: str, case: str) -> Node:
        return super().mark(phrase, preposition.replace("_", " "), case)

    def place(self, phrase: Node, direction: str) -> Node | None:
        if self.direction(phrase) == direction:
            return phrase
        if phrase.lemma == "home" and not phrase.child("det"):
            return Node(_HOME[direction], "ADV", "advmod")
        if phrase.upos == "ADV":
            return phrase if phrase.lemma in _EITHER_WAY and direction != "from" else None
        if direction != "where":
            return super().place(phrase, direction)
        preposition = _WHERE_AFTER.get(self.marking(phrase)[0]) or self._usual(phrase)
        heading = self.marking(phrase)[0] in ("towards", "toward", "for")
        return self.mark(phrase, preposition, "acc") if preposition and not heading else None

    def refit(self, old: Node, new: Node) -> Node:
        before, after = self._usual(old), self._usual(new)
        changed = before and after and before != after and self.marking(old)[0] == before
        return self.mark(new, after, "acc")._replace(deprel=old.deprel) if changed else new

    def _usual(self, noun: Node) -> str:
        """The preposition for being there."""
        entry = self.knowledge.places.get(noun.referent) if noun.entity == "place" else noun.sense
        if entry and (own := entry.flags & {ON, AT}):
            return min(own)
        return "at" if noun.is_a("event", "organisation") else "in" if noun.is_a("place", "vehicle") else ""
