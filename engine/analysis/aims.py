"""What somebody wanted. Whoever "went out to buy milk", or "could not buy milk", wanted to buy milk."""

from engine.analysis.assertion import Status
from engine.analysis.clauses import Clause, own_tokens
from engine.analysis.polarity import mark_upward
from engine.analysis.pruning import DoubtError, Pruner
from engine.analysis.valency import has_its_arguments
from engine.grammar import Grammar
from engine.tree import Node


def from_clause(clause: Clause, above: Clause | None, grammar: Grammar) -> Clause | None:
    """An aim that is a clause of its own, with the subject of the one above."""
    root, subject = clause.root, clause.root.child("nsubj")
    final = clause.link == "advcl" and clause.marker in grammar.words.conjunctions.final
    if not final or not above or not subject or not root.has("Mood", "Cnd") or not root.has("Voice", "Act"):
        return None
    if any(each.lemma in grammar.words.conjunctions.preceding for each in clause.tokens[:1]):
        return None  # "moc unavený, než aby vařil"
    doer = above.root.child("nsubj")
    if not doer or not doer.referent or doer.referent != subject.referent or root.child("xcomp"):
        return None
    if str(grammar.verb(root)) in grammar.words.verbs.factive and root.child("ccomp"):
        return None  # one wakes up "to find that" a thing is so without meaning to
    phrases = _after_infinitive(root.without(subject))
    verb = root._replace(children=phrases, token=None, feats={"Polarity": root.feats["Polarity"]})
    return _wanting(
        above._replace(doubts=clause.doubts, tokens=clause.tokens, text=clause.text), verb, grammar
    )


def from_infinitive(tree: Node, clause: Clause, text: str, grammar: Grammar) -> Clause | None:
    """An aim that is an infinitive with its mark. `tree` is the clause before it was cut."""
    words = grammar.words
    for verb in tree.all("advcl") if tree.lemma not in words.verbs.states else ():
        marks = verb.all("mark")
        aims = verb.has("VerbForm", "Inf") and any(each.lemma in words.conjunctions.final for each in marks)
        # One "comes home to find" a thing without meaning to.
        if not aims or verb.lemma in words.verbs.factive or verb.child("nsubj", "aux", "conj", "advmod"):
            continue
        if any(each.is_a("animate") for each in tree.all("obj")):
            return None  # "taught his mother to skate"
        if any(grammar.marking(each)[0] in words.prepositions.before_doer for each in tree.all("obl")):
            return None  # "waited for the floor to dry"
        try:
            verb = Pruner(text, grammar).phrase(verb.without(*marks)._replace(deprel="xcomp"))
        except DoubtError:
            return None
        if not verb.child("obj") and not has_its_arguments(verb, grammar):
            return None  # "with two minutes to spare"
        return _wanting(clause._replace(tokens=own_tokens(verb)), verb, grammar)
    return None


def from_failure(clause: Clause, undone: Clause | None, grammar: Grammar) -> Clause | None:
    """`undone` is what the clause's infinitive implies."""
    signs = grammar.words.verbs.infinitive.get(str(grammar.verb(clause.root)))
    if not signs or not signs.thwarted or not undone or not undone.asserted or not undone.root.negated:
        return None
    root, subject = undone.root, undone.root.child("nsubj")
    if not root.has("Tense", "Past") or str(grammar.verb(root)) in grammar.words.verbs.unwilled:
        return None
    if not subject or any(
        each.has("PronType", "Neg") or each.lemma in grammar.words.scope.polar for each in root.walk()
    ):
        return None
    # What stood in the way, "because of the noise", is no part of the wish.
    hindrances = [
        each for each in root.children if grammar.marking(each)[0] in grammar.words.prepositions.circumstance
    ]
    verb = root._replace(children=_after_infinitive(root.without(subject, *hindrances)), feats={})
    wisher = root._replace(children=(subject,)).with_feats(Polarity="Pos")
    return _wanting(clause._replace(root=wisher, doubts=(*clause.doubts, "thwarted")), verb, grammar)


def _after_infinitive(verb: Node) -> tuple[Node, ...]:
    return tuple(each._replace(leads=each.deprel == "expl") for each in verb.children)


def _wanting(clause: Clause, verb: Node, grammar: Grammar) -> Clause | None:
    above, subject = clause.root, clause.root.child("nsubj")
    willing = subject is not None and subject.is_a("animate") and above.has("Voice", "Act")
    if (
        not grammar.words.verbs.wanting
        or clause.status is not Status.ASSERTED
        or not subject
        or not willing
        or above.negated
    ):
        return None
    feats = {
        "VerbForm": "Fin",
        "Voice": "Act",
        "Aspect": "Imp",
        "Polarity": verb.feats.get("Polarity", "Pos"),
    }
    root = Node(
        grammar.words.verbs.wanting,
        "VERB",
        "root",
        feats | {"Tense": "Past" if above.has("Tense", "Past") else "Pres"},
    )
    infinitive = verb._replace(deprel="xcomp", feats={"VerbForm": "Inf"})
    root = mark_upward(root.opening_with(subject).closing_with(infinitive), grammar)
    return clause._replace(root=root, link="aim", marker="", parent=above.start)
