"""How long something lasted, in other units.

The dog followed him for a month.  →  The dog followed him for more than a week.
"""

from collections.abc import Iterator

from engine.results import Label, Phenomenon
from engine.transforms.step import Context, Step, Trait, transformation
from engine.transforms.times import retimed
from engine.tree import Node


@transformation(Phenomenon.NUMBER, Trait.LOCAL)
def duration(root: Node, context: Context) -> Iterator[Step]:
    time = context.words.time
    for phrase in root.children if root.stated and not root.has("Tense", "Fut") else ():
        if phrase.lemma in time.shorter and _is_stretch(phrase, root, context):
            longer, briefer = time.shorter[phrase.lemma]
            yield Step("number", "duration", retimed(root, phrase, [], longer), fact="number")
            yield Step(
                "other-number",
                "duration",
                retimed(root, phrase, [], briefer),
                Label.CONTRADICTION,
                fact="number",
            )


def _is_stretch(phrase: Node, root: Node, context: Context) -> bool:
    """ "For a week" and "all day" are, but not "next week" or "a week later"."""
    time, (preposition, case) = context.words.time, context.grammar.marking(phrase)
    modifiers = [
        each for each in phrase.children if each.deprel != "case" and not each.has("PronType", "Art")
    ]
    whole = any(each.lemma in time.whole for each in modifiers)
    counted = all(each.lemma in time.whole for each in modifiers)  # a number has rules of its own
    lasting = not root.has("Aspect", "Perf") or bool(preposition) or (whole and not root.child("obj"))
    marked = preposition == time.throughout or (whole and not preposition)
    # A part of the day or the year is a stretch only as a whole: "at night" and "in summer" are not.
    counted &= whole or not time.names_point(phrase.lemma)
    spent = phrase.deprel == "obj" and time.throughout  # nobody "spent for an hour"
    told = case != "nom" and phrase.deprel != "nsubj" and not spent and not root.negated
    return counted and lasting and marked and told
