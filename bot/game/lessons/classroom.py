"""The lesson's work for the recogniser. It is slow to import and to run, so the game sends it to a worker."""

import time
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache

from bot.game.lessons.pages import ROLES, Clue, Page, Side, key_of
from bot.game.lessons.syllabus import MOST_PAIRS, Exam, Exercise, Predicate, Record
from engine import Engine, PackFiles
from engine.recognition import Example, Reader, Recogniser
from engine.recognition.lexicon import folder
from engine.recognition.teaching import Compared, Lesson, Mistake, Taught, Vocabulary, parse
from engine.recognition.teaching.compared import Seen
from engine.recognition.teaching.parser import given

MOST_CLUES = 5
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
    return Vocabulary.of(engine.language, PackFiles(folder=folder(engine.pack)))


class Classroom:
    """A recogniser that remembers the pairs that it has compared, which is the only costly step."""

    def __init__(self, recogniser: Recogniser) -> None:
        self.compare = lru_cache(2 * MOST_PAIRS)(recogniser.compare)

    @staticmethod
    @cache
    def of(engine: Engine) -> "Classroom":
        return Classroom(Recogniser(Reader(engine)))

    def is_ready(self, exercises: Sequence[Exercise], seconds: float) -> bool:
        """Compares as many pairs as it can in the time."""
        deadline = time.monotonic() + seconds
        return all(self.compare(*one[:2]) and time.monotonic() < deadline for one in exercises)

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
        after = self.lesson(exercises, [*rules, new])
        was, now = (frozenset(one.example[:2] for one in each.mistakes()) for each in (before, after))
        weights = tuple(weights_of(after, [*rules, new]).items())
        return Exam(gain.verdict.value, gain.mended, gain.broken, was - now, weights)


def weights_of(lesson: Lesson, rules: Sequence[Predicate]) -> dict[str, dict[str, float]]:
    return {rule.id: one.weights for rule, one in zip(rules, lesson.weighed, strict=True)}


def records(lesson: Lesson, rules: Sequence[Predicate]) -> list[Record]:
    mistakes = lesson.mistakes()
    return [
        Record(
            *lesson.trial(_taught(rule)),
            [Exercise(*one.example[:3]) for one in mistakes if _taught(rule) in one.fired],
        )
        for rule in rules
    ]


def pages(
    engine: Engine,
    lesson: Lesson,
    rules: Sequence[Predicate],
    done: frozenset[str],
    barred: set[tuple[str, str]],
    count: int,
) -> dict[str, Page]:
    """By their keys. Errors of the taught rules come last, as the round of refinement."""
    mistakes, ids = lesson.mistakes(), {_taught(rule): rule.id for rule in rules}

    known = {rule.rule for rule in rules}

    @cache
    def promise(rule: str, label: str) -> float:
        """The like mistakes that it fires on, less if it often fails. Only teaching pairs have a say."""
        parsed = parse(rule)
        like = sum(one.example.label == label and parsed.fires(one.pair) for one in mistakes)
        if like < 2:
            return 0
        trial = lesson.trial(Taught(rule, label))
        return like * (trial.held / trial.fired) ** 4

    def best(among: list[tuple[str, Mistake]], wanted: int) -> dict[str, Page]:
        ranked, chosen = [], {}
        for key, mistake in among[:SHORTLIST]:
            offered = [one for one in _clues(mistake.pair, vocabulary_of(engine)) if one.rule not in known]
            merit = {one.rule: promise(one.rule, mistake.example.label) for one in offered}
            kept = sorted(merit, key=lambda rule: -merit[rule])[:MOST_CLUES]
            page = _page(mistake, [ids[one] for one in mistake.fired], [c for c in offered if c.rule in kept])
            ranked.append((max(merit.values(), default=0), kept[:1], key, page))
        while ranked and len(chosen) < wanted:
            _, clue, key, chosen_page = max(ranked, key=lambda row: row[0])
            chosen[key] = chosen_page
            ranked = [(row[0] - 1000 * (row[1] == clue), *row[1:]) for row in ranked if row[2] != key]
        return chosen

    keyed = (
        (key_of(engine.language, Exercise(*one.example[:3]), [ids[rule] for rule in one.fired]), one)
        for one in mistakes
    )
    waiting = [(key, one) for key, one in keyed if key not in done and one.example[:2] not in barred]
    plain, refined = ([row for row in waiting if bool(row[1].fired) == fired] for fired in (False, True))
    first = best(plain, count - bool(refined))
    return first | best(refined, count - len(first))


def _taught(rule: Predicate) -> Taught:
    return Taught(rule.rule, rule.label)


def _page(mistake: Mistake, fired: list[str], clues: list[Clue]) -> Page:
    example, pair = mistake.example, mistake.pair
    return Page(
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


def _side(words: Sequence[Seen]) -> Side:
    def has(word: Seen, role: str) -> bool:
        return role in word.classes or (role == "verbs" and "main-verbs" in word.classes)

    roles = {role: [word.form for word in words if has(word, role)] for role in ROLES}
    return Side(roles=roles, own=[word.form for word in words if word.own])


def _clues(pair: Compared, vocabulary: Vocabulary) -> Iterator[Clue]:
    found = [Clue(line=line, rule=rule) for line, rule in _CLUES.items()]
    found += [Clue(line=link.kind, rule=f"shared({link.kind}) > 0") for link in pair.links]
    small = [word for word in pair.hypothesis if not word.own and word.upos not in _CONTENT]
    for function, words in (("dropped", pair.text), ("added", pair.hypothesis), ("shared", small)):
        for word in words:
            if (word.own or function == "shared") and (quoted := given(word.lemma)):
                found.append(Clue(line=function, word=word.lemma, rule=f"{function}({quoted}) > 0"))
    for rule, clue in {one.rule: one for one in found}.items():
        if (parsed := parse(rule)).fires(pair):
            yield clue.model_copy(update={"written": parsed.written(vocabulary)})
