"""The steps that train the English UDPipe model, from the treebank and the text that the teacher labelled."""

import random
from pathlib import Path

from training import chat, parts, treebank, udpipe
from training.en.analyses import Analyser
from training.en.lexicon import FORMS, read_forms
from training.en.text import TEXT, VECTORS
from training.en.treebanks import DEV, LABELLED, TRAIN, gold_trees, raw_sentences, with_treebank_lemmas
from training.en.variety import renamed, typographic, with_inner_stops
from training.parts import MODEL, PARSER, TAGGER, TOKENIZER
from training.roughening import Habits
from training.steps import Folders, replacing, save, step
from training.treebank import Word

LESSONS = "work/lessons.conllu"
TIDY_TAGGER = "work/tidy-tagger.part"
SPLIT_WORDS = ("cannot", "gonna")
TEMPLATES = Path(__file__).with_name("tagger.templates")
TAGGER_SENTENCES = 90_000  # the first of the lessons
RETAGGED_SENTENCES = 70_000  # the last, which show the parser how the tagger errs on new text
_COMMA, _AND = Word(",", ",", "PUNCT", deprel="punct"), Word("and", "and", "CCONJ", deprel="cc")
_SO, _THEN = (
    Word("so", "so", "ADV", deprel="advmod"),
    Word("then", "then", "ADV", feats="PronType=Dem", deprel="advmod"),
)
HABITS = Habits("parataxis", ((), (), (), (_COMMA,), (_COMMA,), (_SO,), (_THEN,), (_AND,)), speaker="I")


@step(needs=(TRAIN, *TEXT), makes=(TOKENIZER,))
def tokenizer(folders: Folders) -> None:
    """Train UDPipe's tokenizer, which also finds the ends of sentences."""
    rng = random.Random(0)
    trees = gold_trees(folders.path(TRAIN))
    # From "theyre" it would learn to split "tyre". Missing apostrophes are restored before parsing anyway.
    trees = [tree for tree in trees if all(not w.fused.isalpha() or w.fused in SPLIT_WORDS for w in tree)]
    text = renamed(list(raw_sentences(folders.data, {"tatoeba": 0.1, "novels": 0.05})), rng)
    trees += [with_inner_stops(tree, rng) for tree in text]
    # A headline with no stop would teach it to end a sentence before any name.
    trees = [tree for tree in trees if tree[-1].form[-1] in '.?!"']
    trees = [typographic(tree) if rng.random() < 0.3 else tree for tree in trees]
    parts.make_tokenizer(folders, trees, rng, epochs=18)


@step(needs=(TRAIN, LABELLED, chat.CHAT), makes=(LESSONS,))
def lessons(folders: Folders) -> None:
    """Mix the treebank with the labelled text and chat, put more first names into it, and roughen some."""
    rng = random.Random(0)
    gold = gold_trees(folders.path(TRAIN))
    labelled = renamed(with_treebank_lemmas(treebank.read(folders.path(LABELLED)), gold), rng)
    labelled = chat.partly_roughened(labelled, HABITS, rng)
    stories = with_treebank_lemmas(treebank.read(folders.path(chat.CHAT)), gold)
    first = gold + chat.partly_roughened(gold, HABITS, rng) + chat.copies(stories, HABITS, rng)
    cut = TAGGER_SENTENCES - len(first)
    first += labelled[:cut]
    rng.shuffle(first)
    with replacing(folders.path(LESSONS)) as path:
        treebank.write(
            (typographic(t) if rng.random() < 0.1 else t for t in first + labelled[cut:] + gold), path
        )


@step(needs=(LESSONS, FORMS), makes=(TAGGER,))
def tagger(folders: Folders) -> None:
    """Train UDPipe's tagger, with the pack's own dictionary."""
    trees = treebank.read(folders.path(LESSONS))[:TAGGER_SENTENCES]
    rows = Analyser(read_forms(folders.path(FORMS)), []).rows()
    save(udpipe.train_tagger(trees, rows, TEMPLATES, iterations=3), folders.path(TAGGER))


@step(needs=(LESSONS, DEV, TAGGER, VECTORS), makes=(PARSER,))
def parser(folders: Folders) -> None:
    """Train UDPipe's parser, partly on the tags that the tagger really gives."""
    trees = treebank.read(folders.path(LESSONS))
    trees[-RETAGGED_SENTENCES:] = parts.retagged(folders, trees[-RETAGGED_SENTENCES:])
    parts.make_parser(folders, trees, gold_trees(folders.path(DEV)), folders.path(VECTORS), epochs=2)


@step(needs=(TOKENIZER, TIDY_TAGGER, PARSER), makes=(MODEL,))
def udpipe_model(folders: Folders) -> None:
    """Join the tokenizer, the tagger and the parser."""
    parts.make_model(folders, TIDY_TAGGER)
