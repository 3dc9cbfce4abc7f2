"""The lesson's work for the recogniser. It is slow to import and to run, so the game sends it to a worker."""

import time
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from heapq import nlargest

from bot.kinds.lesson.material import MOST_PAIRS, Exam, Exercise, Predicate, Record
from bot.kinds.lesson.pages import ROLES, Clue, LessonPage, PageSide, key_of
from engine import Engine, PackFiles
from engine.recognition import Example, Reader, Recogniser
from engine.recognition.teaching import (
    Assessment,
    Compared,
    Lesson,
    Mistake,
    Seen,
    Taught,
    Vocabulary,
    given,
    parse,
)

MOST_CLUES = 5
CLEAR_GAIN = 4  # held-out answers; the textbook is no fair sample, so a slight gain on it proves nothing
SHORTLIST = 20  # mistakes, of which the most instructive are shown
_CONTENT = {"NOUN", "PROPN", "VERB", "ADJ", "AUX", "DET"}
_CLUES = {
    "added-negations": "added(negations) > 0",
    "dropped-negations": "dropped(negations) > 0",
    "added-names": "added(names) > 0",
    "added-numbers": "added(numbers) > 0",
    "added-verbs": "added(verbs) > 0",
    "added-nouns": "added(nouns) > 0",
    "nothing-new": "added(words) = 0",
    "roles-swapped": "roles-swapped",
}


@cache
def vocabulary_of(engine: Engine) -> Vocabulary:
    return Vocabulary.of(engine.language, PackFiles(folder=engine.pack.folder))


class Classroom:
    """A recogniser that remembers the pairs that it has compared, which is the only costly step."""

    def __init__(self, recogniser: Recogniser) -> None:
        self.compare = lru_cache(2 * MOST_PAIRS)(recogniser.compare)
        self.clues = lru_cache(2 * MOST_PAIRS)(lambda *pair: _clues(self.compare(*pair)))

    @staticmethod
    @cache
    def of(engine: Engine) -> "Classroom":
        return Classroom(Recogniser(Reader(engine)))

    def is_ready(self, exercises: Sequence[Exercise], seconds: float) -> bool:
        """Compares as many pairs as it can in the time."""
        deadline = time.monotonic() + seconds
        return all(self.clues(*one[:2]) is not None and time.monotonic() < deadline for one in exercises)

    def lesson(self, exercises: Sequence[Exercise], rules: Sequence[Predicate]) -> Lesson:
        return Lesson([Example(*one[:3]) for one in exercises], self.compare, map(_taught, rules))

    def examine(
        self,
        exercises: Sequence[Exercise],
        rules: Sequence[Predicate],
        retired: Sequence[Predicate],
        new: Predicate,
    ) -> Exam:
        before = self.lesson(exercises, rules)
        if before.duplicate(new.rule, map(_taught, retired)):
            return Exam("retired")
        gain = before.gain(_taught(new))
        if not gain.accepted:
            return Exam(gain.verdict.value)
        if gain.mended - gain.broken < CLEAR_GAIN and any(one.item is None for one in exercises):
            return Exam(Assessment.UNPROVEN.value)
        after = self.lesson(exercises, [*rules, new])
        was, now = (frozenset(one.example[:2] for one in each.mistakes()) for each in (before, after))
        weights = tuple(weights_of(after, [*rules, new]).items())
        return Exam(gain.verdict.value, gain.mended, gain.broken, was - now, weights)


def weights_of(lesson: Lesson, rules: Sequence[Predicate]) -> dict[str, dict[str, float]]:
    return {rule.id: one.weights for rule, one in zip(rules, lesson.weighed, strict=True)}


def records(lesson: Lesson, rules: Sequence[Predicate], exercises: Sequence[Exercise]) -> list[Record]:
    mistakes, sources = lesson.mistakes(), {one[:2]: one for one in reversed(exercises)}
    return [
        Record(
            *lesson.trial(_taught(rule)),
            [sources[one.example[:2]] for one in mistakes if _taught(rule) in one.fired],
        )
        for rule in rules
    ]


