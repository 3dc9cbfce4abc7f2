import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.parser import Parser
from tests.engine.parser.conftest import MODEL
from training import treebank
from training.scores import as_tree


def test_spans_count_characters_from_the_start_of_each_text(parser):
    text = "  Žofie 😀 spí.\r\nPes štěká."
    for _ in range(2):
        tokens = [token for sentence in parser.parse(text) for token in sentence]
        assert [text[t.start : t.end] for t in tokens] == ["Žofie", "😀", "spí", ".", "Pes", "štěká", "."]


@pytest.mark.parametrize(
    ("fused", "parts"), [("abychom", ["aby", "bychom"]), ("kdyby", ["když", "by"]), ("ses", ["jsi", "se"])]
)
def test_the_parts_of_a_fused_word_share_its_span(parser, fused, parts):
    [sentence] = parser.parse(f"Řekl, {fused} vrátili.")
    assert [(t.form, t.start, t.end) for t in sentence[2:4]] == [(part, 6, 6 + len(fused)) for part in parts]


def test_words_that_only_end_like_fused_ones_stay_whole(parser):
    words = ["Žáby", "baby", "ryby", "kdysi", "zápis", "nápis", "proces", "kses", "kebaby"]
    assert [token.form for sentence in parser.parse(" ".join(words)) for token in sentence] == words


def test_conllu_holds_the_same_trees(parser):
    text = "Přišel, aby nám pomohl. Pak odešel."
    printed = treebank.trees_in(parser.conllu(text).split("\n"))
    for tree, sentence in zip(printed, parser.parse(text), strict=True):
        for word in tree:
            word.space_after = True
        assert tree == as_tree(sentence, text)


@pytest.mark.parametrize("text", ["", " \n\t", "\x00"])
def test_no_words_give_no_sentences(parser, text):
    assert parser.parse(text) == []


@settings(max_examples=150, deadline=None, derandomize=True)
@given(
    st.lists(
        st.text(st.characters(), max_size=4) | st.sampled_from(["aby", " ", "\n", "#", "|", "_", "\ud800"])
    )
)
def test_any_text_gives_trees_that_cover_its_letters(parser, pieces):
    text = "".join(pieces)
    covered = set()
    for sentence in parser.parse(text):
        assert treebank.is_tree(as_tree(sentence, text))
        covered.update(i for token in sentence for i in range(token.start, token.end))
    assert {i for i, character in enumerate(text) if character.isalnum()} <= covered <= set(range(len(text)))


@pytest.mark.parametrize("content", [b"", b"just some text\n", b"\xff" * 100, slice(100_000), slice(-1)])
def test_a_file_that_is_no_model_is_refused_by_name(tmp_path, content):
    path = tmp_path / "český.udpipe"
    path.write_bytes(MODEL.read_bytes()[content] if isinstance(content, slice) else content)
    with pytest.raises(ValueError, match=r"český\.udpipe is not a UDPipe 1 model"):
        Parser(path)


def test_a_missing_file_or_a_folder_is_refused(tmp_path):
    for path in (tmp_path, tmp_path / "missing"):
        with pytest.raises(ValueError, match="is not a file"):
            Parser(path)
