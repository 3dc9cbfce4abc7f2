"""A first `function_words.toml`, of what a treebank shows beyond doubt."""

import json
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from engine.parser import features
from training.steps import BuildError
from training.treebank import Tree, Word

_MOST = 0.8
_FEWEST_USES = 3
_CLUSTER = ("Mood=Cnd", "VerbForm=Fin", "Reflex=Yes", "Case=Dat")  # the commonest order of clitics
_SILENT_SUBJECTS = 0.12  # of main verbs. With no more, those that lack one are commands and fragments


def draft(trees: Sequence[Tree]) -> str:
    words = [word for tree in trees for word in tree]
    copula = _commonest(word.lemma for word in words if word.deprel == "cop")
    if not copula:
        raise BuildError("the treebank has no `cop` relation: write function_words.toml with a copula first")
    relatives = {
        word.lemma
        for word, head in _arcs(trees)
        if head.deprel == "acl:relcl" and word.upos in ("PRON", "DET") and "Rel" in word.feats
    }
    complements = (w.lemma for w, head in _arcs(trees) if (w.deprel, head.deprel) == ("mark", "ccomp"))
    tables: dict[str, dict[str, object]] = {
        "": {"copula": copula[0], "relatives": sorted(relatives), "silent_subjects": _drops_subjects(trees)},
        "\n[conjunctions]": {
            "additive": _commonest(word.lemma for word in words if word.deprel == "cc"),
            "complement": _commonest(complements),
        },
        "\n[grammar]": {
            "clitics": _clitics(trees),
            "negative_prefix": _negative_prefix(words),
            "past_auxiliary": _past_auxiliary(trees, copula[0]),
        },
    }
    lines = ["# Drafted from the treebank. Check it and add to it: the build never overwrites this file."]
    for title, table in tables.items():
        lines.append(title)
        lines += [f"{k} = {json.dumps(v, ensure_ascii=False)}" for k, v in table.items() if v is not None]
    return "\n".join(lines) + "\n"


def _commonest(items: Iterable[str]) -> list[str]:
    return [item for item, _ in Counter(items).most_common(1)]


def _arcs(trees: Sequence[Tree]) -> Iterator[tuple[Word, Word]]:
    return ((word, tree[word.head - 1]) for tree in trees for word in tree if word.head)


def _main_verbs(trees: Sequence[Tree]) -> Iterator[tuple[Word, list[Word]]]:
    for tree in trees:
        for number, word in enumerate(tree, 1):
            if word.deprel == "root" and word.upos == "VERB" and "Tense=" in word.feats:
                yield word, [each for each in tree if each.head == number]


def _drops_subjects(trees: Sequence[Tree]) -> bool:
    lacking = [not any("subj" in each.deprel for each in children) for _, children in _main_verbs(trees)]
    return sum(lacking) > _SILENT_SUBJECTS * len(lacking)


def _negative_prefix(words: Sequence[Word]) -> str | None:
    negated = [word for word in words if word.upos == "VERB" and "Polarity=Neg" in word.feats]
    forms = ((word.form.lower(), word.lemma[:2]) for word in negated)
    prefixes = Counter(form[: form.find(start, 1)] for form, start in forms if start in form[1:])
    return next((each for each, n in prefixes.most_common(1) if n > len(negated) * 2 / 3), None)


def _past_auxiliary(trees: Sequence[Tree], copula: str) -> list[int] | None:
    """None where the past is not mostly a participle, alone or with the copula."""
    persons: Counter[str] = Counter()
    for verb, children in _main_verbs(trees):
        if "Tense=Past" in verb.feats and "Voice=Pass" not in verb.feats:
            auxiliaries = [each for each in children if each.deprel == "aux" and "Mood=Cnd" not in each.feats]
            if "VerbForm=Part" not in verb.feats or any(each.lemma != copula for each in auxiliaries):
                persons["other"] += 1
            else:
                persons[features(auxiliaries[0].feats).get("Person", "other") if auxiliaries else "none"] += 1
    if persons["other"] >= (1 - _MOST) * persons.total():
        return None
    if persons["3"] > persons["none"]:
        return [1, 2, 3]
    return [1, 2] if persons["1"] or persons["2"] else []


def _clitics(trees: Sequence[Tree]) -> list[str] | None:
    """The unstressed words, if they mostly follow their clause's first phrase."""
    second, elsewhere = Counter[str](), Counter[str]()
    ranks = {}
    for tree in trees:
        for verb in (n for n, word in enumerate(tree, 1) if word.upos == "VERB" and "Tense=" in word.feats):
            phrases = [
                word
                for number, word in enumerate(tree, 1)
                if number == verb or (word.head == verb and word.deprel not in ("punct", "cc", "advcl"))
            ]
            weak = [_is_weak(word, tree) for word in phrases]
            for place, word in enumerate(phrases):
                if weak[place]:
                    (second if not weak[0] and all(weak[1:place]) else elsewhere)[word.form.lower()] += 1
                    ranks[word.form.lower()] = [sign not in word.feats for sign in _CLUSTER]
    if second.total() < max(_FEWEST_USES, _MOST * (second + elsewhere).total()):
        return None
    return sorted(second - elsewhere, key=lambda form: (ranks[form], form))


def _is_weak(word: Word, tree: Tree) -> bool:
    pronoun = word.upos == "PRON" and "PronType=Prs" in word.feats and "subj" not in word.deprel
    auxiliary = word.deprel == "aux" and ("Tense=Pres" in word.feats or "Mood=Cnd" in word.feats)
    usable = (pronoun or auxiliary) and "Typo=Yes" not in word.feats
    return usable and not any(each.head and tree[each.head - 1] is word for each in tree)
