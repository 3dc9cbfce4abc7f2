"""An act named by a noun, told with its verb. The other direction is the verb rules' `noun`.

After the train's departure it rained.  →  The train departed.
"""

from collections.abc import Iterator

from engine.analysis.phrases import mention
from engine.analysis.valency import match
from engine.knowledge.frames import Verb
from engine.results import Phenomenon
from engine.transforms.editing import new_clause, reseated
from engine.transforms.step import Context, Step, Trait, transformation
from engine.tree import NOUNS, Node


@transformation(Phenomenon.PRESUPPOSITION, Trait.OPENS | Trait.BACKGROUND)
def noun_to_verb(root: Node, context: Context) -> Iterator[Step]:
    grammar = context.grammar
    for act in root.all("obl") if root.has("Tense", "Past") else ():
        took_place = "+".join(grammar.marking(act)) in context.words.prepositions.presupposing
        if not took_place or not act.sense or not act.sense.verb or not act.original:
            continue
        verb = Verb.parse(act.sense.verb)
        clause = new_clause(verb, root, grammar)
        frames = context.knowledge.frames.get(verb, ())
        transitive = any(
            slot.marker == "acc" and not slot.preposition for frame in frames for slot in frame.pattern.slots
        )
        participant, someone = _participant(act, context), grammar.noun(context.words.someone)
        if participant is None or someone is None or (transitive and participant.is_a("animate")):
            continue  # "the shooting of the hunters"
        if transitive:
            clause = clause.closing_with(grammar.mark(participant, "", "acc"))
        clause = clause.opening_with(grammar.mark(someone if transitive else participant, "", "nom"))
        for phrase in act.all("nmod"):
            if grammar.direction(phrase):
                clause = clause.closing_with(phrase._replace(deprel="obl"))
        if match(clause, grammar) and (new := reseated(clause, grammar)):
            yield Step("nominal", f"{act.lemma}>{verb}", new, fact=act.lemma)


def _participant(act: Node, context: Context) -> Node | None:
    grammar = context.grammar
    for child in act.children:
        if owner := grammar.possessor(child) or (child.antecedent if "Poss" in child.feats else None):
            return owner
        if (
            child.deprel == "nmod"
            and child.upos in NOUNS
            and grammar.marking(child) == context.words.prepositions.of
        ):
            return mention(child, grammar)
    return None
