"""Whatever is typed gives a result or a refusal. benchmarks/speed/engine.py times the same kinds of text."""

import random
from contextlib import suppress
from pathlib import Path

import pytest

from engine import LANGUAGES, PackError, Problem, old_cases
from engine.analysis import frame_index
from engine.knowledge import Knowledge
from engine.pack import HOME
from tests.engine.conftest import engine_for
from tests.support.fuzzing import SEEDS, capped, mutated, swollen

ODD = [
    "İ",
    "ß",
    "²",
    "½",
    "٣",
    "_",
    "ǅ",
    "ŉ",
    "007",
    "...",
    '"',
    "'",
    "-",
    "9" * 30,
    "~",
    "|",
    "\0",
    "\ud800",
]
MARKS = [
    *'|,=:/()<>[]"+_#',
    " ",
    "\t",
    "\n",
    "\n  ",
    ": ",
    "not",
    "X:nom",
    "Z:inf",
    ".pl",
    "\0",
    "\u2028",
    "É",
]


@pytest.mark.parametrize("language", LANGUAGES)
def test_damaged_stories_and_random_unicode_give_sound_results(language):
    rng, engine = random.Random(0), engine_for(language)
    texts = [mutated(story, ODD, rng) for story in old_cases(language)]
    for top in (0x80, 0x250, 0x3000, 0x110000):
        noise = "".join(chr(rng.randrange(top)) + " " * (rng.random() < 0.2) for _ in range(100))
        texts += [noise, f"{old_cases(language)[0]} {noise[:20]}"]
    outcomes = [engine.read(text) for text in texts]
    assert sum(bool(outcome.hypotheses) for outcome in outcomes) > 20
    for outcome in outcomes:
        for each in outcome.hypotheses:
            assert 0 < each.score <= 1 and each.text.isprintable()
            assert all(link[2] < link[3] <= len(outcome.analysis.premise) for link in each.links)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("noise", ["a" * 5000, ", " * 4000, "a." * 4000], ids=["word", "commas", "letters"])
def test_an_endless_word_or_a_flood_of_tokens_is_refused(language, noise):
    engine = engine_for(language)
    assert engine.read(f"{old_cases(language)[0]} {noise}").analysis.problem is Problem.GIBBERISH
    assert engine.conllu(noise) == ""


def test_an_endless_sentence_is_not_parsed_and_its_neighbours_are(czech):
    text = f"Jana prodala kolo. Petr {'chtěl ' * 450}spát. Eva koupila chléb."
    assert [len(each) for each in czech.pack.parser.parse(text, thrifty=True)] == [4, 0, 4]
    assert [each.text for each in czech.analyse(text).clauses] == ["Jana prodala kolo", "Eva koupila chléb"]


def test_a_hundred_coordinated_clauses_give_nothing():
    outcome = engine_for("en").read(" and ".join(["Peter bought a bike"] * 100))
    assert (outcome.analysis.problem, outcome.hypotheses) == (None, ())


def test_a_very_long_story_gets_no_chains():
    def longest(times):
        found = engine_for("en").generate("The old cook bought a big salmon at the market. " * times)
        return max(len(each.signature) for each in found)

    assert (longest(10), longest(100)) == (4, 3)  # a denial may still follow an inference


@pytest.mark.parametrize("kind", ["nouns", "adjectives", "places", "verbs"])
def test_a_damaged_knowledge_file_loads_or_names_its_line(tmp_path, kind):
    rng, path, refused = random.Random(0), tmp_path / f"{kind}.txt", 0
    lines = min((HOME / "en" / "knowledge").glob(f"{kind}*.txt")).read_text(encoding="utf-8").splitlines()
    starts = [number for number, line in enumerate(lines) if line[:1].isalpha()]
    for start in rng.choices(starts, k=300):
        path.write_text(mutated("\n".join(lines[start : start + 4]), MARKS, rng), encoding="utf-8")
        try:
            Knowledge([path], frozenset({"on", "at", "the", "male", "female"}))
        except PackError as error:
            assert str(error).removeprefix(f"{path}:")[0].isdigit()
            refused += 1
    assert 0 < refused < 300


def test_a_damaged_rule_that_loads_can_be_applied(czech):
    rng, fired = random.Random(0), 0
    rule = 'X:nom prodat Y:acc (Z:dat)\n  after: Z:nom mít Y:acc "doma"\n  likely: X:nom být rád/ráda:pred'
    for _ in range(300):
        with suppress(PackError):
            found = czech.generate("Jana prodala Markovi kolo.", {"r": mutated(rule, MARKS, rng)})
            fired += any(each.kind == "taught" for each in found)
    assert fired


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize(("kind", "index"), [("phrases", "set_phrases"), ("situations", "situations")])
def test_damaged_phrases_and_situations_are_refused_or_can_be_applied(
    tmp_path, monkeypatch, request, kind, index, seed
):
    rng, path, engine = random.Random(seed), tmp_path / f"{kind}.txt", engine_for("en")
    text = (Path(__file__).parent / "knowledge" / "en" / path.name).read_text("utf-8")
    marks = [*MARKS, *"@*{}", "@strings", "O:owner", "Y:any", "A:pred", "Y's", "[if=", "one's", "fact: "]
    story = "Tom washed Ann's crown, sold his shadow and tuned a harp. My falconer did not tune the banjo."
    outcomes = set()
    request.addfinalizer(frame_index._index.cache_clear)
    for number in range(100):
        damaged = mutated(text, marks, rng) if number % 10 else swollen(text, marks, rng, 1900)
        path.write_text(damaged, "utf-8")
        try:
            with capped(damaged):
                known = Knowledge([path])
        except PackError as error:
            assert str(error).removeprefix(f"{path}:")[0].isdigit()
            outcomes.add("refused")
        else:
            monkeypatch.setattr(engine.pack.grammar.knowledge, index, getattr(known, index))
            frame_index._index.cache_clear()
            said = " ".join(each.text for each in engine.generate(story))
            outcomes.add("applied" if "praised" in said or "magician" in said else "idle")
    assert outcomes >= {"refused", "applied"}


def test_word_lists_that_double_each_other_are_refused(tmp_path):
    text = "@a = harp\n" + "@a = @a, @a\n" * 60
    (tmp_path / "situations.txt").write_text(text, "utf-8")
    with capped(text), pytest.raises(PackError, match=r"situations\.txt:10: with its lists written out"):
        Knowledge([tmp_path / "situations.txt"])


def test_an_endless_line_of_knowledge_is_refused(tmp_path):
    (tmp_path / "verbs.txt").write_text("X:nom spát " + "<" * 100_000, encoding="utf-8")
    with pytest.raises(PackError, match=r"verbs\.txt:1: a line may have 2,000 characters at most"):
        Knowledge([tmp_path / "verbs.txt"])
