"""What "stop", "again", "only" and "even" take for granted. A negation leaves it standing.

The baby did not stop crying.  →  The baby had been crying.
Tom lost his keys again.  →  Tom had lost his keys before.
Even Tom laughed.  →  Somebody else laughed too.
"""

from collections.abc import Iterator

from engine.analysis.implied import from_infinitive
from engine.analysis.phrases import is_time
from engine.analysis.typed.edits import Edit
from engine.challenge.scene import Contrast, Scene, negated, two_claims, two_stories
from engine.results import Label
from engine.transforms.editing import with_adverbial
from engine.transforms.rules import with_time
from engine.tree import NOUNS, TIMED, Node, fixed

_AGAIN_FIT = -0.5


def contrasts(scene: Scene) -> Iterator[Contrast]:
    root = scene.root
    if (
        scene.stated
        and root.has("Tense", "Past")
        and "Perfect" not in root.feats
        and root.has("Voice", "Act")
    ):
        yield from _stop(scene)
        words = scene.own.presuppositions
        lemmas = {token.lemma for token in scene.clause.tokens}
        # Two of these words in one clause are stilted.
        if lemmas.isdisjoint((*words.only, *words.even, words.too)):
            yield from _again(scene)
        if lemmas.isdisjoint(scene.words.time.again):
            yield from _focus(scene)


def _stop(scene: Scene) -> Iterator[Contrast]:
    words = scene.own.presuppositions
    inner = from_infinitive(scene.clause, scene.grammar) if str(scene.verb) in words.stopping else None
    infinitive = scene.root.child("xcomp")
    # "Stopped to smoke" is another verb.
    if inner and infinitive and not infinitive.has("Marker", "to"):
        # The act comes with a time of its own, which could not stand beside a negation.
        act = inner.root.without(*(each for each in inner.root.all("advmod") if not each.token))
        act = act._replace(feats={name: value for name, value in act.feats.items() if name != TIMED})
        doer = act.child("nsubj")
        if any(_is_adverbial(each, scene) or each.is_a("event") for each in act.children) or not doer:
            return  # it may tell when the act stopped
        if not scene.is_simple(act):
            return
        if not (doer.is_a("animate") or doer.personal) or any(
            each.personal and each.child("case") for each in act.children
        ):
            return
        if any(each.upos in NOUNS and each.start < scene.root.start for each in act.all("obj")):
            return  # the parser took the subject for an object
        earlier = with_time(scene.grammar.earlier(act.with_feats(Progressive="Yes")), words.earlier, scene)
        yield from two_claims("stop", earlier, negated(earlier), Label.CONTRADICTION)


def _again(scene: Scene) -> Iterator[Contrast]:
    root, time, word = scene.root, scene.words.time, scene.own.presuppositions.again
    told = [token for token in scene.clause.tokens if token.lemma in time.again]
    act = root.without(*(each for each in root.children if each.lemma in time.again))
    if not word or not root.has("Aspect", "Perf") or root.child("xcomp") or not scene.is_simple(act):
        return
    # "Came back again" and "closed it again" may only undo what was done.
    if any(_is_adverbial(each, scene) or scene.grammar.direction(each) == "from" for each in act.children):
        return
    subject = root.child("nsubj")
    if not subject or not (subject.is_a("individual", "animal") or subject.personal) or scene.leans(act):
        return
    if any(token.lemma in time.then or token.upos in ("CCONJ", "PART") for token in scene.clause.tokens):
        return
    if any(each.has("PronType", "Dem") for each in act.walk()):
        return  # "this picture" is painted only once
    once = with_time(scene.grammar.earlier(negated(act, False)), time.phrases["once"], scene)
    never = with_time(scene.grammar.earlier(negated(act)), time.phrases["never"], scene)
    found = scene.match(act)
    if root.negated or not found or any(rule.relation == "after" for rule in found.frame.rules):
        return
    if told:
        yield from two_claims("again", once, never, Label.CONTRADICTION)
        if scene.text[told[0].start - 1 : told[0].start] == " " and scene.alone:
            edit = Edit(told[0].start - 1, told[0].end, "")
            yield from two_stories("again", once, Label.ENTAILMENT, edit, Label.NEUTRAL)
    elif scene.alone:
        for claim, added in ((once, word), (never, min(time.first_time))):
            new = with_adverbial(root, fixed(added, "advmod", time.phrases_lead))
            if scene.fit(with_adverbial(root, fixed(word, "advmod", time.phrases_lead)), root) >= _AGAIN_FIT:
                yield from two_stories(
                    "again", claim, Label.NEUTRAL, scene.edit(new), Label.ENTAILMENT, False
                )


def _focus(scene: Scene) -> Iterator[Contrast]:
    root, words, subject = scene.root, scene.own.presuppositions, scene.root.child("nsubj")
    if not words.only or not subject or not subject.leads or root.children[0] is not subject or root.negated:
        return
    particle = next((each for each in subject.children if each.lemma in (*words.only, *words.even)), None)
    person, rest = subject.without(particle), root.without(subject)
    named = person.upos in NOUNS and person.is_a("individual") and person.has("Number", "Sing")
    if not named or person.has("Definite", "Ind") or not scene.is_simple(root.swap(subject, person)):
        return
    # Others must be able to do the same.
    if any("Poss" in node.feats or node.has("Reflex", "Yes") or node.personal for node in rest.walk()):
        return
    found = scene.match(root)
    if not found or not found.whole or root.child("xcomp", "obj"):
        return
    somebody, nobody = _other(scene.words.someone, rest, scene), _other(scene.words.nobody, rest, scene)
    if not somebody or not nobody:
        return
    somebody = with_adverbial(somebody, fixed(words.too, "advmod", scene.words.time.phrases_lead))
    nobody = negated(nobody, scene.own.concord)
    if particle:
        true, false = (nobody, somebody) if particle.lemma in words.only else (somebody, nobody)
        yield from two_claims(particle.lemma, true, false, Label.CONTRADICTION)
    for claim, word in (
        ((nobody, words.only[0]), (somebody, words.even[0])) if scene.alone and not particle else ()
    ):
        edit = scene.edit(root.swap(subject, subject.opening_with(fixed(word, "advmod"))))
        yield from two_stories(word, claim, Label.NEUTRAL, edit, Label.ENTAILMENT, False)


def _other(pronoun: str, predicate: Node, scene: Scene) -> Node | None:
    noun = scene.grammar.noun(pronoun)
    if noun is None:
        return None
    phrase = scene.grammar.mark(noun, "", "nom").closing_with(
        fixed(scene.own.presuppositions.other, "advmod")
    )
    return predicate.opening_with(phrase)


def _is_adverbial(phrase: Node, scene: Scene) -> bool:
    return phrase.deprel == "advmod" or is_time(phrase, scene.grammar)
