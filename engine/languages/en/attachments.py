"""Mends English heads and relations that no clause can have, such as two objects or two subjects."""

from engine.analysis.draft import Draft
from engine.languages.en.run_ons import PAST
from engine.tree import NOUNS
from engine.words import Sentence, Token

_NAMING = frozenset({"call", "name", "nickname", "elect", "appoint", "crown", "declare", "label"})
_TELLING = frozenset({"tell", "show", "promise", "remind", "assure", "warn", "ask", "text", "convince"})
_BESIDE = ("root", "conj", "parataxis")
_OPENING = frozenset({"so", "now", "then", "and", "but", "also", "just", "still"})
_UNITS = frozenset({"second", "minute", "hour", "day", "week", "month", "year"})
_GRADED = frozenset({"hard", "loud", "loudly", "much", "fast", "long", "badly"})
_SUBJECTS = ("nsubj", "nsubj:pass", "nsubj:outer")


def reattached(sentence: Sentence) -> Sentence:
    tree = Draft(sentence)
    for mend in (
        _subject_from_list,
        _next_door,
        _gerund_in_noun_phrase,
        _interval,
        _degree,
        _opened_by_so,
        _main_clause,
        _relative,
        _bare_relative,
        _beside_finite,
        _one_subject,
        _one_object,
        _word,
    ):
        for number in range(1, len(sentence) + 1):
            mend(tree[number], tree)
    return tuple(tree.tokens)


def _one_object(verb: Token, tree: Draft) -> None:
    objects = (
        [each for each in tree.children(verb, "obj") if each.id > verb.id] if verb.upos == "VERB" else []
    )
    if len(objects) != 2:
        return
    first, second = objects
    if second.feats.get("Reflex") == "Yes":  # "did it myself"
        tree.attach(second, verb, "obl")
    elif tree.last(first).id + 1 != tree.first(second).id or tree.children(verb, "iobj"):
        return
    elif verb.lemma in _NAMING and not tree.children(second, "det"):
        tree.attach(second, verb, "xcomp")
    elif tree.last(first).id == first.id and (
        second.upos == "NOUN" or tree.children(second)
    ):  # "gave the dog a bone"
        tree.attach(first, verb, "iobj")


def _one_subject(verb: Token, tree: Draft) -> None:
    subjects = [each for each in tree.children(verb, *_SUBJECTS) if each.id < verb.id]
    if len(subjects) == 2 and subjects[1].lemma == "door":  # "the kid next door"
        tree.attach(subjects[1], subjects[0], "nmod")
    elif len(subjects) == 2 and subjects[0].upos in NOUNS and subjects[0].id + 1 == subjects[1].id:
        first, second = subjects
        if second.upos == "NOUN":  # "Uber driver"
            for each in tree.children(first, "det", "nmod:poss"):
                tree.attach(each, second, each.deprel)
            tree.attach(first, second, "compound")
        elif "Person" in second.feats and not tree.children(first):  # "babe I could see it"
            tree.attach(first, verb, "vocative")


def _subject_from_list(verb: Token, tree: Draft) -> None:
    """In "stole an avocado and security came", the last of the "list" is the next clause's subject."""
    if (
        verb.id < 3
        or not verb.head
        or not _is_finite(verb, tree)
        or tree.children(verb, *_SUBJECTS, "cc", "mark")
    ):
        return
    start = tree.first(verb).id
    for noun in tree.tokens[: start - 1]:
        if noun.deprel == "conj" and noun.upos in NOUNS and tree.last(noun).id + 1 == start:
            joints, main = tree.children(noun, "cc"), _clause_before(noun, tree)
            if (
                joints
                and main
                and main.id != verb.id
                and all(each.id != verb.id for each in tree.above(main))
            ):
                tree.attach(verb, main, "conj")
                tree.attach(noun, verb, "nsubj")
                tree.attach(joints[0], verb, "cc")
                return


def _next_door(door: Token, tree: Draft) -> None:
    """ "The dog next door" is no door."""
    if door.form == "door" and door.id > 2 and tree[door.id - 1].form == "next":
        noun = tree[door.id - 2]
        if (noun.head, noun.deprel) == (door.id, "compound") and door.head:
            tree.attach(noun, tree[door.head], door.deprel)
            for each in (each for each in tree.children(door) if each.id < noun.id):
                tree.attach(each, noun, each.deprel)
            tree.attach(door, noun, "nmod")


