"""Mends a Czech parse where the dictionary and agreement show that it cannot be right."""

from functools import partial

from engine.analysis.typed.lists import lists_of
from engine.knowledge.classes import lineage
from engine.languages.cs.arguments import COMPANION, Nouns, mend_arguments, mend_subject
from engine.languages.cs.draft import CzechDraft, agreement, with_agreement
from engine.tree import NOUNS
from engine.words import Morphology, Sentence, Token

_PARTS_OF_DAY = {"ráno", "dopoledne", "odpoledne"}
_OF_TIME = {"každý", "celý"}
_OF_HOURS = {"celý", "dlouhý", "úřední", "otevírací", "návštěvní", "poslední", "první"}
_OF_TEAMS = {"vyhrát", "prohrát", "porazit", "hrát", "postoupit", "vypadnout", "remizovat", "gól", "zápas"}
_OF_ACTS = ("ní", "tí", "ba", "da", "sta", "let", "az")
_SUMS = {
    **dict.fromkeys(("tisíc", "tisíce"), ("tisíc", "Masc")),
    **dict.fromkeys(("miliony", "milionů"), ("milion", "Masc")),
    **dict.fromkeys(("stě", "sta", "set"), ("sto", "Neut")),
}
_NO_NOUNS: Nouns = {}
_TABLES = lists_of("cs").tables


def repair(sentence: Sentence, morphology: Morphology, nouns: Nouns = _NO_NOUNS) -> Sentence:
    parse = CzechDraft(sentence, morphology)
    of_names = _name, _pet_name, _given_name, _surname, _family
    of_words = _glad, _parents, _pair, _every_morning, _them, _plural_word, _flight, _sum
    of_joints = _particle, _instead, _preposition
    of_readings = partial(_thing, nouns=nouns), _described, _unknown_verb
    of_clauses = _means, mend_subject, partial(mend_arguments, nouns=nouns), _woman, _participle, _modifiers
    for mend in (*of_names, *of_words, *of_joints, *of_readings, *of_clauses):
        for token in parse.tokens:
            mend(token, parse)
    return tuple(parse.tokens)


def _name(token: Token, parse: CzechDraft) -> None:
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
        alike = max(given or names, key=lambda name: len(agreement(name.feats).items() & token.feats.items()))
        parse.put(token._replace(lemma=alike.lemma, upos="PROPN", feats=agreement(alike.feats)))
    elif inside and token.upos == "NOUN" and not readings:
        parse.put(token._replace(lemma=token.lemma.title(), upos="PROPN"))
    elif not readings and token.upos != "NOUN" and token.deprel in ("nsubj", "flat"):
        feminine = token.form.endswith(("a", "á", "e"))
        gender = {"Gender": "Fem"} if feminine else {"Animacy": "Anim", "Gender": "Masc"}
        parse.put(
            token._replace(lemma=token.form, upos="PROPN", feats={"Case": "Nom", "Number": "Sing", **gender})
        )


def _pet_name(token: Token, parse: CzechDraft) -> None:
    """At the start of a sentence, a bare `Kačka` is a girl and no duck."""
    sex = _TABLES["pet_names"].get(token.form)
    if sex and token.upos == "NOUN" and token.deprel == "nsubj" and not parse.modifiers(token):
        gender = {"Gender": "Fem"} if sex == "F" else {"Animacy": "Anim", "Gender": "Masc"}
        feats = {"Case": "Nom", "NameType": "Giv", "Number": "Sing", **gender}
        parse.put(token._replace(lemma=token.form, upos="PROPN", feats=feats))


def _plural_word(token: Token, parse: CzechDraft) -> None:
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


def _flight(token: Token, parse: CzechDraft) -> None:
    """A `let` that nothing counts is a flight, and no years."""
    if token.form != "let" or token.lemma == "let" or token.deprel not in ("obl", "obj"):
        return
    if not parse.children(token, "case", "nummod", "nummod:gov", "det:numgov", "advmod", "advmod:emph"):
        feats = {"Animacy": "Inan", "Case": "Acc", "Gender": "Masc", "Number": "Sing"}
        parse.put(token._replace(lemma="let", feats=feats, deprel="obj"))


