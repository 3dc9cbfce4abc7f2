"""How many of them did, and so how many did not.

Most students passed.  →  Fewer than half of the students did not pass.  But not: All students passed.
"""

from collections.abc import Iterator

from engine.challenge import scales
from engine.challenge.scene import Contrast, Scene, negated, two_claims, two_stories
from engine.challenge.words import Quantifier
from engine.results import Label
from engine.tree import NOUNS, Node, fixed

_CLAIMS = 4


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
        any(node.upos in ("ADJ", "DET") for node in root.children if node is not subject)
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
    # Each claim speaks of the others: of those who did not, if the story tells of those who did.
    claims = [(each, not denied) for each in others if each.negatable or denied]
    claims += [(each, denied) for each in others if each.means[0] == 0 < each.means[1] and not denied]
    labels = {claim: scales.label(told, claim[0], claim[1] != denied) for claim in claims}
    for claim in [each for each in claims if labels[each] is Label.ENTAILMENT][:_CLAIMS]:
        rivals = [each for each in claims if each[1] == claim[1] and labels[each] is not Label.ENTAILMENT]
        rival = next((each for each in rivals if labels[each]), None)
        if rival and (label := labels[rival]):
            yield from two_claims("share", said(*claim), said(*rival), label)
    for claimed, deny in claims[:_CLAIMS] if scene.alone else ():
        for other in others:
            label, edited = labels[claimed, deny], scales.label(other, claimed, deny != denied)
            differ = edited and (label is Label.ENTAILMENT) != (edited is Label.ENTAILMENT)
            if differ and other is not claimed and (other.negatable or not denied):
                yield from two_stories(
                    "share", said(claimed, deny), label, scene.edit(said(other, denied)), edited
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
        words = (noun.child("det") and quantifier.partitive) or quantifier.said
        phrase = noun.opening_with(fixed(words, "nummod" if quantifier.shape == "counting" else "det"))
    return phrase.opening_with(fixed(quantifier.before, "advmod")) if phrase and quantifier.before else phrase
