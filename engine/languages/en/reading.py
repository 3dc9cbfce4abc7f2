"""Reading an English parse: negation, particles, possessives and names, in the forms that shared code
expects.
"""

import re
from itertools import pairwise

from engine.knowledge import Knowledge
from engine.knowledge.classes import lineage
from engine.knowledge.entries import Noun
from engine.knowledge.frames import Verb
from engine.languages.en.pronouns import FEMALE, MALE
from engine.languages.en.verbs import NOT, as_state
from engine.tree import FIXED, NOUNS, Node, fixed
from engine.words import Morphology

_PLACE_PREPOSITIONS = frozenset({"in", "into", "at", "near", "across", "through", "on", "over"})
_BEFORE_GERUND = frozenset({"into", "of", "for", "from", "about", "on", "at", "with", "out", "in"})
_PEOPLE = frozenset({"someone", "somebody", "everyone", "everybody"})
_SEVERAL = frozenset({"both", "several", "many", "few"})
_SAME_IN_PLURAL = ("fish", "sheep", "deer", "salmon", "trout", "aircraft", "moose", "carp")
_NAMING = frozenset({"call", "name"})
_ASKING = frozenset(
    {"order", "ask", "tell", "beg", "advise", "urge", "warn", "remind", "allow", "force", "invite", "teach"}
)
_TRANSITIVE = frozenset({"need", "want", "like", "own", "keep", "use"})
_OPENS_CLAUSE = re.compile(r"(?:that|wh\w+|how|if)\b")
_BEFORE_CLAUSE = frozenset(
    {
        "sure",
        "certain",
        "glad",
        "happy",
        "sorry",
        "afraid",
        "scared",
        "lucky",
        "worry",
        "tell",
        "convince",
        "promise",
    }
)
_WEATHER = frozenset({"rain", "snow", "hail", "drizzle", "thunder"})  # their "it" stands for nothing
_CONJUNCTIONS = frozenset({"because", "if", "when", "although", "while", "unless"})
_TITLES = {
    "Mr": "Masc",
    "Mr.": "Masc",
    "Sir": "Masc",
    "Mrs": "Fem",
    "Mrs.": "Fem",
    "Miss": "Fem",
    "Ms": "Fem",
    "Ms.": "Fem",
}


def normalised(node: Node, knowledge: Knowledge, morphology: Morphology) -> Node:
    token, marks = node.token, node.all("mark")
    assert token
    if node.lemma == NOT and node.deprel == "advmod":
        return node._replace(deprel="aux")
    if token.deprel == "compound:prt":
        return node._replace(deprel="expl")
    if token.deprel == "expl":  # "it rained", "there was": the word is needed, and stands for nothing
        there = fixed(token.form, leads=True)._replace(token=token)
        return node._replace(deprel="nsubj", feats={"Number": "Sing"}) if node.lemma == "it" else there
    if node.upos == "INTJ" and node.deprel in ("ccomp", "obj") and not node.children:  # "said yes"
        return fixed(token.form)._replace(token=token)
    if [each.lemma for each in marks] in (["as", "if"], ["as", "though"]):  # neither a condition nor a fact
        node = node.without(marks[0]).swap(marks[1], marks[1]._replace(lemma="as_if"))
    if node.upos in ("VERB", "ADJ", "ADV"):
        node = _with_comparison(node)
    if node.lemma in _PEOPLE or (node.personal and node.feats.get("Gender") in ("Masc", "Fem")):
        node = node._replace(classes=lineage("individual"))
    if node.lemma in _SEVERAL and node.deprel == "nsubj":
        node = node.with_feats(Number="Plur")
    if node.upos == "NOUN" and _may_be_singular(node):
        node = node.with_feats(Number="Sing")
    if node.upos == "VERB" and node.has("Mood", "Imp") and _is_past_with_subject(node, morphology):
        node = node.with_feats(Mood="Ind", Tense="Past")
    if node.upos in NOUNS:
        node = _noun(node, knowledge, morphology)
    if token.deprel != "nmod:poss" and any(each.lemma == "'s" for each in node.all("case")):
        return _as_it_stands(node, "obl") or node  # "at her cousin's"
    if token.deprel == "nmod:poss":
        marker = [each for each in node.all("case") if not each.leads]
        feats = {**node.feats, "Poss": "Yes"} | (
            {"Number[psor]": node.feats["Number"]} if "Number" in node.feats else {}
        )
        return node.without(*marker)._replace(
            deprel="det", feats=feats, upos="DET" if node.upos == "PRON" else node.upos
        )
    if node.upos == "VERB" or (node.lemma == "get" and node.child("xcomp")):
        node = _with_particle(_as_future(_with_state(_with_task(node))), knowledge)
        node = _as_phrase(node) if node.deprel in ("advcl", "acl") and _is_gerund(node) else node
    if node.upos == "PROPN" and node.has("Number", "Plur") and not token.form.endswith("s"):
        node = node.with_feats(Number="Sing")
    if node.lemma in _WEATHER and (subject := node.child("nsubj")) and subject.lemma == "it":
        node = node.swap(subject, subject._replace(feats={"Number": "Sing"}))
    return _complement(node) if node.deprel == "xcomp" and node.upos in ("VERB", "AUX") else node