def _gerund_in_noun_phrase(gerund: Token, tree: Draft) -> None:
    """Whoever "got matching tattoos" matched none, and whoever "went whale watching" went no whale."""
    if gerund.upos != "VERB" or not gerund.form.endswith("ing") or not 0 < gerund.head < gerund.id:
        return
    verb, before = tree[gerund.head], tree[gerund.id - 1]
    things = [
        each for each in tree.children(gerund, "obj") if each.id == gerund.id + 1 and each.upos == "NOUN"
    ]
    if verb.lemma == "get" and before.id == verb.id and things:
        tree.attach(things[0], verb, "obj")
        tree.put(gerund._replace(lemma=gerund.form, upos="ADJ", feats={}, head=things[0].id, deprel="amod"))
    elif verb.lemma == "go" and (before.id, before.upos, before.deprel) == (verb.id + 1, "NOUN", "obj"):
        tree.put(gerund._replace(lemma=gerund.form, upos="NOUN", feats={"Number": "Sing"}, deprel="obj"))
        tree.attach(before, gerund, "compound")


def _interval(measure: Token, tree: Draft) -> None:
    """The weeks of "broke three weeks after I bought it" are the next clause's."""
    if measure.lemma in _UNITS and measure.id < len(tree.tokens) and not tree.children(measure, "case"):
        mark = tree[measure.id + 1]
        lasted = measure.head and tree[measure.head].lemma in ("wait", "spend", "take", "last", "have")
        if mark.form in ("after", "before") and mark.deprel == "mark" and not lasted:
            tree.attach(measure, tree[mark.head], "obl:unmarked")


def _degree(adverb: Token, tree: Draft) -> None:
    """In "sneezed so hard my nose bled", it is the sneeze that was hard."""
    if adverb.form in _GRADED and adverb.head > adverb.id > 2 and tree[adverb.id - 1].form == "so":
        clause, verbs = tree[adverb.head], [each for each in tree.tokens[: adverb.id] if each.upos == "VERB"]
        if verbs and _is_finite(clause, tree) and tree.children(clause, *_SUBJECTS) and clause.head:
            tree.attach(adverb, verbs[-1], "advmod")
            tree.attach(tree[adverb.id - 1], adverb, "advmod")


def _opened_by_so(clause: Token, tree: Draft) -> None:
    """After "so" or "so that" comes a result or an aim, and never what somebody said."""
    subjects = tree.children(clause, *_SUBJECTS)
    if (
        not subjects
        or clause.deprel not in ("ccomp", "advcl", "advcl:relcl", "acl:relcl")
        or not _is_finite(clause, tree)
    ):
        return
    start = tree.first(subjects[0]).id
    before = [each for each in tree.tokens[max(start - 3, 0) : start - 1] if each.upos != "PUNCT"]
    words = [each.form.lower() for each in before]
    if words == ["so", "that"] or (clause.deprel == "advcl" and words[-1:] == ["so"]):  # it may be an aim
        tree.attach(clause, tree[clause.head], "advcl")
    elif (words[-1:] == ["so"] or words in (["so", "now"], ["so", "then"])) and (
        main := _clause_before(clause, tree)
    ):
        if main.lemma in ("think", "say", "hope", "guess") and main.id + 1 == before[-1].id:
            return
        tree.attach(clause, main, "parataxis")
        for each in before[words.index("so") :]:
            for stray in tree.children(each):
                tree.attach(stray, main, "advmod" if stray.deprel == "case" else stray.deprel)
            tree.attach(each, clause, "advmod")


def _main_clause(root: Token, tree: Draft) -> None:
    """The first clause is the main one, if it has no conjunction and only it has a subject."""
    if root.head or tree.children(root, *_SUBJECTS, "expl", "csubj") or root.feats.get("Mood") == "Imp":
        return
    for clause in tree.children(root, "advcl", "ccomp", "parataxis")[:1]:
        plain = all(
            each.form.lower() in _OPENING
            for each in tree.children(clause, "mark", "advmod")
            if each.id < clause.id
        )
        if clause.id < root.id and plain and _is_finite(clause, tree) and tree.children(clause, *_SUBJECTS):
            for each in tree.children(root, "advcl"):
                if clause.id < each.id < root.id:
                    tree.attach(each, clause, each.deprel)
            tree.put(clause._replace(head=0, deprel="root"))
            tree.attach(root, clause, "conj")