def _sum(token: Token, parse: CzechDraft) -> None:
    """Thousands that count nothing are money, and a noun: `dvanáct tisíc`, `dva tisíce`, `tři sta`."""
    if token.form not in _SUMS or token.id == 1 or (count := parse[token.id - 1]).upos != "NUM":
        return
    under = token.head == count.id and token.deprel == "compound"
    whole = count if under else token
    if not (under or count.head == token.id) or whole.deprel not in ("obj", "obl", "obl:arg", "nmod"):
        return
    if parse.children(whole, "nmod"):
        return  # "dva tisíce lidí"
    lemma, gender = _SUMS[token.form]
    governed = token.form in ("tisíc", "set", "milionů")
    case = next((each.feats.get("Case", "Acc") for each in parse.children(whole, "case")), "Acc")
    for each in parse.tokens if under else ():
        if each.head == count.id and each.id != token.id:
            parse.put(each._replace(head=token.id))
    feats = {"Case": "Gen" if governed else case, "Gender": gender, "Number": "Plur"}
    feats |= {"Animacy": "Inan"} if gender == "Masc" else {}
    parse.put(token._replace(lemma=lemma, upos="NOUN", feats=feats, head=whole.head, deprel=whole.deprel))
    own = {"Case": case, "NumType": "Card"} if governed else {**count.feats, **feats}
    parse.put(count._replace(head=token.id, deprel="nummod:gov" if governed else "nummod", feats=own))


def _given_name(token: Token, parse: CzechDraft) -> None:
    """Where the verb shows no gender, `Kuba` is likelier a boy than the island."""
    if token.upos != "PROPN" or token.deprel != "nsubj" or "Gender" in parse.tokens[token.head - 1].feats:
        return
    readings = [each.feats for each in parse.morphology.readings(token.form) if each.lemma == token.form]
    given = [feats for feats in readings if feats.get("NameType") == "Giv"]
    if len(given) == 1 and any(feats.get("NameType") == "Geo" for feats in readings):
        parse.put(token._replace(feats=given[0]))


def _surname(token: Token, parse: CzechDraft) -> None:
    """Two names side by side that the parser took for two subjects are one person."""
    first = parse.tokens[token.id - 2]
    if token.id > 1 and token.upos == "PROPN" and first.upos in NOUNS and first.form.istitle():
        same_role = (first.head, first.deprel) == (token.head, token.deprel) and token.deprel == "nsubj"
        if same_role and first.feats.get("Gender") == token.feats.get("Gender"):
            parse.put(token._replace(head=first.id, deprel="flat"))


def _family(token: Token, parse: CzechDraft) -> None:
    """`Novákovi` with a plural verb are the Nováks."""
    named = token.form.istitle() and token.form.endswith("ovi") and token.deprel == "nsubj"
    if (
        named
        and parse[token.head].feats.get("Number") == "Plur"
        and not parse.children(token, "conj", "case")
    ):
        feats = {"Animacy": "Anim", "Case": "Nom", "Gender": "Masc", "NameType": "Sur", "Number": "Plur"}
        parse.put(token._replace(lemma=token.form, upos="PROPN", feats=feats))


def _particle(token: Token, parse: CzechDraft) -> None:
    """The `až` of `až doma` opens no clause, and a particle is no argument."""
    if token.upos == "SCONJ" and token.deprel == "advmod:emph":
        parse.put(token._replace(upos="PART"))
    elif token.upos == "PART" and token.deprel in ("nsubj", "obj"):  # "byly fakt dobré"
        parse.put(token._replace(deprel="advmod"))


def _glad(token: Token, parse: CzechDraft) -> None:
    """`Rád` agrees with the subject, so parsers hang it there, but it belongs to the verb."""
    head = parse.tokens[token.head - 1]
    if token.head and token.deprel == "advcl:pred" and head.deprel == "nsubj":
        parse.put(token._replace(head=head.head))


def _parents(token: Token, parse: CzechDraft) -> None:
    """With no noun, `naši` are the speaker's parents, unless they play a match."""
    if token.form.lower() != "naši" or token.deprel != "nsubj" or not parse.is_leaf(token):
        return
    feats = {"Animacy": "Anim", "Case": "Nom", "Gender": "Masc", "Number": "Plur"}
    team = any(each.lemma in _OF_TEAMS for each in parse.tokens)
    parse.put(token._replace(lemma="naši" if team else "rodič", upos="NOUN", feats=feats))


def _pair(token: Token, parse: CzechDraft) -> None:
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


def _every_morning(token: Token, parse: CzechDraft) -> None:
    """After `každé` or `celé`, `ráno` is a noun and no adverb."""
    before = parse.tokens[token.id - 2]
    if token.id > 1 and token.upos == "ADV" and token.lemma in _PARTS_OF_DAY and before.lemma in _OF_TIME:
        feats = {"Case": "Acc", "Number": "Sing", "Gender": "Neut"}
        if parse.is_leaf(before) and parse.can_be(before, feats):
            parse.put(token._replace(upos="NOUN", deprel="obl", feats=feats))
            parse.put(with_agreement(before, feats)._replace(head=token.id, deprel="det"))