def pages(
    engine: Engine,
    lesson: Lesson,
    rules: Sequence[Predicate],
    askable: Sequence[Exercise],
    done: frozenset[str],
    count: int,
) -> dict[str, tuple[LessonPage, int | None]]:
    """By their keys, each with its pair's item: the game's own, the textbook's, and taught rules' errors."""
    mistakes, ids = lesson.mistakes(), {_taught(rule): rule.id for rule in rules}
    sources = {one[:2]: one for one in askable}
    groups: tuple[dict[str, Mistake], ...] = ({}, {}, {})
    # The least sure first: a rule's weight suits its usual pair, and would leave the worst one wrong.
    for mistake in reversed(mistakes):
        if source := sources.get(mistake.example[:2]):
            key = key_of(engine.language, source, [ids[rule] for rule in mistake.fired])
            group = groups[2 if mistake.fired else source.item is None]
            if key not in done and len(group) < SHORTLIST:
                group[key] = mistake

    room, known = Classroom.of(engine), {rule.rule for rule in rules}
    found: dict[str, tuple[LessonPage, int | None]] = {}
    promise = _promise(room, lesson.teaching, [one.example for one in mistakes])
    for place, group in enumerate(groups):
        merits = {
            key: {
                rule: promise(rule, one.example.label)
                for rule in room.clues(*one.example[:2])
                if rule not in known
            }
            for key, one in group.items()
        }
        for key in _varied(merits)[: count - len(found) - sum(map(bool, groups[place + 1 :]))]:
            mistake, best = group[key], nlargest(MOST_CLUES, merits[key], key=merits[key].__getitem__)
            offered = [  # unranked, to give nothing away
                Clue(line=line, word=word, rule=rule, written=parse(rule).written(vocabulary_of(engine)))
                for rule, (line, word) in room.clues(*mistake.example[:2]).items()
                if rule in best and parse(rule).fires(mistake.pair)
            ]
            page = _page(mistake, [ids[rule] for rule in mistake.fired], offered)
            found[key] = page, sources[mistake.example[:2]].item
    return found


def _promise(
    room: Classroom, teaching: Sequence[Example], mistakes: Sequence[Example]
) -> Callable[[str, str], float]:
    """A clue's worth for a label: the mistakes with both, and less if it often misleads."""
    mended = Counter((rule, one.label) for one in mistakes for rule in room.clues(*one[:2]))
    having: dict[str, list[Example]] = defaultdict(list)
    for one in teaching:
        for rule in room.clues(*one[:2]):
            having[rule].append(one)

    @cache
    def worth(rule: str, label: str) -> float:
        if mended[rule, label] < 2:
            return 0
        meant = Taught(rule, label).answers.items()
        held = sum(all(one.answers.get(name, yes) == yes for name, yes in meant) for one in having[rule])
        return mended[rule, label] * (held / len(having[rule])) ** 4

    return worth


def _varied(merits: dict[str, dict[str, float]]) -> list[str]:
    """The pages with the best clues first, but one of each clue before a second of any."""
    seen: Counter[str] = Counter()
    places = {}
    for key, own in sorted(merits.items(), key=lambda page: -max(page[1].values(), default=0)):
        best = max(own, key=own.__getitem__, default=key)
        places[key] = seen[best]
        seen[best] += 1
    return sorted(places, key=places.__getitem__)


def _taught(rule: Predicate) -> Taught:
    return Taught(rule.rule, rule.label)


def _page(mistake: Mistake, fired: list[str], clues: list[Clue]) -> LessonPage:
    example, pair = mistake.example, mistake.pair
    return LessonPage(
        premise=example.premise,
        hypothesis=example.hypothesis,
        label=example.label,
        answer="yes" if mistake.answer == "entailment" else mistake.answer,
        fired=fired,
        told=_side(pair.text),
        claimed=_side(pair.hypothesis),
        links=[(*link,) for link in dict.fromkeys(pair.links)],
        clues=clues,
    )


def _side(words: Sequence[Seen]) -> PageSide:
    def has(word: Seen, role: str) -> bool:
        return role in word.classes or (role == "verbs" and "main-verbs" in word.classes)

    roles = {role: [word.form for word in words if has(word, role)] for role in ROLES}
    return PageSide(roles=roles, own=[word.form for word in words if word.own])


def _clues(pair: Compared) -> dict[str, tuple[str, str]]:
    """The simple rules that fire on it, each with its line and any word that it names."""
    general = _CLUES | {link.kind: f"shared({link.kind}) > 0" for link in pair.links}
    found = {rule: (line, "") for line, rule in general.items() if parse(rule).fires(pair)}
    small = [word for word in pair.hypothesis if not word.own and word.upos not in _CONTENT]
    for function, words in (("dropped", pair.text), ("added", pair.hypothesis), ("shared", small)):
        for word in words:
            if (word.own or function == "shared") and (quoted := given(word.lemma)):
                found[f"{function}({quoted}) > 0"] = function, word.lemma
    return found