def _relative(clause: Token, tree: Draft) -> None:
    """A clause that opens with "who" tells of the noun before it, or else it is a question."""
    who = tree.first(clause)
    who = tree[who.id + 1] if who.form == "," and who is not clause else who
    if (
        who.lemma == "who"
        and who.head == clause.id
        and clause.deprel in ("advcl:relcl", "advcl", "parataxis")
    ):
        before = [each for each in tree.tokens[max(who.id - 3, 0) : who.id - 1] if each.form != ","][-1:]
        told = clause.feats.get("Tense") == "Past" and tree.tokens[-1].form != "?"
        if (
            before
            and before[0].upos in NOUNS
            and told
            and all(each.id != clause.id for each in tree.above(before[0]))
        ):
            noun = tree[before[0].head] if before[0].deprel == "flat" else before[0]
            tree.attach(clause, noun, "acl:relcl")


def _bare_relative(clause: Token, tree: Draft) -> None:
    """Nobody "sells a lamp that" something is so: "sold the lamp her uncle repaired"."""
    if (
        clause.deprel != "ccomp"
        or tree[clause.head].lemma in _TELLING
        or tree.children(clause, "mark", "obj")
    ):
        return
    verb, start = tree[clause.head], tree.first(clause).id
    for noun in tree.children(verb, "obj", "iobj"):
        if noun.upos == "NOUN" and noun.id + 1 == start and tree.children(noun, "det"):
            tree.attach(noun, verb, "obj")
            tree.attach(clause, noun, "acl:relcl")


def _beside_finite(verb: Token, tree: Draft) -> None:
    """A verb in the past is not coordinated with an infinitive or a gerund."""
    if verb.deprel != "conj" or verb.upos != "VERB" or verb.feats.get("Tense") != "Past":
        return
    head, main = tree[verb.head], _clause_before(verb, tree)
    open_ended = head.feats.get("Tense") != "Past" and head.deprel in ("xcomp", "advcl")
    if main and open_ended and not _is_finite(head, tree) and not tree.children(verb, "aux", "aux:pass"):
        tree.attach(verb, main, "conj")
        if verb.form.endswith("ed") and main.feats.get("Tense") == "Past":
            tree.put(tree[verb.id]._replace(feats=PAST))


def _word(token: Token, tree: Draft) -> None:
    head, alone = tree[token.head] if token.head else token, not tree.children(token)
    if token.upos == "ADP" and token.deprel == "advmod" and alone:  # "stayed behind"
        tree.put(token._replace(upos="ADV"))
    elif (
        token.upos == "VERB" and token.deprel == "conj" and head.deprel == "amod"
    ):  # "a long and moving speech"
        if token.id < head.head:
            tree.put(token._replace(lemma=token.form, upos="ADJ", feats={"VerbForm": "Part"}))
    elif token.form == "next" and token.id < len(tree.tokens) and (to := tree[token.id + 1]).deprel == "case":
        if to.form == "to" and alone:
            tree.attach(token, tree[to.head], "case")
            tree.attach(to, token, "fixed")
    elif token.form == "out" and token.id > 1 and tree[token.id - 1].form == "inside" and alone:
        if tree.is_leaf(tree[token.id - 1]) and head.upos == "VERB":  # no particle of "wore it inside out"
            tree.put(token._replace(upos="ADV", deprel="advmod"))
            tree.attach(tree[token.id - 1], token, "advmod")
    elif token.deprel == "acl" and token.form.endswith("ing") and alone and head.deprel == "obl":
        tree.attach(token, tree[head.head], "advcl")  # "rang her from the forecourt crying"


def _is_finite(head: Token, tree: Draft) -> bool:
    return any(
        each.feats.get("VerbForm") == "Fin" for each in (head, *tree.children(head, "aux", "aux:pass", "cop"))
    )


def _clause_before(token: Token, tree: Draft) -> Token | None:
    """The main clause under which it stands."""
    mains = (each for each in tree.above(token) if each.deprel in _BESIDE and _is_finite(each, tree))
    return next((each for each in mains if each.id < token.id), None)
