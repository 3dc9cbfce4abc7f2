"""A claim denied, or a denial taken back.

Of the clause or an inference, it is the plainest red herring:
    Adam failed his exam.  →  Adam did not fail his exam.  Adam is not a student.
    Nobody helped Adam.  →  Somebody helped Adam.
Of what the story rules out, it is true, so "not" does not give the label away:
    Adam failed his exam.  →  Adam did not get top marks.
"""

from collections.abc import Iterator

from engine.analysis.phrases import Role, is_partitive, is_time, role
from engine.analysis.valency import may_be_impersonal
from engine.results import Label, Phenomenon
from engine.transforms.editing import reseated
from engine.transforms.step import Context, Step, Trait, transformation, when
from engine.tree import FIXED, NOUNS, TIMED, Node

_MOST_PHRASES = 2  # beside the subject


@transformation(Phenomenon.NEGATION, Trait.DENIES)
def negation(root: Node, context: Context) -> Iterator[Step]:
    scope, conjunctions = context.words.scope, context.words.conjunctions
    denies = root.negated or any(scope.quantities.get(each.lemma) == "none" for each in _polar(root, context))
    if _resists_denial(root, denies, context):
        return
    told, root = root, _affirmative(root, context) if denies else root
    brought = {each.lemma for each in root.walk()} - {each.lemma for each in told.walk()}
    tied = scope.need_negation | scope.lacking | conjunctions.alternative | conjunctions.causal
    tied |= context.words.verbs.possible | ({context.words.someone} - {""})
    bound = any(
        node.has("PronType", "Neg")
        or node.has("PronType", "Ind")
        or node.deprel == "nummod"
        or node.lemma in tied
        or (node.upos == FIXED and not scope.polar.isdisjoint(node.lemma.split()))
        for node in root.walk()
        if node.lemma not in brought
    )
    steady = all(
        role(each, root, context.grammar) is not Role.OPERATOR
        and (each.deprel != "advmod" or context.grammar.direction(each))
        and not (each.upos == FIXED and each.leads and each.deprel != "nsubj")
        for each in root.children
    )
    plain = root.upward and all(
        node.upward for each in root.children if each.deprel not in ("ccomp", "xcomp") for node in each.walk()
    )
    turned = root.has("Voice", "Pass") and not context.clause.root.has("Voice", "Pass")
    if not bound and not turned and steady and TIMED not in root.feats and (denies or plain):
        flipped = root.with_feats(Polarity="Pos" if denies else "Neg")
        for phrase in (
            root.children if not denies else ()
        ):  # "a dog did not bark" is no denial of "a dog barked"
            if phrase.deprel == "nsubj" and phrase.has("Definite", "Ind"):
                flipped = flipped.swap(phrase, context.grammar.determined(phrase, definite=True))
        if new := reseated(flipped, context.grammar):
            detail = "removed" if denies else "added"
            yield Step("negation", detail, new, Label.CONTRADICTION, when(of_inference=not root.stated))


def _resists_denial(root: Node, denies: bool, context: Context) -> bool:
    if denies and "lost-context" in context.clause.doubts and root.stated:
        return True  # whoever "does not work when it rains" does work
    if denies and root.stated and (_has_exception(context) or _has_genitive_of_denial(root, context)):
        return True
    if root.stated and _is_awkward_denied(root, denies, context):
        return True
    if root.lemma == context.words.copula:
        return all(each.upos == "DET" or each.silent for each in root.children)  # a clause completed it
    if any(is_partitive(each, context.grammar) for each in root.all("nsubj", "obj")):
        return True  # "some left" and "some did not" are both true
    if any(each.lemma in context.words.scope.near_miss for each in root.walk()):
        return True  # whoever "almost never drinks" does drink
    # Nobody says "did not want him not to go", "I do not hope that it rains" or "he does not say it rains".
    twice = any(each.negated and each.upos == "VERB" for each in root.all("xcomp"))
    verbs, name = context.words.verbs, str(context.grammar.verb(root))
    reports = name in verbs.reporting | verbs.speech and root.has("Tense", "Pres")
    belief = (name in verbs.doubtful or reports) and root.child("ccomp")
    return twice or bool(belief and not denies)


def _has_exception(context: Context) -> bool:
    """Of whoever "never drinks wine, but had a glass today", readers differ on whether he drinks it."""
    root, adversative = context.clause.root, context.words.conjunctions.adversative
    never = any("frequency" in context.grammar.adverb_flags(each) for each in root.all("advmod"))
    others = (each for each in context.sentence if each.marker in adversative and each is not context.clause)
    once = any(each.root.has("Tense", "Past") and not each.root.negated for each in others)
    return never and once and root.has("Tense", "Pres")


def _has_genitive_of_denial(root: Node, context: Context) -> bool:
    """ "Nebylo pochyb" and "není divu" have no affirmative."""
    nouns = (each for each in root.all("nsubj", "xcomp", "obj", "obl") if each.upos == "NOUN")
    bare = (each for each in nouns if not each.child("case", "nummod", "det", "amod"))
    return root.lemma == context.words.copula and any(each.has("Case", "Gen") for each in bare)


def _is_awkward_denied(root: Node, denies: bool, context: Context) -> bool:
    """People deny one plain claim about something known, and not a whole scene."""
    grammar, subject = context.grammar, root.child("nsubj")
    phrases = [each for each in root.children if each.deprel not in ("nsubj", "expl")]
    if subject and subject.upos in ("NUM", "DET", "ADJ"):
        return True  # "thirty did not come"
    if not phrases and (root.lemma in context.words.verbs.states or "odd-use" in context.clause.doubts):
        return subject is None or subject.silent  # a bare "I know" answers a question
    if any(
        each.upos in NOUNS and is_time(each, grammar) and not grammar.marking(each)[0] for each in phrases
    ):
        return True  # "did not sail all night" may mean either
    asked = any(each.lemma.split()[0] in context.words.conjunctions.conditional for each in root.all("ccomp"))
    if root.child("ccomp") and not denies and (subject is None or may_be_impersonal(subject)):
        return True  # "it did not turn out that she knew me"
    if denies:
        return asked  # "I know whether to laugh"
    if root.lemma == context.words.copula:
        graded = any(each.child("advmod") for each in root.all("xcomp"))
        return graded or context.clause.link == "appos" or not (subject and subject.referent)
    opening = (each for each in root.all("obl") if each.leads and each.upos in NOUNS and each.child("case"))
    staged = any(each.is_a("abstract") for each in opening)  # "after a while he did not leave"
    return staged or sum(not each.personal for each in phrases) > _MOST_PHRASES


def _polar(root: Node, context: Context) -> list[Node]:
    """The story's own words that go with a denial, such as "never" and "anything"."""
    words = (each for phrase in root.children for each in (phrase, *phrase.all("det", "obj")))
    return [each for each in words if each.original and each.lemma in context.words.scope.affirmative]


def _affirmative(root: Node, context: Context) -> Node:
    for word in _polar(root, context):
        head = next(each for each in root.walk() if any(child is word for child in each.children))
        lemma = context.words.scope.affirmative[word.lemma]
        if word.deprel == "det":
            new = context.grammar.determined(head.without(word), definite=False)
        elif lemma:
            new = head.swap(word, word._replace(lemma=lemma, feats={**word.feats, "PronType": "Ind"}))
        else:
            new = head.without(word)
        root = root.swap(head, new)
    return root


@transformation(Phenomenon.NEGATION, Trait.ENDS)
def refutation(root: Node, context: Context) -> Iterator[Step]:
    for step in negation.apply(root, context):
        yield Step("refutation", step.detail, step.root)
