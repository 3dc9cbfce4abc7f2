"""A story's clauses as the paper's table of phrases."""

from engine.analysis.anaphora import is_anaphor
from engine.analysis.assertion import Status
from engine.analysis.clauses import Clause
from engine.analysis.story import Story
from engine.grammar import Grammar
from engine.results import ClauseView, Phrase
from engine.tree import Node

_ROLES = {"nsubj": "SUBJ", "obj": "OBJ", "iobj": "OBJ", "ccomp": "OBJ", "expl": "REFL", "xcomp": "PRED"}


def clause_view(clause: Clause, grammar: Grammar) -> ClauseView:
    root = clause.root
    verb = Phrase("VERB", root.token.form if root.token else "", root.lemma, (), None, root.upward)
    phrases = [_phrase(child, grammar) for child in root.children]
    phrases.insert(sum(child.leads for child in root.children), verb)
    shown = tuple(phrase for phrase in phrases if phrase.text or phrase.lemma)
    # An infinitive or an apposition has no wording of its own as a clause.
    said = grammar.realiser.sentence(root) if clause.link in ("xcomp", "appos") else None
    return ClauseView(said.text if said else clause.text, clause.status is Status.ASSERTED, shown)


def _phrase(node: Node, grammar: Grammar) -> Phrase:
    named = node.antecedent or node
    argument = node.token is not None and node.token.deprel == "obl:arg"
    role = _ROLES.get(node.deprel, "OBJ" if argument else "ADV")
    return Phrase(
        role, grammar.realiser.spell(node) or "", named.lemma, node.classes, named.entity, node.upward
    )


def unresolved(story: Story) -> tuple[str, ...]:
    """The pronouns that nothing in the story could stand behind. A reader settles the merely ambiguous."""
    nodes = (node for clause in story.clauses if not clause.figurative for node in clause.root.walk())
    pronouns = (node for node in nodes if is_anaphor(node) and not node.referent)
    return tuple(dict.fromkeys(node.token.form for node in pronouns if node.token))
