"""Clauses that the story holds without stating them: infinitives, appositions and attributed reports."""

from collections.abc import Iterator

from engine.analysis.anaphora import is_anaphor
from engine.analysis.assertion import Status
from engine.analysis.clauses import Clause
from engine.analysis.phrases import Role, is_time, mention, role
from engine.analysis.polarity import close, mark_upward, reopened, with_plain_negation
from engine.function_words import Implicative
from engine.grammar import Grammar
from engine.knowledge.classes import lineage
from engine.tree import NOUNS, TIMED, Node, fixed


def from_infinitive(clause: Clause, grammar: Grammar, opposed: bool = False) -> Clause | None:
    """ "Managed to swim" says that she swam, "forgot to" that she did not, and "wanted to" neither.

    `opposed` says that the next clause begins with "but".
    """
    root = with_plain_negation(clause.root, grammar)
    verb = next((child for child in root.all("xcomp") if child.has("VerbForm", "Inf")), None)
    signs = grammar.words.verbs.infinitive.get(str(grammar.verb(root)))
    if (
        not verb
        or not signs
        or clause.status is not Status.ASSERTED
        or verb.negated
        or verb.child("conj", "mark")
        or (signs.hoped and opposed)
        or _hides_sign(root, signs, grammar)
        or _has_other_form(verb, root, signs, grammar)
    ):
        return None
    # "Cannot find" tells rules all that "did not find" does, though nobody would say "does not find".
    unable = root.negated and root.has("Tense", "Pres") and signs.negated == "-"
    sign = (signs.negated if root.negated else signs.affirmed) if root.has("Tense", "Past") or unable else "?"
    controller = next(
        (
            each
            for each in root.children
            if grammar.marking(each) == ("", signs.controller)
            and each.upos in (*NOUNS, "PRON")
            and each.deprel != "expl"
        ),
        None,
    )
    if (
        controller is None
        or (verb.lemma == grammar.words.copula and sign != "+")
        or (sign == "?" and root.negated)
    ):
        return None
    between = (each for each in root.all("obj") if root.start < each.start < verb.start)
    if signs.controller == "nom" and sign != "?" and not grammar.words.silent_subjects and any(between):
        return None  # "stopped Ann leaving", "had Ann cut his hair"
    own = (controller, verb, root.child("nsubj"), root.child("expl"))
    # The parser hangs an infinitive's phrases on the finite verb as often as not.
    shared = [each for each in root.without(*own).children if role(each, root, grammar) is not Role.OPERATOR]
    children = sorted([*shared, *verb.children], key=lambda each: each.start)
    aspect = grammar.aspect(grammar.verb(verb)) or ("Imp" if signs.ended else "")
    tense = "Past" if root.has("Tense", "Past") else "Pres" if unable else "Fut"
    feats = {"VerbForm": "Fin", "Tense": tense, "Voice": "Act", "Polarity": "Neg" if sign == "-" else "Pos"}
    new = verb._replace(
        deprel="root",
        feats=feats | ({"Aspect": aspect} if aspect else {}),
        children=tuple(reopened(each)._replace(leads=False) for each in children),
    )
    if sign != "-" and any(each.has("PronType", "Neg") for each in (*new.walk(), *controller.walk())):
        return None
    new = mark_upward(new.opening_with(grammar.mark(reopened(controller), "", "nom")), grammar)
    # "Stopped smoking": it held once, and that is all that can be said.
    if signs.affirmed == signs.negated == "+":
        new = close(new)
    phrases = grammar.words.time.phrases
    if signs.ended and not root.negated and (words := phrases.get("formerly") or phrases.get("once")):
        earlier = fixed(words, "advmod", grammar.words.time.phrases_lead)._replace(classes=lineage("time"))
        new = new.without(*(each for each in new.children if is_time(each, grammar))).with_feats(
            **{TIMED: "Yes"}
        )
        index = 1 if earlier.leads else len(new.children)
        new = new._replace(children=(*new.children[:index], earlier, *new.children[index:]))
    status = Status.OPEN if sign == "?" else Status.ASSERTED
    return clause._replace(
        root=new,
        status=status,
        doubts=(
            *clause.doubts,
            *["denied-with-phrases"] * (sign == "-" and bool(shared)),
            *["unable"] * unable,
        ),
        conditional=False,
        link="xcomp",
        marker="",
        parent=root.start,
    )


