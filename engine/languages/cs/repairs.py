"""Mends a Czech parse where the dictionary and agreement show that it cannot be right.

The tagger sees two words back and the parser cannot change a tag, so a verb may end up with two objects, or
with a subject that it does not agree with. A parse with no such conflict is left as it is.
"""

from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from engine.analysis.typed.lists import lists_of
from engine.words import Features, Morphology, Sentence, Token

COMPANION = "Companion"  # a feature of the second of "Lenka s Pavlem"

_NOUNS = ("NOUN", "PROPN")
_AGREEMENT = ("Case", "Number", "Gender", "Animacy")
_ROLES = {"Nom": "nsubj", "Acc": "obj", "Dat": "obl:arg"}
_MOST_ARGUMENTS = 3
# These stand in the accusative beside an object: četl celý den knihu.
_SPANS_OF_TIME = {"den", "noc", "týden", "měsíc", "rok", "večer", "víkend", "čas", "život", "léto", "ráno"}
_PARTS_OF_DAY = {"ráno", "dopoledne", "odpoledne"}
_OF_TIME = {"každý", "celý"}
_OF_HOURS = {"celý", "dlouhý", "úřední", "otevírací", "návštěvní", "poslední", "první"}
_TABLES = lists_of("cs").tables


class _Parse:
    def __init__(self, sentence: Sentence, morphology: Morphology) -> None:
        self.tokens, self.morphology = list(sentence), morphology
        self._below: list[list[int]] = [[] for _ in range(len(sentence) + 1)]
        for token in sentence:
            self._below[token.head].append(token.id - 1)

    def children(self, head: Token, *relations: str) -> list[Token]:
        return [self.tokens[i] for i in self._below[head.id] if self.tokens[i].deprel in relations]

    def put(self, token: Token) -> None:
        if (old := self.tokens[token.id - 1].head) != token.head:
            self._below[old].remove(token.id - 1)
            self._below[token.head].append(token.id - 1)
        self.tokens[token.id - 1] = token

    def is_leaf(self, token: Token) -> bool:
        return not self._below[token.id]

    def can_be(self, token: Token, wanted: Features, upos: str | None = None) -> bool:
        readings = [each for each in self.morphology.readings(token.form) if upos in (None, each.upos)]
        return any(_fits(each.feats, wanted) for each in readings if wanted.keys() & each.feats.keys())

    def modifiers(self, noun: Token) -> list[Token]:
        return [each for each in self.children(noun, "amod", "det") if "Gender" in each.feats]

    def alternatives(self, noun: Token) -> Iterator[Token]:
        """The noun as tagged, then its other readings that its adjectives allow."""
        yield noun
        if noun.upos not in _NOUNS:  # a pronoun: které, to
            cases = [{**_agreement(noun.feats), "Case": case} for case in _ROLES]
            yield from (_with_agreement(noun, each) for each in cases if self.can_be(noun, each, noun.upos))
            return
        allowed = (noun.upos, "PROPN") if noun.form.istitle() else (noun.upos,)
        for lemma, upos, feats in self.morphology.readings(noun.form):
            agreement = _agreement(feats)
            plain = "Style" not in feats and "Abbr" not in feats and "," not in "".join(agreement.values())
            if plain and upos in allowed and all(self.can_be(m, agreement) for m in self.modifiers(noun)):
                yield _with_agreement(noun, agreement)._replace(lemma=lemma, upos=upos)


class _Option(NamedTuple):
    cost: float
    token: Token


def repair(sentence: Sentence, morphology: Morphology) -> Sentence:
    parse = _Parse(sentence, morphology)
    of_words = _name, _pet_name, _given_name, _surname, _glad, _pair, _every_morning, _them, _plural_word
    for mend in (*of_words, _instead, _preposition, _arguments, _woman, _participle, _modifiers):
        for token in parse.tokens:
            mend(token, parse)
    return tuple(parse.tokens)