def _with_comparison(node: Node) -> Node:
    """The second "as" of "as long as I expected" tells no time. That of "as soon as" does."""
    graded = (node, *node.all("advmod", "obj"))
    if not any(
        each.lemma != "soon" and any(word.lemma == "as" for word in each.all("advmod")) for each in graded
    ):
        return node
    for clause in (each for head in graded for each in head.all("advcl")):
        mark = next((each for each in clause.all("mark") if each.lemma == "as"), None)
        if mark and all(each.upos in ("VERB", "PART") for each in clause.all("obj", "xcomp")):
            return node.swap(mark, mark._replace(lemma="than"))
    return node


def _may_be_singular(noun: Node) -> bool:
    """Nothing tells whether "fed the goldfish" means one or more, and one is likelier."""
    determiners = noun.all("det", "nmod")
    plain = bool(determiners) and all(each.lemma == "the" or "Poss" in each.feats for each in determiners)
    counted = noun.deprel == "nsubj" or noun.child("nummod", "acl") is not None
    return (
        noun.lemma.endswith(_SAME_IN_PLURAL)
        and plain
        and not counted
        and not (noun.token and noun.token.form.endswith("s"))
    )


def _is_past_with_subject(verb: Node, morphology: Morphology) -> bool:
    """ "Dad let me drive" is no order."""
    subject = verb.child("nsubj")
    past = any(each.feats.get("Tense") == "Past" for each in morphology.readings(verb.lemma))
    return past and subject is not None and subject.leads and not subject.has("Person", "2")


def _with_task(verb: Node) -> Node:
    """The infinitive of "ordered the players to run" is no aim."""
    person = verb.child("obj", "iobj")
    task = next((each for each in verb.all("advcl") if each.has("VerbForm", "Inf") and not each.leads), None)
    if (
        verb.lemma not in _ASKING
        or not task
        or not person
        or not (person.upos in ("PRON", "PROPN") or person.is_a("animate"))
    ):
        return verb
    return verb.swap(task, _complement(task._replace(deprel="xcomp")))


def _with_state(verb: Node) -> Node:
    """Parsers make "got" the head of "got stung" as often as its auxiliary."""
    participle = next((each for each in verb.all("xcomp") if each.has("Tense", "Past")), None)
    if verb.lemma != "get" or not participle or participle.upos != "VERB" or verb.child("obj"):
        return verb
    return as_state(
        participle._replace(children=(*verb.without(participle).children, *participle.children)), verb
    )


def _as_future(verb: Node) -> Node:
    """ "Is going to swim" is "will swim"."""
    infinitive, auxiliary = verb.child("xcomp"), verb.child("aux")
    going = (
        verb.token is not None
        and verb.token.form == "going"
        and infinitive
        and infinitive.has("Marker", "to")
    )
    if (
        not going
        or not infinitive
        or not auxiliary
        or not auxiliary.has("Tense", "Pres")
        or verb.child("obl")
    ):
        return verb
    shared = verb.without(infinitive).swap(auxiliary, auxiliary._replace(lemma="will")).children
    return infinitive.in_place_of(verb)._replace(children=(*shared, *infinitive.children))


def _is_gerund(verb: Node) -> bool:
    return verb.token is not None and verb.token.form.endswith("ing") and not verb.child("aux", "nsubj")


