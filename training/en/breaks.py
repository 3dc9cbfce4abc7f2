"""The step that learns where chat leaves out a full stop."""

import json
import random
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from engine.languages.en.breaks import SURE, TOKEN, gaps
from engine.languages.en.morphology import EnglishMorphology
from engine.languages.en.reader import EnglishReader
from engine.languages.en.spelling import EnglishSpelling
from engine.ranking.language_model import LanguageModel
from training import chat, treebank
from training.en.text import lines, sentences_in
from training.steps import Folders, replacing, step

RUN_ONS = Path(__file__).parent / "written" / "run-ons.txt"
MARK = "|"  # stands where the stop is missing
_TIDY_LINES = 12_000
_WRITTEN_WEIGHT = 3
_LEAST_COUNT, _LEAST_WEIGHT = 3, 0.06
_JOINT = re.compile(r", (?:and|but|so) ")


class Gap(NamedTuple):
    features: list[str]
    is_break: bool
    weight: int


def labelled(marked: Iterable[str], reader: EnglishReader, weight: int = 1) -> Iterator[Gap]:
    """Each space of these lines, as the reader meets it."""
    for line in marked:
        parts = [part.split() for part in line.split(MARK)]
        premise = reader.spelling.restore(" ".join(word for part in parts for word in part))
        starts = [found.start() for found in re.finditer(r"\S+", premise)]
        if len(starts) != sum(map(len, parts)):
            continue
        opening = {starts[sum(map(len, parts[:count]))] for count in range(1, len(parts))}
        text = reader.standard(premise)
        tokens = list(TOKEN.finditer(text.text))
        words, start = [token[0] for token in tokens], 0
        for place in gaps(words):
            before, own = (text.starts[tokens[at].start()] for at in (place - 1, place))
            is_break = any(before < each <= own for each in opening)
            yield Gap(reader.breaks.features(words, start, place), is_break, weight)
            start = place if is_break else start


def run_together(stories: Iterable[str], rng: random.Random) -> Iterator[str]:
    """Clauses lose their conjunction, and sentences their stop. Half of them then lose their "I" too."""
    for story in stories:
        text = _JOINT.sub(f" {MARK} ", f" {MARK} ".join(each.rstrip(".!?") for each in sentences_in(story)))
        if MARK in text and '"' not in text:
            text = text.lower().replace(",", "")
            yield re.sub(r"(^|\| )i (?!am )", r"\1", text) if rng.random() < 0.5 else text


def fitted(examples: list[Gap]) -> dict[str, float]:
    from sklearn.feature_extraction.text import CountVectorizer
    from sklearn.linear_model import LogisticRegression

    counter = CountVectorizer(analyzer=list, min_df=_LEAST_COUNT)
    model = LogisticRegression(C=0.5, solver="liblinear", fit_intercept=False, random_state=0).fit(
        counter.fit_transform(each.features for each in examples),
        [each.is_break for each in examples],
        [each.weight for each in examples],
    )
    weights = zip(counter.get_feature_names_out(), model.coef_[0], strict=True)
    return {name: round(float(weight), 2) for name, weight in weights if abs(weight) >= _LEAST_WEIGHT}


def report(name: str, weights: dict[str, float], examples: Iterable[Gap]) -> None:
    seen = Counter(
        (sum(weights.get(one, 0) for one in each.features) > SURE, each.is_break) for each in examples
    )
    right, wrong, missed = seen[True, True], seen[True, False], seen[False, True]
    print(f"  {name}: {right} stops found, {missed} missed, {wrong} false, in {seen.total():,} spaces")


@step(needs=("data/en-text", "models/words.klm", "models/dictionary.dict"), makes=("models/breaks.json",))
def breaks(folders: Folders) -> None:
    """Learn where a sentence ends without its stop. A tenth of each text is held out to test it."""
    morphology, rng = EnglishMorphology(folders.models / "dictionary.dict"), random.Random(0)
    word_model = LanguageModel(folders.models / "words.klm")
    reader = EnglishReader(EnglishSpelling(morphology, word_model), morphology, word_model)
    written = [line for line in treebank.lines_of(RUN_ONS) if not line.startswith("#")]
    tidy = rng.sample([line for line in lines(folders.data, ["tatoeba"]) if MARK not in line], _TIDY_LINES)
    kept_written, kept_tidy = ([line for at, line in enumerate(text) if at % 10] for text in (written, tidy))
    made = [*kept_tidy, *chat.stories("en")]
    made += list(run_together(made, rng))
    weights = fitted([*labelled(kept_written, reader, _WRITTEN_WEIGHT), *labelled(made, reader)])
    report("run-on chat", weights, labelled(written[::10], reader))
    report("tidy text", weights, labelled(tidy[::10], reader))
    with replacing(folders.path("models/breaks.json")) as path:
        path.write_text(json.dumps(weights, ensure_ascii=False, indent=0) + "\n", "utf-8")
