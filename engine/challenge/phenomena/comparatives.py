"""Who has more of it, said from either side.

Tom is taller than Mary.  →  Mary is shorter than Tom.  Mary is not taller than Tom.
The same story  →  Mary is not as tall as Tom.  But not: Mary is tall, unless Tom is even taller.
"""

from collections.abc import Iterator

from engine.analysis.anaphora import is_anaphor
from engine.analysis.phrases import modifier_sense
from engine.challenge.scene import Contrast, Scene, negated, tricky, two_claims, two_stories
from engine.results import Label
from engine.tree import NOUNS, Node, fixed

_RARE = -5.3  # log10: a comparative that few would form


def contrasts(scene: Scene) -> Iterator[Contrast]:
    scene = _with_copy_parsed(scene)
    root, grammar, more = scene.root, scene.grammar, scene.own.comparison.more
    subject = root.child("nsubj")
    other, than = next(
        (
            (each, word)
            for each in root.children
            for word in each.all("case", "mark")
            if word.lemma in scene.own.comparison.than
        ),
        (None, None),
    )
    grade = next(
        (
            each
            for each in root.all("xcomp", "advmod")
            if any(word.has("Degree", "Cmp") for word in each.walk())
        ),
        None,
    )
    if not subject or not other or not than or not grade or root.negated or not scene.is_free:
        return
    if subject.silent and is_anaphor(subject) and not subject.antecedent:
        return  # after "than" it would have to be a "he" or a "she"
    if any(each.lemma in scene.own.narrowing.denials for each in root.walk()):
        return  # "no taller"
    # By how much may go. But beside an object or a place, "than Mary" might be compared with that.
    rest = root.without(subject, other, grade, root.child("expl")).children
    if not all(_tells_how_much(each, scene) for each in rest):
        return
    if not scene.is_whole(scene.clause, but=other) or not _can_change_places(subject, other.without(than)):
        return
    if any(each.has("Degree", "Cmp") and each.lemma not in more for each in grade.children):
        return  # "less careful"
    plain = grade._replace(children=tuple(each for each in grade.children if each.lemma in more))
    core = root.without(*rest).swap(grade, plain)
    if not scene.is_simple(core.without(plain), but=[than]):
        return

    def said(word: Node, swapped: bool, joint: Node = than) -> Node:
        new = core.swap(plain, word)
        if not swapped:
            return new.swap(than, joint)
        # Only a subject can be left unspoken.
        second = grammar.mark(subject, "", "acc" if subject.personal else "nom").with_feats(Case="Nom")
        second = second.opening_with(joint).in_place_of(other)
        return (
            new.without(subject)
            .swap(other, second)
            .opening_with(grammar.mark(other.without(than), "", "nom"))
        )

    true, false = Label.ENTAILMENT, Label.CONTRADICTION
    yield from two_claims("denied", negated(said(plain, True)), negated(said(plain, False)), false)
    if not plain.children and (opposite := _opposite(plain, subject, other, scene)):
        yield from two_claims("opposite", said(opposite, True), said(opposite, False), false)
        yield from two_claims(
            "opposite", negated(said(opposite, False)), negated(said(opposite, True)), false
        )
    words = scene.own.comparison
    if scene.for_play or not words.equally or plain.lemma in words.no_positive:
        return
    positive = plain._replace(children=(), token=None).with_feats(Degree="Pos")
    joint = than._replace(lemma=words.equally[1], token=None)
    equal = positive.opening_with(fixed(words.equally[0], "advmod"))
    no_less = equal.opening_with(fixed(words.at_least, "advmod"))
    first, second = (negated(said(equal, swapped, joint)) for swapped in (True, False))
    yield from tricky(two_claims("not-as", first, second, false, playable=False))
    first, second = (said(no_less, swapped, joint) for swapped in (False, True))
    yield from tricky(two_claims("at-least", first, second, false, playable=False))
    if not rest and len(grade.children) == len(plain.children):
        yield from tricky(two_stories("at-least", second, false, scene.edit(negated(root)), true, False))
        alone = core.without(subject, other).swap(plain, positive)
        alone = alone.opening_with(grammar.mark(other.without(than), "", "nom"))
        edit = scene.edit(root.swap(grade, grade.opening_with(fixed(words.even, "advmod"))))
        yield from tricky(two_stories("even", alone, Label.NEUTRAL, edit, true, playable=False))


def _with_copy_parsed(scene: Scene) -> Scene:
    """The analysis keeps "faster than Paul" as fixed words. Here they are two phrases of the verb."""
    root, than = scene.root, scene.own.comparison.than
    for copy in root.children:
        grade = copy.copy_of
        other = grade and grade.deprel == "advmod" and grade.child("advcl")
        if grade and other and any(each.lemma in than for each in other.all("mark")):
            doubts = tuple(each for each in scene.clause.doubts if each != "copied-phrase")
            parsed = root.swap(copy, grade.without(other)).closing_with(other)
            return scene.of(scene.clause._replace(root=parsed, doubts=doubts))
    return scene


def _tells_how_much(phrase: Node, scene: Scene) -> bool:
    preposition = scene.grammar.marking(phrase)[0]
    measure = not preposition and (
        phrase.is_a("unit", "quantity") or (phrase.is_a("time") and phrase.child("nummod"))
    )
    adverb = phrase.has("NumType", "Mult") or "degree" in scene.grammar.adverb_flags(phrase)
    return bool(measure) or adverb or preposition in scene.own.comparison.by


def _opposite(grade: Node, one: Node, other: Node, scene: Scene) -> Node | None:
    """The antonym's comparative, if it is common and has one form for both."""
    grammar, sense = scene.grammar, modifier_sense(grade, one, scene.grammar)
    if not sense or not sense.antonyms:
        return None
    forms = {
        grammar.morphology.inflect(
            sense.antonyms[0],
            grade.upos,
            {"Degree": "Cmp", "Case": "Nom", **grammar.realiser.agreement(each)},
        )
        for each in (one, other)
    }
    form = forms.pop()
    return (
        fixed(form, grade.deprel, grade.leads)
        if form and not forms and scene.model.unigram(form) > _RARE
        else None
    )


def _can_change_places(one: Node, other: Node) -> bool:
    if (
        other.child("case", "mark", "advmod")
        or other.is_a("time")
        or (other.feats.get("Case", "Nom") != "Nom" and not other.personal)
    ):
        return False
    # "His" might come to point to the other one.
    owned = any(
        "Poss" in node.feats and node.has("Person", "3") for each in (one, other) for node in each.walk()
    )
    return not owned and all(each.upos in NOUNS or each.personal for each in (one, other))
