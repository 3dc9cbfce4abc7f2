"""What "stop", "start", "again", "only" and "even" take for granted. A negation leaves it standing.

The baby did not stop crying.  →  The baby had been crying.
Tom lost his keys again.  →  Tom had lost his keys before.
Even Tom laughed.  →  Somebody else laughed too.
Only Tom did not laugh.  →  Somebody else laughed.
"""

from collections.abc import Iterator

from engine.analysis.implied import from_infinitive
from engine.analysis.phrases import is_time
from engine.analysis.typed.edits import Edit
from engine.challenge.scene import Contrast, Scene, negated, tricky, two_claims, two_stories
from engine.knowledge.frames import Verb
from engine.results import Label
from engine.transforms.editing import with_adverbial
from engine.transforms.rules import with_time
from engine.tree import NOUNS, TIMED, Node, fixed

_AGAIN_FIT = -0.5
_TRUE_THEN_FALSE = Label.ENTAILMENT, Label.CONTRADICTION


def contrasts(scene: Scene) -> Iterator[Contrast]:
    root = scene.root
    if (
        scene.stated
        and root.has("Tense", "Past")
        and "Perfect" not in root.feats
        and root.has("Voice", "Act")
    ):
        yield from _change(scene)
        words = scene.own.presuppositions
        lemmas = {token.lemma for token in scene.clause.tokens}
        # Two of these words in one clause are stilted.
        if lemmas.isdisjoint((*words.only, *words.even, words.too)):
            yield from _again(scene)
        if lemmas.isdisjoint(scene.words.time.again):
            yield from _focus(scene)


def _change(scene: Scene) -> Iterator[Contrast]:
    words, name = scene.own.presuppositions, str(scene.verb)
    stopped, infinitive = name in words.stopping, scene.root.child("xcomp")
    # "Stopped to smoke" is another verb.
    if not infinitive or not (name in words.starting or (stopped and not infinitive.has("Marker", "to"))):
        return
    act = _lasting_act(scene)
    if act is None:
        return
    earlier = with_time(scene.grammar.earlier(act.with_feats(Progressive="Yes")), words.earlier, scene)
    true, false = negated(earlier, not stopped), negated(earlier, stopped)
    yield from two_claims("stop" if stopped else "start", true, false, Label.CONTRADICTION, stopped)
    if scene.alone and not scene.root.negated and not scene.root.child("obl", "advmod"):
        other = Verb.parse((words.starting if stopped else words.stopping)[0])
        edit = scene.edit(scene.with_verb(other, True))
        for claim, labels in ((true, _TRUE_THEN_FALSE), (false, _TRUE_THEN_FALSE[::-1])):
            yield from tricky(two_stories(f"not-{other}", claim, labels[0], edit, labels[1], playable=False))


def _lasting_act(scene: Scene) -> Node | None:
    """What somebody stopped or started doing."""
    # Whoever did not start did nothing, and so that clause is read as if affirmed.
    inner = from_infinitive(scene.clause._replace(root=negated(scene.root, False)), scene.grammar)
    if not inner or inner.root.lemma in scene.words.verbs.states | scene.words.verbs.stative:
        return None
    # The act comes with a time of its own, which could not stand beside a negation.
    act = inner.root.without(*(each for each in inner.root.all("advmod") if not each.token))
    act = act._replace(feats={name: value for name, value in act.feats.items() if name != TIMED})
    doer = act.child("nsubj")
    if (
        not doer
        or not (doer.is_a("animate") or doer.personal)
        or not scene.is_simple(act)
        or scene.leans(act)
    ):
        return None
    if any(_is_adverbial(each, scene) or each.is_a("event") for each in act.children):
        return None  # it may tell when the act stopped
    if act.child("xcomp") or any(each.personal and each.child("case") for each in act.children):
        return None
    if any(each.upos in NOUNS and each.start < scene.root.start for each in act.all("obj")):
        return None  # the parser took the subject for an object
    return act


def _again(scene: Scene) -> Iterator[Contrast]:
    root, time, word = scene.root, scene.words.time, scene.own.presuppositions.again
    told = [token for token in scene.clause.tokens if token.lemma in time.again]
    if not told and (scene.for_play or not scene.alone):
        return
    act = root.without(*(each for each in root.children if each.lemma in time.again))
    if not word or not root.has("Aspect", "Perf") or root.child("xcomp") or not scene.is_simple(act):
        return
    # "Came back again" and "closed it again" may only undo what was done.
    phrases = (each for each in act.children if "Degree" not in each.feats or scene.grammar.direction(each))
    if any(_is_adverbial(each, scene) or scene.grammar.direction(each) == "from" for each in phrases):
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
    else:
        for claim, added in ((once, word), (never, min(time.first_time))):
            new = with_adverbial(root, fixed(added, "advmod", time.phrases_lead))
            if scene.fit(with_adverbial(root, fixed(word, "advmod", time.phrases_lead)), root) >= _AGAIN_FIT:
                yield from two_stories(
                    "again", claim, Label.NEUTRAL, scene.edit(new), Label.ENTAILMENT, False
                )


def _focus(scene: Scene) -> Iterator[Contrast]:
    root, words, subject = scene.root, scene.own.presuppositions, scene.root.child("nsubj")
    if not words.only or not subject or not subject.leads or root.children[0] is not subject:
        return
    particle = next((each for each in subject.children if each.lemma in (*words.only, *words.even)), None)
    if not particle and (scene.for_play or not scene.alone):
        return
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
    if root.negated:
        if not particle:
            edit = scene.edit(root.swap(subject, subject.opening_with(fixed(words.only[0], "advmod"))))
            claim = negated(somebody, False)
            yield from tricky(two_stories("only-not", claim, Label.NEUTRAL, edit, Label.ENTAILMENT, False))
        return
    somebody = with_adverbial(somebody, fixed(words.too, "advmod", scene.words.time.phrases_lead))
    nobody = negated(nobody, scene.own.concord)
    if particle:
        true, false = (nobody, somebody) if particle.lemma in words.only else (somebody, nobody)
        yield from two_claims(particle.lemma, true, false, Label.CONTRADICTION)
    for claim, word in ((nobody, words.only[0]), (somebody, words.even[0])) if not particle else ():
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
