import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.corpus.inputs import InputFile
from bot.errors import UserError
from bot.kinds.evidence import msr
from engine.recognition import align
from tests.support.paths import PAPERS

DATA = PAPERS / "msr-rte2006"
FILE = (
    "# sentence pair 1\n"
    "Zoë sold a car .\n"
    "NULL ({ / / }) Zoë ({ 1 / / }) had ({ p2 / / }) one ({ 3 p4 / / }) . ({ 5 / / })\n"
)


def linked(reader, premise, hypothesis):
    told, claimed = reader.words(premise), reader.words(hypothesis)
    links = align(told, claimed, reader.lexicon)
    return {claimed[link.hypothesis].form: (told[link.text].form, link.relation) for link in links}


def read(text, encoding="utf-8"):
    return msr.read(InputFile("links.txt", ".txt", text.encode(encoding)))


@pytest.mark.parametrize(
    ("language", "premise", "hypothesis", "word", "source"),
    [
        ("en", "The children slept.", "A child sleeps.", "child", ("children", "lemma")),
        ("en", "The cook bought a salmon.", "The cook bought a fish.", "fish", ("salmon", "wider")),
        ("en", "Mr Schueller left early.", "Mr Shueller left.", "Shueller", ("Schueller", "spelling")),
        ("en", "She saw the arrival of the train.", "The train arrived.", "arrived", ("arrival", "derived")),
        ("cs", "Soused koupil kapra.", "Soused koupil rybu.", "rybu", ("kapra", "wider")),
        (None, "Der Rechner startet nicht.", "Mein Rechner startete.", "startete", ("startet", "spelling")),
    ],
)
def test_words_link_by_each_kind_of_likeness(reader_of, language, premise, hypothesis, word, source):
    assert linked(reader_of(language), premise, hypothesis)[word] == source


def test_a_repeated_word_links_where_its_neighbours_do(reader_of):
    reader = reader_of("en")
    told, claimed = reader.words("The black dog chased the white dog."), reader.words("The white dog.")
    assert [link.text for link in align(told, claimed, reader.lexicon)] == [4, 5, 6, 7]


@settings(max_examples=25, derandomize=True, deadline=None)
@given(st.sampled_from(["en", "cs", None]), *[st.text("ab ,.ž1\n'\0😀猫", max_size=30)] * 2)
def test_any_texts_give_one_link_a_word_at_most(reader_of, language, premise, hypothesis):
    reader = reader_of(language)
    told, claimed = reader.words(premise), reader.words(hypothesis)
    links = align(told, claimed, reader.lexicon)
    for places, words in (([one.text for one in links], told), ([one.hypothesis for one in links], claimed)):
        assert len(set(places)) == len(places)
        assert set(places) <= set(range(len(words)))


def test_given_tokens_are_kept(reader_of):
    tokens = ["Italy", "'s", "one-on-one", "talks", "''", "did", "n't", "end", "."]
    words = reader_of("en").tokenised(tokens)
    assert [word.form for word in words] == tokens
    assert words[3].lemma == "talk"


def test_the_format_is_read_and_written():
    (pair,) = read(FILE)
    assert pair.hypothesis == ("Zoë", "had", "one", ".")
    assert (pair.sure, pair.possible) == ({(0, 0), (2, 2), (4, 3)}, {(1, 1), (3, 2)})
    assert msr.written(1, pair) + "\n" == FILE


@pytest.mark.parametrize(
    "saved",
    [
        "\ufeff\ufeff" + FILE.replace(") Z", ") \ufeffZ"),
        FILE.replace("\n", " \r\n\r\n"),
        FILE.replace("ë", "e\u0308"),
        FILE.removesuffix(")\n"),
    ],
)
def test_a_file_as_it_is_really_saved_reads_the_same(saved):
    assert read(saved) == read(FILE) == read(FILE, "utf-16")


@pytest.mark.parametrize(
    ("broken", "message"),
    [
        ("", "is empty"),
        ("a\tb\n", "line 1: expected"),
        (FILE + "# sentence pair 2\nText\n", "line 5: the file ends"),
        (FILE.replace("{ 5", "{ 6"), "line 3: “.” links to token 6"),
        (FILE.replace("p2", "q2"), "line 3: expected a token"),
    ],
)
def test_a_broken_file_is_refused_by_its_line(broken, message):
    with pytest.raises(UserError, match=message):
        read(broken)


def test_links_are_scored_against_the_majority():
    files = [read(FILE), read(FILE.replace("{ 3 p4", "{ 4")), read(FILE.replace("{ 3 p4", "{ p3 4"))]
    gold = msr.by_majority(files)
    assert (gold[0].sure, gold[0].possible) == ({(0, 0), (3, 2), (4, 3)}, {(1, 1), (2, 2)})
    assert msr.score([frozenset({(0, 0), (1, 1)})], gold) == pytest.approx((1 / 2, 1 / 3, 2 / 5))
    with pytest.raises(UserError, match="same pairs"):
        msr.by_majority([read(FILE), read(FILE * 2)])


@pytest.mark.skipif(not DATA.exists(), reason="needs the MSR alignments")
def test_a_real_file_has_the_counts_of_brocketts_tables():
    pairs = msr.read(InputFile.open(DATA / "RTE2_test_A.align.txt.xz"))
    assert sum(len(pair.hypothesis) + 1 for pair in pairs) == 8325  # he counts NULL
    assert (sum(len(pair.sure) for pair in pairs), sum(len(pair.possible) for pair in pairs)) == (5690, 1564)