def _name(token: Token, parse: _Parse) -> None:
    """A capital that no sentence or quotation begins with marks a name: Sama is not `sama`."""
    if not token.form.istitle() or len(token.form) < 3 or token.upos in ("PROPN", "ADJ"):
        return
    readings = parse.morphology.readings(token.form)
    inside = token.id > 1 and parse.tokens[token.id - 2].form.isalpha()
    names = [each for each in readings if each.upos == "PROPN" and "Case" in each.feats]
    if inside and names:
        before = parse.tokens[token.id - 2]
        if token.deprel in ("advcl:pred", "advmod", "det") and before.upos == "VERB" and parse.is_leaf(token):
            token = token._replace(head=before.id, deprel="obj")  # `_arguments` has the last word
        given = [each for each in names if each.feats.get("NameType") == "Giv"]
        alike = max(
            given or names, key=lambda name: len(_agreement(name.feats).items() & token.feats.items())
        )
        parse.put(token._replace(lemma=alike.lemma, upos="PROPN", feats=_agreement(alike.feats)))
    elif inside and token.upos == "NOUN" and not readings:
        parse.put(token._replace(lemma=token.lemma.title(), upos="PROPN"))
    elif not readings and token.upos != "NOUN" and token.deprel in ("nsubj", "flat"):
        feminine = token.form.endswith(("a", "á", "e"))
        gender = {"Gender": "Fem"} if feminine else {"Animacy": "Anim", "Gender": "Masc"}
        parse.put(
            token._replace(lemma=token.form, upos="PROPN", feats={"Case": "Nom", "Number": "Sing", **gender})
        )


def _pet_name(token: Token, parse: _Parse) -> None:
    """At the start of a sentence, a bare `Kačka` is a girl and no duck."""
    sex = _TABLES["pet_names"].get(token.form)
    if sex and token.upos == "NOUN" and token.deprel == "nsubj" and not parse.modifiers(token):
        gender = {"Gender": "Fem"} if sex == "F" else {"Animacy": "Anim", "Gender": "Masc"}
        feats = {"Case": "Nom", "NameType": "Giv", "Number": "Sing", **gender}
        parse.put(token._replace(lemma=token.form, upos="PROPN", feats=feats))


def _plural_word(token: Token, parse: _Parse) -> None:
    """`Hodiny` are hours where they are counted or tell a time, and otherwise a clock."""
    plural = _TABLES["plural_words"].get(token.lemma)
    if not plural or token.feats.get("Number") != "Plur" or "Unit" in token.feats:
        return
    counted = parse.children(token, "nummod", "nummod:gov", "det:numgov", "det:nummod")
    timed = token.deprel not in ("obj", "nsubj") or any(
        each.lemma in _OF_HOURS or each.feats.get("Case") == "Gen"
        for each in parse.children(token, "amod", "nmod")
    )
    if not token.lemma.startswith("hodin") or not (counted or (timed and token.lemma == "hodina")):
        parse.put(token._replace(lemma=plural))


def _given_name(token: Token, parse: _Parse) -> None:
    """Where the verb shows no gender, `Kuba` is likelier a boy than the island."""
    if token.upos != "PROPN" or token.deprel != "nsubj" or "Gender" in parse.tokens[token.head - 1].feats:
        return
    readings = [each.feats for each in parse.morphology.readings(token.form) if each.lemma == token.form]
    given = [feats for feats in readings if feats.get("NameType") == "Giv"]
    if len(given) == 1 and any(feats.get("NameType") == "Geo" for feats in readings):
        parse.put(token._replace(feats=given[0]))


def _surname(token: Token, parse: _Parse) -> None:
    """Two names side by side that the parser took for two subjects are one person."""
    first = parse.tokens[token.id - 2]
    if token.id > 1 and token.upos == "PROPN" and first.upos in _NOUNS and first.form.istitle():
        same_role = (first.head, first.deprel) == (token.head, token.deprel) and token.deprel == "nsubj"
        if same_role and first.feats.get("Gender") == token.feats.get("Gender"):
            parse.put(token._replace(head=first.id, deprel="flat"))


def _glad(token: Token, parse: _Parse) -> None:
    """`Rád` agrees with the subject, so parsers hang it there, but it belongs to the verb."""
    head = parse.tokens[token.head - 1]
    if token.head and token.deprel == "advcl:pred" and head.deprel == "nsubj":
        parse.put(token._replace(head=head.head))


def _pair(token: Token, parse: _Parse) -> None:
    """In `Lenka s Pavlem jeli` the companion counts towards the verb's plural."""
    if token.deprel != "nmod" or token.feats.get("Case") != "Ins" or token.id < token.head:
        return
    first = parse.tokens[token.head - 1]
    verb = parse.tokens[first.head - 1]
    together = any(each.lemma == "s" for each in parse.children(token, "case"))
    if not together or not first.head or first.id > verb.id or verb.feats.get("Number") != "Plur":
        return
    rivals = [each for each in parse.children(verb, "nsubj", "aux") if each.id != first.id]
    alone = (each for each in parse.alternatives(first) if each.feats.get("Case") == "Nom")
    subject = next(alone, None) if first.deprel in ("nsubj", "obj") and not rivals else None
    if subject and subject.feats.get("Number") == "Sing" and verb.feats.get("Person", "3") == "3":
        parse.put(subject._replace(deprel="nsubj"))
        parse.put(token._replace(feats={**token.feats, COMPANION: "Yes"}))


