"""The rules that the recogniser weighs. Each has a name and gives a number for a pair; true is 1.

A model lists the names that it was trained with, so a further rule is one more entry in a mapping like
`PREDICATES`. A rule that needs tags or knowledge gives 0 in a language with no pack.
"""

import re
from collections.abc import Callable, Collection, Iterable
from functools import partial
from itertools import pairwise
from math import log1p

from engine.recognition import monotonicity, roles, structure
from engine.recognition.comparison import Comparison
from engine.recognition.reading import Word
from engine.recognition.relations import Relation
from engine.recognition.sides import Side, stem
from engine.results import Label

Predicate = Callable[[Comparison], float]
_MOST = 6  # counts stop here, so that a very long text is not very strong evidence
_COSINE = 5  # cosines with a long text are tiny, and fitting holds back a rule that varies little


def _share(flags: Iterable[float]) -> float:
    values = list(flags)
    return sum(values) / len(values) if values else 0


def _within(these: Collection[object], those: Collection[object]) -> float:
    return _share(each in those for each in these)


def _weighted(values: Iterable[tuple[float, float]]) -> float:
    pairs = list(values)
    return sum(weight * value for weight, value in pairs) / (sum(weight for weight, _ in pairs) or 1)


def _covered(pair: Comparison, side: Side) -> float:
    own = set(side.own)
    return _weighted((pair.weight(side.words[place]), place not in own) for place in side.content)


def _stems(side: Side) -> set[str]:
    return {stem(side.words[place]) for place in side.content}


def _longest_run(pair: Comparison) -> float:
    runs: dict[tuple[int, int], int] = {}
    for link in pair.links:
        runs[link[:2]] = runs.get((link.text - 1, link.hypothesis - 1), 0) + 1
    return max(runs.values(), default=0) / max(len(pair.hypothesis.words), 1)


def _steps(pair: Comparison) -> list[int]:
    return [second[0] - first[0] for first, second in pairwise(pair.agreed)]


def _own(kind: Callable[[Side, Word], object], side: Side) -> float:
    return min(sum(bool(kind(side, side.words[place])) for place in side.own), _MOST)


def _akin(side: Side, other: Side) -> float:
    """Words that are not borne out, but lie within two steps of one that the other text has alone."""
    near = set().union(*(side.lexicon.kin(other.words[place].lemma) for place in other.own))
    return min(sum(not near.isdisjoint(side.lexicon.kin(side.words[p].lemma)) for p in side.own), _MOST)


def _strangers(side: Side, other: Side) -> float:
    """Words that are not even one step from any word of the other text."""
    return min(sum(other.lemmas.isdisjoint(side.lexicon.kin(side.words[p].lemma)) for p in side.own), _MOST)


def _is_name(side: Side, word: Word) -> bool:
    return word.upos == "PROPN" or (not word.upos and word.form[0].isupper() and word is not side.words[0])


def _is_date(side: Side, word: Word) -> bool:
    year = len(word.form) == 4 and word.form.isdigit() and word.form[0] in "12"
    return year or side.lexicon.is_a(word.lemma, "date") or word.lemma in side.lexicon.words.time.months


KINDS: dict[str, Callable[[Side, Word], object]] = {
    "words": lambda side, word: True,
    "nouns": lambda side, word: word.upos == "NOUN",
    "verbs": lambda side, word: word.upos == "VERB",
    "adjectives": lambda side, word: word.upos == "ADJ",
    "adverbs": lambda side, word: word.upos == "ADV",
    "numbers": lambda side, word: word.upos == "NUM",
    "names": _is_name,
    "dates": _is_date,
    "places": lambda side, word: side.lexicon.is_a(word.lemma, "place"),
    "people": lambda side, word: side.lexicon.is_a(word.lemma, "person"),
    "subjects": lambda side, word: word.deprel.startswith("nsubj"),
    "objects": lambda side, word: word.deprel == "obj",
    "circumstances": lambda side, word: word.deprel.startswith(("obl", "nmod")),
    "main-verbs": lambda side, word: word.deprel == "root",
    "qualifiers": lambda side, word: (
        side.lexicon.is_a(word.lemma, "keep") or side.lexicon.is_a(word.lemma, "hedge")
    ),
}


