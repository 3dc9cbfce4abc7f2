import pickle
import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine import PackError, PackFiles
from engine.recognition.teaching import Fault, RuleError, Vocabulary, next_step, parse
from engine.recognition.teaching.vocabulary import KEYWORDS

CZECH = Vocabulary.of("cs")
SEEDED = settings(max_examples=120, derandomize=True, deadline=None)


@pytest.fixture(scope="module")
def compare(shipped):
    return {language: recogniser.compare for language, recogniser in shipped.items()}


@pytest.fixture(scope="module")
def pairs(compare):
    texts = [
        "Tom slept.",
        "Tom and Ann did not sing.",
        "Nobody saw Ann, Bob or Eve.",
        "A dog ran and barked.",
    ]
    return [compare["en"](first, second) for first in texts for second in texts]


@pytest.mark.parametrize(
    ("typed", "stored"),
    [
        ("shared(synonyms) > 1", "shared(synonyms) > 1"),
        ("SHARED ( Synonyms )≥2.", "shared(synonyms) > 1"),
        ("\ufeffSpolecna(synonyma) > = 1,5", "shared(synonyms) > 1"),
        ("1 < added(verbs) && added(names) >= 1", "added(names) > 0 and added(verbs) > 1"),
        ("not (added(names) or negated(text))", "added(names) = 0 and not negated(text)"),
        ("Přidáno(„Nikdo“) a ne záporná(příběh)", 'added("nikdo") > 0 and not negated(text)'),
        (unicodedata.normalize("NFD", "přidáno(‘někdo’) ≠ 0"), 'added("někdo") > 0'),
        ("added(“n’t”) ≤ 0", 'added("n\'t") = 0'),
        ("count(text, verbs) > count(hypothesis, verbs)", "count(hypothesis, verbs) < count(text, verbs)"),
        ("hypothesis_covered < 80 % nebo prohozene–role", "hypothesis-covered < 0.8 or roles-swapped"),
        ("nothing-new and (both-negated or nothing-lost)", "(both-negated or nothing-lost) and nothing-new"),
        ("added(names) != 1 or added(names) <> 1", "added(names) != 1"),
    ],
)
def test_a_rule_is_stored_in_one_form(typed, stored):
    assert str(parse(typed, CZECH)) == stored


@pytest.mark.parametrize(
    ("typed", "error"),
    [
        (" ", (Fault.EMPTY, 0, "", "")),
        ("shraed(synonyms) > 1", (Fault.UNKNOWN_WORD, 0, "shraed", "shared")),
        ("pridano(slovsa)", (Fault.UNKNOWN_WORD, 8, "slovsa", "slovesa")),
        ("added(nikdo)", (Fault.UNKNOWN_WORD, 6, "nikdo", '"nikdo"')),
        ("added(synonyms)", (Fault.UNEXPECTED, 6, "synonyms", "")),
        ("added(names", (Fault.UNFINISHED, 11, "", ")")),
        ("added(names) >", (Fault.UNFINISHED, 14, "", "")),
        ('added("no', (Fault.OPEN_QUOTE, 6, '"', "")),
        ('added("no one")', (Fault.NOT_ONE_WORD, 6, '"no one"', "")),
        ("added(names) >= 0", (Fault.CONSTANT, 0, "added", "")),
        ("1 < 2", (Fault.CONSTANT, 0, "1", "")),
        ("print(1)", (Fault.UNKNOWN_WORD, 0, "print", "")),
        ("(" * 200, (Fault.TOO_DEEP, 6, "(", "")),
        (" or ".join(["nothing-new"] * 7), (Fault.TOO_MANY_TERMS, 90, "nothing-new", "")),
        ("not " * 100, (Fault.TOO_LONG, 300, "", "")),
    ],
)
def test_an_error_names_its_place_and_a_way_out(typed, error):
    with pytest.raises(RuleError) as raised:
        parse(typed, CZECH)
    found = pickle.loads(pickle.dumps(raised.value))
    assert (found.code, found.position, found.word, found.suggestion) == error


PIECES = [
    *KEYWORDS[:20],
    *"()(),<>=!\"„“'.%-01",
    "added(names)",
    "negated(text)",
    'dropped("ß")',
    " and ",
    "9" * 9,
]


@SEEDED
@given(
    st.text(max_size=40)
    | st.lists(st.sampled_from(PIECES), max_size=9).map("".join)
    | st.text().map('added("{}")'.format)
)
def test_any_text_gives_a_rule_or_the_error(typed):
    try:
        rule = parse(typed, CZECH)
    except RuleError as error:
        assert 0 <= error.position <= len(unicodedata.normalize("NFC", typed))
    else:
        assert parse(str(rule)) == rule