def _every_morning(token: Token, parse: _Parse) -> None:
    """After `každé` or `celé`, `ráno` is a noun and no adverb."""
    before = parse.tokens[token.id - 2]
    if token.id > 1 and token.upos == "ADV" and token.lemma in _PARTS_OF_DAY and before.lemma in _OF_TIME:
        feats = {"Case": "Acc", "Number": "Sing", "Gender": "Neut"}
        if before.head == token.head and parse.can_be(before, feats):
            parse.put(token._replace(upos="NOUN", deprel="obl", feats=feats))
            parse.put(_with_agreement(before, feats)._replace(head=token.id, deprel="det"))


def _them(token: Token, parse: _Parse) -> None:
    """An object `je` is "them", not "is"."""
    if token.form == "je" and token.upos == "AUX" and token.deprel == "obj" and parse.is_leaf(token):
        feats = {"Case": "Acc", "Number": "Plur", "Person": "3", "PronType": "Prs"}
        parse.put(token._replace(lemma="on", upos="PRON", feats=feats))


def _instead(token: Token, parse: _Parse) -> None:
    """`Místo aby` and `místo toho, aby` are one conjunction, wherever the parser hung their words."""
    if token.form.lower() not in ("místo", "namísto"):
        return
    following = parse.tokens[token.id : token.id + 3]
    forms = [each.form.lower()[:3] for each in following]
    opens = token.id == 1 or parse.tokens[token.id - 2].form == "," or token.form.lower() == "namísto"
    shapes = (["aby"], ["toh", "aby"], ["toh", ",", "aby"], *[[",", "aby"]] * opens)
    words = next((following[: len(each)] for each in shapes if forms[: len(each)] == each), [])
    if not words or not words[-1].head:
        return
    joint = {each.id for each in (token, *words)}
    verb = parse.tokens[words[-1].head - 1]
    above = verb.head
    while above in joint:
        above = parse.tokens[above - 1].head
    if above and verb.id not in joint and all(each.head for each in (token, *words)):
        for each in parse.tokens:
            if each.head in joint and each.id not in joint:
                parse.put(each._replace(head=above))
        parse.put(verb._replace(head=above, deprel="advcl"))
        parse.put(
            token._replace(lemma=token.form.lower(), upos="SCONJ", feats={}, head=verb.id, deprel="mark")
        )
        for each in words:
            parse.put(each._replace(head=token.id, deprel="fixed"))


def _preposition(noun: Token, parse: _Parse) -> None:
    """A noun takes its preposition's case, or else the preposition the noun's."""
    prepositions = parse.children(noun, "case")
    if noun.upos not in _NOUNS or len(prepositions) != 1 or parse.children(noun, "nummod:gov", "det:numgov"):
        return
    [preposition] = prepositions
    case = preposition.feats.get("Case")
    if preposition.upos != "ADP" or case == noun.feats.get("Case") or parse.children(preposition, "fixed"):
        return
    same_word = (each for each in parse.alternatives(noun) if each.lemma == noun.lemma)
    if fitting := next((each for each in same_word if each.feats.get("Case") == case), None):
        parse.put(fitting)
    elif "Case" in noun.feats and parse.can_be(preposition, {"Case": noun.feats["Case"]}):
        parse.put(preposition._replace(feats={**preposition.feats, "Case": noun.feats["Case"]}))


def _arguments(verb: Token, parse: _Parse) -> None:
    """Choose the subject and objects that can all be true at once, changing as little as possible."""
    if verb.upos != "VERB":
        return
    phrases = parse.children(verb, "nsubj", "nsubj:pass", "obj", "iobj", "obl:arg")
    phrases = [phrase for phrase in phrases if _is_plain_argument(phrase, parse)]
    if not 0 < len(phrases) <= _MOST_ARGUMENTS:
        return
    choices = [
        choice
        for choice in product(*(_options(phrase, verb, parse) for phrase in phrases))
        if len({option.token.deprel.partition(":pass")[0] for option in choice}) == len(choice)
    ]
    for option in min(choices, key=lambda choice: sum(option.cost for option in choice), default=()):
        parse.put(option.token)


