"""Tiny models, trained for real and read back by UDPipe itself."""

import random
from collections import Counter
from copy import deepcopy

import pytest

from engine.parser import Parser
from training import parts, treebank, udpipe
from training.scores import as_tree, score
from training.steps import Folders, save
from training.transitions import NODES, SHIFT, SWAP, moves
from training.treebank import Analysis, Word

NOUNS = [f"{start}{end}a" for start in "bdklmprstz" for end in ("ab", "or", "ul", "ik", "em")]


def toy_sentence(rng):
    """`Big bora sees kula.` or, with crossing arcs, `Big sees bora kula.`"""
    subject, thing = rng.sample(NOUNS, 2)
    verb, noun = rng.choice([(2, 3), (3, 2)])
    words = {
        1: Word("Big", "big", "ADJ", head=noun, deprel="amod"),
        noun: Word(subject, subject, "NOUN", feats="Case=Nom", head=verb, deprel="nsubj"),
        verb: Word("sees", "see", "VERB", head=0, deprel="root"),
        4: Word(thing, thing, "NOUN", feats="Case=Acc", head=verb, deprel="obj", space_after=False),
        5: Word(".", ".", "PUNCT", head=verb, deprel="punct"),
    }
    return [words[number] for number in sorted(words)]


@pytest.fixture(scope="module")
def trees():
    rng = random.Random(0)
    return [toy_sentence(rng) for _ in range(600)]


@pytest.fixture(scope="module")
def vectors(trees, tmp_path_factory):
    gensim = pytest.importorskip("gensim.models")
    return gensim.FastText(
        [[w.form for w in tree] for tree in trees], vector_size=48, bucket=100, workers=1
    ).wv


@pytest.mark.parametrize("seed", range(100))
def test_the_moves_rebuild_any_tree(seed):
    rng = random.Random(seed)
    order = rng.sample(range(1, seed % 12 + 2), seed % 12 + 1)
    heads = {word: rng.choice(order[:i] or [0]) for i, word in enumerate(order)}
    tree = [Word("x", head=heads[word], deprel="dep") for word in sorted(heads)]
    stack, buffer, built = [0], sorted(heads, reverse=True), {}
    for view, move in moves(tree, {"dep": 0}):
        assert (len(view), view[0]) == (len(NODES), stack[-1])
        if move == SHIFT:
            stack.append(buffer.pop())
        elif move == SWAP:
            assert 0 < stack[-2] < stack[-1]
            buffer.append(stack.pop(-2))
        else:
            child = stack.pop(move - 4)
            built[child] = stack[-1]
    assert built == heads


def test_udpipe_parses_with_the_parts_that_were_trained(trees, vectors, tmp_path):
    pytest.importorskip("torch")
    folders = Folders(tmp_path, tmp_path, tmp_path)
    templates = tmp_path / "semi;colon.templates"
    templates.write_text("# a comment\n\nTag 0,TagUPos -1\nTag 0,TagUPos -1,TagUPos -2\n")
    unseen = [("zebru", Analysis("zebra", "NOUN", "Case=Acc"))]
    vectors.save(str(tmp_path / "vectors"))
    parts.make_tokenizer(folders, deepcopy(trees), random.Random(0), epochs=1)
    trained = udpipe.train_tagger(trees, [], templates, iterations=2)
    richer = udpipe.train_tagger(trees, unseen, templates, iterations=0)
    save(udpipe.with_dictionary(trained, richer), folders.path(parts.TAGGER))
    parts.make_parser(folders, trees, trees[:5], tmp_path / "vectors", epochs=4)
    parts.make_model(folders)
    parser = Parser(folders.path(parts.MODEL))
    text = " ".join(map(treebank.text_of, trees[:20]))
    assert set(score(trees[:20], [as_tree(each, text) for each in parser.parse(text)]).values()) == {100}
    assert parser.parse("Big bora sees zebru .")[0][3].lemma == "zebra"


def test_a_model_with_a_part_missing_is_refused(trees, tmp_path):
    (tmp_path / "m").write_bytes(udpipe.join())
    with pytest.raises(ValueError, match="No tokenizer"):
        Parser(tmp_path / "m")


def test_the_teacher_learns_a_treebank(trees, vectors):
    pytest.importorskip("torch")
    from training.teacher import Teacher

    known = {word.form: word.analysis for tree in trees for word in tree}

    def analyse(form):
        cases = ("Case=Nom", "Case=Acc") if form in NOUNS else ("_",)
        return [known[form]._replace(feats=case) for case in cases]

    teacher = Teacher(trees[:500], [], analyse, vectors, Counter(known.keys()))
    teacher.train(4, str)
    gold, labelled, _ = zip(*teacher.label(trees[500:]), strict=True)
    assert min(score(gold, labelled).values()) > 99
