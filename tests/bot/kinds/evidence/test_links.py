"""Links, their agreement, and the moves that make them."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.corpus.inputs import InputFile
from bot.corpus.pairs import Pair
from bot.errors import UserError
from bot.kinds.evidence import msr, payloads
from bot.kinds.evidence.board import MOST_LINKS, Board, Slip
from bot.kinds.evidence.payloads import Links, TokenisedPair

seeded = settings(max_examples=300)

#        1   2   3    4      5   6     7    8   9  10  11
STORY = "The old cook bought a large carp at the market."
PAIR = TokenisedPair.of_pair("en", STORY, Pair(hypothesis="The cook got a fish today."))
SAME = payloads.identical(PAIR.told, PAIR.claimed)
GOT, FISH, TODAY = 2, 4, 5


def answer(sure=(), possible=(), without=()):
    return Links((SAME | set(sure)) - set(without), frozenset(possible), SAME)


def board():
    return Board.of(PAIR, answer())


def read(text):
    return msr.read(InputFile("links.txt", ".txt", text if isinstance(text, bytes) else text.encode()))


def test_punctuation_is_set_apart_only_at_the_ends_of_a_word():
    pair = TokenisedPair.of_pair("cs", "„Je-li to 3,5 %,“ řekl…", Pair(hypothesis="Didn't he?"))
    assert pair.told == ("„", "Je-li", "to", "3,5", "%", ",", "“", "řekl", "…")
    assert pair.claimed == ("Didn't", "he", "?")


def test_a_repeated_word_comes_linked_to_the_one_with_its_neighbours():
    told, claimed = ["the", "dog", "bit", "the", "man"], ["The", "man", "ran"]
    assert payloads.identical(told, claimed) == {(3, 0), (4, 1)}
    assert payloads.identical(told, claimed, by_neighbours=False) == {(0, 0), (4, 1)}


def test_the_generators_links_are_kept_by_token():
    pair = TokenisedPair.of_pair("en", STORY, Pair(hypothesis="A fish.", links=((2, 6, 28, 32),)))
    assert pair.derived == ((6, 1),)


CAREFUL = answer([(3, GOT), (6, FISH)])


@pytest.mark.parametrize(
    ("mine", "others", "agrees"),
    [
        (CAREFUL, [CAREFUL], True),
        (answer([(6, FISH)], [(3, GOT), (5, FISH)]), [CAREFUL, CAREFUL], True),
        (answer([(1, GOT), (9, FISH)]), [CAREFUL], False),
        (answer(), [CAREFUL], False),
        (answer(), [answer(), answer()], None),
        (answer(), [answer(possible=[(5, FISH)])], None),
        (CAREFUL, [answer()], None),
        (answer(without=[(0, 0)]), [answer(without=[(0, 0)])], True),
        (Links(CAREFUL.sure, offered=CAREFUL.sure, hinted=True), [CAREFUL], None),
        (answer([(source, FISH) for source in range(10)]), [CAREFUL], False),
        (CAREFUL, [], None),
    ],
)
def test_only_changes_to_what_came_linked_can_agree(mine, others, agrees):
    assert mine.agrees(others) is agrees


cells = st.frozensets(st.tuples(st.integers(0, 10), st.integers(0, 6)), max_size=8)
answers = st.builds(lambda a, b, c, hinted: Links(a, b - a, c, hinted), cells, cells, cells, st.booleans())


@seeded
@given(answers, st.lists(answers, max_size=3))
def test_an_answer_is_stored_whole_and_pressing_done_never_agrees(mine, others):
    assert Links.parse(str(mine)) == mine
    assert not Links(mine.offered, offered=mine.offered).agrees(others)


@pytest.mark.parametrize(
    ("typed", "expected", "word"),
    [
        ("bought", answer([(3, GOT)]), FISH),
        ("4 5?", answer([(3, GOT)], [(4, GOT)]), FISH),
        ("0", answer(), FISH),
        ("FISH = carp, large?", answer([(6, FISH)], [(5, FISH)]), GOT),
        ("bought fish=6-7; today=0", answer([(3, GOT), (5, FISH), (6, FISH)]), None),
        ("1=9 a=0", answer([(8, 0)], without=[(0, 0), (4, 3)]), GOT),
    ],
)
def test_shorthand(typed, expected, word):
    own = board()
    assert own.type(PAIR, typed)
    assert (own.links, own.word, own.done) == (expected, word, False)


@pytest.mark.parametrize(
    ("typed", "line"),
    [
        ("crap", "no-word"),
        ("fsh=carp", "no-word"),
        ("the", "which"),
        ("12", "no-number"),
        ("7-3", "no-number"),
        ("fish=", "shorthand"),
        ("=carp", "shorthand"),
        ("fish==carp", "shorthand"),
        ("1 " * 5000, "shorthand"),
    ],
    ids=lambda value: value[:12],
)
def test_a_slip_is_named(typed, line):
    with pytest.raises(Slip) as slip:
        board().type(PAIR, typed)
    assert slip.value.line == f"evidence-{line}"


def test_a_story_is_no_shorthand():
    assert not board().type(PAIR, "The cook went home and slept.")


def test_a_word_cannot_be_linked_to_everything():
    pair = TokenisedPair.of_pair("en", "word " * 40, Pair(hypothesis="Thing"))
    with pytest.raises(Slip, match="too-many"):
        Board.of(pair, Links()).type(pair, f"1-{MOST_LINKS + 1}")


numbers = st.sampled_from(["", "0", "1", "2", "4", "5", "6", "10", "11", "99999", "-1", "٣", "9" * 30])
verbs = st.sampled_from(
    ["link", "unlink", "word", "page", "maybe", "several", "nothing", "next", "done", "x"]
)
presses = st.builds("{}:{}:{}".format, verbs, numbers, numbers) | st.text(max_size=12)
pieces = st.sampled_from([*"=?,;-. 0", " ", " ", "fish", "carp", "the", "got", "3", "7", "12", "²", "\n"])
shorthand = st.lists(pieces, max_size=10).map("".join) | st.text(max_size=30)


@seeded
@given(st.lists(st.tuples(st.just(False), presses) | st.tuples(st.just(True), shorthand), max_size=25))
def test_any_moves_leave_a_sound_board(moves):
    draft = board().model_dump_json()
    for typed, move in moves:
        own = Board.model_validate_json(draft)
        try:
            if (own.type if typed else own.press)(PAIR, move):
                draft = own.model_dump_json()
        except Slip:
            continue
        assert own.links.offered == SAME and not own.links.sure & own.links.possible
        assert all(0 <= told < 11 and 0 <= word < 7 for told, word in own.links.cells)
        assert own.word is None or 0 <= own.word < 7


@seeded
@given(st.text(max_size=40), st.text(max_size=20))
def test_any_pair_can_be_written_and_read_again(story, hypothesis):
    pair = TokenisedPair.of_pair("en", f"A {story}", Pair(hypothesis=f"{hypothesis} a"))
    same = payloads.identical(pair.told, pair.claimed)
    (back,) = read(msr.written(1, msr.Alignment(pair.told, pair.claimed, same, frozenset(), True)))
    assert (len(back.text), len(back.hypothesis), *back[2:]) == (
        len(pair.told),
        len(pair.claimed),
        same,
        set(),
        True,
    )


FILE = (
    "# sentence pair 1\nZoë ate fish .\nNULL ({ / / }) Zoë ({ 1 / / }) dined ({ 2 p3 / / }) . ({ 4 / / })\n"
)
junk = st.sampled_from(["", " ", "\n", "({", "})", "/", "p", "0", "9" * 20, "NULL", "\ufeff", "#"]) | st.text(
    max_size=3
)


@seeded
@given(
    st.lists(st.tuples(st.integers(0, 2 * len(FILE)), st.integers(0, 30), junk), max_size=3),
    st.binary(max_size=2),
)
def test_any_damage_gives_sound_pairs_or_a_refusal(edits, tail):
    text = FILE * 2
    for at, length, put in edits:
        text = text[:at] + put + text[at + length :]
    try:
        pairs = read(text.encode() + tail * (len(edits) == 1))
    except UserError as error:
        assert "links.txt" in str(error)
        return
    for pair in pairs:
        assert pair.hypothesis and not pair.sure & pair.possible
        assert all(
            0 <= a < len(pair.text) and 0 <= b < len(pair.hypothesis) for a, b in pair.sure | pair.possible
        )
        assert read(msr.written(1, pair))[0][2:] == pair[2:]