def _only_here(tags: tuple[str, ...], side: Side, other: Side) -> float:
    return min(len({word.lemma for word in side.tagged(*tags)} - other.lemmas), _MOST)


def _listed(lemmas: Collection[str], side: Side, other: Side) -> bool:
    return any(lemma in lemmas for lemma in side.lemmas - other.lemmas)


# Each of these is two rules: `added-…` looks at the hypothesis, and `dropped-…` at the text.
_ONE_SIDED: dict[str, Callable[[Side, Side], float]] = {
    **{name: partial(lambda kind, side, _: _own(kind, side), kind) for name, kind in KINDS.items()},
    "unrelated-words": lambda side, _: min(sum(place not in side.matches for place in side.own), _MOST),
    "akin-words": _akin,
    "strange-words": _strangers,
    "prepositions": partial(_only_here, ("ADP",)),
    "pronouns": partial(_only_here, ("PRON",)),
    "conjunctions": partial(_only_here, ("CCONJ", "SCONJ")),
    "quantifier": lambda side, other: _listed(side.lexicon.words.scope.quantifiers, side, other),
    "restriction": lambda side, other: _listed(side.lexicon.words.scope.downward, side, other),
    "alternative": lambda side, other: _listed(side.lexicon.words.conjunctions.alternative, side, other),
    "negation": lambda side, other: bool(side.negated) and not other.negated,
    "superlative": lambda side, _: any(side.words[p].feats.get("Degree") == "Sup" for p in side.own),
}


def _sided(rule: Callable[[Side, Side], float], added: bool, pair: Comparison) -> float:
    return rule(pair.hypothesis, pair.text) if added else rule(pair.text, pair.hypothesis)


def _related(relation: Relation, pair: Comparison) -> float:
    return min(sum(how is relation for _, _, how in pair.matched), _MOST)


def _names(side: Side) -> list[int]:
    """By their capitals, as a tagger misses many in the news."""
    return [
        p for p in side.content if side.words[p].form[0].isupper() and (p or side.words[p].upos == "PROPN")
    ]


def _missing_names(pair: Comparison) -> int:
    """A name may hide in a longer word, or in initials on either side."""
    text, hypothesis = pair.text, pair.hypothesis
    own = set(hypothesis.own)
    if not (names := [hypothesis.words[place].form for place in _names(hypothesis) if place in own]):
        return 0
    spelt = " ".join(word.form for word in text.words).casefold()
    told, claimed = ("".join(w.form[0] for w in s.words if w.form[0].isupper()) for s in (text, hypothesis))
    short = {
        letters for w in text.words if len(letters := w.form.replace(".", "")) > 1 and letters in claimed
    }
    return sum(
        name.casefold()[:5] not in spelt
        and name.replace(".", "") not in told
        and not any(name[0] in letters for letters in short)
        for name in names
    )


def _digits(side: Side) -> set[str]:
    return {number for word in side.words for number in re.findall(r"\d+", re.sub("[,.]", "", word.form))}


def _sentences(side: Side) -> int:
    return max(sum(word.deprel == "root" for word in side.words), 1)