def _has_other_form(verb: Node, root: Node, signs: Implicative, grammar: Grammar) -> bool:
    """ "Stopped to buy" is not "stopped buying", nor is "forgot meeting" "forgot to meet"."""
    form = verb.token.feats.get("VerbForm") if verb.token else None
    if root.lemma in grammar.words.verbs.take_gerund:
        return signs.ended and form == "Inf"
    return signs.affirmed == "-" and signs.negated == "+" and form in ("Ger", "Part")


def _hides_sign(root: Node, signs: Implicative, grammar: Grammar) -> bool:
    """What "rarely" or "nobody" does to the sign is left unsaid, except in "nobody managed to"."""
    words = (
        each for phrase in root.children if phrase.upos != "VERB" for each in (phrase, *phrase.all("det"))
    )
    denials = [each for each in words if grammar.words.scope.quantities.get(each.lemma) in ("none", "few")]
    transparent = (signs.affirmed, signs.negated) == ("+", "-")
    return not root.negated and any(not transparent or each.deprel == "advmod" for each in denials)


def from_denied(clause: Clause, above: Clause | None, grammar: Grammar) -> Clause | None:
    """Whoever "nearly fell", or "should have left", did not."""
    root, scope = clause.root, grammar.words.scope
    if clause.status is not Status.DENIED or not clause.sound or root.child("ccomp"):
        return None
    for each in root.walk():
        fits_denial = each.lemma in scope.need_negation or each.has("PronType", "Neg")
        if fits_denial if root.negated else each.has("PronType", "Ind") and not fits_denial:
            return None
    if any(role(each, root, grammar) is Role.OPERATOR for each in root.children):
        return None
    root = as_fact(clause, above).with_feats(Polarity="Pos" if root.negated else "Neg")
    return clause._replace(
        root=mark_upward(reopened(root), grammar),
        status=Status.ASSERTED,
        doubts=(*clause.doubts, "did-not-happen"),
        link="xcomp",
        marker="",
        parent=root.start,
    )


def as_fact(clause: Clause, above: Clause | None) -> Node:
    """A wish, an aim or what might have been, in the tense that it would have as a fact."""
    root = clause.root
    if clause.status is Status.DENIED and root.has("Perfect", "Past"):
        return root._replace(feats={name: value for name, value in root.feats.items() if name != "Perfect"})
    if not root.has("Mood", "Cnd"):
        return root
    told = above.root.feats["Tense"] if above and not above.root.has("Mood", "Cnd") else ""
    if clause.status is Status.DENIED:
        return root.with_feats(
            Tense="Pres" if told == "Pres" and root.has("Aspect", "Imp") else "Past", Mood="Ind"
        )
    return root.with_feats(Tense="Past" if told == "Past" else "Fut", Mood="Ind")


def in_time_of_seeing(clause: Clause, above: Clause | None, grammar: Grammar) -> Clause:
    """The present of "viděl, jak krade" is the past."""
    seen = clause.asserted and clause.link == "ccomp" and clause.marker in grammar.words.conjunctions.temporal
    if seen and above and above.root.has("Tense", "Past") and clause.root.has("Tense", "Pres"):
        return clause._replace(root=clause.root.with_feats(Tense="Past"))
    return clause


def from_exception(clause: Clause, grammar: Grammar) -> Clause | None:
    """By "nobody came except Tom", Tom came. By "had tea instead of coffee", no coffee was had."""
    root, scope = clause.root, grammar.words.scope
    for head in (root, *root.children) if clause.asserted and clause.sound else ():
        for phrase in head.all("obl", "nmod"):
            rest, preposition = root.swap(head, head.without(phrase)), grammar.marking(phrase)[0]
            old = _replaced(rest, phrase) if preposition in scope.replacing else _excepted(rest, grammar)
            if (
                not old
                or phrase.upos not in (*NOUNS, "PRON")
                or preposition not in scope.excepting | scope.replacing
            ):
                continue
            none = scope.quantities.get(old.lemma) == "none"
            if root.negated and not none:
                continue
            new = rest.swap(old, grammar.mark(phrase, *grammar.marking(old)).in_place_of(old))
            new = new.without(*new.all("advmod")).with_feats(Polarity="Pos" if none else "Neg")
            if not any(each.has("PronType", "Neg") for each in new.walk()):
                doubts = (*clause.doubts, "excepted")
                root = mark_upward(reopened(new), grammar)
                return clause._replace(root=root, doubts=doubts, link="xcomp", marker="", parent=root.start)
    return None