def _them(token: Token, parse: CzechDraft) -> None:
    """An object `je` is "them", not "is"."""
    if token.form == "je" and token.upos == "AUX" and token.deprel == "obj" and parse.is_leaf(token):
        feats = {"Case": "Acc", "Number": "Plur", "Person": "3", "PronType": "Prs"}
        parse.put(token._replace(lemma="on", upos="PRON", feats=feats))


def _instead(token: Token, parse: CzechDraft) -> None:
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


def _preposition(noun: Token, parse: CzechDraft) -> None:
    """A noun takes its preposition's case, or else the preposition the noun's."""
    prepositions = parse.children(noun, "case")
    if noun.upos not in NOUNS or len(prepositions) != 1 or parse.children(noun, "nummod:gov", "det:numgov"):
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


def _thing(noun: Token, parse: CzechDraft, nouns: Nouns) -> None:
    """Of readings in one case, that of a known thing comes first: `z tábora` is from no Mr Tábor."""
    if noun.upos == "NOUN" and noun.form.islower() and (noun.lemma not in nouns or _is_misread(noun, nouns)):
        alike = (
            each for each in parse.alternatives(noun) if each.feats.get("Case") == noun.feats.get("Case")
        )
        known = (each for each in alike if each.lemma in nouns and not _is_misread(each, nouns))
        parse.put(next(known, noun))


def _is_misread(noun: Token, nouns: Nouns) -> bool:
    living = any({"individual", "animal"} & {*lineage(each.semantic_class)} for each in nouns[noun.lemma])
    return noun.feats.get("Animacy") == "Anim" and not living


def _described(noun: Token, parse: CzechDraft) -> None:
    """Only `který` shows that `zastavili řidiče` is about one driver."""
    for clause in parse.children(noun, "acl:relcl") if noun.upos == "NOUN" else ():
        if any(each.form == "který" for each in parse.children(clause, "nsubj")):
            parse.put(parse.read_as(noun, Case=noun.feats.get("Case", ""), Number="Sing") or noun)


def _unknown_verb(verb: Token, parse: CzechDraft) -> None:
    """The ending of `lajkla jsem` tells the speaker's gender, even if no dictionary has the verb."""
    speaker = any(each.form == "jsem" for each in parse.children(verb, "aux"))
    if speaker and verb.form.endswith("la") and verb.feats.get("VerbForm") == "Part":
        parse.put(with_agreement(verb, {"Gender": "Fem", "Number": "Sing"}))


def _means(noun: Token, parse: CzechDraft) -> None:
    """In `pomalovala zeď fixou` the instrument is the verb's, unless the noun names an act: `jízda autem`."""
    if noun.deprel != "nmod" or noun.feats.get("Case") != "Ins" or parse.children(noun, "case"):
        return
    head = parse[noun.head]
    if head.deprel == "obj" and head.upos == "NOUN" and not head.lemma.endswith(_OF_ACTS):
        parse.put(noun._replace(head=head.head, deprel="obl"))


def _woman(noun: Token, parse: CzechDraft) -> None:
    """Only the verb shows that an `účetní` is a woman."""
    head = parse.tokens[noun.head - 1].feats
    wanted = {"Case": "Nom", "Gender": "Fem", "Number": "Sing"}
    if (
        noun.deprel.startswith("nsubj")
        and noun.upos == "NOUN"
        and head.get("Gender") == "Fem" != noun.feats.get("Gender")
    ):
        fitting = (each for each in parse.alternatives(noun) if agreement(each.feats) == wanted)
        parse.put(next((each for each in fitting if each.lemma == noun.lemma), noun))


def _participle(subject: Token, parse: CzechDraft) -> None:
    """`Stál` and `stála` take from their subject what their endings leave open."""
    if subject.deprel not in ("nsubj", "nsubj:pass") or subject.feats.get("Case") != "Nom":
        return
    if "Gender" not in subject.feats or "Number" not in subject.feats or parse.children(subject, "conj"):
        return
    if any(COMPANION in each.feats for each in parse.children(subject, "nmod")):
        return
    head = parse.tokens[subject.head - 1]
    wanted = {name: value for name, value in agreement(subject.feats).items() if name != "Case"}
    for verb in (head, *parse.children(head, "cop", "aux:pass")):
        if verb.feats.get("VerbForm") == "Part" and "Case" not in verb.feats and parse.can_be(verb, wanted):
            parse.put(with_agreement(verb, wanted))


def _modifiers(noun: Token, parse: CzechDraft) -> None:
    if noun.upos in NOUNS:
        wanted = agreement(noun.feats)
        for modifier in parse.modifiers(noun):
            if agreement(modifier.feats) != wanted and parse.can_be(modifier, wanted):
                parse.put(with_agreement(modifier, wanted))
