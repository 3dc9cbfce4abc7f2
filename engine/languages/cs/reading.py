"""Reading a Czech parse: its words, its compound verb forms, and the signs that it is wrong."""

from collections.abc import Sequence

from engine.function_words import FunctionWords
from engine.languages.cs.numerals import governing_numeral
from engine.tree import NOMINALS, NOUNS, Node
from engine.words import Morphology, Token

_MOSTLY_PLURAL = frozenset({"rodič", "prarodič", "sourozenec", "hasič"})
_BEFORE_NAME = frozenset({"pan", "slečna", "dr", "doc", "prof", "ing", "mudr", "judr", "sv"})
_TO = ("do", "k", "na")
_GOING = frozenset({"jít", "jet", "přijít", "přijet", "odejít", "odjet", "zajít", "vyrazit", "běžet"})
_PAST_AUXILIARIES = frozenset({"jsem", "jsi", "jsme", "jste"})


def normalised(node: Node, morphology: Morphology) -> Node:
    token = node.token
    assert token
    if token.form.lower() in ("se", "si") and node.upos == "PRON":
        return _relemmatised(node, token, token.form.lower())._replace(deprel="expl")
    if node.upos == "ADJ" and node.has("Variant", "Short") and node.has("Voice", "Pass"):
        verbs = [
            each.lemma
            for each in morphology.readings(token.form)
            if each.feats.get("Voice") == "Pass" and each.upos == "VERB"
        ]
        return (
            _relemmatised(node, token._replace(upos="VERB"), verbs[0])._replace(upos="VERB")
            if verbs
            else node
        )
    if node.upos == "NOUN" and node.has("Number", "Plur") and _may_be_singular(node, morphology):
        singular = node.with_feats(Number="Sing")
        return singular._replace(token=token._replace(feats=singular.feats))
    if node.upos == "VERB":
        return (
            _with_name(node)
            if node.lemma == "jmenovat" and node.child("expl")
            else _with_goal(_with_aim(node))
        )
    if node.upos in NOUNS and len(numerals := [each for each in node.all("nummod") if each.leads]) == 2:
        first, last = numerals  # "pět set" is one numeral, whose parts keep their forms
        if first.token and last.token and first.token.id + 1 == last.token.id and not first.children:
            words = f"{first.token.form} {last.token.form}"
            whole = first.token._replace(form=words, lemma=words, end=last.token.end)
            if last.upos == "NUM" and first.has("NumType", "Card") and not last.children:
                node = node.without(last).swap(first, first._replace(lemma=words, token=whole))
    if node.upos in NOUNS and node.has("Case", "Gen") and (numeral := governing_numeral(node)):
        return node.with_feats(Case=_case_of_counted(node, numeral))
    return node


def with_what_was_seen(verb: Node, words: FunctionWords) -> Node:
    """The "jak" of "viděl, jak krade" opens what was seen, whatever the parser made of it."""
    if verb.lemma not in words.verbs.witnessing:
        return verb
    for clause in verb.all("ccomp", "advcl"):
        how = next((each for each in clause.all("mark", "advmod") if each.lemma == "jak"), None)
        if how and clause.has("Mood", "Ind") and not clause.leads and not clause.child("xcomp"):
            seen = clause.swap(how, how._replace(upos="SCONJ", deprel="mark", feats={}))._replace(
                deprel="ccomp"
            )
            return verb.swap(clause, seen)
    return verb


def _with_name(verb: Node) -> Node:
    """The name in "jmenuje se Rex" looks like a subject."""
    name = next((each for each in verb.all("nsubj") if each.upos == "PROPN" and not each.leads), None)
    return verb.swap(name, name._replace(deprel="xcomp")) if name else verb


def _with_aim(verb: Node) -> Node:
    """The infinitive of "šli hrát fotbal" completes its verb, though treebanks call it adverbial."""
    for each in verb.all("advcl"):
        if each.has("VerbForm", "Inf") and not each.child("mark", "punct", "aux") and not verb.child("xcomp"):
            return verb.swap(each, each._replace(deprel="xcomp"))
    return verb


def _with_goal(verb: Node) -> Node:
    """In "šel k lékaři opravit počítač", and in "odjel studovat do Brna", the place is where he went."""
    aim = next((each for each in verb.all("xcomp") if each.has("VerbForm", "Inf")), None)
    if aim is None or verb.lemma not in _GOING:
        return verb
    goals = [
        each
        for each in aim.all("obl")
        if any(word.lemma in (_TO if each.leads else _TO[:1]) for word in each.all("case"))
        and (each.leads or each.has("NameType", "Geo"))
    ]
    verb = verb.swap(aim, aim.without(*goals))
    for goal in goals:
        verb = verb.with_phrase(goal._replace(leads=goal.start < verb.start))
    return verb


