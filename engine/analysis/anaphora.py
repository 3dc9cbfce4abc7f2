"""Finding what silent subjects and pronouns stand for. Where two things might be meant, none is chosen."""

from collections import deque
from collections.abc import Iterable

from engine.analysis.clauses import MAIN_LINKS, Clause
from engine.analysis.mentions import (
    GENDERS,
    Mention,
    is_sexless,
    last_topic,
    looks_ahead,
    may_tell_weather,
    nearest_arguments,
    of_known_sex,
    sole,
)
from engine.analysis.phrases import is_time, mention
from engine.analysis.preference import Fit, fit_as_subject, verb_in_use
from engine.analysis.valency import admits, match, may_be_impersonal
from engine.grammar import Grammar
from engine.knowledge.classes import lineage
from engine.tree import NOUNS, Node

UNKNOWN = "?"  # the referent of a pronoun that is somebody, but it is not known who
HERO = "3Sing"  # and the start of that of a person whom the story never names
_SENTENCES_BACK = 2
_MOST_MENTIONS = 40


def resolve(clauses: list[Clause], strays: Iterable[Node], grammar: Grammar) -> list[Clause]:
    """The clauses with an antecedent, classes and a referent on each pronoun that has sure ones.

    `strays` are the nouns that no clause took, in order. One of them may be the subject that a bad parse hid.
    """
    resolver = _Resolver(clauses, strays, grammar)
    return _with_genders([resolver.take(clause) for clause in clauses], resolver.genders)


def resolved_within(clause: Clause, above: Clause, grammar: Grammar) -> Clause:
    """An implied clause, whose subject is known, with its other pronouns looked up in the clause above."""
    return _Resolver([above], (), grammar).within(clause, above)


def _with_genders(clauses: list[Clause], shown: dict[str, str]) -> list[Clause]:
    """Once a doctor has been called "she", she is that everywhere."""

    def gendered(node: Node) -> Node:
        known = node.referent in shown and "Gender" not in node.feats and not node.has("Number", "Plur")
        node = node.with_feats(Gender=shown[node.referent]) if known else node
        antecedent = node.antecedent and gendered(node.antecedent)
        return node._replace(children=tuple(map(gendered, node.children)), antecedent=antecedent)

    return [each._replace(root=gendered(each.root)) for each in clauses] if shown else clauses


def is_anaphor(node: Node) -> bool:
    return node.has("Person", "3") and node.upos in ("PRON", "DET") and not node.has("Reflex", "Yes")


