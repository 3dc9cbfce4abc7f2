"""English verb groups: reading "had not been seen" into features, and writing features out again."""

from collections.abc import Callable, Sequence

from engine.function_words import Verbs
from engine.realiser import Word
from engine.tree import OF_VERB, UNREAL, Node
from engine.words import Features

NOT = "not"
MODALS = {"can": "Pres", "could": "Past", "must": "Pres", "may": "Pres", "might": "Pres", "should": "Pres"}
_NUMBER_SHOWN = dict.fromkeys(("is", "was", "has"), "Sing") | dict.fromkeys(("are", "were", "have"), "Plur")
_ON_MODAL = ("nsubj", "advcl", "conj", "cc", "mark", "punct", "parataxis", "discourse")

Inflect = Callable[[Node, Features], Word]


def finite_verb(verb: Node, auxiliaries: Sequence[Node], lists: Verbs) -> Node | None:
    negated = any(each.lemma == NOT for each in auxiliaries)
    chain = [each for each in auxiliaries if each.lemma != NOT]
    first = chain[0] if chain else verb
    of_subject = any(one.lemma == NOT and one.start < first.start for one in auxiliaries)
    if not first.has("VerbForm", "Fin") or of_subject:  # "not everyone came"
        return None
    feats = {"VerbForm": "Fin", "Voice": "Act", "Polarity": "Neg" if negated else "Pos"}
    feats |= {"Mood": first.feats.get("Mood", "Ind"), "Tense": first.feats.get("Tense", "Pres")}
    lemmas, verb = [each.lemma for each in chain], _with_number_shown(verb, first)
    if first.lemma in MODALS and len(chain) == 1:
        return _under_modal(verb, first, feats | {"Tense": MODALS[first.lemma]})
    if (
        lemmas in (["get"], ["do", "get"]) and verb.token
    ):  # "got lost" is a change of state, with no doer to ask about
        return as_state(verb, chain[-1].in_place_of(verb)._replace(feats=feats | {"Aspect": "Perf"}))
    if lemmas == ["be", "get"] and verb.token:  # "is getting married"
        ongoing_change = feats | {"Aspect": "Imp", "Progressive": "Yes"}
        return as_state(verb, chain[-1].in_place_of(verb)._replace(feats=ongoing_change))
    if lemmas == ["will"] and negated and any(each.is_a("device", "vehicle") for each in verb.all("nsubj")):
        lemmas.pop(0)  # "my car won't start" tells of the present
    elif lemmas[:1] in (["will"], ["shall"]):
        feats["Tense"] = "Fut"
        lemmas.pop(0)
    elif lemmas[:2] in (["would", "have"], ["should", "have"]):
        feats |= {UNREAL: "Yes", "Tense": "Past"}
        del lemmas[:2]
    elif lemmas == ["would"] and negated and _is_refusal(verb):
        feats["Tense"] = "Past"
        lemmas.pop(0)
    elif lemmas[:1] == ["do"]:
        lemmas.pop(0)
    elif lemmas[:1] == ["have"]:
        feats |= {"Perfect": feats["Tense"], "Tense": "Past"}
        lemmas.pop(0)
    progressive = verb.has("VerbForm", "Ger") or (verb.has("VerbForm", "Part") and verb.has("Tense", "Pres"))
    if lemmas == ["be"] and progressive:
        feats["Progressive"] = "Yes"
    elif lemmas == ["be"] and verb.has("VerbForm", "Part"):
        feats["Voice"] = "Pass"
    elif lemmas:
        feats["Mood"] = "Unknown"
    ongoing = (
        "Progressive" in feats or verb.lemma in lists.stative | lists.durative or feats["Tense"] == "Pres"
    )
    return verb._replace(feats=feats | {"Aspect": "Imp" if ongoing else "Perf"})


