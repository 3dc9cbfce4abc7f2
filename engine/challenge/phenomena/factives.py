"""A verb that takes its clause for granted, against one that only reports a belief or a claim.

Tom did not know that Mary was ill.  →  Mary was ill.  But not if he claimed it, or did not believe it.
"""

from collections.abc import Iterator

from engine.analysis.anaphora import is_anaphor
from engine.analysis.phrases import is_time
from engine.challenge.scene import Contrast, Scene, tricky, two_stories
from engine.results import Label
from engine.tree import span

_EDITS = 4


def contrasts(scene: Scene) -> Iterator[Contrast]:
    root, words, below = scene.root, scene.own.attitudes, scene.below("ccomp")
    subject, told = root.child("nsubj"), (scene.verb, root.negated)
    factive = told in words.factive or str(scene.verb) in words.told_factive
    doubtful = told in words.noncommittal or (str(scene.verb) in words.told_noncommittal and not root.negated)
    if not (factive or doubtful) or len(below) != 1 or not subject or not scene.stated:
        return
    [inner] = below
    finite = [each for each in scene.sentence if each.finite]
    rest = root.without(subject, root.child("ccomp"), root.child("expl")).children
    if (
        len(finite) > 2
        or scene.clause.link != "root"
        or not all(is_time(each, scene.grammar) or scene.grammar.direction(each) == "where" for each in rest)
    ):
        return
    thinks = not subject.has("Gender", "Neut") if subject.personal else subject.is_a("person", "country")
    if not thinks or not root.has("Voice", "Act") or "Perfect" in root.feats or not scene.is_simple(subject):
        return
    # Readers believe what the narrator believes. "I did not know" and "I did not say" still differ.
    own = subject.personal and not is_anaphor(subject)
    speech = scene.own.reports.saying
    if own and not (subject.has("Person", "1") and (factive or (root.negated and root.lemma in speech))):
        return
    if own and doubtful and not root.has("Tense", "Past"):
        return  # nobody says "I do not know that it rains"
    conjunctions = scene.words.conjunctions
    opened = inner.marker in conjunctions.complement or (
        conjunctions.complement_optional and not inner.marker
    )
    if not opened or not inner.plain or not scene.is_whole(inner) or inner.root.child("ccomp"):
        return
    claim = inner.root
    if root.has("Tense", "Past") and not claim.has("Tense", "Past"):
        if words.backshift or claim.has("Tense", "Fut") or not claim.has("Aspect", "Imp"):
            return
        if any(each.upos == "DET" for each in claim.all("nsubj")):
            return  # in the past, its verb would agree with the predicate
        claim = claim.with_feats(Tense="Past")
    label, edited = (Label.ENTAILMENT, Label.NEUTRAL) if factive else (Label.NEUTRAL, Label.ENTAILMENT)
    others = scene.shuffled(words.noncommittal if factive else words.factive)
    others.sort(key=lambda each: not each[1])
    if own:
        others = [(verb, deny) for verb, deny in others if deny and (doubtful or verb.lemma in speech)]
    # A particle's place depends on every word before the verb, and some may have been left out.
    if scene.clause.tokens[0].start < span(root)[0]:
        others = [each for each in others if not each[0].particle]
    fitting = [each for each in others if root.has("Tense", "Past") or scene.grammar.aspect(each[0]) == "Imp"]
    for verb, deny in fitting[:_EDITS] if not root.has("Tense", "Fut") else ():
        edit = scene.edit(scene.with_verb(verb, deny))
        yield from tricky(two_stories(f"{scene.verb}>{verb}", claim, label, edit, edited), deny)