QUANTITIES = {
    "count(text, names)": lambda pair: sum(word.upos == "PROPN" for word in pair.text),
    "count(hypothesis, verbs)": lambda pair: sum(word.upos == "VERB" for word in pair.hypothesis),
    "negated(text)": lambda pair: pair.negated[0],
    "text-is-longer": lambda pair: pair.values["text-is-longer"],
    **{str(number): lambda _, number=number: number for number in (-1, 0, 0.5, 1, 2, 2.5)},
}
SIGNS = {">": {1}, "<": {-1}, "=": {0}, ">=": {0, 1}, "<=": {-1, 0}, "!=": {-1, 1}}


def _test(left, sign, right):
    def truth(pair):
        a, b = QUANTITIES[left](pair), QUANTITIES[right](pair)
        return (a > b) - (a < b) in SIGNS[sign]

    return f"{left} {sign} {right}", truth


def _joined(first, joint, second, negated):
    every = all if joint == "and" else any
    text = f"{'not ' * negated}({first[0]} {joint} {second[0]})"
    return text, lambda pair: every([first[1](pair), second[1](pair)]) != negated


RULES = st.recursive(
    st.builds(_test, *map(st.sampled_from, ([*QUANTITIES][:4], [*SIGNS], [*QUANTITIES]))),
    lambda part: st.builds(_joined, part, st.sampled_from(["and", "or"]), part, st.booleans()),
    max_leaves=3,
)


@SEEDED
@given(RULES)
def test_the_normal_form_means_what_was_typed(pairs, made):
    typed, truth = made
    try:
        rule = parse(typed)
    except RuleError as error:
        assert error.code is Fault.CONSTANT
    else:
        assert [rule.fires(pair) for pair in pairs] == [truth(pair) for pair in pairs]
        assert parse(str(rule)) == parse(rule.written(CZECH), CZECH) == rule.negation().negation() == rule


@pytest.mark.parametrize(
    ("language", "premise", "hypothesis", "rule"),
    [
        ("en", "Tom bought a salmon.", "Ann bought a fish.", "added(names) = 1 and shared(wider) = 1"),
        ("en", "Tom bought no fish.", "Tom bought no salmon.", "shared(narrower) and added(nouns) = 0"),
        ("en", "The door is heavy.", "The door is light.", "shared(opposites) and shared(nouns) = 1"),
        ("en", "He sang and danced.", "He sang.", 'dropped(verbs) = 1 and dropped("and") and shared("sing")'),
        ("cs", "Petr přišel.", "Petr nepřišel.", "záporná(domněnka) a ne záporná(příběh) a přidáno(zápory)"),
        ("cs", "Petr přišel.", "Někdo přišel.", 'přidáno("nekdo") a ne přidáno("nikdo")'),
    ],
)
def test_the_functions_count_what_they_name(compare, language, premise, hypothesis, rule):
    parsed = parse(rule, CZECH)
    assert parsed.fires(compare[language](premise, hypothesis))
    assert not parsed.fires(compare[language](premise, premise))


def test_a_pair_is_described_for_the_screen(compare):
    pair = pickle.loads(pickle.dumps(compare["cs"]("Soused koupil kapra.", "Soused koupil rybu.")))
    assert pair.hypothesis[2][:5] == ("rybu", "ryba", "NOUN", "obj", "koupil")
    assert pair.links == (("kapr", "ryba", "wider"),)


@SEEDED
@given(st.randoms(use_true_random=False))
def test_any_buttons_lead_to_the_rule_that_they_show(pairs, rng):
    chosen, pair = [], rng.choice(pairs)
    while (step := next_step(chosen, CZECH, pair)).choices:
        chosen.append(rng.choice(step.choices))
    assert step.rule == parse(step.draft, CZECH)


def test_buttons_build_a_rule_and_refuse_a_stale_choice():
    step = next_step(["count", "text", "verbs", ">", "other-side", "and", "negated", "text", "is-not"], CZECH)
    assert step.draft == "počet(příběh, slovesa) > počet(domněnka, slovesa) a ne záporná(příběh)"
    with pytest.raises(ValueError, match="not a choice"):
        next_step(["added", "synonyms"])


def test_a_pack_that_gives_a_word_two_meanings_is_refused(tmp_path):
    (tmp_path / "function_words.toml").touch()
    (tmp_path / "rule_words.toml").write_text('nouns = ["ord"]\nverbs = ["örd"]', "utf-8-sig")
    with pytest.raises(PackError, match="two meanings"):
        Vocabulary.of("sv", PackFiles(folder=tmp_path))
