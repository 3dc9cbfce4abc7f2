"""English word order and forms: do-support, articles, pronoun case, particles and the two objects."""

import re
from itertools import takewhile

from engine.languages.en import pronouns, verbs
from engine.realiser import COMMA, Realiser, UnsayableError, Word
from engine.tree import FIXED, NOUNS, Node
from engine.words import Features

_VOWEL_SOUND = re.compile(
    r"(?!uni[^nmd]|us[eu]|ut[ei]|ukr|eu|one(?!r)|once)[aeiou]|hour|hon(?:est|ou?r)|heir|8|1[18]\b", re.I
)
_SPELT_OUT = re.compile(r"[A-Z]{2,3}(?![a-z])|[A-Z](?![A-Za-z])")  # FBI and X-ray, but not NASA
_ONE = re.compile(r"an? (?!bit|little|lot|long|couple|team|family|mess|problem|gift|present|surprise)")
_AMOUNT = re.compile(r"a lot|lots|enough|plenty|little|less|hardly|no|some|any|room for")
_BARE_INFINITIVE = frozenset({*verbs.MODALS, "make", "let"})
_ARTICLE = Node("a", "DET", "det", {"PronType": "Art"}, leads=True)


class EnglishRealiser(Realiser):
    def clause(self, root: Node) -> list[Word]:
        subject = root.child("nsubj")
        agreement = self.agreement(subject)
        if agreement["Number"] == "Plur" and root.lemma == "be" and any(map(_names_one, root.children)):
            raise UnsayableError  # "the sons are an only child"
        if root.lemma == "have" and root.negated and any(map(self._opens_with_participle, root.children)):
            raise UnsayableError  # a rule's "have lived long" takes no "do not"
        if (
            root.negated
            and root.lemma == "be"
            and subject
            and (subject.upos, subject.lemma) == (FIXED, "there")
        ):
            root = _with_no(root)
        leading = [each for each in root.children if each.leads and each.deprel != "expl"]
        if subject is None:
            leading.append(Node("it", FIXED, "nsubj"))
        split = next(
            (index + 1 for index, each in enumerate(leading) if each.deprel == "nsubj"), len(leading)
        )
        # Only adverbs stand between a subject and its verb. Anything else that led goes to the end.
        adverbs = [each for each in leading[split:] if _is_adverb(each)]
        postponed = [each for each in leading[split:] if not _is_adverb(each)]
        auxiliary, verb = verbs.verb_group(root, agreement, self._verb_form, self.words.verbs)
        return [
            *self._all(leading[:split], root),
            *auxiliary,
            *self._all(adverbs, root),
            *verb,
            *self._all([*self._complements(root), *postponed], root),
        ]

    def _opens_with_participle(self, phrase: Node) -> bool:
        readings = self.morphology.readings(phrase.lemma.split()[0]) if phrase.upos == FIXED else ()
        past = any(
            (each.feats.get("VerbForm"), each.feats.get("Tense")) == ("Part", "Past") for each in readings
        )
        return past and all(each.upos != "NOUN" for each in readings)

    def _all(self, phrases: list[Node], verb: Node) -> list[Word]:
        words = []
        for each in phrases:
            words += (
                self._infinitive(each, verb) if each.has("VerbForm", "Inf") else self.constituent(each, {})
            )
        return words

    def _complements(self, verb: Node) -> list[Node]:
        """Objects come first. A pronoun stands before a particle, and turns "gave Tom it" into "gave it to
        Tom".
        """
        particle, indirect, direct = verb.child("expl"), verb.child("iobj"), verb.child("obj")
        placed = id(particle), id(indirect), id(direct)
        rest = [each for each in verb.children if not each.leads and id(each) not in placed]
        weak = direct is not None and direct.personal
        # Fixed words and participles keep their place before an object: wanted "to buy" it, got fined £70.
        first = _ahead(rest, direct, verb) if direct else []
        rest = [each for each in rest if not any(each is other for other in first)]
        if indirect and (weak or particle or (verb.has("Voice", "Pass") and not direct)):
            if verb.lemma in self.words.verbs.benefactive:
                raise UnsayableError
            rest.insert(0, indirect.opening_with(Node("to", "ADP", "case")))
            indirect = None
        # "Let the dog out" keeps its order, since the particle of "dropped it down a drain" is none.
        weak |= bool(particle and direct and verb.original and 0 <= direct.start < particle.start)
        objects = [direct, particle] if weak else [particle, indirect, direct]
        return [*first, *filter(None, objects), *rest]

    def _infinitive(self, verb: Node, above: Node) -> list[Word]:
        marker = verb.feats.get("Marker", "")
        if not above.original and not (above is verb and marker):
            marker = "ing" if above.lemma in self.words.verbs.take_gerund else "to"
            marker = "" if above.lemma in _BARE_INFINITIVE else marker
        form = self.inflected(verb, {"VerbForm": "Ger" if marker == "ing" else "Inf"})
        leading = [each for each in verb.children if each.leads and each.deprel != "expl"]
        opening = [Word(verbs.NOT)] * verb.negated + [Word("to")] * (marker == "to")
        return [*opening, *self._all(leading, verb), form, *self._all(self._complements(verb), verb)]

    def _verb_form(self, verb: Node, feats: Features) -> Word:
        """One who tells lies "lied", and only one who is somewhere "lay"."""
        word = self.inflected(verb, feats)
        if (
            verb.lemma != "lie"
            or word.text not in ("lay", "lain")
            or (verb.token and verb.token.form == word.text)
        ):
            return word
        phrases = [each for each in verb.children if not each.leads or each.deprel == "expl"]
        marks = [each.child("case") for each in phrases if not each.is_a("time")]
        spoken = any(mark and mark.lemma in ("to", "about") for mark in marks) or not marks
        spoken |= any(each.upos == FIXED and each.lemma.startswith(("about ", "to ")) for each in phrases)
        return word._replace(text="lied") if spoken else word

    def agreement(self, subject: Node | None) -> Features:
        feats = super().agreement(subject)
        number = "Plur" if feats["Person"] == "2" else feats.get("Number", "Sing").replace("Ptan", "Plur")
        number = "Plur" if subject and subject.sense and "plural" in subject.sense.flags else number
        return {"Person": feats["Person"] if number == "Sing" else "3", "Number": number}

    def phrase(self, node: Node, controller: Features) -> list[Word]:
        if node.upos == FIXED or node.deprel == "expl":
            return [Word(node.lemma, node.token)]
        if node.finite:
            return self.clause(node)
        if node.has("VerbForm", "Inf"):
            return self._infinitive(node, node)
        children = self._with_article(node) if node.upos in NOUNS else node.children
        before: list[Word] = []
        after: list[Word] = []
        for child in children:
            if not child.leads and child.deprel == "conj" and not child.child("cc"):
                after.append(COMMA)
            # "My husband and I" share the case of the whole.
            member = (
                child._replace(deprel=node.deprel) if child.deprel == "conj" and child.personal else child
            )
            (before if child.leads else after).extend(self.phrase(member, {}))
        words = [*before, *self.head(node, {}), *after]
        if "Poss" in node.feats and node.upos in NOUNS:
            ending = "'" if node.has("Number", "Plur") and words[-1].text.endswith("s") else "'s"
            words[-1] = words[-1]._replace(text=words[-1].text + ending)
        for place, word in enumerate(words):
            if word.text in ("a", "an"):
                following = words[place + 1] if place + 1 < len(words) else COMMA
                words[place] = Word(_indefinite(following.text), word.token)
        return words

    def head(self, node: Node, feats: Features) -> list[Word]:
        if (node.personal or (node.upos == "DET" and "Person" in node.feats)) and not node.has(
            "Reflex", "Yes"
        ):
            form = pronouns.form(node)
            if form is None:
                raise UnsayableError
            return [Word(form, node.token)]
        if node.upos == "NOUN" and "Number" in node.feats:
            return [self.inflected(node, {"Number": node.feats["Number"]})]
        return [Word(node.token.form if node.original and node.token else node.lemma, node.token)]

    def _with_article(self, noun: Node) -> list[Node]:
        """The children, with the article that the noun needs after any change to it or its determiner."""
        children = list(noun.children)
        article = next((each for each in children if each.has("PronType", "Art")), None)
        determined = any(
            each.deprel in ("det", "nummod") and each.leads and each is not article for each in children
        )
        determined &= not (noun.has("Definite", "Def") and not noun.child("det"))  # "the two brothers"
        countable = (
            noun.upos == "NOUN"
            and noun.has("Number", "Sing")
            and not (noun.sense and "mass" in noun.sense.flags)
        )
        wanted = {"Def": "the", "Ind": "a" if countable else ""}.get(noun.feats.get("Definite", ""))
        if wanted is None:  # the story has it bare, or a rule brought it
            wanted = "a" if countable and not noun.original and noun.deprel != "compound" else ""
        if article:
            if article.lemma == wanted or (
                noun.original and article.lemma == "a" and noun.has("Definite", "Ind")
            ):
                return children
            return [
                each._replace(lemma=wanted) if each is article else each
                for each in children
                if wanted or each is not article
            ]
        if wanted and not determined:
            children.insert(
                sum(each.leads and each.deprel in ("case", "cc", "mark") for each in children),
                _ARTICLE._replace(lemma=wanted),
            )
        return children