class _Resolver:
    def __init__(self, clauses: list[Clause], strays: Iterable[Node], grammar: Grammar) -> None:
        self.grammar = grammar
        self.by_verb = {clause.root.start: clause for clause in clauses}
        subjects = (each for clause in clauses for each in clause.root.all("nsubj"))
        narrator = [
            each
            for each in subjects
            if each.personal and each.has("Person", "1") and each.has("Number", "Sing")
        ]
        self.narrator = {
            name: value for each in narrator for name, value in each.feats.items() if name == "Gender"
        }
        self.strays = deque(strays)
        self.last: Clause | None = None
        self.genders: dict[str, str] = {}  # by referent, once a pronoun has shown it
        self.mentions: deque[Mention] = deque(maxlen=_MOST_MENTIONS)

    def take(self, clause: Clause) -> Clause:
        while self.mentions and clause.sentence - self.mentions[0].clause.sentence > _SENTENCES_BACK:
            self.mentions.popleft()
        while self.strays and self.strays[0].start < clause.root.start:
            stray = self.strays.popleft()
            if stray.child("case") and not stray.is_a("animate"):
                continue  # the cash of "a wallet full of cash"
            may_be_subject = stray.feats.get("Case", "Nom") == "Nom"
            self.mentions.append(
                Mention(stray._replace(upos="X", children=()), "dep", clause, may_be_subject)
            )
        subject = clause.root.child("nsubj")
        assert subject
        clause = clause._replace(root=clause.root.swap(subject, self._subject(subject, clause)))
        self._note(clause, clause.root.all("nsubj"))
        clause = self.last = self.by_verb[clause.root.start] = self._with_others(clause)
        self._note(clause, [each for each in clause.root.children if each.deprel != "nsubj"])
        return clause

    def within(self, clause: Clause, above: Clause) -> Clause:
        self.last = above
        self._note(above, list(above.root.children))
        subject = clause.root.child("nsubj")
        if subject and subject.personal and not is_anaphor(subject):
            clause = clause._replace(root=clause.root.swap(subject, self._speaker(subject)))
        return self._with_others(clause)

    def _with_others(self, clause: Clause) -> Clause:
        root = clause.root
        for node in clause.root.walk():
            if node.upos in ("PRON", "DET") and node.deprel not in ("nsubj", "expl") and not node.antecedent:
                root = root.swap(node, self._other(node, clause))
        return clause._replace(root=root)

    def _note(self, clause: Clause, phrases: list[Node]) -> None:
        for phrase in phrases:
            if phrase.copy_of and phrase.copy_of.upos in NOUNS:  # a rival, though not fit to be named
                self.mentions.append(
                    Mention(
                        phrase.copy_of._replace(upos="X"), "dep", clause, not phrase.copy_of.child("case")
                    )
                )
            for node in () if is_time(phrase, self.grammar) else phrase.walk():
                named = node.upos in NOUNS and node.deprel not in ("flat", "xcomp", "compound")
                pronoun = is_anaphor(node) and "Poss" not in node.feats and not may_be_impersonal(node)
                if possessor := self.grammar.possessor(node):
                    self.mentions.append(Mention(possessor, "nmod", clause))
                elif named or pronoun:
                    is_argument = node is phrase and not node.child("case")
                    self.mentions.append(Mention(node.antecedent or node, node.deprel, clause, is_argument))

    def _subject(self, subject: Node, clause: Clause) -> Node:
        if not subject.personal:
            return self._latter(subject, clause) or subject
        parent = self.by_verb.get(clause.parent) if clause.parent is not None else None
        if (
            clause.link == "conj"
            and self.last
            and (self.last.link, self.last.parent) == ("conj", clause.parent)
        ):
            parent = self.last  # the third of a list follows the second
        nobody = parent and any(
            each.lemma in self.grammar.words.scope.downward for each in parent.root.all("nsubj")
        )
        if nobody and parent and parent.parent is not None and not clause.marker:
            parent = self.by_verb.get(parent.parent)  # "I fell and nobody saw, then got up"
        above = parent.root.child("nsubj") if parent else None
        if subject.silent and not self.grammar.words.silent_subjects:  # "she came and sat down"
            return self._repeated(above) if above else subject
        if not is_anaphor(subject):
            return self._speaker(subject)
        if thing := self._thing_meant(subject, clause):
            return self._pointing(subject, thing if thing is not subject else None, rivalled=True)
        if (
            above
            and subject.silent
            and clause.link == "conj"
            and (shared := self._shared(subject, above, clause))
        ):
            return shared
        if may_be_impersonal(subject) and not self._needs_subject(subject, clause.root):
            return subject
        # Only people and animals stay the topic for long.
        candidates = [
            each
            for each in self._candidates(subject, clause)
            if each.noun.is_a("individual", "animal")
            or not each.noun.classes
            or self._is_recent(each, clause)
        ]
        if above and parent and looks_ahead(clause, above) and self.grammar.may_stand_for(subject, above):
            return self._pointing(subject, sole([*candidates, Mention(above, "nsubj", parent)]))
        if (only := sole(candidates)) and subject.silent and self._is_object(only, clause):
            return self._pointing(subject, None)
        conjunctions = self.grammar.words.conjunctions
        charge = clause.link == "acl" and clause.marker in conjunctions.complement  # "za to, že"
        if parent and (charge or clause.marker in conjunctions.causal):
            others = [
                each
                for each in candidates
                if each.clause is parent and each.deprel != "nsubj" and each.noun.is_a("individual", "animal")
            ]
            if others and not sole(candidates):  # "fined Tom because he…", but "called Tom because he…"
                blamed = str(self.grammar.verb(parent.root)) in self.grammar.words.verbs.blaming
                return self._pointing(subject, sole(others) if blamed else None, rivalled=True)
        if clause.marker in conjunctions.adversative and (known := of_known_sex(subject, candidates)):
            return self._pointing(subject, known)
        if not candidates and (hero := self._hero(subject, clause)):
            return hero
        noun = (
            sole(candidates) or last_topic(candidates, clause) or self._parallel(subject, candidates, clause)
        )
        if not noun and not any(each.noun.is_a("animate") or each.noun.upos != "NOUN" for each in candidates):
            # "Dropped the phone in the sink, and it died": an object comes before a mere circumstance.
            noun = sole([each for each in candidates if each.is_argument])
        if noun and may_tell_weather(clause.root, noun, self.grammar):
            noun = None
        return self._pointing(subject, noun, bool(candidates))

    def _thing_meant(self, subject: Node, clause: Clause) -> Node | None:
        """The thing just acted on, where it suits the verb better than the doer: "chewed the charger, and
        it does not work". The pronoun itself if either may be meant.
        """
        earlier = [
            each for each in self.mentions if self.last and each.clause.root.start == self.last.root.start
        ]
        fitting = [each for each in earlier if self.grammar.may_stand_for(subject, each.noun)]
        thing = sole([each for each in fitting if each.deprel == "obj" and each.noun.is_a("thing")])
        doer = sole([each for each in fitting if each.deprel == "nsubj"])
        root = clause.root
        if not self.last or not thing or root.lemma == self.grammar.words.copula or root.has("Voice", "Pass"):
            return None
        fit = fit_as_subject(thing, root, self.grammar)
        if doer is None:
            alone = sole(fitting) and not root.child("obj") and clause.sentence == self.last.sentence
            speaker = any(each.personal and not is_anaphor(each) for each in self.last.root.all("nsubj"))
            return thing if alone and not speaker and not may_be_impersonal(subject) else None
        if not doer.is_a("animate"):
            return None
        if "odd-infinitive" in clause.doubts and root.negated and root.has("Tense", "Pres"):
            return thing  # in "nejde zapnout" the subject is the infinitive's object
        rival = fit_as_subject(doer, root, self.grammar)
        # After a plain "and", the doer goes on unless the verb rules that out.
        goes_on = subject.silent and clause.marker in self.grammar.words.conjunctions.additive
        goes_on &= root.feats["Tense"] == self.last.root.feats["Tense"]
        if fit is Fit.NAMED and rival < (Fit.ALLOWED if goes_on else Fit.NAMED):
            return thing
        return subject if fit >= rival and not subject.silent else None

    def _is_object(self, noun: Node, clause: Clause) -> bool:
        """In "dělníci stávkovali, protože jim snížili plat" the workers are "jim", and so not the doers."""
        for pronoun in (
            each for each in clause.root.children if each.lemma and each.personal and is_anaphor(each)
        ):
            fitting = [each for each in self.mentions if self.grammar.may_stand_for(pronoun, each.noun)]
            people = [each for each in fitting if each.noun.is_a("animate") or not pronoun.has("Case", "Dat")]
            if sole(people) is noun:
                return True
        return False

    def _hero(self, subject: Node, clause: Clause) -> Node | None:
        """The only "she" of a story is as good as a name."""
        gender = subject.feats.get("Gender", "")
        alone = not any(self.grammar.may_stand_for(subject, each.noun) for each in self.mentions)
        if gender not in GENDERS or not subject.has("Number", "Sing") or not alone or clause.doubts:
            return None
        return subject._replace(classes=lineage("individual"), referent=HERO + gender)

    def _parallel(self, subject: Node, candidates: list[Mention], clause: Clause) -> Node | None:
        """After "Tom met Bob", the two of "he invited him" keep their roles."""
        recent = [each for each in candidates if each.is_argument and self._is_recent(each, clause)]
        if [each.deprel == "nsubj" for each in recent] != [True, False] or clause.link not in MAIN_LINKS:
            return None
        doer, other = (each.noun for each in recent)
        objects = (each for each in clause.root.children if each is not subject and each.personal)
        again = any(is_anaphor(each) and self.grammar.may_stand_for(each, other) for each in objects)
        turned = clause.marker in self.grammar.words.conjunctions.adversative and other.is_a("animate")
        return doer if again and not turned and doer.is_a("individual") else None

    def _latter(self, subject: Node, clause: Clause) -> Node | None:
        """A demonstrative that shows a gender takes up what was not the subject before."""
        shown = {
            name: subject.feats[name] for name in ("Gender", "Number", "Animacy") if name in subject.feats
        }
        if (
            not subject.has("PronType", "Dem")
            or subject.children
            or shown.get("Gender") not in ("Masc", "Fem")
        ):
            return None
        pronoun = Node("", "PRON", "nsubj", {"Person": "3", "Case": "Nom"} | shown, leads=True)
        others = [
            each
            for each in self.mentions
            if self._is_recent(each, clause)
            and each.deprel != "nsubj"
            and self.grammar.may_stand_for(pronoun, each.noun)
        ]
        noun = sole(others) or sole([each for each in others if each.is_argument])
        return noun and self._pointing(pronoun, noun)

    def _speaker(self, pronoun: Node) -> Node:
        """ "I" and "you" stay. The narrator's gender, once a verb has shown it, holds throughout."""
        possessive = "Poss" in pronoun.feats
        referent = pronoun.feats["Person"] + pronoun.feats.get("Number[psor]" if possessive else "Number", "")
        if referent == "1Sing":
            known = {name + "[psor]" * possessive: value for name, value in self.narrator.items()}
            pronoun = pronoun._replace(feats={**known, **pronoun.feats})
        return pronoun._replace(classes=lineage("individual"), referent=referent)

    def _repeated(self, above: Node) -> Node:
        if above.upos not in NOUNS:
            return above._replace(leads=True)
        return self._pointing(self.grammar.pronoun_for(above)._replace(leads=True), above)

    def _shared(self, subject: Node, above: Node, clause: Clause) -> Node | None:
        """Coordinated verbs share their subject, unless another one came between them."""
        noun = above.antecedent or above
        if not self.grammar.may_stand_for(subject, noun):
            return None
        if above.personal and not is_anaphor(above):
            # After "and" the auxiliary that shows the person may be said only once.
            once = (
                clause.root.has("Tense", "Past") and clause.marker in self.grammar.words.conjunctions.additive
            )
            once &= not self.grammar.words.means_having(clause.root.lemma)  # "a měli zavřeno"
            person = above.feats["Person"]
            # Whoever is "mi" or "mě" in the clause is not its subject.
            once &= not any(each.personal and each.has("Person", person) for each in clause.root.children)
            return self._speaker(subject.with_feats(Person=person)) if once else subject
        between = (
            each.noun
            for each in self._candidates(subject, clause)
            if each.deprel in ("nsubj", "dep")
            and each.is_argument
            and each.noun.start > max(above.start, noun.start)
        )
        rivalled = any(each.referent != noun.referent and each.is_a("animate") for each in between)
        if clause.root.lemma == self.grammar.words.copula:  # "she knitted a cap, but [it] was too small"
            last = [each for each in self._candidates(subject, clause) if each.is_argument][-1:]
            rivalled |= any(each.noun.referent != noun.referent for each in last)
        # In a string of clauses with no "and", a thing seldom stays the doer.
        rivalled |= not clause.marker and noun.upos == "NOUN" and not noun.is_a("animate", "vehicle")
        return subject if rivalled else self._pointing(subject, noun)

    def _needs_subject(self, subject: Node, root: Node) -> bool:
        found, predicate = match(root, self.grammar), root.child("xcomp")
        if found:
            return found.slot_of(subject) is not None
        if root.lemma == self.grammar.words.copula and predicate and not root.child("ccomp"):
            return not root.has("Gender", "Neut") or (predicate.upos == "ADJ" and len(root.children) == 2)
        return (
            not root.has("Gender", "Neut")
            and not root.child("ccomp")
            and root.lemma != self.grammar.words.copula
        )

    def _other(self, node: Node, clause: Clause) -> Node:
        subject = clause.root.child("nsubj")
        assert subject
        if node.has("Reflex", "Yes"):
            owner = subject.antecedent or subject
            return node._replace(referent=owner.referent, antecedent=owner) if "Poss" in node.feats else node
        if node.feats.get("Person") in ("1", "2"):
            return self._speaker(node)
        topic = self.grammar.marking(node)[0] in self.grammar.words.prepositions.topic
        topic |= node.deprel == "obj" and clause.root.lemma in self.grammar.words.verbs.of_events
        if not is_anaphor(node) or (topic and node.has("Gender", "Neut")):  # "talks about it": the event
            return node._replace(referent=UNKNOWN) if is_anaphor(node) else node
        candidates = self._candidates(node, clause)
        if "Poss" in node.feats and not self.grammar.words.reflexive_possessive:
            owner = subject.antecedent or subject
            own = not any(each is node for each in subject.walk()) and self.grammar.may_stand_for(node, owner)
            person = node.feats.get("Gender") in GENDERS and any(
                each.is_a("individual") for each in clause.root.all("obj", "iobj")
            )
            thing = node.has("Gender", "Neut") and any(
                each.noun.is_a("thing") and self._is_recent(each, clause) for each in candidates
            )
            if own and thing and subject.is_a("group", "organisation"):
                return node._replace(referent=UNKNOWN)  # "the council towed a van and fined its owner"
            if own and subject.is_a("animate") and not (person and is_sexless(owner)):  # "Tom lost his key"
                return self._pointing(node, owner)
        if is_anaphor(subject) and not subject.antecedent and self.grammar.may_stand_for(node, subject):
            return node  # whoever it is might be the subject instead
        candidates = [
            each for each in candidates if each.noun.referent != subject.referent or not subject.referent
        ]
        recent = [each for each in candidates if self._is_recent(each, clause)]
        return self._pointing(node, sole(candidates) or sole(nearest_arguments(recent)), bool(candidates))

    def _is_recent(self, noted: Mention, clause: Clause) -> bool:
        return noted.clause.root.start in (clause.root.start, self.last.root.start if self.last else None)

    def _candidates(self, pronoun: Node, clause: Clause) -> list[Mention]:
        gender = pronoun.feats.get("Gender")
        fitting = [
            each
            for each in self.mentions
            if self.grammar.may_stand_for(pronoun, each.noun)
            and (gender not in GENDERS or self.genders.get(each.noun.referent, gender) == gender)
        ]
        if any(each.noun.is_a("individual") and each.noun.has("Gender", gender or "") for each in fitting):
            fitting = [each for each in fitting if not is_sexless(each.noun)]
        subject = clause.root.child("nsubj")
        if (
            subject and subject.referent and pronoun.deprel in ("obj", "iobj", "obl")
        ):  # that would be "himself"
            fitting = [each for each in fitting if each.noun.referent != subject.referent]
        predicate = clause.root.child("xcomp") if clause.root.lemma == self.grammar.words.copula else None
        if predicate and predicate.upos == "NOUN" and predicate.classes and pronoun.deprel == "nsubj":
            # "It was her birthday" says nothing of a cake.
            alike = (each for each in fitting if each.noun.is_a(*predicate.classes) or not each.noun.classes)
            return [each for each in alike if each.is_argument or each.noun.is_a("animate")]
        found = match(verb_in_use(clause.root, self.grammar), self.grammar)
        slot = found.slot_of(pronoun) if found else None
        if slot and slot.classes:
            # An animal passes for a person only where there is none.
            meant = [each for each in fitting if each.noun.is_a(*slot.classes) or not each.noun.classes]
            if any(each.noun.classes for each in meant) and pronoun.deprel != "nsubj":
                return meant
            admitted = [each for each in fitting if admits(slot, each.noun) or not each.noun.classes]
            # Frames lack many senses, so a spoken pronoun's only candidate stands: "my phone died".
            return admitted or (fitting if not pronoun.silent and sole(fitting) else [])
        animate = [each for each in fitting if each.noun.is_a("animate") or not each.noun.classes]
        agent = pronoun.deprel == "nsubj" and clause.root.lemma != self.grammar.words.copula
        if agent or "Poss" in pronoun.feats or pronoun.has("Case", "Dat"):
            spoken = pronoun.has("Gender", "Neut") and not pronoun.silent  # "it" is seldom a being
            return animate or [
                each for each in fitting if each.deprel == "nsubj" or (spoken and each.deprel == "obj")
            ]
        return fitting

    def _pointing(self, pronoun: Node, noun: Node | None, rivalled: bool = False) -> Node:
        if noun and noun.referent.startswith(HERO):
            return pronoun._replace(classes=noun.classes, referent=noun.referent)
        quantified = self.grammar.words.scope.quantifiers | self.grammar.words.scope.downward
        nameless = noun is not None and noun.lemma in self.grammar.words.titles and not noun.children
        if (
            noun is None
            or nameless
            or noun.upos not in NOUNS
            or any(each.lemma in quantified for each in noun.walk())
        ):
            return pronoun._replace(referent=UNKNOWN) if pronoun.silent or rivalled else pronoun
        if (
            "Gender" not in noun.feats
            and noun.referent
            and (gender := pronoun.feats.get("Gender")) in GENDERS
        ):
            self.genders.setdefault(noun.referent, gender or "")
        antecedent = mention(
            noun.without(*(each for each in noun.children if each.has("Reflex", "Yes"))), self.grammar
        )
        return pronoun._replace(antecedent=antecedent, classes=noun.classes, referent=noun.referent)