def _as_phrase(gerund: Node) -> Node:
    """ "Into coaching the team" completes its verb, so it is kept, as it stands."""
    first = min(gerund.walk(), key=lambda each: each.start if each.upos != "PUNCT" else gerund.start)
    kept = first.lemma in _BEFORE_GERUND and _as_it_stands(
        gerund, "obl" if gerund.deprel == "advcl" else "nmod"
    )
    return kept._replace(copy_of=gerund) if kept else gerund


def _as_it_stands(phrase: Node, deprel: str) -> Node | None:
    words = [each.token for each in phrase.walk() if each.token and each.upos != "PUNCT"]
    words.sort(key=lambda token: token.id)
    if words[-1].id - words[0].id != len(words) - 1 or any(each.finite for each in phrase.walk()):
        return None
    text = "".join(
        " " * (token.start > before.end) + token.form for before, token in pairwise([words[0], *words])
    )
    token = words[0]._replace(form=text, lemma=text, end=words[-1].end)
    return fixed(text, deprel, phrase.leads)._replace(token=token, upward=False)


def _with_particle(verb: Node, knowledge: Knowledge) -> Node:
    """Parsers take the particle of "ran away" for an adverb as often as not."""
    for child in verb.children if not verb.child("expl") else ():
        if not child.leads and not child.children and Verb(verb.lemma, child.lemma) in knowledge.frames:
            return verb.swap(child, child._replace(deprel="expl"))
    return verb


def _complement(verb: Node) -> Node:
    """ "To swim" and "swimming" are both infinitives, and remember which they were."""
    to = next((each for each in verb.all("mark") if each.lemma == "to"), None)
    negation = next((each for each in verb.all("aux") if each.lemma == NOT), None)
    gerund = verb.has("VerbForm", "Ger") or verb.has("Tense", "Pres")
    if not gerund and not verb.has("VerbForm", "Inf"):
        return verb
    feats = {
        "VerbForm": "Inf",
        "Marker": "ing" if gerund else "to" if to else "",
        "Polarity": "Neg" if negation else "Pos",
    }
    return verb.without(to, negation)._replace(upos="VERB", feats=feats)


def _noun(node: Node, knowledge: Knowledge, morphology: Morphology) -> Node:
    token = node.token
    assert token
    determiners = node.all("det")
    if determiners:
        indefinite = all(each.lemma in ("a", "some", "any", "another") for each in determiners)
        node = node.with_feats(Definite="Ind" if indefinite else "Def")
    written = token.form.lower()
    if written != node.lemma and any("plural" in sense.flags for sense in knowledge.nouns.get(written, ())):
        return node._replace(lemma=written, token=token._replace(lemma=written))  # glasses are no glass
    senses = knowledge.nouns.get(node.lemma.lower())
    if senses and _is_called(node, senses[0]):
        name = token.form.title()
        gender = {"Gender": "Fem" if FEMALE in senses[0].flags else "Masc", "Animacy": "Anim"}
        token = token._replace(form=name, lemma=name)
        return node._replace(lemma=name, upos="PROPN", token=token).with_feats(**gender)
    opens = token.id == 1 and node.upos == "PROPN" and not node.children
    if opens and senses and _needs_no_article(senses[0]) and not _is_given(node, morphology):
        token = token._replace(lemma=node.lemma.lower(), form=written)
        return node._replace(lemma=token.lemma, upos="NOUN", token=token)  # "Rent went up"
    capitalised = token.form.istitle() and len(written) > 1 and not node.child("compound", "flat")
    # Fables write "a Wolf", and call him "Wolf".
    common = bool(senses) and (
        node.has("Definite", "Ind") or any("animate" in lineage(each.semantic_class) for each in senses or ())
    )
    common |= node.has("Definite", "Ind") and any(
        each.lemma.islower() for each in morphology.readings(written)
    )
    if capitalised and common and not _is_given(node, morphology):
        form = token.form.lower() if determiners else token.form
        token = token._replace(lemma=node.lemma.lower(), form=form)
        return node._replace(lemma=token.lemma, upos="NOUN", token=token)
    return _name(node, knowledge, morphology) if node.upos == "PROPN" and not determiners else node


def _needs_no_article(sense: Noun) -> bool:
    return "mass" in sense.flags or sense.semantic_class == "money"


