"""What "again" and "for the first time" take for granted.

Tom lost his keys again.  →  Tom had lost his keys before.
Eva flew for the first time.  →  Eva had not flown before.

Of an act with neither, the story does not tell if it had happened before.
"""

from collections.abc import Iterator

from engine.analysis.phrases import Role, role
from engine.results import Label, Phenomenon
from engine.transforms.editing import pick, tidied
from engine.transforms.rules import with_time
from engine.transforms.step import Context, Step, Trait, transformation
from engine.tree import Node


@transformation(Phenomenon.PRESUPPOSITION, Trait.OPENS | Trait.ENDS)
def repetition(root: Node, context: Context) -> Iterator[Step]:
    grammar, time = context.grammar, context.words.time
    said = " ".join(token.form.lower() for token in context.clause.tokens)
    again, first = (
        any(f" {each} " in f" {said} " for each in cues) for cues in (time.again, time.first_time)
    )
    untold = not (again or first) and root.has("Aspect", "Perf") and root.upward and context.clause.finite
    if (
        (again == first and not untold)
        or root.negated
        or not root.has("Tense", "Past")
        or not time.phrases
        or root.child("xcomp", "ccomp")
    ):
        return
    idle = [
        each
        for each in root.children
        if (grammar.realiser.spell(each) or "").lower() in time.again | time.first_time
        or (role(each, root, grammar) is Role.CIRCUMSTANCE and not grammar.direction(each))
    ]
    act = tidied(root.without(*idle))
    if any(role(each, act, grammar) is Role.OPERATOR for each in act.children):
        return
    earlier = grammar.earlier(act)
    once = with_time(earlier, time.phrases["once"], context)
    never = with_time(earlier.with_feats(Polarity="Neg"), time.phrases["never"], context)
    if untold:
        for new in pick((once, never), context):
            yield Step("untold-act", "repetition", new, Label.NEUTRAL, fact="repetition")
        return
    detail = "again" if again else "first"
    yield Step("repetition", detail, once if again else never, fact="repetition")
    yield Step("other-time", detail, never if again else once, Label.CONTRADICTION, fact="repetition")