def _is_plain_argument(phrase: Token, parse: _Parse) -> bool:
    case = phrase.feats.get("Case")
    if parse.children(phrase, "case", "cc", "nummod:gov", "det:numgov") or (
        case == "Acc" and phrase.lemma in _SPANS_OF_TIME
    ):
        return False
    return case in _ROLES or (case == "Gen" and phrase.deprel == "obj")


def _options(phrase: Token, verb: Token, parse: _Parse) -> list[_Option]:
    options = []
    for reading in parse.alternatives(phrase):
        case = reading.feats.get("Case", "")
        person = reading.upos != "NOUN" or reading.feats.get("Animacy") == "Anim"
        if case == "Dat" != phrase.feats["Case"] and not person:
            continue  # a thing is seldom the one who receives
        if case in _ROLES and (case != "Nom" or _may_be_subject(reading, verb, parse)):
            kept = {"nsubj:pass": "Nom", "iobj": "Acc"}.get(phrase.deprel) == case
            role = phrase.deprel if kept else _ROLES[case]
            cost = 1.2 * (role != phrase.deprel)  # the parser has seen more than the tagger
            cost += (case != phrase.feats["Case"]) + (reading.lemma != phrase.lemma)
            # Where nothing else decides, the subject comes before the verb and the object after it.
            unusual = (case == "Nom") != (phrase.id < verb.id)
            cost += 0.1 * (reading.feats != phrase.feats) + 0.05 * unusual
            options.append(_Option(cost, reading._replace(deprel=role)))
    return options


def _may_be_subject(noun: Token, verb: Token, parse: _Parse) -> bool:
    auxiliaries = parse.children(verb, "aux")
    person = next((each.feats["Person"] for each in (verb, *auxiliaries) if "Person" in each.feats), "3")
    if verb.feats.get("VerbForm") == "Inf":
        return bool(auxiliaries)
    if noun.upos not in _NOUNS or "Number" not in verb.feats:
        return True
    companions = [each for each in parse.children(noun, "nmod") if COMPANION in each.feats]
    if companions or parse.children(noun, "conj") or not parse.morphology.readings(verb.form):
        return True
    wanted = {name: value for name, value in _agreement(noun.feats).items() if name != "Case"}
    return person == "3" and parse.can_be(verb, wanted)


def _woman(noun: Token, parse: _Parse) -> None:
    """Only the verb shows that an `účetní` is a woman."""
    head = parse.tokens[noun.head - 1].feats
    wanted = {"Case": "Nom", "Gender": "Fem", "Number": "Sing"}
    if (
        noun.deprel.startswith("nsubj")
        and noun.upos == "NOUN"
        and head.get("Gender") == "Fem" != noun.feats.get("Gender")
    ):
        fitting = (each for each in parse.alternatives(noun) if _agreement(each.feats) == wanted)
        parse.put(next((each for each in fitting if each.lemma == noun.lemma), noun))


def _participle(subject: Token, parse: _Parse) -> None:
    """`Stál` and `stála` take from their subject what their endings leave open."""
    if subject.deprel not in ("nsubj", "nsubj:pass") or subject.feats.get("Case") != "Nom":
        return
    if "Gender" not in subject.feats or "Number" not in subject.feats or parse.children(subject, "conj"):
        return
    if any(COMPANION in each.feats for each in parse.children(subject, "nmod")):
        return
    head = parse.tokens[subject.head - 1]
    wanted = {name: value for name, value in _agreement(subject.feats).items() if name != "Case"}
    for verb in (head, *parse.children(head, "cop", "aux:pass")):
        if verb.feats.get("VerbForm") == "Part" and "Case" not in verb.feats and parse.can_be(verb, wanted):
            parse.put(_with_agreement(verb, wanted))


def _modifiers(noun: Token, parse: _Parse) -> None:
    if noun.upos in _NOUNS:
        wanted = _agreement(noun.feats)
        for modifier in parse.modifiers(noun):
            if _agreement(modifier.feats) != wanted and parse.can_be(modifier, wanted):
                parse.put(_with_agreement(modifier, wanted))


def _agreement(feats: Features) -> dict[str, str]:
    return {name: feats[name] for name in _AGREEMENT if name in feats}


def _with_agreement(token: Token, agreement: Features) -> Token:
    others = {name: value for name, value in token.feats.items() if name not in _AGREEMENT}
    return token._replace(feats={**others, **agreement})


def _fits(has: Features, wanted: Features) -> bool:
    return all(value in has.get(name, value).split(",") for name, value in wanted.items())
