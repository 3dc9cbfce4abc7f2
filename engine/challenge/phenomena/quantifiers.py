"""How many of them did, and so how many did not.

Most students passed.  →  Fewer than half of the students did not pass.  But not: All students passed.
The same story  →  More than a third of the students passed.
"""

from collections.abc import Callable, Iterator
from itertools import chain, islice, product

from engine.challenge import scales
from engine.challenge.scene import Contrast, Scene, negated, tricky, two_claims, two_stories
from engine.challenge.words import Quantifier
from engine.results import Label
from engine.tree import NOUNS, Node, fixed

_OF_EACH_KIND = 5
_WHOLE = (100, 100), (0, 0)


def contrasts(scene: Scene) -> Iterator[Contrast]:
    root, subject = scene.root, scene.root.child("nsubj")
    if not scene.stated or not subject or not subject.leads or not (found := _unpacked(subject, scene)):
        return
    told, noun = found
    denied, match = root.negated != told.concord, scene.match(root)
    if (denied and not told.negatable) or (match and match.frame.flags & {"collective", "symmetric"}):
        return
    if not scene.is_simple(root.swap(subject, noun)) or any(each.upos in NOUNS for each in root.all("xcomp")):
        return

    # "Many people sit in the square" tells of no share, and a predicate beside the verb would have to agree.
    placed = (
        any(scene.grammar.direction(each) for each in root.children)
        and told.means[0] == 1
        and not noun.child("det")
    )
    beside = (
        any(
            node.upos in ("ADJ", "DET") and "Variant" not in node.feats
            for node in root.without(subject).children
        )
        and root.lemma != scene.words.copula
    )
    if (placed and root.has("Aspect", "Imp")) or (beside and "Case" in subject.feats):
        return
    for each in root.all("xcomp"):  # a predicate takes the case of a counted subject
        root = root.swap(each, each.with_feats(Case="Nom")) if each.has("Case", "Gen") else root

    def said(quantifier: Quantifier, deny: bool) -> Node | None:
        phrase = _packed(quantifier, noun, scene)
        return phrase and negated(root.swap(subject, phrase.in_place_of(subject)), deny or quantifier.concord)

    others = scene.shuffled(each for each in scene.own.quantifiers if each.said and each is not told)
    plain, fractions = ([each for each in others if each.fraction is sums] for sums in (False, True))
    yield from islice(_shares(told, denied, plain, plain, said, scene), _OF_EACH_KIND)
    sums = chain(
        *(_shares(told, denied, *both, said, scene) for both in ((fractions, others), (plain, fractions)))
    )
    yield from tricky(each._replace(playable=False) for each in scene.shuffled(sums)[:_OF_EACH_KIND])


def _shares(
    told: Quantifier,
    denied: bool,
    claimed: list[Quantifier],
    others: list[Quantifier],
    said: Callable[[Quantifier, bool], Node | None],
    scene: Scene,
) -> Iterator[Contrast]:
    """Each claimed share against one of the others, which stands in a second claim or in the story."""

    def label(fact: Quantifier, claim: Quantifier, deny: bool) -> Label | None:
        # A claim speaks of those who did not, if the story tells of those who did, or has a bound or a sum.
        asked = deny != denied or claim.fraction or (claim.means[0] == 0 and not deny)
        return scales.label(fact, claim, deny != denied) if asked and (claim.negatable or not deny) else None

    for claim, deny in scene.shuffled(product(claimed, (True, False))):
        own = label(told, claim, deny)
        rivals = [each for each in others if each is not claim] if own else []
        for rival in rivals if own is Label.ENTAILMENT else ():
            if (untrue := label(told, rival, deny)) and untrue is not own:
                yield from two_claims("share", said(claim, deny), said(rival, deny), untrue)
                break
        for rival in rivals if scene.alone else ():
            edited = label(rival, claim, deny) if rival.negatable or not denied else None
            if edited and [own, edited].count(Label.ENTAILMENT) == 1:
                yield from two_stories(
                    "share", said(claim, deny), own, scene.edit(said(rival, denied)), edited
                )
                break


def _unpacked(subject: Node, scene: Scene) -> tuple[Quantifier, Node] | None:
    """The subject's quantifier, and its plural noun without it."""
    known = {lemma: each for each in scene.own.quantifiers for lemma in each.told}
    if subject.lemma in known and len(subject.children) == 1:  # "most of the students"
        word, noun = subject, subject.children[0]
        if noun.deprel != "nmod" or scene.grammar.marking(noun) != scene.words.prepositions.of:
            return None
    elif subject.children and subject.children[0].lemma in known and not subject.children[0].children:
        word, noun = subject.children[0], subject.without(subject.children[0])
    else:
        return None
    if word.has("Degree", "Cmp") or noun.child("nmod", "flat"):
        return None
    owned = any("Poss" in each.feats and not each.has("Reflex", "Yes") for each in scene.root.walk())
    if known[word.lemma].means in _WHOLE and word.deprel == "det" and not owned:  # "every student"
        noun = noun if noun.sense and "mass" in noun.sense.flags else noun.with_feats(Number="Plur")
    if noun.upos != "NOUN" or not noun.has("Number", "Plur") or noun.child("advmod", "aux"):
        return None
    if not noun.child("det"):
        noun = noun._replace(feats={name: value for name, value in noun.feats.items() if name != "Definite"})
    countable = noun.is_a("animate", "thing", "place", "information", "event") and not noun.is_a("money")
    return (known[word.lemma], scene.grammar.mark(noun, "", "nom")) if countable else None


def _packed(quantifier: Quantifier, noun: Node, scene: Scene) -> Node | None:
    grammar = scene.grammar
    phrase: Node | None
    if quantifier.shape == "noun":
        head, whole = grammar.noun(quantifier.said), grammar.mark(noun, *scene.words.prepositions.of)
        phrase = head and grammar.mark(head, "", "nom").closing_with(whole._replace(deprel="nmod"))
    elif quantifier.shape == "agreeing":
        phrase = noun.opening_with(Node(quantifier.said, "DET", "det"))
    else:
        if quantifier.shape == "share" and scene.root.has("Tense", "Past") and not noun.child("det"):
            return noun.opening_with(fixed(f"{quantifier.said} {scene.own.article}", "det"))
        words = (noun.child("det") and quantifier.partitive) or quantifier.said
        phrase = noun.opening_with(fixed(words, "det"))
    return phrase.opening_with(fixed(quantifier.before, "advmod")) if phrase and quantifier.before else phrase