def _excepted(root: Node, grammar: Grammar) -> Node | None:
    quantities = grammar.words.scope.quantities
    whole = [
        each
        for each in root.children
        if quantities.get(each.lemma) in ("none", "every") and not each.children
    ]
    return whole[0] if len(whole) == 1 and whole[0].deprel in ("nsubj", "obj") else None


def _replaced(root: Node, other: Node) -> Node | None:
    """The one phrase that names the same kind of thing."""
    kinds = [
        kind for kind in ("individual", "animal", "food", "drink", "vehicle", "clothing") if other.is_a(kind)
    ]
    alike = [each for each in root.children if each.upos in NOUNS and each.is_a(*kinds or other.classes[:1])]
    alike = [each for each in alike if each.deprel != "nsubj" or other.is_a("animate")]
    return alike[0] if len(alike) == 1 else None


def from_report(clause: Clause, above: Clause | None, grammar: Grammar) -> Clause | None:
    """ "The witness said that it rained" asserts that according to the witness it rained."""
    words, root = grammar.words, clause.root
    if above is None or above.status is not Status.ASSERTED or above.root.negated or not above.sound:
        return None
    stated = (
        clause.link == "ccomp" and clause.marker in words.conjunctions.complement and root.has("Mood", "Ind")
    )
    subject = above.root.child("nsubj")
    speaker = subject and (subject.antecedent or subject)
    if not stated or not clause.plain or str(grammar.verb(above.root)) not in words.verbs.reporting:
        return None
    if not speaker or speaker.upos not in NOUNS or not words.prepositions.source[0]:
        return None
    if any(
        node.referent == speaker.referent or (is_anaphor(node) and not node.antecedent)
        for node in root.walk()
    ):
        return None
    source = close(grammar.mark(mention(speaker, grammar), *words.prepositions.source))
    return clause._replace(root=root.opening_with(source), status=Status.ASSERTED, link="report")


def from_appositions(tree: Node, clause: Clause, grammar: Grammar) -> Iterator[Clause]:
    """ "Novák, our neighbour" and "constable Vrzal" each say what someone is."""
    phrases = [each for each in tree.children if each.upos in NOUNS and not each.child("conj")]
    for phrase in phrases if clause.status is Status.ASSERTED else ():
        for other in phrase.all("appos", "flat"):
            head = phrase.without(other, *phrase.all("appos", "acl", "punct", "case"))
            other = other.without(*other.all("acl", "punct", "case"))
            name, kind = (other, head) if other.entity == "person" else (head, other)
            if _is_name_and_kind(name, kind, grammar):
                tense = "Past" if clause.root.has("Tense", "Past") else "Pres"
                root = _identity(name, kind._replace(entity=None, referent=kind.lemma), tense, grammar)
                yield clause._replace(root=root, doubts=(), link="appos", marker="", tokens=())


def _is_name_and_kind(name: Node, kind: Node, grammar: Grammar) -> bool:
    modifiers = [each for child in (*name.children, *kind.children) for each in child.walk()]
    if any(each.deprel not in ("amod", "det", "flat", "nmod", "case") for each in modifiers):
        return False
    if (
        kind.lemma in grammar.words.titles
        or (name.lemma in grammar.words.titles and not name.child("flat"))
        or kind.child("flat")
        or any(each.has("Reflex", "Yes") for each in kind.walk())
    ):
        return False
    one_being = kind.upos == "NOUN" and kind.is_a("individual", "animal") and not kind.has("Number", "Plur")
    return name.entity == "person" and one_being and kind.feats.get("Case") == name.feats.get("Case")


def _identity(name: Node, kind: Node, tense: str, grammar: Grammar) -> Node:
    root = Node(grammar.words.copula, "VERB", "root", {"VerbForm": "Fin", "Tense": tense, "Polarity": "Pos"})
    root = root.opening_with(grammar.mark(mention(name, grammar), "", "nom"))
    return mark_upward(root.closing_with(grammar.mark(kind, "", "nom")._replace(deprel="xcomp")), grammar)
