"""Active and passive, and a doer who is only "somebody".

A thief stole the painting.  →  The painting was stolen by a thief.  →  Somebody stole the painting.
"""

from collections.abc import Iterator

from engine.analysis.phrases import Role
from engine.analysis.valency import match
from engine.results import Phenomenon
from engine.transforms.editing import reseated
from engine.transforms.step import Context, Step, Trait, transformation, when
from engine.tree import NOUNS, Node

_FEW_CLAUSES = 4


@transformation(Phenomenon.ROLES)
def to_passive(root: Node, context: Context) -> Iterator[Step]:
    grammar, found = context.grammar, context.match(root)
    subject, patient = root.child("nsubj"), root.child("obj")
    if (
        not found
        or not found.whole
        or "passive" not in found.frame.flags
        or root.child("expl", "ccomp", "xcomp")
    ):
        return
    if not subject or not patient or patient.upos not in NOUNS or grammar.marking(patient) != ("", "acc"):
        return
    if (
        not root.upward
        or not root.original
        or any(patient is each for each in found.idiom)
        or patient.is_a("body")
    ):
        return
    if "Progressive" in root.feats or any(kind is Role.OPERATOR for _, kind in found.rest):
        return
    if patient.child("conj") and any(each.deprel == "nummod" for each in patient.walk()):
        return
    # A companion or a tool belongs to the doer: no cake "was baked with my daughter".
    doers = [phrase for phrase, kind in found.rest if kind is Role.LOOSE]
    doers += [
        each for slot, each in found.filled if slot.optional and (each.personal or each.is_a("animate"))
    ]
    rest = [each._replace(leads=False) for each in root.without(subject, patient, *doers).children]
    passive = (
        root._replace(children=tuple(rest))
        .with_feats(Voice="Pass")
        .opening_with(grammar.mark(patient, "", "nom"))
    )
    # Nobody tells of their own day in the passive.
    features = (
        *found.doubts,
        *when(unfinished=root.has("Aspect", "Imp"), by_pronoun=subject.upos not in NOUNS),
    )
    preposition, case = context.words.prepositions.agent
    if subject.upos in NOUNS and not any(grammar.marking(each) == (preposition, case) for each in rest):
        agent = grammar.mark(subject, preposition, case)._replace(deprel="obl")
        if new := reseated(passive.closing_with(agent), grammar):
            yield Step("voice", "passive", new, features=features)
    if new := reseated(passive, grammar):
        yield Step("voice", "passive-without-agent", new, features=features)


@transformation(Phenomenon.ROLES)
def to_active(root: Node, context: Context) -> Iterator[Step]:
    grammar = context.grammar
    patient = root.child("nsubj")
    if (
        not root.has("Voice", "Pass")
        or not patient
        or (patient.silent and not patient.classes)
        or root.child("ccomp", "xcomp")
    ):
        return
    preposition, case = context.words.prepositions.agent
    named = next(
        (
            each
            for each in root.children
            if grammar.marking(each) == (preposition, case) and each.is_a("animate", "event", "vehicle")
        ),
        None,
    )
    agent = named or (
        grammar.noun(context.words.someone) if root.upward and root.has("Tense", "Past") else None
    )
    if agent is None or (root.has("Tense", "Pres") and root.has("Aspect", "Perf")):
        return
    rest = [each._replace(leads=False) for each in root.without(patient, named).children]
    active = root._replace(
        children=(grammar.mark(patient, "", "acc")._replace(leads=False), *rest)
    ).with_feats(Voice="Act")
    active = active.opening_with(grammar.mark(agent, "", "nom"))
    found = match(active, grammar)
    takes_person = found is not None and found.whole and "passive" in found.frame.flags
    if (
        named or (takes_person and not any(grammar.marking(each) == (preposition, case) for each in rest))
    ) and (new := reseated(active, grammar)):
        detail, traits = ("active", Trait.NONE) if named else ("active-with-somebody", Trait.FILLER)
        yield Step("voice", detail, new, features=when(no_frame=not takes_person), traits=traits)


@transformation(Phenomenon.LEXICAL, Trait.ENDS | Trait.FILLER)
def somebody(root: Node, context: Context) -> Iterator[Step]:
    subject = root.child("nsubj")
    if not subject or not root.upward or not subject.is_a("individual") or subject.personal:
        return
    if not root.child("obj") and (len(context.story.clauses) > _FEW_CLAUSES or not root.child("obl")):
        return
    if not root.original or not (pronoun := context.grammar.noun(context.words.someone)):
        return
    if subject.lemma != pronoun.lemma and subject.has("Number", "Sing") and not root.child("ccomp", "xcomp"):
        new = root.without(subject).opening_with(context.grammar.mark(pronoun, "", "nom"))
        if not any(
            ("Poss" in node.feats and node.upos == "DET")
            or (node.has("Reflex", "Yes") and node.deprel != "expl")
            for node in new.walk()
        ):
            yield Step("hypernym", "somebody", new, features=when(with_object=root.child("obj")))