def _may_be_singular(noun: Node, morphology: Morphology) -> bool:
    """Nothing tells whether "zatkl zloděje" means one thief or more, and one is far likelier."""
    if (
        noun.deprel in ("nsubj", "conj", "nmod")
        or noun.child("amod", "det", "nummod", "acl", "conj")
        or not noun.token
    ):
        return False
    if noun.lemma in _MOSTLY_PLURAL:
        return False
    wanted = {"Number": "Sing", "Case": noun.feats.get("Case"), "Animacy": "Anim"}
    readings = morphology.readings(noun.token.form)
    return any(each.lemma == noun.lemma and wanted.items() <= each.feats.items() for each in readings)


def _relemmatised(node: Node, token: Token, lemma: str) -> Node:
    return node._replace(lemma=lemma, token=token._replace(lemma=lemma))


def _case_of_counted(noun: Node, numeral: Node) -> str:
    """The case of the whole phrase, which the noun's genitive hides."""
    if preposition := noun.child("case"):
        return "Acc" if preposition.has("Case", "Acc") else "Gen"
    if numeral.has("Case", "Gen") or (noun.deprel == "nmod" and "Case" not in numeral.feats):
        return "Gen"
    return "Nom" if noun.deprel == "nsubj" or noun.child("cop") else "Acc"


def finite_verb(verb: Node, auxiliaries: Sequence[Node], aspect: str) -> Node | None:
    clitics = [each for each in auxiliaries if each.has("Mood", "Cnd")]
    others = [each for each in auxiliaries if not each.has("Mood", "Cnd")]
    passive = verb.has("Voice", "Pass")
    carrier = verb
    if passive or verb.has("VerbForm", "Inf"):
        others.sort(key=lambda each: each.has("VerbForm", "Fin"))
        if not others or not (passive or others[0].has("Tense", "Fut")):
            return None
        carrier = others.pop(0)
    feats = {
        name: carrier.feats[name] for name in ("Person", "Number", "Tense", "Mood") if name in carrier.feats
    }
    if carrier.has("VerbForm", "Part"):
        feats = {"Number": "Sing", "Mood": "Ind"} | feats | {"Person": "3", "Tense": "Past"}
        for auxiliary in (*clitics, *others):
            if not (
                auxiliary.has("Mood", "Cnd")
                or (auxiliary.token and auxiliary.token.form in _PAST_AUXILIARIES)
            ):
                feats["Mood"] = "Unknown"
            elif "Person" in auxiliary.feats:
                feats["Person"] = auxiliary.feats["Person"]
                # The polite "vy jste přišel"
                if not carrier.has("Number", auxiliary.feats.get("Number", "")):
                    feats["Mood"] = "Unknown"
        feats |= {"Mood": "Cnd"} if clitics else {}
    elif not carrier.has("VerbForm", "Fin"):
        return None
    elif auxiliaries and carrier is verb:
        feats["Mood"] = "Unknown"
    feats.setdefault("Tense", "Pres")
    if carrier is verb and aspect == "Perf" and feats["Tense"] == "Pres":
        feats["Tense"] = "Fut"
    if verb.has("VerbForm", "Part"):
        feats |= {
            name: verb.feats[name].partition(",")[0] for name in ("Gender", "Animacy") if name in verb.feats
        }
    feats["Number"] = feats.get("Number", "Sing").rpartition(",")[2]
    feats |= {"Polarity": "Neg" if carrier.negated else "Pos", "Voice": "Pass" if passive else "Act"}
    return verb._replace(feats=feats | {"VerbForm": "Fin"} | ({"Aspect": aspect} if aspect else {}))


def phrase_is_sound(phrase: Node, morphology: Morphology) -> bool:
    if phrase.upos in ("ADP", "SCONJ", "AUX", "INTJ", "X", "SYM") or phrase.has("VerbForm", "Conv"):
        return False
    if phrase.deprel == "expl":
        return not phrase.children
    if phrase.upos == "VERB" and not phrase.has("VerbForm", "Inf"):
        return False
    case, preposition = phrase.feats.get("Case"), phrase.child("case")
    if preposition and (phrase.deprel == "nsubj" or not preposition.leads):
        return False
    if preposition and case and preposition.token and not preposition.children:
        governed = {
            each.feats.get("Case")
            for each in morphology.readings(preposition.token.form)
            if each.upos == "ADP"
        }
        return case in governed or not governed
    if phrase.upos in NOMINALS and case and not preposition and not phrase.child("mark"):
        return (
            (case == "Nom") == (phrase.deprel == "nsubj") and case not in ("Loc", "Voc")
        ) or phrase.deprel == "xcomp"
    return True


def clause_is_sound(root: Node, morphology: Morphology) -> bool:
    readings = morphology.readings(root.token.form) if root.token else ()
    if readings and not any(each.upos in ("VERB", "AUX") for each in readings):
        return False
    if root.lemma == "být" and all(each.silent for each in root.children):
        return False
    objects = [each for each in root.all("obj") if each.has("Case", "Acc") and not each.is_a("time")]
    torn_title = any(each.lemma.lower() in _BEFORE_NAME and not each.children for each in root.children)
    if torn_title or len(root.all("nsubj")) > 1 or len(objects) > 1 or len(root.all("expl")) > 1:
        return False
    # A negative pronoun needs a negated verb.
    return root.negated or not any(each.has("PronType", "Neg") for each in root.walk())