def _with_number_shown(verb: Node, finite: Node) -> Node:
    """The tagger guesses the number of a name or a numeral, but "were" shows it."""
    subject, form = verb.child("nsubj"), finite.token.form if finite.token else ""
    number = "Sing" if form == f"{finite.lemma}s" else _NUMBER_SHOWN.get(form)
    guessed = subject and (
        subject.upos in ("PROPN", "NUM", "ADJ") or (subject.upos == "NOUN" and not subject.classes)
    )
    if not subject or not number or not guessed or subject.child("conj") or finite.has("Mood", "Sub"):
        return verb
    token = subject.token and subject.token._replace(feats={**subject.token.feats, "Number": number})
    return verb.swap(subject, subject.with_feats(Number=number)._replace(token=token))


def _is_refusal(verb: Node) -> bool:
    """ "The car would not start" tells of the past, and "I would not go" of no time at all."""
    if verb.deprel == "ccomp":
        return False  # "he said that it would not start"
    subject = verb.child("nsubj")
    other = subject is not None and subject.feats.get("Person", "3") == "3" and subject.upos != "DET"
    supposed = any(each.lemma in ("if", "unless", "otherwise", "without") for each in verb.walk())
    aim = any(
        each.lemma == "so" for each in verb.all("mark", "advmod") if each.leads
    )  # "so he would not fall"
    return (
        other
        and not supposed
        and not aim
        and verb.lemma not in ("be", "mind", "hurt", "know", "want", "like")
    )


def as_state(participle: Node, get: Node) -> Node:
    """The clause with "get" as its verb, and the participle as a predicate."""
    assert participle.token
    token = participle.token._replace(lemma=participle.token.form)
    state = Node(token.form, "ADJ", "xcomp", {OF_VERB: participle.lemma}, token=token)
    particles = tuple(each._replace(deprel="advmod", upos="ADV") for each in participle.all("expl"))
    phrases = participle.without(*participle.all("expl")).children
    return get._replace(children=phrases).with_phrase(state._replace(children=particles))


def _under_modal(verb: Node, modal: Node, feats: Features) -> Node:
    """A modal heads its clause, as "managed" does, so one table tells what both say of an infinitive."""
    above = [each for each in verb.children if each.deprel in _ON_MODAL or each.start < modal.start]
    infinitive = verb.without(*above)._replace(
        deprel="xcomp", leads=False, feats={"VerbForm": "Inf"}, upos="VERB"
    )
    return modal.in_place_of(verb)._replace(feats=feats, children=tuple(above)).with_phrase(infinitive)


def verb_group(
    root: Node, agreement: Features, inflect: Inflect, lists: Verbs
) -> tuple[list[Word], list[Word]]:
    """The first auxiliary with any "not", after which adverbs stand; and the rest."""
    negation = [Word(NOT)] if root.negated else []
    if root.lemma in MODALS:
        modal = "could" if root.lemma == "can" and root.has("Tense", "Past") else root.lemma
        if modal == "can" and negation:
            return [Word("cannot", root.token)], []
        return [Word(modal, root.token), *negation], []
    links: list[tuple[Node, Features]] = []  # each verb, and the form that it imposes on the next
    if root.has("Tense", "Fut"):
        links.append((_auxiliary("will"), {"VerbForm": "Inf"}))
    elif "Perfect" in root.feats:
        links.append((_auxiliary("have"), {"VerbForm": "Part", "Tense": "Past"}))
    if "Progressive" in root.feats and (root.original or root.lemma not in lists.stative):
        links.append((_auxiliary("be"), {"VerbForm": "Part", "Tense": "Pres"}))
    if root.has("Voice", "Pass"):
        links.append((_auxiliary("be"), {"VerbForm": "Part", "Tense": "Past", "Voice": "Pass"}))
    if negation and not links and root.lemma != "be":
        links.append((_auxiliary("do"), {"VerbForm": "Inf"}))
    form: Features = {
        "VerbForm": "Fin",
        "Mood": "Ind",
        "Tense": root.feats.get("Perfect", root.feats["Tense"]),
        **agreement,
    }
    words = []
    for verb, following in [*links, (root, form)]:
        words.append(Word("will") if verb.lemma == "will" and verb is not root else inflect(verb, form))
        form = following
    if not links and root.lemma != "be":
        return [], words
    return [words[0], *negation], words[1:]


def _auxiliary(lemma: str) -> Node:
    return Node(lemma, "VERB", "aux")