def _is_called(noun: Node, sense: Noun) -> bool:
    """With no article, "Dad" and "Grandma" are names."""
    named = noun.deprel in ("nsubj", "obj", "iobj", "obl") and noun.has("Number", "Sing")
    alone = all(each.deprel == "case" for each in noun.children)
    return named and alone and sense.semantic_class == "kin" and bool(sense.flags & {MALE, FEMALE})


def _is_given(node: Node, morphology: Morphology) -> bool:
    return not node.child("det") and any(
        each.feats.get("NameType") == "Giv" for each in morphology.readings(node.lemma)
    )


def _name(node: Node, knowledge: Knowledge, morphology: Morphology) -> Node:
    """A bare name is a person's, unless it is a known place or stands where places do."""
    parts = sorted([node, *node.all("flat", "compound", "nmod")], key=lambda each: each.start)
    given = [each for each in morphology.readings(parts[0].lemma) if each.feats.get("NameType") == "Giv"]
    gender = _TITLES.get(parts[0].lemma) or (given[0].feats.get("Gender") if len(given) == 1 else None)
    preposition = node.child("case")
    placed = preposition is not None and preposition.lemma in _PLACE_PREPOSITIONS
    is_place = " ".join(each.lemma for each in parts) in knowledge.places and (
        preposition is not None or not given
    )
    senses = knowledge.nouns.get(node.lemma.lower(), ()) if len(parts) > 1 and not gender else ()
    if any("animate" not in lineage(each.semantic_class) for each in senses):
        return node  # Baker Street
    if is_place or (placed and not gender) or node.deprel == "compound" or node.lemma.isupper():
        return node
    if not gender and (node.has("NameType", "Com") or node.has("NameType", "Pro")):
        return node
    return node.with_feats(Animacy="Anim", **({"Gender": gender} if gender else {}))


def _has_loose_clause(verb: Node) -> bool:
    """As in "it was so wonky it made me ill". A few words take a clause with no "that": "was sure it did"."""
    clause = next((each for each in verb.all("ccomp") if each.upos == FIXED), None)
    if (
        not clause
        or not (verb.has("Voice", "Pass") or verb.lemma == "be")
        or _OPENS_CLAUSE.match(clause.lemma)
    ):
        return False
    return _BEFORE_CLAUSE.isdisjoint(each.lemma for each in (verb, *verb.all("xcomp")))


def is_sound(node: Node) -> bool:
    if node.finite:
        subject = node.child("nsubj")
        inverted = (
            subject is not None
            and not subject.leads
            and not any(each.lemma == "there" and each.leads for each in node.children)
        )
        name = node.child("obj", "xcomp")
        described = subject is not None and (subject.has("Definite", "Ind") or subject.silent)
        if node.lemma in _NAMING and described and name and name.upos == "PROPN" and node.has("Voice", "Act"):
            return False  # "a sparrow called Gubbi"
        if node.lemma == "do" and any(each.is_a("individual") for each in node.all("obj")):
            return False  # "and so did Tom"
        if node.lemma == "be" and all(
            each.deprel == "nsubj" or (each.upos == "ADV" and each.leads) for each in node.children
        ):
            return False  # "and soon she was"
        if (
            node.lemma in _TRANSITIVE
            and node.has("Voice", "Act")
            and not node.child("obj", "xcomp", "ccomp", "obl")
        ):
            return False  # the end of "a cab I did not need"
        if _has_loose_clause(node):
            return False
        stray = any(each.leads and each.deprel in ("obj", "iobj", "xcomp") for each in node.children)
        return not (
            inverted
            or stray
            or len(node.all("nsubj")) > 1
            or len(node.all("obj")) > 1
            or len(node.all("expl")) > 1
        )
    if node.deprel == "expl":
        return not node.children
    if node.upos in ("ADP", "SCONJ", "AUX", "INTJ", "X", "SYM") or (
        node.upos == "VERB" and not node.has("VerbForm", "Inf")
    ):
        return False
    if node.upos == "NOUN" and any(not each.leads for each in node.all("amod")):
        return False
    if any(each.lemma in _CONJUNCTIONS and not each.children for each in node.all("case", "mark")):
        return False  # "because a pipe burst" is a clause, whatever its tags
    return all(each.leads for each in node.all("case")) and not (
        node.deprel in ("nsubj", "obj") and node.child("case")
    )