PREDICATES: dict[str, Predicate] = {
    "hypothesis-length": lambda pair: log1p(len(pair.hypothesis.content)),
    "text-is-longer": lambda pair: max(
        -_MOST, min(len(pair.text.content) - len(pair.hypothesis.content), _MOST)
    ),
    "text-is-long": lambda pair: len(pair.text.content) > 12,
    "text-length": lambda pair: log1p(len(pair.text.words)),
    "sentence-length": lambda pair: log1p(len(pair.text.words) / _sentences(pair.text)),
    "share-of-names": lambda pair: len(_names(pair.hypothesis)) / max(len(pair.hypothesis.content), 1),
    "hypothesis-has-copula": lambda pair: any(word.deprel == "cop" for word in pair.hypothesis.words),
    "hypothesis-in-present": lambda pair: any(
        (word.feats.get("Tense"), word.feats.get("VerbForm")) == ("Pres", "Fin")
        for word in pair.hypothesis.words
    ),
    "shared-words": lambda pair: _within(pair.hypothesis.lemmas, pair.text.lemmas),
    "shared-stems": lambda pair: _within(_stems(pair.hypothesis), _stems(pair.text)),
    "shared-word-pairs": lambda pair: _within(pair.hypothesis.bigrams(), pair.text.bigrams()),
    "shared-letters": lambda pair: _within(pair.hypothesis.trigrams, pair.text.trigrams),
    "shared-spellings": lambda pair: _weighted(pair.nearest),
    "shared-rare-words": lambda pair: log1p(sum(weight**2 * near for weight, near in pair.nearest)),
    "missing-rare-words": lambda pair: log1p(sum(weight**2 * (1 - near) for weight, near in pair.nearest)),
    "shared-fragments": lambda pair: pair.fragments.covered,
    "shared-rare-fragments": lambda pair: log1p(pair.fragments.shared),
    "same-subject-matter": lambda pair: _COSINE * pair.fragments.likeness,
    "text-dwells-on-it": lambda pair: _COSINE * pair.fragments.repeated,
    "text-opens-with-it": lambda pair: _COSINE * pair.fragments.likeness_to_opening,
    "missing-names": lambda pair: min(_missing_names(pair), 2),
    "missing-digits": lambda pair: bool(_digits(pair.hypothesis) - _digits(pair.text)),
    "shared-digits": lambda pair: bool(_digits(pair.hypothesis) & _digits(pair.text)),
    "shared-names": lambda pair: min(
        sum(_is_name(pair.hypothesis, pair.hypothesis.words[claimed]) for _, claimed in pair.agreed), _MOST
    ),
    "hypothesis-covered": lambda pair: _covered(pair, pair.hypothesis),
    "text-covered": lambda pair: _covered(pair, pair.text),
    "links-are-sure": lambda pair: _share(
        pair.hypothesis.matches[p].confidence if p in pair.hypothesis.matches else 0
        for p in pair.hypothesis.content
    ),
    "longest-run": _longest_run,
    "order-kept": lambda pair: _share(step > 0 for step in _steps(pair)),
    "links-lie-apart": lambda pair: _share(log1p(abs(step)) for step in _steps(pair)),
    "links-in-one-sentence": lambda pair: pair.paths.in_one_sentence(),
    "words-skipped": lambda pair: log1p(len(pair.paths.skipped)),
    "names-skipped": lambda pair: min(pair.paths.skipped.count("PROPN"), 4),
    "mean-detour": lambda pair: _share(pair.paths.detours),
    "longest-detour": lambda pair: max(pair.paths.detours),
    "mean-dependency": lambda pair: _share(pair.paths.edges),
    "longest-dependency": lambda pair: max(pair.paths.edges),
    "subject-not-found": lambda pair: pair.paths.subject is None,
    "steps-from-subject": lambda pair: min((steps for steps, _ in pair.paths.from_subject), default=3),
    "words-from-subject": lambda pair: pair.paths.words_from_subject(),
    "verbs-in-between": lambda pair: pair.paths.between("VERB"),
    "nouns-in-between": lambda pair: pair.paths.between("NOUN", "PROPN"),
    **{
        f"{relation}-words": partial(_related, relation)
        for relation in Relation
        if relation not in (Relation.SAME, Relation.LEMMA)
    },
    **{
        f"{prefix}-{name}": partial(_sided, rule, prefix == "added")
        for name, rule in _ONE_SIDED.items()
        for prefix in ("added", "dropped")
    },
    **{rule.__name__.replace("_", "-"): rule for rule in (*structure.RULES, *roles.RULES)},
    **{
        name: partial(lambda rule, pair: rule(pair.changes), rule)
        for name, rule in monotonicity.RULES.items()
    },
    "generator-derives-it": lambda pair: pair.generated is Label.ENTAILMENT,
    "generator-contradicts-it": lambda pair: pair.generated is Label.CONTRADICTION,
    "generator-leaves-it-open": lambda pair: pair.generated is Label.NEUTRAL,
}