def _with_no(root: Node) -> Node:
    """A rule's "there was a fire" is denied by "there was no fire"."""
    thing = next((each for each in root.children if not each.leads), root)
    if thing.upos != FIXED or _AMOUNT.match(thing.lemma):
        return root
    words = re.sub("^(?:an? )?", "no ", thing.lemma)
    return root.swap(thing, thing._replace(lemma=words)).with_feats(Polarity="Pos")


def _indefinite(word: str) -> str:
    spelt = _SPELT_OUT.match(word) and not word[3:4].isupper()
    return "an" if (word[0] in "AEFHILMNORSX" if spelt else _VOWEL_SOUND.match(word)) else "a"


def _ahead(phrases: list[Node], direct: Node, verb: Node) -> list[Node]:
    before = {id(each) for each in takewhile(lambda each: each is not direct, verb.children)}
    return [each for each in phrases if id(each) in before and (each.upos in (FIXED, "VERB", "ADJ"))]


def _names_one(phrase: Node) -> bool:
    return phrase.upos == FIXED and not phrase.token and _ONE.match(phrase.lemma) is not None


def _is_adverb(phrase: Node) -> bool:
    """One that can stand before the verb. "Does not now work" is stiff."""
    return (phrase.upos in ("ADV", "DET", "PART") and phrase.lemma != "now") or (
        phrase.upos == FIXED and " " not in phrase.lemma and not phrase.token
    )
